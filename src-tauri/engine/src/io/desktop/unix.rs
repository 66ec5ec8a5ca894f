//! What Linux and macOS share: a shell, process groups and signals.

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

pub fn set_apart(command: &mut Command) {
    command.process_group(0);
}

pub fn kill_tree(leader: u32) {
    if let Some(group) = leader.try_into().ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

pub async fn until_asked_to_stop() {
    let wait = async |kind| match signal(kind) {
        Ok(mut signals) => drop(signals.recv().await),
        Err(_) => std::future::pending().await,
    };
    // Caught, a limit on file size is a failed write like a full disk. Otherwise it kills the process.
    let _too_large = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()));
    tokio::select! { () = wait(SignalKind::interrupt()) => {}, () = wait(SignalKind::terminate()) => {} }
}
