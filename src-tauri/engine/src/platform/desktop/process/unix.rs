//! What Linux and macOS share: a shell, process groups and signals.

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

/// The program and arguments that come before a command line.
pub const SHELL: (&str, &[&str]) = ("/bin/sh", &["-c"]);

/// Libraries open descriptors without close-on-exec. A child that kept netwatcher's pipe open would
/// keep this process from ending.
pub fn inherit_only_standard_streams(command: &mut Command) {
    let mark_descriptors = || {
        close_fds::set_fds_cloexec(3, &[]);
        Ok(())
    };
    // SAFETY: `set_fds_cloexec` is async-signal-safe, so it may run between fork and exec.
    unsafe { command.pre_exec(mark_descriptors) };
}

pub fn set_apart(command: &mut Command) {
    command.process_group(0);
}

pub fn ask_to_end(process: i32) {
    if let Some(process) = rustix::process::Pid::from_raw(process) {
        let _ = rustix::process::kill_process(process, rustix::process::Signal::TERM);
    }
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

/// Runs no exit handlers, as any of them could hang.
pub fn exit_at_once() -> ! {
    // SAFETY: it only ends the process.
    unsafe { libc::_exit(0) }
}
