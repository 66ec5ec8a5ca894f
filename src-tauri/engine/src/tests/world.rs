//! An engine with everything around it, which can be crashed and started again.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::fakes::{OneSecret, RecordingDesktop, VirtualClock};
use super::server::{Exchange, Host, Hosts};
use crate::engine::{Engine, Started};
use crate::io::home::Home;
use crate::io::store::Store;
use crate::model::account::Account;
use crate::model::draft::Draft;
use crate::model::status::{AccountStatus, Event, State};
use crate::tasks::Services;

pub const PASSWORD: &str = "correct horse";

pub struct World {
    pub hosts: Hosts,
    pub clock: Arc<VirtualClock>,
    pub keyring: Arc<OneSecret>,
    pub desktop: Arc<RecordingDesktop>,
    pub services: Services,
    /// The subject of each mail event, over all starts.
    pub events: Arc<Mutex<Vec<String>>>,
    running: Option<(Arc<Engine>, JoinSet<()>)>,
    rng: StdRng,
}

pub async fn seconds(count: u64) {
    sleep(Duration::from_secs(count)).await;
}

impl World {
    /// Not yet started.
    pub async fn new(accounts: usize, seed: u64) -> Self {
        let (hosts, clock) = (Hosts::new(accounts), VirtualClock::new());
        let keyring = Arc::new(OneSecret { password: PASSWORD.to_owned().into(), is_locked: false.into() });
        let store = Store::in_memory(clock.clone(), || Duration::from_millis(2));
        for number in 1..=accounts {
            let draft = Draft {
                address: format!("a{number}@example.org"),
                host: format!("example.org:{number}"),
                ..Draft::default()
            };
            store.save_account(Account { secret_key: Some("key".into()), ..draft.clean().unwrap() }).await.unwrap();
        }
        let services = Services {
            home: Home("unused".into()),
            store,
            clock: clock.clone(),
            connector: Arc::new(hosts.clone()),
            secrets: keyring.clone(),
        };
        Self {
            hosts,
            clock,
            keyring,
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
        let started = Engine::start(self.services.clone(), self.desktop.clone(), StdRng::from_rng(&mut self.rng), true);
        let Started { engine, mut tasks, mut events } = started.await.unwrap();
        let subjects = self.events.clone();
        tasks.spawn(async move {
            loop {
                if let Event::Mail { subject, .. } = events.next().await {
                    subjects.lock().unwrap().push(subject);
                }
            }
        });
        self.running = Some((engine, tasks));
    }

    pub async fn crash(&mut self) {
        if let Some((engine, mut tasks)) = self.running.take() {
            tasks.shutdown().await;
            drop(engine);
            sleep(Duration::from_millis(10)).await;
        }
    }

    pub fn engine(&self) -> &Arc<Engine> {
        &self.running.as_ref().unwrap().0
    }

    pub fn host(&self) -> std::sync::MutexGuard<'_, Host> {
        self.hosts.get(0)
    }

    pub fn statuses(&self) -> Vec<AccountStatus> {
        self.engine().wiring.board.read(|snapshot| snapshot.accounts.clone())
    }

    pub fn status(&self) -> AccountStatus {
        self.statuses().remove(0)
    }

    pub fn announced(&self) -> Vec<String> {
        self.events.lock().unwrap().clone()
    }

    pub async fn until(&self, is_so: impl Fn(&AccountStatus) -> bool) -> AccountStatus {
        let mut snapshots = self.engine().wiring.board.subscribe();
        let reached =
            tokio::time::timeout(Duration::from_hours(3), snapshots.wait_for(|snapshot| is_so(&snapshot.accounts[0])))
                .await;
        reached.unwrap_or_else(|_| panic!("still {:?}", self.status())).unwrap().accounts[0].clone()
    }

    pub async fn edit(&self, change: impl FnOnce(&mut Account)) {
        let mut account = self.services.store.account(1).await.unwrap();
        change(&mut account);
        self.services.store.save_account(account).await.unwrap();
        self.reload().await;
    }

    pub async fn set(&self, key: &str, value: &str) {
        let changes = [(key.to_owned(), value.to_owned())];
        self.services.store.change_settings(move |settings| settings.change(&changes)).await.unwrap();
        self.reload().await;
    }

    pub async fn reload(&self) {
        if let Some((engine, _)) = &self.running {
            engine.reload().await.unwrap();
        }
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
