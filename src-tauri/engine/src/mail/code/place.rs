//! Stretches of a text, counted in characters, and what lies between two of them.

pub type Place = std::ops::Range<usize>;

pub fn gap(one: &Place, other: &Place) -> usize {
    one.start.max(other.start).saturating_sub(one.end.min(other.end))
}

pub fn overlap(one: &Place, other: &Place) -> bool {
    one.start < other.end && other.start < one.end
}

pub fn between<'a>(text: &'a [char], one: &Place, other: &Place) -> &'a [char] {
    text.get(one.end.min(other.end)..one.start.max(other.start)).unwrap_or_default()
}

pub fn has_digit(text: &[char]) -> bool {
    text.iter().any(char::is_ascii_digit)
}

pub fn is_one_sentence(text: &[char], one: &Place, other: &Place) -> bool {
    let between = between(text, one, other);
    !between.iter().any(|c| ['\n', '。', '।', '۔'].contains(c))
        && !between.windows(2).any(|pair| matches!(pair, ['.' | '!' | '?', ' ']))
}

/// The word that ends right before this place, or a space or a hyphen before it. It is empty where there is none.
pub fn word_before(text: &[char], place: &Place) -> Place {
    let end = place.start - usize::from(matches!(text[..place.start], [.., ' ' | '-']));
    end - word_length(text[..end].iter().rev())..end
}

pub fn word_after(text: &[char], place: &Place) -> Place {
    let start = place.end + usize::from(matches!(text[place.end..], [' ' | '-', ..]));
    start..start + word_length(text[start..].iter())
}

/// The lists hold stems, and most languages add to them: "kod-unuz". Chinese, Japanese and Thai show no word's end.
pub fn with_ending(text: &[char], stem: &Place) -> Place {
    let last = text[stem.end - 1];
    let is_same_script = |c: &&char| c.is_ascii() == last.is_ascii() && !c.is_numeric();
    let ending = if last < '\u{E00}' { word_length(text[stem.end..].iter().take_while(is_same_script)) } else { 0 };
    stem.start..stem.end + ending
}

/// A Latin word ends where another script begins, since Chinese and Japanese put no space there.
fn word_length<'a>(letters: impl Iterator<Item = &'a char>) -> usize {
    let is_latin = |c: char| c < '\u{370}' || ('\u{1E00}'..='\u{1EFF}').contains(&c);
    // The signs that join Indian and Thai letters do not count as alphabetic.
    let mut letters =
        letters.take_while(|c| c.is_alphanumeric() || ('\u{966}'..='\u{E7F}').contains(*c) || **c == '्').peekable();
    let starts_latin = letters.peek().is_some_and(|&&c| is_latin(c));
    letters.take_while(|&&c| is_latin(c) == starts_latin).count()
}
