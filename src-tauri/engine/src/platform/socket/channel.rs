//! One connection: a JSON value a line, each way.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};

use crate::platform::net::stream::Stream;

pub struct Channel(Lines<BufReader<Stream>>);

impl Channel {
    pub fn new(stream: Stream) -> Self {
        Self(BufReader::new(stream).lines())
    }

    pub async fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.0.get_mut().write_all(&line).await
    }

    /// Safe to cancel.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        Ok(serde_json::from_str(&self.0.next_line().await?.ok_or(io::ErrorKind::UnexpectedEof)?)?)
    }
}
