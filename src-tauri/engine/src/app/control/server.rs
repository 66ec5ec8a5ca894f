//! The owner's end.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::protocol::{Greeting, HEARTBEAT, Request};
use crate::app::supervisor::Supervisor;
use crate::base::error::{Code, Result};
use crate::platform::socket::Listener;
use crate::platform::socket::channel::Channel;

/// A hundred accounts change many times a second during an outage, and each snapshot holds them all.
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(20);
const BETWEEN_SNAPSHOTS_PER_ACCOUNT: Duration = Duration::from_millis(1);

/// Each listener takes the place of the one before.
pub async fn serve(
    mut listeners: mpsc::UnboundedReceiver<Listener>,
    supervisor: Arc<Supervisor>,
    quit: watch::Sender<bool>,
) {
    let Some(mut listener) = listeners.recv().await else { return };
    let mut clients = JoinSet::new();
    loop {
        tokio::select! {
            Some(newer) = listeners.recv() => listener = newer,
            accepted = listener.accept() => match accepted {
                Ok(channel) => drop(clients.spawn(answer(channel, supervisor.clone(), quit.clone()))),
                Err(error) => {
                    tracing::warn!("a client could not connect: {error}");
                    sleep(Duration::from_secs(1)).await;
                }
            },
        }
        while clients.try_join_next().is_some() {}
    }
}

async fn answer(mut channel: Channel, supervisor: Arc<Supervisor>, quit: watch::Sender<bool>) -> io::Result<()> {
    channel.send(&Greeting { version: env!("CARGO_PKG_VERSION").to_owned() }).await?;
    let outcome: Result<()> = match channel.receive().await {
        Ok(Request::Follow) => return follow(channel, &supervisor).await,
        Ok(Request::Reload) => supervisor.reload().await.map_err(Into::into),
        Ok(Request::Act(id, action)) => supervisor.actions.act(id, action).await,
        Ok(Request::TestNotification) => supervisor.announcer.show_test().await.map_err(Into::into),
        Ok(Request::Retry(id)) => {
            supervisor.retry(id).await;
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

async fn follow(mut channel: Channel, supervisor: &Supervisor) -> io::Result<()> {
    let mut snapshots = supervisor.status.subscribe();
    let mut heartbeat = interval(HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        // The first tick comes at once.
        tokio::select! {
            biased;
            _ = heartbeat.tick() => {
                supervisor.jumps.check();
                supervisor.probe_storage().await;
            }
            _ = channel.receive::<Request>() => return Ok(()),
            changed = snapshots.changed() => changed.map_err(io::Error::other)?,
        }
        let snapshot = snapshots.borrow_and_update().clone();
        channel.send(&snapshot).await?;
        sleep(BETWEEN_SNAPSHOTS.max(BETWEEN_SNAPSHOTS_PER_ACCOUNT * snapshot.accounts.len() as u32)).await;
    }
}
