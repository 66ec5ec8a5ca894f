//! GNOME Online Accounts.

#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has the service"))]
pub mod account;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

pub use self::system::{access_token, ensure_credentials, list, open_settings, password, tell_changes};
