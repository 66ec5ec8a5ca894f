//! The data directory and its locks.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::files::{FileId, file_id};
use crate::base::failure::{Failure, Kind, RetryHint};
use crate::phrase;

/// Held by the one process that watches.
pub const OWNER: &str = "owner";
/// Held by the one window.
pub const WINDOW: &str = "window";

#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

/// The system lets go of it when it is dropped, or when the process dies.
pub struct Lock {
    _file: File,
    path: PathBuf,
    id: Option<FileId>,
}

impl Lock {
    /// Once its file has been deleted or replaced, it no longer keeps anyone out.
    pub fn is_in_place(&self) -> bool {
        file_id(&self.path) == self.id
    }
}

impl Home {
    /// Makes the directory if it is not there.
    pub fn open() -> Result<Self, Failure> {
        let home = Self::locate()?;
        home.create().map_err(|error| home.failure(error))?;
        Ok(home)
    }

    pub fn locate() -> Result<Self, Failure> {
        let chosen = std::env::var_os("POSTBELL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen.or_else(|| Some(dirs::data_local_dir()?.join("postbell")));
        let path = path.and_then(|path| std::path::absolute(path).ok());
        path.map(Self).ok_or_else(|| Kind::Storage.failure(phrase!("storage-no-directory")))
    }

    fn create(&self) -> std::io::Result<()> {
        std::fs::create_dir_all(&self.0)?;
        // On Windows a directory in the user's profile is private already.
        #[cfg(unix)]
        std::fs::set_permissions(&self.0, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(())
    }

    /// `None` if another process still holds the lock after `patience`.
    pub async fn lock(&self, name: &str, patience: Duration) -> Result<Option<Lock>, Failure> {
        let path = self.0.join(format!("{name}.lock"));
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&path)
            .map_err(|error| self.failure(error))?;
        let id = file_id(&path);
        let deadline = Instant::now() + patience;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Lock { _file: file, path, id })),
                Err(TryLockError::Error(error)) => return Err(self.failure(error)),
                Err(TryLockError::WouldBlock) if Instant::now() >= deadline => return Ok(None),
                Err(TryLockError::WouldBlock) => sleep(Duration::from_millis(25)).await,
            }
        }
    }

    pub fn failure(&self, error: std::io::Error) -> Failure {
        let why = phrase!("storage-directory-unusable", directory = &self.0, error);
        Kind::Storage.failure(why).with(RetryHint::StorageDown)
    }
}
