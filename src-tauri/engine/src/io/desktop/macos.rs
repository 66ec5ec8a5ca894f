//! macOS always has a menu bar, and always honours launch agents.

#[path = "unix.rs"]
mod unix;

use std::io;

use tokio::process::Command;

pub use self::unix::{kill_tree, set_apart, shell, until_asked_to_stop};

pub async fn open_mail_program() -> io::Result<()> {
    let mut open = Command::new("/usr/bin/open");
    open.args(["-b", "com.apple.mail"]);
    super::detach(open).map(drop)
}

pub async fn has_tray_host() -> bool {
    true
}

/// Here the web view follows the system by itself.
pub async fn follow_dark_mode(_apply: impl Fn(bool)) {}

pub fn autostart_line() -> Option<String> {
    None
}
