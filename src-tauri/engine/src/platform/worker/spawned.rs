//! Windows cannot fork, and the libraries of macOS do not survive it. There the program is started again.

use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::platform::desktop::exit_at_once;
use crate::platform::worker::ending::{Ending, NOTE_VARIABLE};

/// The parent's note, if this process is a worker. It then ends with its parent, whose pipe it reads.
pub fn inherited_note() -> Option<String> {
    let note = std::env::var(NOTE_VARIABLE).ok()?;
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        exit_at_once()
    });
    Some(note)
}

pub fn run_worker(note: &str) -> io::Result<Ending> {
    let mut command = Command::new(std::env::current_exe()?);
    let mut worker =
        command.args(std::env::args_os().skip(1)).env(NOTE_VARIABLE, note).stdin(Stdio::piped()).spawn()?;
    // Waiting would close it otherwise.
    let _pipe = worker.stdin.take();
    Ok(worker.wait()?.code().map_or(Ending::Killed, Ending::Exited))
}

/// A request to stop ends this process in the usual way.
pub fn pause(length: Duration) -> bool {
    std::thread::sleep(length);
    true
}
