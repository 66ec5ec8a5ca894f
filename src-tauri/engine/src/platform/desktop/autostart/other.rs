//! Starting at log-in, by Windows' Run key or a launch agent on macOS.

use std::io;

use auto_launch::{AutoLaunch, AutoLaunchBuilder};

use crate::platform::desktop::programs::app_path;

pub fn starts_at_log_in() -> io::Result<bool> {
    entry()?.is_enabled().map_err(io::Error::other)
}

pub fn set_start_at_log_in(on: bool) -> io::Result<()> {
    if on { entry()?.enable() } else { entry()?.disable() }.map_err(io::Error::other)
}

/// These systems always honour the entry, so no line is needed in a configuration file.
pub fn autostart_line() -> Option<String> {
    None
}

fn entry() -> io::Result<AutoLaunch> {
    AutoLaunchBuilder::new()
        .set_app_name("Postbell")
        .set_app_path(&app_path().to_string_lossy())
        .set_args(&["--hidden"])
        .build()
        .map_err(io::Error::other)
}
