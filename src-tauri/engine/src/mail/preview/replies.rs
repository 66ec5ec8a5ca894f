//! Tells a message's own words from the message that it quotes or forwards, and from its signature.

use super::words::{
    DATE_LABELS, FORWARD_BANNERS, FORWARD_PREFIXES, FROM_LABELS, QUOTE_BANNERS, REPLY_MARKERS, REPLY_PREFIXES,
    SENT_FROM, SENT_LABELS, SUBJECT_LABELS, TO_LABELS, WROTE,
};
use crate::mail::body::line::{Line, count_words, ends_sentence};
use crate::mail::vocabulary::{is_among, mentions};

/// A forward of a forward, and so on.
const MOST_LAYERS: usize = 4;
const MOST_LINES_IN_AN_ATTRIBUTION: usize = 3;
const LONGEST_ATTRIBUTION: usize = 250;

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    New,
    Reply,
    Forward,
}

impl Intent {
    pub fn of(subject: &str, is_answer: bool) -> Self {
        // A mailing list puts its name first.
        let subject =
            subject.strip_prefix('[').and_then(|rest| rest.split_once("] ")).map_or(subject, |(_, rest)| rest);
        match label_of(subject.trim_start_matches('[')) {
            Some(prefix) if is_among(FORWARD_PREFIXES, prefix) => Self::Forward,
            _ if subject.ends_with("(fwd)") => Self::Forward,
            Some(prefix) if is_among(REPLY_PREFIXES, prefix) => Self::Reply,
            _ if is_answer => Self::Reply,
            _ => Self::New,
        }
    }
}

/// A forward that has no words of its own gives the forwarded ones.
pub fn own_words(mut lines: Vec<Line>, intent: Intent) -> Vec<Line> {
    // A help desk starts its own message with the line at which it will cut the answer.
    if lines.first().is_some_and(|line| line.depth == 0 && mentions(REPLY_MARKERS, &line.text)) {
        lines.remove(0);
    }
    for _ in 0..MOST_LAYERS {
        let older = (0..lines.len()).find(|&index| starts_older_message(&lines[index..])).unwrap_or(lines.len());
        let own = without_quotes(&lines[..older]);
        if own.iter().any(|line| !is_rule(&line.text)) {
            return own;
        }
        let banner = lines.iter().position(|line| is_banner(&line.text, FORWARD_BANNERS));
        let quote = lines.iter().position(|line| line.depth > 0);
        let is_attributed = || quote.is_some_and(|quote| attribution_length(&lines[..quote]) > 0);
        let start = match intent {
            _ if banner.is_some_and(|banner| lines[banner].depth <= 1) => banner,
            Intent::Reply => None,
            Intent::New if is_attributed() => None,
            _ => [quote, (older < lines.len()).then_some(older)].into_iter().flatten().min(),
        };
        let Some(start) = start else { break };
        lines = forwarded(lines.split_off(start));
    }
    Vec::new()
}

/// What is left of a forwarded message without its banner, its header and its quotation marks.
fn forwarded(mut lines: Vec<Line>) -> Vec<Line> {
    let is_preface = |line: &&Line| is_rule(&line.text) || is_any_banner(&line.text) || is_attribution(&line.text);
    let banners = lines.iter().take_while(is_preface).count();
    lines.drain(..banners + header_length(&lines[banners..]));
    let depth = lines.first().map_or(0, |line| line.depth);
    lines.iter_mut().for_each(|line| line.depth = line.depth.saturating_sub(depth));
    lines
}

/// From here on nothing is the writer's, though no quotation marks say so.
fn starts_older_message(lines: &[Line]) -> bool {
    let [line, rest @ ..] = lines else { return false };
    let is_framed = line.text.starts_with(['-', '_', '=', '*']) && count_words(&line.text) <= 6;
    // An answer may follow a quotation that has marks.
    let has_marks = |length: usize| lines[length..].iter().take(2).any(|line| line.depth > 0);
    let attribution = (1..=MOST_LINES_IN_AN_ATTRIBUTION.min(lines.len())).find(|&length| {
        attribution_length(&lines[..length]) == length && names_its_time_or_writer(&joined(&lines[..length]))
    });
    line.depth == 0
        && (is_header(lines)
            || (is_framed && is_header(rest) && rest[0].depth == 0)
            || (is_any_banner(&line.text) && !has_marks(1))
            || attribution.is_some_and(|length| !has_marks(length)))
}

/// Leaves out quoted lines with the attribution above them, and the signature.
fn without_quotes(lines: &[Line]) -> Vec<Line> {
    let mut own: Vec<Line> = Vec::new();
    let mut since_quote = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.depth == 0 && starts_signature(line) {
            break;
        }
        let attribution = || introduction_length(&own[since_quote..]);
        if line.depth == 0 || (is_set_off(lines, index) && attribution() == 0) {
            own.push(line.clone());
        } else if index == 0 || lines[index - 1].depth == 0 {
            own.truncate(own.len() - attribution());
            since_quote = own.len();
        }
    }
    own
}

/// A code, which some senders set off like a quotation.
fn is_set_off(lines: &[Line], index: usize) -> bool {
    let is_quoted = |index: Option<usize>| index.and_then(|index| lines.get(index)).is_some_and(|line| line.depth > 0);
    let text = lines[index].text.trim_end_matches(['<', ' ']);
    index > 0
        && !is_quoted(Some(index - 1))
        && !is_quoted(Some(index + 1))
        && text.len() <= 16
        && count_words(text) <= 1
        && !text.contains(char::is_lowercase)
}

/// How many of the lines right above a quotation only introduce it. There, a name or a time is sign enough.
fn introduction_length(lines: &[Line]) -> usize {
    let Some(last) = lines.last() else { return 0 };
    let is_short = count_words(&last.text) <= 12;
    match attribution_length(lines) {
        0 if is_any_banner(&last.text) || is_rule(&last.text) => {
            1 + introduction_length(&lines[lines.len().saturating_sub(4)..lines.len() - 1])
        }
        0 if last.text.ends_with([':', '：', '>']) && is_short && names_its_time_or_writer(&last.text) => 1,
        0 if is_short && mentions(WROTE, &last.text) && !last.text.ends_with(['.', '?', '!']) => 1,
        length => length,
    }
}

/// How many of the last lines are an attribution, such as "On Monday, Ada wrote:".
fn attribution_length(lines: &[Line]) -> usize {
    let could_end_one =
        lines.last().is_some_and(|last| last.text.ends_with([':', '：', '-', '>']) || last.text.ends_with("wrote"));
    if !could_end_one {
        return 0;
    }
    let mut longest = 0;
    for length in 1..=MOST_LINES_IN_AN_ATTRIBUTION.min(lines.len()) {
        let some = &lines[lines.len() - length..];
        // A line above belongs to it only if it has the date or the address, and is no finished sentence.
        let is_its_start = length == 1
            || (names_its_time_or_writer(&some[0].text) || some[0].text.ends_with('<'))
                && !some[0].text.ends_with(['!', '?', ':'])
                && !(longest > 0 && !some[0].text.ends_with(',') && has_time(&joined(&some[1..])));
        if is_its_start && is_attribution(&joined(some)) {
            longest = length;
        }
    }
    longest
}

fn is_attribution(text: &str) -> bool {
    let has_both = text.contains('@') && has_time(text);
    let is_closed =
        text.ends_with([':', '：']) || (text.starts_with('-') && text.ends_with('-')) || text.ends_with("wrote");
    text.chars().count() <= LONGEST_ATTRIBUTION
        && ((is_closed && mentions(WROTE, text)) || (has_both && (is_closed || text.ends_with('>'))))
}

fn names_its_time_or_writer(text: &str) -> bool {
    text.contains('@') || has_time(text)
}

/// A time of day, a year, or a date in figures.
fn has_time(text: &str) -> bool {
    let shape: String = text.chars().map(|c| if c.is_numeric() { '0' } else { c }).collect();
    let has_year = text
        .split(|c: char| !c.is_ascii_digit())
        .any(|number| number.len() == 4 && ["19", "20"].contains(&&number[..2]));
    has_year || ["0:00", "0/0/00", "0/00/00", "0.00.00", "0-00-00"].iter().any(|form| shape.contains(form))
}

/// The sender, and enough besides that it is not a journey's "From", "To" and "Date".
fn is_header(lines: &[Line]) -> bool {
    if !lines.first().and_then(|line| label_of(&line.text)).is_some_and(is_header_label) {
        return false;
    }
    let fields: Vec<_> =
        lines[..header_length(lines)].iter().filter_map(|line| Some((label_of(&line.text)?, &line.text))).collect();
    let count = |labels| fields.iter().filter(|(label, _)| is_among(labels, label)).count();
    let has_address = fields.iter().any(|(label, text)| is_among(FROM_LABELS, label) && text.contains('@'));
    let is_dated = count(SENT_LABELS) + count(DATE_LABELS) > 0;
    let is_sent = count(SENT_LABELS) > 0 && count(TO_LABELS) > 0;
    count(FROM_LABELS) > 0
        && fields.len() >= 2
        && ((has_address && (is_dated || fields.len() >= 3)) || (is_dated && (count(SUBJECT_LABELS) > 0 || is_sent)))
}

/// A long list of recipients goes on over lines that have no label.
fn header_length(lines: &[Line]) -> usize {
    let mut length = 0;
    for (index, line) in lines.iter().enumerate().take(30) {
        let is_field = label_of(&line.text).is_some_and(is_header_label);
        let goes_on =
            index > 0 && index < length + 3 && (!line.starts_paragraph || lines[index - 1].text.ends_with(':'));
        if is_field {
            length = index + 1;
        } else if !goes_on {
            break;
        } else if index == length
            && (line.text.contains('@') && !ends_sentence(&line.text) || lines[index - 1].text.ends_with(':'))
        {
            length = index + 1;
        }
    }
    length
}

fn is_header_label(label: &str) -> bool {
    [FROM_LABELS, SENT_LABELS, DATE_LABELS, TO_LABELS, SUBJECT_LABELS].iter().any(|labels| is_among(labels, label))
}

/// "From" of "*From:* Ada".
fn label_of(text: &str) -> Option<&str> {
    let (label, _) = text[..text.floor_char_boundary(50)].split_once([':', '：'])?;
    Some(label.trim_matches(['*', ' ']))
}

fn is_any_banner(text: &str) -> bool {
    is_banner(text, FORWARD_BANNERS) || is_banner(text, QUOTE_BANNERS) || is_banner(text, REPLY_MARKERS)
}

/// "----- Original Message -----", "Begin forwarded message:".
fn is_banner(text: &str, words: &str) -> bool {
    let is_framed = text.starts_with("--") || text.starts_with("==") || text.starts_with(['_', '‐', '—', '#']);
    // Yahoo puts the whole header on the banner's line.
    let start = &text[..text.floor_char_boundary(100)];
    (is_framed || (text.ends_with([':', '：']) && count_words(text) <= 6)) && mentions(words, start)
}

fn starts_signature(line: &Line) -> bool {
    let is_short = count_words(&line.text) <= 9;
    line.text == "--" || line.text.starts_with("________________") || (is_short && mentions(SENT_FROM, &line.text))
}

/// A line that is drawn with dashes or the like.
fn is_rule(text: &str) -> bool {
    text.len() >= 2 && text.chars().all(|c| "-_=*~ —‐".contains(c))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}
