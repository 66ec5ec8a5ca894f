//! A SOCKS5 or HTTP proxy, and a tunnel through it. The proxy resolves the server's name.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_socks::tcp::Socks5Stream;
use url::Url;

use super::stream::{Stream, network_failure};
use crate::base::address::clean_host;
use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::phrase;

const LONGEST_ANSWER: usize = 16 * 1024;

/// It is displayed as its host and port alone, and has no `Debug`, so its password cannot slip into a log.
#[derive(Clone)]
pub struct Proxy {
    is_socks: bool,
    pub host: String,
    pub port: u16,
    pub user: String,
    pub password: String,
}

impl Proxy {
    /// With no scheme it is an HTTP proxy, as for curl. The error never quotes the text, which may hold a password.
    pub fn parse(text: &str) -> Result<Self, Phrase> {
        let malformed = || phrase!("net-proxy-malformed");
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let (is_socks, usual_port) = match scheme.to_lowercase().as_str() {
            "socks5" | "socks5h" | "socks" => (true, 1080),
            "http" => (false, 80),
            _ => return Err(phrase!("net-proxy-wrong-scheme")),
        };
        // Under a scheme that the library does not know, it leaves the host and the port as they were typed.
        let url = Url::parse(&format!("proxy://{rest}")).map_err(|_| malformed())?;
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let host = url.host_str().and_then(|host| clean_host(&decode(host))).ok_or_else(malformed)?;
        if url.port() == Some(0) || !["", "/"].contains(&url.path()) {
            return Err(malformed());
        }
        let password = decode(url.password().unwrap_or_default());
        Ok(Self { is_socks, host, port: url.port().unwrap_or(usual_port), user: decode(url.username()), password })
    }

    /// Without the password.
    pub fn address(&self) -> String {
        self.url(if self.is_socks { "socks5" } else { "http" }, "")
    }

    /// For the HTTP client, to which `socks5h` says that the proxy resolves names.
    pub fn address_with_password(&self) -> String {
        self.url(if self.is_socks { "socks5h" } else { "http" }, &self.password)
    }

    /// `stream` leads to the proxy. The one that is given back leads to the host.
    pub async fn tunnel(&self, stream: Stream, host: &str, port: u16) -> Result<Stream, Failure> {
        if self.is_socks { self.socks(stream, host, port).await } else { self.http_connect(stream, host, port).await }
    }

    async fn socks(&self, stream: Stream, host: &str, port: u16) -> Result<Stream, Failure> {
        use tokio_socks::Error::*;
        let connected = if self.user.is_empty() || self.password.is_empty() {
            Socks5Stream::connect_with_socket(stream, (host, port)).await
        } else {
            Socks5Stream::connect_with_password_and_socket(stream, (host, port), &self.user, &self.password).await
        };
        connected.map(Socks5Stream::into_inner).map_err(|error| match error {
            NoAcceptableAuthMethods | AuthorizationRequired | PasswordAuthFailure(_) => self.refused_sign_in(),
            InvalidResponseVersion => Kind::Network.failure(phrase!("net-proxy-not-socks", proxy = self.to_string())),
            Io(error) => self.broken(error),
            // The proxy itself works.
            other => {
                let why =
                    phrase!("net-proxy-could-not-connect", proxy = self.to_string(), host, error = other.to_string());
                Kind::Unavailable.failure(why)
            }
        })
    }

    async fn http_connect(&self, mut stream: Stream, host: &str, port: u16) -> Result<Stream, Failure> {
        let target = with_port(host, port);
        let mut request = format!("CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n");
        if !self.user.is_empty() {
            let secret = STANDARD.encode(format!("{}:{}", self.user, self.password));
            request += &format!("Proxy-Authorization: Basic {secret}\r\n");
        }
        stream.write_all(format!("{request}\r\n").as_bytes()).await.map_err(|error| self.broken(error))?;
        // Byte by byte, since the mail server's greeting may follow at once.
        let mut answer = Vec::new();
        while !answer.ends_with(b"\n\r\n") && !answer.ends_with(b"\n\n") && answer.len() < LONGEST_ANSWER {
            answer.push(stream.read_u8().await.map_err(|error| self.broken(error))?);
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut response = httparse::Response::new(&mut headers);
        match response.parse(&answer).ok().filter(|parsed| parsed.is_complete()).and(response.code) {
            Some(200..=299) => Ok(stream),
            Some(401 | 407) => Err(self.refused_sign_in()),
            Some(status) => {
                let why = phrase!(
                    "net-proxy-would-not-connect",
                    proxy = self.to_string(),
                    target,
                    status = status.to_string()
                );
                Err(Kind::Unavailable.failure(why))
            }
            None => Err(Kind::Network.failure(phrase!("net-proxy-not-http", proxy = self.to_string()))),
        }
    }

    fn refused_sign_in(&self) -> Failure {
        Kind::Network.failure(if self.password.is_empty() {
            phrase!("net-proxy-wants-password", proxy = self.to_string())
        } else {
            phrase!("net-proxy-refused-password", proxy = self.to_string())
        })
    }

    fn broken(&self, error: std::io::Error) -> Failure {
        let cause = network_failure(error).problem.message.clone();
        Kind::Network.failure(phrase!("net-proxy-no-answer", proxy = self.to_string(), cause))
    }

    fn url(&self, scheme: &str, password: &str) -> String {
        let encode = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
        match (self.user.as_str(), password) {
            ("", _) => format!("{scheme}://{self}"),
            (user, "") => format!("{scheme}://{}@{self}", encode(user)),
            (user, password) => format!("{scheme}://{}:{}@{self}", encode(user), encode(password)),
        }
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&with_port(&self.host, self.port))
    }
}

pub fn with_port(host: &str, port: u16) -> String {
    if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_write_it() {
        for (typed, address) in [
            (" SOCKS5H://Proxy.example.org ", "socks5://proxy.example.org:1080"),
            ("proxy.example.org:3128", "http://proxy.example.org:3128"),
            ("http://ada:secret@010.0.0.1:80/", "http://ada@10.0.0.1:80"),
            ("socks5://a%40b@[::1]:9050", "socks5://a%40b@[::1]:9050"),
        ] {
            assert_eq!(Proxy::parse(typed).ok().map(|proxy| proxy.address()).as_deref(), Some(address));
        }
        for typed in ["https://proxy.example.org", "socks4://a:1", "1080", "http://a:0", "http://a/proxy.pac", "a b"] {
            assert!(Proxy::parse(typed).is_err(), "{typed}");
        }
    }
}
