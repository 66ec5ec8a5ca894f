//! The handle itself, and mail, settings and rules through it.

use std::sync::Arc;
use std::time::Duration;

use crate::accounts::account::{Account, AccountId};
use crate::accounts::store::{load_account, load_accounts};
use crate::app::actions::open_mail;
use crate::app::control::client;
use crate::app::control::protocol::Request;
use crate::base::address::clean_address;
use crate::base::error::{Code, Fault, Result};
use crate::base::text::one_line;
use crate::mail::message::{Action, Mail, MailId};
use crate::mail::store as stored_mail;
use crate::platform::clock::SystemClock;
use crate::platform::database::migrations::open_database;
use crate::platform::home::Home;
use crate::platform::net::connector::Network;
use crate::platform::secrets::Keyring;
use crate::platform::services::Services;
use crate::settings::rules::{Rule, Subject};
use crate::settings::store::{load_settings, save_snooze, update_settings};
use crate::settings::values::Settings;

const MOST_RULES: usize = 1_000;

#[derive(Clone)]
pub struct Postbell {
    pub(crate) services: Services,
}

impl Postbell {
    /// `POSTBELL_HOME`, or the platform's usual place.
    pub async fn open() -> Result<Self> {
        let (home, clock) = (Home::open()?, Arc::new(SystemClock));
        let database = open_database(&home, clock.clone()).await?;
        Ok(Self {
            services: Services {
                home,
                database,
                clock,
                connector: Arc::new(Network),
                secrets: Arc::new(Keyring::default()),
            },
        })
    }

    pub async fn accounts(&self) -> Result<Vec<Account>> {
        Ok(load_accounts(&self.services.database).await?)
    }

    pub async fn account(&self, id: AccountId) -> Result<Account> {
        load_account(&self.services.database, id).await
    }

    /// By name or address, in any letter case.
    pub async fn find_account(&self, typed: &str) -> Result<Account> {
        let (name, address) = (one_line(typed, 300), clean_address(typed).unwrap_or_default());
        let found = self
            .accounts()
            .await?
            .into_iter()
            .find(|account| account.is_called(&name) || (!address.is_empty() && account.address == address));
        found.ok_or_else(|| Code::Input.error(format!("There is no account {name:?}.")))
    }

    /// Newest first.
    pub async fn recent(&self, most: u32) -> Result<Vec<Mail>> {
        Ok(stored_mail::recent(&self.services.database, most).await?)
    }

    /// Ends when the server has done it, which may be after a reconnect.
    pub async fn act(&self, id: MailId, action: Action) -> Result<()> {
        match action {
            Action::Open => open_mail(&self.services.database, id, None).await,
            _ => self.ask_owner(Request::Act(id, action)).await,
        }
    }

    /// What is there now no longer counts as new.
    pub async fn mark_looked(&self) -> Result<()> {
        stored_mail::mark_looked(&self.services.database).await?;
        self.tell_owner(Request::Looked).await
    }

    pub async fn settings(&self) -> Result<Settings> {
        Ok(load_settings(&self.services.database).await?)
    }

    /// Keys and values as text. It makes all of the changes or none.
    pub async fn change_settings(&self, changes: Vec<(String, String)>) -> Result<Settings> {
        self.save_settings(move |settings| settings.change(&changes)).await
    }

    /// It takes the place of a rule with the same target.
    pub async fn add_rule(&self, rule: &Rule) -> Result<Settings> {
        let mut rule = rule.clean()?;
        if rule.on == Subject::Account {
            let account = self.find_account(&rule.value).await?;
            rule.account = Some(account.id);
            rule.value = account.name;
        }
        self.save_settings(move |mut settings| {
            settings.rules.retain(|other| !other.same_target(&rule));
            if settings.rules.len() >= MOST_RULES {
                return Err(Code::Input.error(format!("There can be at most {MOST_RULES} rules. Remove one first.")));
            }
            settings.rules.push(rule);
            Ok(settings)
        })
        .await
    }

    pub async fn remove_rule(&self, rule: &Rule) -> Result<Settings> {
        let mut rule = rule.clean()?;
        if let (Subject::Account, Ok(account)) = (rule.on, self.find_account(&rule.value).await) {
            rule.value = account.name;
        }
        self.save_settings(move |mut settings| {
            let index = settings.rules.iter().position(|other| other.effect == rule.effect && other.same_target(&rule));
            settings.rules.remove(index.ok_or_else(|| Code::Input.error("There is no such rule."))?);
            Ok(settings)
        })
        .await
    }

    /// 0 ends the snooze.
    pub async fn snooze(&self, minutes: u32) -> Result<()> {
        if minutes > 7 * 24 * 60 {
            return Err(Code::Input.error("A snooze lasts at most a week (10080 minutes)."));
        }
        save_snooze(&self.services.database, Duration::from_mins(minutes.into())).await?;
        self.tell_owner(Request::Reload).await
    }

    pub async fn test_notification(&self) -> Result<()> {
        self.ask_owner(Request::TestNotification).await
    }

    async fn save_settings(
        &self,
        change: impl FnOnce(Settings) -> Result<Settings> + Send + 'static,
    ) -> Result<Settings> {
        let settings = update_settings(&self.services.database, change).await?;
        self.tell_owner(Request::Reload).await?;
        Ok(settings)
    }

    pub(super) async fn ask_owner(&self, request: Request) -> Result<()> {
        let connection = client::send(&self.services.home, request).await?;
        connection.ok_or_else(|| Code::NoOwner.error("Postbell is not running."))?.outcome().await
    }

    /// With no owner there is nobody to tell: the next one reads the database.
    pub(super) async fn tell_owner(&self, request: Request) -> Result<()> {
        match self.ask_owner(request).await {
            Err(error) if error.code == Code::NoOwner => Ok(()),
            Err(error) => Err(Box::new(Fault { is_saved: true, ..*error })),
            Ok(()) => Ok(()),
        }
    }
}
