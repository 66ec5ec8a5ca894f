//! Picks the words that a message opens with, behind its masthead.

use super::attribution::has_year;
use super::intent::Intent;
use super::replies::is_rule;
use super::words::{GATEWAY_WARNINGS, MASTHEAD, STUBS};
use crate::base::text::{one_line, same_text};
use crate::mail::body::line::{Line, Link, count_words, ends_sentence};
use crate::mail::headers::Headers;
use crate::mail::vocabulary::mentions;

const LENGTH: usize = 140;
const MOST_LINES_SEARCHED: usize = 60;
const MOST_LINES_SHOWN: usize = 24;
const FEWEST_WORDS_IN_PROSE: usize = 3;
const MOST_WORDS_IN_A_TITLE: usize = 8;
const MOST_WORDS_IN_A_MASTHEAD: usize = 30;
const MOST_WORDS_IN_A_STUB: usize = 80;
const LONGEST_ADDRESS: usize = 45;

/// The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// What the sender has written for this very purpose.
    Preheader,
    Good,
    /// A word or two, or a few lines that send the reader elsewhere.
    Scant,
    /// Nothing but links and the masthead.
    Trimming,
    Empty,
}

pub struct FirstWords {
    pub text: String,
    pub quality: Quality,
}

impl FirstWords {
    pub fn of(headers: &Headers, preheader: &[Line], lines: &[Line], intent: Intent) -> Self {
        let is_warning = |line: &Line| mentions(GATEWAY_WARNINGS, &line.text);
        let lines = lines.iter().take(MOST_LINES_SEARCHED).enumerate();
        let lines: Vec<_> = lines
            .filter(|(index, line)| !(is_rule(&line.text) || (*index < 4 && is_warning(line))))
            .map(|(_, line)| line)
            .collect();
        let first_prose = lines.iter().position(|line| is_prose(line)).map_or(lines.len(), |first| first + 1);
        let has_masthead = (0..first_prose).any(|index| is_trimming(&lines, index, false));
        if intent == Intent::Reply && preheader.is_empty() && !(has_masthead && headers.is_bulk) {
            let words: Vec<_> =
                lines.iter().copied().filter(|line| has_content(&line.text) && !is_picture(line)).collect();
            return Self::from_lines(if words.is_empty() { &lines } else { &words }, Quality::Good);
        }
        let is_teaser = |line: &&Line| is_prose(line) && !mentions(MASTHEAD, &line.text) && !is_warning(line);
        let teaser: Vec<_> = preheader.iter().take(MOST_LINES_SEARCHED).filter(is_teaser).collect();
        if teaser.iter().any(|line| !same_text(&line.text, &headers.subject)) {
            return Self::from_lines(&teaser, Quality::Preheader);
        }
        // Where a person has written it, even a line of one word is meant to be read.
        let is_designed = headers.is_bulk || !preheader.is_empty() || has_masthead;
        Self::behind_masthead(headers, &lines, is_designed)
    }

    fn behind_masthead(headers: &Headers, lines: &[&Line], is_designed: bool) -> Self {
        let is_short = lines.iter().map(|line| count_words(&line.text)).sum::<usize>() <= MOST_WORDS_IN_A_STUB;
        let starts_with = |words| is_short && lines.iter().take(3).any(|line| mentions(words, &line.text));
        if starts_with(STUBS) {
            return Self::from_lines(lines, Quality::Trimming);
        }
        let is_wanted = |&index: &usize| has_content(&lines[index].text) && !is_trimming(lines, index, is_designed);
        let rest: Vec<_> =
            (0..lines.len()).filter(is_wanted).take(MOST_LINES_SHOWN).map(|index| lines[index]).collect();
        let is_shouted_date = |text: &str| has_year(text) && !text.contains(char::is_lowercase);
        let is_title = |line: &Line| {
            same_text(&line.text, &headers.from)
                || ((is_designed || is_shouted_date(&line.text)) && is_title(line, headers))
        };
        match rest.iter().position(|line| is_prose(line) && !is_title(line)) {
            Some(first) => {
                let titles = rest[..first].iter().take_while(|line| is_title(line)).count();
                Self::from_lines(&rest[titles..], if starts_with(MASTHEAD) { Quality::Scant } else { Quality::Good })
            }
            None if rest.is_empty() => Self::from_lines(lines, Quality::Trimming),
            None => {
                let shown = lines
                    .iter()
                    .copied()
                    .filter(|line| has_content(&line.text) && !(is_designed && mentions(MASTHEAD, &line.text)));
                Self::from_lines(&shown.collect::<Vec<_>>(), Quality::Scant)
            }
        }
    }

    fn from_lines(lines: &[&Line], quality: Quality) -> Self {
        let mut lines = lines.to_vec();
        lines.dedup_by(|line, before| line.text == before.text);
        let words = lines.iter().flat_map(|line| without_decoration(&line.text).split(' ')).take(LENGTH);
        let text = one_line(&words.map(shorten_address).collect::<Vec<_>>().join(" "), LENGTH);
        Self { quality: if text.is_empty() { Quality::Empty } else { quality }, text }
    }
}

/// Letters, figures or emoji, and not what a careless converter has left of a style sheet or a template.
fn has_content(text: &str) -> bool {
    let is_style = text.ends_with(['{', '}', ';']) && text.contains(['{', '}']) && text.contains([':', '{']);
    let is_litter = is_style || text.contains("!important") || text.starts_with("*|") || text == "96";
    let is_emoji = |c: char| c >= '\u{1F300}' || ('\u{2600}'..='\u{2B55}').contains(&c);
    !is_litter && text.contains(|c: char| c.is_alphanumeric() || is_emoji(c))
}

/// The words that stand in for one: "[Our logo]".
fn is_picture(Line { text, .. }: &Line) -> bool {
    text.starts_with('[') && text.ends_with(']') && text.contains(char::is_lowercase)
}

fn is_prose(line: &Line) -> bool {
    count_words(&line.text) >= FEWEST_WORDS_IN_PROSE
}

/// A name, an issue's number or date, or the subject once more. A greeting is none, and neither is a code.
fn is_title(line: &Line, headers: &Headers) -> bool {
    let text = &line.text;
    let is_phrase = ends_sentence(text) || text.ends_with([',', '，', '،']);
    let is_dateline = count_words(text) <= MOST_WORDS_IN_A_TITLE && count_words(text) > 0 && has_year(text);
    let is_name = !is_prose(line) && text.matches(char::is_numeric).count() < 4;
    same_text(text, &headers.subject) || (!is_phrase && (is_dateline || is_name))
}

/// A link, a menu, or "View in browser".
fn is_trimming(lines: &[&Line], index: usize, is_designed: bool) -> bool {
    let Line { text, link, .. } = lines[index];
    let (items, words) =
        (text.split(['|', '·', '•']).filter(|item| !item.trim().is_empty()).count(), count_words(text));
    let is_listing = items >= 2 && words <= 3 * items && !ends_sentence(text);
    let is_menu = is_listing && (index < 3 || (items >= 3 && (is_designed || *link != Link::None)));
    let has_link = *link != Link::None || lines.get(index + 1).is_some_and(|next| next.link == Link::Whole);
    let could_be_masthead = has_link || items > 1 || (is_designed && !text.ends_with(['.', '?', '!']));
    *link == Link::Whole
        || is_picture(lines[index])
        || is_menu
        || (could_be_masthead && words <= MOST_WORDS_IN_A_MASTHEAD && mentions(MASTHEAD, text))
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
