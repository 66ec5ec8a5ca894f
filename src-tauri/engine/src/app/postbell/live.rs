//! Live state and unread counts: from the owner where one runs, from the database where none does.

use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::handle::Postbell;
use crate::accounts::account::AccountId;
use crate::app::control::client;
use crate::app::control::client::Connection;
use crate::app::control::protocol::{HEARTBEAT, Request};
use crate::base::error::{Code, Error, Result};
use crate::claims::timer::ClaimTimer;
use crate::mailbox::actions::undo::next_to_undo;
use crate::mailbox::counts::count_pending;
use crate::phrase;
use crate::platform::database::restore::verify_restored;
use crate::platform::home::OWNER;
use crate::platform::{desktop, wake};
use crate::settings::badge::load_numbers;
use crate::settings::store::{load_settings, load_snooze};
use crate::status::counts::{CountSource, Counts, read_tallies};
use crate::status::snapshot::{AccountStatus, Snapshot, State, Topic, Warning};
use crate::watching::check;

/// A dead owner cannot push, so only then is anything polled.
const LOOK_FOR_OWNER: Duration = Duration::from_millis(500);
/// Several heartbeats, so that a busy machine is not taken for a frozen owner.
const LONGEST_SILENCE: Duration = HEARTBEAT.saturating_mul(5);
const START_PATIENCE: Duration = Duration::from_secs(30);

/// The present snapshot, then every change, across the owner's going and coming.
pub struct Feed {
    postbell: Postbell,
    owner: Option<Connection>,
    last: Option<Snapshot>,
}

impl Feed {
    /// An owner that freezes while it is followed gives a snapshot that is not running, with a warning.
    pub async fn next(&mut self) -> Result<Snapshot> {
        loop {
            if self.owner.is_none() {
                self.owner = client::send(&self.postbell.services.home, Request::Follow).await?;
            }
            let snapshot = match self.pushed().await? {
                Some(snapshot) => snapshot,
                None => self.postbell.stored_status().await?,
            };
            if self.last.as_ref() != Some(&snapshot) {
                return Ok(self.last.insert(snapshot).clone());
            }
            if self.owner.is_none() {
                tokio::time::sleep(LOOK_FOR_OWNER).await;
            }
        }
    }

    /// For a display that must never go on showing "watching": a failure becomes a stopped state with a warning.
    pub async fn next_or_stopped(&mut self) -> Snapshot {
        loop {
            let error = match self.next().await {
                Ok(snapshot) => return snapshot,
                Err(error) => error,
            };
            tokio::time::sleep(LOOK_FOR_OWNER).await;
            let stopped = self.stopped_by(&error);
            if self.last.as_ref() != Some(&stopped) {
                return self.last.insert(stopped).clone();
            }
        }
    }

    async fn pushed(&mut self) -> Result<Option<Snapshot>> {
        let Some(owner) = &mut self.owner else { return Ok(None) };
        // The connection is kept, since a frozen owner goes on with it when it thaws.
        let Ok(pushed) = timeout(LONGEST_SILENCE, owner.snapshot()).await else {
            return Ok(Some(self.stopped_by(&client::is_stuck())));
        };
        if !matches!(pushed, Ok(Some(_))) {
            self.owner = None;
        }
        pushed
    }

    /// The accounts as they were last known, none of them watched.
    fn stopped_by(&self, error: &Error) -> Snapshot {
        let mut accounts = self.last.as_ref().map(|last| last.accounts.clone()).unwrap_or_default();
        for account in accounts.iter_mut().filter(|account| account.state != State::Paused) {
            account.state = State::Stopped;
            account.retry = None;
        }
        let topic = if error.code == Code::Storage { Topic::Storage } else { Topic::Owner };
        Snapshot { warnings: vec![Warning { topic, message: error.in_full() }], ..Snapshot::new(false, accounts) }
    }
}

impl Postbell {
    pub fn follow(&self) -> Feed {
        Feed { postbell: self.clone(), owner: None, last: None }
    }

    pub async fn status(&self) -> Result<Snapshot> {
        self.follow().next().await
    }

    /// For that account, or every one that is not connected.
    pub async fn retry(&self, id: Option<AccountId>) -> Result<()> {
        self.ask_owner(Request::Retry(id)).await
    }

    /// Starts a detached `postbell --hidden` unless an owner runs, and waits until it answers.
    pub async fn start_owner(&self) -> Result<()> {
        if self.status().await?.running {
            return Ok(());
        }
        // The owner's own words would go nowhere.
        verify_restored(&self.services.database, &self.services.home).await?;
        self.services.home.lock(OWNER, Duration::ZERO).await?;
        let mut owner = desktop::start_app(&["--hidden"])
            .map_err(|error| Code::Other.because(phrase!("app-not-started", error)))?;
        let began = Instant::now();
        loop {
            let has_left = timeout(Duration::from_millis(25), owner.wait()).await.is_ok();
            if self.status().await?.running {
                return Ok(());
            } else if has_left || began.elapsed() > START_PATIENCE {
                return Err(Code::Other.because(phrase!("app-left-at-start")));
            }
        }
    }

    /// Returns once the owner has gone. With no owner there is nothing to do.
    pub async fn quit_owner(&self) -> Result<()> {
        client::quit_owner(&self.services.home).await
    }

    /// With no owner, the servers are asked at most once per `interval`, however many call this.
    pub async fn check(&self, interval: Duration) -> Result<Counts> {
        let snapshot = self.status().await?;
        Ok(match snapshot.running {
            true => check::from_owner(&self.services, &snapshot).await?,
            false => {
                let timer = ClaimTimer::new(self.services.clock.clone(), interval);
                self.with_badge(check::check(&self.services, &timer).await?).await?
            }
        })
    }

    /// As `check`, again and again, until it is dropped. A pass that fails sends its error and the next still comes.
    pub async fn follow_check(&self, interval: Duration, answers: mpsc::Sender<Result<Counts>>) -> Infallible {
        let timer = ClaimTimer::new(self.services.clock.clone(), interval);
        timer.start();
        let passes = timer.run(|| async {
            if let Err(error) = self.check_pass(&timer, &answers).await {
                let _ = answers.send(Err(error)).await;
            }
            Ok(())
        });
        let pass_now = || timer.anchor(Some(Duration::ZERO));
        tokio::join!(passes, wake::watch_clock(pass_now), self.greet_owners(pass_now));
        std::future::pending().await
    }

    /// At log-in a status bar often starts just before the owner.
    async fn greet_owners(&self, greet: impl Fn()) {
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            if let Ok(Some(mut owner)) = client::send(&self.services.home, Request::Follow).await {
                greet();
                while let Ok(Some(_)) = owner.snapshot().await {}
            }
        }
    }

    async fn check_pass(&self, timer: &ClaimTimer, answers: &mpsc::Sender<Result<Counts>>) -> Result<()> {
        let (mut feed, mut last) = (self.follow(), None);
        loop {
            let snapshot = feed.next().await?;
            if snapshot.running {
                let counts = check::from_owner(&self.services, &snapshot).await?;
                if last.replace(counts.clone()).as_ref() != Some(&counts) {
                    let _ = answers.send(Ok(counts)).await;
                }
            } else if snapshot.has_warning(Topic::Owner) {
                last = None;
                let _ = answers.send(Err(client::is_stuck())).await;
            } else {
                break;
            }
        }
        let counts = self.with_badge(check::check(&self.services, timer).await?).await?;
        let _ = answers.send(Ok(counts.clone())).await;
        if counts.source == CountSource::Stored {
            let mut known = counts;
            let follow_winner = async {
                while let Some(counts) = check::next_stored(&self.services, &known).await? {
                    known = counts.clone();
                    let _ = answers.send(self.with_badge(counts).await).await;
                }
                Ok(())
            };
            return tokio::select! { () = timer.until_due() => Ok(()), followed = follow_winner => followed };
        }
        Ok(())
    }

    async fn with_badge(&self, counts: Counts) -> Result<Counts> {
        let badge = self.stored_badge().await?;
        Ok(Counts { badge: counts.unread.map(|_| badge), ..counts })
    }

    async fn stored_badge(&self) -> Result<u64> {
        let database = &self.services.database;
        Ok(load_numbers(database, &load_settings(database).await?).await?.badge)
    }

    async fn stored_status(&self) -> Result<Snapshot> {
        let database = &self.services.database;
        let snapshot = database.read(|db| {
            let (db, mut accounts) = (db.transaction()?, Vec::new());
            for (account, tally) in read_tallies(&db)? {
                let state = if account.paused { State::Paused } else { State::Stopped };
                let status = AccountStatus::new(&account, state, tally.unread.unwrap_or(0));
                accounts.push(AccountStatus { pending: count_pending(&db, account.id)?, ..status });
            }
            Ok(Snapshot { can_undo: next_to_undo(&db)?.is_some(), ..Snapshot::new(false, accounts) })
        });
        let snapshot = snapshot.await?;
        Ok(Snapshot { snoozed_until: load_snooze(database).await?, badge: self.stored_badge().await?, ..snapshot })
    }
}
