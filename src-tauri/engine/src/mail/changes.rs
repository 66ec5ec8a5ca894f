//! How a watcher tells of changes to the stored mail. It does not know who listens.

use tokio::sync::{mpsc, watch};

use super::message::MailId;
use super::preview::Preview;
use crate::accounts::account::AccountId;

pub enum MailChange {
    /// Previews are never stored, so this is their only way to the screen.
    Arrived { previews: Vec<(MailId, Preview)>, timing: Timing },
    /// Stored messages have been read, moved or deleted, or are unread again.
    Changed,
    /// These have left their folder, and may turn up in another of the account's.
    Left { account: AccountId, ids: Vec<MailId> },
    /// The account's source has been through all its folders since.
    Searched(AccountId),
    /// An action has been stored, has got further, or is no longer waited for.
    Actions,
}

/// How mail has reached us.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// As it arrived: the first message gets a pop-up of its own.
    Live,
    /// After a time without a connection or a notification service: all of it shares a summary.
    CatchUp,
}

#[derive(Clone)]
pub struct ChangeSender {
    changes: mpsc::UnboundedSender<MailChange>,
    arrivals: watch::Sender<()>,
}

impl ChangeSender {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<MailChange>) {
        let (changes, receiver) = mpsc::unbounded_channel();
        (Self { changes, arrivals: watch::Sender::new(()) }, receiver)
    }

    pub fn send(&self, change: MailChange) {
        if matches!(change, MailChange::Arrived { .. }) {
            self.arrivals.send_replace(());
        }
        let _ = self.changes.send(change);
    }

    /// For those who only need to know that there is more in the database.
    pub fn arrivals(&self) -> watch::Receiver<()> {
        self.arrivals.subscribe()
    }
}
