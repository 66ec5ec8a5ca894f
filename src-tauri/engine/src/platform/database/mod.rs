//! The SQLite file: opening, migrating and transactions. Each feature has its own SQL.

pub mod connection;
pub mod migrations;
pub mod sql;
