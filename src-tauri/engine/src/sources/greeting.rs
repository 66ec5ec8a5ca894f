//! Explains a port on which something else answers than the mail server that was meant.

use std::time::Duration;

use crate::accounts::protocol::Protocol;
use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::phrase;
use crate::platform::net::server::{Security, Server};

pub const GREETING_DEADLINE: Duration = Duration::from_secs(20);

/// `greeting` is what came in place of the expected one.
pub fn wrong_greeting(protocol: Protocol, server: &Server, greeting: &str) -> Failure {
    let guess = match greeting {
        _ if greeting.starts_with("220") => phrase!("greeting-like-smtp"),
        _ if greeting.starts_with("+OK") => phrase!("greeting-like-pop3"),
        _ if greeting.starts_with("* OK") => phrase!("greeting-like-imap"),
        _ if greeting.starts_with("HTTP") => phrase!("greeting-like-web"),
        _ => phrase!("greeting-like-unknown"),
    };
    let Server { host, port, .. } = server;
    let wrong = phrase!("greeting-wrong", host, port = port.to_string(), protocol = protocol.to_string());
    Kind::Protocol.failure(wrong.then(guess).then(usual_ports(protocol)))
}

/// `cause` is how the wait for the greeting has ended.
pub fn no_greeting(protocol: Protocol, server: &Server, cause: &Failure) -> Failure {
    let (Server { host, port, .. }, cause) = (server, cause.problem.message.clone());
    let silent = phrase!("greeting-none", host, port = port.to_string(), protocol = protocol.to_string(), cause);
    Kind::Network.failure(silent.then(usual_ports(protocol)))
}

/// A TLS port and a STARTTLS client each wait for the other to speak. This ends only if that is the case.
/// `greet` connects as far as the greeting.
pub async fn wants_tls_at_once(server: &Server, greet: impl AsyncFnOnce(Server) -> Result<(), Failure>) -> Failure {
    if server.security != Security::Tls {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let probe = greet(Server { security: Security::Tls, ..server.clone() }).await;
        match probe {
            Err(failure) if failure.kind() == Kind::Protocol => return failure,
            Err(failure) if failure.certificate.is_none() => {}
            _ => {
                let (host, port) = (&server.host, server.port.to_string());
                return Kind::Tls.failure(match server.security {
                    Security::Starttls => phrase!("greeting-tls-not-starttls", host, port),
                    _ => phrase!("greeting-tls-not-plain", host, port),
                });
            }
        }
    }
    std::future::pending().await
}

fn usual_ports(protocol: Protocol) -> Phrase {
    let [tls, starttls] = [Security::Tls, Security::Starttls].map(|security| protocol.usual_port(security).to_string());
    phrase!("greeting-usual-ports", protocol = protocol.to_string(), tls, starttls)
}
