//! One outside resource each. They know nothing of each other, except that all may use `net`, `bus`, `desktop`,
//! `clock` and `home`.

#[cfg(target_os = "linux")]
pub mod bus;
pub mod clock;
pub mod desktop;
pub mod discovery;
pub mod home;
pub mod imap;
pub mod log;
pub mod memory;
pub mod net;
pub mod notifications;
pub mod oauth;
pub mod secrets;
pub mod socket;
pub mod store;
pub mod wake;
