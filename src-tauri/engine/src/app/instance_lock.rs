//! What makes a process the owner: the lock, and the socket on which clients find it. Both are files,
//! so they can be deleted under it, or be replaced along with the whole data directory.

use std::io;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::supervisor::Supervisor;
use crate::base::failure::Failure;
use crate::base::thread::on_own_thread;
use crate::phrase;
use crate::platform::files::changes::FileChanges;
use crate::platform::files::{FileId, file_id};
use crate::platform::home::{Home, Lock, OWNER};
use crate::platform::socket::{Listener, address_file, connect};

/// Whoever deletes or copies the directory gets this long to finish, before we put files into it.
const SETTLE: Duration = Duration::from_millis(300);
/// While the directory is missing or cannot be watched.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

pub struct InstanceLock {
    home: Home,
    lock: Lock,
    socket: Option<FileId>,
    /// Where each new listener goes.
    listeners: mpsc::UnboundedSender<Listener>,
}

enum Mended {
    Nothing,
    Something,
    /// Another process has become the owner meanwhile.
    TooLate,
}

impl InstanceLock {
    /// `None` if another process still has it after `patience`.
    pub async fn take(
        home: &Home,
        patience: Duration,
        listeners: mpsc::UnboundedSender<Listener>,
    ) -> Result<Option<Self>, Failure> {
        let Some(lock) = home.lock(OWNER, patience).await? else { return Ok(None) };
        let mut seat = Self { home: home.clone(), lock, socket: None, listeners };
        seat.listen()?;
        Ok(Some(seat))
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Returns only when another process has taken the seat.
    pub async fn keep(&mut self, supervisor: &Supervisor) {
        // A parent directory that is replaced raises no event, but the database notices it at its next call.
        let mut trouble = supervisor.storage.trouble();
        loop {
            // The calls below would block the runtime on a disk that hangs, so this one goes first.
            let directory = self.home.0.clone();
            let _ = on_own_thread(move || directory.read_dir().map(Iterator::count)).await;
            // Before the files are looked at, so that no change can fall between the two.
            let changes = FileChanges::of_directory(&self.home.0).ok();
            let mended = self.mend().await;
            supervisor.storage.set_obstacle(mended.as_ref().err().cloned());
            match mended {
                Ok(Mended::TooLate) => return,
                // Clients could not tell us of their changes meanwhile.
                Ok(Mended::Something) => drop(supervisor.reload().await),
                Ok(Mended::Nothing) | Err(_) => {}
            }
            supervisor.probe_storage().await;
            match changes.filter(|_| mended.is_ok()) {
                Some(changes) => tokio::select! { () = changes.next() => {}, _ = trouble.changed() => {} },
                None => sleep(LOOK_AGAIN).await,
            }
            sleep(SETTLE).await;
        }
    }

    /// A missing directory is not made again: the user may be about to move another into its place.
    async fn mend(&mut self) -> Result<Mended, Failure> {
        let has_lock = self.lock.is_in_place();
        let has_socket = file_id(&address_file(&self.home, OWNER)) == self.socket;
        if has_lock && has_socket {
            return Ok(Mended::Nothing);
        }
        if !has_lock {
            match self.home.lock(OWNER, Duration::ZERO).await? {
                Some(lock) => self.lock = lock,
                None if !has_socket && connect(&self.home, OWNER).await.is_ok() => return Ok(Mended::TooLate),
                // It may be only a client, which holds the lock while it migrates the database.
                None => {
                    return Err(self.home.failure(io::Error::other(phrase!("storage-directory-locked"))));
                }
            }
        }
        tracing::info!("the owner's lock or socket had gone, and is made again");
        self.listen().map(|()| Mended::Something)
    }

    fn listen(&mut self) -> Result<(), Failure> {
        let listener = Listener::bind(&self.home, OWNER).map_err(|error| self.home.failure(error))?;
        self.socket = file_id(&address_file(&self.home, OWNER));
        let _ = self.listeners.send(listener);
        Ok(())
    }
}
