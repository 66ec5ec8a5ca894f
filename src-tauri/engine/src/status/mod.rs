//! Each account's live state, its last count and its history.

pub mod counts;
pub mod history;
pub mod live;
pub mod recorder;
pub mod snapshot;
