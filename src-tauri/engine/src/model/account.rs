//! An account as it is stored: checked, complete, and holding no secret.

use serde::{Deserialize, Serialize};

use super::oauth::OAuthClient;
use super::text::same_text;

pub const MOST_ACCOUNTS: usize = 500;
pub const MOST_FOLDERS: usize = 50;

pub type AccountId = i64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub address: String,
    pub user: String,
    #[serde(flatten)]
    pub server: Server,
    pub auth: Auth,
    /// As displayed. The first is the main one.
    pub folders: Vec<String>,
    /// In seconds.
    pub poll_interval: u64,
    pub webmail: Option<String>,
    pub archive_folder: Option<String>,
    pub paused: bool,
    /// Names the keyring entry. A new secret gets a new key, so a failed edit never harms the old one.
    #[serde(skip)]
    pub(crate) secret_key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
    /// SHA-256 of the one certificate to trust, as upper-case pairs with colons.
    pub pin: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Security {
    Tls,
    Starttls,
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "method", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Auth {
    #[default]
    Password,
    PasswordCommand {
        command: String,
    },
    TokenCommand {
        command: String,
    },
    Oauth {
        client: OAuthClient,
    },
}

/// A password or token. It has no `Debug`, `Display` or `Serialize`, so it cannot slip into a log.
#[derive(Clone, PartialEq)]
pub enum Credential {
    Password(String),
    Token(String),
}

impl Account {
    pub(crate) fn is_called(&self, name_or_address: &str) -> bool {
        same_text(&self.name, name_or_address) || same_text(&self.address, name_or_address)
    }

    /// Cursors belong to a mailbox, whatever the port or the password.
    pub(crate) fn same_mailbox(&self, other: &Account) -> bool {
        self.server.host == other.server.host && same_text(&self.user, &other.user)
    }

    pub(crate) fn same_sign_in(&self, other: &Account) -> bool {
        (&self.server, &self.user, &self.auth, &self.secret_key)
            == (&other.server, &other.user, &other.auth, &other.secret_key)
    }
}

impl Security {
    pub(crate) fn usual_port(self) -> u16 {
        if self == Self::Tls { 993 } else { 143 }
    }
}

impl std::fmt::Display for Security {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.pad(match self {
            Self::Tls => "TLS",
            Self::Starttls => "STARTTLS",
            Self::None => "no encryption",
        })
    }
}

pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}

pub fn write_fingerprint(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":")
}
