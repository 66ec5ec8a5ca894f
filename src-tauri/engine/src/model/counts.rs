//! The answer to "is there mail?".

use serde::{Deserialize, Serialize};

use super::failure::Problem;
use super::time::Time;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    pub version: u32,
    pub source: CountSource,
    pub unread: Option<u64>,
    pub accounts: Vec<AccountCount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CountSource {
    Owner,
    Server,
    Stored,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AccountCount {
    pub name: String,
    pub address: String,
    pub state: CountState,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CountState {
    Ok,
    Failed,
    Checking,
    Paused,
}

/// The last good count, and what has gone wrong since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub unread: Option<u64>,
    pub checked_at: Option<Time>,
    pub problem: Option<Problem>,
}

impl Tally {
    pub(crate) fn good(unread: u64, now: Time) -> Self {
        Self { unread: Some(unread), checked_at: Some(now), problem: None }
    }
}

impl AccountCount {
    pub(crate) fn new(name: &str, address: &str, paused: bool, tally: Tally) -> Self {
        let state = match &tally {
            _ if paused => CountState::Paused,
            Tally { problem: Some(_), .. } => CountState::Failed,
            Tally { unread: None, .. } => CountState::Checking,
            _ => CountState::Ok,
        };
        Self { name: name.to_owned(), address: address.to_owned(), state, tally }
    }
}

impl Counts {
    pub(crate) fn new(source: CountSource, accounts: Vec<AccountCount>) -> Self {
        let active = accounts.iter().filter(|account| account.state != CountState::Paused);
        let unread = active.filter_map(|account| account.tally.unread).reduce(|sum, count| sum + count);
        Self { version: 1, source, unread, accounts }
    }
}
