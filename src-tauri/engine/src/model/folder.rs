//! Folder names: readable for people, modified UTF-7 (RFC 3501, 5.1.3) on the wire.

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use serde::Serialize;

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Folder {
    pub name: String,
    pub delimiter: Option<String>,
    pub selectable: bool,
    #[serde(skip)]
    pub(crate) wire_name: String,
    #[serde(skip)]
    pub(crate) role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Archive,
    All,
}

/// The server's archive, else Gmail's All Mail, else a folder that is plainly named so.
pub fn archive(folders: &[Folder]) -> Option<&Folder> {
    let with_role = |role| folders.iter().find(|folder| folder.role == Some(role));
    let named = |folder: &&Folder| {
        let name = folder.name.to_lowercase();
        folder.selectable
            && ["archive", "archives"].contains(&name.trim_start_matches("inbox").trim_start_matches(['.', '/']))
    };
    with_role(Role::Archive).or_else(|| with_role(Role::All)).or_else(|| folders.iter().find(named))
}

pub fn to_wire(name: &str) -> String {
    let is_plain = |c: &char| (' '..='~').contains(c);
    let characters: Vec<char> = name.chars().collect();
    let runs = characters.chunk_by(|one, other| is_plain(one) == is_plain(other));
    runs.map(|run| {
        let text = String::from_iter(run);
        if is_plain(&run[0]) {
            text.replace('&', "&-")
        } else {
            format!("&{}-", BASE64.encode(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()))
        }
    })
    .collect()
}

/// A name that is not valid modified UTF-7 is shown as it came.
pub fn from_wire(wire_name: &str) -> String {
    decode(wire_name).unwrap_or_else(|| wire_name.to_owned()).replace(char::is_control, "\u{FFFD}")
}

fn decode(wire_name: &str) -> Option<String> {
    let mut parts = wire_name.split('&');
    let mut name = parts.next()?.to_owned();
    for part in parts {
        let (encoded, plain) = part.split_once('-')?;
        let bytes = BASE64.decode(encoded).ok().filter(|bytes| bytes.len() % 2 == 0)?;
        let units: Vec<_> = bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect();
        name += &if encoded.is_empty() { "&".to_owned() } else { String::from_utf16(&units).ok()? };
        name += plain;
    }
    Some(name)
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn known_names_are_written_as_the_standard_has_them() {
        for (name, wire) in [("R&D", "R&-D"), ("Entwürfe", "Entw&APw-rfe"), ("台北/日本語", "&U,BTFw-/&ZeVnLIqe-")]
        {
            assert_eq!((to_wire(name), from_wire(wire)), (wire.to_owned(), name.to_owned()));
        }
        for broken in ["R&D-x", "&A-", "a&", "&2AA-"] {
            assert_eq!(from_wire(broken), broken);
        }
    }

    #[test]
    fn any_name_survives_the_wire_and_any_wire_name_is_readable() {
        let mut rng = StdRng::seed_from_u64(1);
        let letters: Vec<char> = "aZ9 &-+,/\"\\~üЖ日😀\u{FFFF}".chars().collect();
        for _ in 0..5_000 {
            let name: String = (0..rng.random_range(0..12)).map(|_| letters.choose(&mut rng).unwrap()).collect();
            let wire = to_wire(&name);
            assert!(wire.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{name:?}");
            assert_eq!(from_wire(&wire), name);
            assert!(!from_wire(&name).contains(char::is_control));
        }
    }
}
