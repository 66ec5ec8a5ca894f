//! The wall clock, and waiting. A wait stands still during suspend; the wall clock does not.

use std::time::Duration;

use tokio::time::Sleep;

use crate::model::time::Time;

pub trait Clock: Send + Sync {
    fn now(&self) -> Time;

    fn sleep(&self, length: Duration) -> Sleep {
        tokio::time::sleep(length)
    }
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
