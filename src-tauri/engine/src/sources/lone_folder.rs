//! The one folder of a mailbox that Postbell never changes: POP3's or an mbox file's.
//!
//! Each sync gets a list of all its messages. One is new exactly if its hash has not been seen, and what the
//! user marks as read is kept in the database.

use std::collections::{HashMap, HashSet};

use async_trait::async_trait;

use super::raw::RawMessage;
use super::report::{Arrival, Changes, Identified, Position, Progress, Report, TICK};
use super::requests::{Ask, Flag, Outcome, Reply, Requests, gone};
use crate::accounts::account::INBOX;
use crate::base::failure::{Failure, Kind};
use crate::mail::changes::Timing;
use crate::mail::decode::MOST_PREVIEWED;
use crate::mail::headers::Headers;
use crate::mail::message::{Listed, MessageKey};
use crate::mail::preview::Preview;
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

pub struct LoneFolder {
    /// `None` before its first sync ever.
    last_number: Option<u32>,
    seen: HashSet<i64>,
    read_here: HashSet<i64>,
    /// As last listed, oldest first.
    entries: Vec<Entry>,
}

impl LoneFolder {
    pub async fn load(report: &dyn Report, read_here: HashSet<i64>) -> Result<Self, Failure> {
        let place = report.place(INBOX).await?;
        let last_number = place.as_ref().map(|place| place.position.0.parse().unwrap_or(0));
        if let Some(place) = place.filter(|place| !place.is_trusted) {
            report.resume(INBOX, place.position).await?;
        }
        Ok(Self { last_number, seen: report.seen(INBOX).await?, read_here, entries: Vec::new() })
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
            report.start(INBOX, progress(0, self.seen.iter().copied().collect(), Vec::new()), new_from).await?;
            self.last_number = Some(0);
        }
        self.report_new(report, reader, timing).await?;
        self.report_changes(report).await?;
        self.report_unread(report, Some(reader)).await
    }

    /// Without a reader it stops at a request that needs the mailbox, and says so.
    pub async fn carry_out(
        &mut self,
        report: &dyn Report,
        requests: &mut Requests,
        mut reader: Option<&mut dyn Reader>,
    ) -> Result<Left, Failure> {
        while let Some(request) = requests.first() {
            let outcome = match (request.ask, &mut reader) {
                (Ask::ListUnread { most }, _) => {
                    Ok(Reply::Keys(self.newest_unread(most).1.into_iter().map(|(_, key)| key).collect()))
                }
                (Ask::Set(keys, Flag::Read, is_read), _) => self.set_read(report, &keys, is_read).await?,
                (Ask::Describe(keys), Some(reader)) => Ok(self.describe(*reader, &keys).await?),
                (Ask::Read(key), Some(reader)) => self.read_text(*reader, &key).await?,
                (Ask::Describe(_) | Ask::Read(_), None) => return Ok(Left::NeedsMailbox),
                _ => Err(Kind::Protocol.failure(phrase!("mailbox-never-changed"))),
            };
            requests.finish(outcome);
        }
        Ok(Left::Nothing)
    }

    async fn set_read(&mut self, report: &dyn Report, keys: &[MessageKey], is_read: bool) -> Result<Outcome, Failure> {
        let wanted: HashSet<_> = keys.iter().filter_map(hash_in).collect();
        let found: Vec<_> = self.entries.iter().filter(|entry| wanted.contains(&entry.hash)).collect();
        match found[..] {
            [] => return Ok(Err(gone())),
            [entry] if entry.is_read && !is_read => {
                return Ok(Err(Kind::Protocol.failure(phrase!("mailbox-read-elsewhere"))));
            }
            _ => {}
        }
        let hashes: Vec<_> = found.iter().map(|entry| entry.hash).collect();
        report.keep_read(INBOX, hashes.clone(), is_read).await?;
        if is_read {
            self.read_here.extend(hashes);
        } else {
            self.read_here.retain(|hash| !wanted.contains(hash));
        }
        self.report_changes(report).await?;
        self.report_unread(report, None).await.map(|()| Ok(Reply::Done))
    }

    async fn describe(&self, reader: &mut dyn Reader, keys: &[MessageKey]) -> Result<Reply, Failure> {
        let wanted: HashSet<_> = keys.iter().filter_map(hash_in).collect();
        let mut messages = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| wanted.contains(&entry.hash)) {
            let is_unread = is_unread(entry, &self.read_here);
            messages.extend(self.read(reader, index, 1).await?.map(|message| Arrival { is_unread, ..message }));
        }
        Ok(Reply::Described { tried: keys.len(), messages })
    }

    async fn read_text(&self, reader: &mut dyn Reader, key: &MessageKey) -> Result<Outcome, Failure> {
        let Some(index) = self.entries.iter().position(|entry| Some(entry.hash) == hash_in(key)) else {
            return Ok(Err(gone()));
        };
        Ok(match reader.read(index, Part::ForReading).await? {
            Reading::Message(message) => Ok(Reply::Text(message)),
            Reading::Refused => Err(Kind::Protocol.failure(phrase!("server-withholds-message"))),
            Reading::Moved => Err(gone()),
        })
    }

    /// How many are unread, and the places and keys of the newest of them.
    fn newest_unread(&self, most: usize) -> (u64, Vec<(usize, MessageKey)>) {
        let is_counted = |entry: &Entry| is_unread(entry, &self.read_here) && self.seen.contains(&entry.hash);
        let unread = self.entries.iter().enumerate().filter(|(_, entry)| is_counted(entry));
        let count = unread.clone().count();
        (count as u64, unread.skip(count.saturating_sub(most)).map(|(index, entry)| (index, key(entry.hash))).collect())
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
        // A server that has been migrated gives all of its mail new ids. Then only the time tells what is new.
        let is_renumbered = new.len() == self.entries.len() && new.len() > FEW && self.seen.len() > FEW;
        let new_from = if is_renumbered { report.place(INBOX).await?.map(|place| place.new_from) } else { None };
        // Only along with new mail: a list that is short for a moment must not make all of the mailbox new again.
        let listed: HashSet<_> = self.entries.iter().map(|entry| entry.hash).collect();
        let mut forgotten: Vec<_> = self.seen.extract_if(|hash| !listed.contains(hash)).collect();
        self.read_here.retain(|hash| listed.contains(hash));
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
                        arrivals.push(Arrival { number, ..arrival });
                    }
                }
                now_seen.push(hash);
            }
            self.seen.extend(&now_seen);
            report.arrived(INBOX, arrivals, progress(number, now_seen, std::mem::take(&mut forgotten)), timing).await?;
            self.last_number = Some(number);
        }
        Ok(())
    }

    async fn report_changes(&self, report: &dyn Report) -> Result<(), Failure> {
        let listed = report.listed(INBOX).await?;
        let of_interest: HashSet<_> = listed.iter().filter_map(|message| hash_in(&message.key)).collect();
        let entries = self.entries.iter().filter(|entry| of_interest.contains(&entry.hash));
        let is_unread_now: HashMap<_, _> =
            entries.map(|entry| (entry.hash, is_unread(entry, &self.read_here))).collect();
        let mut changes = Changes::default();
        for Listed { key, is_unread, .. } in listed {
            match (is_unread, hash_in(&key).and_then(|hash| is_unread_now.get(&hash))) {
                (true, None) => changes.removed.push(key),
                (true, Some(false)) => changes.read.push(key),
                (false, Some(true)) => changes.unread_again.push(key),
                _ => {}
            }
        }
        report.changed(INBOX, changes).await
    }

    /// It has no number yet. `among` is how many are being read together.
    async fn read(&self, reader: &mut dyn Reader, index: usize, among: usize) -> Result<Option<Arrival>, Failure> {
        let part = if among <= MOST_PREVIEWED { Part::WithText } else { Part::Header };
        let (received, content) = match reader.read(index, part).await? {
            Reading::Message(message) => (message.stamped_at(), message.decode(among).await),
            Reading::Refused => (None, (Headers::unreadable(), Preview::default())),
            Reading::Moved => return Ok(None),
        };
        Ok(Some(Arrival { received, ..Arrival::new(key(self.entries[index].hash), content) }))
    }

    /// With no reader, no further message is asked about.
    async fn report_unread(&self, report: &dyn Report, reader: Option<&mut dyn Reader>) -> Result<(), Failure> {
        let (count, newest) = self.newest_unread(report.most_unread_wanted());
        let keys: Vec<_> = newest.iter().map(|(_, key)| key.clone()).collect();
        let Some(reader) = reader else { return report.recounted(INBOX, count, &keys).await };
        loop {
            let unknown = report.unread(INBOX, count, &keys).await?;
            if unknown.is_empty() {
                return Ok(());
            }
            let mut messages = Vec::new();
            for (index, key) in newest.iter().filter(|(_, key)| unknown.contains(key)) {
                if let Some(identity) = self.read(reader, *index, usize::MAX).await?.and_then(|it| it.headers.identity)
                {
                    messages.push(Identified { key: key.clone(), number: None, identity });
                }
            }
            report.identified(INBOX, messages).await?;
        }
    }
}

pub fn count_unread(entries: &[Entry], read_here: &HashSet<i64>) -> u64 {
    entries.iter().filter(|entry| is_unread(entry, read_here)).count() as u64
}

pub fn folders() -> Vec<Folder> {
    vec![Folder { name: INBOX.to_owned(), delimiter: None, selectable: true, location: String::new(), role: None }]
}

fn is_unread(entry: &Entry, read_here: &HashSet<i64>) -> bool {
    !entry.is_read && !read_here.contains(&entry.hash)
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
