//! IMAP. `session` and the files that extend it speak the protocol, `sync` and `backlog` bring one
//! folder up to date, and `connection` is the loop that watches.

mod backlog;
mod changes;
mod classify;
mod connection;
mod cursor;
mod folders;
mod frames;
#[cfg(test)]
mod fuzz;
mod reply;
mod search;
mod session;
mod sign_in;
mod source;
mod sync;
mod watched_folder;

pub use self::source::{Imap, greet};
