//! The pop-ups that are on the screen: merges bursts, follows what is read elsewhere, bounds their number.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::io::notifier::{Key, Notifier, Response, Responses};
use crate::io::store::Store;
use crate::model::account::AccountId;
use crate::model::code;
use crate::model::failure::{Kind, Outcome};
use crate::model::mail::{Glimpse, Mail, MailId};
use crate::model::notice::{Gathering, NAMED_IN_SUMMARY, Notice, Voice};

const BURST_GAP: Duration = Duration::from_secs(2);
/// Accounts that catch up together finish seconds apart.
const CATCH_UP_GAP: Duration = Duration::from_secs(10);
/// The first of a burst, and up to three with a code, whose button a summary would hide.
const MOST_ALONE_IN_A_BURST: u32 = 4;
/// Each live pop-up holds a bus connection.
const MOST_LIVE: usize = 16;

/// A pop-up that is not about particular messages. A new one takes the place of the last of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alert {
    Attention(AccountId),
    Outage,
    Reminder,
    ActionFailed,
    Test,
}

pub struct Screen {
    notifier: Arc<dyn Notifier>,
    store: Store,
    responses: Responses,
    last_key: Key,
    popups: BTreeMap<Key, Popup>,
    alerts: BTreeMap<Alert, Key>,
    burst: Option<Burst>,
}

#[derive(Clone)]
struct Popup {
    ids: Vec<MailId>,
    gathering: Gathering,
}

#[derive(Clone, Copy)]
struct Burst {
    last: Instant,
    is_catch_up: bool,
    summary: Key,
    shown_alone: u32,
}

impl Screen {
    pub fn new(notifier: Arc<dyn Notifier>, store: Store) -> (Self, mpsc::UnboundedReceiver<Response>) {
        let (responses, receiver) = mpsc::unbounded_channel();
        (
            Self {
                notifier,
                store,
                responses,
                last_key: 0,
                popups: BTreeMap::new(),
                alerts: BTreeMap::new(),
                burst: None,
            },
            receiver,
        )
    }

    /// Shows or updates one pop-up. It takes from `due` the messages that this covers, and gives their ids.
    pub async fn show_next(
        &mut self,
        voice: &Voice<'_>,
        due: &mut Vec<Mail>,
        glimpses: &HashMap<MailId, Glimpse>,
        is_catch_up: bool,
    ) -> Outcome<Vec<MailId>> {
        let ongoing = self.burst.filter(|burst| {
            burst.last.elapsed() < if is_catch_up && burst.is_catch_up { CATCH_UP_GAP } else { BURST_GAP }
        });
        let mut burst = Burst {
            last: Instant::now(),
            ..ongoing.unwrap_or(Burst { last: Instant::now(), is_catch_up, summary: 0, shown_alone: 0 })
        };
        let has_code = |mail: &Mail| glimpses.get(&mail.id).is_some_and(|glimpse| glimpse.code.is_some());
        let alone = match ongoing {
            _ if is_catch_up => None,
            None => Some(0),
            Some(burst) => due.iter().position(has_code).filter(|_| burst.shown_alone < MOST_ALONE_IN_A_BURST),
        };
        let (key, mails) = match alone {
            Some(index) => {
                burst.shown_alone += 1;
                (self.new_key(), vec![due.remove(index)])
            }
            None => {
                if !self.popups.contains_key(&burst.summary) {
                    burst.summary = self.new_key();
                }
                (burst.summary, std::mem::take(due))
            }
        };
        let ids: Vec<_> = mails.iter().map(|mail| mail.id).collect();
        let earlier = self.popups.get(&key).map_or(&[][..], |popup| &popup.ids);
        let popup = Popup { ids: [earlier, &ids].concat(), gathering: Gathering::Burst };
        let notice = match (&popup.ids[..], glimpses.get(&ids[0])) {
            ([_], Some(glimpse)) => voice.message(&mails[0], glimpse),
            _ => self.words(voice, &popup).await?,
        };
        self.put(key, popup, Notice { sound: ongoing.is_none() && voice.settings.sound, ..notice }).await?;
        self.burst = Some(burst);
        Ok(ids)
    }

    pub async fn show_digest(&mut self, voice: &Voice<'_>, ids: Vec<MailId>) -> Outcome<()> {
        let popup = Popup { ids, gathering: Gathering::Digest };
        let notice = Notice { sound: voice.settings.sound, ..self.words(voice, &popup).await? };
        let key = self.new_key();
        self.put(key, popup, notice).await
    }

    pub async fn alert(&mut self, alert: Alert, notice: Option<&Notice>) -> Outcome<()> {
        if let Some(&key) = self.alerts.get(&alert) {
            self.remove(key).await;
        }
        if let Some(notice) = notice {
            let key = self.new_key();
            self.show(key, notice).await?;
            self.alerts.insert(alert, key);
        }
        Ok(())
    }

    /// Takes what is no longer unread off the screen.
    pub async fn follow_store(&mut self, voice: &Voice<'_>) -> Outcome<()> {
        let unread =
            self.store.unread_among(self.popups.values().flat_map(|popup| popup.ids.clone()).collect()).await?;
        for (key, mut popup) in self.popups.clone() {
            let before = popup.ids.len();
            popup.ids.retain(|id| unread.contains(id));
            if popup.ids.is_empty() {
                self.remove(key).await;
            } else if popup.ids.len() < before {
                self.update(voice, key, popup).await?;
            }
        }
        Ok(())
    }

    /// GNOME removes a pop-up when its connection drops, so the oldest are merged and not just let go.
    pub async fn fold(&mut self, voice: &Voice<'_>) -> Outcome<()> {
        while self.popups.len() > MOST_LIVE {
            let oldest: Vec<_> = self.popups.keys().copied().take(2).collect();
            let ids = oldest.iter().flat_map(|key| self.popups[key].ids.clone()).collect();
            self.update(voice, oldest[0], Popup { ids, gathering: Gathering::Earlier }).await?;
            self.remove(oldest[1]).await;
        }
        Ok(())
    }

    pub async fn remove(&mut self, key: Key) {
        self.popups.remove(&key);
        self.alerts.retain(|_, shown| *shown != key);
        self.notifier.withdraw(key).await;
    }

    async fn update(&mut self, voice: &Voice<'_>, key: Key, popup: Popup) -> Outcome<()> {
        let notice = self.words(voice, &popup).await?;
        self.put(key, popup, notice).await
    }

    async fn words(&self, voice: &Voice<'_>, popup: &Popup) -> Outcome<Notice> {
        let latest = self.store.mail(&popup.ids[popup.ids.len().saturating_sub(NAMED_IN_SUMMARY)..]).await?;
        Ok(match (&latest[..], popup.ids.len()) {
            ([mail], 1) if popup.gathering == Gathering::Burst => {
                voice.message(mail, &Glimpse { preview: String::new(), code: code::find(&mail.subject, "") })
            }
            (_, count) => voice.summary(popup.gathering, count, &latest),
        })
    }

    async fn put(&mut self, key: Key, popup: Popup, notice: Notice) -> Outcome<()> {
        self.show(key, &notice).await?;
        self.popups.insert(key, popup);
        Ok(())
    }

    async fn show(&self, key: Key, notice: &Notice) -> Outcome<()> {
        let shown = self.notifier.show(key, notice, &self.responses).await;
        shown.map_err(|why| {
            Kind::Unavailable.failure(format!("Notifications cannot be shown: {why}. New mail is kept for later."))
        })
    }

    fn new_key(&mut self) -> Key {
        self.last_key += 1;
        self.last_key
    }
}
