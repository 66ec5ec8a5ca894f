//! Writes down each account's states. Time that no span covers is time when nothing was watching.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::Wiring;
use crate::model::status::State;

/// After a crash, at most this much of the last span is missing.
const HEARTBEAT: Duration = Duration::from_mins(5);

pub async fn run(wiring: Arc<Wiring>) {
    let (mut snapshots, mut surroundings) = (wiring.board.subscribe(), wiring.surroundings.subscribe());
    let (store, clock) = (&wiring.services.store, &wiring.services.clock);
    let mut open = HashMap::new();
    let (mut written, mut written_at, mut wakes) = (Instant::now(), clock.now(), 0);
    loop {
        let has_woken = std::mem::replace(&mut wakes, surroundings.borrow_and_update().wakes) != wakes;
        let mut states = HashMap::new();
        for account in &snapshots.borrow_and_update().accounts {
            // A retry belongs to the outage around it.
            let outage = open.get(&account.id).copied().filter(|state| {
                account.state == State::Connecting && matches!(state, State::Waiting | State::NeedsAttention)
            });
            states.insert(account.id, outage.unwrap_or(account.state));
        }
        let begun: Vec<_> = states
            .iter()
            .filter(|&(id, state)| has_woken || open.get(id) != Some(state))
            .map(|(&id, &state)| (id, state))
            .collect();
        let is_heartbeat = has_woken || written.elapsed() >= HEARTBEAT;
        if is_heartbeat || !begun.is_empty() {
            let stretched = open
                .keys()
                .filter(|&&id| is_heartbeat || begun.iter().any(|&(changed, _)| changed == id))
                .copied()
                .collect();
            // Elapsed time leaves a suspend out, so this is when the machine fell asleep.
            let until = if has_woken { (written_at + written.elapsed()).min(clock.now()) } else { clock.now() };
            if store.record_states(stretched, until, begun).await.is_ok() {
                open = states;
            }
            if is_heartbeat {
                (written, written_at) = (Instant::now(), clock.now());
            }
        }
        tokio::select! {
            biased;
            _ = surroundings.changed() => {}
            _ = snapshots.changed() => {}
            () = sleep_until(written + HEARTBEAT) => {}
        }
    }
}
