//! When Postbell was last asked to quit. It keeps the guard from starting an owner again that crashed
//! on its way out, or that happened to be down when the user asked.

use std::path::PathBuf;

use crate::base::time::Time;
use crate::platform::home::Home;

pub fn write(home: &Home) {
    let _ = std::fs::write(path(home), Time::now().0.to_string());
}

pub fn remove(home: &Home) {
    let _ = std::fs::remove_file(path(home));
}

pub fn was_written_since(time: Time) -> bool {
    let read = || std::fs::read_to_string(path(&Home::locate().ok()?)).ok()?.parse().ok();
    // A note from the future is an old one, and the clock has been set back.
    read().is_some_and(|written| (time..=Time::now()).contains(&Time(written)))
}

fn path(home: &Home) -> PathBuf {
    home.0.join("last-quit")
}
