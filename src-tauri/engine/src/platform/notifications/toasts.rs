//! Windows and macOS. Here notify-rust can neither update nor withdraw a notification, and each wait
//! for a press takes a thread.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use async_trait::async_trait;
use notify_rust::NotificationResponse;
use tokio::sync::{Semaphore, oneshot};

use crate::platform::notifications::notifier::{Alerting, CLICK, Key, Notice, Notifier, Response, Responses, Sound};

const MOST_WAITING_THREADS: usize = 16;

pub struct DesktopNotifier {
    shown: Mutex<HashSet<Key>>,
    threads: Arc<Semaphore>,
}

impl DesktopNotifier {
    pub fn new(_data_directory: &Path) -> Self {
        Self { shown: Mutex::default(), threads: Arc::new(Semaphore::new(MOST_WAITING_THREADS)) }
    }
}

#[async_trait]
impl Notifier for DesktopNotifier {
    async fn show(&self, key: Key, notice: &Notice, alerting: Alerting, responses: &Responses) -> Result<(), String> {
        // An update would be a second pop-up, and a burst would be hundreds.
        if self.shown.lock().unwrap_or_else(PoisonError::into_inner).contains(&key) {
            return Ok(());
        }
        let mut notification = notice.to_notification();
        if let Alerting::BannerAndSound(sound) = alerting {
            notification.sound_name(sound_name(sound));
        }
        let responses = responses.clone();
        let may_wait = self.threads.clone().try_acquire_owned();
        let (tell, outcome) = oneshot::channel();
        std::thread::spawn(move || {
            let shown = notification.show();
            let _ = tell.send(shown.as_ref().map(drop).map_err(ToString::to_string));
            if let (Ok(handle), Ok(_permit)) = (shown, may_wait) {
                let _ = handle.wait_for_response(|given: &_| drop(responses.send(response(key, given))));
            }
        });
        outcome.await.map_err(|error| error.to_string())??;
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).insert(key);
        Ok(())
    }

    async fn withdraw(&self, key: Key) {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).remove(&key);
    }

    async fn withdraw_all(&self) {}

    fn most_kept(&self) -> Option<usize> {
        None
    }

    /// These systems sum up by themselves what came during Do Not Disturb.
    async fn is_user_away(&self) -> bool {
        false
    }

    async fn until_user_returns(&self) {}
}

fn response(key: Key, given: &NotificationResponse) -> Response {
    let action = match given {
        NotificationResponse::Default => CLICK.to_owned(),
        NotificationResponse::Action(id) => id.clone(),
        _ => return Response::Closed(key),
    };
    Response::Pressed { key, action, activation_token: None }
}

pub async fn service_name() -> Option<String> {
    Some(format!("built into {}", std::env::consts::OS))
}

pub async fn check_sound() -> Result<String, String> {
    Ok("played by the notification service".to_owned())
}

fn sound_name(sound: Sound) -> &'static str {
    let (windows, macos) = match sound {
        Sound::Mail => ("Mail", "Glass"),
        Sound::Message => ("IM", "Pop"),
        Sound::Bell => ("Reminder", "Ping"),
        Sound::Complete => ("Default", "Hero"),
    };
    if cfg!(windows) { windows } else { macos }
}
