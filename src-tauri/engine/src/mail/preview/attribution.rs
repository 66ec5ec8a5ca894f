//! The line that introduces a quotation, such as "On Monday, Ada wrote:". It may be wrapped.

use super::words::WROTE;
use crate::mail::body::line::{Line, count_words};
use crate::mail::vocabulary::mentions;

const MOST_LINES: usize = 4;
const LONGEST: usize = 250;
const MOST_WORDS_WITHOUT_A_COLON: usize = 14;

/// How many of the last lines are one. A quotation follows them, so little else is needed to tell.
pub fn length_above_quote(lines: &[Line]) -> usize {
    let Some(Line { text, .. }) = lines.last() else { return 0 };
    let is_short = count_words(text) <= MOST_WORDS_WITHOUT_A_COLON;
    let is_terse = || {
        (ends_in_colon(text) && names_time_or_writer(text))
            // Gmail may wrap it right before the `>` of the address, so that its end looks quoted.
            || (has_time(text) && text.rfind('<') > text.rfind('>'))
            || (mentions(WROTE, text) && !text.ends_with(['.', '?', '!']))
    };
    length_at_end(lines).max(usize::from(is_short && is_terse()))
}

/// Whether the lines start with one, though no quotation marks follow. A person's own sentence must not pass for it.
pub fn starts(lines: &[Line], is_reply: bool) -> bool {
    let is_unmistakable = |text: &str| {
        let has_date =
            has_year(text) && text.split(|c: char| !c.is_numeric()).filter(|number| !number.is_empty()).count() > 1;
        let has_verb = mentions(WROTE, text) && (has_date || text.contains('@') || has_figures_of_time(text));
        has_verb || (is_reply && has_date && text.trim_end_matches([':', ' ']).ends_with('>'))
    };
    let is_one =
        |length: usize| length_at_end(&lines[..length]) == length && is_unmistakable(&joined(&lines[..length]));
    // Yahoo goes on with the old message in the same line.
    let first = lines.first().map_or("", |line| &line.text[..line.text.floor_char_boundary(LONGEST)]);
    let mut starts = first.match_indices(": ").map(|(colon, _)| &first[..=colon]);
    (1..=MOST_LINES.min(lines.len())).any(is_one)
        || (is_reply
            && first.contains('@')
            && starts.any(|start| start.contains('@') && has_time(start) && mentions(WROTE, start)))
}

pub fn is_one_line(text: &str) -> bool {
    let is_closed = ends_in_colon(text) || (text.starts_with('-') && text.ends_with('-')) || text.ends_with("wrote");
    let has_both = || text.contains('@') && has_time(text);
    (is_closed || text.ends_with('>'))
        && text.chars().count() <= LONGEST
        && ((is_closed && mentions(WROTE, text)) || has_both())
}

pub fn has_year(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '@');
    words.any(|word| word.parse().is_ok_and(|year: u32| (1970..2100).contains(&year)))
}

fn length_at_end(lines: &[Line]) -> usize {
    let mut longest = 0;
    for length in 1..=MOST_LINES.min(lines.len()) {
        let some = &lines[lines.len() - length..];
        if let [first, below @ ..] = some
            && let Some(second) = below.first()
        {
            let is_finished = first.text.ends_with(['.', '!', '?', ':']) && !first.text.ends_with(".m.");
            if second.starts_paragraph || is_finished {
                break;
            }
            // What is below may be whole without it.
            let is_needless = longest > 0 && !first.text.ends_with(',') && has_time(&joined(below));
            if is_needless || !(names_time_or_writer(&first.text) || first.text.ends_with('<')) {
                continue;
            }
        }
        if some.iter().all(|line| line.text.len() <= 2 * LONGEST) && is_one_line(&joined(some)) {
            longest = length;
        }
    }
    longest
}

fn ends_in_colon(text: &str) -> bool {
    text.ends_with([':', '：'])
}

fn names_time_or_writer(text: &str) -> bool {
    text.contains('@') || has_time(text)
}

fn has_time(text: &str) -> bool {
    has_year(text) || has_figures_of_time(text)
}

/// A time of day, or a date in figures.
fn has_figures_of_time(text: &str) -> bool {
    let shape: String = text.chars().map(|c| if c.is_numeric() { '0' } else { c }).collect();
    ["0:00", "0/0/00", "0/00/00", "0.00.00", "0-00-00"].iter().any(|form| shape.contains(form))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}
