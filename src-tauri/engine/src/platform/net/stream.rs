//! A stream of bytes, and its errors in plain words.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};

use crate::base::failure::{Failure, Kind};
use crate::phrase;

pub trait Duplex: AsyncRead + AsyncWrite + Unpin + Send + Sync {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Sync> Duplex for T {}
pub type Stream = Box<dyn Duplex>;

pub fn network_failure(error: io::Error) -> Failure {
    use io::ErrorKind::*;
    Kind::Network.failure(match error.kind() {
        ConnectionRefused => phrase!("net-refused"),
        ConnectionReset | ConnectionAborted | BrokenPipe | UnexpectedEof => phrase!("net-closed"),
        TimedOut => phrase!("net-timed-out"),
        NetworkUnreachable | HostUnreachable | NetworkDown => phrase!("net-no-route"),
        _ => phrase!("net-failed", error),
    })
}
