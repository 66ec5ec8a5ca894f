//! The machine's addresses.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::state::SystemState;

/// Joining a network is several events in a row.
const SETTLE: Duration = Duration::from_millis(300);
/// Bridges to containers and virtual machines, and Tailscale, keep their addresses with no network.
/// Other "vEthernet" adapters of Windows are switches that may well be the way out.
#[rustfmt::skip]
const VIRTUAL_INTERFACES: &[&str] = &[
    "docker", "podman", "lxcbr", "lxdbr", "virbr", "vboxnet", "vmnet", "tailscale",
    // Windows
    "vEthernet (WSL", "vEthernet (Default Switch)", "vEthernet (nat)", "vEthernet (DockerNAT)", "VMware",
    "VirtualBox", "Tailscale", "Teredo",
    // macOS
    "bridge10", "vmenet", "utun",
];

/// Each with its interface's name.
type Addresses = BTreeSet<(String, IpAddr)>;

pub async fn watch_network(state: &watch::Sender<SystemState>) {
    let (tell, mut updates) = mpsc::unbounded_channel();
    let watching = netwatcher::watch_interfaces_with_callback(move |update| {
        let interfaces = update.interfaces.values();
        let addresses = interfaces.flat_map(|one| one.ips.iter().map(|record| (one.name.clone(), record.ip)));
        let _ = tell.send(addresses.filter(|(_, ip)| leads_somewhere(ip)).collect::<Addresses>());
    });
    let _handle = match watching {
        Ok(handle) => DropElsewhere(Some(handle)),
        Err(error) => return tracing::warn!("network changes cannot be watched: {error}"),
    };
    let Some(mut known) = updates.recv().await else { return };
    // Not a change, so nobody is woken by it.
    state.send_if_modified(|now| {
        now.offline = is_offline(&known);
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
        tracing::info!(offline = is_offline(&known), "the network changed");
        state.send_modify(|now| now.offline = is_offline(&known));
    }
}

/// Dropping netwatcher's handle waits for its thread, and a worker of the runtime must never wait.
struct DropElsewhere(Option<netwatcher::WatchHandle>);

impl Drop for DropElsewhere {
    fn drop(&mut self) {
        let handle = self.0.take();
        let _ = std::thread::Builder::new().spawn(move || drop(handle));
    }
}

fn is_offline(addresses: &Addresses) -> bool {
    addresses.iter().all(|(interface, _)| {
        // "br-" and twelve digits of a hash is Docker's. "br-lan" may well be the way out.
        let is_docker_network = interface.strip_prefix("br-").is_some_and(|id| id.len() == 12);
        is_docker_network || VIRTUAL_INTERFACES.iter().any(|prefix| interface.starts_with(prefix))
    })
}

fn leads_somewhere(ip: &IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_bridge_to_containers_is_no_network() {
        let is_offline = |names: &[&str]| {
            super::is_offline(&names.iter().map(|&name| (name.into(), [10, 0, 0, 1].into())).collect())
        };
        assert!(is_offline(&[]) && is_offline(&["docker0", "br-3f9a1c0b77de", "virbr0"]));
        assert!(!is_offline(&["docker0", "wlp3s0"]) && !is_offline(&["br-lan"]));
        let of_windows =
            ["vEthernet (WSL (Hyper-V firewall))", "vEthernet (Default Switch)", "VMware Network Adapter VMnet8"];
        assert!(is_offline(&of_windows) && is_offline(&["bridge100", "utun3"]));
        assert!(!is_offline(&["vEthernet (WSL)", "Wi-Fi"]) && !is_offline(&["vEthernet (External)"]));
    }
}
