//! From a host name to a signed-in session.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tokio::time::Instant;

use super::classify::ReplyTo;
use super::reply::{Reply, Status};
use super::session::{Session, quote};
use crate::accounts::account::Credential;
use crate::base::failure::{Failure, Kind, RetryHint, Step};
use crate::platform::net::connector::Connector;
use crate::platform::net::server::{Security, Server};
use crate::sources::source::Activity;

const GREETING_DEADLINE: Duration = Duration::from_secs(20);

impl Session {
    /// A greeted session, encrypted as the account asks. It never settles for less.
    pub async fn connect(
        connector: &dyn Connector,
        server: &Server,
        activity: Activity,
        on_step: &(dyn Fn(Step) + Sync),
    ) -> Result<Self, Failure> {
        on_step(Step::Name);
        let addresses = connector.resolve(server).await?;
        on_step(Step::Connection);
        let mut stream = connector.connect(addresses).await?;
        if server.security == Security::Tls {
            on_step(Step::Certificate);
            stream = connector.secure(stream, server).await?;
        }
        let mut session = Self::new(stream, activity);
        session.read_greeting().await?;
        if server.security == Security::Starttls {
            on_step(Step::Certificate);
            session = session.start_tls(connector, server).await?;
        }
        Ok(session)
    }

    async fn read_greeting(&mut self) -> Result<(), Failure> {
        match self.read_by(Instant::now() + GREETING_DEADLINE).await? {
            Reply::Remark { status: status @ (Status::Ok | Status::PreAuth), text, .. } => {
                self.is_courier = text.contains("Courier-IMAP");
                self.signed_in = status == Status::PreAuth;
                Ok(())
            }
            Reply::Remark { text, .. } => match self.refusal(ReplyTo::Command, &text) {
                failure if matches!(failure.kind(), Kind::Limit | Kind::Unavailable) => Err(failure),
                _ => Err(Kind::Protocol.failure("What answers on that port is not an IMAP server.").said(&text)),
            },
            _ => Err(Kind::Protocol.failure("What answers on that port is not an IMAP server.")),
        }
    }

    async fn start_tls(mut self, connector: &dyn Connector, server: &Server) -> Result<Self, Failure> {
        let refused =
            || Kind::Tls.failure("The server does not offer STARTTLS, and Postbell does not go on unencrypted.");
        if self.signed_in {
            return Err(refused());
        }
        if let Err(refusal) = self.run("STARTTLS").await? {
            return Err(refused().said(&refusal.problem.server_said.unwrap_or_default()));
        }
        let stream = self
            .client
            .into_inner()
            .into_stream()
            .ok_or_else(|| Kind::Tls.failure("Unencrypted data followed the server's answer to STARTTLS."))?;
        // A new session: no capability that was named in the clear is believed.
        let mut session = Self::new(connector.secure(stream, server).await?, self.activity);
        session.is_courier = self.is_courier;
        Ok(session)
    }

    pub async fn sign_in(&mut self, user: &str, credential: &Credential) -> Result<(), Failure> {
        if self.signed_in {
            return Ok(());
        }
        self.learn_capabilities().await?;
        let (command, follow_ups) = self.sign_in_lines(user, credential)?;
        // Many servers list IDLE only once the user is known.
        self.capabilities.clear();
        self.converse(&command, follow_ups, ReplyTo::SignIn).await??;
        self.signed_in = true;
        Ok(())
    }

    /// 163.com opens no folder for a client that has not named itself.
    pub async fn introduce(&mut self) -> Result<(), Failure> {
        self.learn_capabilities().await?;
        if self.can("ID") { self.send_id().await } else { Ok(()) }
    }

    pub async fn send_id(&mut self) -> Result<(), Failure> {
        self.run(concat!("ID (\"name\" \"Postbell\" \"version\" \"", env!("CARGO_PKG_VERSION"), "\")")).await.map(drop)
    }

    async fn learn_capabilities(&mut self) -> Result<(), Failure> {
        if self.capabilities.is_empty() {
            self.demand("CAPABILITY").await?;
        }
        Ok(())
    }

    fn sign_in_lines(&mut self, user: &str, credential: &Credential) -> Result<(String, Vec<String>), Failure> {
        if let Credential::Password(secret) | Credential::Token(secret) = credential {
            self.secrets = vec![quote(secret), secret.clone()];
        }
        let no_way = |why: &str| Err(Kind::Credentials.failure(why).with(RetryHint::Revoked));
        // A refused token is explained in one more challenge, which wants a token answer.
        Ok(match credential {
            Credential::Token(token) if self.can("AUTH=XOAUTH2") => {
                self.sasl("XOAUTH2", &[&format!("user={user}\x01auth=Bearer {token}\x01\x01"), ""])
            }
            Credential::Token(token) if self.can("AUTH=OAUTHBEARER") => {
                let user = user.replace('=', "=3D").replace(',', "=2C");
                self.sasl("OAUTHBEARER", &[&format!("n,a={user},\x01auth=Bearer {token}\x01\x01"), "\x01"])
            }
            Credential::None => return no_way("The server wants a password or a token."),
            Credential::Token(_) => return no_way("The server does not take OAuth. Use a password."),
            Credential::Password(password) if self.can("AUTH=PLAIN") => {
                self.sasl("PLAIN", &[&format!("\0{user}\0{password}")])
            }
            Credential::Password(password) if !self.can("LOGINDISABLED") => login_lines(user, password),
            Credential::Password(password) if self.can("AUTH=LOGIN") => self.sasl("LOGIN", &[user, password]),
            Credential::Password(_) => {
                return no_way("The server takes no password on this connection. It may want OAuth, or encryption.");
            }
        })
    }

    fn sasl(&mut self, mechanism: &str, answers: &[&str]) -> (String, Vec<String>) {
        let mut answers: Vec<_> = answers.iter().map(|answer| STANDARD.encode(answer)).collect();
        self.secrets.extend(answers.iter().filter(|answer| answer.len() > 4).cloned());
        let first =
            if self.can("SASL-IR") && mechanism != "LOGIN" { format!(" {}", answers.remove(0)) } else { String::new() };
        (format!("AUTHENTICATE {mechanism}{first}"), answers)
    }
}

/// What a quoted string cannot carry goes as a literal, each of which starts a new line.
fn login_lines(user: &str, password: &str) -> (String, Vec<String>) {
    let mut lines = vec!["LOGIN".to_owned()];
    for text in [user, password] {
        let last = lines.len() - 1;
        if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            lines[last] += &format!(" {}", quote(text));
        } else {
            lines[last] += &format!(" {{{}}}", text.len());
            lines.push(text.to_owned());
        }
    }
    (lines.remove(0), lines)
}
