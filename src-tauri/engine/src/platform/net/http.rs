//! HTTP for discovery, OAuth and Graph: the same names and trust as for mail, and replies of at most 1 MiB.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, ClientBuilder, Response};

use super::proxy::Proxy;
use super::route::Route;
use super::{dns, tls};
use crate::phrase;

const MOST_BYTES: usize = 1 << 20;

/// `host` is the first that it will be asked for.
pub async fn client(
    route: &Route,
    host: &str,
    configure: impl FnOnce(ClientBuilder) -> ClientBuilder,
) -> io::Result<Client> {
    route.proxy_for(host).map_err(|failure| io::Error::other(failure.problem.message.clone()))?;
    let tls = tls::config(tls::system_trust().await.map_err(io::Error::other)?).map_err(io::Error::other)?;
    let builder = Client::builder().tls_backend_preconfigured(tls).dns_resolver(Arc::new(Names)).user_agent("Postbell");
    let route = route.clone();
    let proxy =
        reqwest::Proxy::custom(move |url| route.proxy_for(url.host_str()?).ok()?.map(Proxy::address_with_password));
    configure(builder.proxy(proxy).timeout(Duration::from_secs(20))).build().map_err(io::Error::other)
}

pub async fn body(mut response: Response) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(io::Error::other)? {
        if body.len() + chunk.len() > MOST_BYTES {
            return Err(io::Error::other(phrase!("net-reply-too-large")));
        }
        body.extend(chunk);
    }
    Ok(body)
}

struct Names;

impl Resolve for Names {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move { Ok(Box::new(dns::addresses(name.as_str(), 0).await?.into_iter()) as Addrs) })
    }
}
