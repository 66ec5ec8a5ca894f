//! The handle itself, and how it reaches the owner.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::accounts::account::{Account, AccountId};
use crate::accounts::store::{load_account, load_accounts};
use crate::app::control::client::{self, Connection};
use crate::app::control::protocol::Request;
use crate::app::quit_note;
use crate::app::takeover::{Predecessor, dismiss_owner};
use crate::base::address::clean_address;
use crate::base::error::{Code, Fault, Remedy, Result};
use crate::base::text::one_line;
use crate::phrase;
use crate::platform::clock::SystemClock;
use crate::platform::database::migrations::open_database;
use crate::platform::home::Home;
use crate::platform::net::connector::Network;
use crate::platform::secrets::Keyring;
use crate::platform::services::Services;

#[derive(Clone)]
pub struct Postbell {
    pub(crate) services: Services,
}

impl Postbell {
    /// `POSTBELL_HOME`, or the platform's usual place. An owner of an older format is replaced by a new one.
    pub async fn open() -> Result<Self> {
        let (home, mut dismissed) = (Home::open()?, None);
        let opened = Self::open_in(&home, &mut dismissed).await;
        if let Some(predecessor) = dismissed {
            Box::pin(predecessor.start_successor(&home)).await;
        }
        opened
    }

    /// As `open`, for a process that goes on to be the owner itself.
    pub async fn open_to_watch() -> Result<Self> {
        Self::open_in(&Home::open()?, &mut None).await
    }

    async fn open_in(home: &Home, dismissed: &mut Option<Predecessor>) -> Result<Self> {
        let clock = Arc::new(SystemClock);
        let dismiss = Box::pin(async { *dismissed = dismiss_owner(home).await });
        let database = open_database(home, clock.clone(), dismiss).await;
        if dismissed.is_some() {
            // It was not the user who asked, so our own guard must go on trying.
            quit_note::remove(home);
        }
        let database = database?;
        let (connector, secrets) = (Arc::new(Network), Arc::new(Keyring::default()));
        Ok(Self { services: Services { home: home.clone(), database, clock, connector, secrets } })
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
        found.ok_or_else(|| {
            Remedy::ListOfAccounts
                .helps_with(Code::Input.because(phrase!("app-no-such-account", name = format!("{name:?}"))))
        })
    }

    pub async fn test_notification(&self) -> Result<()> {
        self.ask_owner(Request::TestNotification).await
    }

    pub(super) async fn ask_owner<T: DeserializeOwned>(&self, request: Request) -> Result<T> {
        self.connect_to_owner(request).await?.outcome().await
    }

    pub(super) async fn connect_to_owner(&self, request: Request) -> Result<Connection> {
        client::send(&self.services.home, request)
            .await?
            .ok_or_else(|| Code::NoOwner.because(phrase!("app-not-running")))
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
