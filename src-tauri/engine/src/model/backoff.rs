//! Reconnect backoff with full jitter.
//!
//! After an outage every mailbox fails in the same instant. With equal delays they would also retry
//! in the same instant, again and again. So each failure widens a *window*, and the delay is drawn
//! from anywhere in it. There is no minimum: a lucky mailbox reconnects at once.

use std::time::Duration;

use rand::{Rng, RngExt};

/// However wide the user makes the first window, a start or a wake brings mail promptly.
const LONGEST_SPREAD: Duration = Duration::from_secs(2);

/// One account's run of consecutive failures.
#[derive(Debug)]
pub struct Schedule {
    pub policy: Policy,
    attempts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    /// The failure that was just counted, from 1.
    pub attempt: u32,
    pub window: Duration,
    pub delay: Duration,
}

impl Schedule {
    pub fn new(policy: Policy) -> Self {
        Self { policy, attempts: 0 }
    }

    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The window that the next draw will use, under `ceiling` in place of the policy's.
    pub fn window(&self, ceiling: Option<Duration>) -> Duration {
        let ceiling = ceiling.unwrap_or(self.policy.ceiling);
        Policy { ceiling, ..self.policy }.window(self.attempts)
    }

    /// Draws from the current window, then counts the failure. `ceiling` holds for this draw only:
    /// there is one counter, so failures of alternating kinds still escalate.
    pub fn next(&mut self, rng: &mut impl Rng, ceiling: Option<Duration>) -> Draw {
        let window = self.window(ceiling);
        let delay = anywhere_in(window, rng);
        self.attempts = self.attempts.saturating_add(1);
        Draw { attempt: self.attempts, window, delay }
    }

    /// A delay within the first window that counts no failure, for the first try after a start or a wake.
    pub fn spread(&self, rng: &mut impl Rng) -> Duration {
        anywhere_in(self.policy.window(0).min(LONGEST_SPREAD), rng)
    }

    pub fn reset(&mut self) {
        self.attempts = 0;
    }
}

fn anywhere_in(window: Duration, rng: &mut impl Rng) -> Duration {
    if window.is_zero() { window } else { rng.random_range(Duration::ZERO..window) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    initial: Duration,
    ceiling: Duration,
    factor: f64,
}

impl Default for Policy {
    fn default() -> Self {
        Self { initial: Duration::from_secs(1), ceiling: Duration::from_secs(300), factor: 2.0 }
    }
}

impl Policy {
    /// Refuses a policy that cannot widen.
    pub fn new(initial: Duration, ceiling: Duration, factor: f64) -> Result<Self, &'static str> {
        if !factor.is_finite() || factor <= 1.0 {
            Err("The factor must be a number above 1, or the window would never widen.")
        } else if initial.is_zero() {
            Err("The first window must be longer than zero.")
        } else if ceiling < initial {
            Err("The ceiling must be at least as long as the first window.")
        } else {
            Ok(Self { initial, ceiling, factor })
        }
    }

    /// `min(ceiling, initial × factorⁿ)`. A product too large for a `Duration` is past any ceiling.
    pub fn window(&self, n: u32) -> Duration {
        let seconds = self.initial.as_secs_f64() * self.factor.powf(f64::from(n));
        Duration::try_from_secs_f64(seconds).map_or(self.ceiling, |window| window.min(self.ceiling))
    }
}

#[cfg(test)]
mod tests;
