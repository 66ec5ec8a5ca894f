//! Finds a sign-in or verification code. A wrong code is worse than none, so a candidate counts only
//! where the text presents it as a code, that code is one for signing in, and no rival does as well.

mod distance;
mod names;
mod place;
mod shape;
#[cfg(test)]
mod tests;
mod words;

use self::distance::Reading;
use self::names::Found;
use self::words::WORDS;
use super::headers::Headers;
use super::vocabulary::mentions;

const MOST_CHARACTERS: usize = 3_000;
/// No sign-in mail has more before its code, and each is compared with each word.
const MOST_CANDIDATES: usize = 30;

pub fn find(headers: &Headers, body: &str) -> Option<String> {
    let is_link = |word: &&str| word.is_ascii() && (word.contains("://") || word.contains('@'));
    let without_links =
        |line: &str| line.split_whitespace().filter(|word| !is_link(word)).collect::<Vec<_>>().join(" ");
    let lines = [headers.subject.as_str()].into_iter().chain(body.lines());
    let lines: Vec<_> = lines.map(without_links).filter(|line| !line.is_empty()).collect();
    let text: Vec<char> = lines.join("\n").chars().take(MOST_CHARACTERS).map(shape::plain_digit).collect();
    let sender = format!("{} {}", headers.from, headers.from_address).to_lowercase();
    let mut candidates = shape::candidates(&text);
    candidates
        .retain(|candidate| !sender.split([' ', '@', '.']).any(|word| word.eq_ignore_ascii_case(&candidate.code)));
    candidates.truncate(MOST_CANDIDATES);
    if candidates.is_empty() {
        return None;
    }
    let reading = Reading { found: Found::in_text(&text, &sender)?, text: &text };
    let mut scored: Vec<_> =
        candidates.into_iter().filter_map(|candidate| Some((reading.distance(&candidate)?, candidate.code))).collect();
    scored.sort();
    let (best, code) = scored.first()?;
    let has_rival = scored.iter().any(|(distance, other)| other != code && *distance <= best + 3);
    (!has_rival).then(|| code.clone())
}

/// Whether a message with this subject is worth fetching for a code.
pub fn is_hinted_at(subject: &str) -> bool {
    [&WORDS.codes, &WORDS.purposes].iter().any(|words| mentions(words, subject))
}
