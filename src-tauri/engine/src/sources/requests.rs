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

/// How far a request had come when its connection was lost.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    NotBegun,
    /// A command was sent, and nobody knows whether the server has carried it out.
    Unanswered,
    /// The message has been copied, and is yet to be deleted.
    Copied,
}

/// A request, and where its result goes.
pub type Envelope = (ActionRequest, oneshot::Sender<Result<(), Failure>>);

/// A request waits here through reconnects, for as long as someone waits for its result.
pub struct Requests {
    incoming: mpsc::UnboundedReceiver<Envelope>,
    queue: VecDeque<(Envelope, Stage)>,
}

impl Requests {
    pub fn new() -> (mpsc::UnboundedSender<Envelope>, Self) {
        let (sender, incoming) = mpsc::unbounded_channel();
        (sender, Self { incoming, queue: VecDeque::new() })
    }

    /// Waits for a further request, and queues it. Safe to cancel.
    pub async fn arrival(&mut self) {
        match self.incoming.recv().await {
            Some(envelope) => self.queue.push_back((envelope, Stage::NotBegun)),
            None => std::future::pending().await,
        }
    }

    /// The oldest request that is still wanted. It stays queued until `finish`.
    pub fn first(&mut self) -> Option<ActionRequest> {
        self.queue.retain(|((_, reply), _)| !reply.is_closed());
        self.queue.front().map(|((request, _), _)| request.clone())
    }

    /// The first request's stage. It ends with the request: much later, a copy may no longer be there.
    pub fn stage(&mut self) -> Option<&mut Stage> {
        self.queue.front_mut().map(|(_, stage)| stage)
    }

    pub fn finish(&mut self, result: Result<(), Failure>) {
        if let Some(((_, reply), _)) = self.queue.pop_front() {
            let _ = reply.send(result);
        }
    }
}
