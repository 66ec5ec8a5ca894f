//! One watched folder: where it is, how far it has been read, and how its new mail is reported.

use std::collections::BTreeMap;

use tokio::time::Instant;

use super::cursor::Cursor;
use super::reply::{Fetched, FolderState};
use super::session::Session;
use crate::accounts::account::Account;
use crate::base::failure::{Failure, Kind};
use crate::mail::changes::Timing;
use crate::mail::decode::decode;
use crate::mail::folder_status::FolderStatus;
use crate::mail::headers::{Headers, Preview};
use crate::sources::folder::missing_folder;
use crate::sources::report::{Arrival, Report};

/// What syncing a folder works with.
pub struct Context<'a> {
    pub session: &'a mut Session,
    pub report: &'a mut dyn Report,
    pub account: &'a Account,
    /// Whether what is found now came while we were away.
    pub timing: Timing,
}

pub struct WatchedFolder {
    pub name: String,
    pub unread: u64,
    /// The wire name, or why the folder cannot be opened.
    pub found: Result<String, Failure>,
    pub cursor: Cursor,
    /// The last answer to STATUS.
    pub last_state: Option<FolderState>,
    pub failures: FetchFailures,
}

/// What has gone wrong in fetching this folder's backlog.
#[derive(Default)]
pub struct FetchFailures {
    /// After a batch has failed, its messages are fetched one by one to find the one that fails.
    pub singly_up_to: u32,
    pub failing: Option<FailingMessage>,
}

#[derive(Clone, Copy)]
pub struct FailingMessage {
    pub uid: u32,
    pub since: Instant,
    pub strikes: u32,
    pub is_given_up: bool,
}

impl WatchedFolder {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            unread: 0,
            found: Err(Kind::Protocol.failure("It has not been opened yet.")),
            cursor: Cursor { uid_validity: 0, uid: 0 },
            last_state: None,
            failures: FetchFailures::default(),
        }
    }

    pub fn wire_name(&self) -> Option<&str> {
        self.found.as_deref().ok()
    }

    pub fn refusal(&self) -> Option<&Failure> {
        self.found.as_ref().err()
    }

    pub fn status(&self) -> FolderStatus {
        FolderStatus {
            name: self.name.clone(),
            unread: self.unread,
            warning: self.refusal().map(|refusal| refusal.problem.to_string()),
        }
    }

    /// Records that the server will not open it.
    pub fn lose(&mut self, mut refusal: Failure) {
        if refusal.kind() == Kind::Protocol {
            refusal.problem.message = missing_folder(&self.name).problem.message;
        }
        self.found = Err(refusal);
        self.unread = 0;
    }

    /// Reports the messages, and moves the cursor past them.
    pub async fn commit(&mut self, context: &mut Context<'_>, messages: BTreeMap<u32, Fetched>) -> Result<(), Failure> {
        let mut arrivals = Vec::new();
        for (uid, fetched) in messages {
            let (headers, preview) = decode(fetched.header.unwrap_or_default(), fetched.text).await;
            arrivals.push(Arrival { key: self.at(uid).key(), number: uid, is_unread: !fetched.seen, headers, preview });
        }
        self.report(context, arrivals).await
    }

    /// Reports a message that the server will not hand over, and moves the cursor past it.
    pub async fn commit_unreadable(&mut self, context: &mut Context<'_>, uid: u32) -> Result<(), Failure> {
        let (headers, preview) = (Headers::unreadable(), Preview::default());
        let arrival = Arrival { key: self.at(uid).key(), number: uid, is_unread: true, headers, preview };
        self.report(context, vec![arrival]).await
    }

    async fn report(&mut self, context: &mut Context<'_>, arrivals: Vec<Arrival>) -> Result<(), Failure> {
        let Some(last) = arrivals.last() else { return Ok(()) };
        let cursor = self.at(last.number);
        context.report.arrived(&self.name, arrivals, cursor.position().into(), context.timing).await?;
        self.cursor = cursor;
        Ok(())
    }

    fn at(&self, uid: u32) -> Cursor {
        Cursor { uid, ..self.cursor }
    }
}
