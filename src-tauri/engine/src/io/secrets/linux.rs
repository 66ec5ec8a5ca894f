//! The Secret Service: GNOME Keyring, KWallet, KeePassXC.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use secret_service::{EncryptionType, Error, SecretService};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::{SERVICE, Secrets, closed};
use crate::model::failure::Outcome;

/// Long enough to answer an unlock prompt.
const DEADLINE: Duration = Duration::from_secs(45);

type Service = Arc<SecretService<'static>>;

#[derive(Default)]
pub struct Keyring {
    /// Kept, because agreeing a session key for each of a hundred accounts is slow.
    service: Mutex<Option<Service>>,
    /// Reading puts up one unlock prompt. After that it waits for the keyring to be opened.
    has_prompted: AtomicBool,
}

#[async_trait]
impl Secrets for Keyring {
    async fn get(&self, key: &str) -> Outcome<Option<String>> {
        self.with(|service| async move {
            let found = service.search_items(attributes(key)).await?;
            let item = match (found.unlocked.first(), found.locked.first()) {
                (Some(item), _) => item,
                (None, None) => {
                    // Some keyrings hide their entries while they are locked.
                    return match service.get_default_collection().await {
                        Ok(collection) if collection.is_locked().await? => Err(Error::Locked),
                        _ => Ok(None),
                    };
                }
                (None, Some(_)) if self.has_prompted.swap(true, Ordering::Relaxed) => return Err(Error::Locked),
                (None, Some(item)) => {
                    item.unlock().await?;
                    item
                }
            };
            Ok(Some(String::from_utf8_lossy(&item.get_secret().await?).into_owned()))
        })
        .await
    }

    async fn set(&self, key: &str, label: &str, secret: &str) -> Outcome<()> {
        self.with(|service| async move {
            let collection = match service.get_default_collection().await {
                Err(Error::NoResult) => service.create_collection("Default keyring", "default").await?,
                found => found?,
            };
            collection.unlock().await?;
            collection
                .create_item(&format!("Postbell: {label}"), attributes(key), secret.as_bytes(), true, "text/plain")
                .await
                .map(drop)
        })
        .await
    }

    async fn delete(&self, key: &str) -> Outcome<()> {
        self.with(|service| async move {
            let found = service.search_items(attributes(key)).await?;
            for item in found.unlocked.iter().chain(&found.locked) {
                item.unlock().await?;
                item.delete().await?;
            }
            Ok(())
        })
        .await
    }
}

impl Keyring {
    async fn with<T, F: Future<Output = Result<T, Error>>>(&self, work: impl Fn(Service) -> F) -> Outcome<T> {
        let attempt = async {
            let kept = self.service.lock().await.clone();
            if let Some(service) = kept {
                match work(service).await {
                    // The session may have died with a keyring that has since restarted.
                    Err(Error::Zbus(_) | Error::ZbusFdo(_)) => *self.service.lock().await = None,
                    done => return done,
                }
            }
            work(self.connect().await?).await
        };
        timeout(DEADLINE, attempt).await.unwrap_or(Err(Error::Locked)).map_err(|error| match error {
            Error::Locked | Error::Prompt | Error::PromptDisconnected => closed("The keyring is locked. Unlock it."),
            other => closed(format!(
                "No keyring answers ({other}). Start one, or use a password command (--password-command)."
            )),
        })
    }

    async fn connect(&self) -> Result<Service, Error> {
        let mut kept = self.service.lock().await;
        match &*kept {
            Some(service) => Ok(service.clone()),
            None => Ok(kept.insert(Arc::new(SecretService::connect(EncryptionType::Dh).await?)).clone()),
        }
    }
}

fn attributes(key: &str) -> HashMap<&str, &str> {
    HashMap::from([("service", SERVICE), ("username", key)])
}
