//! Reads a message's headers and the start of its body.

use mail_parser::{HeaderName, Message, MessageParser};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use super::{code, encoded_words, preview};
use crate::base::text::one_line;
use crate::base::time::Time;

/// All that `Headers::read` looks at.
pub const HEADER_FIELDS: &str = "FROM SUBJECT DATE MESSAGE-ID REFERENCES IN-REPLY-TO LIST-ID \
    LIST-UNSUBSCRIBE PRECEDENCE AUTO-SUBMITTED CONTENT-TYPE CONTENT-TRANSFER-ENCODING";
pub const MOST_TEXT_BYTES: usize = 16 * 1024;

/// The decoded headers of a new message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headers {
    pub from: String,
    pub from_address: String,
    pub subject: String,
    pub list: Option<String>,
    /// The same for every copy of a message, so that one which only moved is known again.
    pub identity: Option<i64>,
    /// Without its angle brackets.
    pub message_id: Option<String>,
    /// The same for all messages of a conversation.
    pub thread: Option<i64>,
    /// A list or a program has sent it.
    pub is_bulk: bool,
    /// What the sender says, which may be anything.
    pub date: Option<Time>,
}

/// What was read in a message's body. It is never stored or logged.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The opening words.
    pub text: String,
    pub code: Option<String>,
}

impl Headers {
    pub fn read(header: &[u8], text: &[u8]) -> (Headers, Preview) {
        let raw =
            [&encoded_words::join(header.trim_ascii_end()), &b"\r\n\r\n"[..], &text[..text.len().min(MOST_TEXT_BYTES)]]
                .concat();
        let Some(message) = MessageParser::new().parse(&raw) else { return Default::default() };
        let sender = message.from().and_then(|from| from.first());
        let from_address = one_line(sender.and_then(|sender| sender.address()).unwrap_or_default(), 254);
        let name = one_line(sender.and_then(|sender| sender.name()).unwrap_or_default(), 100);
        let list = message
            .list_id()
            .as_address()
            .and_then(|list| list.first())
            .and_then(|list| list.address().or(list.name()));
        let headers = Headers {
            from: if name.is_empty() { from_address.clone() } else { name },
            from_address,
            subject: one_line(message.subject().unwrap_or_default(), 300),
            list: list.map(|list| one_line(list, 254)),
            identity: identity(&message),
            message_id: message.message_id().map(|id| one_line(id, 500)),
            thread: thread(&message),
            is_bulk: list.is_some() || is_bulk(&message),
            date: message.date().map(|date| Time(date.to_timestamp().saturating_mul(1000))),
        };
        let preview = Preview::of_text(&headers.subject, &preview::own_words(&message, &raw));
        (headers, preview)
    }

    /// Stands in for a message that its source will not hand over.
    pub fn unreadable() -> Headers {
        Headers { subject: "A new message that could not be read".to_owned(), ..Headers::default() }
    }
}

impl Preview {
    pub fn of_text(subject: &str, text: &str) -> Self {
        Self { text: preview::opening(text), code: code::find(subject, text) }
    }
}

/// Some senders reuse a Message-ID, so the other headers count too.
fn identity(message: &Message) -> Option<i64> {
    let [id, date] = [HeaderName::MessageId, HeaderName::Date].map(|name| message.header_raw(name).map(str::trim));
    id.or(date)?;
    let parts = [id, date, message.header_raw(HeaderName::From).map(str::trim), message.subject()];
    hash(&parts.map(Option::unwrap_or_default).join("\n"))
}

/// A conversation is named after its first message.
fn thread(message: &Message) -> Option<i64> {
    let earlier = [message.references(), message.in_reply_to()].into_iter().find_map(|ids| ids.as_text_list()?.first());
    hash(earlier.map(AsRef::as_ref).or(message.message_id())?)
}

fn is_bulk(message: &Message) -> bool {
    let word = |name: &'static str| {
        let value = message.header_raw(name)?.trim().to_lowercase();
        value.split([' ', ';', '(']).next().map(str::to_owned)
    };
    word("List-Unsubscribe").is_some()
        || word("Precedence").is_some_and(|word| ["bulk", "list", "junk"].contains(&word.as_str()))
        || word("Auto-Submitted").is_some_and(|word| word != "no")
}

fn hash(text: &str) -> Option<i64> {
    digest(&SHA256, text.as_bytes()).as_ref().first_chunk().copied().map(i64::from_be_bytes)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn headers_of_any_shape_give_one_readable_line() {
        let cases: [(&[u8], &str, &str); 9] = [
            (b"From: =?utf-8?q?Zo=C3=AB_R?= <z@example.org>\r\nSubject: =?iso-8859-2?q?=A3=F3d=BC?=", "Zoë R", "Łódź"),
            (b"Subject: =?UTF-8?B?Z3LD?=\r\n =?utf-8?Q?=BCn?= tea", "", "grün tea"),
            (b"Subject: =?ks_c_5601-1987?B?vsiz5w==?=", "", "안녕"),
            (b"Subject: =?utf-8?q?one=0D=0Atwo=00=1B[2J?=", "", "one two [2J"),
            (b"Subject: =?utf-8?q?never closed", "", "=?utf-8?q?never closed"),
            (b"Subject: caf\xe9 au lait", "", "caf\u{FFFD} au lait"),
            (b"From: plain@example.org\nSubject:\n", "plain@example.org", ""),
            (b"From: Team: a@example.org, b@example.org;", "a@example.org", ""),
            (b"", "", ""),
        ];
        for (header, from, subject) in cases {
            let (headers, _) = Headers::read(header, b"");
            assert_eq!((headers.from.as_str(), headers.subject.as_str()), (from, subject));
        }
    }

    #[test]
    fn a_list_is_known_by_its_id() {
        let (headers, _) = Headers::read(b"List-Id: Rust talk <talk.lists.example.org>", b"");
        assert_eq!(headers.list.as_deref(), Some("talk.lists.example.org"));
    }

    #[test]
    fn scrambled_mail_never_panics_or_breaks_the_line() {
        let pieces = [
            "Subject: ",
            "From: ",
            "=?utf-8?b?",
            "=?UTF-8?Q?",
            "=?",
            "?=",
            "w7w",
            "=C3",
            "é",
            "\r\n",
            " ",
            "<",
            "\"",
            "\0",
            "Content-Type: text/html\r\n",
            "<table><td>",
            "code 123456",
            "日本",
        ];
        let mut rng = StdRng::seed_from_u64(1);
        let mut scramble = || (0..14).map(|_| *pieces.choose(&mut rng).unwrap()).collect::<String>();
        for _ in 0..2_000 {
            let (headers, preview) = Headers::read(scramble().as_bytes(), scramble().as_bytes());
            assert!(![headers.from, headers.subject, preview.text].concat().contains(char::is_control));
        }
    }
}
