use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::*;
use crate::base::failure::Kind;
use crate::base::language::Phrase;
use crate::platform::database::connection::Delay;
use crate::platform::database::migrations::{MIGRATIONS, open_database};
use crate::tests::fakes::VirtualClock;

const INTERVAL: Duration = Duration::from_secs(60);

/// Contenders for one row, whose writes take from 1 to 5 ms.
#[derive(Clone)]
struct Race {
    clock: Arc<VirtualClock>,
    database: Database,
    wins: Arc<Mutex<Vec<Instant>>>,
}

impl Race {
    fn new() -> Self {
        let (clock, rng) = (VirtualClock::new(), Mutex::new(StdRng::seed_from_u64(1)));
        let database = Database::in_memory(&MIGRATIONS.concat(), clock.clone(), move || Delay {
            before: Duration::from_millis(rng.lock().unwrap().random_range(1..=5)),
            after: Duration::ZERO,
        });
        Self { clock, database, wins: Arc::default() }
    }

    fn contender(&self) -> (ClaimTimer, JoinSet<()>) {
        let race = self.clone();
        self.running(move |timer| {
            let race = race.clone();
            async move {
                if timer.claim(&race.database, "job").await? {
                    race.wins.lock().unwrap().push(Instant::now());
                }
                Ok(())
            }
        })
    }

    fn running<F>(&self, pass: impl Fn(ClaimTimer) -> F + Send + Sync + 'static) -> (ClaimTimer, JoinSet<()>)
    where
        F: Future<Output = Result<(), Failure>> + Send,
    {
        let timer = ClaimTimer::new(self.clock.clone(), INTERVAL);
        let (running, mut task) = (timer.clone(), JoinSet::new());
        task.spawn(async move { running.run(|| pass(running.clone())).await });
        timer.start();
        (timer, task)
    }

    fn gaps(&self) -> Vec<Duration> {
        self.wins.lock().unwrap().windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    fn assert_steady(&self, gaps: usize) {
        assert_eq!(self.gaps().len(), gaps);
        assert!(self.gaps().iter().all(|gap| (INTERVAL..INTERVAL + Duration::from_millis(12)).contains(gap)));
    }
}

#[tokio::test(start_paused = true)]
async fn a_grid_loses_claims_and_the_anchored_timer_loses_none() {
    const INTERVALS: u32 = 10_000;
    let grid = Race::new();
    let mut ticks = tokio::time::interval(INTERVAL);
    for _ in 0..INTERVALS {
        ticks.tick().await;
        if try_claim(&grid.database, "job", INTERVAL).await.unwrap() == Claim::Won {
            grid.wins.lock().unwrap().push(Instant::now());
        }
    }
    let (lost, longest) = (INTERVALS as usize - 1 - grid.gaps().len(), grid.gaps().into_iter().max().unwrap());
    println!("grid: {lost} of {INTERVALS} claims lost, longest gap {longest:?}");
    assert!(lost > 1_000 && longest >= INTERVAL * 2);

    let (anchored, passes) = (Race::new(), Arc::new(AtomicU32::new(0)));
    let (race, counted) = (anchored.clone(), passes.clone());
    let _running = anchored.running(move |timer| {
        let (race, counted) = (race.clone(), counted.clone());
        async move {
            let has_won = timer.claim(&race.database, "job").await?;
            race.wins.lock().unwrap().extend(has_won.then(Instant::now));
            if counted.fetch_add(1, Ordering::Relaxed) + 1 == INTERVALS {
                timer.stop();
            }
            Ok(())
        }
    });
    sleep(INTERVAL * (INTERVALS + 10)).await;
    let gaps = anchored.gaps();
    let lost = passes.load(Ordering::Relaxed) as usize - 1 - gaps.len();
    println!(
        "anchored: {lost} of {INTERVALS} claims lost, gaps from {:?} to {:?}",
        gaps.iter().min(),
        gaps.iter().max()
    );
    anchored.assert_steady(INTERVALS as usize - 1);
}

#[tokio::test(start_paused = true)]
async fn when_the_winner_dies_the_next_pass_comes_as_the_row_is_due() {
    let race = Race::new();
    let winner = race.contender();
    sleep(INTERVAL * 9 / 10).await;
    let _loser = race.contender();
    sleep(INTERVAL / 20).await;
    drop(winner);
    sleep(INTERVAL * 5 / 2).await;
    race.assert_steady(3);
}

#[tokio::test(start_paused = true)]
async fn however_many_contend_one_wins_each_interval() {
    let race = Race::new();
    let _contenders: Vec<_> = (0..7).map(|_| race.contender()).collect();
    sleep(INTERVAL * 201 / 2).await;
    race.assert_steady(100);
}

#[tokio::test(start_paused = true)]
async fn a_pass_that_fails_or_panics_before_its_claim_does_not_end_the_chain() {
    let passes = Arc::new(AtomicU32::new(0));
    let counted = passes.clone();
    let _running = Race::new().running(move |_| {
        let number = counted.fetch_add(1, Ordering::Relaxed);
        assert!(number != 0, "a planted panic");
        async move { if number == 1 { Err(Kind::Storage.failure(Phrase::verbatim("planted"))) } else { Ok(()) } }
    });
    sleep(INTERVAL * 7 / 2).await;
    assert_eq!(passes.load(Ordering::Relaxed), 4);
}

#[tokio::test(start_paused = true)]
async fn a_busy_database_does_not_end_the_chain() {
    let directory = tempfile::tempdir().unwrap();
    let mut race = Race::new();
    race.database = open_database(&crate::platform::home::Home(directory.path().into()), race.clock.clone(), async {})
        .await
        .unwrap();
    race.database.run_sql("PRAGMA busy_timeout = 0");
    let other = rusqlite::Connection::open(directory.path().join("postbell.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let _running = race.contender();
    sleep(INTERVAL / 2).await;
    assert!(race.wins.lock().unwrap().is_empty());
    drop(other);
    sleep(INTERVAL * 2).await;
    race.assert_steady(1);
}

#[tokio::test(start_paused = true)]
async fn passes_never_overlap_and_a_stop_during_one_holds() {
    let (race, starts) = (Race::new(), Arc::new(Mutex::new(Vec::new())));
    let (database, seen) = (race.database.clone(), starts.clone());
    let (timer, _task) = race.running(move |timer| {
        seen.lock().unwrap().push(Instant::now());
        let database = database.clone();
        async move {
            timer.claim(&database, "job").await?;
            sleep(INTERVAL * 3).await;
            timer.anchor(None);
            Ok(())
        }
    });
    sleep(INTERVAL).await;
    for _ in 0..2 {
        timer.stop();
        timer.start();
        timer.start();
    }
    sleep(INTERVAL * 4).await;
    timer.stop();
    timer.stop();
    sleep(INTERVAL * 20).await;
    let starts = starts.lock().unwrap();
    assert!(starts.len() == 2 && starts[1] - starts[0] >= INTERVAL * 3, "{starts:?}");
}

#[tokio::test(start_paused = true)]
async fn a_jump_of_the_clock_costs_at_most_one_interval_and_causes_no_burst() {
    const YEAR: i64 = 365 * 86_400_000;
    // A suspend is a jump forward that is followed by a wake.
    for (jump, wakes) in [(YEAR, false), (YEAR, true), (-YEAR, false), (-YEAR, true), (-20_000, false)] {
        let race = Race::new();
        let (timer, _task) = race.contender();
        sleep(INTERVAL * 3 / 2).await;
        race.clock.jump(jump);
        if wakes {
            timer.anchor(Some(Duration::ZERO));
        }
        sleep(INTERVAL * 5).await;
        let mut gaps = race.gaps();
        let across = gaps.remove(1);
        assert!(across < INTERVAL * 2 + Duration::from_millis(20), "{jump} {wakes} {across:?}");
        assert!(across >= INTERVAL || (jump > 0 && wakes), "{jump} {wakes} {across:?}");
        assert!(gaps.len() >= 4 && gaps.iter().all(|gap| *gap >= INTERVAL), "{jump} {wakes} {gaps:?}");
    }
}
