//! SQLite's errors in plain words.

use std::path::Path;

use rusqlite::ErrorCode;

use crate::base::failure::{Failure, Kind, RetryHint};
use crate::base::language::Phrase;
use crate::phrase;

pub fn failure(file: &Path, error: &rusqlite::Error) -> Failure {
    let unusable = || phrase!("storage-unusable", file, error = error.to_string());
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(file),
        Some(ErrorCode::DiskFull) => down(phrase!("storage-disk-full", file)),
        Some(ErrorCode::SystemIoFailure) => down(phrase!("storage-io-failed", file, error = error.to_string())),
        Some(ErrorCode::DatabaseBusy) => down(phrase!("storage-locked", file)),
        Some(ErrorCode::CannotOpen) if !file.exists() => down(phrase!("storage-missing", file)),
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => down(unusable()),
        _ => Kind::Storage.failure(unusable()),
    }
}

pub fn down(why: Phrase) -> Failure {
    Kind::Storage.failure(why).with(RetryHint::StorageDown)
}

pub fn damaged(file: &Path) -> Failure {
    Kind::Storage.failure(phrase!("storage-damaged", file)).with(RetryHint::Damaged)
}
