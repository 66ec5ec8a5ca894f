//! Gets an account's password or token from wherever the account keeps it.

use std::time::Duration;

use super::Services;
use crate::io::desktop::ask_in_shell;
use crate::io::oauth::{self, Grant};
use crate::model::account::{Account, Auth, Credential};
use crate::model::failure::{Detail, Failure, Kind, Outcome};
use crate::model::oauth::OAuthClient;
use crate::model::provider::clean_password;
use crate::model::time::Time;

const COMMAND_LIMIT: Duration = Duration::from_secs(60);

/// Remembers the last one, so that a reconnect neither runs a command nor needs an open keyring.
#[derive(Default)]
pub struct Credentials {
    kept: Option<(Credential, Time)>,
    was_refused: bool,
}

impl Credentials {
    pub async fn get(&mut self, services: &Services, account: &Account) -> Outcome<Credential> {
        if let Some((credential, good_until)) = &self.kept
            && services.clock.now() < *good_until
        {
            return Ok(credential.clone());
        }
        let (for_ever, this_once) = (Time(i64::MAX), Time(i64::MIN));
        let fresh = match &account.auth {
            Auth::Password => (Credential::Password(stored_secret(services, account).await?), for_ever),
            Auth::PasswordCommand { command } => {
                (Credential::Password(clean_password(account, &output_of(command, "password").await?)), for_ever)
            }
            Auth::TokenCommand { command } => {
                (Credential::Token(output_of(command, "token").await?.trim().to_owned()), this_once)
            }
            Auth::Oauth { client } => {
                // A task of its own: cancelled halfway, a refresh would lose the rotated token.
                let refresh =
                    tokio::spawn(current_grant(services.clone(), account.clone(), client.clone(), self.was_refused));
                let grant = refresh.await.map_err(|error| Kind::Internal.failure(error))??;
                (Credential::Token(grant.access_token), grant.good_until)
            }
        };
        self.was_refused = false;
        Ok(self.kept.insert(fresh).0.clone())
    }

    /// The next `get` reads the keyring, runs the command or refreshes the token.
    pub fn refused(&mut self) {
        *self = Self { kept: None, was_refused: true };
    }
}

async fn output_of(command: &str, what: &str) -> Outcome<String> {
    let failed =
        |how: &str| Kind::Keyring.failure(format!("The {what} command {how}. Run it in a terminal to see why."));
    match ask_in_shell(command, COMMAND_LIMIT).await {
        Ok(line) if line.is_empty() => Err(failed("printed nothing")),
        Ok(line) => Ok(line),
        Err(how) => Err(failed(&how)),
    }
}

async fn stored_secret(services: &Services, account: &Account) -> Outcome<String> {
    let key = account.secret_key.as_ref().ok_or_else(missing)?;
    services.secrets.get(key).await?.filter(|secret| !secret.is_empty()).ok_or_else(missing)
}

fn missing() -> Failure {
    Kind::Keyring
        .failure("The keyring has no secret for this account. Edit the account and sign in again.")
        .with(Detail::SecretMissing)
}

/// Under a lock, because a provider that rotates refresh tokens takes a second use of one for theft.
async fn current_grant(services: Services, account: Account, client: OAuthClient, was_refused: bool) -> Outcome<Grant> {
    let lock = services.home.lock(&format!("token-{}", account.id), Duration::from_secs(90)).await?;
    let _lock = lock.ok_or_else(|| {
        Kind::Unavailable.failure("Another Postbell process is still refreshing this account's token.")
    })?;
    let grant = stored_grant(&services, &account).await?;
    if !was_refused && services.clock.now() < grant.good_until {
        return Ok(grant);
    }
    let grant = refresh(&services, &client, grant).await?;
    let (key, text) = (account.secret_key.as_ref().ok_or_else(missing)?, write_grant(&grant)?);
    // The old refresh token may be spent, so a keyring that is restarting is waited for.
    for _ in 0..10 {
        if services.secrets.set(key, &account.address, &text).await.is_ok() {
            return Ok(grant);
        }
        tokio::time::sleep(Duration::from_secs(5)).await;
    }
    services.secrets.set(key, &account.address, &text).await.map(|()| grant)
}

async fn stored_grant(services: &Services, account: &Account) -> Outcome<Grant> {
    serde_json::from_str(&stored_secret(services, account).await?).map_err(|_| missing())
}

/// So that signing in again does not mean typing the client's secret again.
pub async fn known_client_secret(services: &Services, client: &OAuthClient) -> Option<String> {
    let auth = Auth::Oauth { client: client.clone() };
    let account = services.store.accounts().await.ok()?.into_iter().find(|account| account.auth == auth)?;
    stored_grant(services, &account).await.ok()?.client_secret
}

pub async fn refresh(services: &Services, client: &OAuthClient, grant: Grant) -> Outcome<Grant> {
    let endpoints = client.endpoints().map_err(|error| Kind::Credentials.failure(error).with(Detail::Revoked))?;
    Box::pin(oauth::refresh(&endpoints, grant, &*services.clock)).await
}

pub fn write_grant(grant: &Grant) -> Outcome<String> {
    serde_json::to_string(grant).map_err(|error| Kind::Internal.failure(error))
}
