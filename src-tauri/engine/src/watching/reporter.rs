//! Takes what a source reports to the database, the live status and the announcer's channel.

use std::collections::HashSet;

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::{oneshot, watch};

use super::pace::SignInRecord;
use super::positions::{Due, FolderRef, Sighting};
use super::sign_in_store::save_sign_in_record;
use crate::accounts::account::Account;
use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::mail::changes::{ChangeSender, MailChange, Timing};
use crate::mail::folder_status::{FolderStatus, Mode};
use crate::mail::headers::Headers;
use crate::mail::message::MessageKey;
use crate::mail::store as stored_mail;
use crate::platform::database::connection::Database;
use crate::settings::values::Settings;
use crate::sources::report::{Arrival, Position, Progress, Report};
use crate::status::counts::{Tally, save_tally};
use crate::status::live::LiveStatus;
use crate::status::snapshot::State;

/// How many of a folder's old unread messages are remembered.
const MOST_OLD_UNREAD: usize = 2_000;

/// Where all watchers put what they learn.
#[derive(Clone)]
pub struct Outputs {
    pub status: LiveStatus,
    pub changes: ChangeSender,
    /// Whether someone prints an event for each message.
    pub has_event_reader: bool,
}

/// It lasts for one connection.
pub struct Reporter<'a> {
    pub account: &'a Account,
    pub database: &'a Database,
    pub settings: &'a watch::Receiver<Settings>,
    pub outputs: &'a Outputs,
    pub sign_in_record: &'a mut SignInRecord,
    /// See `Source::can_refetch`.
    pub can_refetch: bool,
    /// Told when the connection's first sync is complete.
    pub caught_up: Option<oneshot::Sender<()>>,
}

#[async_trait]
impl Report for Reporter<'_> {
    async fn position(&self, folder: &str) -> Result<Option<Position>, Failure> {
        let folder = FolderRef::new(self.account, folder);
        self.database.read(move |db| folder.position(db)).await
    }

    async fn seen(&self, folder: &str) -> Result<HashSet<i64>, Failure> {
        let folder = FolderRef::new(self.account, folder);
        self.database.read(move |db| folder.seen(db)).await
    }

    async fn start(&mut self, folder: &str, progress: Progress) -> Result<(), Failure> {
        tracing::info!(account = self.account.id, position = progress.position.0, "a folder's position is set afresh");
        let folder = FolderRef::new(self.account, folder);
        let changes = self.outputs.changes.clone();
        self.database
            .write_then(move |db, _| folder.start(db, progress), move |()| changes.send(MailChange::Gone))
            .await
    }

    async fn arrived(
        &mut self,
        folder: &str,
        messages: Vec<Arrival>,
        progress: Progress,
        timing: Timing,
    ) -> Result<(), Failure> {
        let folder = FolderRef::new(self.account, folder);
        let due = Due { event: self.outputs.has_event_reader, hook: !self.settings.borrow().hook.is_empty() };
        let can_refetch = self.can_refetch;
        let store = move |db: &Connection, now: Time| {
            let mut previews = Vec::new();
            if folder.advance(db, progress)? {
                for message in messages.into_iter().filter(|message| message.is_unread) {
                    let sighting = folder.sighting(db, message.headers.identity)?;
                    let id = if sighting == Sighting::Elsewhere || (sighting == Sighting::Here && can_refetch) {
                        folder.take_over(db, &message)?
                    } else {
                        folder.store(db, &message, due, now)?
                    };
                    if let Some(id) = id {
                        previews.push((id, message.preview));
                    }
                }
            }
            Ok(previews)
        };
        // Told with the commit, so that the announcer never reads a row whose preview it has not been sent.
        let (account, changes) = (self.account.id, self.outputs.changes.clone());
        let tell = move |previews: Vec<_>| {
            tracing::debug!(account, new = previews.len(), "mail stored");
            if !previews.is_empty() {
                changes.send(MailChange::Arrived { previews, timing });
            }
        };
        self.database.write_then(store, tell).await
    }

    async fn unread_keys(&self, folder: &str) -> Result<Vec<MessageKey>, Failure> {
        stored_mail::unread_keys(self.database, self.account.id, folder).await
    }

    async fn gone(&mut self, folder: &str, keys: Vec<MessageKey>) -> Result<(), Failure> {
        if keys.is_empty() {
            return Ok(());
        }
        let folder = FolderRef::new(self.account, folder);
        let mark = move |db: &Connection, _| stored_mail::mark_gone(db, folder.account, &folder.name, &keys);
        let changes = self.outputs.changes.clone();
        self.database.write_then(mark, move |()| changes.send(MailChange::Gone)).await
    }

    async fn old_unread_wanted(&mut self, name: &str) -> Result<usize, Failure> {
        let can_come_again = self.account.folders.len() > 1 || self.can_refetch;
        let folder = FolderRef::new(self.account, name);
        if !can_come_again || self.database.read(move |db| folder.is_indexed(db)).await? {
            return Ok(0);
        }
        // Marked as done first: a server that fails at this must not keep the account from watching.
        let folder = FolderRef::new(self.account, name);
        self.database.write(move |db, _| folder.mark_indexed(db)).await?;
        Ok(MOST_OLD_UNREAD)
    }

    async fn old_unread(&mut self, folder: &str, messages: Vec<Headers>) -> Result<(), Failure> {
        let folder = FolderRef::new(self.account, folder);
        let remember = move |db: &Connection, _| messages.iter().try_for_each(|old| folder.remember(db, old.identity));
        self.database.write(remember).await
    }

    async fn up_to_date(&mut self, mode: Mode, folders: Vec<FolderStatus>) -> Result<(), Failure> {
        if let Some(caught_up) = self.caught_up.take() {
            self.record_good_sign_in().await?;
            tracing::info!(account = self.account.id, "watching");
            let _ = caught_up.send(());
        }
        let unread = folders.iter().map(|folder| folder.unread).sum();
        // Stored first: on a full disk the account must not pass for watching.
        save_tally(self.database, self.account.id, Tally::good(unread, self.database.now())).await?;
        self.outputs.status.change_account(self.account.id, |status| {
            status.state = State::Watching;
            status.problem = None;
            status.mode = Some(mode);
            status.last_heard = Some(self.database.now());
            status.unread = unread;
            status.folders = folders;
        });
        Ok(())
    }

    fn heard(&mut self, mode: Mode) {
        self.outputs.status.change_account(self.account.id, |status| {
            status.mode = Some(mode);
            status.last_heard = Some(self.database.now());
        });
    }

    fn folders_lost(&mut self, folders: Vec<FolderStatus>) {
        self.outputs.status.change_account(self.account.id, |status| status.folders = folders);
    }
}

impl Reporter<'_> {
    /// After the first sync and not at sign-in: Microsoft accepts one and then refuses everything else.
    async fn record_good_sign_in(&mut self) -> Result<(), Failure> {
        if *self.sign_in_record == SignInRecord::good() {
            return Ok(());
        }
        *self.sign_in_record = SignInRecord::good();
        save_sign_in_record(self.database, self.account, SignInRecord::good()).await
    }
}
