//! Starts the owner's tasks, hands each what it uses, and keeps them in step with the database.

use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use tokio::sync::{Mutex, mpsc, watch};
use tokio::task::JoinSet;

use super::actions::Actions;
use crate::announcing::alerts::Alerts;
use crate::announcing::announcer::AnnouncerHandle;
use crate::announcing::events::Events;
use crate::announcing::quiet::Quiet;
use crate::announcing::reminder::Reminder;
use crate::announcing::{announcer, hook};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::claims::job::Job;
use crate::claims::timer::ClaimTimer;
use crate::mail::changes::ChangeSender;
use crate::mail::store::prune_mail;
use crate::platform::database::connection::Database;
use crate::platform::notifications::notifier::Notifier;
use crate::platform::services::Services;
use crate::platform::wake::SystemState;
use crate::settings::store::{load_settings, load_snooze};
use crate::settings::values::Settings;
use crate::status::counts::load_tallies;
use crate::status::history::prune_history;
use crate::status::live::LiveStatus;
use crate::status::recorder;
use crate::status::snapshot::Topic;
use crate::watching::positions::prune_identities;
use crate::watching::reporter::Outputs;
use crate::watching::watchers::Watchers;

const PRUNE_INTERVAL: Duration = Duration::from_mins(10);

pub struct Supervisor {
    pub status: LiveStatus,
    pub watchers: Arc<Watchers>,
    pub announcer: AnnouncerHandle,
    pub actions: Actions,
    /// For whoever watches the machine's network and sleep.
    pub system: watch::Sender<SystemState>,
    /// For whoever wants to know that mail has been stored.
    pub arrivals: watch::Receiver<()>,
    database: Database,
    settings: watch::Sender<Settings>,
    /// Two reloads at once could apply what they have read in the wrong order.
    reloading: Mutex<()>,
    _pruning: Job,
}

/// Dropping the tasks, and every handle to the supervisor, stops everything.
pub struct Started {
    pub supervisor: Arc<Supervisor>,
    pub tasks: JoinSet<()>,
    pub events: Events,
}

impl Supervisor {
    pub async fn start(
        services: Services,
        notifier: Arc<dyn Notifier>,
        rng: StdRng,
        event_reader: EventReader,
    ) -> Result<Started> {
        let Services { database, clock, .. } = services.clone();
        let status = LiveStatus::new();
        let (set_settings, settings) = watch::channel(Settings::default());
        let (set_system, system) = watch::channel(SystemState::default());
        let (changes, mail_changes) = ChangeSender::new();
        let (presses, pressed) = mpsc::unbounded_channel();
        let arrivals = changes.arrivals();
        let quiet = Quiet { clock: clock.clone(), settings: settings.clone(), status: status.clone() };
        let events = Events::new(database.clone(), arrivals.clone(), status.state_changes());

        let (announcer, announce) = announcer::start(announcer::Parts {
            database: database.clone(),
            notifier,
            status: status.clone(),
            settings: settings.clone(),
            system: system.clone(),
            quiet: quiet.clone(),
            mail_changes,
            presses,
        });
        let outputs =
            Outputs { status: status.clone(), changes, has_event_reader: event_reader == EventReader::Present };
        let watchers = Arc::new(Watchers::new(services, settings.clone(), system.clone(), outputs, rng));
        let actions = Actions {
            database: database.clone(),
            watchers: watchers.clone(),
            status: status.clone(),
            announcer: announcer.clone(),
        };
        let alerts = Alerts {
            database: database.clone(),
            clock: clock.clone(),
            status: status.clone(),
            system: system.clone(),
            announcer: announcer.clone(),
        };
        let reminder = Reminder {
            database: database.clone(),
            clock: clock.clone(),
            status: status.clone(),
            settings: settings.clone(),
            system: system.clone(),
            quiet,
            announcer: announcer.clone(),
        };
        let pruned = database.clone();
        let pruning = Job::new(clock, system.clone(), PRUNE_INTERVAL, move |timer| prune(pruned.clone(), timer));
        pruning.timer.start();

        let supervisor = Arc::new(Self {
            status: status.clone(),
            watchers,
            announcer,
            actions: actions.clone(),
            system: set_system,
            arrivals: arrivals.clone(),
            database: database.clone(),
            settings: set_settings,
            reloading: Mutex::new(()),
            _pruning: pruning,
        });
        // Before the tasks run, so that none of them acts on the default settings.
        supervisor.reload().await?;
        let mut tasks = JoinSet::new();
        tasks.spawn(announce);
        tasks.spawn(actions.answer_presses(pressed));
        tasks.spawn(alerts.run());
        tasks.spawn(reminder.run());
        tasks.spawn(hook::run(database.clone(), arrivals, settings, status.clone()));
        tasks.spawn(recorder::run(database, status.subscribe(), system.clone()));
        tasks.spawn(status.follow_network(system));
        Ok(Started { supervisor, tasks, events })
    }

    /// Takes up the accounts, the settings and the snooze that the database now has.
    pub async fn reload(&self) -> Result<()> {
        let _turn = self.reloading.lock().await;
        let accounts = load_tallies(&self.database).await?;
        let settings = load_settings(&self.database).await?;
        let snoozed_until = load_snooze(&self.database).await?;
        if self.settings.borrow().hook != settings.hook {
            self.status.warn(Topic::Hook, None);
        }
        self.settings.send_replace(settings);
        self.status.change(|snapshot| snapshot.snoozed_until = snoozed_until);
        self.watchers.set_accounts(accounts).await;
        self.announcer.reloaded();
        Ok(())
    }
}

/// Whether anyone will read the `Events`. If so, mail is kept until its event has been read.
#[derive(Clone, Copy, PartialEq)]
pub enum EventReader {
    Present,
    Absent,
}

async fn prune(database: Database, timer: ClaimTimer) -> Result<(), Failure> {
    if !timer.claim(&database, "prune").await? {
        return Ok(());
    }
    database
        .write(|db, now| prune_mail(db, now).and_then(|()| prune_identities(db)).and_then(|()| prune_history(db, now)))
        .await
}
