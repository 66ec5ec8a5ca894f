//! Makes untrusted text fit to show.

/// One readable line of at most `most` characters: no controls, so no terminal escapes, and no
/// invisible filler or direction overrides.
pub fn one_line(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.map(|word| word.replace(is_invisible, ""));
    let words: Vec<_> = words.filter(|word| !word.chars().all(is_joiner)).collect();
    let line = words.join(" ");
    match line.chars().nth(most) {
        Some(_) => line.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => line,
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Filler on their own, but part of the spelling inside Persian words and emoji.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

pub fn same_text(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The words with which people switch a free-text setting off.
pub fn means_none(text: &str) -> bool {
    ["off", "none", "no"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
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
