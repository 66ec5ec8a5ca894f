//! A Maildir on this machine, as mbsync, offlineimap or a delivery agent fill one.

mod changes;
mod events;
mod folders;
mod mbsync;
mod messages;
mod requests;
mod source;
mod sync;

pub use self::source::Maildir;
