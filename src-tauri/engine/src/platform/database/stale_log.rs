//! SQLite lays whichever write-ahead log it finds over a database. When a backup is restored and the
//! old file's log is left behind, the two get mixed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::{Connection, OpenFlags};
use url::Url;

use crate::platform::files::{FileId, file_id};

pub fn log_path(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}

/// A database and its log, as they were when they were closed.
pub struct Pair {
    database: Stamp,
    log: Stamp,
}

struct Stamp {
    id: FileId,
    /// `None` if the file had lost its name already.
    modified: Option<SystemTime>,
}

impl Pair {
    pub fn new(path: &Path, database: FileId, log: FileId) -> Self {
        Self { database: Stamp::new(path, database), log: Stamp::new(&log_path(path), log) }
    }

    /// Whether another database now lies beside the same log.
    pub fn is_parted(&self, path: &Path) -> bool {
        !self.database.matches(path) && self.log.matches(&log_path(path))
    }
}

impl Stamp {
    fn new(path: &Path, id: FileId) -> Self {
        Self { id, modified: modified(path).filter(|_| file_id(path) == Some(id)) }
    }

    fn matches(&self, path: &Path) -> bool {
        file_id(path) == Some(self.id) && (self.modified.is_none() || self.modified == modified(path))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Renames the log, but only if the database is sound without it. Says whether it did.
pub fn set_aside(path: &Path) -> bool {
    let is_done = is_sound_alone(path) && std::fs::rename(log_path(path), path.with_extension("db-wal.old")).is_ok();
    if is_done {
        // This is only an index of the log.
        let _ = std::fs::remove_file(path.with_extension("db-shm"));
    }
    is_done
}

fn is_sound_alone(path: &Path) -> bool {
    let Ok(mut address) = Url::from_file_path(path) else { return false };
    address.set_query(Some("immutable=1"));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    // An empty file is sound too, but no backup.
    let sql = "SELECT quick_check = 'ok' AND user_version > 0 FROM pragma_quick_check, pragma_user_version";
    let verdict =
        Connection::open_with_flags(address.as_str(), flags).and_then(|db| db.query_row(sql, [], |row| row.get(0)));
    verdict.unwrap_or(false)
}
