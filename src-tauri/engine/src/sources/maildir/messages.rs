//! A folder's message files: their names and their flags.

use std::fs::DirEntry;
use std::path::Path;

use super::folders::{MESSAGE_DIRECTORIES, unreadable};
use crate::base::failure::Failure;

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
