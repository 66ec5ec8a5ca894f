//! One connection's life after sign-in: rest in the main folder, and act on whatever ends the rest.

use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::cursor::Cursor;
use super::session::{Answer, Session};
use super::sync::HasChanged;
use super::watched_folder::{Context, WatchedFolder};
use crate::accounts::account::Account;
use crate::base::failure::{Failure, Kind};
use crate::mail::changes::Timing;
use crate::mail::folder_status::{FolderStatus, Mode};
use crate::platform::wake::SystemState;
use crate::sources::requests::{ActionRequest, Change, Requests};
use crate::sources::source::Watch;

/// Microsoft's IDLE goes silent after about ten minutes.
const RENEW_IDLE: Duration = Duration::from_mins(5);
/// Also under NOTIFY, in case the server pushes less than it agreed to.
const CHECK_OTHER_FOLDERS: Duration = Duration::from_secs(60);
/// How long after its EXISTS a pushed message is waited for.
const PUSH_PATIENCE: Duration = Duration::from_millis(100);

pub struct Connection<'a> {
    context: Context<'a>,
    learnt: &'a mut Learnt,
    requests: &'a mut Requests,
    system: watch::Receiver<SystemState>,
    /// The index of the first folder that exists. It is the open one between rounds.
    main: usize,
    idles: bool,
    notifies: bool,
    /// When the main folder is opened again, to renew IDLE or to poll.
    next_look: Instant,
    /// When the other folders are asked by STATUS.
    next_check: Instant,
}

/// What outlasts a connection.
struct Learnt {
    folders: Vec<WatchedFolder>,
    /// The server has given up on NOTIFY before.
    distrusts_notify: bool,
}

impl<'a> Connection<'a> {
    pub fn new<'w: 'a>(session: &'a mut Session, account: &'a Account, watch: Watch<'w>) -> Self {
        let Watch { folders, report, requests, system, carry_over } = watch;
        let learnt = carry_over.get_or_insert_with(|| Learnt {
            folders: folders.iter().map(|name| WatchedFolder::new(name)).collect(),
            distrusts_notify: false,
        });
        Self {
            idles: session.can("IDLE"),
            context: Context { session, report, account, timing: Timing::CatchUp },
            learnt,
            requests,
            system,
            main: 0,
            notifies: false,
            next_look: Instant::now(),
            next_check: Instant::now(),
        }
    }

    /// The first sync of a connection.
    pub async fn catch_up(&mut self) -> Result<(), Failure> {
        let has_others = self.learnt.folders.len() > 1;
        for folder in &mut self.learnt.folders {
            folder.open(&mut self.context).await?;
        }
        if self.context.session.can("NOTIFY") && !self.learnt.distrusts_notify {
            let others = self.learnt.folders.iter().filter(|_| has_others);
            let others: Vec<_> = others.filter_map(WatchedFolder::wire_name).collect();
            self.notifies = self.context.session.notify(&others).await?.is_ok();
        }
        // Again, for what came between the first look and NOTIFY.
        if self.notifies || has_others || self.learnt.folders[0].wire_name().is_none() {
            self.open_main().await?;
        }
        self.context.session.news.elsewhere = self.notifies;
        self.context.timing = Timing::Live;
        self.next_look = self.look_deadline();
        self.next_check = Instant::now() + CHECK_OTHER_FOLDERS;
        Ok(())
    }

    pub async fn follow(&mut self) -> Result<Infallible, Failure> {
        let mut restless_rounds: u64 = 0;
        loop {
            let unread = self.unread();
            self.context.report.up_to_date(self.mode(), self.folder_statuses()).await?;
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

    /// Waits until the server has news, the user has a request, or it is time to look.
    async fn rest(&mut self) -> Result<(), Failure> {
        if self.idles
            && !self.context.session.is_idling()
            && !self.context.session.news.any()
            && self.requests.first().is_none()
        {
            match self.context.session.idle().await? {
                Ok(()) => {}
                Err(refusal) if refusal.kind() == Kind::Limit => return Err(refusal),
                Err(refusal) => {
                    tracing::info!(account = self.context.account.id, "IDLE was refused: {}", refusal.problem);
                    self.idles = false;
                    self.next_look = self.look_deadline();
                    self.context.report.heard(self.mode());
                }
            }
        }
        let has_others = self.learnt.folders.len() > 1;
        while !self.context.session.news.any() && self.requests.first().is_none() {
            tokio::select! {
                biased;
                Ok(()) = self.system.changed() => {
                    self.next_look = Instant::now();
                    self.context.timing = Timing::CatchUp;
                    return Ok(());
                }
                () = sleep_until(self.next_look) => return Ok(()),
                () = sleep_until(self.next_check), if has_others => return Ok(()),
                () = self.requests.arrival() => {}
                heard = self.context.session.listen() => {
                    heard?;
                    self.context.report.heard(self.mode());
                }
            }
        }
        if self.notifies {
            let session = &mut self.context.session;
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

    /// Deals with whatever has ended the rest.
    async fn round(&mut self) -> Result<(), Failure> {
        if self.context.session.news.overflowed {
            // What IDLE reports after an overflow is not laid down, so only a new connection is safe.
            self.learnt.distrusts_notify = true;
            return Err(Kind::Protocol.failure("The server gave up on NOTIFY. Postbell reconnects and uses IDLE."));
        }
        self.learnt.folders[self.main].take_news(&mut self.context).await?;
        self.carry_out_requests().await?;
        let now = Instant::now();
        let is_look_due = now >= self.next_look;
        if is_look_due {
            self.open_main().await?;
            self.next_look = self.look_deadline();
        }
        if std::mem::take(&mut self.context.session.news.elsewhere) || is_look_due || now >= self.next_check {
            self.check_other_folders().await?;
            self.next_check = Instant::now() + CHECK_OTHER_FOLDERS;
        }
        self.context.timing = Timing::Live;
        Ok(())
    }

    async fn open_main(&mut self) -> Result<(), Failure> {
        for (index, folder) in self.learnt.folders.iter_mut().enumerate() {
            if folder.wire_name().is_some() && folder.open(&mut self.context).await? {
                self.main = index;
                return Ok(());
            }
        }
        self.context.report.folders_lost(self.folder_statuses());
        let refusal = self.learnt.folders.iter().find_map(WatchedFolder::refusal).cloned();
        Err(refusal.unwrap_or_else(|| Kind::Protocol.failure("No watched folder can be opened.")))
    }

    async fn check_other_folders(&mut self) -> Result<(), Failure> {
        let mut has_left_main = false;
        let mut has_changed = false;
        for (_, folder) in self.learnt.folders.iter_mut().enumerate().filter(|&(index, _)| index != self.main) {
            let change = folder.has_changed(&mut self.context).await?;
            has_changed |= change == HasChanged::Yes;
            if change != HasChanged::No {
                has_left_main = true;
                folder.open(&mut self.context).await?;
            }
        }
        if has_left_main {
            self.open_main().await?;
        }
        // While a folder is the open one, NOTIFY sends no STATUS for it, and more may have come.
        self.context.session.news.elsewhere |= self.notifies && has_changed;
        Ok(())
    }

    async fn carry_out_requests(&mut self) -> Result<(), Failure> {
        while let Some(request) = self.requests.first() {
            let answer = self.carry_out(request).await?;
            self.requests.finish(answer);
            // Back to read-only, and on to whatever the change has stirred up.
            self.open_main().await?;
            self.context.session.news.elsewhere = true;
        }
        Ok(())
    }

    async fn carry_out(&mut self, request: ActionRequest) -> Result<Answer<()>, Failure> {
        let folder = self.learnt.folders.iter().find(|folder| folder.name == request.folder);
        let (Some(wire_name), Some(message), Some(stage)) =
            (folder.and_then(WatchedFolder::wire_name), Cursor::parse(&request.key.0), self.requests.stage())
        else {
            return Ok(Err(Kind::Protocol.failure("That folder is no longer watched.")));
        };
        let Context { session, account, .. } = &mut self.context;
        match request.change {
            Change::MarkRead => session.mark_read(wire_name, message).await,
            Change::Archive => session.archive(wire_name, message, account.archive_folder.as_deref(), stage).await,
        }
    }

    fn look_deadline(&self) -> Instant {
        Instant::now()
            + if self.mode() == Mode::Push {
                RENEW_IDLE
            } else {
                Duration::from_secs(self.context.account.poll_interval)
            }
    }

    fn mode(&self) -> Mode {
        if self.idles || self.notifies { Mode::Push } else { Mode::Poll }
    }

    fn unread(&self) -> u64 {
        self.learnt.folders.iter().map(|folder| folder.unread).sum()
    }

    fn folder_statuses(&self) -> Vec<FolderStatus> {
        self.learnt.folders.iter().map(WatchedFolder::status).collect()
    }
}
