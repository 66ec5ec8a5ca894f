//! Picks the words that a message opens with, behind its masthead.

use super::replies::Intent;
use super::words::{MASTHEAD, STUBS};
use crate::base::text::{one_line, same_text};
use crate::mail::body::line::{Line, Link, count_words, ends_sentence};
use crate::mail::headers::Headers;
use crate::mail::vocabulary::mentions;

const LENGTH: usize = 140;
const MOST_LINES_SEARCHED: usize = 60;
const FEWEST_WORDS_IN_PROSE: usize = 3;
const MOST_WORDS_IN_A_MASTHEAD: usize = 30;
const LONGEST_ADDRESS: usize = 45;

/// The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Good,
    /// A word or two, as in a title.
    Scant,
    /// Nothing but links and the masthead.
    Trimming,
    Empty,
}

pub struct Opening {
    pub text: String,
    pub quality: Quality,
}

impl Opening {
    pub fn of(headers: &Headers, preheader: &[Line], lines: &[Line], intent: Intent) -> Self {
        let lines = &lines[..lines.len().min(MOST_LINES_SEARCHED)];
        let all: Vec<_> = lines.iter().filter(|line| has_content(&line.text)).collect();
        if intent == Intent::Reply && preheader.is_empty() && all.first().is_none_or(|line| line.link != Link::Whole) {
            return Self::from_lines(all, Quality::Good);
        }
        let teaser: Vec<_> =
            preheader.iter().filter(|line| is_prose(line) && !mentions(MASTHEAD, &line.text)).collect();
        if teaser.iter().any(|line| !same_text(&line.text, &headers.subject)) {
            return Self::from_lines(teaser, Quality::Good);
        }
        if is_stub(&all) {
            return Self::from_lines(all, Quality::Trimming);
        }
        // Where a person has written it, even a line of one word is meant to be read.
        let is_designed =
            headers.is_bulk || !preheader.is_empty() || lines.iter().take(12).any(|line| line.link == Link::Whole);
        let mut rest: Vec<_> = (0..lines.len())
            .filter(|&index| has_content(&lines[index].text) && !is_trimming(lines, index, is_designed))
            .map(|index| &lines[index])
            .collect();
        let is_news = |line: &&Line| {
            is_prose(line) && !same_text(&line.text, &headers.subject) && !same_text(&line.text, &headers.from)
        };
        match rest.iter().position(is_news) {
            Some(first) => {
                let is_greeting = |line: &Line| ends_sentence(&line.text) || line.text.ends_with([',', '，', '،']);
                let is_title = |line: &&Line| {
                    is_designed && !is_greeting(line) && (is_prose(line) || !line.text.contains(char::is_numeric))
                };
                let titles = rest[..first]
                    .iter()
                    .take_while(|line| is_title(line) || same_text(&line.text, &headers.from))
                    .count();
                Self::from_lines(rest.split_off(titles), Quality::Good)
            }
            None if rest.is_empty() => Self::from_lines(teaser.into_iter().chain(all).collect(), Quality::Trimming),
            None if is_designed => {
                let shown = all.into_iter().filter(|line| !mentions(MASTHEAD, &line.text));
                Self::from_lines(shown.collect(), Quality::Scant)
            }
            None => Self::from_lines(rest, Quality::Good),
        }
    }

    pub fn good(text: String) -> Self {
        Self { text, quality: Quality::Good }
    }

    pub fn is_good(&self) -> bool {
        self.quality == Quality::Good
    }

    pub fn is_trimming(&self) -> bool {
        self.quality == Quality::Trimming
    }

    fn from_lines(mut lines: Vec<&Line>, quality: Quality) -> Self {
        lines.dedup_by(|line, before| line.text == before.text);
        let words = lines.iter().flat_map(|line| without_decoration(&line.text).split(' ')).take(LENGTH);
        let text = one_line(&words.map(shorten_address).collect::<Vec<_>>().join(" "), LENGTH);
        Self { quality: if text.is_empty() { Quality::Empty } else { quality }, text }
    }
}

/// Letters, figures or emoji, and not what a careless converter has left of a style sheet.
fn has_content(text: &str) -> bool {
    let is_style = (text.ends_with(['{', '}']) && text.contains([':', '{'])) || text.contains("!important");
    !is_style
        && text.contains(|c: char| c.is_alphanumeric() || c >= '\u{1F300}' || ('\u{2600}'..='\u{27BF}').contains(&c))
}

fn is_prose(line: &Line) -> bool {
    count_words(&line.text) >= FEWEST_WORDS_IN_PROSE
}

/// A plain part that only says where the real text is.
fn is_stub(lines: &[&Line]) -> bool {
    let words: usize = lines.iter().map(|line| count_words(&line.text)).sum();
    words <= 80 && lines.iter().take(3).any(|line| mentions(STUBS, &line.text))
}

/// A link, a menu, or "View in browser".
fn is_trimming(lines: &[Line], index: usize, is_designed: bool) -> bool {
    let line = &lines[index];
    let items = line.text.split(['|', '·', '•']).count();
    let is_menu = items >= 3 && count_words(&line.text) <= 3 * items && (is_designed || line.link != Link::None);
    let has_link = line.link != Link::None || lines.get(index + 1).is_some_and(|next| next.link == Link::Whole);
    let is_masthead = count_words(&line.text) <= MOST_WORDS_IN_A_MASTHEAD && mentions(MASTHEAD, &line.text);
    line.link == Link::Whole || is_menu || ((is_designed || has_link || items > 1) && is_masthead)
}

/// "** Title **", "## Title", "Title -----".
fn without_decoration(text: &str) -> &str {
    let is_decoration = |word: &str| word.chars().all(|c| "*#=-_~|".contains(c));
    let text =
        text.split_once(' ').filter(|(first, _)| is_decoration(first) && *first != "-").map_or(text, |(_, rest)| rest);
    text.rsplit_once(' ').filter(|(_, last)| is_decoration(last)).map_or(text, |(rest, _)| rest)
}

/// A long address would fill the preview, and its host says the most.
fn shorten_address(word: &str) -> String {
    match word.split_once("://") {
        Some((scheme, rest)) if word.len() > LONGEST_ADDRESS && word.is_ascii() => {
            format!("{scheme}://{}/…", rest.split(['/', '?', '#']).next().unwrap_or_default())
        }
        _ => word.to_owned(),
    }
}
