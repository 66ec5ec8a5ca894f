//! An engine with everything around it, which can be crashed and started again.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::fakes::{Disk, OneSecret, RecordingDesktop, VirtualClock};
use super::server::{Exchange, Host, Hosts};
use crate::accounts::account::Account;
use crate::accounts::store::load_account;
use crate::app::actions::Order;
use crate::app::supervisor::{EventReader, Started, Supervisor};
use crate::mail::message::{Action, MailId};
use crate::mailbox::actions::report::{ActionReport, load_report, mark_told};
use crate::platform::clock::Clock;
use crate::platform::database::connection::Database;
use crate::platform::database::migrations::MIGRATIONS;
use crate::platform::home::Home;
use crate::platform::services::Services;
use crate::settings::store::update_settings;
use crate::setup::draft::Draft;
use crate::setup::store::save_account;
use crate::status::snapshot::{AccountStatus, Event, State, Topic};

pub const PASSWORD: &str = "correct horse";

pub struct World {
    pub hosts: Hosts,
    pub clock: Arc<VirtualClock>,
    pub keyring: Arc<OneSecret>,
    pub disk: Arc<Disk>,
    pub desktop: Arc<RecordingDesktop>,
    pub services: Services,
    /// The subject of each mail event, over all starts.
    pub events: Arc<Mutex<Vec<String>>>,
    running: Option<(Arc<Supervisor>, JoinSet<()>)>,
    rng: StdRng,
}

pub async fn seconds(count: u64) {
    sleep(Duration::from_secs(count)).await;
}

impl World {
    /// Not yet started.
    pub async fn new(accounts: usize, seed: u64) -> Self {
        let clock = VirtualClock::new();
        let hosts = Hosts::new(accounts, clock.now());
        let keyring = Arc::new(OneSecret { password: PASSWORD.to_owned().into(), is_locked: false.into() });
        let disk = Arc::new(Disk::default());
        let database = Database::in_memory(&MIGRATIONS.concat(), clock.clone(), disk.delays());
        database.run_sql(&format!("PRAGMA user_version = {}", MIGRATIONS.len()));
        for number in 1..=accounts {
            let draft = Draft {
                address: format!("a{number}@example.org"),
                host: format!("example.org:{number}"),
                proxy: "none".to_owned(),
                ..Draft::default()
            };
            save_account(&database, Account { secret_key: Some("key".into()), ..draft.clean().unwrap() })
                .await
                .unwrap();
        }
        let services = Services {
            home: Home("unused".into()),
            database,
            clock: clock.clone(),
            connector: Arc::new(hosts.clone()),
            secrets: keyring.clone(),
        };
        Self {
            hosts,
            clock,
            keyring,
            disk,
            desktop: Arc::default(),
            services,
            events: Arc::default(),
            running: None,
            rng: StdRng::seed_from_u64(seed),
        }
    }

    /// One account, started against a host that `prepare` has set up, a few seconds on.
    pub async fn with(prepare: impl FnOnce(&mut Host)) -> Self {
        let mut world = Self::new(1, 1).await;
        prepare(&mut world.host());
        world.start().await;
        seconds(5).await;
        world
    }

    pub async fn watching() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn scripted(script: impl FnMut(Exchange) -> String + Send + 'static) -> Self {
        Self::with(|host| host.script(script)).await
    }

    /// Whatever runs is ended where it stands, as by `kill -9`.
    pub async fn start(&mut self) {
        self.crash().await;
        sleep(self.disk.stall_left()).await;
        let started = Supervisor::start(
            self.services.clone(),
            self.desktop.clone(),
            StdRng::from_rng(&mut self.rng),
            EventReader::Present,
        );
        let Started { supervisor, mut tasks, mut events } = started.await.unwrap();
        let subjects = self.events.clone();
        tasks.spawn(async move {
            loop {
                if let Event::Mail { subject, .. } = events.next().await {
                    subjects.lock().unwrap().push(subject);
                }
            }
        });
        self.running = Some((supervisor, tasks));
    }

    pub async fn crash(&mut self) {
        if let Some((supervisor, mut tasks)) = self.running.take() {
            tasks.shutdown().await;
            drop(supervisor);
            sleep(Duration::from_millis(10)).await;
        }
    }

    pub fn supervisor(&self) -> &Arc<Supervisor> {
        &self.running.as_ref().unwrap().0
    }

    pub fn host(&self) -> std::sync::MutexGuard<'_, Host> {
        self.hosts.get(0)
    }

    pub fn statuses(&self) -> Vec<AccountStatus> {
        self.supervisor().status.read(|snapshot| snapshot.accounts.clone())
    }

    pub fn status(&self) -> AccountStatus {
        self.statuses().remove(0)
    }

    /// The subject of each mail event.
    pub fn events(&self) -> Vec<String> {
        self.events.lock().unwrap().clone()
    }

    /// The pop-ups have told of exactly these messages, once each, and so have the events.
    #[track_caller]
    pub fn assert_announced(&self, subjects: &[impl AsRef<str>]) {
        let subjects: Vec<_> = subjects.iter().map(AsRef::as_ref).collect();
        assert_eq!(self.desktop.messages_told_of(), subjects.len(), "{:?}", self.desktop.summaries());
        // A summary names only its last few, and cuts long subjects short.
        for subject in subjects.iter().rev().take(4) {
            let start: String = subject.chars().take(50).collect();
            assert!(self.desktop.times_shown(&start) > 0, "no pop-up for {subject}");
        }
        assert_eq!(self.events(), subjects);
    }

    pub async fn until(&self, is_so: impl Fn(&AccountStatus) -> bool) -> AccountStatus {
        let mut snapshots = self.supervisor().status.subscribe();
        let reached =
            tokio::time::timeout(Duration::from_hours(3), snapshots.wait_for(|snapshot| is_so(&snapshot.accounts[0])))
                .await;
        reached.unwrap_or_else(|_| panic!("still {:?}", self.status())).unwrap().accounts[0].clone()
    }

    /// Waits for its end, as the command line does.
    pub async fn order(&self, order: Order) -> ActionReport {
        let (actions, database) = (&self.supervisor().actions, &self.services.database);
        let stored = actions.store(order).await.unwrap();
        actions.until_ended(stored.waiter.id).await.unwrap();
        let report = load_report(database, stored.waiter.id).await.unwrap();
        mark_told(database, &report).await.unwrap();
        report
    }

    /// `Err` has the cause of its refusal.
    pub async fn act(&self, id: MailId, action: Action) -> Result<(), String> {
        self.order(Order::Act(vec![id], action))
            .await
            .refusals
            .first()
            .map_or(Ok(()), |refusal| Err(refusal.why.to_string()))
    }

    pub async fn edit(&self, change: impl FnOnce(&mut Account)) {
        let mut account = load_account(&self.services.database, 1).await.unwrap();
        change(&mut account);
        save_account(&self.services.database, account).await.unwrap();
        self.reload().await;
    }

    pub async fn set(&self, key: &str, value: &str) {
        let changes = [(key.to_owned(), value.to_owned())];
        update_settings(&self.services.database, move |settings| settings.change(&changes)).await.unwrap();
        self.reload().await;
    }

    pub async fn reload(&self) {
        if let Some((supervisor, _)) = &self.running {
            supervisor.reload().await.unwrap();
        }
    }

    pub fn has_warning(&self, topic: Topic) -> bool {
        self.supervisor().status.read(|snapshot| snapshot.has_warning(topic))
    }

    pub fn set_read_only(&self, is_so: bool) {
        self.services.database.run_sql(&format!("PRAGMA query_only = {is_so}"));
    }

    /// The main job: one message, shown once and counted within that many seconds.
    pub async fn assert_delivers(&self, within: u64) {
        let (subject, unread) = (format!("mail {}", self.host().folders["INBOX"].last_uid), self.status().unread);
        self.host().deliver(&subject);
        seconds(within).await;
        let status = self.status();
        assert_eq!(
            (self.desktop.times_shown(&subject), status.state, status.unread),
            (1, State::Watching, unread + 1),
            "{status:?}"
        );
    }

    /// The same, over the first connection.
    pub async fn assert_unshaken(&self, within: u64) {
        self.assert_delivers(within).await;
        assert_eq!(self.host().attempts.len(), 1);
    }
}
