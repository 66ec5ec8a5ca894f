//! Decides which new mail is shown, muted or held back. Each message is shown first and marked
//! afterwards, so a crash can repeat one and cannot lose one.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use super::popups::Popups;
use super::quiet::Quiet;
use super::wording::Wording;
use crate::base::failure::Failure;
use crate::mail::changes::{MailChange, Timing};
use crate::mail::headers::Preview;
use crate::mail::message::{Mail, MailId};
use crate::mail::store::{self, MailState};
use crate::platform::database::connection::Database;
use crate::settings::rules::{self, Effect};
use crate::settings::values::Settings;

const AT_A_TIME: u32 = 500;
/// Beyond this many waiting messages all end up in a summary, which shows no preview.
const MOST_PREVIEWS: usize = 500;

pub struct PendingMail {
    database: Database,
    quiet: Quiet,
    changes: UnboundedReceiver<MailChange>,
    /// Hears of each message once it is shown.
    shown: UnboundedSender<Vec<MailId>>,
    previews: HashMap<MailId, Preview>,
    /// The messages that came as they arrived, and have not failed. Any other goes into a summary.
    live: HashSet<MailId>,
    /// A change was taken in the middle of a pass, which may have been too late for it.
    needs_another_pass: bool,
    /// Shown, but the database could not be told. No more mail is shown until it has been.
    unmarked: Vec<MailId>,
    /// Pending mail up to this id has failed before. It is tried after newer mail, which it must not hold up.
    failed_up_to: Option<MailId>,
    /// Set when stored mail has changed in any way, for the announcer to take.
    pub has_changed: bool,
    /// Set when mail that may be on the screen has been read elsewhere, for the announcer to take.
    pub has_gone: bool,
}

impl PendingMail {
    pub fn new(
        database: Database,
        quiet: Quiet,
        changes: UnboundedReceiver<MailChange>,
        shown: UnboundedSender<Vec<MailId>>,
    ) -> Self {
        Self {
            database,
            quiet,
            changes,
            shown,
            previews: HashMap::new(),
            live: HashSet::new(),
            needs_another_pass: false,
            unmarked: Vec::new(),
            failed_up_to: None,
            has_changed: false,
            has_gone: false,
        }
    }

    /// Waits for word from a watcher. Safe to cancel.
    pub async fn changed(&mut self) {
        if take(&mut self.needs_another_pass) {
            return;
        }
        match self.changes.recv().await {
            Some(change) => self.take_change(change),
            None => std::future::pending().await,
        }
    }

    /// Says whether there were any.
    pub fn take_waiting_changes(&mut self) -> bool {
        let mut has_taken = false;
        while let Ok(change) = self.changes.try_recv() {
            self.take_change(change);
            has_taken = true;
        }
        has_taken
    }

    /// Deals with all pending mail: first with what is new, then with what has failed before.
    pub async fn announce(&mut self, popups: &mut Popups, wording: &Wording<'_>) -> Result<(), Failure> {
        let failed_before = self.failed_up_to;
        let mut result = self.announce_between(popups, wording, failed_before.unwrap_or(0), MailId::MAX).await;
        if let Some(last) = failed_before {
            result = result.and(self.announce_between(popups, wording, 0, last).await);
        }
        if result.is_ok() {
            self.failed_up_to = None;
            if !self.needs_another_pass {
                // What is left is of mail that was read before it could be shown.
                self.previews.clear();
                self.live.clear();
            }
        }
        result
    }

    /// Marks these as shown, along with any that could not be marked before.
    pub async fn mark_shown(&mut self, ids: Vec<MailId>) -> Result<(), Failure> {
        self.unmarked.extend(ids);
        if !self.unmarked.is_empty() {
            store::set_state(&self.database, self.unmarked.clone(), MailState::Shown).await?;
            for id in &self.unmarked {
                self.previews.remove(id);
            }
            let _ = self.shown.send(take(&mut self.unmarked));
        }
        Ok(())
    }

    /// Deals with the pending mail whose id is above `after` and at most `last`.
    async fn announce_between(
        &mut self,
        popups: &mut Popups,
        wording: &Wording<'_>,
        mut after: MailId,
        last: MailId,
    ) -> Result<(), Failure> {
        self.mark_shown(Vec::new()).await?;
        let mut result = Ok(());
        loop {
            let pending = store::pending_between(&self.database, after, last, AT_A_TIME).await?;
            let Some(newest) = pending.last().map(|mail| mail.id) else { return result };
            // Each row that was just read has had its preview sent with its commit.
            self.needs_another_pass |= self.take_waiting_changes();
            let live_count = pending.iter().filter(|mail| self.live.remove(&mail.id)).count();
            let timing = if live_count == pending.len() { Timing::Live } else { Timing::CatchUp };
            let mut due = self.hold_and_mute(wording.settings, pending).await?;
            while !due.is_empty() {
                match popups.show_next(wording, &mut due, &self.previews, timing).await {
                    Ok(ids) => self.mark_shown(ids).await?,
                    Err(failure) => {
                        self.failed_up_to = self.failed_up_to.max(Some(newest));
                        result = result.and(Err(failure));
                    }
                }
            }
            after = newest;
        }
    }

    /// Applies the rules and the quiet hours, and gives the mail that is left to be shown.
    async fn hold_and_mute(&mut self, settings: &Settings, pending: Vec<Mail>) -> Result<Vec<Mail>, Failure> {
        let is_quiet = self.quiet.is_on();
        let (mut due, mut held, mut muted) = (Vec::new(), Vec::new(), Vec::new());
        for mail in pending {
            match rules::effect(&settings.rules, &mail) {
                Some(Effect::Vip) => due.push(mail),
                effect if effect.is_some() || settings.vip_only => muted.push(mail.id),
                _ if is_quiet => held.push(mail.id),
                _ => due.push(mail),
            }
        }
        for (ids, state) in [(held, MailState::Held), (muted, MailState::Muted)] {
            if !ids.is_empty() {
                self.previews.retain(|id, _| !ids.contains(id));
                store::set_state(&self.database, ids, state).await?;
                self.has_changed = true;
            }
        }
        Ok(due)
    }

    fn take_change(&mut self, change: MailChange) {
        self.has_changed = true;
        match change {
            MailChange::Arrived { previews, timing } => {
                if timing == Timing::Live {
                    self.live.extend(previews.iter().map(|&(id, _)| id));
                }
                let room = MOST_PREVIEWS.saturating_sub(self.previews.len());
                self.previews.extend(previews.into_iter().take(room));
            }
            MailChange::Changed => self.has_gone = true,
        }
    }
}
