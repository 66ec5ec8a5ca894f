//! The lines that cross the socket.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::accounts::account::AccountId;
use crate::mail::message::{Action, MailId};

/// While a client follows, a snapshot comes at least this often. That tells a quiet owner from a frozen one.
pub const HEARTBEAT: Duration = Duration::from_secs(4);

/// The owner's first line. It names the version, for the client to quote when it is not understood.
#[derive(Serialize, Deserialize)]
pub struct Greeting {
    pub version: String,
}

/// One for each connection. `Follow` is answered with snapshots, the others with one `Result<(), Error>`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Follow,
    Reload,
    Retry(Option<AccountId>),
    Act(MailId, Action),
    Looked,
    TestNotification,
    Quit,
}
