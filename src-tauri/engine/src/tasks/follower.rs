//! One connection's life after sign-in: rest in the main folder, and act on whatever ends the rest.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Wiring;
use super::sync::{Change, Link, WatchedFolder};
use crate::io::imap::Session;
use crate::io::wake::Surroundings;
use crate::model::account::Account;
use crate::model::counts::Tally;
use crate::model::failure::{Kind, Outcome};
use crate::model::mail::{Action, Mail};
use crate::model::status::{Mode, State};

/// Microsoft's IDLE goes silent after about ten minutes.
const RENEW_IDLE: Duration = Duration::from_mins(5);
/// Also under NOTIFY, in case the server pushes less than it agreed to.
const CHECK_OTHER_FOLDERS: Duration = Duration::from_secs(60);
/// How long after its EXISTS a pushed message is waited for.
const PUSH_PATIENCE: Duration = Duration::from_millis(100);

/// An action of the user's. It waits through reconnects for as long as someone waits for its reply.
pub struct Errand {
    pub mail: Mail,
    pub action: Action,
    pub reply: oneshot::Sender<Outcome<()>>,
}

pub struct Errands {
    incoming: mpsc::UnboundedReceiver<Errand>,
    queue: VecDeque<Errand>,
}

impl Errands {
    /// Safe to cancel.
    pub async fn arrival(&mut self) {
        match self.incoming.recv().await {
            Some(errand) => self.queue.push_back(errand),
            None => std::future::pending().await,
        }
    }
}

/// What outlasts a connection.
pub struct Memory {
    pub errands: Errands,
    folders: Vec<WatchedFolder>,
    distrusts_notify: bool,
}

impl Memory {
    pub fn new(account: &Account, incoming: mpsc::UnboundedReceiver<Errand>) -> Self {
        let folders = account.folders.iter().map(|name| WatchedFolder::new(name)).collect();
        Self { errands: Errands { incoming, queue: VecDeque::new() }, folders, distrusts_notify: false }
    }
}

pub struct Follower<'a> {
    link: Link<'a>,
    memory: &'a mut Memory,
    surroundings: watch::Receiver<Surroundings>,
    /// The first folder that exists. It is the open one between rounds.
    main: usize,
    idles: bool,
    notifies: bool,
    next_look: Instant,
    next_check: Instant,
}

impl<'a> Follower<'a> {
    /// The first sync of a connection.
    pub async fn catch_up(
        session: Session,
        wiring: &'a Wiring,
        account: &'a Account,
        memory: &'a mut Memory,
        surroundings: watch::Receiver<Surroundings>,
    ) -> Outcome<Self> {
        let (idles, now) = (session.can("IDLE"), Instant::now());
        let link = Link { session, wiring, account, is_catching_up: true };
        let mut this =
            Self { link, memory, surroundings, main: 0, idles, notifies: false, next_look: now, next_check: now };
        for folder in &mut this.memory.folders {
            folder.open(&mut this.link).await?;
        }
        if this.link.session.can("NOTIFY") && !this.memory.distrusts_notify {
            let others = this.memory.folders.iter().filter(|_| account.folders.len() > 1);
            let others: Vec<_> = others.filter_map(WatchedFolder::wire_name).collect();
            this.notifies = this.link.session.notify(&others).await?.is_ok();
        }
        // Again, for what came between the first look and NOTIFY.
        if this.notifies || account.folders.len() > 1 || this.memory.folders[0].wire_name().is_none() {
            this.open_main().await?;
        }
        this.link.session.news.elsewhere = this.notifies;
        this.link.is_catching_up = false;
        (this.next_look, this.next_check) = (this.look_deadline(), Instant::now() + CHECK_OTHER_FOLDERS);
        Ok(this)
    }

    pub async fn follow(&mut self) -> Outcome<Infallible> {
        let mut restless_rounds: u64 = 0;
        loop {
            let unread = self.report().await?;
            let rest_began = Instant::now();
            self.rest().await?;
            let was_brief = rest_began.elapsed() < Duration::from_secs(1);
            self.round().await?;
            // A server that ends each IDLE at once, or has "news" after each command, must not make us spin.
            restless_rounds = if was_brief && unread == self.unread() { restless_rounds + 1 } else { 0 };
            if restless_rounds > 10 {
                sleep(Duration::from_secs((restless_rounds - 10).min(4))).await;
            }
        }
    }

    async fn rest(&mut self) -> Outcome<()> {
        let has_errands = !self.memory.errands.queue.is_empty();
        if self.idles && !self.link.session.is_idling() && !self.link.session.news.any() && !has_errands {
            match self.link.session.idle().await? {
                Ok(()) => {}
                Err(refusal) if refusal.kind() == Kind::Limit => return Err(refusal),
                Err(refusal) => {
                    tracing::info!(account = self.link.account.id, "IDLE was refused: {}", refusal.problem);
                    self.idles = false;
                    self.next_look = self.look_deadline();
                    self.show_heard();
                }
            }
        }
        let has_others = self.memory.folders.len() > 1;
        while !self.link.session.news.any() && self.memory.errands.queue.is_empty() {
            tokio::select! {
                biased;
                Ok(()) = self.surroundings.changed() => {
                    (self.next_look, self.link.is_catching_up) = (Instant::now(), true);
                    return Ok(());
                }
                () = sleep_until(self.next_look) => return Ok(()),
                () = sleep_until(self.next_check), if has_others => return Ok(()),
                () = self.memory.errands.arrival() => {}
                heard = self.link.session.listen() => {
                    heard?;
                    self.show_heard();
                }
            }
        }
        if self.notifies {
            let session = &mut self.link.session;
            let pushed = async {
                while session.news.arrivals.risen as usize > session.news.arrivals.messages.len() {
                    session.listen().await?;
                }
                Ok(())
            };
            timeout(PUSH_PATIENCE, pushed).await.unwrap_or(Ok(()))?;
        }
        Ok(())
    }

    async fn round(&mut self) -> Outcome<()> {
        if self.link.session.news.overflowed {
            // What IDLE reports after an overflow is not laid down, so only a new connection is safe.
            self.memory.distrusts_notify = true;
            return Err(Kind::Protocol.failure("The server gave up on NOTIFY. Postbell reconnects and uses IDLE."));
        }
        self.memory.folders[self.main].take_news(&mut self.link).await?;
        self.run_errands().await?;
        let now = Instant::now();
        let is_look_due = now >= self.next_look;
        if is_look_due {
            self.open_main().await?;
            self.next_look = self.look_deadline();
        }
        if std::mem::take(&mut self.link.session.news.elsewhere) || is_look_due || now >= self.next_check {
            self.check_other_folders().await?;
            self.next_check = Instant::now() + CHECK_OTHER_FOLDERS;
        }
        self.link.is_catching_up = false;
        Ok(())
    }

    async fn open_main(&mut self) -> Outcome<()> {
        for (index, folder) in self.memory.folders.iter_mut().enumerate() {
            if folder.wire_name().is_some() && folder.open(&mut self.link).await? {
                self.main = index;
                return Ok(());
            }
        }
        self.link.wiring.board.change_account(self.link.account.id, |status| {
            status.folders = self.memory.folders.iter().map(WatchedFolder::status).collect()
        });
        let refusal = self.memory.folders.iter().find_map(WatchedFolder::refusal).cloned();
        Err(refusal.unwrap_or_else(|| Kind::Protocol.failure("No watched folder can be opened.")))
    }

    async fn check_other_folders(&mut self) -> Outcome<()> {
        let (mut has_left_main, mut has_changed) = (false, false);
        for (_, folder) in self.memory.folders.iter_mut().enumerate().filter(|&(index, _)| index != self.main) {
            let change = folder.change(&mut self.link).await?;
            has_changed |= change == Change::Yes;
            if change != Change::No {
                has_left_main = true;
                folder.open(&mut self.link).await?;
            }
        }
        if has_left_main {
            self.open_main().await?;
        }
        // While a folder is the open one, NOTIFY sends no STATUS for it, and more may have come.
        self.link.session.news.elsewhere |= self.notifies && has_changed;
        Ok(())
    }

    async fn run_errands(&mut self) -> Outcome<()> {
        self.memory.errands.queue.retain(|errand| !errand.reply.is_closed());
        while let Some(Errand { mail, action, .. }) = self.memory.errands.queue.front() {
            let folder = self.memory.folders.iter_mut().find(|folder| folder.name == mail.folder);
            let outcome = match folder.as_ref().and_then(|folder| folder.wire_name()) {
                None => Err(Kind::Protocol.failure("That folder is no longer watched.")),
                Some(name) if *action == Action::Archive => {
                    self.link.session.archive(name, mail, self.link.account.archive_folder.as_deref()).await?
                }
                Some(name) => self.link.session.mark_read(name, mail).await?,
            };
            if let Some(errand) = self.memory.errands.queue.pop_front() {
                let _ = errand.reply.send(outcome);
            }
            // Back to read-only, and on to whatever the change has stirred up.
            self.open_main().await?;
            self.link.session.news.elsewhere = true;
        }
        Ok(())
    }

    fn look_deadline(&self) -> Instant {
        Instant::now()
            + if self.mode() == Mode::Push { RENEW_IDLE } else { Duration::from_secs(self.link.account.poll_interval) }
    }

    fn mode(&self) -> Mode {
        if self.idles || self.notifies { Mode::Push } else { Mode::Poll }
    }

    fn unread(&self) -> u64 {
        self.memory.folders.iter().map(|folder| folder.unread).sum()
    }

    async fn report(&self) -> Outcome<u64> {
        let (services, unread) = (&self.link.wiring.services, self.unread());
        // Stored first: on a full disk the account must not pass for watching.
        services.store.set_tally(self.link.account.id, Tally::good(unread, services.clock.now())).await?;
        self.show_heard();
        Ok(unread)
    }

    fn show_heard(&self) {
        self.link.wiring.board.change_account(self.link.account.id, |status| {
            (status.state, status.problem, status.mode) = (State::Watching, None, Some(self.mode()));
            (status.unread, status.last_heard) = (self.unread(), Some(self.link.wiring.services.clock.now()));
            status.folders = self.memory.folders.iter().map(WatchedFolder::status).collect();
        });
    }
}
