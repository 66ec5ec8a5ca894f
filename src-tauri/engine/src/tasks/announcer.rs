//! Decides which stored mail is shown, muted or held back. Each message is shown first and marked
//! afterwards, so a crash can repeat one and cannot lose one.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use jiff::tz::TimeZone;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use super::away::{self, Away};
pub use super::popup::Alert;
use super::popup::{Popup, Press};
use super::popups::{Popups, Timing};
use super::wording::{Grouping, Wording};
use super::{Wiring, catching};
use crate::io::notifications::{Alerting, Notice, Notifier, Response};
use crate::io::store::Fate;
use crate::model::account::AccountId;
use crate::model::failure::{Kind, Outcome};
use crate::model::mail::{Glimpse, Mail, MailId};
use crate::model::quiet;
use crate::model::rules::{self, Effect};
use crate::model::settings::{Badge, Settings};
use crate::model::status::{AccountStatus, State, Topic};
use crate::model::time::Time;

const AT_A_TIME: u32 = 500;
const LONGEST_RETRY: Duration = Duration::from_secs(20);
/// How long a summary waits for accounts to connect and learn what has been read meanwhile.
const SUMMARY_PATIENCE: Duration = Duration::from_secs(30);
const SUMMARY_RECHECK: Duration = Duration::from_millis(250);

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
    /// The owner is about to end. The reply says that what has to outlast it is stored.
    Quit(oneshot::Sender<()>),
}

pub struct Announcer {
    wiring: Arc<Wiring>,
    popups: Popups,
    inputs: mpsc::UnboundedReceiver<Input>,
    responses: mpsc::UnboundedReceiver<Response>,
    presses: mpsc::UnboundedSender<Press>,
    shown: mpsc::UnboundedSender<Vec<MailId>>,
    away: mpsc::UnboundedReceiver<Away>,
    glimpses: HashMap<MailId, Glimpse>,
    alerts: BTreeMap<Alert, Option<Notice>>,
    /// Shown, but the store could not be told. No more mail is shown until it has been.
    unmarked: Vec<MailId>,
    /// Pending mail up to this id has failed before. It is tried after newer mail, which it must not hold up.
    failed_up_to: Option<MailId>,
    /// Shown while the user was away.
    missed: Vec<MailId>,
    is_user_away: bool,
    /// The settings under which the pop-ups that are up were written.
    worded_under: Settings,
    timing: Timing,
    has_changed: bool,
    has_news: bool,
    digest_due_since: Option<Instant>,
    missed_due_since: Option<Instant>,
    /// The last wake or change of network. Until the server is heard again, "watching" proves nothing.
    disturbed_at: Option<Time>,
}

pub async fn run(
    wiring: Arc<Wiring>,
    notifier: Arc<dyn Notifier>,
    inputs: mpsc::UnboundedReceiver<Input>,
    presses: mpsc::UnboundedSender<Press>,
) {
    let (respond, responses) = mpsc::unbounded_channel();
    let (shown, shown_mail) = mpsc::unbounded_channel();
    let (tell_away, away) = mpsc::unbounded_channel();
    let worded_under = wiring.settings.borrow().clone();
    let announcer = Announcer {
        popups: Popups::new(notifier.clone(), wiring.services.store.clone(), respond),
        wiring,
        inputs,
        responses,
        presses,
        shown,
        away,
        glimpses: HashMap::new(),
        alerts: BTreeMap::new(),
        unmarked: Vec::new(),
        failed_up_to: None,
        missed: Vec::new(),
        is_user_away: false,
        worded_under,
        timing: Timing::CatchUp,
        has_changed: false,
        has_news: false,
        digest_due_since: None,
        missed_due_since: None,
        disturbed_at: None,
    };
    tokio::join!(announcer.run(), away::run(notifier, shown_mail, tell_away));
}

impl Announcer {
    async fn run(mut self) {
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
                Some(away) = self.away.recv() => self.take_away(away),
                () = sleep(wait.unwrap_or_default()), if wait.is_some() => {}
            }
            self.take_waiting().await;
        }
    }

    async fn take_waiting(&mut self) {
        while let Ok(response) = self.responses.try_recv() {
            self.respond(response).await;
        }
        while let Ok(input) = self.inputs.try_recv() {
            self.take(input).await;
        }
    }

    async fn take(&mut self, input: Input) {
        match input {
            Input::New { glimpses, is_catching_up } => {
                self.glimpses
                    .extend(glimpses.into_iter().take((AT_A_TIME as usize).saturating_sub(self.glimpses.len())));
                if is_catching_up {
                    self.timing = Timing::CatchUp;
                }
                self.has_news = true;
            }
            Input::Changed => (self.has_changed, self.has_news) = (true, true),
            Input::Looked => {}
            Input::Alert(alert, notice) => drop(self.alerts.insert(alert, notice)),
            Input::Test(reply) => {
                let settings = self.wiring.settings.borrow().clone();
                let notice = Notice::plain("Postbell", "This is a test notification.");
                let _ = reply.send(self.show_alert(&self.wording(&settings), Alert::Test, notice).await);
            }
            Input::Quit(reply) => {
                // Their pop-ups go with us, unseen. As held mail they are in the next owner's digest.
                let _ = self.wiring.services.store.set_fate(std::mem::take(&mut self.missed), Fate::Held).await;
                let _ = reply.send(());
                std::future::pending().await
            }
        }
    }

    async fn respond(&mut self, response: Response) {
        if let Some(press) = self.popups.take_response(response).await {
            let _ = self.presses.send(press);
        }
    }

    fn take_away(&mut self, away: Away) {
        self.is_user_away = matches!(away, Away::Missed(_));
        if let Away::Missed(ids) = away {
            self.missed.extend(ids);
        }
    }

    /// Does all that is due, and says how soon to come back unasked. A step that fails holds up no other.
    async fn pass(&mut self) -> Outcome<Option<Duration>> {
        let settings = self.wiring.settings.borrow().clone();
        let wording = self.wording(&settings);
        if settings.shows_less_than(&self.worded_under) {
            self.popups.hide_details(&wording).await;
        }
        self.worded_under = settings.clone();
        let withdrawn = self.withdraw_read().await;
        let announced = self.announce_pending(&wording).await;
        let alerted = self.show_alerts(&wording).await;
        let digest_wait = self.release_held(&wording).await;
        let missed_wait = self.sum_up_missed(&wording).await;
        let updated = self.popups.update_stale(&wording).await;
        withdrawn.and(announced).and(alerted).and(updated)?;
        let waits = [digest_wait?, missed_wait?, self.snooze_left()];
        self.popups.withdraw_unconfirmed().await;
        Ok(waits.into_iter().flatten().min())
    }

    async fn withdraw_read(&mut self) -> Outcome<()> {
        if self.has_changed {
            self.popups.withdraw_read().await?;
            self.has_changed = false;
        }
        Ok(())
    }

    async fn announce_pending(&mut self, wording: &Wording<'_>) -> Outcome<()> {
        let failed_before = self.failed_up_to.take();
        let mut outcome = self.announce_between(wording, failed_before.unwrap_or(0), MailId::MAX).await;
        if let Some(last) = failed_before {
            // What has to be tried again comes as one summary.
            self.timing = Timing::CatchUp;
            let retried = self.announce_between(wording, 0, last).await;
            if outcome.is_err() || retried.is_err() {
                self.failed_up_to = self.failed_up_to.max(failed_before);
            }
            outcome = outcome.and(retried);
        }
        self.timing = Timing::Live;
        if outcome.is_ok() {
            self.glimpses.clear();
        }
        outcome
    }

    /// Deals with the pending mail whose id is above `after` and at most `last`.
    async fn announce_between(&mut self, wording: &Wording<'_>, mut after: MailId, last: MailId) -> Outcome<()> {
        let mut outcome = Ok(());
        loop {
            self.mark_shown().await?;
            let pending = self.wiring.services.store.pending_between(after, last, AT_A_TIME).await?;
            let Some(newest) = pending.last().map(|mail| mail.id) else { return outcome };
            if self.timing == Timing::Live && pending.iter().any(|mail| !self.glimpses.contains_key(&mail.id)) {
                // Mail is stored a moment before we are told of it, and only the telling has its glimpse.
                sleep(Duration::from_millis(5)).await;
                self.take_waiting().await;
            }
            let mut due = self.hold_and_mute(wording.settings, pending).await?;
            while !due.is_empty() {
                match self.popups.show_next(wording, &mut due, &self.glimpses, self.timing).await {
                    Ok(ids) => self.unmarked = ids,
                    Err(failure) => {
                        self.failed_up_to = self.failed_up_to.max(Some(newest));
                        outcome = outcome.and(Err(failure));
                    }
                }
                self.mark_shown().await?;
            }
            after = newest;
        }
    }

    /// Applies the rules and the quiet hours, and gives the mail that is left to be shown.
    async fn hold_and_mute(&mut self, settings: &Settings, pending: Vec<Mail>) -> Outcome<Vec<Mail>> {
        let is_quiet = is_quiet(&self.wiring);
        let (mut due, mut held, mut muted) = (Vec::new(), Vec::new(), Vec::new());
        for mail in pending {
            match rules::effect(&settings.rules, &mail) {
                Some(Effect::Vip) => due.push(mail),
                effect if effect.is_some() || settings.vip_only => muted.push(mail.id),
                _ if is_quiet => held.push(mail.id),
                _ => due.push(mail),
            }
        }
        for (ids, fate) in [(held, Fate::Held), (muted, Fate::Muted)].into_iter().filter(|(ids, _)| !ids.is_empty()) {
            ids.iter().for_each(|id| drop(self.glimpses.remove(id)));
            self.wiring.services.store.set_fate(ids, fate).await?;
            self.has_news = true;
        }
        Ok(due)
    }

    /// An alert that fails is kept for the next pass.
    async fn show_alerts(&mut self, wording: &Wording<'_>) -> Outcome<()> {
        let mut outcome = Ok(());
        for (alert, notice) in std::mem::take(&mut self.alerts) {
            let Some(notice) = notice else {
                self.popups.withdraw_alert(alert).await;
                continue;
            };
            if let Err(failure) = self.show_alert(wording, alert, notice.clone()).await {
                self.alerts.insert(alert, Some(notice));
                outcome = outcome.and(Err(failure));
            }
        }
        outcome
    }

    async fn show_alert(&mut self, wording: &Wording<'_>, alert: Alert, notice: Notice) -> Outcome<()> {
        let with_sound = wording.settings.sound && matches!(alert, Alert::Reminder | Alert::Test);
        self.popups.show_alert(wording, alert, notice, Alerting::banner(with_sound)).await
    }

    /// The digest, once the quiet is over. While mail is held, it says how soon to ask again.
    async fn release_held(&mut self, wording: &Wording<'_>) -> Outcome<Option<Duration>> {
        self.mark_shown().await?;
        let services = &self.wiring.services;
        let due_since = self.digest_due_since.take().unwrap_or_else(Instant::now);
        if services.store.oldest_with(Fate::Held, 1).await?.is_empty() {
            return Ok(None);
        }
        if is_quiet(&self.wiring) {
            return Ok(Some(quiet::until_next_minute(services.clock.now())));
        }
        self.digest_due_since = Some(due_since);
        if self.is_any_behind(|_| true) && due_since.elapsed() < SUMMARY_PATIENCE {
            return Ok(Some(SUMMARY_RECHECK));
        }
        let held: Vec<_> = services.store.oldest_with(Fate::Held, u32::MAX).await?.iter().map(|mail| mail.id).collect();
        let digest = Popup::of_mail(held.clone(), Grouping::Digest);
        self.popups.add(wording, digest, Alerting::banner(wording.settings.sound)).await?;
        self.digest_due_since = None;
        self.unmarked = held;
        self.mark_shown().await.map(|()| None)
    }

    /// One summary in place of the pop-ups that the user has missed, once the user is back.
    async fn sum_up_missed(&mut self, wording: &Wording<'_>) -> Outcome<Option<Duration>> {
        let due_since = self.missed_due_since.take().unwrap_or_else(Instant::now);
        if self.missed.is_empty() || self.is_user_away {
            return Ok(None);
        }
        self.missed_due_since = Some(due_since);
        let mut unread = self.wiring.services.store.mail(&self.missed).await?;
        unread.retain(|mail| mail.unread);
        let has_missed_mail = |id| unread.iter().any(|mail| mail.account_id == id);
        if self.is_any_behind(has_missed_mail) && due_since.elapsed() < SUMMARY_PATIENCE {
            return Ok(Some(SUMMARY_RECHECK));
        }
        if !unread.is_empty() {
            let ids: Vec<_> = unread.iter().rev().map(|mail| mail.id).collect();
            self.popups.withdraw_summarised(&ids.iter().copied().collect()).await;
            let alerting = Alerting::banner(wording.settings.sound && !is_quiet(&self.wiring));
            self.popups.add(wording, Popup::of_mail(ids, Grouping::Missed), alerting).await?;
        }
        self.missed.clear();
        self.missed_due_since = None;
        Ok(None)
    }

    /// Whether one of these accounts has yet to learn what was read elsewhere.
    fn is_any_behind(&self, is_concerned: impl Fn(AccountId) -> bool) -> bool {
        let is_behind = |account: &AccountStatus| match account.state {
            State::Watching => account.last_heard < self.disturbed_at,
            state => matches!(state, State::Connecting | State::Waiting),
        };
        self.wiring
            .board
            .read(|snapshot| snapshot.accounts.iter().any(|account| is_behind(account) && is_concerned(account.id)))
    }

    fn snooze_left(&self) -> Option<Duration> {
        let until = self.wiring.board.read(|snapshot| snapshot.snoozed_until)?;
        Some(until.since(self.wiring.services.clock.now())).filter(|left| !left.is_zero())
    }

    async fn mark_shown(&mut self) -> Outcome<()> {
        if !self.unmarked.is_empty() {
            self.wiring.services.store.set_fate(self.unmarked.clone(), Fate::Shown).await?;
            self.unmarked.iter().for_each(|id| drop(self.glimpses.remove(id)));
            let _ = self.shown.send(std::mem::take(&mut self.unmarked));
        }
        Ok(())
    }

    /// Brings the tray's number and lines up to date.
    async fn post(&mut self) -> Outcome<()> {
        let (settings, store) = (self.wiring.settings.borrow().clone(), &self.wiring.services.store);
        let fresh = if settings.badge == Badge::New { Some(store.fresh_count().await?) } else { None };
        let wording = self.wording(&settings);
        let headlines: Vec<_> =
            store.newest_with(Fate::Shown, 3).await?.iter().filter_map(|mail| wording.headline(mail)).collect();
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

    fn wording<'a>(&self, settings: &'a Settings) -> Wording<'a> {
        Wording { settings, several_accounts: self.wiring.board.read(|snapshot| snapshot.accounts.len() > 1) }
    }
}

/// In quiet hours, or snoozed.
pub fn is_quiet(wiring: &Wiring) -> bool {
    let (now, settings) = (wiring.services.clock.now(), wiring.settings.borrow());
    let is_snoozed = wiring.board.read(|snapshot| snapshot.snoozed_until.is_some_and(|until| until > now));
    is_snoozed || (!settings.quiet_hours.is_empty() && quiet::is_quiet(&settings.quiet_hours, now, &TimeZone::system()))
}
