//! Microsoft Graph, polled with delta queries. Its push needs a public address, which a desktop has not.

mod api;
mod changes;
mod folders;
mod messages;
mod requests;
mod source;
mod sync;

pub use self::source::Graph;
