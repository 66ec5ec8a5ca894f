//! The kernel's table of mounts.

use std::fs::File;
use std::path::Path;

use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

/// The magic numbers of NFS, SMB, SMB2, CIFS, 9P, Ceph, AFS and FUSE, as statfs(2) gives them.
const REMOTE_FILE_SYSTEMS: [u32; 8] =
    [0x6969, 0x517B, 0xFE53_4D42, 0xFF53_4D42, 0x0102_1997, 0x00C3_6400, 0x5346_414F, 0x6573_5546];

/// A disk that is mounted over a watched directory, or detached while in use, sends that directory no event.
pub struct Mounts(Option<AsyncFd<File>>);

impl Mounts {
    pub fn watch() -> Self {
        let table = File::open("/proc/self/mountinfo");
        // SAFETY: the `File` owns its descriptor, and is neither closed nor replaced while it is registered.
        Self(table.ok().and_then(|table| unsafe { AsyncFd::register_with_interest(table, Interest::PRIORITY) }.ok()))
    }

    /// Safe to cancel.
    pub async fn changed(&self) {
        if let Some(table) = &self.0
            && let Ok(mut readiness) = table.ready(Interest::PRIORITY).await
        {
            return readiness.clear_ready();
        }
        std::future::pending().await
    }
}

/// There, what another machine delivers raises no event.
pub fn is_remote(path: &Path) -> bool {
    rustix::fs::statfs(path).is_ok_and(|found| REMOTE_FILE_SYSTEMS.contains(&(found.f_type as u32)))
}
