//! Postbell's engine: everything but the window, the tray and the command line.
//!
//! [`Postbell`] is a handle on a data directory, and [`Owner`] the process that watches it. Imports go
//! downwards only: from here to `tasks`, to `io`, to `model`. `docs/architecture.md` has the map.

mod control;
mod engine;
mod io;
mod model;
mod owner;
mod postbell;
mod tasks;
#[cfg(test)]
mod tests;

pub use control::window::{Launch, WindowSeat};
pub use model::account::{Account, AccountId, Auth, Security, Server};
pub use model::counts::{AccountCount, CountSource, CountState, Counts, Tally};
pub use model::draft::Draft;
pub use model::error::{Code, Error, Fault, Field, Result};
pub use model::failure::{Certificate, Kind, Problem, Step};
pub use model::folder::Folder;
pub use model::history::{Attempt, History, Span};
pub use model::mail::{Action, Mail, MailId};
pub use model::oauth::{OAuthClient, OAuthProvider};
pub use model::provider::{Advice, Discovery, Found, Source};
pub use model::rules::{Effect, Rule, Subject};
pub use model::settings::{Settings, parse_switch};
pub use model::status::{AccountStatus, Event, FolderStatus, Mode, Retry, Snapshot, State, Topic, Warning};
pub use model::time::{Time, parse_length};
pub use owner::{Owner, QuitHandle};
pub use postbell::{Feed, Postbell};
pub use tasks::doctor::Finding;
pub use tasks::duties::Events;
pub use tasks::setup::{BrowserSignIn, Submission};

/// The desktop around this process.
pub mod desktop {
    pub use crate::io::desktop::{
        app_path, copy, follow_dark_mode, open_in_browser, open_link, set_start_at_log_in, start_app, starts_at_log_in,
        until_asked_to_stop,
    };
    pub use crate::tasks::desktop::Desktop;
}
