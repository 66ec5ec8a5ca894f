//! IMAP as a source.

use std::convert::Infallible;
use std::time::Duration;

use async_trait::async_trait;

use super::connection::Connection;
use super::session::Session;
use crate::accounts::account::Account;
use crate::base::failure::{Failure, Kind, Step};
use crate::platform::net::connector::Connector;
use crate::platform::net::server::{Security, Server};
use crate::sources::folder::{Folder, missing_folder};
use crate::sources::source::{Activity, Opening, Purpose, Source, Watch};

pub struct Imap {
    session: Session,
    account: Account,
}

impl Imap {
    pub async fn open(opening: Opening<'_>) -> Result<Self, Failure> {
        let Opening { account, connector, credential, purpose } = opening;
        let on_step = |step| purpose.begin(step);
        let is_test = matches!(purpose, Purpose::Test(_));
        let mut session = tokio::select! {
            biased;
            connected = Session::connect(connector, &account.server, purpose.activity(), &on_step) => connected?,
            failure = wants_tls_at_once(connector, &account.server), if is_test => return Err(failure),
        };
        purpose.begin(Step::SignIn);
        session.sign_in(&account.user, &credential.await?).await?;
        purpose.begin(Step::Capabilities);
        session.introduce().await?;
        Ok(Self { session, account: account.clone() })
    }
}

#[async_trait]
impl Source for Imap {
    async fn folders(&mut self) -> Result<Vec<Folder>, Failure> {
        self.session.list().await
    }

    async fn check_folder(&mut self, name: &str) -> Result<(), Failure> {
        match self.session.find_and_examine(name).await? {
            Ok(_) => Ok(()),
            Err(refusal) => Err(missing_folder(name).said(&refusal.problem.server_said.unwrap_or_default())),
        }
    }

    async fn count_unread(&mut self, name: &str) -> Result<Option<u64>, Failure> {
        match self.session.find_and_examine(name).await? {
            Ok((wire_name, _)) => self.session.count_unread(&wire_name, 0).await.map(Some),
            Err(missing) if missing.kind() == Kind::Protocol => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }

    fn describe(&self) -> String {
        if self.session.can("IDLE") || self.session.can("NOTIFY") {
            let noticed: Vec<_> =
                ["IDLE", "NOTIFY", "MOVE"].into_iter().filter(|name| self.session.can(name)).collect();
            noticed.join(" ")
        } else {
            format!("no push: polled every {} s", self.account.poll_interval)
        }
    }

    async fn watch(&mut self, watch: Watch<'_>) -> Result<Infallible, Failure> {
        let mut connection = Connection::new(&mut self.session, &self.account, watch);
        connection.catch_up().await?;
        connection.follow().await
    }

    async fn close(mut self: Box<Self>) {
        self.session.log_out().await;
    }
}

/// Connects as far as the greeting, and hangs up.
pub async fn greet(connector: &dyn Connector, server: &Server) -> Result<(), Failure> {
    Session::connect(connector, server, Activity::default(), &|_| {}).await.map(drop)
}

/// A TLS port and a STARTTLS client each wait for the other to speak. This ends only if that is the case.
async fn wants_tls_at_once(connector: &dyn Connector, server: &Server) -> Failure {
    if server.security != Security::Tls {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let direct = Server { security: Security::Tls, ..server.clone() };
        let probe = greet(connector, &direct).await;
        if probe.err().is_none_or(|failure| failure.certificate.is_some()) {
            return Kind::Tls.failure(format!(
                "Port {} expects TLS from the start, not {}. Choose TLS.",
                server.port, server.security
            ));
        }
    }
    std::future::pending().await
}
