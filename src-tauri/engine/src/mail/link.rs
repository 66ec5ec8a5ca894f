//! Where a click on a message leads.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use url::Url;

use super::message::Mail;
use crate::accounts::account::Account;
use crate::accounts::protocol::Protocol;
use crate::base::address::is_within;

/// All but the characters that mean nothing in an address.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// Thunderbird decodes nothing, so what may stand in an address is left as it is. Gmail's ids have `+` and `=`.
const RESERVED_IN_MID: &AsciiSet = &RESERVED
    .remove(b'@')
    .remove(b'+')
    .remove(b'=')
    .remove(b'$')
    .remove(b'!')
    .remove(b'&')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')')
    .remove(b'*')
    .remove(b',')
    .remove(b';')
    .remove(b':');
const OUTLOOK: [&str; 4] = ["outlook.com", "outlook.office.com", "outlook.office365.com", "outlook.live.com"];

/// The very message in the account's webmail if that can be done, else the webmail as it is. `None` if it has none.
pub fn web_link(account: &Account, mail: &Mail) -> Option<String> {
    let webmail = account.webmail.as_deref().unwrap_or_default();
    let filled = fill_in(webmail, account, mail);
    if filled != webmail {
        return Some(filled);
    }
    let host = Url::parse(webmail).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default();
    let is_outlook = webmail.is_empty() || OUTLOOK.iter().any(|domain| is_within(&host, domain));
    let of_provider = mail.web_id.as_deref().and_then(|id| match account.protocol {
        Protocol::Graph if is_outlook => Url::parse(id).ok().filter(|url| url.scheme() == "https").map(String::from),
        Protocol::Imap if host == "mail.google.com" => {
            Some(format!("https://{host}/mail/?authuser={}#all/{}", as_text(&account.address), as_text(id)))
        }
        _ => None,
    });
    of_provider.or_else(|| account.webmail.clone())
}

/// RFC 2392, which Thunderbird opens.
pub fn mid_link(mail: &Mail) -> Option<String> {
    Some(format!("mid:{}", utf8_percent_encode(mail.message_id.as_deref()?, RESERVED_IN_MID)))
}

/// The stored address may have its braces encoded.
fn fill_in(webmail: &str, account: &Account, mail: &Mail) -> String {
    let values = [
        ("message_id", mail.message_id.as_deref().unwrap_or_default()),
        ("uid", &mail.uid.to_string()),
        ("folder", &mail.folder),
        ("address", &account.address),
        ("subject", &mail.subject),
    ];
    let plain = values
        .iter()
        .fold(webmail.to_owned(), |text, (name, _)| text.replace(&format!("%7B{name}%7D"), &format!("{{{name}}}")));
    values.iter().fold(plain, |text, (name, value)| text.replace(&format!("{{{name}}}"), &as_text(value)))
}

/// Dots alone would lead up the path.
fn as_text(value: &str) -> String {
    if value.chars().all(|c| c == '.') { String::new() } else { utf8_percent_encode(value, RESERVED).to_string() }
}
