//! The desktop's notifications.

pub mod notifier;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "toasts.rs")]
mod system;

pub use self::system::{DesktopNotifier, check_sound, service_name};
