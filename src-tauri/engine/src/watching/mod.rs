//! Keeps each account connected, and stores what its source reports. It knows no protocol, and
//! reaches the announcer only through a channel.

pub mod changes;
pub mod check;
mod folders;
pub mod listing;
mod news;
pub mod pace;
pub mod positions;
mod removals;
pub mod reporter;
pub mod sign_in_store;
mod supply;
mod tracking;
pub mod undo;
mod unread;
mod watcher;
pub mod watchers;
