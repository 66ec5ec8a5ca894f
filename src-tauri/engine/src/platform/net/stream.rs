//! A stream of bytes, and its errors in plain words.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};

use crate::base::failure::{Failure, Kind};

pub trait Duplex: AsyncRead + AsyncWrite + Unpin + Send + Sync {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Sync> Duplex for T {}
pub type Stream = Box<dyn Duplex>;

pub fn network_failure(error: io::Error) -> Failure {
    use io::ErrorKind::*;
    Kind::Network.failure(match error.kind() {
        ConnectionRefused => "The server refused the connection.".to_owned(),
        ConnectionReset | ConnectionAborted | BrokenPipe | UnexpectedEof => "The connection was closed.".to_owned(),
        TimedOut => "The server stopped answering.".to_owned(),
        NetworkUnreachable | HostUnreachable | NetworkDown => "There is no route to the server.".to_owned(),
        _ => format!("The connection failed: {error}."),
    })
}
