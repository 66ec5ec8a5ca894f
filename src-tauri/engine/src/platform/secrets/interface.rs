//! What every system's keyring can do.

use async_trait::async_trait;

use crate::base::failure::{Failure, Kind, RetryHint};
use crate::base::language::Phrase;

pub const SERVICE: &str = "postbell";

#[async_trait]
pub trait Secrets: Send + Sync {
    /// `None` only where the keyring is open and has no such entry.
    async fn get(&self, key: &str) -> Result<Option<String>, Failure>;
    async fn set(&self, key: &str, label: &str, secret: &str) -> Result<(), Failure>;
    async fn delete(&self, key: &str) -> Result<(), Failure>;

    /// It never asks the user.
    async fn is_open(&self) -> bool {
        true
    }

    /// Reading asks the user to unlock the keyring only once. This lets it ask once more.
    fn allow_prompt(&self) {}

    /// An earlier process has asked already, so this one does not.
    fn assume_prompted(&self) {}
}

pub fn closed(why: Phrase) -> Failure {
    Kind::Keyring.failure(why).with(RetryHint::KeyringClosed)
}
