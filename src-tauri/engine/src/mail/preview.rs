//! A message's opening words and its code, from the start of its body.

mod opening;
mod pgp;
mod replies;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use self::opening::Opening;
use self::replies::Intent;
use super::body::line::{Extent, Line};
use super::body::parts::{Body, Part};
use super::body::{html, plain};
use super::code;
use super::headers::Headers;

const ENCRYPTED: &str = "Encrypted message";

/// What was read in a message's body. It is never stored or logged.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The opening words.
    pub text: String,
    pub code: Option<String>,
    /// The words, or a code that the subject speaks of, may lie beyond what was fetched.
    #[serde(skip)]
    pub is_incomplete: bool,
}

/// One part of a message, read.
struct Reading {
    opening: Opening,
    code: Option<String>,
}

impl Preview {
    /// `is_answer` says that the headers name a message which this one answers.
    pub fn of_body(headers: &Headers, body: &Body, is_answer: bool) -> Self {
        if body.is_encrypted {
            return Self { text: ENCRYPTED.to_owned(), ..Self::default() };
        }
        let intent = Intent::of(&headers.subject, is_answer);
        let read = |part: &Part| Reading::of(headers, part, intent);
        let mut readings = Vec::new();
        for part in &body.parts {
            // Most mail is settled by its plain part, and its HTML is then not read.
            let is_settled = |reading: &Reading| {
                reading.opening.is_good() && (reading.code.is_some() || !code::is_hinted_at(&headers.subject))
            };
            if !readings.iter().any(is_settled) {
                readings.push(read(part));
            }
        }
        let code = readings.iter().find_map(|reading| reading.code.clone()).or_else(|| code::find(headers, ""));
        // Of equally good ones this gives the first.
        let best = readings.into_iter().map(|reading| reading.opening).min_by_key(|opening| opening.quality);
        let has_words = best.as_ref().is_some_and(Opening::is_good);
        let lacks_code = code.is_none() && code::is_hinted_at(&headers.subject);
        let text = best.filter(|opening| !(body.is_cut && opening.is_trimming())).map(|opening| opening.text);
        Self { text: text.unwrap_or_default(), code, is_incomplete: body.is_cut && (!has_words || lacks_code) }
    }

    pub fn of_text(headers: &Headers, text: &str) -> Self {
        Self::of_body(headers, &Body { parts: vec![Part::Plain(text.into())], ..Body::default() }, false)
    }
}

impl Reading {
    fn of(headers: &Headers, part: &Part, intent: Intent) -> Self {
        let (preheader, lines) = match part {
            Part::Plain(text) => (Vec::new(), plain::lines(text, Extent::OPENING)),
            Part::Html(text) => {
                let page = html::read(text, Extent::OPENING);
                (page.preheader, page.lines)
            }
        };
        let Some(lines) = pgp::unwrap(lines) else {
            return Self { opening: Opening::good(ENCRYPTED.to_owned()), code: None };
        };
        let own = plain::unwrap_paragraphs(replies::own_words(lines, intent));
        // What is hidden from the reader must not compete with what is shown.
        let code = [&own, &preheader].into_iter().find_map(|lines| code::find(headers, &as_text(lines)));
        Self { opening: Opening::of(headers, &preheader, &own, intent), code }
    }
}

fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
}
