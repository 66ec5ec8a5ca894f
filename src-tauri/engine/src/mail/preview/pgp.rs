//! Takes the armour off inline PGP.

use crate::mail::body::line::Line;

/// The signed text, or the words around a block. `None` for a message that is nothing but encrypted.
pub fn unwrap(lines: Vec<Line>) -> Option<Vec<Line>> {
    let (mut kept, mut is_encrypted) = (Vec::new(), false);
    let mut lines = lines.into_iter().peekable();
    let mut is_signed = false;
    while let Some(mut line) = lines.next() {
        match line.text.strip_prefix("-----BEGIN PGP ").filter(|_| line.depth == 0) {
            Some(kind) if kind.starts_with("SIGNED MESSAGE") => {
                is_signed = true;
                while lines.next_if(|line| !line.starts_paragraph && line.text.contains(": ")).is_some() {}
            }
            Some(kind) => {
                is_encrypted |= kind.starts_with("MESSAGE");
                is_signed = false;
                lines.find(|line| line.text.starts_with("-----END PGP "));
            }
            None => {
                // Signing puts this before each line that starts with a dash.
                if is_signed && line.text.starts_with("- -") {
                    line.text.drain(..2);
                }
                kept.push(line);
            }
        }
    }
    let has_words = kept.first().is_some_and(|line| line.text.contains(char::is_alphanumeric));
    (has_words || !is_encrypted).then_some(kept)
}
