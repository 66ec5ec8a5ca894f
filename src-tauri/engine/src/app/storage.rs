//! Whether mail can be stored. While it cannot, no account is watched or says so, and one backoff
//! serves them all: the mail waits on its servers.

use std::sync::Mutex;
use std::time::Duration;

use rand::rngs::StdRng;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep};

use crate::announcing::announcer::AnnouncerHandle;
use crate::announcing::popup::Alert;
use crate::backoff::policy::Policy;
use crate::backoff::schedule::Schedule;
use crate::base::failure::Failure;
use crate::base::sync::lock;
use crate::base::time::millis;
use crate::phrase;
use crate::platform::database::connection::Database;
use crate::platform::database::migrations::take_up_database;
use crate::platform::home::Home;
use crate::platform::notifications::notifier::Notice;
use crate::status::live::LiveStatus;
use crate::status::snapshot::{Retry, Topic};
use crate::watching::watchers::Watchers;

/// Trying the disk costs no server anything.
const QUICK_CEILING: Duration = Duration::from_secs(5);
/// But each recovery signs in to every server. So storage that keeps failing again gets the usual ceiling.
const MOST_QUICK_RELAPSES: u32 = 5;
const PROVEN_AFTER: Duration = Duration::from_secs(30);
/// A lock that is soon released, or a restored backup, is not worth a notification.
const FAILURES_BEFORE_ALERT: u32 = 2;

pub struct Storage {
    home: Home,
    database: Database,
    /// Why the owner must not use the data directory, even if the database answers.
    obstacle: Mutex<Option<Failure>>,
    retry_wanted: Notify,
}

/// What a failure of storage affects.
pub struct Dependents<'a> {
    pub watchers: &'a Watchers,
    pub status: &'a LiveStatus,
    pub announcer: &'a AnnouncerHandle,
}

impl Storage {
    pub fn new(home: Home, database: Database) -> Self {
        Self { home, database, obstacle: Mutex::default(), retry_wanted: Notify::new() }
    }

    pub fn retry_now(&self) {
        self.retry_wanted.notify_waiters();
    }

    pub fn trouble(&self) -> watch::Receiver<Option<Failure>> {
        self.database.trouble()
    }

    pub fn set_obstacle(&self, obstacle: Option<Failure>) {
        lock(&self.obstacle).clone_from(&obstacle);
        if let Some(failure) = obstacle {
            self.database.report(failure);
        }
    }

    /// `reload` takes up what the database holds, which after a restore may be anything.
    pub async fn keep<F>(&self, dependents: Dependents<'_>, reload: impl Fn() -> F, mut rng: StdRng)
    where
        F: Future<Output = Result<(), Failure>>,
    {
        let Dependents { watchers, status, announcer } = dependents;
        let mut trouble = self.database.trouble();
        let mut schedule = Schedule::new(Policy::default());
        let mut relapses = 0;
        loop {
            let well_since = Instant::now();
            let mut failure = until_failure(&mut trouble).await;
            if well_since.elapsed() >= PROVEN_AFTER {
                schedule.reset();
                relapses = 0;
            }
            let mut ceiling = (relapses < MOST_QUICK_RELAPSES).then_some(QUICK_CEILING);
            relapses += 1;
            let mut has_alerted = false;
            loop {
                let draw = schedule.next(&mut rng, ceiling);
                ceiling = Some(QUICK_CEILING);
                let retry = Retry {
                    at: self.database.now() + draw.delay,
                    hold_ms: 0,
                    delay_ms: millis(draw.delay),
                    window_ms: millis(draw.window),
                    next_window_ms: millis(schedule.window(ceiling)),
                };
                let message = failure.problem.message.clone();
                watchers.suspend(&failure.problem, draw.attempt, retry).await;
                status.warn(Topic::Storage, Some(message.clone()));
                if draw.attempt >= FAILURES_BEFORE_ALERT && !std::mem::replace(&mut has_alerted, true) {
                    announcer.alert(Alert::Storage, Some(Notice::of(&phrase!("popup-not-watching"), &message)));
                }
                tokio::select! { biased; () = self.retry_wanted.notified() => {}, () = sleep(draw.delay) => {} }
                match self.recover(&reload).await {
                    Ok(()) => break,
                    Err(again) => failure = again,
                }
            }
            trouble.mark_unchanged();
            tracing::info!("storage works again");
            watchers.resume().await;
            status.warn(Topic::Storage, None);
            announcer.alert(Alert::Storage, None);
        }
    }

    async fn recover<F: Future<Output = Result<(), Failure>>>(&self, reload: impl Fn() -> F) -> Result<(), Failure> {
        let obstacle = lock(&self.obstacle).clone();
        obstacle.map_or(Ok(()), Err)?;
        take_up_database(&self.database, &self.home).await?;
        self.database.test_write().await?;
        reload().await
    }
}

async fn until_failure(trouble: &mut watch::Receiver<Option<Failure>>) -> Failure {
    loop {
        // The database keeps the sender, so this cannot fail.
        let _ = trouble.changed().await;
        if let Some(failure) = trouble.borrow_and_update().clone() {
            return failure;
        }
    }
}
