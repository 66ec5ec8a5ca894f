//! The last things that the user has done, and the requests that take them back.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::accounts::account::AccountId;
use crate::mail::message::MessageKey;
use crate::sources::requests::{Ask, Request};

const MOST_UNDOABLE: usize = 50;

/// Whoever asks for an action draws this at random, and so can take it back before it has been carried out.
pub type UndoId = u32;

/// The request that takes one change back.
pub type Reversal = (AccountId, Request);

/// One action, on any number of messages. It is locked while it is being carried out, so that an undo
/// which comes meanwhile waits for it and does not take back the one before.
pub struct Deed {
    pub id: UndoId,
    pub reversals: Arc<Mutex<Vec<Reversal>>>,
}

#[derive(Default)]
pub struct Undoable {
    /// Oldest first.
    deeds: VecDeque<Deed>,
    /// On IMAP a message that is moved back gets a new key, and earlier deeds still name the old one.
    new_keys: HashMap<(AccountId, String, MessageKey), MessageKey>,
}

impl Undoable {
    pub fn begin(&mut self, id: UndoId) -> OwnedMutexGuard<Vec<Reversal>> {
        if self.deeds.len() >= MOST_UNDOABLE {
            self.deeds.pop_front();
        }
        let reversals = Arc::<Mutex<_>>::default();
        self.deeds.push_back(Deed { id, reversals: reversals.clone() });
        reversals.try_lock_owned().expect("nobody else has had the lock yet")
    }

    /// That one, or else the last.
    pub fn take(&mut self, wanted: Option<UndoId>) -> Option<Deed> {
        let index = self.deeds.iter().rposition(|deed| wanted.is_none_or(|wanted| wanted == deed.id))?;
        self.deeds.remove(index)
    }

    pub fn put_back(&mut self, deed: Deed) {
        self.deeds.push_back(deed);
    }

    pub fn is_empty(&self) -> bool {
        self.deeds.is_empty()
    }

    pub fn note_new_key(&mut self, account: AccountId, folder: String, old: MessageKey, new: MessageKey) {
        if old != new {
            for ((its_account, its_folder, _), key) in &mut self.new_keys {
                if (*its_account, its_folder, &*key) == (account, &folder, &old) {
                    key.clone_from(&new);
                }
            }
            self.new_keys.insert((account, folder, old), new);
        }
    }

    pub fn with_current_keys(&self, account: AccountId, mut request: Request) -> Request {
        let keys = match &mut request.ask {
            Ask::Set(keys, ..) => keys.as_mut_slice(),
            Ask::MoveBack { former_key, .. } => std::slice::from_mut(former_key),
            _ => &mut [],
        };
        for key in keys {
            if let Some(new) = self.new_keys.get(&(account, request.folder.clone(), key.clone())) {
                key.clone_from(new);
            }
        }
        request
    }
}
