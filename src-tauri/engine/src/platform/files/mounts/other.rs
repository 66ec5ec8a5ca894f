//! Windows and macOS, where Postbell relies on the directories' own events.

use std::path::Path;

pub struct Mounts;

impl Mounts {
    pub fn watch() -> Self {
        Self
    }

    pub async fn changed(&self) {
        std::future::pending().await
    }
}

pub fn is_remote(_path: &Path) -> bool {
    false
}
