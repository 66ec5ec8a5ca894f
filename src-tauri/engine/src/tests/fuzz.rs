//! Feeds the parsers with mutations of sound input. A test run tries a few thousand that are always
//! the same. `POSTBELL_FUZZ_SECONDS=600` has each parser go on for that long, from a new seed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::base::address::{clean_address, clean_host};
use crate::base::time::parse_length;
use crate::base::utf7;
use crate::mail::decode;
use crate::mail::reading::MailText;
use crate::settings::values::Settings;
use crate::setup::draft::Draft;

const QUICK_RUNS: u64 = 3_000;
const LONGEST_INPUT: usize = 2_000;
/// What tends to upset a parser, whatever its format.
const AWKWARD: [&str; 22] = [
    "\0",
    "\r",
    "\n",
    "\r\n",
    " ",
    "\"",
    "\\",
    "(",
    ")",
    "{",
    "}",
    "-",
    ",",
    ":",
    "0",
    "4294967295",
    "4294967296",
    "99999999999999999999",
    "é",
    "İ",
    "\u{202E}",
    "😀",
];

/// `check` panics on input that is handled wrongly.
pub fn fuzz(name: &str, samples: &[&str], check: impl Fn(&[u8])) {
    let length = std::env::var("POSTBELL_FUZZ_SECONDS").ok().map(|text| Duration::from_secs(text.parse().unwrap()));
    let mut rng = StdRng::seed_from_u64(if length.is_some() { rand::random() } else { 1 });
    let began = Instant::now();
    let mut runs = 0;
    while length.map_or(runs < QUICK_RUNS, |length| began.elapsed() < length) {
        let mut input = samples.choose(&mut rng).unwrap().as_bytes().to_vec();
        for _ in 0..rng.random_range(0..8) {
            mutate(&mut input, samples, &mut rng);
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&input)));
        assert!(outcome.is_ok(), "{name} fails on b\"{}\"", input.escape_ascii());
        runs += 1;
    }
    println!("{name}: {runs} inputs");
}

fn mutate(input: &mut Vec<u8>, samples: &[&str], rng: &mut StdRng) {
    let piece_of = |bytes: &[u8], rng: &mut StdRng| {
        let start = rng.random_range(0..=bytes.len());
        start..rng.random_range(start..=bytes.len())
    };
    let mut place = piece_of(input, rng);
    place.end = place.end.min(place.start + [0, 1, 4, LONGEST_INPUT].choose(rng).unwrap());
    let replacement = match rng.random_range(0..6) {
        0 => Vec::new(),
        1 => vec![rng.random()],
        2 => AWKWARD.choose(rng).unwrap().as_bytes().to_vec(),
        3 => input[place.clone()].repeat(rng.random_range(2..50)),
        _ => {
            let other = samples.choose(rng).unwrap().as_bytes();
            other[piece_of(other, rng)].to_vec()
        }
    };
    input.splice(place, replacement);
    input.truncate(LONGEST_INPUT);
}

#[test]
fn fuzz_folder_names() {
    let samples = ["INBOX", "Entw&APw-rfe", "&ZeVnLIqe-/&U,BTFw-", "R&-D", "&2D3eAA-", "Входящие/日本語 & co"];
    fuzz("folder names", &samples, |input| {
        let name = String::from_utf8_lossy(input);
        assert!(!utf7::decode(&name).contains(char::is_control));
        let encoded = utf7::encode(&name);
        assert!(encoded.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        assert_eq!(utf7::decode(&encoded), name.replace(char::is_control, "\u{FFFD}"));
    });
}

#[test]
fn fuzz_encoded_words() {
    let samples = [
        "From: =?utf-8?q?Zo=C3=AB_R?= <z@example.org>\r\nSubject: =?iso-8859-2?q?=A3=F3d=BC?=",
        "Subject: =?UTF-8?B?Z3LD?=\r\n =?utf-8?Q?=BCn?= tea =?utf-8*de?b?w7w=?=",
        "Subject: =?ks_c_5601-1987?B?vsiz5w==?= =?iso-2022-jp?B?GyRCRnxLXBsoQg==?=\r\nList-Id: a <b.example.org>",
        "Subject: Your verification code is 482-913\r\nFrom: Team: a@example.org, \"B\" <b@example.org>;",
    ];
    fuzz("encoded words", &samples, |input| {
        let (headers, _) = decode::read(input, b"", 1);
        assert!(![headers.from, headers.from_address, headers.subject].concat().contains(char::is_control));
    });
}

#[test]
fn fuzz_bodies() {
    let samples = [
        "Subject: Fwd: a\n\nSent from my iPhone\n--- Forwarded message ---\nFrom: é <a@example.org>\nDate: 1:00\n\n> b\nOn 2026, é wrote:\nc",
        "Subject: [K8] Ihr Code\n\nShop ( https://example.org/é ) [image: é] [a](https://b)\nLogin-Code: 「482 913」\n\n> WQZT-HBRM\nकोड ४८२९१३ है।",
        "Content-Type: text/html\n\n<div style='display:none'>a b é</div><pre>&gt; a\n</pre><blockquote><a href=a>é &amp;</a><br>code 4829",
        "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n-----BEGIN PGP SIGNED MESSAGE-----\n\n- -é\n--b\nContent-Type: message/rfc822\n\nA: b\n\nc",
    ];
    fuzz("bodies", &samples, |input| {
        let (header, text) = input.split_at(input.windows(2).position(|pair| pair == b"\n\n").unwrap_or(0));
        let (_, preview) = decode::read(header, text, 150);
        assert!(!preview.text.contains(char::is_control));
        assert!(!MailText::read(header, text).text.contains('\x1b'));
    });
}

#[test]
fn fuzz_typed_input() {
    let samples = [
        "Ada <mailto:ada@bücher.example?subject=x>",
        "imaps://[::1]:993/INBOX",
        "mail.example.org.:143",
        "192.168.001.010",
        "mon-fri 22:00-07:00; sat,sun 11pm-9am",
        "1h 30 min",
        "3,600s",
        "PT1.5S",
        "1e3",
        "file:///home/ada/My%20Mail/",
    ];
    fuzz("typed input", &samples, |input| {
        let text = String::from_utf8_lossy(input).into_owned();
        // What is accepted must be read the same when it is typed again as Postbell shows it.
        if let Ok(address) = clean_address(&text) {
            assert_eq!(clean_address(&address).unwrap(), address);
        }
        if let Some(host) = clean_host(&text) {
            assert_eq!(clean_host(&host), Some(host));
        }
        let _ = parse_length(&text, Duration::ZERO);
        let draft = Draft { address: "a@example.org".into(), host: text.clone(), ..Draft::default() };
        if let Ok(account) = draft.clean() {
            assert_eq!(Draft::from(&account).clean().unwrap(), account);
        }
        for key in ["quiet-hours", "reminder", "backoff-ceiling", "backoff-factor"] {
            if let Ok(settings) = Settings::default().change(&[(key.to_owned(), text.clone())]) {
                let shown: Vec<_> =
                    settings.entries().into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
                assert_eq!(Settings::default().change(&shown).unwrap(), settings);
            }
        }
    });
}
