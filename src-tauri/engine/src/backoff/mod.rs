//! Reconnect backoff with full jitter.
//!
//! After an outage every mailbox fails in the same instant. With equal delays they would also retry
//! in the same instant, again and again. So each failure widens a *window*, and the delay is drawn
//! from anywhere in it. There is no minimum: a lucky mailbox reconnects at once.

pub mod policy;
pub mod schedule;
