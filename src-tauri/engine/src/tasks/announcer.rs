//! Decides which stored mail is shown, muted or held back. Each message is shown first and marked
//! afterwards, so a crash can repeat one and cannot lose one.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use jiff::tz::TimeZone;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

pub use super::screen::Alert;
use super::screen::Screen;
use super::{Wiring, catching};
use crate::io::notifier::{Notifier, Response};
use crate::io::store::Fate;
use crate::model::failure::{Kind, Outcome};
use crate::model::mail::{Glimpse, Mail, MailId};
use crate::model::notice::{Notice, Press, Voice};
use crate::model::quiet;
use crate::model::rules::{self, Effect};
use crate::model::settings::{Badge, Settings};
use crate::model::status::{AccountStatus, State, Topic};
use crate::model::time::Time;

const AT_A_TIME: u32 = 500;
const LONGEST_RETRY: Duration = Duration::from_secs(20);
/// How long a digest waits for accounts to connect and learn what has been read meanwhile.
const DIGEST_PATIENCE: Duration = Duration::from_secs(30);

pub enum Input {
    New {
        glimpses: Vec<(MailId, Glimpse)>,
        is_catching_up: bool,
    },
    /// Stored mail, the accounts, the settings or the snooze.
    Changed,
    Looked,
    /// `None` withdraws it.
    Alert(Alert, Option<Notice>),
    Test(oneshot::Sender<Outcome<()>>),
}

pub struct Announcer {
    wiring: Arc<Wiring>,
    screen: Screen,
    inputs: mpsc::UnboundedReceiver<Input>,
    responses: mpsc::UnboundedReceiver<Response>,
    presses: mpsc::UnboundedSender<Press>,
    glimpses: HashMap<MailId, Glimpse>,
    alerts: BTreeMap<Alert, Option<Notice>>,
    /// Shown, but the store could not be told. Nothing else is done until it has been.
    unmarked: Vec<MailId>,
    is_catching_up: bool,
    has_changed: bool,
    has_news: bool,
    digest_due_since: Option<Instant>,
    /// The last wake or change of network. Until the server is heard again, "watching" proves nothing.
    disturbed_at: Option<Time>,
}

impl Announcer {
    pub fn new(
        wiring: Arc<Wiring>,
        notifier: Arc<dyn Notifier>,
        inputs: mpsc::UnboundedReceiver<Input>,
        presses: mpsc::UnboundedSender<Press>,
    ) -> Self {
        let (screen, responses) = Screen::new(notifier, wiring.services.store.clone());
        Self {
            wiring,
            screen,
            inputs,
            responses,
            presses,
            glimpses: HashMap::new(),
            alerts: BTreeMap::new(),
            unmarked: Vec::new(),
            is_catching_up: true,
            has_changed: false,
            has_news: false,
            digest_due_since: None,
            disturbed_at: None,
        }
    }

    pub async fn run(mut self) {
        let mut surroundings = self.wiring.surroundings.subscribe();
        let mut retry = Duration::ZERO;
        loop {
            let outcome = catching(self.pass()).await;
            let outcome = self.post().await.and(outcome);
            let failure = outcome.as_ref().err();
            for (topic, is_storage) in [(Topic::Storage, true), (Topic::Notifications, false)] {
                let failure = failure.filter(|failure| (failure.kind() == Kind::Storage) == is_storage);
                self.wiring.board.warn(topic, failure.map(|failure| failure.problem.message.clone()));
            }
            retry = if failure.is_some() {
                (retry * 2).clamp(Duration::from_secs(1), LONGEST_RETRY)
            } else {
                Duration::ZERO
            };
            let wait = outcome.unwrap_or(Some(retry));
            tokio::select! {
                biased;
                Ok(()) = surroundings.changed() => self.disturbed_at = Some(self.wiring.services.clock.now()),
                Some(input) = self.inputs.recv() => self.take(input).await,
                Some(response) = self.responses.recv() => self.respond(response).await,
                () = sleep(wait.unwrap_or_default()), if wait.is_some() => {}
            }
            self.take_waiting().await;
        }
    }

    async fn take_waiting(&mut self) {
        while let Ok(input) = self.inputs.try_recv() {
            self.take(input).await;
        }
        while let Ok(response) = self.responses.try_recv() {
            self.respond(response).await;
        }
    }

    async fn take(&mut self, input: Input) {
        match input {
            Input::New { glimpses, is_catching_up } => {
                self.glimpses
                    .extend(glimpses.into_iter().take((AT_A_TIME as usize).saturating_sub(self.glimpses.len())));
                self.is_catching_up |= is_catching_up;
                self.has_news = true;
            }
            Input::Changed => (self.has_changed, self.has_news) = (true, true),
            Input::Looked => {}
            Input::Alert(alert, notice) => drop(self.alerts.insert(alert, notice)),
            Input::Test(reply) => {
                let notice = Notice {
                    sound: self.wiring.settings.borrow().sound,
                    ..Notice::plain("Postbell", "This is a test notification.")
                };
                let _ = reply.send(self.screen.alert(Alert::Test, Some(&notice)).await);
            }
        }
    }

    async fn respond(&mut self, Response { key, press }: Response) {
        self.screen.remove(key).await;
        press.into_iter().for_each(|press| drop(self.presses.send(press)));
    }

    /// Does all that is due, and says how soon to come back unasked.
    async fn pass(&mut self) -> Outcome<Option<Duration>> {
        let settings = self.wiring.settings.borrow().clone();
        let voice = self.voice(&settings);
        self.mark_shown().await?;
        let announced = self.announce_pending(&voice).await;
        // What has to be tried again comes as one summary.
        self.is_catching_up = announced.is_err();
        announced?;
        while let Some(due) = self.alerts.first_entry() {
            self.screen.alert(*due.key(), due.get().as_ref()).await?;
            due.remove();
        }
        if self.has_changed {
            self.screen.follow_store(&voice).await?;
            self.has_changed = false;
        }
        self.screen.fold(&voice).await?;
        let now = self.wiring.services.clock.now();
        let snooze_left = self
            .wiring
            .board
            .read(|snapshot| snapshot.snoozed_until)
            .map(|until| until.since(now))
            .filter(|left| !left.is_zero());
        Ok(self.release_held(&voice).await?.into_iter().chain(snooze_left).min())
    }

    async fn announce_pending(&mut self, voice: &Voice<'_>) -> Outcome<()> {
        let store = self.wiring.services.store.clone();
        loop {
            let pending = store.oldest_with(Fate::Pending, AT_A_TIME).await?;
            let mut is_last = pending.len() < AT_A_TIME as usize;
            if !self.is_catching_up && pending.iter().any(|mail| !self.glimpses.contains_key(&mail.id)) {
                // Mail is stored a moment before we are told of it, and only the telling has its glimpse.
                sleep(Duration::from_millis(5)).await;
                self.take_waiting().await;
                is_last = false;
            }
            let is_quiet = !pending.is_empty() && is_quiet(&self.wiring);
            let (mut due, mut held, mut muted) = (Vec::new(), Vec::new(), Vec::new());
            for mail in pending {
                match rules::effect(&voice.settings.rules, &mail) {
                    Some(Effect::Vip) => due.push(mail),
                    effect if effect.is_some() || voice.settings.vip_only => muted.push(mail.id),
                    _ if is_quiet => held.push(mail.id),
                    _ => due.push(mail),
                }
            }
            for (ids, fate) in [(held, Fate::Held), (muted, Fate::Muted)].into_iter().filter(|(ids, _)| !ids.is_empty())
            {
                ids.iter().for_each(|id| drop(self.glimpses.remove(id)));
                store.set_fate(ids, fate).await?;
                self.has_news = true;
            }
            self.show(voice, due).await?;
            if is_last {
                self.glimpses.clear();
                return Ok(());
            }
        }
    }

    async fn show(&mut self, voice: &Voice<'_>, mut due: Vec<Mail>) -> Outcome<()> {
        while !due.is_empty() {
            self.unmarked = self.screen.show_next(voice, &mut due, &self.glimpses, self.is_catching_up).await?;
            self.mark_shown().await?;
        }
        Ok(())
    }

    /// The digest, once the quiet is over. While mail is held, it says how soon to ask again.
    async fn release_held(&mut self, voice: &Voice<'_>) -> Outcome<Option<Duration>> {
        let services = &self.wiring.services;
        let due_since = self.digest_due_since.take().unwrap_or_else(Instant::now);
        if services.store.oldest_with(Fate::Held, 1).await?.is_empty() {
            return Ok(None);
        }
        if is_quiet(&self.wiring) {
            return Ok(Some(quiet::until_next_minute(services.clock.now())));
        }
        let is_behind = |account: &AccountStatus| match account.state {
            State::Watching => account.last_heard < self.disturbed_at,
            state => matches!(state, State::Connecting | State::Waiting),
        };
        if self.wiring.board.read(|snapshot| snapshot.accounts.iter().any(is_behind))
            && due_since.elapsed() < DIGEST_PATIENCE
        {
            self.digest_due_since = Some(due_since);
            return Ok(Some(Duration::from_millis(250)));
        }
        let held: Vec<_> = services.store.oldest_with(Fate::Held, u32::MAX).await?.iter().map(|mail| mail.id).collect();
        self.screen.show_digest(voice, held.clone()).await?;
        self.unmarked = held;
        self.mark_shown().await.map(|()| None)
    }

    async fn mark_shown(&mut self) -> Outcome<()> {
        if !self.unmarked.is_empty() {
            self.wiring.services.store.set_fate(self.unmarked.clone(), Fate::Shown).await?;
            self.unmarked.drain(..).for_each(|id| drop(self.glimpses.remove(&id)));
        }
        Ok(())
    }

    /// Brings the tray's number and lines up to date.
    async fn post(&mut self) -> Outcome<()> {
        let (settings, store) = (self.wiring.settings.borrow().clone(), &self.wiring.services.store);
        let fresh = if settings.badge == Badge::New { Some(store.fresh_count().await?) } else { None };
        let voice = self.voice(&settings);
        let headlines: Vec<_> =
            store.newest_with(Fate::Shown, 3).await?.iter().filter_map(|mail| voice.headline(mail)).collect();
        let (board, now) = (&self.wiring.board, self.wiring.services.clock.now());
        let has_news = std::mem::take(&mut self.has_news);
        if has_news
            || board.read(|posted| {
                posted.fresh != fresh
                    || posted.headlines != headlines
                    || posted.snoozed_until.is_some_and(|until| until <= now)
            })
        {
            board.change(|snapshot| {
                (snapshot.fresh, snapshot.headlines) = (fresh, headlines);
                snapshot.snoozed_until.take_if(|until| *until <= now);
                snapshot.revision += u64::from(has_news);
            });
        }
        Ok(())
    }

    fn voice<'a>(&self, settings: &'a Settings) -> Voice<'a> {
        Voice { settings, several_accounts: self.wiring.board.read(|snapshot| snapshot.accounts.len() > 1) }
    }
}

/// In quiet hours, or snoozed.
pub fn is_quiet(wiring: &Wiring) -> bool {
    let (now, settings) = (wiring.services.clock.now(), wiring.settings.borrow());
    let is_snoozed = wiring.board.read(|snapshot| snapshot.snoozed_until.is_some_and(|until| until > now));
    is_snoozed || (!settings.quiet_hours.is_empty() && quiet::is_quiet(&settings.quiet_hours, now, &TimeZone::system()))
}
