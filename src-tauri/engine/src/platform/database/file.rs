//! The open database file. It is opened again when another file has taken its place, or it was found
//! damaged or read-only: an open connection would never learn that the user has mended that.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::sql::SqlResult;
use super::stale_log::{self, Pair, log_path};
use crate::platform::files::{FileId, file_id};

/// How long a write waits for another process's to end.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(4);
/// A file that has not changed for this long is taken to have been copied completely.
const STILL_FOR: Duration = Duration::from_millis(300);

pub struct DatabaseFile {
    path: PathBuf,
    connection: Option<Connection>,
    is_first_opening: bool,
    /// The database and its write-ahead log, each from the time when it was first seen.
    ids: [Option<FileId>; 2],
    /// The files that were open last.
    closed: Option<Pair>,
}

impl DatabaseFile {
    /// The first call opens it, and makes it if it is not there.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), connection: None, is_first_opening: true, ids: [None; 2], closed: None }
    }

    /// Says whether it was.
    pub fn close_if_replaced(&mut self) -> bool {
        let is_replaced = self.ids.iter().zip(ids(&self.path)).any(|(known, now)| known.is_some() && *known != now);
        if is_replaced {
            self.close();
        }
        is_replaced
    }

    pub fn call<T>(&mut self, work: impl FnOnce(&mut Connection) -> SqlResult<T>) -> SqlResult<T> {
        let is_first_opening = std::mem::take(&mut self.is_first_opening);
        let connection = match &mut self.connection {
            Some(connection) => connection,
            None if is_first_opening => self.connection.insert(configure(Connection::open(&self.path)?)?),
            None => self.connection.insert(open_again(&self.path, self.closed.as_ref())?),
        };
        let result = work(connection);
        if self.ids.contains(&None) {
            let [database, log] = ids(&self.path);
            self.ids = [self.ids[0].or(database), self.ids[1].or(log)];
        }
        let code = result.as_ref().err().and_then(rusqlite::Error::sqlite_error_code);
        let needs_reopening =
            matches!(code, Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::ReadOnly));
        // A database in memory has no file to open again.
        if needs_reopening && self.ids[0].is_some() {
            self.close();
        }
        result
    }

    /// Writes nothing: the files under these names may no longer be the ones that were open.
    pub fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            let _ = connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
        if let [Some(database), Some(log)] = std::mem::take(&mut self.ids) {
            self.closed = Some(Pair::new(&self.path, database, log));
        }
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        let connection = configure(Connection::open_in_memory().unwrap()).unwrap();
        Self {
            path: PathBuf::new(),
            connection: Some(connection),
            is_first_opening: false,
            ids: [None; 2],
            closed: None,
        }
    }
}

fn ids(path: &Path) -> [Option<FileId>; 2] {
    [file_id(path), file_id(&log_path(path))]
}

/// It makes no new file, which would get in the way of a user who is just putting a backup there.
fn open_again(path: &Path, closed: Option<&Pair>) -> SqlResult<Connection> {
    let length = || path.metadata().map(|file| file.len()).ok();
    loop {
        let before = length();
        std::thread::sleep(STILL_FOR);
        if length() == before {
            break;
        }
    }
    if closed.is_some_and(|pair| pair.is_parted(path)) {
        stale_log::set_aside(path);
    }
    configure(Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?)
}

fn configure(connection: Connection) -> SqlResult<Connection> {
    connection.busy_timeout(LOCK_PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(96);
    // Until its first write a process leaves the file exactly as it found it: it may be damaged or newer.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // Under WAL, NORMAL can lose the last commits to a power cut but never tears one: a message
    // and its position go back together, and the message is fetched again.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -256",
    )?;
    Ok(connection)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_backup_that_is_moved_into_place_is_not_mixed_with_the_old_log() {
        let directory = tempfile::tempdir().unwrap();
        let [path, backup, away] = ["postbell.db", "backup", "away"].map(|name| directory.path().join(name));
        let mut file = DatabaseFile::new(&path);
        let setup = "PRAGMA journal_mode = WAL; PRAGMA user_version = 1; CREATE TABLE t AS SELECT 'backed up' AS word; \
                     PRAGMA wal_checkpoint(TRUNCATE)";
        file.call(|db| db.execute_batch(setup)).unwrap();
        std::fs::copy(&path, &backup).unwrap();
        file.call(|db| db.execute_batch("UPDATE t SET word = 'later'")).unwrap();
        let word = |file: &mut DatabaseFile| {
            file.call(|db| db.query_row("SELECT word FROM t", [], |row| row.get::<_, String>(0))).unwrap()
        };

        std::fs::rename(&path, &away).unwrap();
        assert!(file.close_if_replaced());
        std::fs::rename(&away, &path).unwrap();
        assert_eq!(word(&mut file), "later");

        std::fs::rename(&backup, &path).unwrap();
        assert!(file.close_if_replaced());
        assert_eq!(word(&mut file), "backed up");
    }
}
