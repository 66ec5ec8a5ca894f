//! What is asked of a source while it watches: the user's actions, and the list of unread mail.

use std::collections::VecDeque;

use tokio::sync::{mpsc, oneshot};

use super::folder::Role;
use super::raw::RawMessage;
use super::report::Arrival;
use crate::base::failure::{Failure, Kind};
use crate::mail::message::MessageKey;
use crate::phrase;

#[derive(Clone)]
pub struct Request {
    /// A watched folder, as the account names it.
    pub folder: String,
    pub ask: Ask,
}

#[derive(Clone)]
pub enum Ask {
    /// The newest unread messages, among those that have been reported or were there from the start. Gives `Keys`.
    ListUnread {
        most: usize,
    },
    /// The headers and previews of as many of these, from the front, as new mail can wait for. Gives `Described`.
    Describe(Vec<MessageKey>),
    /// The first `MOST_READ_BYTES` of a message. Gives `Text`.
    Read(MessageKey),
    Set(Vec<MessageKey>, Flag, bool),
    /// Archiving also marks as read. Gives `Moved`.
    Move(MessageKey, Role),
    /// Back into the request's folder. Gives `Moved` if it has another key there than before.
    MoveBack {
        moved: Moved,
        former_key: MessageKey,
        message_id: Option<String>,
        marks_unread: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Read,
    Starred,
}

pub enum Reply {
    Done,
    /// Oldest first.
    Keys(Vec<MessageKey>),
    /// `tried` counts from the front. One that was tried and is not among the messages has gone.
    Described {
        tried: usize,
        messages: Vec<Arrival>,
    },
    Text(RawMessage),
    Moved(Moved),
}

/// Where a message is now.
#[derive(Clone)]
pub struct Moved {
    pub folder: String,
    /// `None` if the server has not said.
    pub key: Option<MessageKey>,
}

/// `Err` is a refusal, after which the source goes on watching.
pub type Outcome = Result<Reply, Failure>;

pub fn gone() -> Failure {
    Kind::Protocol.failure(phrase!("mailbox-message-gone"))
}

pub fn not_watched() -> Failure {
    Kind::Protocol.failure(phrase!("mailbox-folder-unwatched"))
}

impl Ask {
    /// No user is waiting for it.
    pub fn is_background(&self) -> bool {
        matches!(self, Self::ListUnread { .. } | Self::Describe(_))
    }

    pub fn changes_mail(&self) -> bool {
        matches!(self, Self::Set(..) | Self::Move(..) | Self::MoveBack { .. })
    }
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
pub type Envelope = (Request, oneshot::Sender<Outcome>);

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

    /// As `arrival`, for a request that a user is waiting for.
    pub async fn urgent_arrival(&mut self) {
        loop {
            self.arrival().await;
            if self.queue.back().is_some_and(|((request, _), _)| !request.ask.is_background()) {
                return;
            }
        }
    }

    /// The oldest request that is still wanted. It stays queued until `finish`.
    pub fn first(&mut self) -> Option<Request> {
        self.queue.retain(|((_, reply), _)| !reply.is_closed());
        self.queue.front().map(|((request, _), _)| request.clone())
    }

    /// The first request's stage. It ends with the request: much later, a copy may no longer be there.
    pub fn stage(&mut self) -> Option<&mut Stage> {
        self.queue.front_mut().map(|(_, stage)| stage)
    }

    pub fn finish(&mut self, result: Outcome) {
        if let Some(((_, reply), _)) = self.queue.pop_front() {
            let _ = reply.send(result);
        }
    }
}
