//! What becomes of starting a worker.

/// Carries the parent's note to a worker that is not forked. The worker's own children must not inherit it.
pub const NOTE_VARIABLE: &str = "POSTBELL_WORKER";

#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux forks and passes signals on"))]
pub enum Ending {
    /// The call has returned in the new process.
    IsWorker,
    Exited(i32),
    Killed,
    /// One of the two processes was asked to stop, and the worker has gone.
    Stopped,
}
