//! A folder's message files: their names, their flags and their first bytes.

use std::fs::{DirEntry, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::folders::{MESSAGE_DIRECTORIES, unreadable};
use crate::base::failure::Failure;
use crate::mail::headers::MOST_TEXT_BYTES;

/// Far above any real header, and a bound for a file that is no mail.
const MOST_HEADER_BYTES: u64 = 256 * 1024;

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

/// Stands for a unique name in the stored set of seen messages, so it can never change. It is FNV-1a.
pub fn hash_of(unique: &str) -> i64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    unique.bytes().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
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

/// The header, and the start of the body.
pub fn read_start(path: &Path) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let mut file = BufReader::new(File::open(path)?);
    let mut header = Vec::new();
    let mut lines = (&mut file).take(MOST_HEADER_BYTES);
    loop {
        let line_start = header.len();
        lines.read_until(b'\n', &mut header)?;
        if matches!(&header[line_start..], b"" | b"\n" | b"\r\n") {
            break;
        }
    }
    let mut text = Vec::new();
    file.take(MOST_TEXT_BYTES as u64).read_to_end(&mut text)?;
    Ok((header, text))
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

    #[test]
    fn the_stored_hash_stays_as_it_was_released() {
        assert_eq!(hash_of("a").cast_unsigned(), 0xaf63_dc4c_8601_ec8c);
    }
}
