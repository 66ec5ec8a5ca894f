//! The Credential Manager. An entry holds at most 2,560 bytes and tokens are longer, so a secret is
//! kept in numbered parts.

use std::collections::HashMap;

use async_trait::async_trait;
use keyring_core::api::CredentialStoreApi;
use keyring_core::{Entry, Error};
use windows_native_keyring_store::Store;

use crate::base::failure::Failure;
use crate::base::language::Phrase;
use crate::phrase;
use crate::platform::secrets::interface::{SERVICE, Secrets, closed};

const PART_BYTES: usize = 2_400;

#[derive(Default)]
pub struct Keyring {}

#[async_trait]
impl Secrets for Keyring {
    async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        with(key, |key| {
            let mut secret = Vec::new();
            for number in 0.. {
                match part(key, number)?.get_secret() {
                    Err(Error::NoEntry) => break,
                    bytes => secret.extend(bytes?),
                }
            }
            Ok((!secret.is_empty()).then(|| String::from_utf8_lossy(&secret).into_owned()))
        })
        .await
    }

    async fn set(&self, key: &str, _label: &str, secret: &str) -> Result<(), Failure> {
        let secret = secret.to_owned();
        with(key, move |key| {
            for (number, bytes) in secret.as_bytes().chunks(PART_BYTES).enumerate() {
                part(key, number)?.set_secret(bytes)?;
            }
            delete_from(key, secret.len().div_ceil(PART_BYTES))
        })
        .await
    }

    async fn delete(&self, key: &str) -> Result<(), Failure> {
        with(key, |key| delete_from(key, 0)).await
    }
}

fn part(key: &str, number: usize) -> Result<Entry, Error> {
    // By default an entry roams to every machine of a domain that the user signs in to.
    let on_this_machine = HashMap::from([("persistence", "Local")]);
    Store::new()?.build(SERVICE, &format!("{key}-{number}"), Some(&on_this_machine))
}

fn delete_from(key: &str, first: usize) -> Result<(), Error> {
    match (first..).try_for_each(|number| part(key, number)?.delete_credential()) {
        Err(Error::NoEntry) => Ok(()),
        other => other,
    }
}

async fn with<T: Send + 'static>(
    key: &str,
    work: impl FnOnce(&str) -> Result<T, Error> + Send + 'static,
) -> Result<T, Failure> {
    let key = key.to_owned();
    let done =
        tokio::task::spawn_blocking(move || work(&key)).await.map_err(|error| closed(Phrase::verbatim(error)))?;
    done.map_err(|error| closed(phrase!("keyring-windows-unusable", error = error.to_string())))
}
