//! logind says at once when the machine is back, so the clock's tick can be slow.

use std::time::Duration;

use futures_util::StreamExt;
use zbus::{Connection, Proxy};

pub const TICK: Duration = Duration::from_secs(30);

pub async fn watch_sleep(woke: impl Fn()) {
    let listen = async {
        let bus = Connection::system().await?;
        let logind =
            Proxy::new(&bus, "org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
                .await?;
        let mut signals = logind.receive_signal("PrepareForSleep").await?;
        while let Some(signal) = signals.next().await {
            let falling_asleep: bool = signal.body().deserialize()?;
            if !falling_asleep {
                woke();
            }
        }
        zbus::Result::Ok(())
    };
    if let Err(error) = listen.await {
        tracing::info!("no logind, so a wake is found by the clock alone: {error}");
    }
}
