//! Windows always has a notification area.

use std::convert::Infallible;
use std::io;
use std::os::windows::process::CommandExt;

pub use arboard::SetExtWindows as ClipboardOptions;
use tokio::process::Command;
use tokio::sync::watch;

const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// PowerShell, because cmd would run the text of a `%POSTBELL_SUBJECT%` as commands.
pub const SHELL: (&str, &[&str]) = ("powershell.exe", &["-NoProfile", "-NonInteractive", "-Command"]);

/// Here a handle is inherited only if it was made to be.
pub fn inherit_only_standard_streams(_command: &mut Command) {}

pub fn set_apart(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
}

pub fn kill_tree(leader: u32) {
    let _ = std::process::Command::new("taskkill")
        .args(["/F", "/T", "/PID", &leader.to_string()])
        .creation_flags(CREATE_NO_WINDOW)
        .spawn();
}

/// Windows has no way to ask for the inbox of the default mail program, only for a new message.
pub async fn mail_program() -> io::Result<Command> {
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

pub async fn until_asked_to_stop() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}

pub fn exit_at_once() -> ! {
    std::process::exit(0)
}
