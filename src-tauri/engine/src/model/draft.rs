//! Turns an account as it was typed into one that can be stored.

use std::net::Ipv6Addr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use url::{Host, Url};

use super::account::{Account, Auth, MOST_FOLDERS, Security, Server, is_loopback, write_fingerprint};
use super::error::{Field, Result};
use super::text::one_line;
use super::time::parse_length;

const LONGEST_FIELD: usize = 1000;

/// An account as it was typed. An empty field takes its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Draft {
    pub address: String,
    pub name: String,
    pub user: String,
    pub host: String,
    pub port: String,
    pub security: Option<Security>,
    pub auth: Auth,
    pub folders: Vec<String>,
    pub poll_interval: String,
    pub pin: String,
    /// What a click on a notification opens. Empty: the mail program.
    pub webmail: String,
    /// Empty: the server's own.
    pub archive_folder: String,
}

impl From<&Account> for Draft {
    fn from(account: &Account) -> Self {
        let Account { name, address, user, server, auth, folders, webmail, archive_folder, .. } = account.clone();
        // Left empty, what only followed the address follows a new one too.
        let [name, user] = [name, user].map(|field| if field == address { String::new() } else { field });
        Self {
            address,
            name,
            user,
            host: server.host,
            port: server.port.to_string(),
            security: Some(server.security),
            auth,
            folders,
            poll_interval: account.poll_interval.to_string(),
            pin: server.pin.unwrap_or_default(),
            webmail: webmail.unwrap_or_default(),
            archive_folder: archive_folder.unwrap_or_default(),
        }
    }
}

impl Draft {
    pub(crate) fn clean(&self) -> Result<Account> {
        let address = clean_address(&self.address)?;
        let user = line(&self.user, Field::User)?;
        let poll_interval = match self.poll_interval.trim() {
            "" => 60,
            text => parse_length(text, Duration::from_secs(5))
                .map_err(|why| Field::PollInterval.error(format!("The poll interval: {why}")))?
                .as_secs(),
        };
        Ok(Account {
            id: 0,
            name: line(&self.name, Field::Name)?.map_or_else(|| address.clone(), |name| one_line(&name, 100)),
            user: user.unwrap_or_else(|| address.clone()),
            server: self.server()?,
            auth: clean_auth(&self.auth)?,
            folders: clean_folders(&self.folders)?,
            poll_interval,
            webmail: line(&self.webmail, Field::Webmail)?.as_deref().map(clean_webmail).transpose()?,
            archive_folder: line(&self.archive_folder, Field::ArchiveFolder)?,
            paused: false,
            secret_key: None,
            address,
        })
    }

    fn server(&self) -> Result<Server> {
        let typed = line(&self.host, Field::Host)?
            .ok_or_else(|| Field::Host.error("The host is empty. Give the IMAP server's name."))?
            .to_lowercase();
        let (implied, rest) = match typed.split_once("://") {
            None => (None, typed.as_str()),
            Some(("imaps" | "ssl", rest)) => (Some(Security::Tls), rest),
            Some(("imap", rest)) => (None, rest),
            Some((scheme, _)) => {
                return Err(
                    Field::Host.error(format!("The host starts with {scheme}://, so it is not an IMAP server's."))
                );
            }
        };
        let rest = rest.split('/').next().unwrap_or_default();
        let (host, port_in_host) = match rest.rsplit_once(':') {
            Some((host, port)) if rest.parse::<Ipv6Addr>().is_err() && !rest.ends_with(']') => {
                (host, clean_port(port)?)
            }
            _ => (rest, None),
        };
        let host = clean_host(host).ok_or_else(|| {
            Field::Host.error(format!("The host {typed:?} is neither a host name nor an IP address."))
        })?;
        let port = match (port_in_host, clean_port(&self.port)?) {
            (Some(one), Some(other)) if one != other => {
                return Err(Field::Port
                    .error(format!("The host names port {one}, but the port is given as {other}. Keep one of them.")));
            }
            (one, other) => one.or(other),
        };
        if implied.is_some() && self.security.is_some_and(|security| security != Security::Tls) {
            return Err(Field::Security
                .error("The host's imaps:// means TLS, but another security was chosen. Keep one of them."));
        }
        let plain_port = port == Some(143) || (port.is_none() && typed.starts_with("imap://"));
        let security = implied.or(self.security).unwrap_or(if plain_port { Security::Starttls } else { Security::Tls });
        let pin = clean_pin(&self.pin)?;
        if security == Security::None && !is_loopback(&host) {
            return Err(Field::Security.error(format!(
                "Security \"none\" would send the password to {host} unencrypted. \
                 It is for loopback only: choose TLS or STARTTLS."
            )));
        }
        if security == Security::None && pin.is_some() {
            return Err(Field::Pin.error("With security \"none\" there is no certificate to pin."));
        }
        Ok(Server { host, port: port.unwrap_or(security.usual_port()), security, pin })
    }
}

/// Reads `a@b`, `Name <a@b>` and `mailto:a@b`. The result is in lower case, with an ASCII domain.
pub fn clean_address(typed: &str) -> Result<String> {
    let text = one_line(typed, LONGEST_FIELD).to_lowercase();
    let inner = text
        .rsplit_once('<')
        .and_then(|(_, rest)| rest.split_once('>'))
        .map_or(text.as_str(), |(inner, _)| inner)
        .trim();
    let bare = match inner.strip_prefix("mailto:") {
        Some(link) => link.split('?').next().unwrap_or_default().trim().replace("%40", "@"),
        None => inner.to_owned(),
    };
    bare.rsplit_once('@')
        .filter(|(local, _)| (1..=128).contains(&local.len()) && !local.contains([' ', '@', '<', '>', ',']))
        .and_then(|(local, domain)| Some(format!("{local}@{}", clean_host(domain)?)))
        .ok_or_else(|| {
            Field::Address.error(format!("{text:?} is not a mail address. It should look like me@example.org."))
        })
}

pub fn clean_host(text: &str) -> Option<String> {
    let text = text.trim();
    if let Ok(ip) = text.trim_start_matches('[').trim_end_matches(']').parse::<Ipv6Addr>() {
        return Some(ip.to_string());
    }
    let host = Host::parse(text.strip_suffix('.').unwrap_or(text)).ok()?.to_string();
    let is_label = |label: &str| {
        (1..=63).contains(&label.len()) && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    (host.len() <= 253 && host.split('.').all(is_label)).then_some(host)
}

fn clean_port(text: &str) -> Result<Option<u16>> {
    match text.trim() {
        "" => Ok(None),
        text => match text.parse() {
            Ok(port @ 1..) => Ok(Some(port)),
            _ => Err(Field::Port.error(format!("The port {text:?} is not a number from 1 to 65535."))),
        },
    }
}

fn clean_pin(text: &str) -> Result<Option<String>> {
    // OpenSSL prints "sha256 Fingerprint=" in front.
    let digits = text.rsplit('=').next().unwrap_or_default().chars().filter(|&c| c != ':' && !c.is_whitespace());
    match digits.map(|c| c.to_digit(16)).collect::<Option<Vec<_>>>() {
        Some(digits) if digits.is_empty() && text.trim().is_empty() => Ok(None),
        Some(digits) if digits.len() == 64 => {
            let bytes: Vec<_> = digits.chunks(2).map(|pair| (pair[0] * 16 + pair[1]) as u8).collect();
            Ok(Some(write_fingerprint(&bytes)))
        }
        _ => {
            Err(Field::Pin
                .error("The pin must be a SHA-256 fingerprint: 64 hexadecimal digits, with or without colons."))
        }
    }
}

fn clean_auth(auth: &Auth) -> Result<Auth> {
    let clean = |command: &str| match command.trim() {
        "" => Err(Field::Command.error("The command is empty.")),
        command => Ok(command.to_owned()),
    };
    Ok(match auth {
        Auth::Password => Auth::Password,
        Auth::PasswordCommand { command } => Auth::PasswordCommand { command: clean(command)? },
        Auth::TokenCommand { command } => Auth::TokenCommand { command: clean(command)? },
        Auth::Oauth { client } => Auth::Oauth { client: client.clean()? },
    })
}

fn clean_folders(typed: &[String]) -> Result<Vec<String>> {
    let mut folders = Vec::new();
    for name in typed {
        let Some(name) = line(name, Field::Folders)? else { continue };
        let name = if name.eq_ignore_ascii_case("INBOX") { "INBOX".to_owned() } else { name };
        if !folders.contains(&name) {
            folders.push(name);
        }
        if folders.len() > MOST_FOLDERS {
            return Err(Field::Folders.error(format!("An account can watch at most {MOST_FOLDERS} folders.")));
        }
    }
    Ok(if folders.is_empty() { vec!["INBOX".to_owned()] } else { folders })
}

fn clean_webmail(text: &str) -> Result<String> {
    let has_scheme = text.split_once(':').is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()));
    Url::parse(&if has_scheme { text.to_owned() } else { format!("https://{text}") })
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .map(String::from)
        .ok_or_else(|| Field::Webmail.error(format!("The webmail address {text:?} is not an http or https address.")))
}

/// The trimmed text, or `None` where it is empty.
fn line(text: &str, field: Field) -> Result<Option<String>> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
    if text.len() > LONGEST_FIELD {
        Err(field.error(format!("{:?} is longer than {LONGEST_FIELD} bytes.", one_line(text, 20))))
    } else if text.contains(char::is_control) {
        Err(field.error(format!("{text:?} holds a line break or a control character.")))
    } else {
        Ok((!text.is_empty()).then(|| text.to_owned()))
    }
}

#[cfg(test)]
mod tests;
