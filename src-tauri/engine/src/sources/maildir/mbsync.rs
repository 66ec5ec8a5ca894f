//! What mbsync keeps in a Maildir beside the mail: placeholders for large messages, and its record of UIDs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use memchr::memmem::find;

use crate::sources::raw::RawMessage;

const SUBJECT_MARK: &[u8] = b"[placeholder] ";
const SUBJECT_FOR_NONE: &[u8] = b"(No Subject)";
const ADVICE: &[u8] = b"over the MaxSize limit";
/// A placeholder's whole text is shorter.
const LONGEST_ADVICE: usize = 400;

/// mbsync would upload a placeholder that has moved, and delete the real message from the server.
pub fn is_placeholder(file: &Path) -> io::Result<bool> {
    Ok(take_mark_off(&mut RawMessage::read(File::open(file)?, LONGEST_ADVICE)?))
}

/// If it is a placeholder, gives it the headers of the real message and no text, and says so.
pub fn take_mark_off(message: &mut RawMessage) -> bool {
    if message.text.len() >= LONGEST_ADVICE || find(&message.text, ADVICE).is_none() {
        return false;
    }
    let Some(start) = find(&message.header, SUBJECT_MARK) else { return false };
    let mut end = start + SUBJECT_MARK.len();
    if message.header[end..].starts_with(SUBJECT_FOR_NONE) {
        end += SUBJECT_FOR_NONE.len();
    }
    message.header.drain(start..end);
    message.text.clear();
    true
}

/// Whether mbsync still takes the file with this UID for the copy of a message on the server. Once it has seen the
/// file go, it would ignore one that came back under that UID, and the server would never get the message again.
pub fn still_pairs(folder: &Path, name: &str, uid: &str) -> bool {
    let Ok(counters) = std::fs::read_to_string(folder.join(".uidvalidity")) else { return false };
    let validity = format!("NearUidValidity {}", counters.lines().next().unwrap_or_default());
    let mut states = Vec::new();
    for file in state_files(folder, name) {
        // A journal holds what a sync has done since it last wrote the state.
        let is_in_flux = file.with_added_extension("journal").exists();
        let state = std::fs::read_to_string(&file).unwrap_or_default();
        if state.lines().any(|line| line == validity) {
            states.push(!is_in_flux && state.lines().any(|line| is_live_pair(line, uid)));
        }
    }
    !states.is_empty() && !states.contains(&false)
}

/// A line has the server's UID, ours, and the flags. A UID of 0 or the flag T stands for a message that has gone.
fn is_live_pair(line: &str, uid: &str) -> bool {
    let mut words = line.split(' ');
    words.next().is_some_and(|far| far.parse().is_ok_and(|far: u32| far > 0))
        && words.next() == Some(uid)
        && !words.next().is_some_and(|flags| flags.contains('T'))
}

/// With `SyncState *` it is in the folder. Otherwise its name ends in the folder's, in one of mbsync's directories.
fn state_files(folder: &Path, name: &str) -> Vec<PathBuf> {
    let own = folder.join(".mbsyncstate");
    if own.exists() {
        return vec![own];
    }
    let last_level = |name: &str| name.rsplit([':', '!', '.', '/']).next().unwrap_or_default().to_lowercase();
    let name = last_level(name);
    let directories =
        [dirs::home_dir().map(|home| home.join(".mbsync")), dirs::state_dir().map(|state| state.join("isync"))];
    let entries = directories.into_iter().flatten().flat_map(|directory| directory.read_dir()).flatten().flatten();
    entries.filter(|entry| last_level(&entry.file_name().to_string_lossy()) == name).map(|entry| entry.path()).collect()
}
