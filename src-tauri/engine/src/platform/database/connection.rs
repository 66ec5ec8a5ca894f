//! The connection. Several processes use the file at once, so every write is an IMMEDIATE transaction.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::Mutex;

use super::sql::SqlResult;
use crate::base::failure::{Failure, Kind};
use crate::base::time::Time;
use crate::platform::clock::Clock;

#[derive(Clone)]
pub struct Database {
    connection: Arc<Mutex<Connection>>,
    clock: Arc<dyn Clock>,
    path: Arc<PathBuf>,
    /// Stands in for the disk on virtual time: how long each call takes.
    #[cfg(test)]
    delay: Option<Arc<dyn Fn() -> Duration + Send + Sync>>,
}

impl Database {
    /// The file as it is. `migrations::open` also brings it up to date.
    pub fn open_unmigrated(path: PathBuf, clock: Arc<dyn Clock>) -> Result<Self, Failure> {
        Self::new(Connection::open(&path), path, clock)
    }

    pub fn path(&self) -> &std::path::Path {
        &self.path
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    fn new(opened: SqlResult<Connection>, path: PathBuf, clock: Arc<dyn Clock>) -> Result<Self, Failure> {
        let configure = |connection: Connection| {
            connection.busy_timeout(Duration::from_secs(5))?;
            connection.set_prepared_statement_cache_capacity(32);
            // Until its first write a process leaves the file exactly as it found it: it may be damaged or newer.
            connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            // Under WAL, NORMAL can lose the last commits to a power cut but never tears one: a message
            // and its cursor go back together, and the message is fetched again.
            connection.execute_batch(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; \
                 PRAGMA secure_delete = ON; PRAGMA cache_size = -256",
            )?;
            Ok(connection)
        };
        let connection = opened.and_then(configure).map_err(|error| failure(&path, &error))?;
        Ok(Self {
            connection: Arc::new(Mutex::new(connection)),
            clock,
            path: Arc::new(path),
            #[cfg(test)]
            delay: None,
        })
    }

    /// Reads every page, so that damage is reported before anything is written.
    pub async fn verify(&self) -> Result<(), Failure> {
        let answer: String = self.read(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))).await?;
        if answer == "ok" { Ok(()) } else { Err(damaged(&self.path)) }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> SqlResult<T> + Send + 'static,
    ) -> Result<T, Failure> {
        #[cfg(test)]
        if let Some(delay) = &self.delay {
            tokio::time::sleep(delay()).await;
        }
        // The queue forms here, so that a hundred accounts do not each wait on a thread of their own.
        let (mut connection, path) = (self.connection.clone().lock_owned().await, self.path.clone());
        let call = move || work(&mut connection).map_err(|error| failure(&path, &error));
        #[cfg(test)]
        if self.delay.is_some() {
            return call();
        }
        tokio::task::spawn_blocking(call).await.map_err(|error| Kind::Internal.failure(error))?
    }

    /// `work` gets the time as read after the write lock was taken.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, Time) -> SqlResult<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.write_then(work, |done| done).await
    }

    /// `on_commit` runs before anything else in this process can read what was written, and also if
    /// the caller has been cancelled meanwhile.
    pub async fn write_then<T, U: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, Time) -> SqlResult<T> + Send + 'static,
        on_commit: impl FnOnce(T) -> U + Send + 'static,
    ) -> Result<U, Failure> {
        let clock = self.clock.clone();
        self.read(move |db| {
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&transaction, clock.now())?;
            transaction.commit()?;
            db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
            Ok(on_commit(done))
        })
        .await
    }
}

#[cfg(test)]
impl Database {
    pub fn in_memory(
        schema: &str,
        clock: Arc<dyn Clock>,
        delay: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Self {
        let database = Self::new(Connection::open_in_memory(), "memory".into(), clock).unwrap();
        database.run_sql(schema);
        Self { delay: Some(Arc::new(delay)), ..database }
    }

    pub fn run_sql(&self, sql: &str) {
        self.connection.try_lock().unwrap().execute_batch(sql).unwrap();
    }
}

fn failure(path: &std::path::Path, error: &rusqlite::Error) -> Failure {
    let file = path.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => {
            Kind::Storage.failure(format!("The disk is full, so {file} cannot be written. Make some room."))
        }
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(path),
        Some(ErrorCode::SystemIoFailure) => {
            Kind::Storage.failure(format!("{file} cannot be written or read: {error}. Is the disk full?"))
        }
        _ => Kind::Storage.failure(format!("The database {file} cannot be used: {error}.")),
    }
}

fn damaged(path: &std::path::Path) -> Failure {
    Kind::Storage.failure(format!(
        "The database {} is damaged. It was left as it is: restore it from a backup, or move it away to start afresh.",
        path.display()
    ))
}
