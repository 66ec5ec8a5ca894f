//! The owner's end.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::{Greeting, Request};
use crate::engine::Engine;
use crate::io::socket::{Channel, Listener};
use crate::model::error::{Code, Result};
use crate::model::status::Snapshot;
use crate::tasks::announcer::Input;

/// A hundred accounts change many times a second during an outage.
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(20);

pub async fn serve(mut listener: Listener, engine: Arc<Engine>, quit: watch::Sender<bool>) {
    let mut clients = JoinSet::new();
    loop {
        match listener.accept().await {
            Ok(channel) => drop(clients.spawn(answer(channel, engine.clone(), quit.clone()))),
            Err(error) => {
                tracing::warn!("a client could not connect: {error}");
                sleep(Duration::from_secs(1)).await;
            }
        }
        while clients.try_join_next().is_some() {}
    }
}

async fn answer(mut channel: Channel, engine: Arc<Engine>, quit: watch::Sender<bool>) -> io::Result<()> {
    channel.send(&Greeting { version: env!("CARGO_PKG_VERSION").to_owned() }).await?;
    let outcome: Result<()> = match channel.receive().await {
        Ok(Request::Follow) => return follow(channel, engine.wiring.board.subscribe()).await,
        Ok(Request::Reload) => engine.reload().await,
        Ok(Request::Act(id, action)) => engine.act(id, action).await,
        Ok(Request::TestNotification) => engine.test_notification().await,
        Ok(Request::Retry(id)) => {
            engine.retry(id).await;
            Ok(())
        }
        Ok(Request::Looked) => {
            engine.wiring.announce(Input::Looked);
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
