//! Where mail arrives. `source` is the seam, `open` the one way to a source, and each protocol has a
//! private folder. A source knows nothing of the database, the status, the settings or other sources.

pub mod folder;
mod imap;
mod maildir;
pub mod open;
pub mod report;
pub mod requests;
pub mod source;
