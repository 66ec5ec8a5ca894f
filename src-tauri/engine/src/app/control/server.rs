//! The owner's end.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::protocol::{Greeting, Request};
use crate::app::supervisor::Supervisor;
use crate::base::error::{Code, Result};
use crate::platform::socket::Listener;
use crate::platform::socket::channel::Channel;
use crate::status::snapshot::Snapshot;

/// A hundred accounts change many times a second during an outage.
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(20);

pub async fn serve(mut listener: Listener, supervisor: Arc<Supervisor>, quit: watch::Sender<bool>) {
    let mut clients = JoinSet::new();
    loop {
        match listener.accept().await {
            Ok(channel) => drop(clients.spawn(answer(channel, supervisor.clone(), quit.clone()))),
            Err(error) => {
                tracing::warn!("a client could not connect: {error}");
                sleep(Duration::from_secs(1)).await;
            }
        }
        while clients.try_join_next().is_some() {}
    }
}

async fn answer(mut channel: Channel, supervisor: Arc<Supervisor>, quit: watch::Sender<bool>) -> io::Result<()> {
    channel.send(&Greeting { version: env!("CARGO_PKG_VERSION").to_owned() }).await?;
    let outcome: Result<()> = match channel.receive().await {
        Ok(Request::Follow) => return follow(channel, supervisor.status.subscribe()).await,
        Ok(Request::Reload) => supervisor.reload().await,
        Ok(Request::Act(id, action)) => supervisor.actions.act(id, action).await,
        Ok(Request::TestNotification) => supervisor.announcer.show_test().await.map_err(Into::into),
        Ok(Request::Retry(id)) => {
            supervisor.watchers.retry(id).await;
            Ok(())
        }
        Ok(Request::Looked) => {
            supervisor.announcer.looked();
            Ok(())
        }
        Ok(Request::Quit) => {
            let sent = channel.send(&Result::<()>::Ok(())).await;
            quit.send_replace(true);
            return sent;
        }
        Err(_) => Err(Code::Other
            .error("The running Postbell is of an older version that cannot do this. Quit it and start it again.")),
    };
    channel.send(&outcome).await
}

async fn follow(mut channel: Channel, mut snapshots: watch::Receiver<Snapshot>) -> io::Result<()> {
    loop {
        let snapshot = snapshots.borrow_and_update().clone();
        channel.send(&snapshot).await?;
        tokio::select! {
            _ = channel.receive::<Request>() => return Ok(()),
            changed = snapshots.changed() => changed.map_err(io::Error::other)?,
        }
        sleep(BETWEEN_SNAPSHOTS).await;
    }
}
