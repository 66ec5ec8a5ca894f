//! The claim itself: one conditional write. `model/claim.rs` has the idea.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::{Sql, Store, execute, value};
use crate::model::claim::Claim;
use crate::model::failure::Outcome;

impl Store {
    pub async fn claim(&self, name: &str, interval: Duration) -> Outcome<Claim> {
        let name = name.to_owned();
        self.write(move |db, now| {
            let stamp_if_due =
                "INSERT INTO claims VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stamp = ?2 WHERE stamp <= ?3";
            if execute(db, stamp_if_due, params![name, now, now - interval])? == 1 {
                return Ok(Claim::Won);
            }
            // The clock was set back. Starting over from now costs one interval and is never early.
            execute(db, "UPDATE claims SET stamp = ?2 WHERE name = ?1 AND stamp > ?2", params![name, now])?;
            let stamp = value(db, "SELECT stamp FROM claims WHERE name = ?", [&name])?.unwrap_or(now);
            Ok(Claim::lost(stamp, now, interval))
        })
        .await
    }

    /// Begins an interval now, without the job being done.
    pub async fn restart_interval(&self, name: &'static str) -> Outcome<()> {
        self.write(move |db, now| {
            execute(db, "INSERT OR REPLACE INTO claims VALUES (?, ?)", params![name, now]).map(drop)
        })
        .await
    }
}

/// The next claim of that name wins.
pub(super) fn release(db: &Connection, name: &str) -> Sql<()> {
    execute(db, "DELETE FROM claims WHERE name = ?", [name]).map(drop)
}
