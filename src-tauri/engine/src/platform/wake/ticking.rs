//! Windows and macOS tell only a program's windows or run loop of a wake, and `postbellctl watch` has
//! neither. There a quick tick of the clock finds it.

use std::time::Duration;

pub const TICK: Duration = Duration::from_secs(2);

pub async fn watch_sleep(_woke: impl Fn()) {}
