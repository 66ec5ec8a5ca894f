//! Windows and macOS. Here notify-rust can neither update nor withdraw a notification, and each wait
//! for a press takes a thread.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use async_trait::async_trait;
use tokio::sync::{Semaphore, oneshot};

use super::{Key, Notifier, Responses, notification, respond};
use crate::model::notice::Notice;

const SOUND: &str = if cfg!(windows) { "Mail" } else { "Glass" };
const MOST_WAITING_THREADS: usize = 16;

pub struct Popups {
    shown: Mutex<HashSet<Key>>,
    threads: Arc<Semaphore>,
}

impl Default for Popups {
    fn default() -> Self {
        Self { shown: Mutex::default(), threads: Arc::new(Semaphore::new(MOST_WAITING_THREADS)) }
    }
}

#[async_trait]
impl Notifier for Popups {
    async fn show(&self, key: Key, notice: &Notice, responses: &Responses) -> Result<(), String> {
        // An update would be a second pop-up, and a burst would be hundreds.
        if self.shown.lock().unwrap_or_else(PoisonError::into_inner).contains(&key) {
            return Ok(());
        }
        let mut notification = notification(key, notice);
        if notice.sound {
            notification.sound_name(SOUND);
        }
        let (notice, responses, may_wait) =
            (notice.clone(), responses.clone(), self.threads.clone().try_acquire_owned());
        let (tell, outcome) = oneshot::channel();
        std::thread::spawn(move || {
            let shown = notification.show();
            let _ = tell.send(shown.as_ref().map(drop).map_err(ToString::to_string));
            if let (Ok(handle), Ok(_permit)) = (shown, may_wait) {
                let _ = handle.wait_for_response(|response: &_| respond(key, &notice, response, &responses));
            }
        });
        outcome.await.map_err(|error| error.to_string())??;
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).insert(key);
        Ok(())
    }

    async fn withdraw(&self, key: Key) {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).remove(&key);
    }
}

pub async fn service_name() -> Option<String> {
    Some(format!("built into {}", std::env::consts::OS))
}
