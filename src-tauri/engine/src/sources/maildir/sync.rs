//! Brings one folder up to date, by listing it and comparing with what has been seen.
//!
//! File names and times give no order that can be trusted: sync tools backdate files, and a message
//! keeps its name when it moves. So a message is new exactly if its unique name has not been seen here.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use super::changes::Changer;
use super::events::FileEvents;
use super::mbsync::is_placeholder;
use super::messages::{find_messages, for_each_message, read_sighting};
use crate::base::failure::Failure;
use crate::mail::changes::Timing;
use crate::mail::message::MessageKey;
use crate::mailbox::fingerprint::{Fingerprint, hash_of};
use crate::mailbox::observation::{Listing, Observation, Position, Presence, Progress, Sighting};
use crate::sources::background::in_background;
use crate::sources::folder::missing_folder;
use crate::sources::report::{FollowUp, Report};

const BATCH: usize = 50;
/// Time for the event of a rename that a listing may have tripped over to reach us.
const SETTLE: Duration = Duration::from_millis(50);

pub struct MaildirFolder {
    pub name: String,
    /// `None` while the folder is missing.
    pub path: Option<PathBuf>,
    /// The newest unread messages, oldest first. `None` before the first listing.
    newest_unread: Option<Vec<MessageKey>>,
    /// `None` before the folder's first sync ever.
    last_number: Option<u32>,
    pub seen: Arc<HashSet<i64>>,
}

/// What one listing has found in a folder, by the hashes of the unique names.
#[derive(Default)]
struct Files {
    unread: HashSet<i64>,
    read: HashSet<i64>,
    /// Those of `read` that are marked for deletion, as a sync tool marks what has left the server's folder.
    trashed: HashSet<i64>,
    /// The unread messages that have not been seen before, oldest first.
    new: Vec<NewFile>,
}

struct NewFile {
    modified: SystemTime,
    unique: String,
    path: PathBuf,
}

impl Files {
    fn has(&self, hash: i64) -> bool {
        self.unread.contains(&hash) || self.read.contains(&hash)
    }
}

impl MaildirFolder {
    pub async fn load(name: &str, report: &dyn Report) -> Result<Self, Failure> {
        let bookmark = report.bookmark(name).await?;
        let last_number = bookmark.as_ref().map(|bookmark| bookmark.position.0.parse().unwrap_or(0));
        if let Some(bookmark) = bookmark.filter(|bookmark| !bookmark.is_trusted) {
            // Also under another path, the names that have been seen tell what is new.
            report.observe(name, Observation::Renumbered { position: bookmark.position }).await?;
        }
        let seen = Arc::new(report.seen(name).await?);
        Ok(Self { name: name.to_owned(), path: None, newest_unread: None, last_number, seen })
    }

    pub async fn sync(
        &mut self,
        report: &dyn Report,
        changer: &Changer<'_>,
        events: &FileEvents,
        timing: Timing,
    ) -> Result<(), Failure> {
        let Some(path) = self.path.clone() else {
            self.last_number.get_or_insert(0);
            self.newest_unread = None;
            return report
                .observe(&self.name, Observation::Missing { why: missing_folder(&self.name) })
                .await
                .map(drop);
        };
        let (listed_path, seen) = (path.clone(), self.seen.clone());
        let files = in_background(move || list(&listed_path, &seen)).await??;
        if self.last_number.is_none() {
            self.start(report, &files).await?;
        }
        let mut has_acted = false;
        for batch in files.new.chunks(BATCH) {
            self.report_new(report, &files, batch, timing).await?;
            // However much mail pours in, an action waits for one batch at most.
            has_acted |= changer.carry_out_some().await?;
        }
        self.remember_read(report, &files).await?;
        if has_acted {
            // The listing is from before the action.
            events.note_change(&path);
            return Ok(());
        }
        let removed = self.forget_removed(report, &files, || events.has_changed(&path)).await?;
        self.report_listing(report, &files, removed, path).await
    }

    /// The first sync announces nothing.
    async fn start(&mut self, report: &dyn Report, files: &Files) -> Result<(), Failure> {
        let all: HashSet<i64> = files.unread.union(&files.read).copied().collect();
        let progress = progress(0, all.iter().copied().collect(), Vec::new());
        report.observe(&self.name, Observation::Started { progress, new_from: None }).await?;
        self.last_number = Some(0);
        self.seen = Arc::new(all);
        Ok(())
    }

    async fn report_new(
        &mut self,
        report: &dyn Report,
        files: &Files,
        batch: &[NewFile],
        timing: Timing,
    ) -> Result<(), Failure> {
        let mut number = self.last_number.unwrap_or(0);
        let mut arrivals = Vec::new();
        for file in batch.iter().filter(|file| !self.seen.contains(&hash_of(&file.unique))) {
            // One that has been renamed meanwhile is found by the listing that its event brings.
            if let Some(sighting) = read_sighting(&file.path, files.new.len()).await? {
                number = number.saturating_add(1);
                self.newest_unread.iter_mut().for_each(|newest| newest.push(sighting.key.clone()));
                arrivals.push(Sighting { number, ..sighting });
            }
        }
        if !arrivals.is_empty() {
            let progress =
                self.advance(number, arrivals.iter().map(|arrival| hash_of(&arrival.key.0)).collect(), Vec::new());
            self.report_replaced(report, &arrivals).await?;
            report.observe(&self.name, Observation::Arrived { messages: arrivals, progress, timing }).await?;
        }
        Ok(())
    }

    /// A known message that looks like an arrival is its twin, unless its file has gone or is only its placeholder.
    async fn report_replaced(&self, report: &dyn Report, arrivals: &[Sighting]) -> Result<(), Failure> {
        let mut keys = report.lookalikes(&self.name, arrivals).await?;
        let Some(folder) = self.path.clone().filter(|_| !keys.is_empty()) else { return Ok(()) };
        // Two placeholders are twins too.
        let has_real_mail = arrivals.iter().any(|arrival| arrival.content.is_some());
        let keep_replaced = move || {
            let files = find_messages(&folder, &keys)?;
            let is_replaced = |file: &PathBuf| has_real_mail && is_placeholder(file).unwrap_or(false);
            keys.retain(|key| files.get(key).is_none_or(is_replaced));
            Ok::<_, Failure>(keys)
        };
        let keys = in_background(keep_replaced).await??;
        report.observe(&self.name, Observation::Removed { keys }).await.map(drop)
    }

    /// Mail that came already read is remembered too, so that marking it unread does not make it new.
    async fn remember_read(&mut self, report: &dyn Report, files: &Files) -> Result<(), Failure> {
        let now_seen = files.read.difference(&self.seen).copied().collect();
        self.report_progress(report, now_seen, Vec::new()).await
    }

    /// A listing can miss a file that is renamed meanwhile. So a message counts as removed only if
    /// the folder has stood still. If it has not, another listing follows, and this gives `None`.
    async fn forget_removed(
        &mut self,
        report: &dyn Report,
        files: &Files,
        has_changed_since: impl Fn() -> bool,
    ) -> Result<Option<Presence>, Failure> {
        let removed: Vec<_> = self.seen.iter().copied().filter(|&hash| !files.has(hash)).collect();
        if !removed.is_empty() {
            sleep(SETTLE).await;
            if has_changed_since() {
                return Ok(None);
            }
        }
        self.report_progress(report, Vec::new(), removed).await.map(|()| Some(Presence::Gone))
    }

    /// `absent` is what a known message counts as that is not among the files.
    async fn report_listing(
        &mut self,
        report: &dyn Report,
        files: &Files,
        absent: Option<Presence>,
        path: PathBuf,
    ) -> Result<(), Failure> {
        let known = report.known_keys(&self.name).await?;
        let presence = |hash| match (files.read.contains(&hash), files.unread.contains(&hash)) {
            (true, _) if files.trashed.contains(&hash) => Some(Presence::Gone),
            (true, _) => Some(Presence::Read),
            (false, true) => Some(Presence::Unread),
            (false, false) => absent,
        };
        let states = known.keys.into_iter().filter_map(|one| Some((one.key.clone(), presence(hash_of(&one.key.0))?)));
        let states = states.collect();
        let unread = files.unread.iter().filter(|hash| self.seen.contains(hash) && !files.read.contains(hash)).count();
        let (newest, mut paths) = self.find_newest_unread(files, &path, report.most_unread_wanted()).await?;
        let listing = Listing { revision: known.revision, states, unread: unread as u64, newest };
        while let FollowUp::Descriptions(keys) =
            report.observe(&self.name, Observation::Listed(listing.clone())).await?
        {
            if keys.iter().any(|key| !paths.contains_key(key)) {
                let (folder, keys) = (path.clone(), keys.clone());
                paths.extend(in_background(move || find_messages(&folder, &keys)).await??);
            }
            let mut messages = Vec::new();
            for path in keys.iter().filter_map(|key| paths.remove(key)) {
                messages.extend(read_sighting(&path, usize::MAX).await?);
            }
            report.observe(&self.name, Observation::Described { messages, has_previews: false }).await?;
        }
        Ok(())
    }

    /// Also gives their paths, where it has come by them.
    async fn find_newest_unread(
        &mut self,
        files: &Files,
        path: &Path,
        most: usize,
    ) -> Result<(Vec<MessageKey>, HashMap<MessageKey, PathBuf>), Failure> {
        let is_first = self.newest_unread.is_none();
        let mut newest = self.newest_unread.take().unwrap_or_default();
        newest.retain(|key| files.unread.contains(&hash_of(&key.0)));
        let mut paths = HashMap::new();
        // Ordering the files costs a call for each, so a large folder is not ordered again for every change.
        if is_first || (newest.len() + 1..=most).contains(&files.unread.len()) {
            let mut files = unread_files(path.to_owned(), most).await?;
            // One that has come since the last listing is new mail, and its event is waiting.
            files.retain(|file| self.seen.contains(&hash_of(&file.unique)));
            newest = files.iter().map(|file| MessageKey(file.unique.clone())).collect();
            paths = files.into_iter().map(|file| (MessageKey(file.unique), file.path)).collect();
        }
        newest.drain(..newest.len().saturating_sub(most));
        self.newest_unread = Some(newest.clone());
        Ok((newest, paths))
    }

    async fn report_progress(
        &mut self,
        report: &dyn Report,
        now_seen: Vec<i64>,
        removed: Vec<i64>,
    ) -> Result<(), Failure> {
        if now_seen.is_empty() && removed.is_empty() {
            return Ok(());
        }
        let progress = self.advance(self.last_number.unwrap_or(0), now_seen, removed);
        let observation = Observation::Arrived { messages: Vec::new(), progress, timing: Timing::Live };
        report.observe(&self.name, observation).await.map(drop)
    }

    /// If storing the progress fails, the source ends, and the next one loads its state again.
    fn advance(&mut self, last_number: u32, now_seen: Vec<i64>, no_longer_there: Vec<i64>) -> Progress {
        let seen = Arc::make_mut(&mut self.seen);
        seen.extend(&now_seen);
        for hash in &no_longer_there {
            seen.remove(hash);
        }
        self.last_number = Some(last_number);
        progress(last_number, now_seen, no_longer_there)
    }
}

pub async fn identify_unread(folder: PathBuf, most: usize) -> Result<Vec<Fingerprint>, Failure> {
    let mut fingerprints = Vec::new();
    for file in unread_files(folder, most).await? {
        fingerprints.extend(read_sighting(&file.path, usize::MAX).await?.map(|sighting| sighting.fingerprint()));
    }
    Ok(fingerprints)
}

/// The newest of those that have been seen, oldest first.
pub async fn unread_keys(folder: PathBuf, seen: &HashSet<i64>, most: usize) -> Result<Vec<MessageKey>, Failure> {
    let files = unread_files(folder, most).await?.into_iter();
    Ok(files.filter(|file| seen.contains(&hash_of(&file.unique))).map(|file| MessageKey(file.unique)).collect())
}

/// The newest of them, oldest first.
async fn unread_files(folder: PathBuf, most: usize) -> Result<Vec<NewFile>, Failure> {
    let mut files = in_background(move || list(&folder, &HashSet::new())).await??.new;
    Ok(files.split_off(files.len().saturating_sub(most)))
}

/// The position is the number of the last message that was reported.
fn progress(last_number: u32, now_seen: Vec<i64>, no_longer_there: Vec<i64>) -> Progress {
    Progress { position: Position(last_number.to_string()), now_seen, no_longer_there }
}

fn list(folder: &Path, seen: &HashSet<i64>) -> Result<Files, Failure> {
    let mut listing = Files::default();
    for_each_message(folder, |name, entry| {
        let hash = hash_of(name.unique);
        if !name.is_unread() {
            listing.read.insert(hash);
            listing.trashed.extend(name.flags.contains('T').then_some(hash));
        } else if seen.contains(&hash) {
            listing.unread.insert(hash);
        } else if let Ok(file) = entry.path().metadata()
            // An empty file is being written in place. Its closing raises another event.
            && file.len() > 0
            && listing.unread.insert(hash)
        {
            let modified = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            listing.new.push(NewFile { modified, unique: name.unique.to_owned(), path: entry.path() });
        }
    })?;
    listing.new.sort_by(|one, other| (one.modified, &one.unique).cmp(&(other.modified, &other.unique)));
    Ok(listing)
}
