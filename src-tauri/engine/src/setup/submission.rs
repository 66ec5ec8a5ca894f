//! Testing and saving accounts, for the window and the command line alike.

use std::sync::{Arc, Mutex};

use futures_util::FutureExt;

use super::draft::Draft;
use super::store;
use crate::accounts::account::{Account, AccountId, Auth, Credential};
use crate::accounts::credentials::{self, Credentials};
use crate::accounts::oauth::client::OAuthClient;
use crate::accounts::oauth::grant::{self, Grant};
use crate::accounts::provider::{Provider, clean_password};
use crate::accounts::store::{load_account, load_accounts};
use crate::base::address::clean_address;
use crate::base::error::{Code, Error, Fault, Field, Result};
use crate::base::failure::{Failure, Kind, Step};
use crate::base::sync::lock;
use crate::platform::services::Services;
use crate::sources::folder::Folder;
use crate::sources::open::open_source;
use crate::sources::source::{Opening, Purpose, Source};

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
    let grant = grant::sign_in(&client.endpoints()?, client_secret, &address, &*services.clock, visit).await?;
    Ok(BrowserSignIn { client, address, grant: Arc::new(grant.into()) })
}

/// All that can be refused before a password is asked for.
pub async fn validate(services: &Services, id: Option<AccountId>, draft: &Draft) -> Result<Account> {
    let account = Account { id: id.unwrap_or(0), ..draft.clean()? };
    store::admit(&account, &load_accounts(&services.database).await?)?;
    Ok(account)
}

/// Signs in and opens every folder. Gives the source's description of itself.
pub async fn check(services: &Services, submission: &Submission, on_step: &(dyn Fn(Step) + Sync)) -> Result<String> {
    let (account, mut source) = open(services, submission, on_step).await?;
    on_step(Step::Folder);
    for name in &account.folders {
        source.check_folder(name).await.map_err(|failure| explain(failure, Step::Folder, &account))?;
    }
    let description = source.describe();
    source.close().await;
    Ok(description)
}

pub async fn folders(services: &Services, submission: &Submission) -> Result<Vec<Folder>> {
    let (account, mut source) = open(services, submission, &|_| {}).await?;
    let mut folders = source.folders().await.map_err(|failure| explain(failure, Step::Folder, &account))?;
    source.close().await;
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
    match store::save_account(&services.database, account).await {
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
        Some(id) => Some(load_account(&services.database, id).await?),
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

async fn open(
    services: &Services,
    submission: &Submission,
    on_step: &(dyn Fn(Step) + Sync),
) -> Result<(Account, Box<dyn Source>)> {
    let (account, _, secret) = prepare(services, submission).await?;
    let reached = Mutex::new(Step::Name);
    let note_step = |step| {
        *lock(&reached) = step;
        on_step(step);
    };
    let opening = Opening {
        account: &account,
        connector: &*services.connector,
        credential: credential(services, &account, secret).boxed(),
        purpose: Purpose::Test(&note_step),
    };
    match open_source(opening).await {
        Ok(source) => Ok((account, source)),
        Err(failure) => Err(explain(failure, *lock(&reached), &account)),
    }
}

async fn credential(
    services: &Services,
    account: &Account,
    secret: Option<NewSecret<'_>>,
) -> Result<Credential, Failure> {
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

fn explain(failure: Failure, step: Step, account: &Account) -> Error {
    let advice = Provider::of_account(account).filter(|_| failure.kind() == Kind::Credentials).map(Provider::advice);
    Box::new(Fault { step: Some(step), advice, ..*Error::from(failure) })
}
