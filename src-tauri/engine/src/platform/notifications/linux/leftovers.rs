//! A file that names the notifications that are up, so that the next owner can withdraw those that a crash has left
//! with dead buttons.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::service::{NOTIFICATIONS, Service};
use crate::platform::bus;

#[derive(Clone)]
pub struct Leftovers(PathBuf);

#[derive(Serialize, Deserialize)]
struct Record {
    /// Another bus uses the same names again, and another run of the service the same ids, for other programs.
    bus: String,
    /// The service's unique name, and its id for the notification.
    shown: Vec<(String, u32)>,
}

impl Leftovers {
    pub fn new(data_directory: &Path) -> Self {
        Self(data_directory.join("popups.json"))
    }

    /// On a full or read-only disk there is no record, and the pop-ups are shown all the same.
    pub fn record(&self, bus: &zbus::Connection, shown: Vec<(String, u32)>) {
        let record = Record { bus: bus.server_guid().to_string(), shown };
        let _ = match record.shown.is_empty() {
            true => std::fs::remove_file(&self.0),
            false => std::fs::write(&self.0, serde_json::to_vec(&record).unwrap_or_default()),
        };
    }

    pub async fn withdraw(&self) {
        let record = std::fs::read(&self.0).ok().and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
        if let Some(record) = record
            && bus::session().await.is_ok_and(|bus| bus.server_guid().as_str() == record.bus)
            && let Ok(service) = Service::ask(None).await
        {
            for (_, id) in record.shown.iter().filter(|(owner, _)| *owner == service.owner) {
                let _ = NOTIFICATIONS.tell("CloseNotification", id).await;
            }
        }
        let _ = std::fs::remove_file(&self.0);
    }
}
