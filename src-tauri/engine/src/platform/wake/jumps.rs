//! Finds a suspend or a change of the clock, by holding the wall clock against the monotonic one.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use super::state::SystemState;
use crate::base::sync::lock;
use crate::base::time::Time;
use crate::platform::clock::Clock;

/// Smaller steps are time keeping, which some virtual machines do every few seconds.
const SMALLEST_JUMP: Duration = Duration::from_secs(3);

/// Asking costs no more than reading the clocks, so it is done whenever the owner is awake anyway.
#[derive(Clone)]
pub struct JumpDetector {
    clock: Arc<dyn Clock>,
    last: Arc<Mutex<Reading>>,
    state: watch::Sender<SystemState>,
}

impl JumpDetector {
    pub fn new(clock: Arc<dyn Clock>, state: watch::Sender<SystemState>) -> Self {
        Self { last: Arc::new(Mutex::new(Reading::of(&*clock))), clock, state }
    }

    /// Publishes a jump, if there has been one since the last time.
    pub fn check(&self) {
        if let Some(jump) = self.take_jump() {
            self.publish(jump);
        }
    }

    /// The system says that the machine has woken, whatever the clocks show.
    pub fn note_wake(&self) {
        self.publish(self.take_jump().unwrap_or_default());
    }

    fn take_jump(&self) -> Option<Jump> {
        lock(&self.last).advance(&*self.clock)
    }

    fn publish(&self, jump: Jump) {
        tracing::info!("the machine woke, or its clock was set");
        self.state.send_modify(|state| {
            state.wakes += 1;
            state.set_back += jump.back;
        });
    }
}

/// Both clocks at one moment.
pub struct Reading {
    monotonic: Instant,
    wall: Time,
}

#[derive(Default)]
pub struct Jump {
    /// Zero for a jump ahead.
    back: Duration,
}

impl Reading {
    pub fn of(clock: &dyn Clock) -> Self {
        Self { monotonic: Instant::now(), wall: clock.now() }
    }

    /// Reads the clocks again, and says whether they have parted meanwhile.
    pub fn advance(&mut self, clock: &dyn Clock) -> Option<Jump> {
        let earlier = std::mem::replace(self, Self::of(clock));
        let expected = earlier.wall + (self.monotonic - earlier.monotonic);
        let back = expected.since(self.wall);
        (back.max(self.wall.since(expected)) > SMALLEST_JUMP).then_some(Jump { back })
    }
}
