//! What watching directories does not tell: disks that are mounted, and changes made by other machines.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

pub use self::system::{Mounts, is_remote};
