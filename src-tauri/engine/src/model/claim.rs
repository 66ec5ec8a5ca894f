//! Interval claims: did anyone, even a process that has since exited, do this job recently?
//!
//! A claim stamps a named row, but only if the last stamp is at least one interval old. So exactly
//! one contender wins each interval, and the others learn when the row is next due. The store makes
//! the write (`io/store/claims.rs`); `tasks/claim_timer.rs` decides when to try.

use std::time::Duration;

use super::account::AccountId;
use super::time::Time;

/// It is released when an account is added or changed, as the stored answer then says nothing of it.
pub const CHECK_ROW: &str = "check";

/// The row that guards an account's alert. It is released when the account recovers or gets new credentials.
pub fn attention_row(id: AccountId) -> String {
    format!("attention {id}")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Won,
    Lost { due_in: Duration },
}

impl Claim {
    /// The refusal that a row stamped at `stamp` gives at `now`.
    pub fn lost(stamp: Time, now: Time, interval: Duration) -> Self {
        Self::Lost { due_in: (stamp + interval).since(now) }
    }

    /// What to anchor the timer with: the row's remaining time, or `None` for a whole interval.
    ///
    /// A loser that counted a whole interval from its own refusal would leave a hole of up to one
    /// interval when the winner dies.
    pub fn wait(self) -> Option<Duration> {
        match self {
            Self::Won => None,
            Self::Lost { due_in } => Some(due_in),
        }
    }
}
