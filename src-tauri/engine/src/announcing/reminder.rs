//! Repeats the unread count every so many minutes.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::announcer::AnnouncerHandle;
use super::popup::Alert;
use super::quiet::Quiet;
use super::wording;
use crate::base::failure::Failure;
use crate::claims::claim::restart_interval;
use crate::claims::job::Job;
use crate::claims::timer::ClaimTimer;
use crate::mail::message::MOST_LISTED;
use crate::platform::clock::Clock;
use crate::platform::database::connection::Database;
use crate::platform::wake::SystemState;
use crate::settings::badge::load_numbers;
use crate::settings::values::Settings;
use crate::settings::verdict::is_anything_muted;
use crate::status::live::LiveStatus;
use crate::status::snapshot::{AccountStatus, Snapshot, State};
use crate::watching::listing::{Lister, Wanted};

const CLAIM: &str = "reminder";

#[derive(Clone)]
pub struct Reminder {
    pub database: Database,
    pub clock: Arc<dyn Clock>,
    pub status: LiveStatus,
    pub settings: watch::Receiver<Settings>,
    pub system: watch::Receiver<SystemState>,
    pub quiet: Quiet,
    pub lister: Lister,
    pub announcer: AnnouncerHandle,
}

impl Reminder {
    pub async fn run(mut self) {
        let mut snapshots = self.status.subscribe();
        let mut minutes = 0;
        let mut job = None;
        let mut has_unread = true;
        loop {
            let wanted_minutes = self.settings.borrow_and_update().reminder_minutes;
            if wanted_minutes != minutes {
                minutes = wanted_minutes;
                job = (minutes > 0).then(|| self.job(Duration::from_mins(minutes)));
            }
            let had_unread =
                std::mem::replace(&mut has_unread, not_muted(&snapshots.borrow_and_update(), |_| true) > 0);
            if let Some(job) = &job {
                if has_unread && !had_unread {
                    // The mail has just had its own notification.
                    let _ = restart_interval(&self.database, CLAIM).await;
                } else if had_unread && !has_unread {
                    self.announcer.alert(Alert::Reminder, None);
                }
                if self.status.read(|snapshot| not_muted(snapshot, is_watching)) > 0 {
                    job.timer.start()
                } else {
                    job.timer.stop()
                }
            }
            tokio::select! {
                biased;
                Ok(()) = self.settings.changed() => {}
                _ = snapshots.changed() => {}
            }
        }
    }

    fn job(&self, interval: Duration) -> Job {
        let reminder = self.clone();
        Job::new(self.clock.clone(), self.system.clone(), interval, move |timer| reminder.clone().remind(timer))
    }

    async fn remind(self, timer: ClaimTimer) -> Result<(), Failure> {
        let settings = self.settings.borrow().clone();
        // The snapshot's counts of muted mail may still be on their way, after a start or a change of the settings.
        let rules = settings.clone();
        if self.database.read(move |db| is_anything_muted(db, &rules)).await? {
            self.lister.list(Wanted { most: MOST_LISTED, needs_previews: false }).await;
        }
        let numbers = load_numbers(&self.database, &settings).await?;
        let mut snapshot = self.status.read(Snapshot::clone);
        snapshot.counting.not_muted = numbers.not_muted;
        let unread = not_muted(&snapshot, |account| is_watching(account) && !self.quiet.is_on(account.id));
        if unread > 0 && timer.claim(&self.database, CLAIM).await? {
            self.announcer.alert(Alert::Reminder, Some(wording::reminder(unread)));
        }
        Ok(())
    }
}

fn not_muted(snapshot: &Snapshot, is_wanted: impl Fn(&AccountStatus) -> bool) -> u64 {
    let accounts = snapshot.accounts.iter().filter(|account| account.state != State::Paused && is_wanted(account));
    accounts
        .map(|account| {
            snapshot.counting.not_muted.get(&account.id).map_or(account.unread, |&count| count.min(account.unread))
        })
        .sum()
}

/// The count of an account that is not connected may be stale.
fn is_watching(account: &AccountStatus) -> bool {
    account.state == State::Watching
}
