//! From an account to a signed-in session.

use std::sync::Arc;
use std::time::Duration;

use super::session::Session;
use crate::accounts::account::{Account, Credential};
use crate::base::failure::{Failure, Kind, Step};
use crate::platform::net::connector::Connector;
use crate::platform::net::route::Route;
use crate::platform::net::server::{Security, Server};
use crate::sources::source::{Activity, Opening, Purpose};

/// What it takes to open a further connection.
pub struct Dialer {
    connector: Arc<dyn Connector>,
    route: Route,
    credential: Credential,
}

impl Dialer {
    pub async fn dial(opening: Opening<'_>) -> Result<(Self, Session), Failure> {
        let Opening { account, connector, route, credential, purpose } = opening;
        let on_step = |step| purpose.begin(step);
        let is_test = matches!(purpose, Purpose::Test(_));
        let mut session = tokio::select! {
            biased;
            connected = Session::connect(&*connector, &route, &account.server, purpose.activity(), &on_step) => connected?,
            failure = wants_tls_at_once(&*connector, &route, &account.server), if is_test => return Err(failure),
        };
        purpose.begin(Step::SignIn);
        let credential = credential.await?;
        session.sign_in(&account.user, &credential).await?;
        purpose.begin(Step::Capabilities);
        session.introduce().await?;
        Ok((Self { connector, route, credential }, session))
    }

    /// Its signs of life are its own, so that they cannot pass for the main connection's.
    pub async fn dial_again(&self, account: &Account) -> Result<Session, Failure> {
        let mut session =
            Session::connect(&*self.connector, &self.route, &account.server, Activity::default(), &|_| {}).await?;
        session.sign_in(&account.user, &self.credential).await?;
        session.introduce().await?;
        Ok(session)
    }
}

/// Connects as far as the greeting, and hangs up.
pub async fn greet(connector: &dyn Connector, route: &Route, server: &Server) -> Result<(), Failure> {
    Session::connect(connector, route, server, Activity::default(), &|_| {}).await.map(drop)
}

/// A TLS port and a STARTTLS client each wait for the other to speak. This ends only if that is the case.
async fn wants_tls_at_once(connector: &dyn Connector, route: &Route, server: &Server) -> Failure {
    if server.security != Security::Tls {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let direct = Server { security: Security::Tls, ..server.clone() };
        let probe = greet(connector, route, &direct).await;
        if probe.err().is_none_or(|failure| failure.certificate.is_some()) {
            return Kind::Tls.failure(format!(
                "Port {} expects TLS from the start, not {}. Choose TLS.",
                server.port, server.security
            ));
        }
    }
    std::future::pending().await
}
