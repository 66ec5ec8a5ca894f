//! A Unix socket inside the data directory, whose mode keeps other users out.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::PathBuf;

use tokio::net::{UnixListener, UnixStream};

use crate::platform::home::Home;
use crate::platform::socket::channel::Channel;

pub struct Listener(UnixListener);

impl Listener {
    /// The caller holds the lock of the same name, so a socket that is there is a dead one.
    pub fn bind(home: &Home, name: &str) -> io::Result<Self> {
        let (path, _directory) = path(home, name)?;
        let _ = std::fs::remove_file(&path);
        UnixListener::bind(path).map(Self)
    }

    pub async fn accept(&mut self) -> io::Result<Channel> {
        Ok(Channel::new(Box::new(self.0.accept().await?.0)))
    }
}

/// The file through which clients find the listener.
pub fn address_file(home: &Home, name: &str) -> PathBuf {
    home.0.join(format!("{name}.sock"))
}

pub async fn connect(home: &Home, name: &str) -> io::Result<Channel> {
    let (path, _directory) = path(home, name)?;
    Ok(Channel::new(Box::new(UnixStream::connect(path).await?)))
}

pub async fn listening_process(home: &Home, name: &str) -> Option<i32> {
    let (path, _directory) = path(home, name).ok()?;
    UnixStream::connect(path).await.ok()?.peer_cred().ok()?.pid()
}

/// A socket's path has room for about 100 bytes. Linux can reach a deeper one through the open directory.
fn path(home: &Home, name: &str) -> io::Result<(PathBuf, File)> {
    let directory = File::open(&home.0)?;
    let is_too_deep = cfg!(target_os = "linux") && home.0.as_os_str().len() > 80;
    let base = if is_too_deep { format!("/proc/self/fd/{}", directory.as_raw_fd()).into() } else { home.0.clone() };
    Ok((base.join(format!("{name}.sock")), directory))
}
