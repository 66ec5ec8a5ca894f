//! The one error that reaches a user. Programs go by its code, never by its text.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::failure::{Certificate, Failure, Kind, RetryHint, Step, with_server_words};
use super::language::Phrase;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Boxed, as it is large and rare.
pub type Error = Box<Fault>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Error"))]
#[non_exhaustive]
pub struct Fault {
    pub code: Code,
    pub message: String,
    /// The same words, for the window and pop-ups to translate.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub phrase: Option<Phrase>,
    pub field: Option<Field>,
    pub step: Option<Step>,
    pub server_said: Option<String>,
    pub certificate: Option<Certificate>,
    pub advice: Option<Advice>,
    /// The key of the setting that was refused.
    #[serde(default)]
    pub setting: Option<String>,
    /// The change has been stored. Only the running owner could not be told of it.
    #[serde(default)]
    pub is_saved: bool,
    /// The cause may go away by itself, as when a disk is mounted late.
    #[serde(skip)]
    pub(crate) may_pass: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    Input,
    Check,
    NoOwner,
    OwnerRunning,
    Keyring,
    Storage,
    Cancelled,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Field {
    Address,
    Name,
    User,
    Host,
    Port,
    Security,
    Password,
    Command,
    Oauth,
    Folders,
    PollInterval,
    Pin,
    Webmail,
    ArchiveFolder,
    Path,
    Proxy,
    Only,
}

/// What a provider's users have to do before they can sign in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advice {
    pub provider: String,
    pub text: String,
    /// The same words, for the window and pop-ups to translate.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub phrase: Option<Phrase>,
    pub link: String,
}

impl Code {
    pub fn error(self, message: impl fmt::Display) -> Error {
        Box::new(Fault {
            code: self,
            message: message.to_string(),
            phrase: None,
            field: None,
            step: None,
            server_said: None,
            certificate: None,
            advice: None,
            setting: None,
            is_saved: false,
            may_pass: false,
        })
    }

    /// An error that the window can translate.
    #[doc(hidden)]
    pub fn because(self, phrase: Phrase) -> Error {
        Box::new(Fault { phrase: Some(phrase.clone()), ..*self.error(phrase) })
    }
}

impl Field {
    pub(crate) fn error(self, phrase: Phrase) -> Error {
        Box::new(Fault { field: Some(self), ..*Code::Input.because(phrase) })
    }
}

impl Fault {
    pub(crate) fn cause(&self) -> Phrase {
        self.phrase.clone().unwrap_or_else(|| Phrase::verbatim(&self.message))
    }

    /// Its message and the server's words.
    #[doc(hidden)]
    pub fn in_full(&self) -> Phrase {
        with_server_words(self.cause(), self.server_said.as_deref())
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let code = match failure.problem.kind {
            Kind::Keyring => Code::Keyring,
            Kind::Storage => Code::Storage,
            _ => Code::Check,
        };
        Box::new(Fault {
            may_pass: failure.hint == RetryHint::StorageDown,
            phrase: failure.problem.phrase,
            server_said: failure.problem.server_said,
            certificate: failure.certificate.map(|certificate| *certificate),
            ..*code.error(failure.problem.message)
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(key) = &self.setting {
            write!(out, "{key}: ")?;
        }
        out.write_str(&self.message)?;
        if let Some(said) = &self.server_said {
            write!(out, " The server said: {said}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}
