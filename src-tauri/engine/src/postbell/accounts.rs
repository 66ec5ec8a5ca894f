//! Finding, testing, changing and explaining accounts.

use super::Postbell;
use crate::control::Request;
use crate::model::account::{Account, AccountId};
use crate::model::draft::{Draft, clean_address};
use crate::model::error::{Code, Result};
use crate::model::failure::Step;
use crate::model::folder::Folder;
use crate::model::history::History;
use crate::model::oauth::OAuthClient;
use crate::model::provider::Discovery;
use crate::model::text::one_line;
use crate::tasks::doctor::{self, Finding};
use crate::tasks::setup::{self, BrowserSignIn, Submission};

impl Postbell {
    pub async fn accounts(&self) -> Result<Vec<Account>> {
        Ok(self.services.store.accounts().await?)
    }

    pub async fn account(&self, id: AccountId) -> Result<Account> {
        self.services.store.account(id).await
    }

    /// By name or address, in any letter case.
    pub async fn find_account(&self, typed: &str) -> Result<Account> {
        let (name, address) = (one_line(typed, 300), clean_address(typed).unwrap_or_default());
        let found =
            self.accounts().await?.into_iter().find(|account| account.is_called(&name) || account.address == address);
        found.ok_or_else(|| {
            Code::Input.error(format!("There is no account {name:?}. `postbellctl account list` shows them."))
        })
    }

    /// Takes at most 10 s, and sends no password.
    pub async fn discover(&self, address: &str) -> Result<Discovery> {
        crate::tasks::discover::discover(&self.services, address).await
    }

    /// `visit` gets the address that the user has to open.
    pub async fn sign_in_with_browser(
        &self,
        client: &OAuthClient,
        client_secret: &str,
        address: &str,
        visit: impl FnOnce(&str),
    ) -> Result<BrowserSignIn> {
        setup::sign_in_with_browser(&self.services, client, client_secret, address, visit).await
    }

    /// The account that the draft would make. It needs no secret and no network.
    pub async fn validate(&self, id: Option<AccountId>, draft: &Draft) -> Result<Account> {
        setup::validate(&self.services, id, draft).await
    }

    /// Signs in and opens the folders, and saves nothing. `on_step` hears each step as it begins.
    pub async fn check_account(&self, submission: &Submission, on_step: impl Fn(Step) + Sync) -> Result<()> {
        setup::check(&self.services, submission, &on_step).await.map(drop)
    }

    pub async fn list_folders(&self, submission: &Submission) -> Result<Vec<Folder>> {
        setup::folders(&self.services, submission).await
    }

    /// Saves without connecting.
    pub async fn save_account(&self, submission: &Submission) -> Result<AccountId> {
        let before = self.accounts().await?;
        let (id, old_secret) = setup::save(&self.services, submission).await?;
        let saved = self.account(id).await?;
        if let Some(old) = before.iter().find(|old| old.id == id && old.name != saved.name) {
            self.rename_in_rules(old.name.clone(), Some(saved.name.clone())).await?;
        }
        // Even an edit that changed nothing here ends a hold: what a command prints may have changed.
        let is_unchanged = before.contains(&saved);
        self.tell_owner(if is_unchanged { Request::Retry(Some(id)) } else { Request::Reload }).await?;
        setup::forget_secret(&self.services, old_secret).await.map(|()| id)
    }

    pub async fn set_paused(&self, id: AccountId, paused: bool) -> Result<()> {
        let account = self.account(id).await?;
        if account.paused != paused {
            self.services.store.save_account(Account { paused, ..account }).await?;
        }
        self.tell_owner(Request::Reload).await
    }

    /// With its secret and its stored mail.
    pub async fn remove_account(&self, id: AccountId) -> Result<()> {
        let account = self.account(id).await?;
        self.services.store.remove_account(id).await?;
        self.rename_in_rules(account.name, None).await?;
        let told = self.tell_owner(Request::Reload).await;
        setup::forget_secret(&self.services, account.secret_key).await.and(told)
    }

    async fn rename_in_rules(&self, old: String, new: Option<String>) -> Result<()> {
        self.services
            .store
            .change_settings(move |settings| Ok(settings.with_account_renamed(&old, new)))
            .await
            .map(drop)
    }

    pub async fn history(&self, id: AccountId) -> Result<History> {
        Ok(self.services.store.history(id, self.status().await?.running).await?)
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
        (doctor::version(), doctor::examine_desktop(&self.services).await)
    }
}
