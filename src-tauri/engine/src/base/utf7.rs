//! Modified UTF-7 (RFC 3501, 5.1.3), in which IMAP and many Maildirs spell folder names.

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

pub fn encode(name: &str) -> String {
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
pub fn decode(spelling: &str) -> String {
    try_decode(spelling).unwrap_or_else(|| spelling.to_owned()).replace(char::is_control, "\u{FFFD}")
}

fn try_decode(spelling: &str) -> Option<String> {
    let mut parts = spelling.split('&');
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
            assert_eq!((encode(name), decode(wire)), (wire.to_owned(), name.to_owned()));
        }
        for broken in ["R&D-x", "&A-", "a&", "&2AA-"] {
            assert_eq!(decode(broken), broken);
        }
    }

    #[test]
    fn any_name_survives_the_wire_and_any_spelling_is_readable() {
        let mut rng = StdRng::seed_from_u64(1);
        let letters: Vec<char> = "aZ9 &-+,/\"\\~üЖ日😀\u{FFFF}".chars().collect();
        for _ in 0..5_000 {
            let name: String = (0..rng.random_range(0..12)).map(|_| letters.choose(&mut rng).unwrap()).collect();
            let wire = encode(&name);
            assert!(wire.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{name:?}");
            assert_eq!(decode(&wire), name);
            assert!(!decode(&name).contains(char::is_control));
        }
    }
}
