//! What goes wrong in the simulation.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::{sleep, timeout};

use crate::accounts::account::AccountId;
use crate::accounts::store::load_account;
use crate::setup::store::{save_account, save_paused};
use crate::status::snapshot::{State, Topic};
use crate::tests::server::{CLOSE, Exchange, STALL};
use crate::tests::world::World;

/// What the manual allows between a look at the status and the truth about storage.
const STORAGE_FOUND_WITHIN: Duration = Duration::from_secs(10);

pub struct Faults {
    count: &'static AtomicU64,
    is_read_only: bool,
}

impl Faults {
    pub fn begin(world: &World, rng: &mut StdRng, count: &'static AtomicU64) -> Self {
        for index in 0..world.statuses().len() {
            world.hosts.get(index).script(faulty_server(StdRng::from_rng(rng), count));
        }
        Self { count, is_read_only: false }
    }

    pub async fn inject(&mut self, world: &World, index: usize, rng: &mut StdRng) {
        self.mend_some(world, index, rng);
        self.count.fetch_add(1, Relaxed);
        match rng.random_range(0..14) {
            0 => world.hosts.get(index).is_down = true,
            1 | 2 => world.hosts.get(index).sever(rng.random()),
            3 => world.desktop.is_away.store(true, Relaxed),
            4 => *world.desktop.slowness.lock().unwrap() = Duration::from_secs(*[1, 60].choose(rng).unwrap()),
            5 => world.desktop.restart(),
            6 => {
                world.clock.jump(rng.random_range(-86_400_000..86_400_000));
                world.supervisor().jumps.note_wake();
            }
            7 => world.supervisor().retry(None).await,
            8 => self.set_read_only(world, true),
            9 => world.disk.stall(Duration::from_secs(rng.random_range(1..60))),
            _ => Self::edit(world, index as AccountId + 1, rng.random_range(0..3)).await,
        }
    }

    /// Looks at the status as a client does, if storage is failing.
    pub async fn assert_failed_storage_shows(&self, world: &World) {
        if self.is_read_only || world.disk.stall_left() > STORAGE_FOUND_WITHIN {
            timeout(STORAGE_FOUND_WITHIN, world.supervisor().probe_storage()).await.unwrap();
            let watching: Vec<_> = world.statuses().into_iter().filter(|one| one.state == State::Watching).collect();
            assert!(watching.is_empty() && world.has_warning(Topic::Storage), "watching with no storage: {watching:?}");
        }
    }

    pub async fn end(mut self, world: &World) {
        self.set_read_only(world, false);
        sleep(world.disk.stall_left()).await;
        world.desktop.is_away.store(false, Relaxed);
        *world.desktop.slowness.lock().unwrap() = Duration::ZERO;
        for (index, status) in world.statuses().into_iter().enumerate() {
            world.hosts.get(index).is_down = false;
            world.hosts.get(index).script(|exchange| exchange.answer);
            save_paused(&world.services.database, status.id, false).await.unwrap();
        }
        world.reload().await;
    }

    pub fn mend_some(&mut self, world: &World, index: usize, rng: &mut StdRng) {
        world.hosts.get(index).is_down = false;
        if rng.random() {
            self.set_read_only(world, false);
        }
        if rng.random_bool(0.3) {
            world.desktop.is_away.store(false, Relaxed);
            *world.desktop.slowness.lock().unwrap() = Duration::ZERO;
        }
    }

    fn set_read_only(&mut self, world: &World, is_so: bool) {
        self.is_read_only = is_so;
        world.set_read_only(is_so);
    }

    /// A bare reload, an edit that restarts the watcher, or a pause and its end. Each may fail with the disk.
    async fn edit(world: &World, id: AccountId, kind: u8) {
        let database = &world.services.database;
        if kind == 1 {
            if let Ok(mut account) = load_account(database, id).await {
                account.name.push('x');
                let _ = save_account(database, account).await;
            }
        } else if kind == 2 {
            let _ = save_paused(database, id, true).await;
            let _ = world.supervisor().reload().await;
            let _ = save_paused(database, id, false).await;
        }
        let _ = world.supervisor().reload().await;
    }
}

fn faulty_server(mut rng: StdRng, count: &'static AtomicU64) -> impl FnMut(Exchange) -> String + Send {
    move |Exchange { tag, command, answer }| {
        let part = &answer[..rng.random_range(0..=answer.len())];
        let can_refuse = tag != "*" && command != "DONE";
        let fault = match rng.random_range(0..150) {
            0 | 1 => format!("{part}{CLOSE}"),
            2 => format!("{part}{STALL}"),
            3 => "* BYE System Error\r\n".to_owned(),
            4 | 5 if can_refuse => format!("{tag} NO [UNAVAILABLE] Try again later\r\n"),
            6 if can_refuse => format!("{tag} NO [LIMIT] Rate limit hit\r\n"),
            7..=20 if command.starts_with("UID FETCH") && !command.ends_with("FLAGS)") => {
                format!("{tag} NO [THROTTLED] Some messages could not be fetched\r\n")
            }
            21..=35 if ["UID MOVE", "UID COPY", "UID STORE"].iter().any(|verb| command.starts_with(verb)) => {
                CLOSE.to_owned()
            }
            _ => return answer,
        };
        count.fetch_add(1, Relaxed);
        fault
    }
}
