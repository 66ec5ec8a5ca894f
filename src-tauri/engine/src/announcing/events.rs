//! What `watch` prints.

use tokio::sync::{broadcast, watch};

use super::queue::Queue;
use crate::mail::message::Mail;
use crate::mailbox::announcements::Subscriber;
use crate::platform::database::connection::Database;
use crate::status::snapshot::Event;

/// What `watch` prints.
pub struct Events {
    queue: Queue,
    states: broadcast::Receiver<Event>,
}

impl Events {
    pub(crate) fn new(database: Database, arrivals: watch::Receiver<()>, states: broadcast::Receiver<Event>) -> Self {
        Self { states, queue: Queue::new(database, Subscriber::Events, arrivals) }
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
