//! Searches text for the entries of a word list. A list is in lower case, with `|` between its entries.
//!
//! An entry matches anywhere, as German joins words and Chinese has no spaces. `^` and `$` ask for a word's edge.

use std::ops::Range;

use memchr::memmem;

const PAIR_HASHES: usize = 4_096;

/// The text in lower case, searchable as a string while positions count characters.
pub struct Text {
    lower: String,
    offsets: Vec<usize>,
    /// Which pairs of bytes are in it, by their hash. Most entries are ruled out by that, with no search.
    pairs: [bool; PAIR_HASHES],
}

impl Text {
    pub fn new(written: impl Iterator<Item = char>) -> Self {
        let lower: String = written.map(|c| c.to_lowercase().next().unwrap_or(c)).collect();
        let mut pairs = [false; PAIR_HASHES];
        pair_hashes(lower.as_bytes()).for_each(|hash| pairs[hash] = true);
        Self { offsets: lower.char_indices().map(|(offset, _)| offset).collect(), pairs, lower }
    }

    pub fn places(&self, words: &str) -> Vec<Range<usize>> {
        let position = |offset| self.offsets.partition_point(|&start| start < offset);
        let mut places = Vec::new();
        // As bytes, since this loop is most of the time that reading a message takes.
        for word in words.as_bytes().split(|&byte| byte == b'|') {
            let (starts_word, ends_word) = (word.first() == Some(&b'^'), word.last() == Some(&b'$'));
            let letters = &word[usize::from(starts_word)..word.len() - usize::from(ends_word)];
            if letters.is_empty() || !pair_hashes(letters).all(|hash| self.pairs[hash]) {
                continue;
            }
            for start in memmem::find_iter(self.lower.as_bytes(), letters) {
                let end = start + letters.len();
                // A Latin word has its edge where a script without case begins.
                let has_case = || self.lower[start..end].contains(char::is_lowercase);
                let joins = |c: char| c.is_lowercase() || (c.is_alphabetic() && !has_case());
                let joined_left = starts_word && self.lower[..start].ends_with(joins);
                let joined_right = ends_word && self.lower[end..].starts_with(joins);
                if !joined_left && !joined_right {
                    places.push(position(start)..position(end));
                }
            }
        }
        places
    }
}

fn pair_hashes(text: &[u8]) -> impl Iterator<Item = usize> {
    text.windows(2).map(|pair| (usize::from(pair[0]) * 131 + usize::from(pair[1])) % PAIR_HASHES)
}

pub fn mentions(words: &str, text: &str) -> bool {
    !Text::new(text.chars()).places(words).is_empty()
}

/// Whether all of the text is one entry.
pub fn is_among(words: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    words.split('|').any(|word| word == text)
}
