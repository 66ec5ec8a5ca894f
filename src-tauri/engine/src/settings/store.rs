//! The stored settings, rules and snooze.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::rules::Rule;
use super::values::Settings;
use crate::accounts::store::read_accounts;
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, SqlResult, execute, rows};

pub async fn load_settings(database: &Database) -> Result<Settings, Failure> {
    database.read(|db| read_settings(db)).await
}

/// In one transaction, so that a change made by another process is not undone.
pub async fn update_settings(
    database: &Database,
    change: impl FnOnce(Settings) -> Result<Settings> + Send + 'static,
) -> Result<Settings> {
    let update = move |db: &Connection, _| {
        let changed = change(read_settings(db)?);
        if let Ok(settings) = &changed {
            write_settings(db, settings)?;
        }
        Ok(changed)
    };
    database.write(update).await?
}

/// `None` once the snooze is over.
pub async fn load_snooze(database: &Database) -> Result<Option<Time>, Failure> {
    let sql = "SELECT snoozed_until FROM preferences";
    let until: Option<Time> = database.read(|db| db.query_row(sql, [], |row| row.get(0))).await?;
    Ok(until.filter(|&until| until > database.now()))
}

/// A length of zero ends the snooze.
pub async fn save_snooze(database: &Database, length: Duration) -> Result<(), Failure> {
    let save = move |db: &Connection, now: Time| {
        let until = (!length.is_zero()).then(|| now + length);
        execute(db, "UPDATE preferences SET snoozed_until = ?", [until]).map(drop)
    };
    database.write(save).await
}

fn read_settings(db: &Connection) -> SqlResult<Settings> {
    let Json(mut settings): Json<Settings> =
        db.query_row("SELECT setting_values FROM preferences", [], |row| row.get(0))?;
    settings.rules = rows(db, "SELECT rule, account FROM rules ORDER BY id", [], |row| {
        let (Json(rule), account) = row.try_into()?;
        Ok(Rule { account, ..rule })
    })?;
    if settings.rules.iter().any(|rule| rule.account.is_some()) {
        for account in read_accounts(db)? {
            for rule in settings.rules.iter_mut().filter(|rule| rule.account == Some(account.id)) {
                rule.value.clone_from(&account.name);
            }
        }
    }
    Ok(settings)
}

fn write_settings(db: &Connection, settings: &Settings) -> SqlResult<()> {
    execute(db, "UPDATE preferences SET setting_values = json_remove(?, '$.rules')", [Json(settings)])?;
    execute(db, "DELETE FROM rules", [])?;
    for rule in &settings.rules {
        execute(db, "INSERT INTO rules VALUES (NULL, ?, ?)", params![Json(rule), rule.account])?;
    }
    Ok(())
}
