//! After an upgrade, the older version may still be watching. It is asked to quit, and a new owner is started.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::control::client;
use super::control::protocol::Request;
use super::quit_note;
use crate::platform::desktop::{self, process};
use crate::platform::home::{Home, OWNER};
use crate::platform::socket;

const SERVICE: &str = "postbell.service";
const START_PATIENCE: Duration = Duration::from_secs(10);

/// How the older owner was run.
#[derive(Clone, Copy, PartialEq)]
pub enum Predecessor {
    Service,
    Other,
}

/// `None` if no owner runs.
pub async fn dismiss_owner(home: &Home) -> Option<Predecessor> {
    let is_usual_home = std::env::var_os("POSTBELL_HOME").is_none();
    let is_service = cfg!(target_os = "linux") && is_usual_home && ask_systemd("is-active").await;
    quit_note::write(home);
    let mut connection = client::send(home, Request::Quit).await.ok()??;
    // It may be gone before it has answered.
    let _ = connection.outcome::<()>().await;
    Some(if is_service { Predecessor::Service } else { Predecessor::Other })
}

/// The service if that was the owner, else the tray. Where that cannot start, as with no display, `postbellctl watch`.
pub async fn start_successor(home: &Home, predecessor: Predecessor) {
    if predecessor == Predecessor::Service && ask_systemd("restart").await {
        return;
    }
    for start in [|| desktop::start_app(&["--hidden"]), desktop::start_watch] {
        let Ok(mut owner) = start() else { continue };
        let began = Instant::now();
        while timeout(Duration::from_millis(25), owner.wait()).await.is_err() {
            if socket::connect(home, OWNER).await.is_ok() || began.elapsed() > START_PATIENCE {
                return;
            }
        }
    }
}

async fn ask_systemd(verb: &str) -> bool {
    let mut systemctl = process::command("systemctl");
    let answer = timeout(START_PATIENCE, systemctl.args(["--user", verb, SERVICE]).kill_on_drop(true).status()).await;
    matches!(answer, Ok(Ok(status)) if status.success())
}
