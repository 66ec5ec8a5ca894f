//! Finds out which mail was shown while Do Not Disturb was on or the screen was locked.
//!
//! Such mail is not held back: the desktop lists it as usual, and a wrong answer about the user's
//! presence must never silence Postbell. It runs beside the announcer, so that asking delays no pop-up.

use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use crate::mail::message::MailId;
use crate::platform::notifications::notifier::Notifier;

pub enum Away {
    /// These messages were shown while the user was away.
    Missed(Vec<MailId>),
    Returned,
}

pub async fn run(notifier: Arc<dyn Notifier>, mut shown: UnboundedReceiver<Vec<MailId>>, tell: UnboundedSender<Away>) {
    let mut batches = Vec::new();
    while shown.recv_many(&mut batches, usize::MAX).await > 0 {
        let ids = std::mem::take(&mut batches).concat();
        if !notifier.is_user_away().await {
            continue;
        }
        let _ = tell.send(Away::Missed(ids));
        let mut returned = notifier.until_user_returns();
        loop {
            tokio::select! {
                biased;
                Some(ids) = shown.recv() => drop(tell.send(Away::Missed(ids))),
                () = &mut returned => break,
            }
        }
        let _ = tell.send(Away::Returned);
    }
}
