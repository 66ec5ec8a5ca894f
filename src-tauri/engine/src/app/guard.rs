//! Brings the owner back when it crashes or is killed. The guard is the process that the user has
//! started. It does nothing but wait for its worker, which is the owner.

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::{StdRng, SysRng};
use serde::{Deserialize, Serialize};

use super::owner::Owner;
use super::postbell::handle::Postbell;
use super::quit_note;
use crate::backoff::policy::Policy;
use crate::backoff::schedule::Schedule;
use crate::base::error::{Code, Error, Result};
use crate::base::time::Time;
use crate::platform::desktop;
use crate::platform::worker::ending::Ending;
use crate::platform::worker::{inherited_note, pause, run_worker};

// A worker's exit statuses, as in sysexits.h. Any other but 0 is a crash: GTK, for one, exits with 1.
const TRY_LATER: u8 = 75;
const GIVE_UP: u8 = 78;

/// With time to start and connect, mail is watched again within 10 s.
const QUICK_CEILING: Duration = Duration::from_secs(6);
/// After this many crashes in a row the usual ceiling holds, since each start signs in to every server.
const MOST_QUICK_RESTARTS: u32 = 10;
const PROVEN_AFTER: Duration = Duration::from_secs(30);
const RECENT: Duration = Duration::from_hours(1);
const RECENT_CRASHES_BEFORE_ALERT: usize = 3;
/// A worker that dies this often in a row may never get as far as an alert, so the window is opened.
const CRASHES_BEFORE_WINDOW: u32 = 6;

/// What a guarded process knows of those before it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Guard {
    recent_crashes: usize,
    crashes_in_a_row: u32,
    /// The last worker could not start, and has said why.
    has_told_failure: bool,
    /// When the last worker was started. A request to quit from since then still stands.
    last_start: Option<Time>,
}

impl Guard {
    /// Runs `work` in a second process, and again whenever that ends against its will. It has to be
    /// called before any thread is started.
    pub fn run(work: impl FnOnce(Self) -> Result<()>) -> ExitCode {
        if let Some(note) = inherited_note() {
            return serde_json::from_str::<Self>(&note).unwrap_or_default().be_worker(work);
        }
        // Not the thread's own generator, whose state every forked worker would inherit.
        let mut rng = StdRng::try_from_rng(&mut SysRng).unwrap_or_else(|_| StdRng::seed_from_u64(0));
        let mut schedule = Schedule::new(Policy::default());
        let mut crashes: Vec<Instant> = Vec::new();
        let mut guard = Self::default();
        loop {
            let (started, started_at) = (Instant::now(), Time::now());
            let ending = run_worker(&serde_json::to_string(&guard).unwrap_or_default());
            if matches!(ending, Ok(Ending::IsWorker)) {
                return guard.be_worker(work);
            }
            if started.elapsed() >= PROVEN_AFTER {
                schedule.reset();
                guard.crashes_in_a_row = 0;
            }
            guard.has_told_failure = false;
            guard.last_start = Some(started_at);
            match ending {
                Ok(Ending::Stopped | Ending::Exited(0)) => return ExitCode::SUCCESS,
                Ok(Ending::Exited(status)) if status == i32::from(GIVE_UP) => return ExitCode::FAILURE,
                Ok(Ending::Exited(status)) if status == i32::from(TRY_LATER) => guard.has_told_failure = true,
                // A crash. Or the worker could not even be started, as with no memory left.
                _ => {
                    crashes.retain(|crash| crash.elapsed() < RECENT);
                    crashes.push(Instant::now());
                    guard.recent_crashes = crashes.len();
                    guard.crashes_in_a_row += 1;
                }
            }
            let ceiling = (guard.crashes_in_a_row <= MOST_QUICK_RESTARTS).then_some(QUICK_CEILING);
            if !pause(schedule.next(&mut rng, ceiling).delay) || quit_note::was_written_since(started_at) {
                return ExitCode::SUCCESS;
            }
        }
    }

    /// `None` if there is an owner already. At log-in nobody reads our output, so a failure opens the window.
    pub async fn start_owner(self) -> Result<Option<(Postbell, Owner)>> {
        if self.crashes_in_a_row == CRASHES_BEFORE_WINDOW && !self.has_told_failure {
            let _ = desktop::start_app(&[]);
        }
        let start = async {
            let postbell = Postbell::open_to_watch().await?;
            let owner = Owner::start(&postbell).await?;
            Ok::<_, Error>((postbell, owner))
        };
        match start.await {
            // It came while this worker was starting, and had no socket yet.
            Ok(_) if self.last_start.is_some_and(quit_note::was_written_since) => Ok(None),
            Ok((postbell, mut owner)) => {
                // The owner before this one may have left it just now, and it is not meant for us.
                quit_note::remove(&postbell.services.home);
                if self.recent_crashes >= RECENT_CRASHES_BEFORE_ALERT {
                    owner.tell_of_crashes(self.recent_crashes);
                }
                Ok(Some((postbell, owner)))
            }
            Err(error) if error.code == Code::OwnerRunning => Ok(None),
            Err(error) => {
                if !self.has_told_failure {
                    let _ = desktop::start_app(&[]);
                }
                Err(error)
            }
        }
    }

    fn be_worker(self, work: impl FnOnce(Self) -> Result<()>) -> ExitCode {
        let Err(error) = work(self) else { return ExitCode::SUCCESS };
        if !(self.has_told_failure && error.may_pass) {
            let _ = writeln!(std::io::stderr(), "postbell: {error}");
        }
        ExitCode::from(if error.may_pass { TRY_LATER } else { GIVE_UP })
    }
}
