//! Tells when the machine wakes, its clock is set or its network changes.

mod jumps;
mod network;
mod state;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use tokio::sync::watch;

pub use self::jumps::JumpDetector;
pub use self::state::SystemState;
pub use self::system::watch_clock;

pub async fn watch_system(state: &watch::Sender<SystemState>, jumps: &JumpDetector) {
    let woke = || jumps.note_wake();
    let connectivity_changed = || {
        tracing::info!("the network's connectivity changed");
        state.send_modify(|_| {});
    };
    tokio::join!(watch_clock(woke), system::watch_services(woke, connectivity_changed), network::watch_network(state));
}
