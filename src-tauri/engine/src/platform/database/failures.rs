//! SQLite's errors in plain words.

use std::path::Path;

use rusqlite::ErrorCode;

use crate::base::failure::{Failure, Kind, RetryHint};

pub fn failure(path: &Path, error: &rusqlite::Error) -> Failure {
    let file = path.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(path),
        Some(ErrorCode::DiskFull) => down(format!("The disk is full, so {file} cannot be written. Make some room.")),
        Some(ErrorCode::SystemIoFailure) => {
            down(format!("{file} cannot be written or read: {error}. Is the disk full?"))
        }
        Some(ErrorCode::DatabaseBusy) => down(format!("Another program keeps the database {file} locked. Close it.")),
        Some(ErrorCode::CannotOpen) if !path.exists() => {
            down(format!("The database {file} is not there. Put it back, or open Postbell to start afresh."))
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            down(format!("The database {file} cannot be used: {error}."))
        }
        _ => Kind::Storage.failure(format!("The database {file} cannot be used: {error}.")),
    }
}

pub fn down(why: String) -> Failure {
    Kind::Storage.failure(why).with(RetryHint::StorageDown)
}

pub fn damaged(path: &Path) -> Failure {
    let why = format!(
        "The database {} is damaged. It was left as it is: restore it from a backup, or move it away to start afresh.",
        path.display()
    );
    Kind::Storage.failure(why).with(RetryHint::Damaged)
}
