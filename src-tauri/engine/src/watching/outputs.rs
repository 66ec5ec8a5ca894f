//! The owner's one way to change the mailbox. What a change brings about is published with its commit, so no count,
//! list or pop-up can be ahead of another.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use rusqlite::Connection;
use tokio::sync::watch;

use crate::accounts::account::AccountId;
use crate::accounts::store::read_accounts;
use crate::base::failure::Failure;
use crate::base::sync::lock;
use crate::mail::changes::{ChangeSender, MailChange};
use crate::mail::message::ActionId;
use crate::mail::previews::Previews;
use crate::mailbox::actions::undo::{last_action, next_to_undo};
use crate::mailbox::counts::{AccountCounts, count_pending};
use crate::mailbox::edit::{Edit, Effects};
use crate::platform::database::connection::Database;
use crate::platform::database::sql::SqlResult;
use crate::settings::badge::counting;
use crate::settings::values::Settings;
use crate::status::counts::recount;
use crate::status::live::LiveStatus;
use crate::status::snapshot::Counting;

#[derive(Clone)]
pub struct Outputs {
    pub database: Database,
    pub settings: watch::Receiver<Settings>,
    pub status: LiveStatus,
    pub changes: ChangeSender,
    pub previews: Previews,
    /// Whether someone prints an event for each message.
    pub has_event_reader: bool,
    /// Changes whenever an action has got further.
    pub progress: watch::Sender<()>,
    presses: Arc<Mutex<HashMap<AccountId, watch::Sender<()>>>>,
    /// The accounts in which a message has left its folder, and is yet to be looked for in the others.
    searching: Arc<Mutex<HashSet<AccountId>>>,
}

/// What one change of the mailbox has brought about.
struct Published {
    effects: Effects,
    counts: Vec<(AccountId, AccountCounts)>,
    counting: Counting,
    can_undo: bool,
    last_action: ActionId,
}

impl Outputs {
    pub fn new(
        database: Database,
        settings: watch::Receiver<Settings>,
        status: LiveStatus,
        changes: ChangeSender,
        previews: Previews,
        has_event_reader: bool,
    ) -> Self {
        let (progress, presses, searching) = (watch::Sender::new(()), Arc::default(), Arc::default());
        Self { database, settings, status, changes, previews, has_event_reader, progress, presses, searching }
    }

    pub async fn edit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Edit) -> SqlResult<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.write(work, false).await
    }

    /// For what no source can report again: a press, and the note that comes before a change.
    pub async fn edit_durably<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Edit) -> SqlResult<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.write(work, true).await
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Edit) -> SqlResult<T> + Send + 'static,
        is_durable: bool,
    ) -> Result<T, Failure> {
        let settings = self.settings.clone();
        let edit = move |db: &Connection, now| {
            let (result, effects) = Edit::run(db, now, work)?;
            if effects.accounts.is_empty() && !effects.has_changed_actions {
                return Ok((result, None));
            }
            let (counts, can_undo) = (recount(db, &effects.accounts)?, next_to_undo(db)?.is_some());
            let counting = counting(db, &settings.borrow())?;
            Ok((result, Some(Published { effects, counts, counting, can_undo, last_action: last_action(db)? })))
        };
        let outputs = self.clone();
        let publish = move |(result, news): (T, Option<Published>)| {
            news.into_iter().for_each(|news| outputs.publish(news));
            result
        };
        match is_durable {
            true => self.database.write_durably_then(edit, publish).await,
            false => self.database.write_then(edit, publish).await,
        }
    }

    /// For the start, and after another process has edited an account and so dropped its actions.
    pub async fn reload_actions(&self) -> Result<(), Failure> {
        let status = self.status.clone();
        let publish = move |db: &mut Connection| {
            let mut pending = HashMap::new();
            for account in read_accounts(db)? {
                pending.insert(account.id, count_pending(db, account.id)?);
            }
            let can_undo = next_to_undo(db)?.is_some();
            status.change(|snapshot| {
                snapshot.can_undo = can_undo;
                snapshot.accounts.iter_mut().for_each(|it| it.pending = pending.get(&it.id).copied().unwrap_or(0));
            });
            Ok(())
        };
        self.database.read(publish).await?;
        self.progress.send_replace(());
        Ok(())
    }

    /// Changes when the account has got new steps.
    pub fn presses(&self, id: AccountId) -> watch::Receiver<()> {
        lock(&self.presses).entry(id).or_insert_with(|| watch::Sender::new(())).subscribe()
    }

    pub fn wake(&self, id: AccountId) {
        if let Some(presses) = lock(&self.presses).get(&id) {
            presses.send_replace(());
        }
    }

    /// The account's source has been through all its folders.
    pub fn note_searched(&self, id: AccountId) {
        if lock(&self.searching).remove(&id) {
            self.changes.send(MailChange::Searched(id));
        }
    }

    fn publish(&self, Published { effects, counts, counting, can_undo, last_action }: Published) {
        effects.previews.into_iter().for_each(|(id, preview)| self.previews.insert(id, preview));
        let has_several_folders =
            |id| self.status.read(|snapshot| snapshot.account(id).is_some_and(|it| it.folders.len() > 1));
        if let Some(&account) =
            effects.accounts.first().filter(|&&id| !effects.left.is_empty() && has_several_folders(id))
        {
            lock(&self.searching).insert(account);
            self.changes.send(MailChange::Left { account, ids: effects.left });
        }
        match effects.arrived {
            Some((previews, timing)) => {
                previews.iter().for_each(|(id, preview)| self.previews.note_arrival(*id, preview));
                tracing::debug!(account = effects.accounts.first(), new = previews.len(), "mail stored");
                self.changes.send(MailChange::Arrived { previews, timing });
            }
            None => self.changes.send(MailChange::Changed),
        }
        self.status.change(|snapshot| {
            for account in &mut snapshot.accounts {
                if let Some((_, counts)) = counts.iter().find(|(id, _)| *id == account.id) {
                    account.take_counts(counts);
                }
            }
            (snapshot.counting, snapshot.can_undo) = (counting, can_undo);
            snapshot.last_action = last_action;
            snapshot.revision += 1;
        });
        effects.pressed.into_iter().for_each(|id| self.wake(id));
        if effects.has_changed_actions {
            self.changes.send(MailChange::Actions);
            self.progress.send_replace(());
        }
    }
}
