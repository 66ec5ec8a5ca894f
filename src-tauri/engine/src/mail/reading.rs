//! A message as plain text, for reading it in the window. It is never stored or logged.

use mail_parser::decoders::html::html_to_text;
use mail_parser::{MessageParser, PartType};
use serde::{Deserialize, Serialize};

use super::headers::Headers;
use super::preview::close_parts;
use crate::base::text::one_line;

pub const MOST_READ_BYTES: usize = 256 * 1024;
/// The converter breaks lines only at `<br>` and paragraphs, and most mail is laid out with these.
const BLOCK_ENDS: [&str; 8] = ["</div", "</tr", "</li", "</h1", "</h2", "</h3", "</h4", "</blockquote"];

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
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
        let parser = MessageParser::new();
        let closed = parser.parse(&raw).filter(|_| was_cut).map(|message| close_parts(&message, &raw));
        let message = parser.parse(closed.as_ref().unwrap_or(&raw)).unwrap_or_default();
        let texts: Vec<_> = message.text_bodies().map(|part| plain_text(&part.body)).collect();
        let mut text = tidy(&texts.join("\n\n"));
        if text.is_empty() {
            text = tidy(&message.html_bodies().map(|part| plain_text(&part.body)).collect::<String>());
        }
        // Most large messages are cut in an attachment, behind their text.
        let reaches_the_cut = |end: u32| end as usize + 100 >= raw.len();
        let is_cut = was_cut
            && (text.is_empty()
                || message.text_bodies().any(|part| part.is_text() && reaches_the_cut(part.offset_end)));
        Self { text, is_cut, code: Headers::read(header, body).1.code }
    }
}

fn plain_text(part: &PartType) -> String {
    match part {
        PartType::Text(text) => text.to_string(),
        PartType::Html(html) => {
            let with_breaks =
                BLOCK_ENDS.iter().fold(html.to_string(), |html, end| html.replace(end, &format!("<br>{end}")));
            html_to_text(&with_breaks.replace("</td", " </td"))
        }
        _ => String::new(),
    }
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
