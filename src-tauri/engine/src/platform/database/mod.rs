//! The SQLite file: opening, migrating and transactions. Each feature has its own SQL.

pub mod connection;
mod failures;
mod file;
pub mod migrations;
pub mod restore;
pub mod sql;
mod stale_log;
