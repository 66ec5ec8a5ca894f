//! The kinds of source, and what follows from the kind alone.

use serde::{Deserialize, Serialize};

use crate::platform::net::server::Security;

/// The kind of source that an account's mail is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    #[strum(to_string = "IMAP")]
    Imap,
    Maildir,
    #[strum(to_string = "mbox")]
    Mbox,
    #[strum(to_string = "POP3")]
    Pop3,
    #[strum(to_string = "Microsoft Graph")]
    Graph,
}

impl Protocol {
    /// Whether the mail is on this machine.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Maildir | Self::Mbox)
    }

    /// Postbell never changes such a mailbox. It has one folder, and what has been read is kept in the database.
    pub(crate) fn is_read_only(self) -> bool {
        matches!(self, Self::Mbox | Self::Pop3)
    }

    pub fn usual_port(self, security: Security) -> u16 {
        match (self, security) {
            (Self::Imap, Security::Tls) => 993,
            (Self::Imap, _) => 143,
            (Self::Pop3, Security::Tls) => 995,
            (Self::Pop3, _) => 110,
            (Self::Graph, _) => 443,
            (Self::Maildir | Self::Mbox, _) => 0,
        }
    }
}
