//! What the readers of other programs' settings share.

use std::io::{self, ErrorKind};
use std::path::Path;

use ini::{Ini, ParseOption};

use crate::accounts::account::{Auth, INBOX, MOST_ACCOUNTS};
use crate::accounts::protocol::Protocol;
use crate::base::address::{clean_address, clean_host, is_loopback};
use crate::base::language::Phrase;
use crate::base::text::one_line;
use crate::phrase;
use crate::platform::net::server::Security;
use crate::setup::draft::Draft;

const LARGEST_FILE: u64 = 16 << 20;
/// For one program's settings.
pub const MOST_PROBLEMS: usize = 10;

/// What one program's settings hold.
#[derive(Default)]
pub struct Findings {
    pub drafts: Vec<Draft>,
    pub problems: Vec<Phrase>,
}

/// An account on a server, as another program has it.
pub struct Remote<'a> {
    pub protocol: Protocol,
    /// Empty where the program keeps none.
    pub address: &'a str,
    pub name: &'a str,
    pub host: &'a str,
    /// Empty for the usual one.
    pub port: &'a str,
    pub security: Security,
    pub user: &'a str,
}

impl Findings {
    /// No more is read then, as a file can have a fault or an account on each of a million lines.
    pub fn is_full(&self) -> bool {
        self.problems.len() > MOST_PROBLEMS || self.drafts.len() > MOST_ACCOUNTS
    }

    /// `None` if there is no such file. One that cannot be read is noted.
    pub fn read(&mut self, path: &Path) -> Option<String> {
        if self.is_full() {
            return None;
        }
        match read_text(path) {
            Ok(text) => return Some(text),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => self.unreadable(path, error.into()),
        }
        None
    }

    pub fn read_ini(&mut self, path: &Path) -> Option<Ini> {
        let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
        // The parser's own words could quote a password.
        let parsed = Ini::load_from_str_opt(&self.read(path)?, options);
        parsed.map_err(|error| self.unreadable(path, phrase!("import-not-ini", line = error.line.to_string()))).ok()
    }

    pub fn unreadable(&mut self, path: &Path, why: Phrase) {
        self.problems.push(phrase!("import-unreadable", path, why));
    }

    pub fn leave_out(&mut self, path: &Path, account: &str, why: Phrase) {
        self.problems.push(phrase!("import-by-hand", account = format!("{account:?}"), path, why));
    }
}

impl Remote<'_> {
    pub fn draft(&self) -> Draft {
        // Postbell sends no password in the clear, and most servers that were set up so offer STARTTLS.
        let without_port = self.host.rsplit_once(':').map_or("", |(host, _)| host);
        let is_exposed = self.security == Security::None && !is_loopback(self.host) && !is_loopback(without_port);
        let domain = ["imap.", "pop.", "pop3.", "mail."]
            .into_iter()
            .find_map(|prefix| self.host.strip_prefix(prefix).filter(|rest| rest.contains('.')));
        let domain = domain.or_else(|| self.host.split(':').next()).and_then(clean_host);
        let made_up = made_up_address(self.user, domain.as_deref().unwrap_or("localhost"));
        Draft {
            protocol: self.protocol,
            address: [self.address, self.user, self.name]
                .iter()
                .find_map(|text| clean_address(text).ok())
                .unwrap_or(made_up),
            name: self.name.to_owned(),
            host: self.host.to_owned(),
            port: self.port.to_owned(),
            security: Some(if is_exposed { Security::Starttls } else { self.security }),
            user: self.user.to_owned(),
            ..Draft::default()
        }
    }
}

/// An account is known by its address, so one that has none gets the likeliest.
pub fn made_up_address(name: &str, domain: &str) -> String {
    let local_part: String = name.chars().filter(|&c| c.is_alphanumeric() || "._-+".contains(c)).take(30).collect();
    format!("{}@{domain}", if local_part.is_empty() { "mail" } else { &local_part })
}

/// A command with anything in it that the user would not see is left out, and the password is asked for.
pub fn command_auth(command: &str, prints_token: bool) -> Auth {
    let command = command.trim().to_owned();
    let shown = one_line(&command, 1000);
    let is_plain = !command.contains(char::is_control) && shown.split(' ').eq(command.split_whitespace());
    match (is_plain, prints_token) {
        (false, _) => Auth::Password,
        (true, true) => Auth::TokenCommand { command },
        (true, false) => Auth::PasswordCommand { command },
    }
}

/// The first folder is the main one.
pub fn inbox_first(mut folders: Vec<String>) -> Vec<String> {
    folders.sort_by_key(|name| !name.eq_ignore_ascii_case(INBOX));
    folders
}

fn read_text(path: &Path) -> io::Result<String> {
    let file = path.metadata()?;
    if !file.is_file() {
        return Err(io::Error::other(phrase!("import-not-a-file")));
    }
    if file.len() > LARGEST_FILE {
        return Err(io::Error::other(phrase!("import-too-large")));
    }
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.into_owned())
}
