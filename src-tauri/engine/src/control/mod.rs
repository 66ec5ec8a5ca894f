//! Both ends of the owner's socket. Live state is served from the owner's memory, so no listener means
//! "not running", and that is true after a crash too. Secrets never cross it.

pub mod client;
pub mod server;
pub mod window;

use serde::{Deserialize, Serialize};

use crate::model::account::AccountId;
use crate::model::mail::{Action, MailId};

/// The owner's first line. It names the version, for the client to quote when it is not understood.
#[derive(Serialize, Deserialize)]
struct Greeting {
    version: String,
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
