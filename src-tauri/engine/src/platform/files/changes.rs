//! Tells when a file or a directory changes.

use std::path::Path;
use std::sync::Arc;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;

pub struct FileChanges {
    has_changed: Arc<Notify>,
    _watcher: RecommendedWatcher,
}

impl FileChanges {
    /// When files come to it or leave it, and when it is moved or deleted itself. Not when they are written.
    pub fn of_directory(directory: &Path) -> notify::Result<Self> {
        Self::watch(directory, EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME)
    }

    /// When it is written, moved, replaced or deleted.
    pub fn of_file(file: &Path) -> notify::Result<Self> {
        Self::watch(file, EventKindMask::CORE)
    }

    fn watch(path: &Path, kinds: EventKindMask) -> notify::Result<Self> {
        let has_changed = Arc::new(Notify::new());
        let tell = has_changed.clone();
        let mut watcher =
            RecommendedWatcher::new(move |_| tell.notify_one(), Config::default().with_event_kinds(kinds))?;
        watcher.watch(path, RecursiveMode::NonRecursive)?;
        Ok(Self { has_changed, _watcher: watcher })
    }

    /// Safe to cancel.
    pub async fn next(&self) {
        self.has_changed.notified().await;
    }
}
