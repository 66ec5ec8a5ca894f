//! Makes the user's changes to mail, and keeps what it takes to undo them.

use std::collections::HashSet;
use std::mem::take;
use std::sync::{Arc, Mutex};

use rusqlite::Connection;

use super::listing::Lister;
use super::reporter::Outputs;
use super::undo::{Reversal, UndoId, Undoable};
use super::watchers::Watchers;
use crate::accounts::account::AccountId;
use crate::accounts::protocol::Protocol;
use crate::accounts::store::load_account;
use crate::base::error::{Code, Result};
use crate::base::sync::lock;
use crate::mail::changes::MailChange;
use crate::mail::message::{Action, Mail, MailId, MessageKey};
use crate::mail::reading::MailText;
use crate::mail::store;
use crate::phrase;
use crate::platform::database::connection::Database;
use crate::sources::folder::Role;
use crate::sources::requests::{Ask, Flag, Reply, Request};
use crate::status::snapshot::{Snapshot, State};

#[derive(Clone)]
pub struct Changes {
    pub database: Database,
    pub watchers: Arc<Watchers>,
    pub lister: Lister,
    pub outputs: Outputs,
    pub undoable: Arc<Mutex<Undoable>>,
}

impl Changes {
    /// One that fails stops no other. What was done can be undone all the same.
    pub async fn act(&self, mail: Vec<Mail>, action: Action, id: UndoId) -> Result<()> {
        let mut reversals = self.change_undoable(|undoable| undoable.begin(id));
        let (mut unreachable, mut outcome) = (HashSet::new(), Ok(()));
        for one in mail {
            let account = one.account_id;
            // An account that cannot be reached would keep each of its messages waiting as long.
            if unreachable.contains(&account) {
                continue;
            }
            match self.act_on(one, action).await {
                Ok(reversal) => reversals.extend(reversal),
                Err(error) => {
                    unreachable.extend((error.code == Code::Other).then_some(account));
                    outcome = outcome.and(Err(error));
                }
            }
        }
        self.finish(id, &reversals, outcome)
    }

    /// All the unread mail in the watched folders of that account, or of every one that is not paused.
    pub async fn mark_all_read(&self, only: Option<AccountId>, id: UndoId) -> Result<()> {
        let last_seen = store::last_id(&self.database).await?;
        let mut reversals = self.change_undoable(|undoable| undoable.begin(id));
        let accounts = self.outputs.status.read(|snapshot| snapshot.accounts.clone());
        let is_wanted = |id, state| only.map_or(state != State::Paused, |only| only == id);
        let accounts = accounts.iter().filter(|account| is_wanted(account.id, account.state) && account.unread > 0);
        let each = futures_util::future::join_all(accounts.map(|account| async {
            let mut reversals = Vec::new();
            let outcome = match account.state {
                State::NeedsAttention => Err(Code::Other.because(phrase!("mail-account-needs-attention"))),
                _ => self.mark_account_read(account.id, last_seen, &mut reversals).await,
            };
            let named = |error| phrase!("mail-failed-in-account", account = &account.name, error);
            (reversals, outcome.map_err(|error| error.code.because(named(error.in_full()))))
        }));
        let (done, outcomes): (Vec<_>, Vec<_>) = each.await.into_iter().unzip();
        reversals.extend(done.concat());
        self.finish(id, &reversals, outcomes.into_iter().collect())
    }

    /// That one, or else the last. What fails as its account cannot be reached stays to be undone.
    pub async fn undo(&self, wanted: Option<UndoId>) -> Result<()> {
        let deed = self.change_undoable(|undoable| undoable.take(wanted));
        let deed = deed.ok_or_else(|| Code::Input.because(phrase!("mail-nothing-to-undo")))?;
        let mut left = deed.reversals.clone().lock_owned().await;
        let mut outcome = Ok(());
        for (account, request) in take(&mut *left).into_iter().rev() {
            let request = lock(&self.undoable).with_current_keys(account, request);
            if self.outputs.status.read(|snapshot| snapshot.account(account).is_none()) {
                outcome = outcome.and(Err(Code::Input.because(phrase!("mail-account-removed"))));
            } else if left.iter().any(|&(unreachable, _)| unreachable == account) {
                left.push((account, request));
            } else if let Err(error) = self.change(account, request.clone()).await {
                left.extend((error.code == Code::Other).then_some((account, request)));
                outcome = outcome.and(Err(error));
            }
        }
        if !left.is_empty() {
            left.reverse();
            self.change_undoable(|undoable| undoable.put_back(deed));
        }
        outcome
    }

    pub async fn read(&self, mail: Mail) -> Result<MailText> {
        let request = Request { ask: Ask::Read(key_of(&mail)?), folder: mail.folder };
        let unreadable = || Code::Other.because(phrase!("mail-unreadable"));
        let (Reply::Text(raw), _) = self.watchers.ask(mail.account_id, request).await? else {
            return Err(unreadable());
        };
        tokio::task::spawn_blocking(move || MailText::read(&raw.header, &raw.text)).await.map_err(|_| unreadable())
    }

    /// Gives the way back, unless nothing has changed.
    async fn act_on(&self, mail: Mail, action: Action) -> Result<Option<Reversal>> {
        let key = key_of(&mail)?;
        let set = |flag, is_on| Ask::Set(vec![key.clone()], flag, is_on);
        let (ask, way_back) = match action {
            Action::MarkRead => (set(Flag::Read, true), mail.unread.then(|| set(Flag::Read, false))),
            Action::MarkUnread => (set(Flag::Read, false), (!mail.unread).then(|| set(Flag::Read, true))),
            _ if mail.read_only => return Err(Code::Input.because(phrase!("mail-read-only"))),
            Action::Star => (set(Flag::Starred, true), (!mail.starred).then(|| set(Flag::Starred, false))),
            Action::Unstar => (set(Flag::Starred, false), mail.starred.then(|| set(Flag::Starred, true))),
            Action::Archive => (Ask::Move(key.clone(), Role::Archive), None),
            Action::Trash => (Ask::Move(key.clone(), Role::Trash), None),
            Action::Junk => (Ask::Move(key.clone(), Role::Junk), None),
            Action::Open => return Ok(None),
        };
        let way_back = match self.change(mail.account_id, Request { folder: mail.folder.clone(), ask }).await? {
            Reply::Moved(moved) => {
                let marks_unread = action == Action::Archive && mail.unread;
                Some(Ask::MoveBack { moved, former_key: key, message_id: mail.message_id, marks_unread })
            }
            _ => way_back,
        };
        Ok(way_back.map(|ask| (mail.account_id, Request { folder: mail.folder, ask })))
    }

    /// What has arrived after `last_seen`, as in the catch-up that this has waited for, stays unread.
    async fn mark_account_read(&self, id: AccountId, last_seen: MailId, reversals: &mut Vec<Reversal>) -> Result<()> {
        let account = load_account(&self.database, id).await?;
        // Graph takes a call for each message.
        let at_a_time = if account.protocol == Protocol::Graph { 50 } else { 5_000 };
        for folder in account.folders {
            let is_missing = |snapshot: &Snapshot| {
                snapshot
                    .account(id)
                    .is_some_and(|it| it.folders.iter().any(|one| one.name == folder && one.warning.is_some()))
            };
            if self.outputs.status.read(is_missing) {
                continue;
            }
            let mut keys = self.lister.unread_keys(id, &folder, usize::MAX).await?;
            let unseen = store::arrived_after(&self.database, id, &folder, last_seen).await?;
            keys.retain(|key| !unseen.contains(key));
            for keys in keys.chunks(at_a_time) {
                let request =
                    |is_read| Request { folder: folder.clone(), ask: Ask::Set(keys.to_vec(), Flag::Read, is_read) };
                self.change(id, request(true)).await?;
                reversals.push((id, request(false)));
            }
        }
        Ok(())
    }

    /// The stored rows follow at once, so that whoever has asked does not see the old state again.
    async fn change(&self, id: AccountId, request: Request) -> Result<Reply> {
        let Request { folder: name, ask } = request.clone();
        let (reply, folder) = self.watchers.ask(id, request).await?;
        let new_key = if let Reply::Moved(moved) = &reply { moved.key.clone() } else { None };
        if let (Ask::MoveBack { former_key, .. }, Some(key)) = (&ask, &new_key) {
            lock(&self.undoable).note_new_key(id, name, former_key.clone(), key.clone());
        }
        let follow = move |db: &Connection, _| match ask {
            Ask::Set(keys, Flag::Read, true) => folder.mark_gone(db, &keys),
            Ask::Set(keys, Flag::Read, false) => folder.mark_unread_again(db, &keys),
            Ask::Set(keys, Flag::Starred, is_on) => folder.set_starred(db, &keys, is_on),
            Ask::Move(key, _) => folder.mark_gone(db, &[key]),
            Ask::MoveBack { former_key, .. } => new_key.map_or(Ok(()), |key| folder.change_key(db, &former_key, &key)),
            _ => Ok(()),
        };
        let changes = self.outputs.changes.clone();
        // The source reports the same a moment later, so a failure here loses nothing.
        let _ = self.database.write_then(follow, move |()| changes.send(MailChange::Changed)).await;
        Ok(reply)
    }

    /// An action that has failed as a whole leaves nothing to undo.
    fn finish(&self, id: UndoId, reversals: &[Reversal], outcome: Result<()>) -> Result<()> {
        if reversals.is_empty() && outcome.is_err() {
            self.change_undoable(|undoable| undoable.take(Some(id)));
        }
        outcome
    }

    fn change_undoable<T>(&self, change: impl FnOnce(&mut Undoable) -> T) -> T {
        let mut undoable = lock(&self.undoable);
        let result = change(&mut undoable);
        self.outputs.status.change(|snapshot| snapshot.can_undo = !undoable.is_empty());
        result
    }
}

fn key_of(mail: &Mail) -> Result<MessageKey> {
    mail.key.clone().ok_or_else(|| Code::Check.because(phrase!("mail-folder-renumbered")))
}
