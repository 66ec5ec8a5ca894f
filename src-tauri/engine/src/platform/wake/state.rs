//! What the rest of Postbell learns of the machine.

use std::time::Duration;

/// Every send of this is a reason to doubt the open connections.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SystemState {
    pub offline: bool,
    /// How often the machine has woken, or its clock has been set.
    pub wakes: u64,
    /// How far the clock has been set back, all in all.
    pub set_back: Duration,
}
