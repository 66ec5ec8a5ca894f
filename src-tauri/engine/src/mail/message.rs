//! A message as it is stored and shown.

use serde::{Deserialize, Serialize};

use crate::accounts::account::AccountId;
use crate::base::time::Time;

pub type MailId = i64;

/// How many of an account's newest unread messages are listed.
pub const MOST_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mail {
    pub id: MailId,
    pub account_id: AccountId,
    pub account: String,
    pub folder: String,
    /// A number that rises within the folder. For IMAP it is the UID.
    pub uid: u32,
    /// `None` once its source can no longer find it.
    #[serde(skip)]
    pub(crate) key: Option<MessageKey>,
    pub from: String,
    pub from_address: String,
    pub subject: String,
    pub list: Option<String>,
    pub at: Time,
    pub unread: bool,
    pub muted: bool,
    /// Postbell never changes its mailbox, so it can be marked as read and no more.
    pub read_only: bool,
    pub starred: bool,
    /// The same for all messages of a conversation.
    pub thread: String,
    /// False if it was unread before Postbell saw it.
    #[serde(skip)]
    pub(crate) has_arrived: bool,
    /// It is bulk mail, in an account that announces people only.
    #[serde(skip)]
    pub(crate) is_unwanted_bulk: bool,
    #[serde(skip)]
    pub(crate) message_id: Option<String>,
    /// What the provider's webmail knows it by.
    #[serde(skip)]
    pub(crate) web_id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    MarkRead,
    Archive,
    Open,
    MarkUnread,
    Trash,
    Junk,
    Star,
    Unstar,
}

/// A row of the list of unread mail.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct UnreadRow {
    pub mail: Mail,
    pub preview: String,
    pub code: Option<String>,
}

/// Finds a message in its folder. It means something only to the source that made it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MessageKey(pub String);

/// A stored message, as far as its source has to know it.
pub struct Listed {
    pub key: MessageKey,
    pub is_unread: bool,
    pub is_recent: bool,
}

impl Mail {
    pub fn sender(&self) -> &str {
        if self.from.is_empty() { "Unknown sender" } else { &self.from }
    }

    pub fn title(&self) -> &str {
        if self.subject.is_empty() { "(no subject)" } else { &self.subject }
    }
}
