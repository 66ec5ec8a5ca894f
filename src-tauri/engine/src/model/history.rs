//! What happened to an account's connection.

use serde::{Deserialize, Serialize};

use super::failure::Problem;
use super::status::State;
use super::time::Time;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct History {
    pub spans: Vec<Span>,
    /// The current or last run of failures.
    pub attempts: Vec<Attempt>,
}

/// Time in no span is time when Postbell was not running.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Span {
    pub state: State,
    pub from: Time,
    pub to: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attempt {
    pub attempt: u32,
    pub at: Time,
    pub hold_ms: u64,
    pub delay_ms: u64,
    pub window_ms: u64,
    pub problem: Problem,
}
