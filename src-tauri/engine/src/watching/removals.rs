//! Messages that have left their folder. Each is looked for in the account's other folders for a moment,
//! so that the pop-up of one that has only moved stays up, and its buttons work.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use crate::base::sync::lock;
use crate::mail::message::MessageKey;

const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Removals {
    waiting: Mutex<Vec<Removal>>,
    source_is_up_to_date: Notify,
}

#[derive(Clone, PartialEq)]
pub struct Removal {
    pub folder: String,
    pub key: MessageKey,
    pub identity: Option<i64>,
    /// It counts from when the source has been through all the folders.
    deadline: Option<Instant>,
}

impl Removals {
    pub fn add(&self, folder: &str, key: MessageKey, identity: Option<i64>) {
        lock(&self.waiting).push(Removal { folder: folder.to_owned(), key, identity, deadline: None });
    }

    pub fn keys_in(&self, folder: &str) -> HashSet<MessageKey> {
        lock(&self.waiting).iter().filter(|one| one.folder == folder).map(|one| one.key.clone()).collect()
    }

    pub fn note_up_to_date(&self) {
        for removal in lock(&self.waiting).iter_mut() {
            removal.deadline.get_or_insert(Instant::now() + PATIENCE);
        }
        self.source_is_up_to_date.notify_one();
    }

    /// Waits for those that have been found elsewhere, or been looked for long enough.
    pub async fn settled(&self, is_found: impl Fn(i64) -> bool) -> Vec<Removal> {
        loop {
            let is_settled = |one: &mut Removal| {
                one.deadline.is_some_and(|deadline| deadline <= Instant::now()) || one.identity.is_some_and(&is_found)
            };
            let settled: Vec<_> = lock(&self.waiting).extract_if(.., is_settled).collect();
            if !settled.is_empty() {
                return settled;
            }
            let next = lock(&self.waiting).iter().filter_map(|one| one.deadline).min();
            tokio::select! {
                biased;
                () = self.source_is_up_to_date.notified() => {}
                () = sleep_until(next.unwrap_or_else(Instant::now)), if next.is_some() => {}
            }
        }
    }
}
