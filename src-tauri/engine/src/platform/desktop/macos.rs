//! macOS always has a menu bar.

use std::convert::Infallible;
use std::io;

pub use arboard::SetExtApple as ClipboardOptions;
use objc2_app_kit::NSWorkspace;
use objc2_foundation::{NSString, NSURL};
use tokio::process::Command;
use tokio::sync::watch;

use crate::phrase;
use crate::platform::desktop::process::command;

/// The program that would write a new message, started with none.
pub async fn mail_program(_mid_link: Option<&str>) -> io::Result<Command> {
    let link = NSURL::URLWithString(&NSString::from_str("mailto:"));
    let bundle = link.and_then(|link| NSWorkspace::sharedWorkspace().URLForApplicationToOpenURL(&link)?.path());
    let bundle = bundle.ok_or_else(|| io::Error::other(phrase!("desktop-no-mail-program")))?;
    let mut open = command("/usr/bin/open");
    open.arg("-a").arg(bundle.to_string());
    Ok(open)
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
