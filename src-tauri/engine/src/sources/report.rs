//! What a source tells its watcher.

use std::collections::HashSet;

use async_trait::async_trait;

use crate::base::failure::Failure;
use crate::mail::changes::Timing;
use crate::mail::folder_status::{FolderStatus, Mode};
use crate::mail::headers::{Headers, Preview};
use crate::mail::message::MessageKey;

/// Folders are named as the account names them. Each call returns once what it tells is stored.
#[async_trait]
pub trait Report: Send + Sync {
    /// `None` for a folder that has never been watched.
    async fn position(&self, folder: &str) -> Result<Option<Position>, Failure>;

    /// The hashes that `Progress` has added and not removed.
    async fn seen(&self, folder: &str) -> Result<HashSet<i64>, Failure>;

    /// Begins a folder afresh: nothing up to here is announced, and its old keys are void.
    async fn start(&mut self, folder: &str, progress: Progress) -> Result<(), Failure>;

    /// The messages and the progress are stored in one transaction.
    async fn arrived(
        &mut self,
        folder: &str,
        messages: Vec<Arrival>,
        progress: Progress,
        timing: Timing,
    ) -> Result<(), Failure>;

    /// The reported messages that are still taken to be unread, oldest first.
    async fn unread_keys(&self, folder: &str) -> Result<Vec<MessageKey>, Failure>;

    /// These have been read, moved or deleted.
    async fn gone(&mut self, folder: &str, keys: Vec<MessageKey>) -> Result<(), Failure>;

    /// How many of the newest unread messages from before the start it wants to hear of. It asks only once.
    async fn old_unread_wanted(&mut self, folder: &str) -> Result<usize, Failure>;

    /// They are not announced, but known again if they move to another folder.
    async fn old_unread(&mut self, folder: &str, messages: Vec<Headers>) -> Result<(), Failure>;

    /// All that has arrived is reported, and what arrives from now on will be.
    async fn up_to_date(&mut self, mode: Mode, folders: Vec<FolderStatus>) -> Result<(), Failure>;

    /// The source is alive, and has nothing new to report yet.
    fn heard(&mut self, mode: Mode);

    /// Why none of the folders can be watched. The source fails next.
    fn folders_lost(&mut self, folders: Vec<FolderStatus>);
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

/// A message that is new to its folder.
pub struct Arrival {
    pub key: MessageKey,
    /// It rises within the folder.
    pub number: u32,
    pub is_unread: bool,
    pub headers: Headers,
    pub preview: Preview,
}

impl From<Position> for Progress {
    fn from(position: Position) -> Self {
        Self { position, now_seen: Vec::new(), no_longer_there: Vec::new() }
    }
}
