//! Other programs: the user's commands, the browser, the mail program, the clipboard, and our own window.

mod shell;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use tokio::process::{Child, Command};

pub use self::shell::{ask_in_shell, run_in_shell};
pub use self::system::{follow_dark_mode, has_tray_host, open_mail_program, until_asked_to_stop};
use crate::model::oauth::OAuthProvider;

/// The tray sets this for itself, to keep the GL driver out of its memory.
const TRAY_ONLY_VARIABLE: &str = "GDK_GL";

/// What the window has to explain about this desktop and this build.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Desktop {
    tray_host: bool,
    /// On a desktop that ignores autostart entries: the line to add to its configuration.
    pub autostart_line: Option<String>,
    built_in_oauth: Vec<OAuthProvider>,
}

impl Desktop {
    pub async fn look() -> Self {
        Self {
            tray_host: has_tray_host().await,
            autostart_line: system::autostart_line(),
            built_in_oauth: OAuthProvider::built_in(),
        }
    }
}

pub fn open_link(url: &str) -> io::Result<()> {
    let mut last_error = io::Error::from(io::ErrorKind::NotFound);
    for opener in open::commands(url) {
        match detach(opener.into()) {
            Ok(_) => return Ok(()),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// Starts `postbell`, which outlives this process.
pub fn start_app(arguments: &[&str]) -> io::Result<Child> {
    let mut command = Command::new(app_path());
    command.args(arguments);
    detach(command)
}

/// `postbell` beside this program, or else whichever the PATH has.
pub fn app_path() -> PathBuf {
    let name = format!("postbell{}", std::env::consts::EXE_SUFFIX);
    let beside = std::env::current_exe().map(|program| program.with_file_name(&name));
    beside.ok().filter(|path| path.exists()).unwrap_or_else(|| name.into())
}

/// On X11 and Wayland the text lasts only while its owner does, so the clipboard is kept open.
pub async fn copy(text: String) -> io::Result<()> {
    static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let set = move || {
        let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
        kept.insert(arboard::Clipboard::new()?).set_text(text)
    };
    tokio::task::spawn_blocking(set).await?.map_err(io::Error::other)
}

fn detach(mut command: Command) -> io::Result<Child> {
    system::set_apart(&mut command);
    command.env_remove(TRAY_ONLY_VARIABLE).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}
