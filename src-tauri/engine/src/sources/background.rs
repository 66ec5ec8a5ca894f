//! Calls to the file system. One on a network can hang for ever, and the runtime has one worker for all accounts.

use std::time::Duration;

use tokio::time::timeout;

use crate::base::failure::{Failure, Kind};
use crate::base::thread::on_own_thread;
use crate::phrase;

const DEADLINE: Duration = Duration::from_secs(30);

pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
    in_background_within(DEADLINE, work).await
}

pub async fn in_background_within<T: Send + 'static>(
    deadline: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    match timeout(deadline, on_own_thread(work)).await {
        Ok(done) => done.map_err(|error| Kind::Internal.failure(error.into())),
        Err(_) => Err(Kind::Unavailable.failure(phrase!("mailbox-disk-silent", seconds = deadline.as_secs()))),
    }
}

#[cfg(test)]
mod tests {
    #[tokio::test(start_paused = true)]
    async fn a_disk_that_hangs_is_a_failure() {
        let (_never_sent, hang) = std::sync::mpsc::channel::<()>();
        let failure = super::in_background(move || hang.recv()).await.unwrap_err();
        assert!(failure.problem.message.to_string().contains("has not answered"));
    }
}
