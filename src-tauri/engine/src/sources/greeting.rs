//! Explains a port on which something else answers than the mail server that was meant.

use std::time::Duration;

use crate::accounts::protocol::Protocol;
use crate::base::failure::{Failure, Kind};
use crate::platform::net::server::{Security, Server};

pub const GREETING_DEADLINE: Duration = Duration::from_secs(20);

/// `greeting` is what came in place of the expected one.
pub fn wrong_greeting(protocol: Protocol, server: &Server, greeting: &str) -> Failure {
    let guess = match greeting {
        _ if greeting.starts_with("220") => " It looks like SMTP, which is for sending mail.",
        _ if greeting.starts_with("+OK") => " It looks like POP3.",
        _ if greeting.starts_with("* OK") => " It looks like IMAP.",
        _ if greeting.starts_with("HTTP") => " It looks like a web server.",
        _ => " It may be the port for sending mail, or another protocol's.",
    };
    let Server { host, port, .. } = server;
    let usual = usual_ports(protocol);
    Kind::Protocol.failure(format!("What answers at {host} port {port} is no {protocol} server.{guess} {usual}"))
}

/// `cause` is how the wait for the greeting has ended.
pub fn no_greeting(protocol: Protocol, server: &Server, cause: &Failure) -> Failure {
    let (Server { host, port, .. }, cause) = (server, &cause.problem.message);
    Kind::Network.failure(format!(
        "{host} port {port} took the connection, but no {protocol} server greeted. {cause} \
         It may be overloaded, or the port may be a web server's. {}",
        usual_ports(protocol)
    ))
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
                let Server { host, port, security, .. } = server;
                return Kind::Tls
                    .failure(format!("Port {port} of {host} expects TLS from the start, not {security}. Choose TLS."));
            }
        }
    }
    std::future::pending().await
}

fn usual_ports(protocol: Protocol) -> String {
    let [tls, starttls] = [Security::Tls, Security::Starttls].map(|security| protocol.usual_port(security));
    format!("{protocol} is usually on port {tls} with TLS, or {starttls} with STARTTLS.")
}
