//! The wall clock. Waits go by tokio's, which stands still during suspend and is virtual in tests.

use crate::base::time::Time;

pub trait Clock: Send + Sync {
    fn now(&self) -> Time;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time::now()
    }
}

impl Time {
    pub fn now() -> Self {
        Self::of(jiff::Timestamp::now())
    }
}
