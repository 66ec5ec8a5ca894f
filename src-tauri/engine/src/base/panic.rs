//! Keeps a bug in one task from ending it silently.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::failure::{Failure, Kind};
use crate::phrase;

/// Turns a panic into a failure like any other.
pub async fn catching<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(Kind::Internal.failure(phrase!("bug-starting-over"))))
}
