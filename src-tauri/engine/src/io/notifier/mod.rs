//! The desktop's notifications.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "toasts.rs")]
mod system;

use async_trait::async_trait;
use notify_rust::{Notification, NotificationResponse};
use tokio::sync::mpsc::UnboundedSender;

pub use self::system::{Popups, service_name};
use crate::model::notice::{Notice, Press};

/// Names a pop-up. Showing under the same key again replaces it.
pub type Key = u64;

/// A pop-up has left the screen, perhaps by a press.
pub struct Response {
    pub key: Key,
    pub press: Option<Press>,
}

pub type Responses = UnboundedSender<Response>;

#[async_trait]
pub trait Notifier: Send + Sync {
    async fn show(&self, key: Key, notice: &Notice, responses: &Responses) -> Result<(), String>;
    async fn withdraw(&self, key: Key);
}

fn notification(key: Key, notice: &Notice) -> Notification {
    let mut notification = Notification::new();
    notification.appname("Postbell").summary(&notice.summary).body(&notice.body);
    for (index, (label, _)) in notice.buttons.iter().enumerate() {
        notification.action(&button_id(key, index), label);
    }
    notification
}

/// Signals are matched by number alone, and a restarted service reuses numbers, so the key goes in too.
fn button_id(key: Key, index: usize) -> String {
    format!("{key}-{index}")
}

fn respond(key: Key, notice: &Notice, response: &NotificationResponse, responses: &Responses) {
    let press = match response {
        NotificationResponse::Default => Some(&notice.click),
        NotificationResponse::Action(id) => notice
            .buttons
            .iter()
            .enumerate()
            .find(|&(index, _)| button_id(key, index) == *id)
            .map(|(_, (_, press))| press),
        _ => None,
    };
    let _ = responses.send(Response { key, press: press.cloned() });
}
