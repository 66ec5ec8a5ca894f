//! After an upgrade, the older version may still be watching. It is asked to quit, and a new owner is started.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::control::client;
use crate::platform::desktop::{self, process};
use crate::platform::home::{Home, OWNER, WINDOW};
use crate::platform::socket;

const SERVICE: &str = "postbell.service";
const START_PATIENCE: Duration = Duration::from_secs(10);

const TRAY: (&str, &str) = ("postbell", "--hidden");
const HEADLESS: (&str, &str) = ("postbellctl", "watch");

/// How the older owner was run. Only Linux tells.
#[derive(Default)]
pub struct Predecessor {
    is_service: bool,
    is_headless: bool,
    /// They lead to its display and its session, which a command from cron or ssh lacks.
    variables: Vec<(String, String)>,
}

/// `None` if no owner runs.
pub async fn dismiss_owner(home: &Home) -> Option<Predecessor> {
    // An older window could not read the migrated database.
    let window = socket::listening_process(home, WINDOW).await;
    window.filter(|&window| window.cast_unsigned() != std::process::id()).into_iter().for_each(process::ask_to_end);
    let predecessor = socket::listening_process(home, OWNER).await.map(Predecessor::of).unwrap_or_default();
    client::ask_to_quit(home).await.ok()?.then_some(predecessor)
}

impl Predecessor {
    fn of(process: i32) -> Self {
        let read = |name| {
            let bytes = std::fs::read(format!("/proc/{process}/{name}")).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned()
        };
        let is_headless = read("cmdline").split('\0').nth(1) == Some(HEADLESS.1);
        let variable = |entry: &str| entry.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned()));
        Self {
            is_service: is_headless && read("cgroup").lines().any(|group| group.ends_with(SERVICE)),
            is_headless,
            variables: read("environ").split('\0').filter_map(variable).collect(),
        }
    }

    /// Starts an owner of the same kind. Where the tray cannot start, mail is still watched without it.
    pub async fn start_successor(mut self, home: &Home) {
        if self.is_service && restart_service().await {
            return;
        }
        // The predecessor's may have been relative to another directory.
        self.variables.push(("POSTBELL_HOME".to_owned(), home.0.to_string_lossy().into_owned()));
        for (program, argument) in [TRAY, HEADLESS].into_iter().skip(self.is_headless.into()) {
            let Ok(mut owner) = desktop::start_with(program, argument, &self.variables) else { continue };
            let began = Instant::now();
            while timeout(Duration::from_millis(25), owner.wait()).await.is_err() {
                if socket::connect(home, OWNER).await.is_ok() || began.elapsed() > START_PATIENCE {
                    return;
                }
            }
        }
    }
}

async fn restart_service() -> bool {
    let mut systemctl = process::command("systemctl");
    let answer =
        timeout(START_PATIENCE, systemctl.args(["--user", "restart", SERVICE]).kill_on_drop(true).status()).await;
    matches!(answer, Ok(Ok(status)) if status.success())
}
