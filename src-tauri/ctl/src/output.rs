//! Printing, and how a command ends. Colour reaches only a terminal, and not under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use postbell_engine::language::Phrase;
use postbell_engine::{Code, Error, Remedy};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARY: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const QUIET: Style = Style::new().dimmed();

pub type Result<T = ()> = std::result::Result<T, Stop>;

pub enum Stop {
    Failed(String),
    /// An action is stored, and its server has yet to carry it out.
    StillQueued(String),
    /// Whoever was reading has had enough, which is no failure.
    ClosedPipe,
}

impl Stop {
    pub fn failed(why: impl Display) -> Self {
        Self::Failed(why.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::failed(error) }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        let mut lines =
            vec![error.step.map_or_else(|| error.to_string(), |step| format!("The {step} step failed. {error}"))];
        if let Some(certificate) = &error.certificate {
            lines.push(format!("  Subject: {}\n  Issuer:  {}", certificate.subject, certificate.issuer));
            lines.push(format!(
                "  Valid:   {} to {}",
                certificate.not_before.local("%F"),
                certificate.not_after.local("%F")
            ));
            lines.push(format!(
                "If you know this certificate to be the server's, trust it with --pin {}",
                certificate.sha256
            ));
        }
        lines.extend(error.advice.iter().map(|advice| format!("{}: {} {}", advice.provider, advice.text, advice.link)));
        lines.extend(hint(&error).map(str::to_owned));
        Self::Failed(lines.join("\n"))
    }
}

/// The engine's words are for the window too, so they name no option or command.
fn hint(error: &Error) -> Option<&'static str> {
    Some(match (error.code, error.remedy) {
        (_, Some(Remedy::ClientId)) => "Give it with --oauth --client-id ID, and a secret with --client-secret-stdin.",
        (_, Some(Remedy::ProxyPassword)) => "Give it with --proxy-password-stdin.",
        (_, Some(Remedy::PasswordCommand)) => "A command that is given with --password-command needs no keyring.",
        (_, Some(Remedy::ListOfAccounts)) => "`postbellctl account list` shows them.",
        (_, Some(Remedy::ListOfRules)) => "`postbellctl rule list` shows them.",
        (Code::NoOwner, _) => "Start `postbell`, or `postbellctl watch`.",
        _ if error.is_saved => "The change itself is saved.",
        _ => return None,
    })
}

pub fn finish(outcome: Result) -> i32 {
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => 0,
        Err(Stop::Failed(why)) => {
            remark(format!("{BAD}postbellctl:{BAD:#} {why}"));
            1
        }
        Err(Stop::StillQueued(why)) => {
            remark(format!("{WARY}postbellctl:{WARY:#} {why}"));
            3
        }
    }
}

pub fn print(text: impl Display) -> Result {
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

pub fn print_json(value: &impl Serialize) -> Result {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value).map_err(Stop::failed)?)?)
}

/// For a value with phrases in it. Scripts get their English words, and must not come to rely on their ids.
pub fn print_json_in_english(value: &impl Serialize) -> Result {
    let mut value = serde_json::to_value(value).map_err(Stop::failed)?;
    put_into_english(&mut value);
    print_json(&value)
}

fn put_into_english(value: &mut Value) {
    if let Some(phrase) = value.is_object().then(|| Phrase::deserialize(&*value).ok()).flatten() {
        *value = phrase.to_string().into();
    } else if let Value::Object(fields) = value {
        fields.values_mut().for_each(put_into_english);
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(put_into_english);
    }
}

/// To standard error.
pub fn remark(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Lines with the columns lined up.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width = |cell: &String| anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum::<usize>();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns)
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0))
        .collect();
    let pad = |(cell, widest): (&String, &usize)| format!("{cell}{}", " ".repeat(widest - width(cell) + 2));
    rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned()).collect()
}

pub fn print_table(rows: &[Vec<String>], when_empty: &str) -> Result {
    if rows.is_empty() { print(when_empty) } else { print(table(rows).join("\n")) }
}

pub fn roughly(length: Duration) -> String {
    match length.as_secs_f64().round() as u64 {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7_200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3_600),
    }
}

/// "1 message", or "2 messages".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The word that JSON has for it.
pub fn word(value: impl Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|value| value.as_str().map(str::to_owned)).unwrap_or_default()
}

/// For clap: the value that JSON writes as `word`.
pub fn from_word<T: serde::de::DeserializeOwned>(word: String) -> serde_json::Result<T> {
    serde_json::from_value(word.to_lowercase().into())
}

pub const NO_ACCOUNTS: &str = "No accounts yet. Add one with `postbellctl account add ADDRESS`.";
