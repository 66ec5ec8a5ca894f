//! Many accounts and random faults. `POSTBELL_SEEDS=5000` runs more seeds, and `POSTBELL_SEED=17` that one.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use super::server::{CLOSE, Exchange, STALL};
use super::world::{World, seconds};
use crate::base::failure::Kind;
use crate::mail::store::{self, MailState};
use crate::status::snapshot::State;

const ACCOUNTS: usize = 5;
const STEPS: usize = 80;
/// The renewal of IDLE, and the deadline for the server's first word after it. In memory there is no keepalive.
const LONGEST_SILENCE: Duration = Duration::from_secs(5 * 60 + 15 + 1);

#[test]
fn every_seed_keeps_every_promise() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let seeds = number("POSTBELL_SEED").map_or(0..number("POSTBELL_SEEDS").unwrap_or(200), |seed| seed..seed + 1);
    let threads = std::thread::available_parallelism().unwrap().get();
    std::thread::scope(|scope| {
        for first in 0..threads {
            let share = seeds.clone().skip(first).step_by(threads);
            scope.spawn(|| share.for_each(run_seed));
        }
    });
}

fn run_seed(seed: u64) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| runtime.block_on(simulate(seed))));
    assert!(outcome.is_ok(), "the simulation failed with POSTBELL_SEED={seed}");
}

async fn simulate(seed: u64) {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut world = World::new(ACCOUNTS, seed).await;
    world.edit(|account| account.folders.push("Work".to_owned())).await;
    for index in 0..ACCOUNTS {
        world.hosts.get(index).capabilities =
            ["IDLE", "IDLE ESEARCH AUTH=PLAIN", "IDLE NOTIFY ESEARCH", "AUTH=PLAIN"].choose(&mut rng).unwrap();
        world.hosts.get(index).deliver("from before");
    }
    world.start().await;
    seconds(5).await;

    let (mut sent, mut crashes, mut popped_up, mut may_repeat) = (Vec::new(), 0, 0, 0);
    (0..ACCOUNTS).for_each(|index| world.hosts.get(index).script(faulty(StdRng::from_rng(&mut rng))));
    for _ in 0..STEPS {
        let index = rng.random_range(0..ACCOUNTS);
        match rng.random_range(0..20) {
            0 => world.hosts.get(index).is_down = rng.random_bool(0.5),
            1 | 2 => world.hosts.get(index).sever(rng.random()),
            3 => world.desktop.is_away.store(rng.random_bool(0.3), Relaxed),
            4 => {
                world.clock.jump(rng.random_range(-86_400_000..86_400_000));
                world.supervisor().system.send_modify(|now| now.wakes += 1);
            }
            5 => world.supervisor().watchers.retry(None).await,
            action => {
                for _ in 0..*[1, 1, 1, 1, 2, 3, 12].choose(&mut rng).unwrap() {
                    sent.push(format!("mail {}.", sent.len()));
                    world
                        .hosts
                        .get(index)
                        .deliver_to(if index == 0 && rng.random() { "Work" } else { "INBOX" }, &sent[sent.len() - 1]);
                }
                if action < 8 && seed % 4 < 2 {
                    // While that mail is on its way from the server to the screen.
                    sleep(Duration::from_millis(rng.random_range(0..40))).await;
                    world.crash().await;
                    let (all, last) = take_popped_up(&world);
                    crashes += 1;
                    popped_up += all;
                    may_repeat += last;
                    world.start().await;
                }
            }
        }
        let longest = *[20, 3_000, 3_000, 60_000].choose(&mut rng).unwrap();
        sleep(Duration::from_millis(rng.random_range(0..longest))).await;
        assert_status_is_true(&world);
    }

    world.desktop.is_away.store(false, Relaxed);
    for index in 0..ACCOUNTS {
        world.hosts.get(index).is_down = false;
        world.hosts.get(index).script(|exchange| exchange.answer);
    }
    for _ in 0..30 {
        seconds(60).await;
        assert_status_is_true(&world);
    }
    assert_all_recovered(&world);
    assert_all_announced(&world, &sent, crashes).await;
    popped_up += take_popped_up(&world).0;
    assert!((sent.len()..=sent.len() + may_repeat).contains(&popped_up), "{popped_up} popped up, of {}", sent.len());
}

fn faulty(mut rng: StdRng) -> impl FnMut(Exchange) -> String + Send {
    move |Exchange { tag, command, answer }| {
        let part = &answer[..rng.random_range(0..=answer.len())];
        let can_refuse = tag != "*" && command != "DONE";
        match rng.random_range(0..150) {
            0 | 1 => format!("{part}{CLOSE}"),
            2 => format!("{part}{STALL}"),
            3 => "* BYE System Error\r\n".to_owned(),
            4 | 5 if can_refuse => format!("{tag} NO [UNAVAILABLE] Try again later\r\n"),
            6 if can_refuse => format!("{tag} NO [LIMIT] Rate limit hit\r\n"),
            7..=20 if command.starts_with("UID FETCH") => {
                format!("{tag} NO [THROTTLED] Some messages could not be fetched\r\n")
            }
            _ => answer,
        }
    }
}

fn assert_status_is_true(world: &World) {
    for (index, status) in world.statuses().into_iter().enumerate() {
        let silence = world.hosts.get(index).last_spoke.elapsed();
        assert!(
            status.state != State::Watching || silence <= LONGEST_SILENCE,
            "watching a dead connection: {status:?}"
        );
        assert_ne!(status.state, State::NeedsAttention, "{status:?}");
        if let (Some(retry), Some(problem)) = (status.retry, &status.problem) {
            let ceiling = if problem.kind == Kind::Limit { 900_000 } else { 300_000 };
            assert!(
                retry.delay_ms < retry.window_ms && retry.window_ms <= ceiling && problem.kind != Kind::Internal,
                "{status:?}"
            );
        }
    }
}

fn assert_all_recovered(world: &World) {
    for (index, status) in world.statuses().into_iter().enumerate() {
        let unread: usize = world.hosts.get(index).folders.values().map(|folder| folder.messages.len()).sum();
        assert_eq!(
            (status.state, status.attempts, status.unread),
            (State::Watching, 0, unread as u64),
            "not recovered: {status:?}"
        );
    }
}

async fn assert_all_announced(world: &World, sent: &[String], crashes: usize) {
    let mut events = world.events();
    events.dedup();
    let repeats = world.events().len() - events.len();
    let mut shown: Vec<_> = store::oldest_with(&world.services.database, MailState::Shown, u32::MAX)
        .await
        .unwrap()
        .into_iter()
        .map(|mail| mail.subject)
        .collect();
    let mut sent = sent.to_vec();
    [&mut sent, &mut events, &mut shown].into_iter().for_each(|subjects| subjects.sort());
    let lost: Vec<_> = sent.iter().filter(|subject| events.binary_search(subject).is_err()).collect();
    assert!(lost.is_empty(), "never announced: {lost:?}, of {} events for {} messages", events.len(), sent.len());
    assert!(events == sent && shown == sent && repeats <= crashes, "announced twice, or not shown");
}

/// How many messages the pop-ups have told of since this was last asked, as a restart reuses their
/// keys, and how many of them in the very last one.
fn take_popped_up(world: &World) -> (usize, usize) {
    let (mut counts, mut last) = (HashMap::new(), 0);
    for (key, notice) in world.desktop.shown.lock().unwrap().drain(..) {
        let count: usize = match notice.summary.strip_suffix(" new messages") {
            Some(count) => count.parse().unwrap(),
            None if notice.summary.starts_with("Ada") => 1,
            None => continue,
        };
        last = count.saturating_sub(counts.insert(key, count).unwrap_or(0));
    }
    (counts.values().sum(), last)
}
