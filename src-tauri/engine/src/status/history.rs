//! What happened to an account's connection.

use std::time::Duration;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::snapshot::State;
use crate::accounts::account::AccountId;
use crate::base::failure::{Failure, Problem};
use crate::base::time::{Time, millis};
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, SqlResult, execute, rows, value};

const SHOWN_HISTORY: Duration = Duration::from_hours(24);
const MOST_ATTEMPTS: u32 = 100;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    pub spans: Vec<Span>,
    /// The current or last run of failures.
    pub attempts: Vec<Attempt>,
}

/// Time in no span is time when Postbell was not running.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub state: State,
    pub from: Time,
    pub to: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    pub attempt: u32,
    pub at: Time,
    pub hold_ms: u64,
    pub delay_ms: u64,
    pub window_ms: u64,
    /// Set where the wait was cut short.
    pub waited_ms: Option<u64>,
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

/// A first attempt begins a new run, which replaces the last, if the account has been watching since. After a
/// pause or a restart within an outage, the count starts again and the run goes on.
pub async fn record_attempt(database: &Database, id: AccountId, attempt: Attempt) -> Result<(), Failure> {
    let record = move |db: &Connection, _| {
        let sql = "SELECT number, attempt FROM attempts WHERE account = ? ORDER BY number DESC LIMIT 1";
        let last: Option<(u32, Json<Attempt>)> = rows(db, sql, [id], |row| row.try_into())?.pop();
        let sql = "SELECT TRUE FROM spans WHERE account = ? AND state = ? AND since >= ?";
        let last_at = last.as_ref().map(|(_, Json(last))| last.at);
        let has_watched = value(db, sql, params![id, Json(State::Watching), last_at])?.unwrap_or(false);
        let number = last.map_or(0, |(number, _)| number) + 1;
        let first_kept =
            if attempt.attempt == 1 && has_watched { number } else { number.saturating_sub(MOST_ATTEMPTS - 1) };
        execute(db, "DELETE FROM attempts WHERE account = ? AND number < ?", params![id, first_kept])?;
        execute(db, "INSERT INTO attempts VALUES (?, ?, ?)", params![id, number, Json(&attempt)]).map(drop)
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
        let mut attempts = rows(db, sql, [id], |row| row.get(0).map(|Json(attempt)| attempt))?;
        note_short_waits(&mut attempts, &spans);
        Ok(History { spans, attempts })
    };
    database.read(read).await
}

/// A wait has ended by the next failure, and by the time that its outage's span was followed by another.
fn note_short_waits(attempts: &mut [Attempt], spans: &[Span]) {
    let later_failures: Vec<_> = attempts.iter().skip(1).map(|attempt| attempt.at).collect();
    for (index, attempt) in attempts.iter_mut().enumerate() {
        let is_outage = |span: &Span| matches!(span.state, State::Waiting | State::NeedsAttention);
        let ended =
            spans.windows(2).find(|pair| is_outage(&pair[0]) && !is_outage(&pair[1]) && pair[1].from > attempt.at);
        let end = ended.map(|pair| pair[0].to).into_iter().chain(later_failures.get(index).copied()).min();
        let waited = end.map(|end| millis(end.since(attempt.at)));
        attempt.waited_ms = waited.filter(|&waited| waited < attempt.hold_ms + attempt.delay_ms);
    }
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
