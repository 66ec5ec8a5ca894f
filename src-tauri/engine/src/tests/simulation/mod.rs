//! Random faults on virtual time. `POSTBELL_SEEDS=5000` runs more seeds, and `POSTBELL_SEED=17` that one.

mod deliveries;
mod faults;
mod ledger;
mod model;
mod phone;
mod triage;
mod user;

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Gives how many seeds it has run.
fn run_seeds<F: Future<Output = ()>>(by_default: u64, simulate: fn(u64) -> F) -> usize {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let seeds =
        number("POSTBELL_SEED").map_or(0..number("POSTBELL_SEEDS").unwrap_or(by_default), |seed| seed..seed + 1);
    let has_failed = |&seed: &u64| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        let has_failed = catch_unwind(AssertUnwindSafe(|| runtime.block_on(simulate(seed)))).is_err();
        if has_failed {
            eprintln!("That was with POSTBELL_SEED={seed}");
        }
        has_failed
    };
    let threads = std::thread::available_parallelism().unwrap().get();
    let failed: Vec<u64> = std::thread::scope(|scope| {
        let share = |first| seeds.clone().skip(first).step_by(threads).filter(has_failed).take(5);
        let running: Vec<_> = (0..threads).map(share).map(|share| scope.spawn(|| share.collect::<Vec<_>>())).collect();
        running.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "the simulation failed with these seeds: {failed:?}");
    seeds.count()
}
