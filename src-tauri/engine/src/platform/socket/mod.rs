//! A local socket that only this user can open, found from the data directory, carrying JSON lines.

pub mod channel;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use self::system::{Listener, address_file, connect, listening_process};
