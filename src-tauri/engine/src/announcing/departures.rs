//! Messages that have left their folder. Each is looked for in the account's other folders for a moment, so that the
//! pop-up of one that has only moved stays up.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::accounts::account::AccountId;
use crate::mail::message::MailId;

/// From when the source has been through all the folders.
const PATIENCE: Duration = Duration::from_secs(2);
/// For a source that never gets that far.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Departures(HashMap<MailId, (AccountId, Instant)>);

impl Departures {
    pub fn add(&mut self, account: AccountId, ids: Vec<MailId>) {
        self.0.extend(ids.into_iter().map(|id| (id, (account, Instant::now() + LONGEST_SEARCH))));
    }

    pub fn note_searched(&mut self, account: AccountId) {
        for (_, deadline) in self.0.values_mut().filter(|(its_account, _)| *its_account == account) {
            *deadline = (Instant::now() + PATIENCE).min(*deadline);
        }
    }

    /// Forgets those that have been looked for long enough, and says whether there were any.
    pub fn expire(&mut self) -> bool {
        self.0.extract_if(|_, (_, deadline)| *deadline <= Instant::now()).count() > 0
    }

    /// Forgets those that have been found.
    pub fn retain(&mut self, is_missing: impl Fn(MailId) -> bool) {
        self.0.retain(|&id, _| is_missing(id));
    }

    pub fn contains(&self, id: MailId) -> bool {
        self.0.contains_key(&id)
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.0.values().map(|(_, deadline)| deadline.saturating_duration_since(Instant::now())).min()
    }
}
