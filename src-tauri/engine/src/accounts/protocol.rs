//! The kinds of source, and what follows from the kind alone.

use serde::{Deserialize, Serialize};

use crate::platform::net::server::Security;

/// The kind of source that an account's mail is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Protocol {
    #[default]
    Imap,
    Maildir,
    Mbox,
    Pop3,
    /// Microsoft Graph.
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

impl std::fmt::Display for Protocol {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.pad(match self {
            Self::Imap => "IMAP",
            Self::Maildir => "Maildir",
            Self::Mbox => "mbox",
            Self::Pop3 => "POP3",
            Self::Graph => "Microsoft Graph",
        })
    }
}
