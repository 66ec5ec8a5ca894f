//! Windows always has a notification area, and always honours the Run key.

use std::io;
use std::os::windows::process::CommandExt;

use tokio::process::Command;

const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// PowerShell, because cmd would run the text of a `%POSTBELL_SUBJECT%` as commands.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("powershell.exe");
    command.args(["-NoProfile", "-NonInteractive", "-Command", line]);
    command
}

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
pub async fn open_mail_program() -> io::Result<()> {
    super::open_link("mailto:")
}

pub async fn has_tray_host() -> bool {
    true
}

/// Here the web view follows the system by itself.
pub async fn follow_dark_mode(_apply: impl Fn(bool)) {}

pub fn autostart_line() -> Option<String> {
    None
}

pub async fn until_asked_to_stop() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
