//! The SQLite file. Several processes use it at once, so every write is an IMMEDIATE transaction.

mod accounts;
mod claims;
mod cursors;
mod history;
mod mail;
mod migrations;
mod preferences;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, Params, Row, ToSql, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

pub use self::cursors::Batch;
pub use self::mail::{Duty, Fate};
use super::clock::Clock;
use super::home::Home;
use crate::model::failure::{Failure, Kind, Outcome};
use crate::model::time::Time;

type Sql<T> = rusqlite::Result<T>;

#[derive(Clone)]
pub struct Store {
    connection: Arc<Mutex<Connection>>,
    clock: Arc<dyn Clock>,
    path: Arc<PathBuf>,
    /// Stands in for the disk on virtual time: how long each call takes.
    #[cfg(test)]
    delay: Option<Arc<dyn Fn() -> Duration + Send + Sync>>,
}

impl Store {
    pub async fn open(home: &Home, clock: Arc<dyn Clock>) -> Outcome<Self> {
        let path = home.0.join("postbell.db");
        let store = Self::new(Connection::open(&path), path, clock)?;
        store.migrate(home, migrations::ALL).await?;
        Ok(store)
    }

    fn new(opened: Sql<Connection>, path: PathBuf, clock: Arc<dyn Clock>) -> Outcome<Self> {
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
    pub async fn verify(&self) -> Outcome<()> {
        let verdict: String = self.read(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))).await?;
        if verdict == "ok" { Ok(()) } else { Err(damaged(&self.path)) }
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Sql<T> + Send + 'static,
    ) -> Outcome<T> {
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
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, Time) -> Sql<T> + Send + 'static,
    ) -> Outcome<T> {
        let clock = self.clock.clone();
        self.read(move |db| {
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&transaction, clock.now())?;
            transaction.commit()?;
            db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
            Ok(done)
        })
        .await
    }
}

#[cfg(test)]
impl Store {
    pub fn in_memory(clock: Arc<dyn Clock>, delay: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        let store = Self::new(Connection::open_in_memory(), "memory".into(), clock).unwrap();
        store.run_sql(&migrations::ALL.concat());
        Self { delay: Some(Arc::new(delay)), ..store }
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

fn execute(db: &Connection, sql: &str, params: impl Params) -> Sql<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn rows<T>(db: &Connection, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Sql<T>) -> Sql<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, read)?.collect()
}

fn value<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> Sql<Option<T>> {
    Ok(rows(db, sql, params, |row| row.get(0))?.pop())
}

struct Json<T>(T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Sql<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0)
            .map(ToSqlOutput::from)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

impl ToSql for Time {
    fn to_sql(&self) -> Sql<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Time)
    }
}
