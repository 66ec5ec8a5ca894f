//! Testing, saving and removing accounts, for the window and the command line alike.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Services;
use super::credentials::{self, Credentials};
use crate::io::imap::{Pulse, Session};
use crate::io::oauth::{self, Grant};
use crate::model::account::{Account, AccountId, Auth, Credential, Security, Server};
use crate::model::draft::{Draft, clean_address};
use crate::model::error::{Code, Error, Fault, Field, Result};
use crate::model::failure::{Failure, Kind, Outcome, Step};
use crate::model::folder::Folder;
use crate::model::oauth::OAuthClient;
use crate::model::provider::{Provider, clean_password};

/// An account as the user wants it to be.
#[derive(Clone)]
#[non_exhaustive]
pub struct Submission {
    /// `None` for a new account.
    pub id: Option<AccountId>,
    pub draft: Draft,
    /// Empty keeps the stored one.
    pub password: String,
    /// `None` keeps the stored one.
    pub sign_in: Option<BrowserSignIn>,
}

impl Submission {
    pub fn new(id: Option<AccountId>, draft: Draft) -> Self {
        Self { id, draft, password: String::new(), sign_in: None }
    }
}

/// A finished OAuth sign-in that has not been saved yet.
#[derive(Clone)]
pub struct BrowserSignIn {
    client: OAuthClient,
    address: String,
    grant: Arc<tokio::sync::Mutex<Grant>>,
}

enum NewSecret<'a> {
    Password(String),
    Grant(&'a BrowserSignIn),
}

pub async fn sign_in_with_browser(
    services: &Services,
    client: &OAuthClient,
    client_secret: &str,
    address: &str,
    visit: impl FnOnce(&str),
) -> Result<BrowserSignIn> {
    let (client, address) = (client.clean()?, clean_address(address)?);
    let client_secret = match client_secret.trim() {
        "" => credentials::known_client_secret(services, &client).await,
        typed => Some(typed.to_owned()),
    };
    let grant = oauth::sign_in(&client.endpoints()?, client_secret, &address, &*services.clock, visit).await?;
    Ok(BrowserSignIn { client, address, grant: Arc::new(grant.into()) })
}

/// All that can be refused before a password is asked for.
pub async fn validate(services: &Services, id: Option<AccountId>, draft: &Draft) -> Result<Account> {
    let account = Account { id: id.unwrap_or(0), ..draft.clean()? };
    services.store.has_room_for(&account).await?;
    Ok(account)
}

/// Signs in and opens every folder. Gives those of the server's capabilities that a user would notice.
pub async fn check(
    services: &Services,
    submission: &Submission,
    on_step: &(dyn Fn(Step) + Sync),
) -> Result<Vec<&'static str>> {
    let (account, mut session) = open_session(services, submission, on_step).await?;
    on_step(Step::Folder);
    for name in &account.folders {
        let missing = |refusal: Failure| {
            Kind::Protocol
                .failure(format!("The folder {name:?} is missing or cannot be opened."))
                .said(&refusal.problem.server_said.unwrap_or_default())
        };
        let opened = session.find_and_examine(name).await.and_then(|verdict| verdict.map_err(missing));
        opened.map_err(|failure| explain(failure, Step::Folder, &account))?;
    }
    let capabilities = ["IDLE", "NOTIFY", "MOVE"].into_iter().filter(|capability| session.can(capability)).collect();
    session.log_out().await;
    Ok(capabilities)
}

pub async fn folders(services: &Services, submission: &Submission) -> Result<Vec<Folder>> {
    let (account, mut session) = open_session(services, submission, &|_| {}).await?;
    let mut folders = session.list().await.map_err(|failure| explain(failure, Step::Folder, &account))?;
    session.log_out().await;
    folders.sort_by_cached_key(|folder| (!folder.name.eq_ignore_ascii_case("INBOX"), folder.name.to_lowercase()));
    Ok(folders)
}

/// Gives the id, and the key of a secret that is no longer needed once the owner has reloaded.
pub async fn save(services: &Services, submission: &Submission) -> Result<(AccountId, Option<String>)> {
    let (mut account, old_key, secret) = prepare(services, submission).await?;
    if let Some(secret) = secret {
        let text = match secret {
            NewSecret::Password(password) => password,
            NewSecret::Grant(sign_in) => credentials::write_grant(&*sign_in.grant.lock().await)?,
        };
        let key = format!("{:032x}", rand::random::<u128>());
        services.secrets.set(&key, &account.address, &text).await?;
        account.secret_key = Some(key);
    }
    let key = account.secret_key.clone();
    match services.store.save_account(account).await {
        Ok(id) => Ok((id, old_key.filter(|old| key.as_ref() != Some(old)))),
        Err(error) => {
            if let Some(unused) = key.filter(|key| old_key.as_ref() != Some(key)) {
                let _ = services.secrets.delete(&unused).await;
            }
            Err(error)
        }
    }
}

pub async fn forget_secret(services: &Services, key: Option<String>) -> Result<()> {
    let Some(key) = key else { return Ok(()) };
    let left = |failure: Failure| {
        Code::Keyring.error(format!("That is done, but the old secret is still in the keyring. {}", failure.problem))
    };
    services.secrets.delete(&key).await.map_err(left)
}

/// The account to be, the key of its present secret, and its new secret.
async fn prepare<'a>(
    services: &Services,
    submission: &'a Submission,
) -> Result<(Account, Option<String>, Option<NewSecret<'a>>)> {
    let mut account = validate(services, submission.id, &submission.draft).await?;
    let old = match submission.id {
        Some(id) => Some(services.store.account(id).await?),
        None => None,
    };
    account.paused = old.as_ref().is_some_and(|old| old.paused);
    account.secret_key = old.as_ref().filter(|old| old.auth == account.auth).and_then(|old| old.secret_key.clone());
    let secret = match (&account.auth, &submission.sign_in) {
        (Auth::Password, _) if submission.password.contains('\0') || submission.password.len() > 4096 => {
            return Err(Field::Password
                .error("The password is longer than 4,096 bytes or holds a NUL, which IMAP cannot carry."));
        }
        (Auth::Password, _) if !submission.password.is_empty() => {
            Some(NewSecret::Password(clean_password(&account, &submission.password)))
        }
        (Auth::Password, _) if account.secret_key.is_none() => {
            return Err(Field::Password.error("The password is empty."));
        }
        (Auth::Oauth { client }, Some(sign_in)) if *client == sign_in.client && account.address == sign_in.address => {
            Some(NewSecret::Grant(sign_in))
        }
        (Auth::Oauth { .. }, _) if account.secret_key.is_none() => {
            return Err(Field::Oauth.error("Sign in with the browser first."));
        }
        _ => None,
    };
    Ok((account, old.and_then(|old| old.secret_key), secret))
}

async fn open_session(
    services: &Services,
    submission: &Submission,
    on_step: &(dyn Fn(Step) + Sync),
) -> Result<(Account, Session)> {
    let (account, _, secret) = prepare(services, submission).await?;
    let reached = Mutex::new(Step::Name);
    let step = |step| {
        *reached.lock().unwrap_or_else(PoisonError::into_inner) = step;
        on_step(step);
    };
    let open = async {
        let connect = Session::connect(&*services.connector, &account.server, Pulse::default(), &step);
        let mut session = tokio::select! {
            connected = connect => connected?,
            failure = wants_tls_at_once(services, &account.server) => return Err(failure),
        };
        step(Step::SignIn);
        session.sign_in(&account.user, &credential(services, &account, secret).await?).await?;
        step(Step::Capabilities);
        session.introduce().await?;
        Ok(session)
    };
    match open.await {
        Ok(session) => Ok((account, session)),
        Err(failure) => Err(explain(failure, *reached.lock().unwrap_or_else(PoisonError::into_inner), &account)),
    }
}

async fn credential(services: &Services, account: &Account, secret: Option<NewSecret<'_>>) -> Outcome<Credential> {
    match secret {
        None => Credentials::default().get(services, account).await,
        Some(NewSecret::Password(password)) => Ok(Credential::Password(password)),
        Some(NewSecret::Grant(sign_in)) => {
            let mut grant = sign_in.grant.lock().await;
            if services.clock.now() >= grant.good_until {
                *grant = credentials::refresh(services, &sign_in.client, grant.clone()).await?;
            }
            Ok(Credential::Token(grant.access_token.clone()))
        }
    }
}

/// A TLS port and a STARTTLS client each wait for the other to speak. This ends only if that is the case.
async fn wants_tls_at_once(services: &Services, server: &Server) -> Failure {
    if server.security != Security::Tls {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let direct = Server { security: Security::Tls, ..server.clone() };
        let probe = Session::connect(&*services.connector, &direct, Pulse::default(), &|_| {}).await;
        if probe.err().is_none_or(|failure| failure.certificate.is_some()) {
            return Kind::Tls.failure(format!(
                "Port {} expects TLS from the start, not {}. Choose TLS.",
                server.port, server.security
            ));
        }
    }
    std::future::pending().await
}

fn explain(failure: Failure, step: Step, account: &Account) -> Error {
    let advice = Provider::of_account(account).filter(|_| failure.kind() == Kind::Credentials).map(Provider::advice);
    Box::new(Fault { step: Some(step), advice, ..*Error::from(failure) })
}
