//! The desktop's notifications.

pub mod notifier;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
#[cfg(any(windows, test))]
mod toasts;

#[cfg(target_os = "macos")]
pub use self::system::is_being_pressed;
#[cfg(windows)]
pub use self::system::press_toast;
pub use self::system::{DesktopNotifier, check_sound, service_name};
