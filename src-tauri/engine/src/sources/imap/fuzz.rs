//! Mutated server output, through the framing and the reading of replies.

use async_imap::imap_proto::Response;
use futures_util::FutureExt;
use tokio::io::AsyncReadExt;

use super::frames::Frames;
use super::reply::Reply;
use crate::sources::classify::{ReplyTo, classify};
use crate::tests::fuzz::fuzz;

const SAMPLES: [&str; 12] = [
    "* OK [CAPABILITY IMAP4rev1 IDLE AUTH=PLAIN] ready {5}\r\n",
    "* 3 EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n* OK [UIDNEXT 4] ok\r\nA1 OK [READ-ONLY] done\r\n",
    "* 1 FETCH (UID 3 FLAGS (\\Seen) BODY[HEADER.FIELDS (FROM)] {11}\r\nFrom: a\r\n\r\n BODY[TEXT]<0> \"(\\\"\")\r\n",
    "* LIST (\\Archive \\Noselect) \"/\" \"Entw&APw-rfe\"\r\n",
    "* LIST () NIL {4}\r\nWork\r\n",
    "* STATUS \"INBOX\" (MESSAGES 2 UIDNEXT 9 UIDVALIDITY 7 UNSEEN 1)\r\n",
    "* SEARCH 1 2 3\r\n* ESEARCH (TAG \"A2\") UID COUNT 12 ALL 1:9,20:22\r\n",
    "* 2 FETCH (INTERNALDATE \" 7-Jul-2026 02:44:25 -0700\" BODY[TEXT]<0.16384> {2}\r\nHi INTERNALDATE NIL)\r\n",
    "* VANISHED (EARLIER) 1:3\r\n* 2 EXPUNGE\n+ idling\r\n",
    "A3 BAD Request is throttled. Suggested Backoff Time: 92415 milliseconds\r\n",
    "A4 NO [AUTHENTICATIONFAILED] Too many connections, try again in 5 minutes\r\n",
    "* BYE [NOTIFICATIONOVERFLOW] System Error\r\n",
];

/// All that the framing hands on of `input`, which reaches it in two parts.
fn framed(input: &[u8], first_part: usize) -> Vec<u8> {
    let (first, second) = input.split_at(first_part);
    let [first, second] = [first, second].map(|part| std::io::Cursor::new(part.to_vec()));
    let mut frames = Frames::new(Box::new(tokio::io::join(first.chain(second), tokio::io::sink())));
    let mut output = Vec::new();
    frames.read_to_end(&mut output).now_or_never().unwrap().unwrap_err();
    output
}

#[test]
fn fuzz_frames() {
    fuzz("frames", &SAMPLES, |input| {
        let output = framed(input, 0);
        assert_eq!(output, framed(input, input.len() / 2), "it matters how the bytes arrive");
        let mut rest = &output[..];
        while !rest.is_empty() {
            rest = Response::parse(rest).expect("the library cannot read what it is handed").0;
        }
    });
}

#[test]
fn fuzz_replies() {
    fuzz("replies", &SAMPLES, |input| {
        Reply::salvage(input);
        let output = framed(input, 0);
        let mut rest = &output[..];
        while let Ok((after, response)) = Response::parse(rest) {
            Reply::of(&response);
            rest = after;
        }
        let failure = classify(ReplyTo::SignIn, &String::from_utf8_lossy(input));
        assert!(!failure.problem.to_string().contains(char::is_control));
    });
}
