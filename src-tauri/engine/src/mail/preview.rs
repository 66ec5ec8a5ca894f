//! The opening words of a message, from the first part of its body.

use html2text::render::TrivialDecorator;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};

use crate::base::text::one_line;

const PREVIEW_LENGTH: usize = 140;
const MOST_TAGS: usize = 600;

/// The text without quoted replies or the signature, a line for each line.
pub fn own_words(message: &Message, raw: &[u8]) -> String {
    let mended = message.parts.iter().any(|part| part.is_encoding_problem).then(|| close_parts(message, raw));
    let mended = mended.as_ref().and_then(|raw| MessageParser::new().parse(raw));
    let text = match mended.as_ref().unwrap_or(message).text_part(0).map(|part| &part.body) {
        Some(PartType::Text(text)) => text.to_string(),
        Some(PartType::Html(html)) => html_to_text(html),
        _ => String::new(),
    };
    let lines: Vec<_> = text.lines().map(|line| one_line(line, 2000)).filter(|line| !line.is_empty()).collect();
    let is_quote = |index: usize| lines.get(index).is_some_and(|line| line.starts_with('>'));
    let ends_own_words =
        |line: &str| line == "--" || line.starts_with("-----Original") || line.starts_with("________________");
    let own = lines.iter().enumerate().take_while(|(_, line)| !ends_own_words(line));
    let own = own.filter(|&(index, line)| !(is_quote(index) || line.ends_with(':') && is_quote(index + 1)));
    own.map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n")
}

pub fn opening(text: &str) -> String {
    let is_prose = |line: &&str| line.contains(char::is_alphanumeric);
    one_line(&text.lines().filter(is_prose).take(6).collect::<Vec<_>>().join(" "), PREVIEW_LENGTH)
}

/// The body was cut off, and the parser gives up on a part that has no end.
pub fn close_parts(message: &Message, raw: &[u8]) -> Vec<u8> {
    // An `=` near the cut may be half of a quoted-printable escape.
    let cut = raw.iter().rev().take(2).position(|&byte| byte == b'=').map_or(0, |index| index + 1);
    let boundaries = message.parts.iter().rev().filter_map(|part| part.content_type()?.attribute("boundary"));
    let endings: String = boundaries.map(|boundary| format!("\r\n--{boundary}--\r\n")).collect();
    [&raw[..raw.len() - cut], endings.as_bytes()].concat()
}

fn html_to_text(html: &str) -> String {
    // A sender's style sheet can make selector matching take for ever, and deep nesting is slow too.
    // Named as scripts, the sheets are skipped; `style` attributes still hide what they hide.
    let as_script = |tag: &str| match tag.get(..5) {
        Some(name) if name.eq_ignore_ascii_case("style") => format!("script{}", &tag[5..]),
        _ if tag.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("/style")) => format!("/script{}", &tag[6..]),
        _ => tag.to_owned(),
    };
    let mut pieces = html.split('<').take(MOST_TAGS);
    let html = pieces.next().map(str::to_owned).into_iter().chain(pieces.map(as_script)).collect::<Vec<_>>().join("<");
    let hidden = "blockquote, .gmail_quote, .moz-cite-prefix, .yahoo_quoted, img { display: none; }";
    html2text::config::with_decorator(TrivialDecorator::new())
        .use_doc_css()
        .raw_mode(true)
        .allow_width_overflow()
        .add_css(hidden)
        .and_then(|config| config.string_from_read(html.as_bytes(), 2000))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use base64::Engine;

    use crate::mail::headers::Headers;

    fn preview(header: &str, text: &str) -> String {
        Headers::read(header.as_bytes(), text.as_bytes()).1.text
    }

    #[test]
    fn quotes_signatures_and_filler_are_left_out() {
        assert_eq!(
            preview("Subject: a", "On Monday, you wrote:\n> Lunch?\n\nYes.\nAt noon.\n-- \nAda"),
            "Yes. At noon."
        );
        let html = "<style>p{color:red}</style><div style='display:none'>hidden</div>&zwnj;&nbsp;&#847;\
            <table><tr><td>Fish &amp; <a href='https://example.org'>chips</a><img src='x' alt='logo'></table><blockquote>old</blockquote>";
        assert_eq!(preview("Content-Type: text/html", html), "Fish & chips");
    }

    #[test]
    fn a_body_that_was_cut_short_still_gives_its_opening() {
        let long = format!("Grüße aus Bonn. {}", "word ".repeat(9_000));
        let encoded = base64::engine::general_purpose::STANDARD.encode(&long);
        let parts = [
            format!("Content-Type: text/plain; charset=utf-8\r\n\r\n{long}"),
            format!("Content-Type: text/html; charset=utf-8\r\n\r\n<p>{long}"),
            format!("Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n{encoded}"),
            format!(
                "Content-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>{}",
                long.replace('ü', "=C3=BC")
            ),
        ];
        for part in parts {
            let nested = format!("--a\r\nContent-Type: multipart/alternative; boundary=b\r\n\r\n--b\r\n{part}");
            let (header, text) = part.split_once("\r\n\r\n").unwrap();
            for opening in [preview("Content-Type: multipart/mixed; boundary=a", &nested), preview(header, text)] {
                assert!(opening.starts_with("Grüße aus Bonn. word"), "{header}: {opening}");
            }
        }
    }

    #[test]
    fn markup_made_to_overflow_the_stack_or_never_finish_is_read() {
        let endless = format!("<STYLE>p{} {{display:none}}</STYLE>{}", " div".repeat(16), "<div>".repeat(40));
        for markup in ["<b><i>".repeat(2_700), "<table><tr><td>".repeat(1_000), endless] {
            assert_eq!(preview("Content-Type: text/html", &format!("first{markup}")), "first");
        }
    }
}
