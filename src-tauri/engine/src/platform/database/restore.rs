//! Checks a database that may have been restored from a backup while nothing had it open.

use std::time::Duration;

use super::connection::Database;
use super::stale_log;
use crate::base::failure::{Failure, RetryHint};
use crate::base::thread::on_own_thread;
use crate::platform::home::Home;

/// As `Database::verify`. But if the file only looks damaged through another's log, that log is set aside.
pub async fn verify_restored(database: &Database, home: &Home) -> Result<(), Failure> {
    match database.verify().await {
        Err(failure) if failure.hint == RetryHint::Damaged => {}
        verdict => return verdict,
    }
    // In turns, or a second process would take away the new log that the first has just begun.
    let _turn = home.lock("migration", Duration::from_secs(30)).await?;
    let Err(damaged) = database.verify().await else { return Ok(()) };
    let path = database.path().to_owned();
    match on_own_thread(move || stale_log::set_aside(&path)).await {
        Ok(true) => database.verify().await,
        _ => Err(damaged),
    }
}
