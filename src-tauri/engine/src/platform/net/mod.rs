//! From a host name to an encrypted stream.

pub mod connector;
pub mod dns;
pub mod http;
pub mod ports;
pub mod proxy;
pub mod route;
pub mod server;
pub mod stream;
pub mod tls;
