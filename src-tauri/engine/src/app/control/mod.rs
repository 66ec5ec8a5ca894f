//! Both ends of the owner's socket. Live state is served from the owner's memory, so no listener means
//! "not running", and that is true after a crash too. Secrets never cross it.

pub mod client;
pub mod protocol;
pub mod server;
pub mod window;
