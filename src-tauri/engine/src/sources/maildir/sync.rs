//! Brings one folder up to date, by listing it and comparing with what has been seen.
//!
//! File names and times give no order that can be trusted: sync tools backdate files, and a message
//! keeps its name when it moves. So a message is new exactly if its unique name has not been seen here.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use super::events::FileEvents;
use super::messages::{FileName, for_each_message};
use crate::base::failure::Failure;
use crate::mail::changes::Timing;
use crate::mail::headers::{Headers, MOST_TEXT_BYTES};
use crate::mail::message::{Listed, MessageKey};
use crate::mail::preview::Preview;
use crate::sources::background::in_background;
use crate::sources::folder::missing_folder;
use crate::sources::raw::RawMessage;
use crate::sources::report::{Arrival, Changes, Identified, Position, Progress, Report, hash_of};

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

/// One listing of a folder, by the hashes of its unique names.
#[derive(Default)]
struct Listing {
    unread: HashSet<i64>,
    read: HashSet<i64>,
    /// The unread messages that have not been seen before, oldest first.
    new: Vec<NewFile>,
}

struct NewFile {
    modified: SystemTime,
    unique: String,
    path: PathBuf,
}

impl MaildirFolder {
    pub async fn load(name: &str, report: &dyn Report) -> Result<Self, Failure> {
        let place = report.place(name).await?;
        let last_number = place.as_ref().map(|place| place.position.0.parse().unwrap_or(0));
        if let Some(place) = place.filter(|place| !place.is_trusted) {
            // Also under another path, the names that have been seen tell what is new.
            report.resume(name, place.position).await?;
        }
        let seen = Arc::new(report.seen(name).await?);
        Ok(Self { name: name.to_owned(), path: None, newest_unread: None, last_number, seen })
    }

    pub async fn sync(&mut self, report: &dyn Report, events: &FileEvents, timing: Timing) -> Result<(), Failure> {
        let Some(path) = self.path.clone() else {
            self.last_number.get_or_insert(0);
            self.newest_unread = None;
            return report.missing(&self.name, missing_folder(&self.name).problem.cause()).await;
        };
        let seen = self.seen.clone();
        let listed_path = path.clone();
        let listing = in_background(move || list(&listed_path, &seen)).await??;
        if self.last_number.is_none() {
            self.start(report, &listing).await?;
        } else {
            self.report_new(report, &listing, timing).await?;
            self.report_changes(report, &listing, || events.has_changed(&path)).await?;
        }
        self.report_unread(report, &listing, path).await
    }

    /// The first sync announces nothing.
    async fn start(&mut self, report: &dyn Report, listing: &Listing) -> Result<(), Failure> {
        let all: HashSet<i64> = listing.unread.union(&listing.read).copied().collect();
        report.start(&self.name, progress(0, all.iter().copied().collect(), Vec::new()), None).await?;
        self.last_number = Some(0);
        self.seen = Arc::new(all);
        Ok(())
    }

    async fn report_new(&mut self, report: &dyn Report, listing: &Listing, timing: Timing) -> Result<(), Failure> {
        for batch in listing.new.chunks(BATCH) {
            let mut number = self.last_number.unwrap_or(0);
            let mut arrivals = Vec::new();
            for file in batch {
                // One that has been renamed meanwhile is found by the listing that its event brings.
                if let Some(content) = read(&file.path, listing.new.len()).await? {
                    number = number.saturating_add(1);
                    let key = MessageKey(file.unique.clone());
                    self.newest_unread.iter_mut().for_each(|newest| newest.push(key.clone()));
                    let is_starred = is_starred(&file.path);
                    arrivals.push(Arrival { number, is_starred, ..Arrival::new(key, content) });
                }
            }
            let now_seen = arrivals.iter().map(|arrival| hash_of(&arrival.key.0)).collect();
            self.advance(report, arrivals, progress(number, now_seen, Vec::new()), timing).await?;
            self.last_number = Some(number);
        }
        // Mail that came already read is remembered too, so that marking it unread does not make it new.
        let now_seen: Vec<_> = listing.read.difference(&self.seen).copied().collect();
        if !now_seen.is_empty() {
            let progress = progress(self.last_number.unwrap_or(0), now_seen, Vec::new());
            self.advance(report, Vec::new(), progress, timing).await?;
        }
        Ok(())
    }

    /// A listing can miss a file that is renamed meanwhile. So a message counts as removed only if
    /// the folder has stood still. If it has not, another listing follows.
    async fn report_changes(
        &mut self,
        report: &dyn Report,
        listing: &Listing,
        has_changed_since: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        let is_listed = |hash: &i64| listing.unread.contains(hash) || listing.read.contains(hash);
        let mut removed: HashSet<i64> = self.seen.iter().copied().filter(|hash| !is_listed(hash)).collect();
        if !removed.is_empty() {
            sleep(SETTLE).await;
            if has_changed_since() {
                removed.clear();
            }
        }
        let mut changes = Changes::default();
        for Listed { key, is_unread, .. } in report.listed(&self.name).await? {
            let hash = hash_of(&key.0);
            if is_unread && listing.read.contains(&hash) {
                changes.read.push(key);
            } else if is_unread && removed.contains(&hash) {
                changes.removed.push(key);
            } else if !is_unread && listing.unread.contains(&hash) && !listing.read.contains(&hash) {
                changes.unread_again.push(key);
            }
        }
        report.changed(&self.name, changes).await?;
        if !removed.is_empty() {
            let progress = progress(self.last_number.unwrap_or(0), Vec::new(), removed.into_iter().collect());
            self.advance(report, Vec::new(), progress, Timing::Live).await?;
        }
        Ok(())
    }

    async fn report_unread(&mut self, report: &dyn Report, listing: &Listing, path: PathBuf) -> Result<(), Failure> {
        let most = report.most_unread_wanted();
        let is_first = self.newest_unread.is_none();
        let mut newest = self.newest_unread.take().unwrap_or_default();
        newest.retain(|key| listing.unread.contains(&hash_of(&key.0)));
        let mut paths = HashMap::new();
        // Ordering the files costs a call for each, so a large folder is not ordered again for every change.
        if is_first || (newest.len() + 1..=most).contains(&listing.unread.len()) {
            let mut files = unread_files(path, most).await?;
            // One that has come since the last listing is new mail, and its event is waiting.
            files.retain(|file| self.seen.contains(&hash_of(&file.unique)));
            newest = files.iter().map(|file| MessageKey(file.unique.clone())).collect();
            paths = files.into_iter().map(|file| (file.unique, file.path)).collect();
        }
        newest.drain(..newest.len().saturating_sub(most));
        loop {
            let unknown = report.unread(&self.name, listing.unread.len() as u64, &newest).await?;
            if unknown.is_empty() {
                self.newest_unread = Some(newest);
                return Ok(());
            }
            let mut messages = Vec::new();
            for key in unknown {
                if let Some(path) = paths.get(&key.0)
                    && let Some(identity) = identity_of(path).await?
                {
                    messages.push(Identified { key, number: None, identity });
                }
            }
            report.identified(&self.name, messages).await?;
        }
    }

    async fn advance(
        &mut self,
        report: &dyn Report,
        arrivals: Vec<Arrival>,
        progress: Progress,
        timing: Timing,
    ) -> Result<(), Failure> {
        // If storing fails, the source ends, and the next one loads this set again.
        let seen = Arc::make_mut(&mut self.seen);
        seen.extend(&progress.now_seen);
        for hash in &progress.no_longer_there {
            seen.remove(hash);
        }
        report.arrived(&self.name, arrivals, progress, timing).await
    }
}

pub async fn identify_unread(folder: PathBuf, most: usize) -> Result<Vec<i64>, Failure> {
    let mut identities = Vec::new();
    for file in unread_files(folder, most).await? {
        identities.extend(identity_of(&file.path).await?);
    }
    Ok(identities)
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

fn is_starred(path: &Path) -> bool {
    FileName::parse(&path.file_name().unwrap_or_default().to_string_lossy()).flags.contains('F')
}

async fn identity_of(path: &Path) -> Result<Option<i64>, Failure> {
    Ok(read(path, usize::MAX).await?.and_then(|(headers, _)| headers.identity))
}

/// The position is the number of the last message that was reported.
fn progress(last_number: u32, now_seen: Vec<i64>, no_longer_there: Vec<i64>) -> Progress {
    Progress { position: Position(last_number.to_string()), now_seen, no_longer_there }
}

fn list(folder: &Path, seen: &HashSet<i64>) -> Result<Listing, Failure> {
    let mut listing = Listing::default();
    for_each_message(folder, |name, entry| {
        let hash = hash_of(name.unique);
        if !name.is_unread() {
            listing.read.insert(hash);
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

/// `None` if the file is no longer there. `among` is how many are being read together.
async fn read(path: &Path, among: usize) -> Result<Option<(Headers, Preview)>, Failure> {
    let path = path.to_owned();
    Ok(match in_background(move || RawMessage::read(File::open(&path)?, MOST_TEXT_BYTES)).await? {
        Ok(message) => Some(message.decode(among).await),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(_) => Some((Headers::unreadable(), Preview::default())),
    })
}
