//! Picks the parts of a message that hold its words.

use std::borrow::Cow;

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

const MOST_PARTS: usize = 4;
/// Far beyond the nesting of real mail.
const DEEPEST: usize = 16;

pub enum Part<'a> {
    Plain(Cow<'a, str>),
    Html(Cow<'a, str>),
}

#[derive(Default)]
pub struct Body<'a> {
    /// In the message's order, which puts plain text before its HTML. Those of an attached message come last.
    pub parts: Vec<Part<'a>>,
    pub is_encrypted: bool,
    /// There is more text than was fetched, or there may be.
    pub is_cut: bool,
}

impl<'a> Body<'a> {
    /// `was_cut` says that the message goes on beyond what was parsed.
    pub fn of(message: &'a Message, was_cut: bool) -> Self {
        let mut parts = own_parts(message);
        if let Some(attached) = message.parts.iter().find_map(MessagePart::message) {
            parts.extend(own_parts(attached));
        }
        // Most large messages are cut in an attachment, behind their text.
        let may_go_on = |last: &MessagePart| is_text(last) || last.is_message() || last.is_multipart();
        let has_more = message.parts.last().is_some_and(may_go_on) || (parts.is_empty() && message.parts.len() > 1);
        Self { parts, is_encrypted: is_encrypted(message), is_cut: was_cut && has_more }
    }
}

/// The parser gives up on a part that has no end, so this ends each one of a message that was cut off.
pub fn close_parts(raw: &[u8]) -> Vec<u8> {
    let message = MessageParser::new().parse(raw).unwrap_or_default();
    // An `=` near the cut may be half of a quoted-printable escape.
    let cut = raw.iter().rev().take(2).position(|&byte| byte == b'=').map_or(0, |index| index + 1);
    let boundaries = message.parts.iter().rev().filter_map(|part| part.content_type()?.attribute("boundary"));
    let boundaries = boundaries.take(DEEPEST);
    let endings: String = boundaries.map(|boundary| format!("\r\n--{boundary}--\r\n")).collect();
    [&raw[..raw.len() - cut], endings.as_bytes()].concat()
}

pub fn is_text(part: &MessagePart) -> bool {
    let is_attached = part.content_disposition().is_some_and(|disposition| disposition.is_attachment());
    let is_readable = |kind: &mail_parser::ContentType| {
        kind.ctype() == "text" && matches!(kind.subtype(), None | Some("" | "plain" | "html" | "enriched"))
    };
    !is_attached && part.is_text() && part.content_type().is_none_or(is_readable)
}

pub fn as_part<'a>(part: &'a MessagePart) -> Option<Part<'a>> {
    match &part.body {
        PartType::Text(text) if is_markup(text) => Some(Part::Html(Cow::Borrowed(text))),
        PartType::Text(text) => Some(Part::Plain(Cow::Borrowed(text))),
        PartType::Html(text) => Some(Part::Html(Cow::Borrowed(text))),
        _ => None,
    }
}

fn own_parts<'a>(message: &'a Message) -> Vec<Part<'a>> {
    message.parts.iter().filter(|part| is_text(part)).filter_map(as_part).take(MOST_PARTS).collect()
}

/// HTML that is labelled as plain text. A message that merely speaks of a tag is not.
fn is_markup(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(2_000)].trim_start().to_ascii_lowercase();
    let openers = [
        "<!doctype",
        "<html",
        "<head",
        "<body",
        "<meta",
        "<style",
        "<table",
        "<div",
        "<center",
        "<p>",
        "<p ",
        "<h1",
        "<h2",
    ];
    let line_ends = ["<br>", "<br/>", "<br />", "</p>"].map(|tag| start.matches(tag).count());
    let has_tags = line_ends.iter().sum::<usize>() >= 3 || (start.contains("<a href=") && start.contains("</a>"));
    openers.iter().any(|opener| start.starts_with(opener)) || (has_tags && !start.contains("\n>"))
}

fn is_encrypted(message: &Message) -> bool {
    let is_enveloped = |kind: &mail_parser::ContentType| {
        kind.attribute("smime-type").is_some_and(|it| it.to_lowercase().contains("enveloped"))
    };
    message.is_content_type("multipart", "encrypted") || message.content_type().is_some_and(is_enveloped)
}
