//! Makes untrusted text fit to show.

/// One readable line of at most `most` characters: no controls, so no terminal escapes, and no
/// invisible filler or direction overrides.
pub fn one_line(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| without_filler(&word.replace(is_invisible, "")));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(most.saturating_add(1)).collect();
    let line = words.join(" ");
    match line.chars().nth(most) {
        Some(_) => line.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => line,
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{FFA0}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// A joiner is part of the spelling between two Persian or Indian letters, and inside emoji. Elsewhere it is filler.
fn without_filler(word: &str) -> String {
    let is_joiner = |c: char| matches!(c, '\u{200C}' | '\u{200D}');
    let can_be_joined = |c: Option<char>| c.is_some_and(|c| c >= '\u{600}' && !is_joiner(c));
    let is_spelling = |at: usize, c: char| {
        can_be_joined(word[..at].chars().next_back()) && can_be_joined(word[at + c.len_utf8()..].chars().next())
    };
    word.char_indices().filter(|&(at, c)| !is_joiner(c) || is_spelling(at, c)).map(|(_, c)| c).collect()
}

pub fn same_text(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The words with which people switch a free-text setting off.
pub fn means_none(text: &str) -> bool {
    ["off", "none", "no"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

#[cfg(test)]
mod tests {
    use super::one_line;

    #[test]
    fn hostile_text_becomes_one_plain_line() {
        assert_eq!(one_line(" a\r\n\tb\0\x1b[31m \u{202E}c \u{200C} \u{34F} ", 50), "a b [31m c");
        assert_eq!(one_line("می\u{200C}خواهم", 50), "می\u{200C}خواهم");
        assert_eq!(one_line("ééééé", 4), "ééé…");
    }
}
