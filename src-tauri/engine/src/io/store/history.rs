//! Each account's states and failed attempts, and the pruning that keeps the file small.

use std::time::Duration;

use rusqlite::params;

use super::{Json, Store, execute, rows};
use crate::model::account::AccountId;
use crate::model::failure::Outcome;
use crate::model::history::{Attempt, History, Span};
use crate::model::status::State;
use crate::model::time::Time;

const SHOWN_HISTORY: Duration = Duration::from_hours(24);
const MOST_ATTEMPTS: u32 = 100;
const MOST_MAIL: u32 = 1_000;
const OLDEST_MAIL: Duration = Duration::from_hours(30 * 24);
const MOST_IDENTITIES_PER_FOLDER: u32 = 5_000;

impl Store {
    /// Stretches the last span of each of `running` to `until`, then opens one for each of `begun`.
    pub async fn record_states(
        &self,
        running: Vec<AccountId>,
        until: Time,
        begun: Vec<(AccountId, State)>,
    ) -> Outcome<()> {
        self.write(move |db, now| {
            for id in running {
                execute(
                    db,
                    "UPDATE spans SET until = max(since, ?) WHERE id = (SELECT max(id) FROM spans WHERE account = ?)",
                    params![until, id],
                )?;
            }
            for (id, state) in begun {
                execute(
                    db,
                    "INSERT INTO spans SELECT NULL, id, ?1, ?2, ?2 FROM accounts WHERE id = ?3",
                    params![Json(state), now, id],
                )?;
            }
            Ok(())
        })
        .await
    }

    /// A first attempt begins a new run, which replaces the last.
    pub async fn record_attempt(&self, id: AccountId, attempt: Attempt) -> Outcome<()> {
        self.write(move |db, _| {
            execute(
                db,
                "DELETE FROM attempts WHERE account = ?1 AND (number >= ?2 OR number <= ?2 - ?3)",
                params![id, attempt.attempt, MOST_ATTEMPTS],
            )?;
            execute(db, "INSERT INTO attempts VALUES (?, ?, ?)", params![id, attempt.attempt, Json(&attempt)]).map(drop)
        })
        .await
    }

    /// With an owner running, the last span lasts until now.
    pub async fn history(&self, id: AccountId, is_running: bool) -> Outcome<History> {
        let now = self.clock.now();
        self.read(move |db| {
            let sql = "SELECT state, max(since, ?2), until FROM spans WHERE account = ?1 AND until >= ?2 ORDER BY id";
            let mut spans = rows(db, sql, params![id, now - SHOWN_HISTORY], |row| {
                let (Json(state), from, to) = row.try_into()?;
                Ok(Span { state, from, to })
            })?;
            if let Some(last) = spans.last_mut().filter(|_| is_running) {
                last.to = now;
            }
            let attempts = rows(db, "SELECT attempt FROM attempts WHERE account = ? ORDER BY number", [id], |row| {
                row.get(0).map(|Json(attempt)| attempt)
            })?;
            Ok(History { spans, attempts })
        })
        .await
    }

    /// Mail that is still to be announced is never pruned.
    pub async fn prune(&self) -> Outcome<()> {
        self.write(|db, now| {
            db.execute(
                "DELETE FROM mail WHERE fate NOT IN ('pending', 'held') AND NOT event_due AND NOT hook_due \
                 AND (at < ? OR id <= (SELECT id FROM mail ORDER BY id DESC LIMIT 1 OFFSET ?))",
                params![now - OLDEST_MAIL, MOST_MAIL],
            )?;
            db.execute(
                "DELETE FROM identities WHERE rowid IN (SELECT rowid FROM \
                 (SELECT rowid, row_number() OVER (PARTITION BY account, folder ORDER BY rowid DESC) AS age FROM identities) WHERE age > ?)",
                [MOST_IDENTITIES_PER_FOLDER],
            )?;
            db.execute("DELETE FROM spans WHERE until < ?", [now - SHOWN_HISTORY * 2]).map(drop)
        })
        .await
    }
}
