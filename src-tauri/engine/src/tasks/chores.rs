//! The owner's periodic jobs, each under a claim, and the alert for a long outage.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::announcer::{Alert, Input, is_quiet};
use super::claim_timer::ClaimTimer;
use super::{Wiring, wording};
use crate::model::account::AccountId;
use crate::model::claim::attention_row;
use crate::model::failure::Outcome;
use crate::model::status::{Snapshot, State};

const PRUNE_INTERVAL: Duration = Duration::from_mins(10);
const ALERT_INTERVAL: Duration = Duration::from_hours(24);
const OUTAGE: Duration = Duration::from_mins(10);
const REMINDER_ROW: &str = "reminder";

pub async fn run(wiring: Arc<Wiring>) {
    let (mut snapshots, mut settings, mut surroundings) =
        (wiring.board.subscribe(), wiring.settings.subscribe(), wiring.surroundings.subscribe());
    let prune = Job::new(&wiring, PRUNE_INTERVAL, prune);
    prune.timer.start();
    let mut reminder = Reminder { job: None, had_unread: true };
    let mut attention = HashMap::new();
    let mut outage = Outage::default();
    let mut wakes = 0;
    loop {
        let around = *surroundings.borrow_and_update();
        let has_woken = std::mem::replace(&mut wakes, around.wakes) != around.wakes;
        if has_woken {
            let jobs = attention.values().chain([&prune]).chain(reminder.job.iter().map(|(_, job)| job));
            jobs.for_each(|job: &Job| job.timer.anchor(Some(Duration::ZERO)));
        }
        if snapshots.borrow().offline != around.offline {
            wiring.board.change(|snapshot| snapshot.offline = around.offline);
        }
        reminder.follow(&wiring).await;
        let next_outage = {
            let snapshot = snapshots.borrow_and_update();
            follow_attention(&wiring, &snapshot, &mut attention);
            outage.follow(&wiring, &snapshot, has_woken)
        };
        tokio::select! {
            biased;
            _ = surroundings.changed() => {}
            _ = settings.changed() => {}
            _ = snapshots.changed() => {}
            () = sleep_until(next_outage.unwrap_or_else(Instant::now)), if next_outage.is_some() => {}
        }
    }
}

/// A timer and the task that runs it. Dropping it ends both.
struct Job {
    timer: ClaimTimer,
    _task: JoinSet<()>,
}

impl Job {
    fn new<F>(
        wiring: &Arc<Wiring>,
        interval: Duration,
        pass: impl Fn(Arc<Wiring>, ClaimTimer) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Outcome<()>> + Send,
    {
        let timer = ClaimTimer::new(wiring.services.clock.clone(), interval);
        let (wiring, running, mut task) = (wiring.clone(), timer.clone(), JoinSet::new());
        task.spawn(async move { running.run(|| pass(wiring.clone(), running.clone())).await });
        Self { timer, _task: task }
    }
}

async fn prune(wiring: Arc<Wiring>, timer: ClaimTimer) -> Outcome<()> {
    let store = &wiring.services.store;
    if timer.claim(store, "prune").await? { store.prune().await } else { Ok(()) }
}

struct Reminder {
    /// With its interval in minutes.
    job: Option<(u64, Job)>,
    had_unread: bool,
}

impl Reminder {
    async fn follow(&mut self, wiring: &Arc<Wiring>) {
        let minutes = wiring.settings.borrow().reminder_minutes;
        if self.job.as_ref().map_or(0, |&(minutes, _)| minutes) != minutes {
            self.job = (minutes > 0).then(|| (minutes, Job::new(wiring, Duration::from_mins(minutes), remind)));
        }
        let has_unread = wiring.board.read(|snapshot| snapshot.unread > 0);
        let had_unread = std::mem::replace(&mut self.had_unread, has_unread);
        let Some((_, job)) = &self.job else { return };
        if has_unread && !had_unread {
            // The mail has just had its own notification.
            let _ = wiring.services.store.restart_interval(REMINDER_ROW).await;
        } else if had_unread && !has_unread {
            wiring.announce(Input::Alert(Alert::Reminder, None));
        }
        if surely_unread(wiring) > 0 { job.timer.start() } else { job.timer.stop() }
    }
}

async fn remind(wiring: Arc<Wiring>, timer: ClaimTimer) -> Outcome<()> {
    if !is_quiet(&wiring) && timer.claim(&wiring.services.store, REMINDER_ROW).await? {
        wiring.announce(Input::Alert(Alert::Reminder, Some(wording::reminder(surely_unread(&wiring)))));
    }
    Ok(())
}

/// The count of an account that is not connected may be stale.
fn surely_unread(wiring: &Wiring) -> u64 {
    wiring.board.read(|snapshot| {
        snapshot.accounts.iter().filter(|account| account.state == State::Watching).map(|account| account.unread).sum()
    })
}

fn follow_attention(wiring: &Arc<Wiring>, snapshot: &Snapshot, jobs: &mut HashMap<AccountId, Job>) {
    // Another try is no recovery: the problem stands until the account watches, or is edited or paused.
    for (id, _) in jobs.extract_if(|&id, _| snapshot.account(id).is_none_or(|account| account.problem.is_none())) {
        wiring.announce(Input::Alert(Alert::Attention(id), None));
    }
    for account in snapshot.accounts.iter().filter(|account| account.state == State::NeedsAttention) {
        let id = account.id;
        jobs.entry(id)
            .or_insert_with(|| Job::new(wiring, ALERT_INTERVAL, move |wiring, timer| alert(wiring, timer, id)))
            .timer
            .start();
    }
}

async fn alert(wiring: Arc<Wiring>, timer: ClaimTimer, id: AccountId) -> Outcome<()> {
    // Where the claim cannot be made, a repeat is better than silence.
    if timer.claim(&wiring.services.store, &attention_row(id)).await.unwrap_or(true) {
        wiring.announce(Input::Alert(
            Alert::Attention(id),
            wiring.board.read(|snapshot| snapshot.account(id).map(wording::needs_attention)),
        ));
    }
    Ok(())
}

/// One alert between all the accounts that are down.
#[derive(Default)]
struct Outage {
    down_since: BTreeMap<AccountId, Instant>,
    is_raised: bool,
}

impl Outage {
    /// Says when to ask again. Time asleep or with no network at all does not count.
    fn follow(&mut self, wiring: &Wiring, snapshot: &Snapshot, has_woken: bool) -> Option<Instant> {
        let now = Instant::now();
        let down: Vec<_> = snapshot
            .accounts
            .iter()
            .filter(|account| !snapshot.offline && matches!(account.state, State::Waiting | State::Connecting))
            .collect();
        let since = |id| self.down_since.get(&id).copied().filter(|_| self.is_raised || !has_woken).unwrap_or(now);
        self.down_since = down.iter().map(|account| (account.id, since(account.id))).collect();
        let due = self.down_since.values().min().map(|&since| since + OUTAGE);
        let is_due = due.is_some_and(|due| due <= now);
        if std::mem::replace(&mut self.is_raised, is_due) != is_due {
            let names: Vec<_> = down.iter().map(|account| account.name.as_str()).collect();
            wiring.announce(Input::Alert(Alert::Outage, is_due.then(|| wording::outage(&names))));
        }
        due.filter(|_| !is_due)
    }
}
