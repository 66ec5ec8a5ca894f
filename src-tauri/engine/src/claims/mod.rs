//! Interval claims: did anyone, even a process that has since exited, do this job recently?
//!
//! A claim stamps a named row, but only if the last stamp is at least one interval old. So exactly
//! one contender wins each interval, and the others learn when the row is next due. `claim` makes the
//! write, `timer` decides when to try, and `job` runs a task on such a timer.

pub mod claim;
pub mod job;
pub mod timer;
