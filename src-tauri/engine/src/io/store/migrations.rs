//! Brings the file up to this version's format. A released migration is never edited: add the next.

use std::time::Duration;

use rusqlite::Connection;

use super::{Sql, Store};
use crate::io::home::{Home, OWNER};
use crate::model::failure::{Kind, Outcome};

pub const ALL: &[&str] = &[include_str!("1.sql")];

impl Store {
    pub(super) async fn migrate(&self, home: &Home, migrations: &'static [&str]) -> Outcome<()> {
        let (found, wanted) = (self.read(|db| version(db)).await?, migrations.len() as u32);
        let refuse = |why: &str| Kind::Storage.failure(format!("The database {} {why}", self.path.display()));
        if found == wanted {
            return Ok(());
        }
        if found > wanted {
            return Err(refuse("was written by a newer version of Postbell. It was left as it is: upgrade Postbell."));
        }
        // Turning WAL on does not wait for other processes, so they take turns.
        let _turn = home.lock("migration", Duration::from_secs(30)).await?;
        let found = self.read(|db| version(db)).await?;
        let _no_owner = match found {
            _ if found >= wanted => return Ok(()),
            0 => None,
            _ => Some(
                home.lock(OWNER, Duration::ZERO)
                    .await?
                    .ok_or_else(|| refuse("is in use by an older Postbell. Quit that one first."))?,
            ),
        };
        self.read(|db| db.pragma_update(None, "journal_mode", "WAL")).await?;
        self.write(move |db, _| {
            migrations.iter().skip(version(db)? as usize).try_for_each(|migration| db.execute_batch(migration))?;
            db.pragma_update(None, "user_version", wanted)
        })
        .await
    }
}

fn version(db: &Connection) -> Sql<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::io::clock::SystemClock;

    #[tokio::test]
    async fn a_migration_waits_for_an_older_owner_to_leave_and_an_older_version_then_refuses_the_file() {
        const NEXT: &[&str] = &[ALL[0], "CREATE TABLE later (id INTEGER) STRICT"];
        let directory = tempfile::tempdir().unwrap();
        let home = Home(directory.path().into());
        let store = Store::open(&home, Arc::new(SystemClock)).await.unwrap();
        let owner = home.lock(OWNER, Duration::ZERO).await.unwrap();
        assert!(store.migrate(&home, NEXT).await.unwrap_err().problem.message.contains("older Postbell"));
        drop(owner);
        // A process that another test is starting can hold a copy of the lock for a moment.
        drop(home.lock(OWNER, Duration::from_secs(30)).await.unwrap());
        store.migrate(&home, NEXT).await.unwrap();
        store.run_sql("INSERT INTO later VALUES (1)");
        assert!(store.migrate(&home, ALL).await.unwrap_err().problem.message.contains("newer version"));
    }
}
