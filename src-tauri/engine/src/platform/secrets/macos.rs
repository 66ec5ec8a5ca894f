//! The log-in keychain.

use std::sync::atomic::{AtomicBool, Ordering};

use apple_native_keyring_store::keychain::Store;
use async_trait::async_trait;
use keyring_core::api::CredentialStoreApi;
use keyring_core::{Entry, Error};

use crate::base::failure::{Failure, RetryHint};
use crate::base::language::Phrase;
use crate::phrase;
use crate::platform::secrets::interface::{SERVICE, Secrets, closed};

#[derive(Default)]
pub struct Keyring {
    has_failed: AtomicBool,
}

#[async_trait]
impl Secrets for Keyring {
    async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        // Each read of a locked keychain puts up a prompt, so after one failure the retries slow down.
        let slowed = |failure: Failure| match self.has_failed.swap(true, Ordering::Relaxed) {
            true => failure.with(RetryHint::None),
            false => failure,
        };
        with(key, |entry| entry.get_password()).await.map_err(slowed)
    }

    fn allow_prompt(&self) {
        self.has_failed.store(false, Ordering::Relaxed);
    }

    async fn set(&self, key: &str, _label: &str, secret: &str) -> Result<(), Failure> {
        let secret = secret.to_owned();
        with(key, move |entry| entry.set_password(&secret)).await.map(drop)
    }

    async fn delete(&self, key: &str) -> Result<(), Failure> {
        with(key, |entry| entry.delete_credential()).await.map(drop)
    }
}

/// `None` where there is no such entry.
async fn with<T: Send + 'static>(
    key: &str,
    work: impl FnOnce(Entry) -> Result<T, Error> + Send + 'static,
) -> Result<Option<T>, Failure> {
    let key = key.to_owned();
    let done = tokio::task::spawn_blocking(move || work(Store::new()?.build(SERVICE, &key, None)?)).await;
    match done.map_err(|error| closed(Phrase::verbatim(error)))? {
        Ok(value) => Ok(Some(value)),
        Err(Error::NoEntry) => Ok(None),
        Err(error) => Err(closed(phrase!("keyring-macos-unusable", error = error.to_string()))),
    }
}
