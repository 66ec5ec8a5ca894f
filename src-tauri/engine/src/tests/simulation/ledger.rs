//! Holds what has reached the screen against what was sent.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::accounts::account::AccountId;
use crate::base::failure::Kind;
use crate::platform::notifications::notifier::Key;
use crate::status::snapshot::State;
use crate::tests::world::World;

/// The renewal of IDLE, and the deadline for the server's first word after it. In memory there is no keepalive.
const LONGEST_SILENCE: Duration = Duration::from_secs(5 * 60 + 15 + 1);

pub struct Ledger {
    sent: Vec<Sent>,
    /// Since when each account has been "watching" without a break, and with no warning beside it.
    well_since: Arc<Mutex<HashMap<AccountId, Instant>>>,
    following: JoinSet<()>,
    /// How many messages each pop-up of this run of the owner stands for.
    counts: HashMap<Key, usize>,
    /// The pop-up that has named each message in this run of the owner.
    named_in: HashMap<String, Key>,
    shown: usize,
    /// How many messages the latest pop-up added. They are not marked yet if the owner crashes now.
    last_added: usize,
    /// Shown and not marked at a crash, and therefore shown again.
    repeats: usize,
    crashes: usize,
}

struct Sent {
    subject: String,
    account: AccountId,
    at: Instant,
}

impl Ledger {
    pub fn new(world: &World) -> Self {
        let mut ledger = Self {
            sent: Vec::new(),
            well_since: Arc::default(),
            following: JoinSet::new(),
            counts: HashMap::new(),
            named_in: HashMap::new(),
            shown: 0,
            last_added: 0,
            repeats: 0,
            crashes: 0,
        };
        ledger.follow_status(world);
        ledger
    }

    pub fn follow_status(&mut self, world: &World) {
        self.well_since = Arc::default();
        let (well_since, mut snapshots) = (self.well_since.clone(), world.supervisor().status.subscribe());
        self.following.spawn(async move {
            snapshots.mark_changed();
            while snapshots.changed().await.is_ok() {
                let (snapshot, mut well_since) = (snapshots.borrow(), well_since.lock().unwrap());
                for account in &snapshot.accounts {
                    if account.state == State::Watching && snapshot.warnings.is_empty() {
                        well_since.entry(account.id).or_insert_with(Instant::now);
                    } else {
                        well_since.remove(&account.id);
                    }
                }
            }
        });
    }

    pub fn deliver(&mut self, world: &World, index: usize, folder: &str) {
        let subject = format!("mail {}.", self.sent.len());
        world.hosts.get(index).deliver_to(folder, &subject);
        self.sent.push(Sent { subject, account: index as AccountId + 1, at: Instant::now() });
    }

    pub fn note_crash(&mut self, world: &World) {
        self.read_screen(world);
        self.crashes += 1;
        let unmarked = self.shown - self.repeats - marked_as_shown(world).len();
        assert!(unmarked <= std::mem::take(&mut self.last_added), "a crash repeats more than the last pop-up");
        self.repeats += unmarked;
        // The next owner uses the same keys again.
        self.counts.clear();
        self.named_in.clear();
        world.desktop.on_screen.lock().unwrap().clear();
    }

    pub fn assert_status_is_true(&mut self, world: &World) {
        self.read_screen(world);
        let well_since = self.well_since.lock().unwrap();
        let is_overdue = |sent: &&Sent| {
            well_since.get(&sent.account).is_some_and(|&since| since.max(sent.at).elapsed() > LONGEST_SILENCE)
        };
        // The database's marks name the messages, and the screen's count shows that no mark is false.
        let marked = marked_as_shown(world);
        assert!(marked.len() <= self.shown - self.repeats, "mail is marked as shown, and never reached the screen");
        let events: HashSet<_> = world.events().into_iter().collect();
        for Sent { subject, .. } in self.sent.iter().filter(is_overdue) {
            assert!(marked.contains(subject) && events.contains(subject), "watching, but {subject} is not announced");
        }

        for (index, status) in world.statuses().into_iter().enumerate() {
            let silence = world.hosts.get(index).last_spoke.elapsed();
            assert!(status.state != State::Watching || silence <= LONGEST_SILENCE, "watching a dead link: {status:?}");
            assert_ne!(status.state, State::NeedsAttention, "{status:?}");
            if let (Some(retry), Some(problem)) = (status.retry, &status.problem) {
                let ceiling = if problem.kind == Kind::Limit { 900_000 } else { 300_000 };
                let is_sound = retry.delay_ms < retry.window_ms && retry.window_ms <= ceiling;
                assert!(is_sound && problem.kind != Kind::Internal, "{status:?}");
            }
        }
    }

    pub fn assert_all_recovered(&self, world: &World) {
        for (index, status) in world.statuses().into_iter().enumerate() {
            let unread: usize = world.hosts.get(index).folders.values().map(|folder| folder.messages.len()).sum();
            assert_eq!(
                (status.state, status.attempts, status.unread),
                (State::Watching, 0, unread as u64),
                "not recovered: {status:?}"
            );
        }
        assert_eq!(world.supervisor().status.read(|snapshot| snapshot.warnings.clone()), []);
    }

    pub fn assert_all_shown_once(&mut self, world: &World) {
        self.read_screen(world);
        assert_eq!(self.shown - self.repeats, self.sent.len(), "so many messages were shown, and so many sent");

        let mut events = world.events();
        events.dedup();
        assert!(world.events().len() - events.len() <= self.crashes, "an event came twice");
        let mut subjects: Vec<_> = self.sent.iter().map(|sent| sent.subject.clone()).collect();
        subjects.sort();
        events.sort();
        assert_eq!(events, subjects);
    }

    /// A summary names only its last few, so messages are counted as well as known by name.
    fn read_screen(&mut self, world: &World) {
        for (key, notice) in world.desktop.shown.lock().unwrap().drain(..) {
            let count: usize = match notice.summary.strip_suffix(" new messages") {
                Some(count) => count.parse().unwrap(),
                None if notice.summary.starts_with("Ada") => 1,
                // An alert, or pop-ups that were folded into one.
                None => continue,
            };
            let added = count.saturating_sub(self.counts.insert(key, count).unwrap_or(0));
            // An older pop-up that is only written again leaves the marks as they are.
            if added > 0 {
                self.last_added = added;
            }
            self.shown += added;
            for number in notice.body.split("mail ").skip(1).filter_map(|rest| rest.split_once('.')) {
                let first_key = *self.named_in.entry(number.0.to_owned()).or_insert(key);
                assert_eq!(first_key, key, "mail {} was shown twice", number.0);
            }
        }
    }
}

fn marked_as_shown(world: &World) -> HashSet<String> {
    world.services.database.texts("SELECT subject FROM messages WHERE announcement = 'shown'").into_iter().collect()
}
