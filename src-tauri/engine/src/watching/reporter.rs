//! Takes what a source reports to the database, the live status and the announcer's channel.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Mutex;

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::{oneshot, watch};

use super::pace::SignInRecord;
use super::positions::{FolderRef, give_up_keyless, record_good_sync};
use super::removals::Removals;
use super::sign_in_store::save_sign_in_record;
use super::tracking::{Due, Stored};
use super::unread::{MOST_IDENTIFIED, MOST_IDENTIFIED_ALONE, UnreadMail};
use crate::accounts::account::Account;
use crate::base::failure::Failure;
use crate::base::language::Phrase;
use crate::base::sync::lock;
use crate::base::time::Time;
use crate::mail::changes::{ChangeSender, MailChange, Timing};
use crate::mail::folder_status::Mode;
use crate::mail::message::{Listed, MessageKey};
use crate::mail::previews::Previews;
use crate::mail::store as stored_mail;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::SqlResult;
use crate::settings::values::Settings;
use crate::sources::report::{Arrival, Changes, Identified, Place, Position, Progress, Report};
use crate::status::counts::{Tally, write_tally};
use crate::status::live::LiveStatus;
use crate::status::snapshot::State;

/// Where all watchers put what they learn.
#[derive(Clone)]
pub struct Outputs {
    pub status: LiveStatus,
    pub changes: ChangeSender,
    pub previews: Previews,
    /// Whether someone prints an event for each message.
    pub has_event_reader: bool,
}

/// It lasts for one connection.
pub struct Reporter<'a> {
    pub account: &'a Account,
    pub folders: Vec<String>,
    pub database: &'a Database,
    pub settings: &'a watch::Receiver<Settings>,
    pub outputs: &'a Outputs,
    pub unread: &'a Mutex<UnreadMail>,
    /// See `Source::can_refetch`.
    pub can_refetch: bool,
    /// Taken when the connection's first sync is complete.
    pub first_sync: Mutex<Option<FirstSync<'a>>>,
    pub removals: Removals,
}

pub struct FirstSync<'a> {
    pub sign_in_record: &'a mut SignInRecord,
    pub caught_up: oneshot::Sender<()>,
}

#[async_trait]
impl Report for Reporter<'_> {
    async fn place(&self, folder: &str) -> Result<Option<Place>, Failure> {
        let (folder, now) = (self.folder(folder), self.database.now());
        self.database.read(move |db| folder.place(db, now)).await
    }

    async fn seen(&self, folder: &str) -> Result<HashSet<i64>, Failure> {
        let folder = self.folder(folder);
        self.database.read(move |db| folder.seen(db)).await
    }

    async fn keep_read(&self, folder: &str, hashes: Vec<i64>, is_read: bool) -> Result<(), Failure> {
        let folder = self.folder(folder);
        self.database
            .write(move |db, _| hashes.into_iter().try_for_each(|hash| folder.keep_read(db, hash, is_read)))
            .await
    }

    async fn start(&self, folder: &str, progress: Progress, new_from: Option<Time>) -> Result<(), Failure> {
        tracing::info!(account = self.account.id, position = progress.position.0, "a folder's first sync");
        let folder = self.folder(folder);
        let start = move |db: &Connection, now| {
            folder.begin(db, now)?;
            folder.advance(db, progress)?;
            folder.know_until(db, folder.times(db, now)?.believed(new_from))
        };
        self.database.write(start).await
    }

    async fn resume(&self, folder: &str, position: Position) -> Result<(), Failure> {
        tracing::info!(account = self.account.id, position = position.0, "a folder's position is set afresh");
        lock(self.unread).forget_keys(folder);
        let folder = self.folder(folder);
        self.database.write(move |db, _| folder.resume(db, position)).await
    }

    async fn missing(&self, folder: &str, why: Phrase) -> Result<(), Failure> {
        lock(self.unread).lose(folder, why);
        let folder = self.folder(folder);
        self.database.write(move |db, now| folder.begin(db, now)).await
    }

    async fn arrived(
        &self,
        folder: &str,
        messages: Vec<Arrival>,
        progress: Progress,
        timing: Timing,
    ) -> Result<(), Failure> {
        let known: Vec<_> = messages
            .iter()
            .filter(|arrival| arrival.is_unread)
            .map(|arrival| (arrival.key.clone(), arrival.identified()))
            .collect();
        let place = self.folder(folder);
        let due = Due { event: self.outputs.has_event_reader, hook: !self.settings.borrow().hook.is_empty() };
        let store = move |db: &Connection, now| place.take_arrivals(db, messages, progress, due, timing, now);
        // Told with the commit, so that the announcer never reads a row whose preview it has not been sent.
        let (account, changes) = (self.account.id, self.outputs.changes.clone());
        let previews = self.outputs.previews.clone();
        let tell = move |stored: Stored| {
            stored.new.iter().for_each(|(id, preview)| previews.note_arrival(*id, preview));
            tracing::debug!(account, new = stored.new.len(), "mail stored");
            if !stored.new.is_empty() {
                changes.send(MailChange::Arrived { previews: stored.new, timing });
            }
            if stored.has_found_again {
                changes.send(MailChange::Changed);
            }
        };
        self.database.write_then(store, tell).await?;
        lock(self.unread).add(folder, known);
        Ok(())
    }

    async fn listed(&self, folder: &str) -> Result<Vec<Listed>, Failure> {
        let mut listed = stored_mail::listed(self.database, self.account.id, folder).await?;
        let removed = self.removals.keys_in(folder);
        listed.retain(|message| !removed.contains(&message.key));
        Ok(listed)
    }

    async fn changed(&self, folder: &str, changes: Changes) -> Result<(), Failure> {
        let Changes { read: mut gone, removed, unread_again } = changes;
        if self.folders.len() > 1 && !removed.is_empty() {
            lock(self.unread).remove(folder, &removed);
            let place = self.folder(folder);
            for (key, identity) in self.database.read(move |db| place.identities_of(db, &removed)).await? {
                self.removals.add(folder, key, identity);
            }
        } else {
            gone.extend(removed);
        }
        if gone.is_empty() && unread_again.is_empty() {
            return Ok(());
        }
        let folder = self.folder(folder);
        self.change_mail(move |db| {
            folder.mark_gone(db, &gone)?;
            folder.mark_unread_again(db, &unread_again).map(|()| true)
        })
        .await
    }

    fn most_unread_wanted(&self) -> usize {
        if self.folders.len() > 1 || self.can_refetch { MOST_IDENTIFIED } else { MOST_IDENTIFIED_ALONE }
    }

    async fn unread(&self, folder: &str, count: u64, newest: &[MessageKey]) -> Result<Vec<MessageKey>, Failure> {
        let unknown = lock(self.unread).update(folder, count, newest);
        if unknown.is_empty() {
            let folder = self.folder(folder);
            self.change_mail(move |db| Ok(give_up_keyless(db, folder.account, &folder.name)? > 0)).await?;
        }
        Ok(unknown)
    }

    async fn recounted(&self, folder: &str, count: u64, newest: &[MessageKey]) -> Result<(), Failure> {
        lock(self.unread).recount(folder, count, newest);
        Ok(())
    }

    async fn identified(&self, folder: &str, messages: Vec<Identified>) -> Result<(), Failure> {
        lock(self.unread).add(folder, messages.iter().map(|message| (message.key.clone(), Some(message.clone()))));
        let folder = self.folder(folder);
        self.change_mail(move |db| {
            let mut has_found_again = false;
            for message in &messages {
                folder.remember(db, Some(message.identity))?;
                has_found_again |= folder.find_again(db, message)?;
            }
            Ok(has_found_again)
        })
        .await
    }

    async fn up_to_date(&self, mode: Mode) -> Result<(), Failure> {
        let first_sync = lock(&self.first_sync).take();
        if let Some(first_sync) = first_sync {
            self.finish_first_sync(first_sync).await?;
        }
        let (id, unread) = (self.account.id, lock(self.unread).total(&self.folders));
        // Stored first: on a full disk the account must not pass for watching.
        let save = move |db: &Connection, now| {
            record_good_sync(db, id, now)?;
            write_tally(db, id, &Tally::good(unread, now))
        };
        self.database.write(save).await?;
        self.outputs.status.change_account(id, |status| {
            status.state = State::Watching;
            status.problem = None;
            status.mode = Some(mode);
            status.last_heard = Some(self.database.now());
            status.unread = lock(self.unread).total(&self.folders);
            status.folders = lock(self.unread).statuses(&self.folders);
        });
        self.removals.note_up_to_date();
        Ok(())
    }

    fn heard(&self, mode: Mode) {
        self.outputs.status.change_account(self.account.id, |status| {
            status.mode = Some(mode);
            status.last_heard = Some(self.database.now());
        });
    }

    fn all_missing(&self) {
        let folders = lock(self.unread).statuses(&self.folders);
        self.outputs.status.change_account(self.account.id, |status| status.folders = folders);
    }
}

impl Reporter<'_> {
    /// Follows each removed message to the folder where it is now, or else marks it as gone.
    pub async fn follow_removals(&self) -> Result<Infallible, Failure> {
        loop {
            let mut moves = Vec::new();
            for removal in self.removals.settled(|identity| lock(self.unread).find(identity).is_some()).await {
                let found = removal.identity.and_then(|identity| lock(self.unread).find(identity));
                let found = found.map(|(name, message)| (self.folder(&name), message));
                moves.push((self.folder(&removal.folder), removal.key, found));
            }
            // In one transaction, so that the announcer never sees a moved message as gone.
            self.change_mail(move |db| {
                for (old_folder, key, found) in moves {
                    old_folder.mark_gone(db, &[key])?;
                    if let Some((new_folder, message)) = found {
                        new_folder.find_again(db, &message)?;
                    }
                }
                Ok(true)
            })
            .await?;
        }
    }

    /// Not at sign-in: Microsoft accepts one and then refuses everything else.
    async fn finish_first_sync(&self, first_sync: FirstSync<'_>) -> Result<(), Failure> {
        if *first_sync.sign_in_record != SignInRecord::good() {
            *first_sync.sign_in_record = SignInRecord::good();
            save_sign_in_record(self.database, self.account, SignInRecord::good()).await?;
        }
        tracing::info!(account = self.account.id, "watching");
        let _ = first_sync.caught_up.send(());
        Ok(())
    }

    /// `change` says whether it has changed anything, and the announcer is then told.
    async fn change_mail(
        &self,
        change: impl FnOnce(&Connection) -> SqlResult<bool> + Send + 'static,
    ) -> Result<(), Failure> {
        let changes = self.outputs.changes.clone();
        let tell = move |has_changed| {
            if has_changed {
                changes.send(MailChange::Changed);
            }
        };
        self.database.write_then(move |db, _| change(db), tell).await
    }

    fn folder(&self, name: &str) -> FolderRef {
        FolderRef::new(self.account, name)
    }
}
