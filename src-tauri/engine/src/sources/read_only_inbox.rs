//! The one folder of a mailbox that Postbell never changes: POP3's or an mbox file's.
//!
//! Each sync gets a list of all its messages. One is new exactly if its hash has not been seen, and what the
//! user marks as read is kept in the mailbox.

use std::collections::{HashMap, HashSet};

use async_trait::async_trait;

use super::raw::RawMessage;
use super::report::{FollowUp, Report, report_arrivals};
use super::requests::{Command, Reply, Requests, Response, gone};
use crate::accounts::account::INBOX;
use crate::base::failure::{Failure, Kind};
use crate::mail::changes::Timing;
use crate::mail::decode::MOST_PREVIEWED;
use crate::mail::headers::Headers;
use crate::mail::message::MessageKey;
use crate::mail::preview::Preview;
use crate::mailbox::observation::{Flags, Listing, Observation, Position, Presence, Progress, Sighting, TICK};
use crate::phrase;
use crate::sources::folder::Folder;

const BATCH: usize = 50;
/// So few messages are known again by their headers.
const FEW: usize = 20;

/// A message in the list.
#[derive(Clone, Copy)]
pub struct Entry {
    pub hash: i64,
    /// As far as the mailbox itself tells.
    pub is_read: bool,
}

/// Gives the messages of one list, by their places in it.
#[async_trait]
pub trait Reader: Send {
    async fn read(&mut self, index: usize, part: Part) -> Result<Reading, Failure>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Header,
    WithText,
    ForReading,
}

/// What is left of the requests.
#[derive(PartialEq)]
pub enum Left {
    Nothing,
    NeedsMailbox,
}

pub enum Reading {
    Message(RawMessage),
    /// It is there, and will not be handed over.
    Refused,
    /// The mailbox has changed since it was listed, so another sync follows.
    Moved,
}

pub struct ReadOnlyInbox {
    /// `None` before its first sync ever.
    last_number: Option<u32>,
    seen: HashSet<i64>,
    read_marks: HashSet<i64>,
    /// The revision at which they were read.
    marks_revision: Option<u32>,
    /// As last listed, oldest first.
    entries: Vec<Entry>,
    hashed: Hashed,
    /// The list before this one was empty, so all that it has now has come since.
    was_empty: bool,
}

/// What the entries' hashes are made of.
#[derive(PartialEq)]
pub enum Hashed {
    /// A server that is migrated gives all of its mail new ones.
    Ids,
    Headers,
}

impl ReadOnlyInbox {
    pub async fn load(report: &dyn Report, hashed: Hashed) -> Result<Self, Failure> {
        let bookmark = report.bookmark(INBOX).await?;
        let last_number = bookmark.as_ref().map(|bookmark| bookmark.position.0.parse().unwrap_or(0));
        if let Some(bookmark) = bookmark.filter(|bookmark| !bookmark.is_trusted) {
            report.observe(INBOX, Observation::Renumbered { position: bookmark.position }).await?;
        }
        let seen = report.seen(INBOX).await?;
        Ok(Self {
            last_number,
            seen,
            read_marks: HashSet::new(),
            marks_revision: None,
            entries: Vec::new(),
            hashed,
            was_empty: false,
        })
    }

    pub async fn sync(
        &mut self,
        report: &dyn Report,
        entries: Vec<Entry>,
        reader: &mut dyn Reader,
        timing: Timing,
    ) -> Result<(), Failure> {
        self.entries = entries;
        if self.last_number.is_none() {
            self.seen = self.entries.iter().map(|entry| entry.hash).collect();
            let mut new_from = None;
            if let Some(last) = self.entries.len().checked_sub(1) {
                new_from =
                    self.read(reader, last, usize::MAX).await?.and_then(|newest| newest.received).map(|at| at + TICK);
            }
            let progress = progress(0, self.seen.iter().copied().collect(), Vec::new());
            report.observe(INBOX, Observation::Started { progress, new_from }).await?;
            self.last_number = Some(0);
        }
        self.report_new(report, reader, timing).await?;
        self.was_empty = self.entries.is_empty();
        self.report_listing(report, Some(reader)).await
    }

    /// Without a reader it stops at a request that needs the mailbox, and says so.
    pub async fn answer(
        &mut self,
        report: &dyn Report,
        requests: &mut Requests,
        mut reader: Option<&mut dyn Reader>,
    ) -> Result<Left, Failure> {
        if self.marks_revision != Some(report.known_keys(INBOX).await?.revision) {
            self.report_listing(report, None).await?;
        }
        while let Some(request) = requests.first() {
            let response = match (request.command, &mut reader) {
                (Command::ListUnread { most }, _) => Ok(Reply::Keys(self.newest_unread(most).1)),
                (Command::Describe(keys), Some(reader)) => {
                    self.describe(report, *reader, &keys, true).await?;
                    Ok(Reply::Described(keys.len()))
                }
                (Command::Read(key), Some(reader)) => self.read_text(*reader, &key).await?,
                (_, None) => return Ok(Left::NeedsMailbox),
            };
            requests.finish(response);
        }
        Ok(Left::Nothing)
    }

    async fn describe(
        &self,
        report: &dyn Report,
        reader: &mut dyn Reader,
        keys: &[MessageKey],
        has_previews: bool,
    ) -> Result<(), Failure> {
        let wanted: HashSet<_> = keys.iter().filter_map(hash_in).collect();
        let mut messages = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| wanted.contains(&entry.hash)) {
            let flags = Flags { unread: is_unread(entry, &self.read_marks), starred: false };
            let message = self.read(reader, index, if has_previews { 1 } else { usize::MAX }).await?;
            messages.extend(message.map(|message| Sighting { flags, ..message }));
        }
        report.observe(INBOX, Observation::Described { messages, has_previews }).await.map(drop)
    }

    async fn read_text(&self, reader: &mut dyn Reader, key: &MessageKey) -> Result<Response, Failure> {
        let Some(index) = self.entries.iter().position(|entry| Some(entry.hash) == hash_in(key)) else {
            return Ok(Err(gone()));
        };
        Ok(match reader.read(index, Part::ForReading).await? {
            Reading::Message(message) => Ok(Reply::Text(message)),
            Reading::Refused => Err(Kind::Protocol.failure(phrase!("server-withholds-message"))),
            Reading::Moved => Err(gone()),
        })
    }

    /// How many are unread, and the keys of the newest of them.
    fn newest_unread(&self, most: usize) -> (u64, Vec<MessageKey>) {
        let is_counted = |entry: &&Entry| is_unread(entry, &self.read_marks) && self.seen.contains(&entry.hash);
        let unread = self.entries.iter().filter(is_counted);
        let count = unread.clone().count();
        (count as u64, unread.skip(count.saturating_sub(most)).map(|entry| key(entry.hash)).collect())
    }

    async fn report_new(
        &mut self,
        report: &dyn Report,
        reader: &mut dyn Reader,
        timing: Timing,
    ) -> Result<(), Failure> {
        let new: Vec<_> =
            (0..self.entries.len()).filter(|&index| !self.seen.contains(&self.entries[index].hash)).collect();
        if new.is_empty() {
            return Ok(());
        }
        // Then only the time tells what is new.
        let are_all_other = new.len() == self.entries.len() && new.len() > FEW && self.seen.len() > FEW;
        let is_renumbered = are_all_other && self.hashed == Hashed::Ids && !self.was_empty;
        let new_from = if is_renumbered { report.bookmark(INBOX).await?.map(|it| it.new_from) } else { None };
        // Only along with new mail: a list that is short for a moment must not make all of the mailbox new again.
        let listed: HashSet<_> = self.entries.iter().map(|entry| entry.hash).collect();
        let mut forgotten: Vec<_> = self.seen.extract_if(|hash| !listed.contains(hash)).collect();
        self.read_marks.retain(|hash| listed.contains(hash));
        let among = new.iter().filter(|&&index| !self.entries[index].is_read).count();
        for batch in new.chunks(BATCH) {
            let mut number = self.last_number.unwrap_or(0);
            let (mut arrivals, mut now_seen) = (Vec::new(), Vec::new());
            for &index in batch {
                let Entry { hash, is_read } = self.entries[index];
                if !is_read {
                    let Some(arrival) = self.read(reader, index, among).await? else { continue };
                    if arrival.received.zip(new_from).is_none_or(|(received, new_from)| received >= new_from) {
                        number = number.saturating_add(1);
                        arrivals.push(Sighting { number, ..arrival });
                    }
                }
                now_seen.push(hash);
            }
            self.seen.extend(&now_seen);
            let progress = progress(number, now_seen, std::mem::take(&mut forgotten));
            let is_there = |key: &MessageKey| hash_in(key).is_some_and(|hash| listed.contains(&hash));
            report_arrivals(report, INBOX, (arrivals, progress, timing), is_there).await?;
            self.last_number = Some(number);
        }
        Ok(())
    }

    /// With no reader, no further message is described.
    async fn report_listing(
        &mut self,
        report: &dyn Report,
        mut reader: Option<&mut dyn Reader>,
    ) -> Result<(), Failure> {
        let known = report.known_keys(INBOX).await?;
        if self.marks_revision.replace(known.revision) != Some(known.revision) {
            self.read_marks = report.read_marks().await?;
        }
        let mut states: HashMap<_, _> = known.keys.iter().map(|one| (hash_in(&one.key), Presence::Gone)).collect();
        for entry in &self.entries {
            let presence = if is_unread(entry, &self.read_marks) { Presence::Unread } else { Presence::Read };
            states.entry(Some(entry.hash)).and_modify(|state| *state = presence);
        }
        let states = known.keys.into_iter().map(|one| (one.key.clone(), states[&hash_in(&one.key)])).collect();
        let (unread, newest) = self.newest_unread(report.most_unread_wanted());
        let listing = Listing { revision: known.revision, states, unread, newest };
        while let FollowUp::Descriptions(keys) = report.observe(INBOX, Observation::Listed(listing.clone())).await?
            && let Some(reader) = &mut reader
        {
            self.describe(report, *reader, &keys, false).await?;
        }
        Ok(())
    }

    /// It has no number yet. `among` is how many are being read together.
    async fn read(&self, reader: &mut dyn Reader, index: usize, among: usize) -> Result<Option<Sighting>, Failure> {
        let part = if among <= MOST_PREVIEWED { Part::WithText } else { Part::Header };
        let (received, content) = match reader.read(index, part).await? {
            Reading::Message(message) => (message.stamped_at(), message.decode(among).await),
            Reading::Refused => (None, (Headers::unreadable(), Preview::default())),
            Reading::Moved => return Ok(None),
        };
        let sighting = Sighting::new(key(self.entries[index].hash), content).with_lasting_key();
        Ok(Some(Sighting { received, is_time_from_header: true, ..sighting }))
    }
}

pub fn count_unread(entries: &[Entry], read_marks: &HashSet<i64>) -> u64 {
    entries.iter().filter(|entry| is_unread(entry, read_marks)).count() as u64
}

pub fn folders() -> Vec<Folder> {
    vec![Folder { name: INBOX.to_owned(), delimiter: None, selectable: true, location: String::new(), role: None }]
}

fn is_unread(entry: &Entry, read_marks: &HashSet<i64>) -> bool {
    !entry.is_read && !read_marks.contains(&entry.hash)
}

fn key(hash: i64) -> MessageKey {
    MessageKey(hash.to_string())
}

fn hash_in(key: &MessageKey) -> Option<i64> {
    key.0.parse().ok()
}

/// The position is the number of the last message that was reported.
fn progress(last_number: u32, now_seen: Vec<i64>, no_longer_there: Vec<i64>) -> Progress {
    Progress { position: Position(last_number.to_string()), now_seen, no_longer_there }
}
