//! A handle on one data directory, with or without an owner running.

mod accounts;
mod live;

use std::sync::Arc;
use std::time::Duration;

pub use self::live::Feed;
use crate::control::{Request, client};
use crate::io::clock::SystemClock;
use crate::io::home::Home;
use crate::io::net::Network;
use crate::io::secrets::Keyring;
use crate::io::store::Store;
use crate::model::error::{Code, Result};
use crate::model::mail::{Action, Mail, MailId};
use crate::model::rules::Rule;
use crate::model::settings::Settings;
use crate::tasks::Services;

const MOST_RULES: usize = 1_000;

#[derive(Clone)]
pub struct Postbell {
    pub(crate) services: Services,
}

impl Postbell {
    /// `POSTBELL_HOME`, or the platform's usual place.
    pub async fn open() -> Result<Self> {
        let (home, clock) = (Home::open()?, Arc::new(SystemClock));
        let store = Store::open(&home, clock.clone()).await?;
        Ok(Self {
            services: Services {
                home,
                store,
                clock,
                connector: Arc::new(Network),
                secrets: Arc::new(Keyring::default()),
            },
        })
    }

    /// Newest first.
    pub async fn recent(&self, most: u32) -> Result<Vec<Mail>> {
        Ok(self.services.store.recent(most).await?)
    }

    /// Ends when the server has done it, which may be after a reconnect.
    pub async fn act(&self, id: MailId, action: Action) -> Result<()> {
        match action {
            Action::Open => crate::engine::open_mail(&self.services, id, None).await,
            _ => self.ask_owner(Request::Act(id, action)).await,
        }
    }

    /// What is there now no longer counts as new.
    pub async fn mark_looked(&self) -> Result<()> {
        self.services.store.mark_looked().await?;
        self.tell_owner(Request::Looked).await
    }

    pub async fn settings(&self) -> Result<Settings> {
        Ok(self.services.store.settings().await?)
    }

    /// Keys and values as text. It makes all of the changes or none.
    pub async fn change_settings(&self, changes: Vec<(String, String)>) -> Result<Settings> {
        self.save_settings(move |settings| settings.change(&changes)).await
    }

    /// It takes the place of a rule with the same target.
    pub async fn add_rule(&self, rule: &Rule) -> Result<Settings> {
        let mut rule = rule.clean()?;
        if rule.on == crate::Subject::Account {
            rule.value = self.find_account(&rule.value).await?.name;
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
        if let (crate::Subject::Account, Ok(account)) = (rule.on, self.find_account(&rule.value).await) {
            rule.value = account.name;
        }
        self.save_settings(move |mut settings| {
            let index = settings.rules.iter().position(|other| other.effect == rule.effect && other.same_target(&rule));
            settings.rules.remove(
                index.ok_or_else(|| Code::Input.error("There is no such rule. `postbellctl rule list` shows them."))?,
            );
            Ok(settings)
        })
        .await
    }

    /// 0 ends the snooze.
    pub async fn snooze(&self, minutes: u32) -> Result<()> {
        if minutes > 7 * 24 * 60 {
            return Err(Code::Input.error("A snooze lasts at most a week (10080 minutes)."));
        }
        self.services.store.snooze(Duration::from_mins(minutes.into())).await?;
        self.tell_owner(Request::Reload).await
    }

    pub async fn test_notification(&self) -> Result<()> {
        self.ask_owner(Request::TestNotification).await
    }

    async fn save_settings(
        &self,
        change: impl FnOnce(Settings) -> Result<Settings> + Send + 'static,
    ) -> Result<Settings> {
        let settings = self.services.store.change_settings(change).await?;
        self.tell_owner(Request::Reload).await?;
        Ok(settings)
    }

    async fn ask_owner(&self, request: Request) -> Result<()> {
        let connection = client::send(&self.services.home, request).await?;
        connection
            .ok_or_else(|| Code::NoOwner.error("Postbell is not running. Start `postbell`, or `postbellctl watch`."))?
            .outcome()
            .await
    }

    /// With no owner there is nobody to tell: the next one reads the store.
    async fn tell_owner(&self, request: Request) -> Result<()> {
        match self.ask_owner(request).await {
            Err(error) if error.code == Code::NoOwner => Ok(()),
            outcome => outcome,
        }
    }
}
