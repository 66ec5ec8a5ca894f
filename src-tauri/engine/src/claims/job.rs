//! A periodic job of the owner's.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;

use super::timer::ClaimTimer;
use crate::base::failure::Failure;
use crate::platform::clock::Clock;
use crate::platform::wake::SystemState;

/// A timer and the task that runs its passes. Dropping it ends both.
pub struct Job {
    pub timer: ClaimTimer,
    _tasks: JoinSet<()>,
}

impl Job {
    /// It is made stopped. Each pass is given the timer, to make its claim with.
    pub fn new<F>(
        clock: Arc<dyn Clock>,
        system: watch::Receiver<SystemState>,
        interval: Duration,
        pass: impl Fn(ClaimTimer) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), Failure>> + Send,
    {
        let timer = ClaimTimer::new(clock, interval);
        let mut tasks = JoinSet::new();
        tasks.spawn(try_again_after_wakes(timer.clone(), system));
        let running = timer.clone();
        tasks.spawn(async move { running.run(|| pass(running.clone())).await });
        Self { timer, _tasks: tasks }
    }
}

/// Timers stand still while the machine sleeps, so after a wake only the claim knows whether the job is due.
async fn try_again_after_wakes(timer: ClaimTimer, mut system: watch::Receiver<SystemState>) {
    let mut wakes = system.borrow_and_update().wakes;
    while system.wait_for(|now| now.wakes != wakes).await.is_ok() {
        wakes = system.borrow().wakes;
        timer.anchor(Some(Duration::ZERO));
    }
}
