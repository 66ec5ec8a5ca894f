//! The snapshot that the tray, the window and the command line all show.

use serde::{Deserialize, Serialize};

use super::counting::Counting;
use crate::accounts::account::{Account, AccountId, Auth};
use crate::base::failure::{Kind, Problem};
use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::mail::folder_status::{FolderStatus, Mode};
use crate::mail::message::MailId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Snapshot {
    pub version: u32,
    pub running: bool,
    pub unread: u64,
    /// The tray's number.
    pub badge: u64,
    pub offline: bool,
    pub snoozed_until: Option<Time>,
    pub warnings: Vec<Warning>,
    /// Rises whenever stored mail, accounts or settings change.
    pub revision: u64,
    pub accounts: Vec<AccountStatus>,
    /// The latest unread mail, as far as the privacy level lets the tray show it. It stays in the owner.
    #[serde(skip)]
    pub headlines: Vec<String>,
    /// The same, with what the tray needs to act on each.
    #[serde(skip)]
    pub latest: Vec<Headline>,
    /// It stays in the owner.
    #[serde(skip)]
    pub can_undo: bool,
    #[serde(default)]
    pub holding: Holding,
    #[serde(skip)]
    pub(crate) counting: Counting,
    /// The count of what came since the user last looked, where that is the tray's number.
    #[serde(skip)]
    pub(crate) fresh: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Headline {
    pub id: MailId,
    pub text: String,
    pub read_only: bool,
    pub starred: bool,
    pub has_code: bool,
}

/// What keeps new mail off the screen just now, a snooze aside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Holding {
    /// For any account.
    pub quiet_hours: bool,
    pub vip_only: bool,
    /// How many messages wait for a summary.
    pub held: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AccountStatus {
    pub id: AccountId,
    pub name: String,
    pub address: String,
    pub state: State,
    pub mode: Option<Mode>,
    pub unread: u64,
    pub attempts: u32,
    pub retry: Option<Retry>,
    pub last_heard: Option<Time>,
    pub problem: Option<Problem>,
    pub folders: Vec<FolderStatus>,
    /// Its sign-in belongs to GNOME Online Accounts, and is mended there.
    #[serde(default)]
    pub from_gnome: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum State {
    Connecting,
    Watching,
    Waiting,
    NeedsAttention,
    Paused,
    Stopped,
}

/// The wait is `hold_ms` then `delay_ms`, and ends at `at`. `delay_ms` was drawn from `window_ms`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Retry {
    pub at: Time,
    pub hold_ms: u64,
    pub delay_ms: u64,
    pub window_ms: u64,
    pub next_window_ms: u64,
}

/// Trouble that belongs to no one connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Warning {
    pub topic: Topic,
    pub message: String,
    /// The same words, for the window to translate.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub phrase: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    Notifications,
    Hook,
    Action,
    Storage,
    /// The watching process is frozen, or keeps crashing.
    Owner,
}

/// A line of `watch --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    Mail { account: String, folder: String, uid: u32, from: String, from_address: String, subject: String },
    #[non_exhaustive]
    State { account: String, state: State },
}

impl Snapshot {
    pub(crate) fn new(running: bool, accounts: Vec<AccountStatus>) -> Self {
        let mut snapshot = Self {
            version: 1,
            running,
            unread: 0,
            badge: 0,
            offline: false,
            snoozed_until: None,
            warnings: Vec::new(),
            revision: 0,
            accounts,
            headlines: Vec::new(),
            latest: Vec::new(),
            can_undo: false,
            holding: Holding::default(),
            counting: Counting::default(),
            fresh: None,
        };
        snapshot.add_up();
        snapshot
    }

    /// For scripts, which must not come to rely on the ids of phrases.
    #[doc(hidden)]
    pub fn without_phrases(mut self) -> Self {
        self.warnings.iter_mut().for_each(|warning| warning.phrase = None);
        for account in &mut self.accounts {
            account.problem.iter_mut().for_each(|problem| problem.phrase = None);
            account.folders.iter_mut().for_each(|folder| folder.warning_phrase = None);
        }
        self
    }

    /// A paused account's count is stale, so it is left out.
    pub(crate) fn add_up(&mut self) {
        let counted = self.accounts.iter().filter(|account| account.state != State::Paused);
        self.unread = counted.clone().map(|account| account.unread).sum();
        let in_badge = counted.map(|account| self.counting.in_badge(account.id, account.unread, &account.folders));
        self.badge = self.fresh.unwrap_or_else(|| in_badge.sum());
    }

    pub(crate) fn has_warning(&self, topic: Topic) -> bool {
        self.warnings.iter().any(|warning| warning.topic == topic)
    }

    pub(crate) fn account(&self, id: AccountId) -> Option<&AccountStatus> {
        self.accounts.iter().find(|account| account.id == id)
    }
}

impl Warning {
    pub(crate) fn new(topic: Topic, phrase: Phrase) -> Self {
        Self { topic, message: phrase.to_string(), phrase: Some(phrase) }
    }
}

impl AccountStatus {
    pub(crate) fn new(account: &Account, state: State, unread: u64) -> Self {
        Self {
            id: account.id,
            name: account.name.clone(),
            address: account.address.clone(),
            state,
            mode: None,
            unread,
            attempts: 0,
            retry: None,
            last_heard: None,
            problem: None,
            folders: Vec::new(),
            from_gnome: account.auth == Auth::Gnome,
        }
    }

    /// Whether it is down for a reason that a missing network would explain.
    pub fn may_lack_network(&self) -> bool {
        let is_down = matches!(self.state, State::Waiting | State::Connecting);
        is_down && self.problem.as_ref().is_none_or(|problem| problem.kind == Kind::Network)
    }
}

impl std::fmt::Display for State {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.pad(match self {
            Self::Connecting => "connecting",
            Self::Watching => "watching",
            Self::Waiting => "waiting",
            Self::NeedsAttention => "needs attention",
            Self::Paused => "paused",
            Self::Stopped => "stopped",
        })
    }
}
