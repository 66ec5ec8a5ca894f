//! Tells when the machine wakes or its network changes.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "ticking.rs")]
mod system;

use std::net::IpAddr;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use crate::model::time::Time;

/// Joining a network is several events in a row.
const SETTLE: Duration = Duration::from_millis(300);
const JUMP: Duration = Duration::from_secs(3);

/// Every send is a reason to doubt the open connections.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub offline: bool,
    pub wakes: u64,
}

pub async fn watch_system(surroundings: &watch::Sender<Surroundings>) {
    let woke = || {
        tracing::info!("the machine woke, or its clock was set");
        surroundings.send_modify(|now| now.wakes += 1);
    };
    tokio::join!(watch_clock(woke), system::watch_sleep(woke), watch_network(surroundings));
}

/// A short wait that took long by the wall clock was a suspend. It waits on a thread of its own, as a
/// timer of tokio's wakes the process three times on its way down the wheel.
pub async fn watch_clock(woke: impl Fn()) {
    let (tell, mut jumps) = mpsc::channel(1);
    std::thread::spawn(move || {
        while !tell.is_closed() {
            let expected = Time::now() + system::TICK;
            std::thread::sleep(system::TICK);
            let now = Time::now();
            if now.since(expected).max(expected.since(now)) > JUMP {
                let _ = tell.try_send(());
            }
        }
    });
    while jumps.recv().await.is_some() {
        woke();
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
