//! Tells the user of accounts that need attention, and of a long outage.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::announcer::AnnouncerHandle;
use super::popup::Alert;
use super::wording;
use crate::accounts::account::AccountId;
use crate::base::failure::Failure;
use crate::claims::job::Job;
use crate::claims::timer::ClaimTimer;
use crate::platform::clock::Clock;
use crate::platform::database::connection::Database;
use crate::platform::wake::SystemState;
use crate::status::live::LiveStatus;
use crate::status::snapshot::{Snapshot, State, Topic};
use crate::watching::sign_in_store::attention_claim;

const ALERT_INTERVAL: Duration = Duration::from_hours(24);
const OUTAGE: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub struct Alerts {
    pub database: Database,
    pub clock: Arc<dyn Clock>,
    pub status: LiveStatus,
    pub system: watch::Receiver<SystemState>,
    pub announcer: AnnouncerHandle,
}

impl Alerts {
    pub async fn run(mut self) {
        let mut snapshots = self.status.subscribe();
        let mut attention = HashMap::new();
        let mut outage = Outage::default();
        let mut wakes = 0;
        loop {
            let wakes_before = std::mem::replace(&mut wakes, self.system.borrow_and_update().wakes);
            let outage_due = {
                let snapshot = snapshots.borrow_and_update();
                self.follow_attention(&snapshot, &mut attention);
                outage.follow(&self.announcer, &snapshot, wakes != wakes_before)
            };
            tokio::select! {
                biased;
                Ok(()) = self.system.changed() => {}
                _ = snapshots.changed() => {}
                () = sleep_until(outage_due.unwrap_or_else(Instant::now)), if outage_due.is_some() => {}
            }
        }
    }

    /// Keeps a daily job for each account that needs attention.
    fn follow_attention(&self, snapshot: &Snapshot, jobs: &mut HashMap<AccountId, Job>) {
        // Another try is no recovery: the problem stands until the account watches, or is edited or paused.
        for (id, _) in jobs.extract_if(|&id, _| snapshot.account(id).is_none_or(|account| account.problem.is_none())) {
            self.announcer.alert(Alert::Attention(id), None);
        }
        for account in snapshot.accounts.iter().filter(|account| account.state == State::NeedsAttention) {
            jobs.entry(account.id).or_insert_with(|| self.daily_alert(account.id)).timer.start();
        }
    }

    fn daily_alert(&self, id: AccountId) -> Job {
        let alerts = self.clone();
        Job::new(self.clock.clone(), self.system.clone(), ALERT_INTERVAL, move |timer| alerts.clone().alert(timer, id))
    }

    async fn alert(self, timer: ClaimTimer, id: AccountId) -> Result<(), Failure> {
        // Where the claim cannot be made, a repeat is better than silence.
        if timer.claim(&self.database, &attention_claim(id)).await.unwrap_or(true) {
            let notice = self.status.read(|snapshot| snapshot.account(id).map(wording::needs_attention));
            self.announcer.alert(Alert::Attention(id), notice);
        }
        Ok(())
    }
}

/// One alert between all the accounts that are down.
#[derive(Default)]
struct Outage {
    down_since: BTreeMap<AccountId, Instant>,
    is_raised: bool,
}

impl Outage {
    /// Says when to ask again. Time asleep or with no network at all does not count.
    fn follow(&mut self, announcer: &AnnouncerHandle, snapshot: &Snapshot, has_woken: bool) -> Option<Instant> {
        let now = Instant::now();
        let down: Vec<_> = snapshot
            .accounts
            .iter()
            .filter(|account| matches!(account.state, State::Waiting | State::Connecting))
            // Storage has an alert of its own.
            .filter(|_| !snapshot.has_warning(Topic::Storage))
            .filter(|account| !(snapshot.offline && account.may_lack_network()))
            .collect();
        let since = |id| self.down_since.get(&id).copied().filter(|_| self.is_raised || !has_woken).unwrap_or(now);
        self.down_since = down.iter().map(|account| (account.id, since(account.id))).collect();
        let due = self.down_since.values().min().map(|&since| since + OUTAGE);
        let is_due = due.is_some_and(|due| due <= now);
        if std::mem::replace(&mut self.is_raised, is_due) != is_due {
            let names: Vec<_> = down.iter().map(|account| account.name.as_str()).collect();
            announcer.alert(Alert::Outage, is_due.then(|| wording::outage(&names)));
        }
        due.filter(|_| !is_due)
    }
}
