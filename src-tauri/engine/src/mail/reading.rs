//! A message as plain text, for reading it in the window. It is never stored or logged.

use mail_parser::{MessageParser, MessagePart};
use serde::{Deserialize, Serialize};

use super::body::html;
use super::body::line::{Extent, Line};
use super::body::parts::{Part, as_part, close_parts, is_text};
use super::decode;
use crate::base::text::one_line;

pub const MOST_READ_BYTES: usize = 256 * 1024;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MailText {
    pub text: String,
    /// The text goes on beyond what was fetched.
    pub is_cut: bool,
    pub code: Option<String>,
}

impl MailText {
    /// `body` is at most the first `MOST_READ_BYTES` of it.
    pub(crate) fn read(header: &[u8], body: &[u8]) -> Self {
        let raw = [header.trim_ascii_end(), b"\r\n\r\n", body].concat();
        let was_cut = body.len() >= MOST_READ_BYTES;
        let raw = if was_cut { close_parts(&raw) } else { raw };
        let message = MessageParser::new().parse(&raw).unwrap_or_default();
        let mut text = plain_text(message.text_bodies());
        if text.is_empty() {
            text = plain_text(message.parts.iter().filter(|part| is_text(part)));
        }
        // Most large messages are cut in an attachment, behind their text.
        let reaches_the_cut = |end: u32| end as usize + 200 >= raw.len();
        let is_cut = was_cut
            && (text.is_empty()
                || message.text_bodies().any(|part| part.is_text() && reaches_the_cut(part.offset_end)));
        Self { text, is_cut, code: decode::read(header, body, MOST_READ_BYTES).1.code }
    }
}

fn plain_text<'a>(parts: impl Iterator<Item = &'a MessagePart<'a>>) -> String {
    let as_text = |part| match part {
        Part::Plain(text) => text.into_owned(),
        Part::Html(page) => html::read(&page, Extent::WHOLE).lines.iter().map(written).collect(),
    };
    tidy(&parts.filter_map(as_part).map(as_text).collect::<Vec<_>>().join("\n\n"))
}

fn written(line: &Line) -> String {
    format!("{}{}{}\n", if line.starts_paragraph { "\n" } else { "" }, "> ".repeat(line.depth.min(9)), line.text)
}

/// Each line keeps its indent and loses its control characters. Empty lines come one at a time.
fn tidy(text: &str) -> String {
    let tidy_line = |line: &str| {
        let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
        format!("{}{}", &line[..indent], one_line(line, usize::MAX)).trim_end().to_owned()
    };
    let mut lines: Vec<_> = text.lines().map(tidy_line).collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim_matches('\n').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_becomes_lines_of_text_and_no_control_character_stays() {
        let html =
            "<style>p{}</style><div>Fish &amp; chips</div><div>at \x1b[2Jnoon<img src='https://example.org/x'></div>";
        assert_eq!(MailText::read(b"Content-Type: text/html", html.as_bytes()).text, "Fish & chips\nat [2Jnoon");
    }

    #[test]
    fn a_cut_is_told_only_where_it_falls_in_the_text() {
        let filler = "abcd efgh\r\n".repeat(MOST_READ_BYTES / 10);
        let with_attachment = format!("--a\r\n\r\nSee the file.\r\n--a\r\nContent-Type: image/png\r\n\r\n{filler}");
        let read = |header: &str, body: &str| MailText::read(header.as_bytes(), &body.as_bytes()[..MOST_READ_BYTES]);
        let short = read("Content-Type: multipart/mixed; boundary=a", &with_attachment);
        assert_eq!((short.text.as_str(), short.is_cut), ("See the file.", false));
        assert!(read("Subject: Long", &filler).is_cut);
    }
}
