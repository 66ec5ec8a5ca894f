//! A folder's message files: their names, their flags and their start.

use std::collections::{HashMap, HashSet};
use std::fs::{DirEntry, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::folders::{MESSAGE_DIRECTORIES, unreadable};
use super::mbsync;
use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::mail::headers::{Headers, MOST_TEXT_BYTES};
use crate::mail::message::MessageKey;
use crate::mail::preview::Preview;
use crate::mailbox::fingerprint::hash_of;
use crate::mailbox::observation::{Flags, Sighting};
use crate::sources::background::in_background;
use crate::sources::raw::RawMessage;

/// A message's file name, such as `1700000000.7_1.host,U=42:2,FS`.
#[derive(Clone, Copy)]
pub struct FileName<'a> {
    /// The part that stays the same for as long as the message is in its folder.
    pub unique: &'a str,
    /// With the fields that programs add after commas, and without the flags.
    pub stem: &'a str,
    /// Windows allows no colon, so programs there use another sign.
    pub separator: char,
    pub flags: &'a str,
}

impl<'a> FileName<'a> {
    pub fn parse(name: &'a str) -> Self {
        let usual = if cfg!(windows) { ';' } else { ':' };
        let with_flags = name.rsplit_once("2,").and_then(|(head, flags)| {
            let separator = head.chars().next_back().filter(|last| [':', ';', '!'].contains(last))?;
            Some((&head[..head.len() - 1], separator, flags))
        });
        let (stem, separator, flags) = with_flags.unwrap_or((name, usual, ""));
        Self { unique: stem.split(',').next().unwrap_or(stem), stem, separator, flags }
    }

    /// Not seen, not a draft, and not marked for deletion.
    pub fn is_unread(self) -> bool {
        !self.flags.contains(['S', 'D', 'T'])
    }
}

/// Lists `new` before `cur`. Messages move that way, so one that moves meanwhile is met twice and not missed.
pub fn for_each_message(folder: &Path, mut visit: impl FnMut(FileName, &DirEntry)) -> Result<(), Failure> {
    for name in MESSAGE_DIRECTORIES {
        let directory = folder.join(name);
        for entry in directory.read_dir().map_err(|error| unreadable(&directory, &error))? {
            let entry = entry.map_err(|error| unreadable(&directory, &error))?;
            let file_name = entry.file_name();
            let file_name = file_name.to_string_lossy();
            let is_message =
                entry.file_type().is_ok_and(|kind| kind.is_file() || (kind.is_symlink() && entry.path().is_file()));
            if is_message && !file_name.starts_with('.') {
                visit(FileName::parse(&file_name), &entry);
            }
        }
    }
    Ok(())
}

pub fn find_messages<'a>(
    folder: &Path,
    keys: impl IntoIterator<Item = &'a MessageKey>,
) -> Result<HashMap<MessageKey, PathBuf>, Failure> {
    let wanted: HashSet<&str> = keys.into_iter().map(|key| key.0.as_str()).collect();
    let mut found = HashMap::new();
    for_each_message(folder, |name, entry| {
        if wanted.contains(name.unique) {
            found.insert(MessageKey(name.unique.to_owned()), entry.path());
        }
    })?;
    Ok(found)
}

/// `None` if the file is no longer there. `among` is how many are being read together.
pub async fn read_sighting(path: &Path, among: usize) -> Result<Option<Sighting>, Failure> {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = FileName::parse(&file_name);
    let (key, path) = (MessageKey(name.unique.to_owned()), path.to_owned());
    let read = move || {
        let file = File::open(&path)?;
        let modified = file.metadata()?.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
        RawMessage::read(file, MOST_TEXT_BYTES).map(|raw| (raw, modified.map(Time::of)))
    };
    let sighting = match in_background(read).await? {
        Ok((mut raw, modified)) => {
            let is_placeholder = mbsync::take_mark_off(&mut raw);
            // A sync tool adds a header to what it fetches again, so the file's size would not stay the same.
            let stamp = raw.stamped_at();
            let content = (!is_placeholder).then(|| hash_of(&raw.text) ^ stamp.map_or(0, |stamp| stamp.0));
            Sighting { content, dated: stamp.or(modified), ..Sighting::new(key, raw.decode(among).await) }
        }
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(_) => Sighting::new(key, (Headers::unreadable(), Preview::default())),
    };
    let flags = Flags { unread: name.is_unread(), starred: name.flags.contains('F') };
    Ok(Some(Sighting { flags, ..sighting }.with_lasting_key()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_keeps_its_unique_name_through_every_programs_renaming() {
        for (name, is_unread) in [
            ("17.M2P3.host", true),
            ("17.M2P3.host,S=12,W=2,U=4", true),
            ("17.M2P3.host,S=12,W=13:2,", true),
            ("17.M2P3.host,U=42,FMD5=ab:2,FSa", false),
            ("17.M2P3.host,U=4;2,T", false),
            ("17.M2P3.host!2,Fs", true),
        ] {
            let name = FileName::parse(name);
            assert_eq!((name.unique, name.is_unread()), ("17.M2P3.host", is_unread));
        }
    }
}
