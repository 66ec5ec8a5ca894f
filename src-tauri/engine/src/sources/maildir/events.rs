//! Hears from the file system which folders have changed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, WatchPathConfig, Watcher};
use tokio::sync::Notify;

use super::folders::MESSAGE_DIRECTORIES;
use crate::base::failure::{Failure, Kind};
use crate::base::sync::lock;
use crate::phrase;
use crate::platform::files::check_spare_descriptors;

pub struct FileEvents {
    shared: Arc<Shared>,
    _watchers: Vec<RecommendedWatcher>,
}

#[derive(Default)]
struct Shared {
    changes: Mutex<Stirred>,
    has_changes: Notify,
}

/// However many events come, this stays as small as the list of folders.
#[derive(Default)]
struct Stirred {
    /// The folders in which messages have come, gone or been renamed.
    folders: HashSet<PathBuf>,
    /// A directory has come, gone or moved, or events were lost. The watches have to be set anew.
    layout: bool,
}

impl FileEvents {
    /// `folders` are watched for messages, and `directories` for folders that come and go.
    pub fn watch(root: &Path, folders: &[&Path], directories: &[PathBuf]) -> Result<Self, Failure> {
        check_spare_descriptors()?;
        let shared = Arc::new(Shared::default());
        let with_messages: HashSet<PathBuf> =
            folders.iter().flat_map(|folder| MESSAGE_DIRECTORIES.map(|name| folder.join(name))).collect();
        let all: HashSet<PathBuf> = with_messages.iter().chain(directories).cloned().collect();
        // Not reading, or our own scans and every mail program would wake us.
        let kinds =
            EventKindMask::CREATE | EventKindMask::REMOVE | EventKindMask::MODIFY_NAME | EventKindMask::ACCESS_CLOSE;
        let watched = all.clone();
        let mut watchers = vec![start(&all, Links::Follow, kinds, &shared, move |path, changes| {
            match path.parent().filter(|parent| with_messages.contains(*parent)).and_then(Path::parent) {
                Some(folder) => drop(changes.folders.insert(folder.to_owned())),
                // Servers and sync tools keep their own files beside `cur` and `new`.
                None => changes.layout |= watched.contains(path) || path.is_dir(),
            }
        })?];
        // A watch follows its directory, so it would stay silent if a parent were swapped for a copy,
        // or a symbolic link on the way were pointed elsewhere.
        let links = all.iter().flat_map(|path| path.ancestors()).filter(|path| path.is_symlink()).map(Path::to_owned);
        let on_the_way = [
            (movable_parents(root), EventKindMask::MODIFY_NAME),
            (links.collect(), EventKindMask::MODIFY_NAME | EventKindMask::REMOVE),
        ];
        for (paths, kinds) in on_the_way.into_iter().filter(|(paths, _)| !paths.is_empty()) {
            let watched = paths.clone();
            let note = move |path: &Path, changes: &mut Stirred| changes.layout |= watched.contains(path);
            // We may be allowed to pass through a parent and not to read it.
            watchers.extend(start(&paths, Links::Watch, kinds, &shared, note).ok());
        }
        Ok(Self { shared, _watchers: watchers })
    }

    /// Returns when there may be something to take. Safe to cancel.
    pub async fn changed(&self) {
        self.shared.has_changes.notified().await;
    }

    pub fn note_layout_change(&self) {
        lock(&self.shared.changes).layout = true;
    }

    /// Has the folder listed again.
    pub fn note_change(&self, folder: &Path) {
        lock(&self.shared.changes).folders.insert(folder.to_owned());
        self.shared.has_changes.notify_one();
    }

    pub fn has_layout_changed(&self) -> bool {
        lock(&self.shared.changes).layout
    }

    pub fn has_changed(&self, folder: &Path) -> bool {
        let changes = lock(&self.shared.changes);
        changes.layout || changes.folders.contains(folder)
    }

    pub fn take_changed_folders(&self) -> HashSet<PathBuf> {
        std::mem::take(&mut lock(&self.shared.changes).folders)
    }
}

/// Whether it is a symbolic link's target that is watched, or the link itself.
#[derive(PartialEq)]
enum Links {
    Follow,
    Watch,
}

fn start(
    directories: &HashSet<PathBuf>,
    links: Links,
    kinds: EventKindMask,
    shared: &Arc<Shared>,
    note: impl Fn(&Path, &mut Stirred) + Send + 'static,
) -> Result<RecommendedWatcher, Failure> {
    let shared = shared.clone();
    let on_event = move |event: notify::Result<Event>| {
        let mut changes = lock(&shared.changes);
        match event {
            Ok(event) if !event.need_rescan() => event.paths.iter().for_each(|path| note(path, &mut changes)),
            _ => changes.layout = true,
        }
        if changes.layout || !changes.folders.is_empty() {
            shared.has_changes.notify_one();
        }
    };
    let cannot =
        |error: notify::Error| Kind::Unavailable.failure(phrase!("maildir-unwatchable", error = error.to_string()));
    let mut watcher = RecommendedWatcher::new(on_event, Config::default().with_event_kinds(kinds)).map_err(cannot)?;
    let config = WatchPathConfig::new(RecursiveMode::NonRecursive).with_dereference_symlinks(links == Links::Follow);
    for directory in directories {
        watcher.watch_with(directory, config.clone()).map_err(cannot)?;
    }
    Ok(watcher)
}

/// The home directory, the one for programs' data and the top of the file system are left out: they stay put, and are busy.
fn movable_parents(root: &Path) -> HashSet<PathBuf> {
    let busy = [dirs::home_dir(), dirs::data_dir()].map(Option::unwrap_or_default);
    let is_movable =
        |parent: &&Path| !busy.iter().any(|busy| busy.starts_with(parent)) && parent.components().count() > 2;
    root.ancestors().skip(1).take_while(is_movable).map(Path::to_owned).collect()
}
