//! A timer that is anchored to its claim, never to a grid.
//!
//! On a grid, a tick whose write lands a little faster than the one before finds the row a few
//! milliseconds too young. It is refused, and the job runs a whole interval late. Here the winner's
//! next try falls one interval after its stamp, and a loser's when the row is due: gaps come out
//! slightly long, never short.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::claim::{Claim, try_claim};
use crate::base::failure::Failure;
use crate::base::panic::catching;
use crate::base::time::Time;
use crate::platform::clock::Clock;
use crate::platform::database::connection::Database;

#[derive(Clone)]
pub struct ClaimTimer {
    plan: watch::Sender<Plan>,
    clock: Arc<dyn Clock>,
    interval: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    Stopped,
    Due(Time),
    /// A pass is under way and has not reached its claim.
    Unanchored,
}

impl ClaimTimer {
    /// It is made stopped.
    pub fn new(clock: Arc<dyn Clock>, interval: Duration) -> Self {
        Self { plan: watch::Sender::new(Plan::Stopped), clock, interval }
    }

    /// The first pass comes at once: its claim knows whether the job is due.
    pub fn start(&self) {
        self.replan(|plan| plan == Plan::Stopped, Plan::Due(self.clock.now()));
    }

    pub fn stop(&self) {
        self.replan(|plan| plan != Plan::Stopped, Plan::Stopped);
    }

    /// The next pass comes after `wait`, or else one interval from now. A stopped timer stays stopped.
    pub fn anchor(&self, wait: Option<Duration>) {
        self.replan(|plan| plan != Plan::Stopped, Plan::Due(self.clock.now() + wait.unwrap_or(self.interval)));
    }

    /// True for the winner. Winner and loser both anchor.
    pub async fn claim(&self, database: &Database, name: &str) -> Result<bool, Failure> {
        let claim = try_claim(database, name, self.interval).await?;
        self.anchor(claim.wait());
        Ok(claim == Claim::Won)
    }

    /// Runs the passes, one at a time, until it is dropped.
    pub async fn run<F: Future<Output = Result<(), Failure>>>(&self, mut pass: impl FnMut() -> F) {
        loop {
            self.until_due().await;
            self.replan(|plan| plan != Plan::Stopped, Plan::Unanchored);
            if let Err(failure) = catching(async { pass().await }).await {
                tracing::warn!("a periodic job failed: {}", failure.problem);
            }
            // A pass that never reached its claim must not end the chain.
            self.replan(|plan| plan == Plan::Unanchored, Plan::Due(self.clock.now() + self.interval));
        }
    }

    pub async fn until_due(&self) {
        let mut plans = self.plan.subscribe();
        loop {
            let wait = match *plans.borrow_and_update() {
                // Never more than an interval, however far the clock has been set back.
                Plan::Due(due) => Some(due.since(self.clock.now()).min(self.interval)),
                _ => None,
            };
            tokio::select! {
                biased;
                _ = plans.changed() => {}
                () = tokio::time::sleep(wait.unwrap_or_default()), if wait.is_some() => return,
            }
        }
    }

    fn replan(&self, applies: impl FnOnce(Plan) -> bool, new: Plan) {
        self.plan.send_if_modified(|plan| {
            let changes = applies(*plan) && *plan != new;
            if changes {
                *plan = new;
            }
            changes
        });
    }
}

#[cfg(test)]
mod tests;
