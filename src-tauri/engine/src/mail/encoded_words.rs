//! Mailers cut RFC 2047 words in the middle of a character, and mail-parser decodes each word alone.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;

/// Makes one word of each run of UTF-8 words.
pub fn join(header: &[u8]) -> Vec<u8> {
    let Ok(text) = str::from_utf8(header) else { return header.to_vec() };
    let mut joined = String::new();
    let mut rest = text;
    while let Some(start) = rest.find("=?") {
        joined += &rest[..start];
        rest = &rest[start..];
        let mut bytes = Vec::new();
        while let Some((word, after)) = utf8_word(rest) {
            bytes.extend(word);
            rest = if utf8_word(after.trim_start()).is_some() { after.trim_start() } else { after };
        }
        if bytes.is_empty() {
            let skipped = if rest.starts_with("=?") { 2 } else { 0 };
            joined += &rest[..skipped];
            rest = &rest[skipped..];
        } else {
            joined += &format!("=?utf-8?b?{}?=", STANDARD.encode(bytes));
        }
    }
    (joined + rest).into_bytes()
}

/// The bytes of the UTF-8 encoded word that `text` starts with, and what follows it.
fn utf8_word(text: &str) -> Option<(Vec<u8>, &str)> {
    let start = text.get(..10)?.to_ascii_lowercase();
    let (payload, after) = text[10..].split_once("?=").filter(|_| start.starts_with("=?utf-8?"))?;
    let bytes = match &start[8..] {
        "b?" => base64_decode(payload.as_bytes()),
        "q?" => quoted_printable_decode(payload.replace('_', "=20").as_bytes()),
        _ => None,
    };
    Some((bytes?, after))
}
