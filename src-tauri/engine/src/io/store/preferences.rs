//! Settings, the snooze, and when the user last looked.

use rusqlite::Connection;

use super::{Json, Sql, Store, execute};
use crate::model::error::Result;
use crate::model::failure::Outcome;
use crate::model::settings::Settings;
use crate::model::time::Time;

impl Store {
    pub async fn settings(&self) -> Outcome<Settings> {
        self.read(|db| settings(db)).await
    }

    /// In one transaction, so that a change made by another process is not undone.
    pub async fn change_settings(
        &self,
        change: impl FnOnce(Settings) -> Result<Settings> + Send + 'static,
    ) -> Result<Settings> {
        self.write(move |db, _| {
            let changed = change(settings(db)?);
            if let Ok(settings) = &changed {
                execute(db, "UPDATE preferences SET settings = ?", [Json(settings)])?;
            }
            Ok(changed)
        })
        .await?
    }

    /// `None` once the snooze is over.
    pub async fn snoozed_until(&self) -> Outcome<Option<Time>> {
        let until: Option<Time> =
            self.read(|db| db.query_row("SELECT snoozed_until FROM preferences", [], |row| row.get(0))).await?;
        Ok(until.filter(|&until| until > self.clock.now()))
    }

    pub async fn snooze(&self, length: std::time::Duration) -> Outcome<()> {
        self.write(move |db, now| {
            execute(db, "UPDATE preferences SET snoozed_until = ?", [(!length.is_zero()).then(|| now + length)])
                .map(drop)
        })
        .await
    }

    pub async fn mark_looked(&self) -> Outcome<()> {
        let sql = "UPDATE preferences SET looked_at_mail = (SELECT coalesce(max(id), 0) FROM mail)";
        self.write(|db, _| execute(db, sql, []).map(drop)).await
    }
}

fn settings(db: &Connection) -> Sql<Settings> {
    db.query_row("SELECT settings FROM preferences", [], |row| row.get(0)).map(|Json(settings)| settings)
}
