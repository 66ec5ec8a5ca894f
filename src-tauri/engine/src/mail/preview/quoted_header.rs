//! The header of an older message within a body, and the banner above it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::{
    DATE_LABELS, FORWARD_BANNERS, FROM_LABELS, QUOTE_BANNERS, REPLY_MARKERS, SENT_LABELS, SUBJECT_LABELS, TO_LABELS,
};
use crate::mail::body::line::{Line, count_words, ends_sentence};
use crate::mail::vocabulary::mentions;

const MOST_LINES: usize = 24;
const MOST_WORDS_IN_A_BANNER: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    From,
    Sent,
    Date,
    To,
    Subject,
}

static FIELDS: LazyLock<HashMap<&str, Field>> = LazyLock::new(|| {
    let lists = [
        (FROM_LABELS, Field::From),
        (SENT_LABELS, Field::Sent),
        (DATE_LABELS, Field::Date),
        (TO_LABELS, Field::To),
        (SUBJECT_LABELS, Field::Subject),
    ];
    lists.into_iter().flat_map(|(labels, field)| labels.split('|').map(move |label| (label, field))).collect()
});

/// How many of the first lines are a banner, a header, or both. It is 0 where they are neither.
pub fn length(lines: &[Line]) -> usize {
    let [first, rest @ ..] = lines else { return 0 };
    // Above a header, a frame makes a banner of words in any language.
    let could_be_a_banner = is_framed(&first.text) && count_words(&first.text) <= MOST_WORDS_IN_A_BANNER;
    if is_header(lines) {
        fields_length(lines)
    } else if [FORWARD_BANNERS, QUOTE_BANNERS, REPLY_MARKERS].iter().any(|words| is_banner(lines, words))
        || (could_be_a_banner && is_header(rest))
    {
        1 + fields_length(rest)
    } else {
        0
    }
}

pub fn starts_forward(lines: &[Line]) -> bool {
    is_banner(lines, FORWARD_BANNERS)
}

/// "----- Original Message -----", or "Begin forwarded message:" above a header or a quotation.
fn is_banner(lines: &[Line], words: &str) -> bool {
    let [Line { text, .. }, rest @ ..] = lines else { return false };
    let is_introducing = || {
        text.ends_with([':', '：'])
            && count_words(text) <= MOST_WORDS_IN_A_BANNER
            && rest.first().is_some_and(|next| next.depth > 0 || field_of(next).is_some())
    };
    // Yahoo puts the whole header on the banner's line.
    (is_framed(text) || is_introducing()) && mentions(words, &text[..text.floor_char_boundary(100)])
}

fn is_framed(text: &str) -> bool {
    ["--", "==", "__", "##", "***", "*--", "‐", "—"].iter().any(|frame| text.starts_with(frame))
}

/// The sender, and enough besides that it is not a journey's "From", "To" and "Date".
fn is_header(lines: &[Line]) -> bool {
    let fields: Vec<_> =
        lines[..fields_length(lines)].iter().filter_map(|line| Some((field_of(line)?, &line.text))).collect();
    let has = |wanted| fields.iter().any(|&(field, _)| field == wanted);
    let has_address = fields.iter().any(|(field, text)| *field == Field::From && text.contains('@'));
    let is_dated = has(Field::Sent) || has(Field::Date);
    let is_of_mail = (has(Field::Subject) && (is_dated || has(Field::To))) || (has(Field::Sent) && has(Field::To));
    has(Field::From) && (is_of_mail || (has_address && (is_dated || fields.len() >= 3)))
}

/// A long list of recipients goes on over lines that have no label.
fn fields_length(lines: &[Line]) -> usize {
    let mut length = 0;
    for (index, line) in lines.iter().enumerate().take(MOST_LINES).take_while(|(_, line)| line.depth == lines[0].depth)
    {
        if field_of(line).is_some() {
            length = index + 1;
            continue;
        }
        let follows_a_bare_label = index > 0 && lines[index - 1].text.ends_with(':');
        if index == 0 || index >= length + 3 || (line.starts_paragraph && !follows_a_bare_label) {
            break;
        }
        if index == length && (follows_a_bare_label || (line.text.contains('@') && !ends_sentence(&line.text))) {
            length = index + 1;
        }
    }
    length
}

fn field_of(line: &Line) -> Option<Field> {
    let (label, _) = line.text[..line.text.floor_char_boundary(50)].split_once([':', '：'])?;
    FIELDS.get(label.trim_matches(['*', ' ']).to_lowercase().as_str()).copied()
}
