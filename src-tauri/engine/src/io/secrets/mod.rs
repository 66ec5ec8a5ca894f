//! The system's keyring.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use async_trait::async_trait;

pub use self::system::Keyring;
use crate::model::failure::{Detail, Failure, Kind, Outcome};

const SERVICE: &str = "postbell";

#[async_trait]
pub trait Secrets: Send + Sync {
    /// `None` only where the keyring is open and has no such entry.
    async fn get(&self, key: &str) -> Outcome<Option<String>>;
    async fn set(&self, key: &str, label: &str, secret: &str) -> Outcome<()>;
    async fn delete(&self, key: &str) -> Outcome<()>;

    /// Reading asks the user to unlock the keyring only once. This lets it ask once more.
    fn allow_prompt(&self) {}
}

fn closed(why: impl std::fmt::Display) -> Failure {
    Kind::Keyring.failure(why).with(Detail::KeyringClosed)
}
