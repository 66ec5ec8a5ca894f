//! Keyring entries that no account uses any more. They stay on a list until they are deleted, as the keyring
//! may be locked when their account is edited or removed.

use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::watch;
use tokio::time::sleep;

use crate::base::failure::Failure;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{SqlResult, execute, rows};
use crate::platform::services::Services;

const LOOK_AT_KEYRING: Duration = Duration::from_secs(5);

pub fn add_stale_secrets(db: &Connection, keys: impl IntoIterator<Item = String>) -> SqlResult<()> {
    keys.into_iter().try_for_each(|key| execute(db, "INSERT OR IGNORE INTO stale_secrets VALUES (?)", [key]).map(drop))
}

pub async fn stale_secrets(database: &Database) -> Result<Vec<String>, Failure> {
    database.read(|db| rows(db, "SELECT key FROM stale_secrets", [], |row| row.get(0))).await
}

/// Leaves them on the list while the keyring is locked, and asks nobody to unlock it.
pub async fn delete_stale_secrets(services: &Services) -> Result<Deletion, Failure> {
    let keys = stale_secrets(&services.database).await?;
    if keys.is_empty() {
        return Ok(Deletion::NothingToDo);
    }
    if !services.secrets.is_open().await {
        return Ok(Deletion::KeyringClosed);
    }
    for key in keys {
        services.secrets.delete(&key).await?;
        services.database.write(|db, _| execute(db, "DELETE FROM stale_secrets WHERE key = ?", [key])).await?;
    }
    Ok(Deletion::Done)
}

pub enum Deletion {
    NothingToDo,
    KeyringClosed,
    Done,
}

/// The owner's task. `listed` changes when the list is found to have entries.
pub async fn delete_when_open(services: Services, mut listed: watch::Receiver<()>, on_deleted: impl Fn()) {
    while listed.changed().await.is_ok() {
        loop {
            // At first this leaves the deleting to whoever has made the change.
            sleep(LOOK_AT_KEYRING).await;
            match delete_stale_secrets(&services).await {
                Ok(Deletion::KeyringClosed) => {}
                Ok(Deletion::Done) => break on_deleted(),
                // The user may have denied it at a prompt, which must not come back every few seconds.
                Ok(Deletion::NothingToDo) | Err(_) => break,
            }
        }
    }
}
