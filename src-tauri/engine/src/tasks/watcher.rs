//! One account: connect, watch, fail, wait, and again without end.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::rngs::StdRng;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::credentials::Credentials;
pub use super::follower::Errand;
use super::follower::{Follower, Memory};
use super::{Wiring, catching};
use crate::io::imap::{Pulse, Session};
use crate::io::wake::Surroundings;
use crate::model::account::Account;
use crate::model::backoff::{Draw, Schedule};
use crate::model::failure::{Detail, Failure, Kind, Outcome, Problem};
use crate::model::history::Attempt;
use crate::model::pace::{self, Hold, Standing};
use crate::model::status::{Retry, State};
use crate::model::time::millis;

/// Resetting at sign-in would hammer a server that accepts and then drops.
const PROVEN_AFTER: Duration = Duration::from_secs(30);
const PROBE_DEADLINE: Duration = Duration::from_secs(5);

pub struct Watcher {
    wiring: Arc<Wiring>,
    account: Account,
    schedule: Schedule,
    rng: StdRng,
    standing: Standing,
    credentials: Credentials,
    memory: Memory,
    retry_now: watch::Receiver<()>,
}

impl Watcher {
    pub fn new(
        wiring: Arc<Wiring>,
        account: Account,
        rng: StdRng,
        retry_now: watch::Receiver<()>,
        errands: mpsc::UnboundedReceiver<Errand>,
    ) -> Self {
        let schedule = Schedule::new(wiring.settings.borrow().policy());
        let memory = Memory::new(&account, errands);
        Self {
            wiring,
            account,
            schedule,
            rng,
            standing: Standing::default(),
            credentials: Credentials::default(),
            memory,
            retry_now,
        }
    }

    pub async fn run(mut self) {
        let mut outcome = catching(self.begin()).await;
        loop {
            let failure = match outcome {
                Err(failure) => failure,
                Ok(()) => {
                    let Err(failure) = catching(self.watch()).await;
                    failure
                }
            };
            outcome = catching(self.back_off(failure)).await;
        }
    }

    /// A restart keeps the pace of a hold.
    async fn begin(&mut self) -> Outcome<()> {
        self.standing = self.wiring.services.store.standing(self.account.id).await?;
        match self.standing.held.clone().filter(|_| self.hold_left() != Hold::NONE) {
            Some(held) => {
                let draw =
                    Draw { attempt: 0, window: self.schedule.window(None), delay: self.schedule.spread(&mut self.rng) };
                self.wait(held.problem, draw, None).await;
            }
            None => self.spread().await,
        }
        Ok(())
    }

    /// Ends only by failing.
    async fn watch(&mut self) -> Outcome<Infallible> {
        self.show_connecting();
        let credential = self.credentials.get(&self.wiring.services, &self.account).await?;
        let pulse = Pulse::default();
        let mute = until_mute(self.wiring.surroundings.subscribe(), pulse.clone());
        let Self { wiring, account, schedule, standing, memory, retry_now, .. } = self;
        let connection = async {
            let surroundings = wiring.surroundings.subscribe();
            let mut session = Session::connect(&*wiring.services.connector, &account.server, pulse, &|_| {}).await?;
            session.sign_in(&account.user, &credential).await?;
            session.introduce().await?;
            let mut follower = Follower::catch_up(session, wiring, account, memory, surroundings).await?;
            // Not at sign-in: Microsoft accepts one and then refuses everything else.
            if std::mem::replace(standing, Standing::good()) != Standing::good() {
                wiring.services.store.set_standing(account.id, Standing::good()).await?;
            }
            tracing::info!(account = account.id, "watching");
            retry_now.mark_unchanged();
            let prove = async {
                sleep(PROVEN_AFTER).await;
                schedule.reset();
                wiring.board.change_account(account.id, |status| status.attempts = schedule.attempts());
                std::future::pending().await
            };
            tokio::select! { biased; ended = follower.follow() => ended, never = prove => never }
        };
        tokio::select! { biased; failure = mute => Err(failure), ended = connection => ended }
    }

    async fn back_off(&mut self, failure: Failure) -> Outcome<()> {
        let (id, now, store) = (self.account.id, self.wiring.services.clock.now(), self.wiring.services.store.clone());
        if failure.kind() == Kind::Credentials {
            self.credentials.refused();
        }
        let hold = self.standing.record(&failure, now);
        let ceiling = pace::ceiling(&failure);
        self.schedule.policy = self.wiring.settings.borrow().policy();
        let draw = self.schedule.next(&mut self.rng, ceiling);
        let (Draw { attempt, window, delay }, kind) = (draw, failure.kind());
        tracing::info!(account = id, attempt, ?kind, ?hold, ?window, ?delay, "{}", failure.problem);

        let hold_ms = if let Hold::For(hold) = hold { millis(hold) } else { 0 };
        let attempt = Attempt {
            attempt: draw.attempt,
            at: now,
            hold_ms,
            delay_ms: millis(draw.delay),
            window_ms: millis(draw.window),
            problem: failure.problem.clone(),
        };
        let standing = self.standing.clone();
        let save = async {
            if let Err(unsaved) = store.set_standing(id, standing).await.and(store.record_attempt(id, attempt).await) {
                tracing::warn!(account = id, "{}", unsaved.problem);
            }
        };
        let wait = async {
            match failure.detail {
                Detail::Disturbed => self.spread().await,
                _ => self.wait(failure.problem, draw, ceiling).await,
            }
        };
        // Side by side, so that a slow disk cannot leave the status at "watching".
        tokio::join!(save, wait);
        Ok(())
    }

    /// The hold, then the draw. A wake, a network change or an errand cuts the draw short, never the hold.
    async fn wait(&mut self, problem: Problem, draw: Draw, ceiling: Option<Duration>) {
        let mut surroundings = self.wiring.surroundings.subscribe();
        loop {
            let hold = match self.hold_left() {
                Hold::For(hold) => Some(hold),
                Hold::UntilAsked => None,
            };
            let retry = hold.map(|hold| Retry {
                at: self.wiring.services.clock.now() + hold + draw.delay,
                hold_ms: millis(hold),
                delay_ms: millis(draw.delay),
                window_ms: millis(draw.window),
                next_window_ms: millis(self.schedule.window(ceiling)),
            });
            self.wiring.board.change_account(self.account.id, |status| {
                (status.state, status.problem) = match &self.standing.attention {
                    Some(cause) => (State::NeedsAttention, Some(cause.clone())),
                    None => (State::Waiting, Some(problem.clone())),
                };
                (status.attempts, status.retry) = (self.schedule.attempts(), retry);
            });
            tokio::select! {
                biased;
                Ok(()) = self.retry_now.changed() => return,
                () = sleep(hold.unwrap_or_default() + draw.delay), if hold.is_some() => return,
                _ = surroundings.changed() => {}
                () = self.memory.errands.arrival() => {}
            }
            if self.hold_left() == Hold::NONE {
                return self.spread().await;
            }
        }
    }

    /// All accounts start and wake in the same instant, too.
    async fn spread(&mut self) {
        self.show_connecting();
        tokio::select! {
            biased;
            Ok(()) = self.retry_now.changed() => {}
            () = sleep(self.schedule.spread(&mut self.rng)) => {}
        }
    }

    fn show_connecting(&self) {
        self.wiring.board.change_account(self.account.id, |status| {
            (status.state, status.retry, status.attempts) = (State::Connecting, None, self.schedule.attempts());
        });
    }

    fn hold_left(&self) -> Hold {
        self.standing.hold_left(self.wiring.services.clock.now())
    }
}

/// After a wake or a network change the follower speaks to the server. This ends if nothing comes back.
async fn until_mute(mut surroundings: watch::Receiver<Surroundings>, pulse: Pulse) -> Failure {
    let heard = || pulse.load(Ordering::Relaxed);
    // The count of lines when the probe began, and its deadline.
    let mut probe: Option<(u64, Instant)> = None;
    loop {
        tokio::select! {
            biased;
            Ok(()) = surroundings.changed() => {
                let unanswered = probe.filter(|&(before, _)| before == heard());
                probe = unanswered.or(Some((heard(), Instant::now() + PROBE_DEADLINE)));
            }
            () = sleep_until(probe.map_or_else(Instant::now, |(_, deadline)| deadline)), if probe.is_some() => {
                if probe.take().is_some_and(|(before, _)| before == heard()) {
                    let why = "The connection did not survive a wake or a change of network.";
                    return Kind::Network.failure(why).with(Detail::Disturbed);
                }
            }
        }
    }
}
