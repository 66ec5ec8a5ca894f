//! The file itself: whether it is there, and whether someone is writing it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

use crate::base::failure::{Failure, Kind};
use crate::phrase;
use crate::platform::files::{FileId, changed_at, file_id, is_write_locked, open_unnoticed};

const SPOOLS: [&str; 2] = ["/var/mail", "/var/spool/mail"];

/// It differs whenever the file has been written or replaced.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    pub id: Option<FileId>,
    pub length: u64,
    changed: Option<SystemTime>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    Finished,
    /// It does not end in the empty line that follows each message.
    Unfinished,
    Locked,
}

/// `None` for a spool that has no mail: it comes with the first delivery, and some programs delete it when empty.
pub fn open(path: &Path) -> Result<Option<File>, Failure> {
    let is_spool = SPOOLS.iter().any(|spool| path.parent() == Some(Path::new(spool)))
        || std::env::var_os("MAIL").is_some_and(|spool| path == spool);
    match path.metadata() {
        Ok(found) if found.is_file() => open_unnoticed(path).map(Some).map_err(|error| unreadable(path, &error)),
        Ok(found) if found.is_dir() => Err(Kind::Protocol.failure(phrase!("mbox-is-directory", path))),
        Ok(_) => Err(no_mbox(path)),
        Err(error) if error.kind() == ErrorKind::NotFound && is_spool && path.parent().is_some_and(Path::is_dir) => {
            Ok(None)
        }
        Err(error) => Err(unreadable(path, &error)),
    }
}

pub fn version(path: &Path) -> Version {
    let file = path.metadata().ok();
    let length = file.as_ref().map_or(0, |file| file.len());
    Version { id: file_id(path), length, changed: file.as_ref().and_then(changed_at) }
}

pub fn writing(path: &Path, file: &mut File, length: u64) -> io::Result<Writing> {
    // Through a symbolic link, a writer may have its lock file beside either name.
    let has_lock_file = |path: &Path| path.with_added_extension("lock").exists();
    if has_lock_file(path) || has_lock_file(&path.canonicalize()?) || is_write_locked(file) {
        return Ok(Writing::Locked);
    }
    let end = bytes_at(file, length.saturating_sub(3), 3)?;
    let is_finished = length == 0 || end.ends_with(b"\n\n") || end == b"\n\r\n";
    Ok(if is_finished { Writing::Finished } else { Writing::Unfinished })
}

/// An empty file is one too, and so is one whose first delivery has only begun.
pub fn check_format(path: &Path, file: &mut File) -> Result<(), Failure> {
    let start = bytes_at(file, 0, 64).map_err(|error| unreadable(path, &error))?;
    let start = start.trim_ascii_start();
    if start.starts_with(b"From ") || b"From ".starts_with(start) { Ok(()) } else { Err(no_mbox(path)) }
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Kind::Unavailable.failure(match error.kind() {
        ErrorKind::NotFound => phrase!("mbox-missing", path),
        _ => phrase!("mbox-unreadable", path, error),
    })
}

fn no_mbox(path: &Path) -> Failure {
    Kind::Protocol.failure(phrase!("mbox-not-one", path))
}

fn bytes_at(file: &mut File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
