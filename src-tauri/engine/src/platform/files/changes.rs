//! Tells when files come to a directory or leave it, and when it is moved or deleted itself.

use std::path::Path;
use std::sync::Arc;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;

pub struct DirectoryChanges {
    has_changed: Arc<Notify>,
    _watcher: RecommendedWatcher,
}

impl DirectoryChanges {
    pub fn watch(directory: &Path) -> notify::Result<Self> {
        let has_changed = Arc::new(Notify::new());
        let tell = has_changed.clone();
        // Not writing, or each commit would wake us.
        let kinds = EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME;
        let mut watcher =
            RecommendedWatcher::new(move |_| tell.notify_one(), Config::default().with_event_kinds(kinds))?;
        watcher.watch(directory, RecursiveMode::NonRecursive)?;
        Ok(Self { has_changed, _watcher: watcher })
    }

    /// Safe to cancel.
    pub async fn next(&self) {
        self.has_changed.notified().await;
    }
}
