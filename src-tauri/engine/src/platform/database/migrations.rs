//! Brings the file up to this version's format. A released migration is never edited: add the next.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;

use super::connection::Database;
use super::restore::verify_restored;
use super::sql::SqlResult;
use crate::base::failure::{Failure, Kind, RetryHint};
use crate::phrase;
use crate::platform::clock::Clock;
use crate::platform::home::{Home, OWNER};

pub const MIGRATIONS: &[&str] = &[
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
    include_str!("5.sql"),
];
/// For an older owner to leave, once it has been asked to.
const OWNER_PATIENCE: Duration = Duration::from_secs(5);

/// `dismiss_owner` runs if the file has to be migrated while an older version watches it.
pub async fn open_database(
    home: &Home,
    clock: Arc<dyn Clock>,
    dismiss_owner: impl Future<Output = ()>,
) -> Result<Database, Failure> {
    let database = Database::open_unmigrated(home.0.join("postbell.db"), clock);
    if database.read(|db| version(db)).await.is_err_and(|failure| failure.hint == RetryHint::Damaged) {
        verify_restored(&database, home).await?;
    }
    migrate(&database, home, MIGRATIONS, Role::Client, dismiss_owner).await?;
    Ok(database)
}

/// For the running owner, when another file may have taken the database's place.
pub async fn take_up_database(database: &Database, home: &Home) -> Result<(), Failure> {
    verify_restored(database, home).await?;
    migrate(database, home, MIGRATIONS, Role::Owner, async {}).await
}

pub fn delete_copy(database: &Database) {
    let _ = std::fs::remove_file(copy_path(database));
}

/// The owner holds its lock already. Anyone else has to take it, to be sure that no older owner runs.
#[derive(PartialEq)]
enum Role {
    Owner,
    Client,
}

async fn migrate(
    database: &Database,
    home: &Home,
    migrations: &'static [&str],
    role: Role,
    dismiss_owner: impl Future<Output = ()>,
) -> Result<(), Failure> {
    let file = database.path();
    let wanted = migrations.len() as u32;
    let found = database.read(|db| version(db)).await?;
    if found == wanted {
        return Ok(());
    }
    if found > wanted {
        return Err(Kind::Storage.failure(phrase!("storage-of-newer-version", file)));
    }
    // Turning WAL on does not wait for other processes, so they take turns.
    let _turn = home.lock("migration", Duration::from_secs(30)).await?;
    let found = database.read(|db| version(db)).await?;
    let _no_owner = match found {
        _ if found >= wanted => return Ok(()),
        0 => None,
        _ if role == Role::Owner => None,
        _ => {
            // A damaged file has to be left as it is.
            database.verify().await?;
            dismiss_owner.await;
            let lock = home.lock(OWNER, OWNER_PATIENCE).await?;
            Some(lock.ok_or_else(|| Kind::Storage.failure(phrase!("storage-used-by-older-version", file)))?)
        }
    };
    if found > 0 {
        keep_copy(database, home).await?;
    }
    database.read(|db| db.pragma_update(None, "journal_mode", "WAL")).await?;
    let apply = move |db: &Connection, _| {
        for migration in migrations.iter().skip(version(db)? as usize) {
            db.execute_batch(migration)?;
        }
        db.pragma_update(None, "user_version", wanted)
    };
    database.write_into_file(apply).await
}

/// It takes the place of the last one only when it is complete.
async fn keep_copy(database: &Database, home: &Home) -> Result<(), Failure> {
    let unfinished = copy_path(database).with_extension("part");
    let _ = std::fs::remove_file(&unfinished);
    let path = unfinished.clone();
    let copy = move |db: &mut Connection| {
        db.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
        // The older version sets the mode only when it migrates.
        Connection::open(path)?.pragma_update(None, "journal_mode", "WAL")
    };
    database.read(copy).await?;
    std::fs::rename(unfinished, copy_path(database)).map_err(|error| home.failure(error))
}

fn copy_path(database: &Database) -> PathBuf {
    database.path().with_file_name("postbell-before-upgrade.db")
}

fn version(db: &Connection) -> SqlResult<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::clock::SystemClock;

    #[tokio::test]
    async fn a_migration_waits_for_an_older_owner_to_leave_and_an_older_version_then_refuses_the_file() {
        const NEXT: &[&str] = &[
            MIGRATIONS[0],
            MIGRATIONS[1],
            MIGRATIONS[2],
            MIGRATIONS[3],
            MIGRATIONS[4],
            "CREATE TABLE later (id INTEGER) STRICT",
        ];
        let directory = tempfile::tempdir().unwrap();
        let home = Home(directory.path().into());
        let database = open_database(&home, Arc::new(SystemClock), async {}).await.unwrap();
        let owner = home.lock(OWNER, Duration::ZERO).await.unwrap();
        assert!(
            migrate(&database, &home, NEXT, Role::Client, async {})
                .await
                .unwrap_err()
                .problem
                .message
                .to_string()
                .contains("older Postbell")
        );
        drop(owner);
        // A process that another test is starting can hold a copy of the lock for a moment.
        drop(home.lock(OWNER, Duration::from_secs(30)).await.unwrap());
        migrate(&database, &home, NEXT, Role::Client, async {}).await.unwrap();
        database.run_sql("INSERT INTO later VALUES (1)");
        assert!(
            migrate(&database, &home, MIGRATIONS, Role::Client, async {})
                .await
                .unwrap_err()
                .problem
                .message
                .to_string()
                .contains("newer version")
        );
    }
}
