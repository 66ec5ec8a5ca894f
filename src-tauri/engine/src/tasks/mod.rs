//! The work. Nothing here knows wire syntax, SQL or D-Bus.

pub mod announcer;
mod away;
pub mod board;
pub mod check;
pub mod chores;
pub mod claim_timer;
mod credentials;
pub mod desktop;
pub mod discover;
pub mod doctor;
pub mod duties;
mod follower;
pub mod popup;
mod popups;
pub mod recorder;
pub mod setup;
mod sync;
pub mod watcher;
mod wording;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::{mpsc, watch};

use self::board::Board;
use crate::io::clock::Clock;
use crate::io::home::Home;
use crate::io::net::Connector;
use crate::io::secrets::Secrets;
use crate::io::store::Store;
use crate::io::wake::Surroundings;
use crate::model::failure::{Kind, Outcome};
use crate::model::settings::Settings;

/// The outside world, as any Postbell process has it.
#[derive(Clone)]
pub struct Services {
    pub home: Home,
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    pub connector: Arc<dyn Connector>,
    pub secrets: Arc<dyn Secrets>,
}

/// The channels between the owner's tasks.
pub struct Wiring {
    pub services: Services,
    pub board: Board,
    pub settings: watch::Sender<Settings>,
    pub surroundings: watch::Sender<Surroundings>,
    pub announcer: mpsc::UnboundedSender<announcer::Input>,
    /// Sent to when new mail has been stored.
    pub stored: watch::Sender<()>,
    pub has_event_reader: bool,
}

impl Wiring {
    pub fn announce(&self, input: announcer::Input) {
        let _ = self.announcer.send(input);
    }
}

/// Turns a panic into a failure like any other, so that no task ends silently.
pub async fn catching<T>(work: impl Future<Output = Outcome<T>>) -> Outcome<T> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(Kind::Internal.failure("Postbell ran into a bug of its own, and is starting over.")))
}
