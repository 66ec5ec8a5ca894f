//! org.freedesktop.Notifications.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::StreamExt;
use notify_rust::{Hint, NotificationHandle};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::timeout;
use zbus::{Connection, Proxy};

use super::{Key, Notifier, Response, Responses, notification, respond};
use crate::model::notice::Notice;

const DEADLINE: Duration = Duration::from_secs(10);
const NAME: &str = "org.freedesktop.Notifications";

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Default)]
pub struct Popups {
    service: Arc<Mutex<Option<Service>>>,
}

/// One run of the notification service. Its numbers mean nothing to the next run.
struct Service {
    reads_markup: bool,
    live: HashMap<Key, Live>,
}

struct Live {
    handle: Arc<NotificationHandle>,
    /// Dropping it ends the wait, and with that the pop-up's bus connection.
    _waiter: JoinSet<()>,
}

#[async_trait]
impl Notifier for Popups {
    async fn show(&self, key: Key, notice: &Notice, responses: &Responses) -> Result<(), String> {
        let shown = timeout(DEADLINE, self.try_show(key, notice, responses)).await;
        shown.map_err(|_| "the notification service does not answer".to_owned())?.map_err(|error| {
            match error.to_string() {
                words if words.contains("ServiceUnknown") => {
                    "no notification service, such as dunst or mako, is running".to_owned()
                }
                words => words,
            }
        })
    }

    async fn withdraw(&self, key: Key) {
        let live = self.service.lock().await.as_mut().and_then(|service| service.live.remove(&key));
        if let Some(live) = live {
            let _ = timeout(DEADLINE, live.handle.close_async()).await;
        }
    }
}

impl Popups {
    async fn try_show(&self, key: Key, notice: &Notice, responses: &Responses) -> Result<(), Failure> {
        let mut known = self.service.lock().await;
        let service = match &mut *known {
            Some(service) => service,
            None => known.insert(self.meet_service(responses.clone()).await?),
        };
        let mut notification = notification(key, notice);
        if service.reads_markup {
            notification.body(&html_escape::encode_text(&notice.body));
        }
        notification.icon("mail-unread").action("default", "Open");
        notification.hint(Hint::DesktopEntry("Postbell".to_owned())).hint(Hint::Category("email.arrived".to_owned()));
        notification.hint(if notice.sound {
            Hint::SoundName("message-new-email".to_owned())
        } else {
            Hint::SuppressSound(true)
        });
        if let Some(live) = service.live.get(&key) {
            notification.id(live.handle.id());
        }
        let handle = Arc::new(notification.show_async().await?);
        let mut waiter = JoinSet::new();
        let (waited_on, notice, responses, known) =
            (handle.clone(), notice.clone(), responses.clone(), self.service.clone());
        waiter.spawn(async move {
            let mut response = None;
            waited_on.wait_for_action_async(|given| response = Some(given.clone())).await;
            let Some(response) = response else { return };
            respond(key, &notice, &response, &responses);
            if let (notify_rust::NotificationResponse::Closed(_), Some(service)) = (response, &mut *known.lock().await)
            {
                service.live.remove(&key);
            }
        });
        service.live.insert(key, Live { handle, _waiter: waiter });
        Ok(())
    }

    async fn meet_service(&self, responses: Responses) -> zbus::Result<Service> {
        let proxy = service_proxy().await?;
        let capabilities: Vec<String> = proxy.call("GetCapabilities", &()).await?;
        let mut owners = proxy.receive_owner_changed().await?;
        let known = self.service.clone();
        tokio::spawn(async move {
            owners.next().await;
            let keys = known.lock().await.take().into_iter().flat_map(|service| service.live.into_keys());
            keys.for_each(|key| drop(responses.send(Response { key, press: None })));
        });
        Ok(Service {
            reads_markup: capabilities.iter().any(|capability| capability == "body-markup"),
            live: HashMap::new(),
        })
    }
}

pub async fn service_name() -> Option<String> {
    let ask = async { service_proxy().await?.call("GetServerInformation", &()).await };
    let (name, ..): (String, String, String, String) = timeout(DEADLINE, ask).await.ok()?.ok()?;
    Some(name)
}

async fn service_proxy() -> zbus::Result<Proxy<'static>> {
    Proxy::new(&Connection::session().await?, NAME, "/org/freedesktop/Notifications", NAME).await
}
