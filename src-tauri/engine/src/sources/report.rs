//! What a source tells its watcher.

use std::collections::HashSet;
use std::time::Duration;

use async_trait::async_trait;

use crate::base::failure::Failure;
use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::mail::changes::Timing;
use crate::mail::folder_status::Mode;
use crate::mail::headers::Headers;
use crate::mail::message::{Listed, MessageKey};
use crate::mail::preview::Preview;

/// Servers give the time of a message in whole seconds.
pub const TICK: Duration = Duration::from_secs(1);

/// Folders are named as the account names them. Each call returns once what it tells is stored.
#[async_trait]
pub trait Report: Send + Sync {
    /// `None` for a folder that has never been looked for.
    async fn place(&self, folder: &str) -> Result<Option<Place>, Failure>;

    /// The hashes that `Progress` has added and not removed.
    async fn seen(&self, folder: &str) -> Result<HashSet<i64>, Failure>;

    /// For a mailbox that is never changed. A mark goes when its hash leaves the set of seen ones.
    async fn keep_read(&self, folder: &str, hashes: Vec<i64>, is_read: bool) -> Result<(), Failure>;

    /// A folder's first sync, of which nothing is announced. For `new_from`, see `Place`.
    async fn start(&self, folder: &str, progress: Progress, new_from: Option<Time>) -> Result<(), Failure>;

    /// The folder's old position and keys are void, and it goes on from here.
    async fn resume(&self, folder: &str, position: Position) -> Result<(), Failure>;

    /// It cannot be watched for now. What it holds when it comes into being is no first sync.
    async fn missing(&self, folder: &str, why: Phrase) -> Result<(), Failure>;

    /// The messages and the progress are stored in one transaction.
    async fn arrived(
        &self,
        folder: &str,
        messages: Vec<Arrival>,
        progress: Progress,
        timing: Timing,
    ) -> Result<(), Failure>;

    /// The reported messages that are still of interest, oldest first.
    async fn listed(&self, folder: &str) -> Result<Vec<Listed>, Failure>;

    async fn changed(&self, folder: &str, changes: Changes) -> Result<(), Failure>;

    /// How many of a folder's newest unread messages it wants to hear of.
    fn most_unread_wanted(&self) -> usize;

    /// `newest` are those, among the mail that has been reported or was there from the start. It gives back
    /// some that it does not know yet, each only once. The source identifies them and calls again, until none is left.
    async fn unread(&self, folder: &str, count: u64, newest: &[MessageKey]) -> Result<Vec<MessageKey>, Failure>;

    /// As `unread`, for a source that cannot identify messages just now.
    async fn recounted(&self, folder: &str, count: u64, newest: &[MessageKey]) -> Result<(), Failure>;

    /// They are not announced, but known again wherever they turn up.
    async fn identified(&self, folder: &str, messages: Vec<Identified>) -> Result<(), Failure>;

    /// All that has arrived in any folder is reported, and what arrives from now on will be.
    async fn up_to_date(&self, mode: Mode) -> Result<(), Failure>;

    /// The source is alive, and has nothing new to report yet.
    fn heard(&self, mode: Mode);

    /// None of the folders can be watched, and the source fails next.
    fn all_missing(&self);
}

/// Where a folder was left.
pub struct Place {
    pub position: Position,
    /// False if the folder was missing, or the account has been given another host, user or path.
    pub is_trusted: bool,
    /// Where the position is of no use, the new mail is the unread mail that was received from this time on.
    pub new_from: Time,
}

/// How far a folder has been read. It means something only to the source that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Position(pub String);

/// A new position. A source whose messages have no order also keeps a set of those that it has seen.
pub struct Progress {
    pub position: Position,
    pub now_seen: Vec<i64>,
    pub no_longer_there: Vec<i64>,
}

/// A message that is new to its folder, or one that was asked for.
pub struct Arrival {
    pub key: MessageKey,
    /// It rises within the folder. It is 0 for old mail where only arrivals get one.
    pub number: u32,
    /// False also for a draft, and for mail that the account leaves out.
    pub is_unread: bool,
    /// By the server's clock, where there is one.
    pub received: Option<Time>,
    pub headers: Headers,
    pub preview: Preview,
    pub is_starred: bool,
    /// What the provider's webmail knows it by.
    pub web_id: Option<String>,
}

/// An unread message that is not new.
#[derive(Clone)]
pub struct Identified {
    pub key: MessageKey,
    /// `None` where only arrivals get one.
    pub number: Option<u32>,
    pub identity: i64,
}

/// What has become of listed messages.
#[derive(Default)]
pub struct Changes {
    pub read: Vec<MessageKey>,
    /// Deleted, or moved to another folder.
    pub removed: Vec<MessageKey>,
    pub unread_again: Vec<MessageKey>,
}

/// Stands for a message's name or id in the stored set of seen messages, so it can never change. It is FNV-1a.
pub fn hash_of(name: impl AsRef<[u8]>) -> i64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    name.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
}

impl Arrival {
    /// An unread one, of which nothing more is known.
    pub fn new(key: MessageKey, (headers, preview): (Headers, Preview)) -> Self {
        Self { key, number: 0, is_unread: true, received: None, headers, preview, is_starred: false, web_id: None }
    }

    pub fn identified(&self) -> Option<Identified> {
        Some(Identified { key: self.key.clone(), number: Some(self.number), identity: self.headers.identity? })
    }
}

impl From<Position> for Progress {
    fn from(position: Position) -> Self {
        Self { position, now_seen: Vec::new(), no_longer_there: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_stored_hash_stays_as_it_was_released() {
        assert_eq!(super::hash_of("a").cast_unsigned(), 0xaf63_dc4c_8601_ec8c);
    }
}
