//! The one process per data directory that watches.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::control::server;
use crate::engine::{Engine, Started};
use crate::io::home::{Lock, OWNER};
use crate::io::notifier::Popups;
use crate::io::socket::Listener;
use crate::io::{log, memory, wake};
use crate::model::error::{Code, Result};
use crate::model::status::Snapshot;
use crate::postbell::Postbell;
use crate::tasks::duties::Events;

/// A restart can overlap with the process that it replaces.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub struct Owner {
    engine: Arc<Engine>,
    tasks: JoinSet<()>,
    quit: watch::Sender<bool>,
    _lock: Lock,
}

impl Owner {
    /// Keeps the owner's process small. It helps only the threads that start after it.
    pub fn prepare_process() {
        memory::use_one_arena();
    }

    /// Fails with `Code::OwnerRunning` if there is one already.
    pub async fn start(postbell: &Postbell) -> Result<Self> {
        Ok(Self::launch(postbell, false).await?.0)
    }

    pub async fn start_with_events(postbell: &Postbell) -> Result<(Self, Events)> {
        Self::launch(postbell, true).await
    }

    async fn launch(postbell: &Postbell, has_event_reader: bool) -> Result<(Self, Events)> {
        let services = postbell.services.clone();
        let home = services.home.clone();
        let lock = home.lock(OWNER, LOCK_PATIENCE).await?;
        let taken = "Postbell is already running. Quit it first, or use `postbellctl status --follow`.";
        let lock = lock.ok_or_else(|| Code::OwnerRunning.error(taken))?;
        services.store.verify().await?;
        log::start(&home);
        tracing::info!("{} starts", crate::tasks::doctor::version());
        // Before the accounts are read, so that no change can fall between the two.
        let listener = Listener::bind(&home, OWNER).map_err(|error| home.failure(error))?;
        let Started { engine, mut tasks, events } =
            Engine::start(services, Arc::new(Popups::default()), rand::make_rng(), has_event_reader).await?;
        let (quit, wiring) = (watch::Sender::new(false), engine.wiring.clone());
        tasks.spawn(tidy_after_mail(wiring.stored.subscribe()));
        tasks.spawn(server::serve(listener, engine.clone(), quit.clone()));
        tasks.spawn(async move { wake::watch_system(&wiring.surroundings).await });
        Ok((Self { engine, tasks, quit, _lock: lock }, events))
    }

    pub fn snapshots(&self) -> watch::Receiver<Snapshot> {
        self.engine.wiring.board.subscribe()
    }

    /// Watches until it is asked to quit, by a client or a signal. If one of its own tasks ends it
    /// fails as a whole, since a half-dead owner would still look fine.
    pub async fn run(mut self) -> Result<()> {
        let mut quit = self.quit.subscribe();
        let outcome = tokio::select! {
            _ = quit.wait_for(|&quit| quit) => Ok(()),
            () = crate::io::desktop::until_asked_to_stop() => Ok(()),
            _ = self.tasks.join_next() => {
                Err(Code::Other.error("Postbell ran into a bug of its own. Start it again: no mail is lost."))
            }
        };
        self.tasks.shutdown().await;
        let (board, services) = (&self.engine.wiring.board, &self.engine.wiring.services);
        let ids = board.read(|snapshot| snapshot.accounts.iter().map(|account| account.id).collect());
        let _ = services.store.record_states(ids, services.clock.now(), Vec::new()).await;
        tracing::info!("stopped");
        outcome
    }
}

async fn tidy_after_mail(mut stored: watch::Receiver<()>) {
    while stored.changed().await.is_ok() {
        // By then the pop-up has gone and the threads that did the work have ended.
        tokio::time::sleep(Duration::from_secs(12)).await;
        memory::give_back();
    }
}
