//! The unread mail in an account's folders, as far as it is needed to count a message once and to follow it.

use std::collections::{HashMap, HashSet};

use crate::base::language::Phrase;
use crate::mail::folder_status::FolderStatus;
use crate::mail::message::MessageKey;
use crate::sources::report::Identified;

/// How many of a folder's newest unread messages are identified, where they can turn up again elsewhere.
pub const MOST_IDENTIFIED: usize = 2_000;
/// In a lone folder, that is only worth it for mail that comes back out of the bin.
pub const MOST_IDENTIFIED_ALONE: usize = 20;
const ASKED_AT_A_TIME: usize = 100;

/// It outlasts a connection, so that a reconnect fetches no headers again.
#[derive(Default)]
pub struct UnreadMail {
    folders: HashMap<String, FolderUnread>,
}

#[derive(Default)]
struct FolderUnread {
    count: u64,
    warning: Option<Phrase>,
    /// `None` for a message that has no identity, or whose headers could not be had.
    newest: HashMap<MessageKey, Option<Identified>>,
}

impl UnreadMail {
    /// Gives some of the keys that are unknown. They count as known from now on, so that a message
    /// which the server fails on cannot keep the account from watching.
    pub fn update(&mut self, folder: &str, count: u64, newest: &[MessageKey]) -> Vec<MessageKey> {
        self.recount(folder, count, newest);
        let folder = self.folder(folder);
        let unknown = newest.iter().rev().filter(|key| !folder.newest.contains_key(key));
        let unknown: Vec<_> = unknown.take(ASKED_AT_A_TIME).cloned().collect();
        folder.newest.extend(unknown.iter().map(|key| (key.clone(), None)));
        unknown
    }

    pub fn recount(&mut self, folder: &str, count: u64, newest: &[MessageKey]) {
        let folder = self.folder(folder);
        folder.count = count;
        folder.warning = None;
        let current: HashSet<_> = newest.iter().collect();
        folder.newest.retain(|key, _| current.contains(key));
    }

    pub fn add(&mut self, folder: &str, messages: impl IntoIterator<Item = (MessageKey, Option<Identified>)>) {
        self.folder(folder).newest.extend(messages);
    }

    pub fn remove(&mut self, folder: &str, keys: &[MessageKey]) {
        let folder = self.folder(folder);
        for key in keys {
            folder.newest.remove(key);
        }
    }

    pub fn lose(&mut self, folder: &str, why: Phrase) {
        *self.folder(folder) = FolderUnread { warning: Some(why), ..FolderUnread::default() };
    }

    pub fn forget_keys(&mut self, folder: &str) {
        self.folder(folder).newest.clear();
    }

    /// A folder in which a message with this identity is unread.
    pub fn find(&self, identity: i64) -> Option<(String, Identified)> {
        self.folders.iter().find_map(|(name, folder)| {
            let message = folder.newest.values().flatten().find(|message| message.identity == identity)?;
            Some((name.clone(), message.clone()))
        })
    }

    pub fn total(&self, names: &[String]) -> u64 {
        count_once(
            names.iter().filter_map(|name| self.folders.get(name)).map(|folder| {
                (folder.count, folder.newest.values().flatten().map(|message| message.identity).collect())
            }),
        )
    }

    pub fn statuses(&self, names: &[String]) -> Vec<FolderStatus> {
        let status = |name: &String| {
            let folder = self.folders.get(name)?;
            Some(FolderStatus {
                name: name.clone(),
                unread: folder.count,
                warning: folder.warning.as_ref().map(Phrase::to_string),
                warning_phrase: folder.warning.clone(),
            })
        };
        names.iter().filter_map(status).collect()
    }

    fn folder(&mut self, name: &str) -> &mut FolderUnread {
        self.folders.entry(name.to_owned()).or_default()
    }
}

/// Sums the folders' counts. A message whose identity is in several folders counts in the first only.
pub fn count_once(folders: impl IntoIterator<Item = (u64, Vec<i64>)>) -> u64 {
    let mut counted = HashSet::new();
    let mut total = 0;
    for (count, identities) in folders {
        let repeated = identities.iter().filter(|identity| counted.contains(*identity)).count();
        total += count.saturating_sub(repeated as u64);
        counted.extend(identities);
    }
    total
}
