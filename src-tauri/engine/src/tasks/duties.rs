//! The event and the hook of each new message. Each has a mark of its own in the store, set afterwards.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{broadcast, watch};
use tokio::time::sleep;

use super::Wiring;
use crate::io::desktop::run_in_shell;
use crate::io::store::Duty;
use crate::model::failure::Outcome;
use crate::model::mail::{Mail, MailId};
use crate::model::status::{Event, Topic};

const HOOK_LIMIT: Duration = Duration::from_mins(5);

/// What `watch` prints.
pub struct Events {
    queue: Queue,
    states: broadcast::Receiver<Event>,
}

impl Events {
    pub(crate) fn new(wiring: Arc<Wiring>) -> Self {
        Self { states: wiring.board.states.subscribe(), queue: Queue::new(wiring, Duty::Event) }
    }

    /// Asking for the next event says that the last has been dealt with.
    pub async fn next(&mut self) -> Event {
        self.queue.finish().await;
        tokio::select! {
            biased;
            event = next_state(&mut self.states) => event,
            Mail { account, folder, uid, from, from_address, subject, .. } = self.queue.next() => {
                Event::Mail { account, folder, uid, from, from_address, subject }
            }
        }
    }
}

async fn next_state(states: &mut broadcast::Receiver<Event>) -> Event {
    loop {
        // A reader that is a thousand changes behind misses the oldest.
        if let Ok(event) = states.recv().await {
            return event;
        }
    }
}

/// One run at a time, and apart from the announcer, which it therefore never delays.
pub async fn run_hooks(wiring: Arc<Wiring>) {
    let mut queue = Queue::new(wiring.clone(), Duty::Hook);
    loop {
        let mail = queue.next().await;
        let hook = wiring.settings.borrow().hook.clone();
        if !hook.is_empty() {
            let variables = [
                ("POSTBELL_ACCOUNT", &*mail.account),
                ("POSTBELL_FOLDER", &mail.folder),
                ("POSTBELL_UID", &mail.uid.to_string()),
                ("POSTBELL_FROM", &mail.from),
                ("POSTBELL_FROM_ADDRESS", &mail.from_address),
                ("POSTBELL_SUBJECT", &mail.subject),
            ];
            let failure = run_in_shell(&hook, &variables, HOOK_LIMIT).await.err();
            wiring.board.warn(Topic::Hook, failure.map(|how| format!("The hook {how}.")));
        }
        queue.finish().await;
    }
}

struct Queue {
    wiring: Arc<Wiring>,
    duty: Duty,
    stored: watch::Receiver<()>,
    may_have_more: bool,
    current: Option<MailId>,
}

impl Queue {
    fn new(wiring: Arc<Wiring>, duty: Duty) -> Self {
        Self { stored: wiring.stored.subscribe(), wiring, duty, may_have_more: true, current: None }
    }

    /// Safe to cancel.
    async fn next(&mut self) -> Mail {
        loop {
            if !self.may_have_more {
                let _ = self.stored.changed().await;
                self.may_have_more = true;
            }
            match until_done(|| self.wiring.services.store.next_due(self.duty)).await {
                Some(mail) => {
                    self.current = Some(mail.id);
                    return mail;
                }
                None => self.may_have_more = false,
            }
        }
    }

    async fn finish(&mut self) {
        if let Some(id) = self.current {
            until_done(|| self.wiring.services.store.mark_done(self.duty, id)).await;
            self.current = None;
        }
    }
}

/// The watchers show a storage failure. Here it is only waited out.
async fn until_done<T, F: Future<Output = Outcome<T>>>(work: impl Fn() -> F) -> T {
    loop {
        match work().await {
            Ok(done) => return done,
            Err(_) => sleep(Duration::from_secs(5)).await,
        }
    }
}
