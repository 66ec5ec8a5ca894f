//! Makes the user's changes to mail, and keeps what it takes to undo them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use rusqlite::Connection;

use super::listing::Lister;
use super::reporter::Outputs;
use super::watchers::Watchers;
use crate::accounts::account::AccountId;
use crate::accounts::protocol::Protocol;
use crate::accounts::store::load_account;
use crate::base::error::{Code, Result};
use crate::base::sync::lock;
use crate::mail::changes::MailChange;
use crate::mail::message::{Action, Mail, MessageKey};
use crate::mail::reading::MailText;
use crate::platform::database::connection::Database;
use crate::sources::folder::Role;
use crate::sources::requests::{Ask, Flag, Reply, Request};
use crate::status::snapshot::{Snapshot, State};

const MOST_UNDOABLE: usize = 50;

pub type UndoId = u32;

#[derive(Clone)]
pub struct Changes {
    pub database: Database,
    pub watchers: Arc<Watchers>,
    pub lister: Lister,
    pub outputs: Outputs,
    pub undoable: Arc<Mutex<Undoable>>,
}

/// The last things that the user has done, oldest first.
#[derive(Default)]
pub struct Undoable {
    last_id: UndoId,
    deeds: VecDeque<(UndoId, Vec<Reversal>)>,
}

/// The request that takes one change back.
type Reversal = (AccountId, Request);

impl Changes {
    /// One that fails stops no other. What was done can be undone all the same.
    pub async fn act(&self, mail: Vec<Mail>, action: Action) -> Result<UndoId> {
        let (mut reversals, mut outcome) = (Vec::new(), Ok(()));
        for one in mail {
            match self.act_on(one, action).await {
                Ok(reversal) => reversals.extend(reversal),
                // An account that cannot be reached would keep each of the others waiting as long.
                Err(error) if error.code == Code::Other => return self.finish(reversals, Err(error)),
                Err(error) => outcome = outcome.and(Err(error)),
            }
        }
        self.finish(reversals, outcome)
    }

    /// All the unread mail in the watched folders of that account, or of every one that is not paused.
    pub async fn mark_all_read(&self, only: Option<AccountId>) -> Result<UndoId> {
        let accounts = self.outputs.status.read(|snapshot| snapshot.accounts.clone());
        let is_wanted = |id, state| only.map_or(state != State::Paused, |only| only == id);
        let accounts = accounts.iter().filter(|account| is_wanted(account.id, account.state) && account.unread > 0);
        let each = futures_util::future::join_all(accounts.map(|account| async {
            let mut reversals = Vec::new();
            let outcome = self.mark_account_read(account.id, &mut reversals).await;
            (reversals, outcome.map_err(|error| error.code.error(format!("{}: {error}", account.name))))
        }));
        let (reversals, outcomes): (Vec<_>, Vec<_>) = each.await.into_iter().unzip();
        self.finish(reversals.concat(), outcomes.into_iter().collect())
    }

    /// That one, or else the last. What fails stays to be undone.
    pub async fn undo(&self, wanted: Option<UndoId>) -> Result<()> {
        let taken = self.change_undoable(|undoable| {
            let index = undoable.deeds.iter().rposition(|&(id, _)| wanted.is_none_or(|wanted| wanted == id))?;
            undoable.deeds.remove(index)
        });
        let (id, mut reversals) = taken.ok_or_else(|| Code::Input.error("There is nothing to undo."))?;
        let mut outcome = Ok(());
        while let Some((account, request)) = reversals.pop() {
            match self.change(account, request.clone()).await {
                Err(error) if error.code == Code::Other => {
                    reversals.push((account, request));
                    self.change_undoable(|undoable| undoable.deeds.push_back((id, reversals)));
                    return Err(error);
                }
                changed => outcome = outcome.and(changed.map(drop)),
            }
        }
        outcome
    }

    pub async fn read(&self, mail: Mail) -> Result<MailText> {
        let request = Request { ask: Ask::Read(key_of(&mail)?), folder: mail.folder };
        let unreadable = || Code::Other.error("The message cannot be read.");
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
            _ if mail.read_only => return Err(Code::Input.error("Postbell never changes this kind of mailbox.")),
            Action::Star => (set(Flag::Starred, true), (!mail.starred).then(|| set(Flag::Starred, false))),
            Action::Unstar => (set(Flag::Starred, false), mail.starred.then(|| set(Flag::Starred, true))),
            Action::Archive => (Ask::Move(key, Role::Archive), None),
            Action::Trash => (Ask::Move(key, Role::Trash), None),
            Action::Junk => (Ask::Move(key, Role::Junk), None),
            Action::Open => return Ok(None),
        };
        let way_back = match self.change(mail.account_id, Request { folder: mail.folder.clone(), ask }).await? {
            Reply::Moved(moved) => {
                let marks_unread = action == Action::Archive && mail.unread;
                Some(Ask::MoveBack { moved, message_id: mail.message_id, marks_unread })
            }
            _ => way_back,
        };
        Ok(way_back.map(|ask| (mail.account_id, Request { folder: mail.folder, ask })))
    }

    async fn mark_account_read(&self, id: AccountId, reversals: &mut Vec<Reversal>) -> Result<()> {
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
            for keys in self.lister.unread_keys(id, &folder, usize::MAX).await?.chunks(at_a_time) {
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
        let ask = request.ask.clone();
        let (reply, folder) = self.watchers.ask(id, request).await?;
        let follow = move |db: &Connection, _| match ask {
            Ask::Set(keys, Flag::Read, true) => folder.mark_gone(db, &keys),
            Ask::Set(keys, Flag::Read, false) => folder.mark_unread_again(db, &keys),
            Ask::Set(keys, Flag::Starred, is_on) => folder.set_starred(db, &keys, is_on),
            Ask::Move(key, _) => folder.mark_gone(db, &[key]),
            _ => Ok(()),
        };
        let changes = self.outputs.changes.clone();
        // The source reports the same a moment later, so a failure here loses nothing.
        let _ = self.database.write_then(follow, move |()| changes.send(MailChange::Changed)).await;
        Ok(reply)
    }

    fn finish(&self, reversals: Vec<Reversal>, outcome: Result<()>) -> Result<UndoId> {
        if reversals.is_empty() && outcome.is_err() {
            return outcome.map(|()| 0);
        }
        let id = self.change_undoable(|undoable| {
            undoable.last_id = undoable.last_id.wrapping_add(1);
            undoable.deeds.push_back((undoable.last_id, reversals));
            if undoable.deeds.len() > MOST_UNDOABLE {
                undoable.deeds.pop_front();
            }
            undoable.last_id
        });
        outcome.map(|()| id)
    }

    fn change_undoable<T>(&self, change: impl FnOnce(&mut Undoable) -> T) -> T {
        let mut undoable = lock(&self.undoable);
        let result = change(&mut undoable);
        self.outputs.status.change(|snapshot| snapshot.can_undo = !undoable.deeds.is_empty());
        result
    }
}

fn key_of(mail: &Mail) -> Result<MessageKey> {
    let why = "Since this message came, its folder has been renumbered or is no longer watched.";
    mail.key.clone().ok_or_else(|| Code::Check.error(why))
}
