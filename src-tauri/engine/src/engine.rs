//! Supervises the watchers and the owner's other tasks.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{Mutex, mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::io::desktop;
use crate::io::notifications::{Notice, Notifier};
use crate::model::account::{Account, AccountId};
use crate::model::error::{Code, Result};
use crate::model::mail::{Action, MailId};
use crate::model::status::{AccountStatus, State, Topic};
use crate::tasks::announcer::{self, Alert, Input};
use crate::tasks::board::Board;
use crate::tasks::duties::{self, Events};
use crate::tasks::popup::{Intent, Press};
use crate::tasks::watcher::{Errand, Watcher};
use crate::tasks::{Services, Wiring, chores, recorder};

/// How long an action waits for its account to reconnect.
pub const ACTION_PATIENCE: Duration = Duration::from_mins(2);

pub struct Engine {
    pub wiring: Arc<Wiring>,
    watchers: Mutex<Watchers>,
}

struct Watchers {
    running: BTreeMap<AccountId, Running>,
    rng: StdRng,
}

struct Running {
    account: Account,
    retry_now: watch::Sender<()>,
    errands: mpsc::UnboundedSender<Errand>,
    task: JoinSet<()>,
}

/// Dropping the tasks, and every handle to the engine, stops everything.
pub struct Started {
    pub engine: Arc<Engine>,
    pub tasks: JoinSet<()>,
    pub events: Events,
}

impl Engine {
    pub async fn start(
        services: Services,
        notifier: Arc<dyn Notifier>,
        rng: StdRng,
        has_event_reader: bool,
    ) -> Result<Started> {
        let (announcer, inputs) = mpsc::unbounded_channel();
        let (presses, pressed) = mpsc::unbounded_channel();
        let (settings, surroundings, stored) = Default::default();
        let wiring = Arc::new(Wiring {
            services,
            board: Board::new(),
            settings,
            surroundings,
            announcer,
            stored,
            has_event_reader,
        });
        let events = Events::new(wiring.clone());
        let engine =
            Arc::new(Self { wiring: wiring.clone(), watchers: Mutex::new(Watchers { running: BTreeMap::new(), rng }) });
        engine.reload().await?;
        let mut tasks = JoinSet::new();
        tasks.spawn(announcer::run(wiring.clone(), notifier, inputs, presses));
        tasks.spawn(duties::run_hooks(wiring.clone()));
        tasks.spawn(chores::run(wiring.clone()));
        tasks.spawn(recorder::run(wiring));
        tasks.spawn(engine.clone().answer_presses(pressed));
        Ok(Started { engine, tasks, events })
    }

    /// Takes up what the store now says. Only the watchers of accounts that changed are touched.
    pub async fn reload(&self) -> Result<()> {
        let (store, board) = (&self.wiring.services.store, &self.wiring.board);
        let mut watchers = self.watchers.lock().await;
        let (tallies, settings, snoozed_until) =
            (store.tallies().await?, store.settings().await?, store.snoozed_until().await?);
        if self.wiring.settings.send_replace(settings.clone()).hook != settings.hook {
            board.warn(Topic::Hook, None);
        }
        for (_, mut stale) in watchers
            .running
            .extract_if(.., |_, running| !tallies.iter().any(|(account, _)| *account == running.account))
            .collect::<Vec<_>>()
        {
            stale.task.shutdown().await;
        }
        board.change(|snapshot| {
            snapshot.accounts.retain(|status| tallies.iter().any(|(account, _)| account.id == status.id));
            snapshot.snoozed_until = snoozed_until;
        });
        for (account, tally) in tallies {
            if !watchers.running.contains_key(&account.id) {
                board.put_account(AccountStatus::new(
                    &account,
                    if account.paused { State::Paused } else { State::Connecting },
                    tally.unread.unwrap_or(0),
                ));
                watchers.start(&self.wiring, account);
            }
        }
        self.wiring.announce(Input::Changed);
        Ok(())
    }

    /// For that account, or every one, unless it is connected.
    pub async fn retry(&self, id: Option<AccountId>) {
        self.wiring.services.secrets.allow_prompt();
        let is_watching = |id| {
            self.wiring
                .board
                .read(|snapshot| snapshot.account(id).is_some_and(|status| status.state == State::Watching))
        };
        for (&running_id, running) in &self.watchers.lock().await.running {
            if id.is_none_or(|id| id == running_id) && !is_watching(running_id) {
                running.retry_now.send_replace(());
            }
        }
    }

    pub async fn act(&self, id: MailId, action: Action) -> Result<()> {
        if action == Action::Open {
            return open_mail(&self.wiring.services, id, None).await;
        }
        let mail = stored_mail(&self.wiring.services, id).await?;
        let (reply, outcome) = oneshot::channel();
        if let Some(running) = self.watchers.lock().await.running.get(&mail.account_id) {
            let _ = running.errands.send(Errand { mail, action, reply });
        } else {
            drop(reply);
        }
        match timeout(ACTION_PATIENCE, outcome).await {
            Ok(Ok(outcome)) => Ok(outcome?),
            Ok(Err(_)) => Err(Code::Other.error("The account is paused, or was changed in the meantime.")),
            Err(_) => Err(Code::Other.error("The server could not be reached within 2 minutes.")),
        }
    }

    pub async fn test_notification(&self) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        self.wiring.announce(Input::Test(reply));
        Ok(outcome.await.map_err(|error| Code::Other.error(error))??)
    }

    async fn answer_presses(self: Arc<Self>, mut pressed: mpsc::UnboundedReceiver<Press>) {
        // Side by side, as one may wait for a reconnect.
        let mut answers = JoinSet::new();
        while let Some(press) = pressed.recv().await {
            while answers.try_join_next().is_some() {}
            answers.spawn(self.clone().answer(press));
        }
    }

    async fn answer(self: Arc<Self>, press: Press) {
        let token = press.activation_token.as_deref();
        let open_window = |arguments: &[&str]| {
            desktop::open_window(arguments, token).map(drop).map_err(|error| Code::Other.error(error))
        };
        let (what, outcome) = match press.intent {
            Intent::OpenWindow => ("open its window", open_window(&[])),
            Intent::Edit(id) => ("open its window", open_window(&["--edit", &id.to_string()])),
            Intent::Copy(code) => {
                ("copy the code", desktop::copy_secret(code).await.map_err(|error| Code::Other.error(error)))
            }
            Intent::Act(id, Action::Open) => ("open your mail", open_mail(&self.wiring.services, id, token).await),
            Intent::Act(id, Action::Archive) => ("archive the message", self.act(id, Action::Archive).await),
            Intent::Act(id, Action::MarkRead) => ("mark the message as read", self.act(id, Action::MarkRead).await),
        };
        let Err(error) = outcome else { return };
        let summary = format!("Postbell could not {what}");
        self.wiring.board.warn(Topic::Action, Some(format!("{summary}. {error}")));
        self.wiring.announce(Input::Alert(Alert::ActionFailed, Some(Notice::plain(summary, error.to_string()))));
        // Nothing stays broken, so the tray must not stay red.
        sleep(Duration::from_mins(1)).await;
        self.wiring.board.warn(Topic::Action, None);
    }
}

impl Watchers {
    fn start(&mut self, wiring: &Arc<Wiring>, account: Account) {
        let (retry_now, retries) = watch::channel(());
        let (errands, incoming) = mpsc::unbounded_channel();
        let mut task = JoinSet::new();
        if !account.paused {
            task.spawn(
                Watcher::new(wiring.clone(), account.clone(), StdRng::from_rng(&mut self.rng), retries, incoming).run(),
            );
        }
        self.running.insert(account.id, Running { account, retry_now, errands, task });
    }
}

/// The account's webmail, or else the user's mail program.
pub async fn open_mail(services: &Services, id: MailId, activation_token: Option<&str>) -> Result<()> {
    let (opened, cure) = match services.store.account(stored_mail(services, id).await?.account_id).await?.webmail {
        Some(url) => (desktop::open_link_in_front(&url, activation_token).await, "Choose a default browser."),
        None => (
            desktop::open_mail_program(activation_token).await,
            "Give the account a webmail address, or choose a default mail program.",
        ),
    };
    opened.map_err(|error| Code::Other.error(format!("Nothing could be opened: {error}. {cure}")))
}

async fn stored_mail(services: &Services, id: MailId) -> Result<crate::model::mail::Mail> {
    services
        .store
        .mail(&[id])
        .await?
        .pop()
        .ok_or_else(|| Code::Input.error("That message is no longer in Postbell's list."))
}
