//! Tells when the machine wakes or its network changes.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "ticking.rs")]
mod system;

use std::net::IpAddr;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::clock::Clock;

/// Joining a network is several events in a row.
const SETTLE: Duration = Duration::from_millis(300);
const JUMP: Duration = Duration::from_secs(3);

/// Every send is a reason to doubt the open connections.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub offline: bool,
    pub wakes: u64,
}

pub async fn watch_system(clock: &dyn Clock, surroundings: &watch::Sender<Surroundings>) {
    let woke = || {
        tracing::info!("the machine woke, or its clock was set");
        surroundings.send_modify(|now| now.wakes += 1);
    };
    tokio::join!(watch_clock(clock, woke), system::watch_sleep(woke), watch_network(surroundings));
}

/// A short wait that took long by the wall clock was a suspend.
pub async fn watch_clock(clock: &dyn Clock, woke: impl Fn()) {
    loop {
        let expected = clock.now() + system::TICK;
        clock.sleep(system::TICK).await;
        let now = clock.now();
        if now.since(expected).max(expected.since(now)) > JUMP {
            woke();
        }
    }
}

async fn watch_network(surroundings: &watch::Sender<Surroundings>) {
    let (tell, mut updates) = mpsc::unbounded_channel();
    let watching = netwatcher::watch_interfaces_with_callback(move |update| {
        let addresses = update.interfaces.values().flat_map(|interface| &interface.ips).map(|record| record.ip);
        let _ = tell.send(addresses.filter(leads_somewhere).collect::<std::collections::BTreeSet<_>>());
    });
    let _handle = match watching {
        Ok(handle) => handle,
        Err(error) => return tracing::warn!("network changes cannot be watched: {error}"),
    };
    let Some(mut known) = updates.recv().await else { return };
    // Not a change, so nobody is woken by it.
    surroundings.send_if_modified(|now| {
        now.offline = known.is_empty();
        false
    });
    while let Some(addresses) = updates.recv().await {
        if addresses == known {
            continue;
        }
        known = addresses;
        sleep(SETTLE).await;
        while let Ok(later) = updates.try_recv() {
            known = later;
        }
        tracing::info!(offline = known.is_empty(), "the network changed");
        surroundings.send_modify(|now| now.offline = known.is_empty());
    }
}

fn leads_somewhere(ip: &IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
    }
}
