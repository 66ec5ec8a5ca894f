//! A named pipe. Its name holds a random word kept in the data directory, so that another user can
//! neither guess it first nor, under a pipe's default rights, write to it.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use tokio::net::windows::named_pipe::{ClientOptions, NamedPipeServer, ServerOptions};

use crate::platform::home::Home;
use crate::platform::socket::channel::Channel;

const ERROR_PIPE_BUSY: i32 = 231;

pub struct Listener {
    path: String,
    waiting: NamedPipeServer,
}

impl Listener {
    pub fn bind(home: &Home, name: &str) -> io::Result<Self> {
        let path = format!(r"\\.\pipe\postbell-{name}-{:032x}", rand::random::<u128>());
        let waiting = ServerOptions::new().first_pipe_instance(true).create(&path)?;
        std::fs::write(address_file(home, name), &path)?;
        Ok(Self { path, waiting })
    }

    pub async fn accept(&mut self) -> io::Result<Channel> {
        self.waiting.connect().await?;
        let connected = std::mem::replace(&mut self.waiting, ServerOptions::new().create(&self.path)?);
        Ok(Channel::new(Box::new(connected)))
    }
}

/// The file through which clients find the listener.
pub fn address_file(home: &Home, name: &str) -> PathBuf {
    home.0.join(format!("{name}.pipe"))
}

/// A frozen listener keeps its pipe busy for ever, so the caller needs a deadline.
pub async fn connect(home: &Home, name: &str) -> io::Result<Channel> {
    let path = std::fs::read_to_string(address_file(home, name))?;
    loop {
        match ClientOptions::new().open(&path) {
            Err(error) if error.raw_os_error() == Some(ERROR_PIPE_BUSY) => {
                tokio::time::sleep(Duration::from_millis(10)).await
            }
            opened => return Ok(Channel::new(Box::new(opened?))),
        }
    }
}

/// Nothing is read of another process here.
pub async fn listening_process(_home: &Home, _name: &str) -> Option<i32> {
    None
}
