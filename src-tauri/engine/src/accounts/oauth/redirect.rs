//! The loopback address to which the browser comes back.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use crate::base::failure::{Failure, Kind};
use crate::phrase;
use crate::platform::net::stream::network_failure;

const PATIENCE: Duration = Duration::from_mins(10);

pub struct Redirected {
    /// The code, or the provider's words of refusal.
    pub code: Result<String, String>,
    pub issuer: Option<String>,
}

pub struct Redirect {
    listener: TcpListener,
    pub port: u16,
}

impl Redirect {
    pub async fn listen() -> Result<Self, Failure> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(network_failure)?;
        Ok(Self { port: listener.local_addr().map_err(network_failure)?.port(), listener })
    }

    /// A request without the right `state` is turned away and the wait goes on, so no other page can
    /// end or spoil the sign-in.
    pub async fn answer(self, state: &str) -> Result<Redirected, Failure> {
        // Side by side, because browsers open connections that they never use.
        let mut visits = FuturesUnordered::new();
        let serve = async {
            loop {
                tokio::select! {
                    visitor = self.listener.accept() => {
                        let (stream, _) = visitor.map_err(network_failure)?;
                        visits.push(timeout(Duration::from_secs(30), receive(stream, state)));
                    }
                    Some(visit) = visits.next() => if let Ok(Some(answer)) = visit {
                        return Ok(answer);
                    },
                }
            }
        };
        timeout(PATIENCE, serve).await.map_err(|_| Kind::Credentials.failure(phrase!("oauth-not-finished")))?
    }
}

async fn receive(mut stream: TcpStream, state: &str) -> Option<Redirected> {
    let mut request = Vec::new();
    let query: HashMap<String, String> = loop {
        let room = (64 * 1024usize).saturating_sub(request.len()) as u64;
        (&mut stream).take(room).read_buf(&mut request).await.ok().filter(|&read| read > 0)?;
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut parsed = httparse::Request::new(&mut headers);
        if parsed.parse(&request).ok()?.is_complete() {
            break url::form_urlencoded::parse(parsed.path?.split_once('?').unwrap_or_default().1.as_bytes())
                .into_owned()
                .collect();
        }
    };
    let words = |name: &str| query.get(name).cloned().unwrap_or_default();
    let answer = (words("state") == state).then(|| Redirected {
        code: query.get("code").cloned().ok_or_else(|| format!("{}: {}", words("error"), words("error_description"))),
        issuer: query.get("iss").cloned(),
    });
    let (status, text) = match answer.as_ref().map(|answer| &answer.code) {
        Some(Ok(_)) => ("200 OK", phrase!("oauth-page-done")),
        Some(Err(_)) => ("200 OK", phrase!("oauth-page-refused")),
        None => ("400 Bad Request", phrase!("oauth-page-unexpected")),
    };
    let text = text.translated();
    let reply = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n\
         Connection: close\r\n\r\n{text}",
        text.len()
    );
    let _ = stream.write_all(reply.as_bytes()).await;
    answer
}
