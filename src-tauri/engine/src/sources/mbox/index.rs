//! Where each message of the file starts, and what tells it from the others.

use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom};

use memchr::memmem::Finder;

use crate::mail::reading::MOST_READ_BYTES;
use crate::mailbox::fingerprint::hash_of;
use crate::sources::raw::{MOST_HEADER_BYTES, RawMessage};
use crate::sources::read_only_inbox::Entry;

const CHUNK: usize = 256 * 1024;
const SEPARATOR: &[u8] = b"\nFrom ";
/// Below this size, reading it all again costs a few milliseconds and misses no change of a flag.
const SMALL_FILE: u64 = 16 << 20;
/// Taking the escapes out shortens the text, and it must not then pass for complete.
const SLACK: usize = 4096;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MOZILLA_READ: u32 = 0x1;
const MOZILLA_DELETED: u32 = 0x8;

#[derive(Default)]
pub struct Index {
    /// Those whose header is complete, and that are not marked as deleted.
    messages: Vec<Message>,
    length: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Message {
    offset: u64,
    /// Of the lines that stay the same when a mail program rewrites the file.
    hash: i64,
    is_read: bool,
    is_deleted: bool,
    /// By its Content-Length.
    stated_end: Option<u64>,
}

impl Index {
    /// Where a large file has only grown, just its end is read.
    pub fn update(&mut self, file: &mut (impl Read + Seek), length: u64) -> io::Result<()> {
        let last = self.messages.pop().filter(|_| length > self.length && length >= SMALL_FILE);
        let start = match last {
            Some(last) if message_at(file, last.offset)? == Some(last) => last.offset,
            _ => {
                self.messages.clear();
                0
            }
        };
        self.length = length;
        let offsets = separators(file, start, length)?;
        let mut skip_until = 0;
        for &offset in &offsets {
            let Some(message) = message_at(file, offset)?.filter(|_| offset >= skip_until) else { continue };
            // A writer that gives the length does not escape the body. A length that leads nowhere is not believed.
            let leads_on =
                |end: &u64| (*end..=end.saturating_add(2)).any(|at| at == length || offsets.binary_search(&at).is_ok());
            skip_until = message.stated_end.filter(leads_on).unwrap_or(0);
            if !message.is_deleted {
                self.messages.push(message);
            }
        }
        Ok(())
    }

    /// Messages with the same headers, such as a program's reports within one second, are told by their order.
    pub fn entries(&self) -> Vec<Entry> {
        let mut twins: HashMap<i64, i64> = HashMap::with_capacity(self.messages.len());
        let entry = |message: &Message| {
            let earlier = *twins.entry(message.hash).and_modify(|count| *count += 1).or_default();
            Entry { hash: message.hash.wrapping_add(earlier), is_read: message.is_read }
        };
        self.messages.iter().map(entry).collect()
    }

    /// `None` if the file has been rewritten, and the message is no longer where it was.
    pub fn read(&self, file: &mut (impl Read + Seek), index: usize) -> io::Result<Option<RawMessage>> {
        let Message { offset, hash, .. } = self.messages[index];
        if message_at(file, offset)?.is_none_or(|found| found.hash != hash) {
            return Ok(None);
        }
        let end = self.messages.get(index + 1).map_or(self.length, |next| next.offset);
        file.seek(SeekFrom::Start(offset))?;
        let RawMessage { mut header, text } =
            RawMessage::read(file.take(end.saturating_sub(offset)), MOST_READ_BYTES + SLACK)?;
        header.drain(..header.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        Ok(Some(RawMessage { header, text: unescaped(&text) }))
    }
}

/// The offsets of the lines from `start` to `end` that begin with "From ".
fn separators(file: &mut (impl Read + Seek), start: u64, end: u64) -> io::Result<Vec<u64>> {
    let (finder, mut offsets) = (Finder::new(SEPARATOR), Vec::new());
    // `window[1]` is at `position`. The first line break stands for the one before `start`.
    let (mut window, mut position) = (b"\n".to_vec(), start);
    file.seek(SeekFrom::Start(start))?;
    let mut rest = file.take(end.saturating_sub(start));
    while (&mut rest).take(CHUNK as u64).read_to_end(&mut window)? > 0 {
        offsets.extend(finder.find_iter(&window).map(|found| position + found as u64));
        // What is kept is too short to hold a whole separator, and may hold the start of one.
        let passed = window.len().saturating_sub(SEPARATOR.len() - 1);
        window.drain(..passed);
        position += passed as u64;
    }
    Ok(offsets)
}

/// `None` for a line of some body that only begins with "From ", or an unfinished header.
fn message_at(file: &mut (impl Read + Seek), offset: u64) -> io::Result<Option<Message>> {
    file.seek(SeekFrom::Start(offset))?;
    let header = RawMessage::read_header(&mut io::BufReader::new(file))?;
    let is_complete = header.ends_with(b"\n\n") || header.ends_with(b"\n\r\n") || header.len() == MOST_HEADER_BYTES;
    let mut lines = header.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let envelope = lines.next().unwrap_or_default();
    if !is_complete || !is_envelope(envelope) {
        return Ok(None);
    }
    let (mut lasting, mut fields) = (envelope.to_vec(), 0);
    let (mut is_read, mut is_deleted, mut stated_end) = (false, false, None);
    for (name, value) in lines.filter_map(field) {
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        fields += 1;
        if is("Message-ID") || is("Date") || is("Subject") {
            lasting.extend(value);
        } else if is("Content-Length") {
            let length = str::from_utf8(value).ok().and_then(|digits| digits.parse::<u64>().ok());
            stated_end = length.map(|length| length.saturating_add(offset + header.len() as u64));
        } else if is("Status") {
            is_read |= value.contains(&b'R');
        } else if is("X-Status") {
            is_deleted |= value.contains(&b'D');
        } else if is("X-Mozilla-Status") {
            let flags = str::from_utf8(value).ok().and_then(|hex| u32::from_str_radix(hex, 16).ok()).unwrap_or(0);
            is_read |= flags & MOZILLA_READ != 0;
            is_deleted |= flags & MOZILLA_DELETED != 0;
        } else if is("X-IMAP") {
            // It marks the message in which UW-IMAP and Dovecot keep their own data.
            is_deleted = true;
        }
    }
    Ok((fields > 0).then(|| Message { offset, hash: hash_of(lasting), is_read, is_deleted, stated_end }))
}

/// "From ", a sender, and a date such as "Mon Jan  5 10:00:00 2026". Thunderbird may give only the first word.
fn is_envelope(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let words: Vec<_> = line.split_whitespace().collect();
    let is_date = |date: &[&str]| {
        WEEKDAYS.contains(&date[0]) && date[1].len() == 3 && date[2].parse::<u8>().is_ok() && date[3].contains(':')
    };
    matches!(words[..], ["From"] | ["From", "-"]) || (line.starts_with("From ") && words.windows(4).any(is_date))
}

fn field(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (name, value) = line.split_at(memchr::memchr(b':', line)?);
    (!name.is_empty() && name.iter().all(u8::is_ascii_graphic)).then(|| (name, value[1..].trim_ascii()))
}

/// A writer puts ">" before a body's line that would look like a separator. It is no quotation.
fn unescaped(text: &[u8]) -> Vec<u8> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| if line.starts_with(b">From ") { &line[1..] } else { line }).copied().collect()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn message(subject: &str, body: &str) -> String {
        format!("From ada@example.org Mon Jan  5 10:00:00 2026\nSubject: {subject}\n\n{body}\n\n")
    }

    fn hashes(index: &mut Index, text: &str) -> Vec<i64> {
        index.update(&mut Cursor::new(text), text.len() as u64).unwrap();
        index.entries().iter().map(|entry| entry.hash).collect()
    }

    #[test]
    fn a_separator_is_found_wherever_a_chunk_ends() {
        for shortfall in 0..12 {
            let first = message("one", &"x".repeat(CHUNK + 2 - shortfall - message("one", "").len()));
            assert_eq!(hashes(&mut Index::default(), &(first + &message("two", "From here on, 10:00"))).len(), 2);
        }
    }

    #[test]
    fn a_large_file_gives_the_same_list_whether_it_has_grown_or_been_rewritten() {
        let (large, second) = (message("large", &"x".repeat(SMALL_FILE as usize)), message("second", ""));
        let mut index = Index::default();
        for text in [
            [large.as_str(), &second].concat(),
            [large.as_str(), &second, &second[..55]].concat(),
            [large.as_str(), &second, &second].concat(),
            [message("put in front", "").as_str(), &large, &second, &second].concat(),
        ] {
            assert_eq!(hashes(&mut index, &text), hashes(&mut Index::default(), &text));
        }
        assert_eq!(index.entries().len(), 4);
    }
}
