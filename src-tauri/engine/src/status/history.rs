//! What happened to an account's connection.

use std::time::Duration;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::snapshot::State;
use crate::accounts::account::AccountId;
use crate::base::failure::{Failure, Problem};
use crate::base::time::Time;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, SqlResult, execute, rows};

const SHOWN_HISTORY: Duration = Duration::from_hours(24);
const MOST_ATTEMPTS: u32 = 100;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct History {
    pub spans: Vec<Span>,
    /// The current or last run of failures.
    pub attempts: Vec<Attempt>,
}

/// Time in no span is time when Postbell was not running.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Span {
    pub state: State,
    pub from: Time,
    pub to: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attempt {
    pub attempt: u32,
    pub at: Time,
    pub hold_ms: u64,
    pub delay_ms: u64,
    pub window_ms: u64,
    pub problem: Problem,
}

/// Stretches the last span of each of `running` to `until`, then opens one for each of `begun`.
pub async fn record_states(
    database: &Database,
    running: Vec<AccountId>,
    until: Time,
    begun: Vec<(AccountId, State)>,
) -> Result<(), Failure> {
    let stretch = "UPDATE spans SET until = max(since, ?) WHERE id = (SELECT max(id) FROM spans WHERE account = ?)";
    let begin = "INSERT INTO spans SELECT NULL, id, ?1, ?2, ?2 FROM accounts WHERE id = ?3";
    let record = move |db: &Connection, now: Time| {
        for id in running {
            execute(db, stretch, params![until, id])?;
        }
        for (id, state) in begun {
            execute(db, begin, params![Json(state), now, id])?;
        }
        Ok(())
    };
    database.write(record).await
}

/// A first attempt begins a new run, which replaces the last.
pub async fn record_attempt(database: &Database, id: AccountId, attempt: Attempt) -> Result<(), Failure> {
    let make_room = "DELETE FROM attempts WHERE account = ?1 AND (number >= ?2 OR number <= ?2 - ?3)";
    let record = move |db: &Connection, _| {
        execute(db, make_room, params![id, attempt.attempt, MOST_ATTEMPTS])?;
        execute(db, "INSERT INTO attempts VALUES (?, ?, ?)", params![id, attempt.attempt, Json(&attempt)]).map(drop)
    };
    database.write(record).await
}

pub async fn load_history(database: &Database, id: AccountId) -> Result<History, Failure> {
    let since = database.now() - SHOWN_HISTORY;
    let read = move |db: &mut Connection| {
        let sql = "SELECT state, max(since, ?2), until FROM spans WHERE account = ?1 AND until >= ?2 ORDER BY id";
        let spans = rows(db, sql, params![id, since], |row| {
            let (Json(state), from, to) = row.try_into()?;
            Ok(Span { state, from, to })
        })?;
        let sql = "SELECT attempt FROM attempts WHERE account = ? ORDER BY number";
        let attempts = rows(db, sql, [id], |row| row.get(0).map(|Json(attempt)| attempt))?;
        Ok(History { spans, attempts })
    };
    database.read(read).await
}

pub fn prune_history(db: &Connection, now: Time) -> SqlResult<()> {
    db.execute("DELETE FROM spans WHERE until < ?", [now - SHOWN_HISTORY * 2]).map(drop)
}

impl History {
    /// With an owner running, the last span has lasted until now.
    pub(crate) fn extend_to(&mut self, now: Time) {
        if let Some(last) = self.spans.last_mut() {
            last.to = now;
        }
    }
}
