//! The claim itself: one conditional write.

use std::time::Duration;

use rusqlite::{Connection, params};

use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{SqlResult, execute, value};

pub async fn try_claim(database: &Database, name: &str, interval: Duration) -> Result<Claim, Failure> {
    let name = name.to_owned();
    let stamp = move |db: &Connection, now: Time| {
        let stamp_if_due = "INSERT INTO claims VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stamp = ?2 WHERE stamp <= ?3";
        if execute(db, stamp_if_due, params![name, now, now - interval])? == 1 {
            return Ok(Claim::Won);
        }
        // The clock was set back. Starting over from now costs one interval and is never early.
        execute(db, "UPDATE claims SET stamp = ?2 WHERE name = ?1 AND stamp > ?2", params![name, now])?;
        let stamp = value(db, "SELECT stamp FROM claims WHERE name = ?", [&name])?.unwrap_or(now);
        Ok(Claim::lost(stamp, now, interval))
    };
    database.write(stamp).await
}

/// Begins an interval now, without the job being done.
pub async fn restart_interval(database: &Database, name: &'static str) -> Result<(), Failure> {
    let sql = "INSERT OR REPLACE INTO claims VALUES (?, ?)";
    database.write(move |db, now| execute(db, sql, params![name, now]).map(drop)).await
}

/// The next claim of that name wins.
pub fn release_claim(db: &Connection, name: &str) -> SqlResult<()> {
    execute(db, "DELETE FROM claims WHERE name = ?", [name]).map(drop)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Won,
    Lost { due_in: Duration },
}

impl Claim {
    /// The refusal that a row stamped at `stamp` gives at `now`.
    pub fn lost(stamp: Time, now: Time, interval: Duration) -> Self {
        Self::Lost { due_in: (stamp + interval).since(now) }
    }

    /// What to anchor the timer with: the row's remaining time, or `None` for a whole interval.
    ///
    /// A loser that counted a whole interval from its own refusal would leave a hole of up to one
    /// interval when the winner dies.
    pub fn wait(self) -> Option<Duration> {
        match self {
            Self::Won => None,
            Self::Lost { due_in } => Some(due_in),
        }
    }
}
