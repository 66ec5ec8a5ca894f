//! A second process of this program, which the first starts and waits for.

pub mod ending;
#[cfg_attr(target_os = "linux", path = "forked.rs")]
#[cfg_attr(not(target_os = "linux"), path = "spawned.rs")]
mod system;

pub use self::system::{inherited_note, pause, run_worker};
