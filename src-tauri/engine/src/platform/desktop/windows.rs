//! Windows always has a notification area.

use std::convert::Infallible;
use std::io;

pub use arboard::SetExtWindows as ClipboardOptions;
use tokio::process::Command;
use tokio::sync::watch;

/// Windows has no way to ask for the inbox of the default mail program, only for a new message.
pub async fn mail_program(_mid_link: Option<&str>) -> io::Result<Command> {
    open::commands("mailto:").into_iter().next().map(Command::from).ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub async fn has_tray_host() -> bool {
    true
}

/// Here the web view follows the system by itself.
pub async fn follow_dark_mode(_apply: impl Fn(bool)) {}

/// The tray is always there to show the count.
pub async fn show_launcher_count(_counts: watch::Receiver<u64>) -> Infallible {
    std::future::pending().await
}

/// Here the tray library puts the icon back by itself.
pub async fn until_tray_is_lost() {
    std::future::pending().await
}
