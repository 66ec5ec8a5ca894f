//! The user's actions on messages, on their way to a source.

use std::collections::VecDeque;

use tokio::sync::{mpsc, oneshot};

use crate::base::failure::Failure;
use crate::mail::message::MessageKey;

#[derive(Clone)]
pub struct ActionRequest {
    pub folder: String,
    pub key: MessageKey,
    pub change: Change,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    MarkRead,
    Archive,
}

/// A request, and where its result goes.
pub type Envelope = (ActionRequest, oneshot::Sender<Result<(), Failure>>);

/// A request waits here through reconnects, for as long as someone waits for its result.
pub struct Requests {
    incoming: mpsc::UnboundedReceiver<Envelope>,
    queue: VecDeque<Envelope>,
}

impl Requests {
    pub fn new() -> (mpsc::UnboundedSender<Envelope>, Self) {
        let (sender, incoming) = mpsc::unbounded_channel();
        (sender, Self { incoming, queue: VecDeque::new() })
    }

    /// Waits for a further request, and queues it. Safe to cancel.
    pub async fn arrival(&mut self) {
        match self.incoming.recv().await {
            Some(envelope) => self.queue.push_back(envelope),
            None => std::future::pending().await,
        }
    }

    /// The oldest request that is still wanted. It stays queued until `finish`.
    pub fn first(&mut self) -> Option<ActionRequest> {
        self.queue.retain(|(_, reply)| !reply.is_closed());
        self.queue.front().map(|(request, _)| request.clone())
    }

    pub fn finish(&mut self, result: Result<(), Failure>) {
        if let Some((_, reply)) = self.queue.pop_front() {
            let _ = reply.send(result);
        }
    }
}
