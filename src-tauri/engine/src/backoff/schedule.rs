//! Counts an account's failures, and draws the delay after each.

use std::time::Duration;

use rand::{Rng, RngExt};

use super::policy::Policy;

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
        let policy = ceiling.map_or(self.policy, |ceiling| self.policy.with_ceiling(ceiling));
        policy.window(self.attempts)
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

impl Draw {
    /// The window that this failure would have had.
    pub fn window_under(self, policy: Policy, ceiling: Option<Duration>) -> Duration {
        ceiling.map_or(policy, |ceiling| policy.with_ceiling(ceiling)).window(self.attempt.saturating_sub(1))
    }

    /// Draws again for the same failure.
    pub fn narrowed(self, policy: Policy, ceiling: Option<Duration>, rng: &mut impl Rng) -> Self {
        let window = self.window_under(policy, ceiling);
        Self { window, delay: anywhere_in(window, rng), ..self }
    }
}

fn anywhere_in(window: Duration, rng: &mut impl Rng) -> Duration {
    if window.is_zero() { window } else { rng.random_range(Duration::ZERO..window) }
}

#[cfg(test)]
mod tests;
