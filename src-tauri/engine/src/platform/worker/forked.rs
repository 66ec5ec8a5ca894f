//! Linux forks the worker. It then shares all memory with its parent, which costs next to nothing.
//! None of this is safe once the process has a second thread.

use std::io;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use libc::{SIGCHLD, SIGINT, SIGTERM, c_int, sigset_t};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, getppid, kill_process, set_parent_process_death_signal, waitpid,
};

use crate::platform::worker::ending::Ending;

/// A worker ends itself within 1.5 s, unless it is frozen.
const STOP_PATIENCE: Duration = Duration::from_millis(1800);

/// A forked worker has its parent's variables.
pub fn inherited_note() -> Option<String> {
    None
}

/// Starts a worker and waits for its end. A request to stop is passed on to it.
pub fn run_worker(_note: &str) -> io::Result<Ending> {
    let parent = getpid();
    // SAFETY: there is one thread, so the child gets no lock that is held, and no handler is replaced.
    let forked = unsafe {
        // If we were started with this signal ignored, the kernel would discard the worker's exit status.
        libc::signal(SIGCHLD, libc::SIG_DFL);
        libc::sigprocmask(libc::SIG_BLOCK, &awaited_signals(), null_mut());
        libc::fork()
    };
    if forked < 0 {
        return Err(io::Error::last_os_error());
    }
    if let Some(worker) = Pid::from_raw(forked) {
        return wait_for(worker);
    }
    // SAFETY: it only changes this thread's mask.
    unsafe { libc::sigprocmask(libc::SIG_UNBLOCK, &awaited_signals(), null_mut()) };
    // Whoever ends the parent means to end Postbell.
    set_parent_process_death_signal(Some(Signal::TERM))?;
    Ok(if getppid() == Some(parent) { Ending::IsWorker } else { Ending::Stopped })
}

/// False if this process is asked to stop meanwhile.
pub fn pause(length: Duration) -> bool {
    let end = Instant::now() + length;
    while Instant::now() < end {
        if matches!(next_signal(Some(end)), SIGTERM | SIGINT) {
            return false;
        }
    }
    true
}

fn wait_for(worker: Pid) -> io::Result<Ending> {
    let mut stop_by = None;
    loop {
        if let Some((_, status)) = waitpid(Some(worker), WaitOptions::NOHANG)? {
            let was_asked = matches!(status.terminating_signal(), Some(SIGTERM | SIGINT | libc::SIGHUP));
            return Ok(match status.exit_status() {
                _ if was_asked || stop_by.is_some() => Ending::Stopped,
                Some(code) => Ending::Exited(code),
                None => Ending::Killed,
            });
        }
        if stop_by.is_some_and(|deadline| Instant::now() >= deadline) {
            kill_process(worker, Signal::KILL)?;
            waitpid(Some(worker), WaitOptions::empty())?;
            return Ok(Ending::Stopped);
        }
        if matches!(next_signal(stop_by), SIGTERM | SIGINT) {
            kill_process(worker, Signal::TERM)?;
            stop_by = stop_by.or(Some(Instant::now() + STOP_PATIENCE));
        }
    }
}

/// The signal's number, or -1 if none has come by the deadline.
fn next_signal(deadline: Option<Instant>) -> c_int {
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let limit = left.map(|left| libc::timespec { tv_sec: left.as_secs() as _, tv_nsec: left.subsec_nanos() as _ });
    // SAFETY: both pointers are valid for the call, and a null limit means none.
    unsafe { libc::sigtimedwait(&awaited_signals(), null_mut(), limit.as_ref().map_or(null(), std::ptr::from_ref)) }
}

fn awaited_signals() -> sigset_t {
    let mut set = MaybeUninit::uninit();
    // SAFETY: `sigemptyset` initialises the set.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        for signal in [SIGTERM, SIGINT, SIGCHLD] {
            libc::sigaddset(set.as_mut_ptr(), signal);
        }
        set.assume_init()
    }
}
