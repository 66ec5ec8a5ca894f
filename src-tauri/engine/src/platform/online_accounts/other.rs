//! Windows and macOS have no such service.

use std::io;

use tokio::sync::Notify;

use super::account::{OnlineAccount, Unanswered};

pub async fn list() -> Result<Vec<OnlineAccount>, Unanswered> {
    Err(Unanswered::NoService)
}

pub async fn password(_account: &OnlineAccount) -> Result<String, Unanswered> {
    Err(Unanswered::NoService)
}

pub async fn access_token(_account: &OnlineAccount) -> Result<String, Unanswered> {
    Err(Unanswered::NoService)
}

pub async fn ensure_credentials(_account: &OnlineAccount) -> Result<(), Unanswered> {
    Err(Unanswered::NoService)
}

pub async fn tell_changes(_changed: &Notify) {}

pub fn open_settings() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
