//! Finding, testing, changing and explaining accounts.

use super::handle::Postbell;
use crate::accounts::account::{Account, AccountId};
use crate::accounts::oauth::client::OAuthClient;
use crate::accounts::provider::Discovery;
use crate::app::control::protocol::Request;
use crate::base::error::Result;
use crate::base::failure::Step;
use crate::platform::net::route::Route;
use crate::setup::discover;
use crate::setup::doctor::{self, Finding};
use crate::setup::draft::Draft;
use crate::setup::store;
use crate::setup::submission::{self, BrowserSignIn, Submission};
use crate::sources::folder::Folder;
use crate::status::history::{History, load_history};
use crate::status::snapshot::Topic;

impl Postbell {
    /// Takes at most 10 s, and sends no password. It goes through the environment's proxy.
    pub async fn discover(&self, address: &str) -> Result<Discovery> {
        discover::discover(&self.services, &Route::from_environment(), address).await
    }

    /// As `discover`, for the submission's address and through its proxy.
    pub async fn discover_for(&self, submission: &Submission) -> Result<Discovery> {
        let route = submission::route(&self.services, submission).await?;
        discover::discover(&self.services, &route, &submission.draft.address).await
    }

    /// `visit` gets the address that the user has to open. It goes through the environment's proxy.
    pub async fn sign_in_with_browser(
        &self,
        client: &OAuthClient,
        client_secret: &str,
        address: &str,
        visit: impl FnOnce(&str),
    ) -> Result<BrowserSignIn> {
        let route = Route::from_environment();
        submission::sign_in_with_browser(&self.services, &route, client, client_secret, address, visit).await
    }

    /// As `sign_in_with_browser`, for the submission's address and through its proxy.
    pub async fn sign_in_with_browser_for(
        &self,
        submission: &Submission,
        client: &OAuthClient,
        client_secret: &str,
        visit: impl FnOnce(&str),
    ) -> Result<BrowserSignIn> {
        let (route, address) = (submission::route(&self.services, submission).await?, &submission.draft.address);
        submission::sign_in_with_browser(&self.services, &route, client, client_secret, address, visit).await
    }

    /// The account that the draft would make. It needs no secret and no network.
    pub async fn validate(&self, id: Option<AccountId>, draft: &Draft) -> Result<Account> {
        submission::validate(&self.services, id, draft).await
    }

    /// Signs in and opens the folders, and saves nothing. `on_step` hears each step as it begins.
    pub async fn check_account(&self, submission: &Submission, on_step: impl Fn(Step) + Sync) -> Result<()> {
        submission::check(&self.services, submission, &on_step).await.map(drop)
    }

    pub async fn list_folders(&self, submission: &Submission) -> Result<Vec<Folder>> {
        submission::folders(&self.services, submission).await
    }

    /// Saves without connecting.
    pub async fn save_account(&self, submission: &Submission) -> Result<AccountId> {
        let before = self.accounts().await?;
        let (id, old_secrets) = submission::save(&self.services, submission).await?;
        let saved = self.account(id).await?;
        // Even an edit that changed nothing here ends a hold: what a command prints may have changed.
        let is_unchanged = before.contains(&saved);
        self.tell_owner(if is_unchanged { Request::Retry(Some(id)) } else { Request::Reload }).await?;
        submission::forget_secrets(&self.services, old_secrets).await.map(|()| id)
    }

    pub async fn set_paused(&self, id: AccountId, paused: bool) -> Result<()> {
        let account = self.account(id).await?;
        if account.paused != paused {
            store::save_paused(&self.services.database, id, paused).await?;
        }
        self.tell_owner(Request::Reload).await
    }

    /// With its secret, its stored mail and its rules.
    pub async fn remove_account(&self, id: AccountId) -> Result<()> {
        let account = self.account(id).await?;
        store::remove_account(&self.services.database, id).await?;
        let told = self.tell_owner(Request::Reload).await;
        submission::forget_secrets(&self.services, account.secret_keys()).await.and(told)
    }

    pub async fn history(&self, id: AccountId) -> Result<History> {
        let mut history = load_history(&self.services.database, id).await?;
        if self.status().await?.running {
            history.extend_to(self.services.clock.now());
        }
        Ok(history)
    }

    /// Text for a bug report, with no secret, address or mail in it.
    pub async fn diagnostics(&self, id: AccountId) -> Result<String> {
        Ok(doctor::diagnostics(
            &self.services,
            &self.account(id).await?,
            self.status().await?.account(id),
            &self.history(id).await?,
        ))
    }

    /// A heading and the findings, as safe to publish as `diagnostics`.
    pub async fn examine_account(&self, account: &Account) -> (String, Vec<Finding>) {
        (doctor::describe(account), doctor::examine_account(&self.services, account).await)
    }

    pub async fn examine_desktop(&self) -> (String, Vec<Finding>) {
        let warnings = self.status().await.map(|snapshot| snapshot.warnings).unwrap_or_default();
        let of_storage = warnings.into_iter().find(|warning| warning.topic == Topic::Storage);
        (doctor::version(), doctor::examine_desktop(&self.services, of_storage.map(|warning| warning.message)).await)
    }
}
