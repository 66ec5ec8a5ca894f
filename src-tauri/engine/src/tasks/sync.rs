//! Brings one folder's new mail into the store, and keeps its unread count true.

mod backlog;
mod decode;

use std::collections::BTreeMap;
use std::mem::take;

use self::backlog::Trouble;
use self::decode::{Message, read_all};
use super::Wiring;
use super::announcer::Input;
use crate::io::imap::{Fetched, FolderState, MOST_FETCHED, Opened, Session};
use crate::io::store::{Batch, Fate};
use crate::model::account::Account;
use crate::model::cursor::Cursor;
use crate::model::failure::{Failure, Kind, Outcome};
use crate::model::folder;
use crate::model::status::FolderStatus;

/// More new messages than this end up in a summary, so their text is not fetched.
const A_FEW: usize = 10;
const MOST_INDEXED: usize = 2_000;

/// A signed-in session and whom it works for.
pub struct Link<'a> {
    pub session: Session,
    pub wiring: &'a Wiring,
    pub account: &'a Account,
    /// What is found now came while we were away.
    pub is_catching_up: bool,
}

pub struct WatchedFolder {
    pub name: String,
    pub unread: u64,
    /// The wire name, or why the folder cannot be opened.
    found: Outcome<String>,
    cursor: Cursor,
    last_state: Option<FolderState>,
    trouble: Trouble,
}

/// What STATUS tells of a folder that is not open.
#[derive(PartialEq)]
pub enum Change {
    No,
    /// Only opening it can tell.
    Perhaps,
    Yes,
}

impl WatchedFolder {
    pub fn new(name: &str) -> Self {
        let cursor = Cursor { uid_validity: 0, uid: 0 };
        Self {
            name: name.to_owned(),
            unread: 0,
            found: Err(Kind::Protocol.failure("It has not been opened yet.")),
            cursor,
            last_state: None,
            trouble: Trouble::default(),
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

    /// Opens it and fetches from the cursor, as what came meanwhile is never pushed. False if it is missing.
    pub async fn open(&mut self, link: &mut Link<'_>) -> Outcome<bool> {
        let verdict = match self.wire_name() {
            Some(wire_name) => link.session.examine(wire_name).await?.map(|opened| (wire_name.to_owned(), opened)),
            None => link.session.find_and_examine(&self.name).await?,
        };
        let (wire_name, opened) = match verdict {
            Ok(found) => found,
            Err(refusal) => {
                self.lose(refusal);
                return Ok(false);
            }
        };
        self.found = Ok(wire_name);
        let is_indexed = self.place_cursor(link, &opened).await?;
        self.fetch_backlog(link).await?;
        if !is_indexed && link.account.folders.len() > 1 {
            self.index(link).await?;
        }
        self.recount(link, true).await?;
        Ok(true)
    }

    pub async fn change(&mut self, link: &mut Link<'_>) -> Outcome<Change> {
        let wire_name = self.found.clone().unwrap_or_else(|_| folder::to_wire(&self.name));
        Ok(match link.session.state(&wire_name).await? {
            Ok(state) if self.last_state.replace(state) != Some(state) => Change::Yes,
            Ok(state) if state.uid_next.is_none() || self.found.is_err() => Change::Perhaps,
            // It may have gone, or the server may only refuse STATUS.
            Err(_) if self.found.is_ok() => Change::Perhaps,
            _ => Change::No,
        })
    }

    /// For the open folder.
    pub async fn take_news(&mut self, link: &mut Link<'_>) -> Outcome<()> {
        let has_arrivals = link.session.news.arrivals.suspected;
        if has_arrivals && !self.fetch_quickly(link).await? {
            self.fetch_backlog(link).await?;
        }
        if has_arrivals || link.session.news.changed {
            let changed = link.session.news.changed;
            self.recount(link, changed).await?;
        }
        Ok(())
    }

    fn lose(&mut self, mut refusal: Failure) {
        if refusal.kind() == Kind::Protocol {
            refusal.problem.message = format!("The folder {:?} is missing or cannot be opened.", self.name);
        }
        (self.found, self.unread) = (Err(refusal), 0);
    }

    /// The first sync, and a folder that has been renumbered, set the cursor and announce nothing.
    async fn place_cursor(&mut self, link: &mut Link<'_>, opened: &Opened) -> Outcome<bool> {
        let store = &link.wiring.services.store;
        // A mailbox restored from a backup can keep its UIDVALIDITY and yet count from lower down. A
        // low UIDNEXT alone does not show that: it may only be stale.
        if let Some((cursor, is_indexed)) = store.cursor(link.account, &self.name).await?
            && cursor.uid_validity == opened.uid_validity
            && (opened.uid_next.is_none_or(|next| next > cursor.uid) || link.session.highest_uid().await? >= cursor.uid)
        {
            self.cursor = cursor;
            return Ok(is_indexed);
        }
        let uid = match opened.uid_next {
            Some(next) => next - 1,
            None => link.session.highest_uid().await?,
        };
        (self.cursor, self.trouble) = (Cursor { uid_validity: opened.uid_validity, uid }, Trouble::default());
        tracing::info!(account = link.account.id, cursor = ?self.cursor, "a folder's cursor is set afresh");
        store.start_folder(link.account, &self.name, self.cursor).await?;
        link.wiring.announce(Input::Changed);
        Ok(false)
    }

    /// No round trip for a pushed message, one otherwise. False where that could leave a hole.
    async fn fetch_quickly(&mut self, link: &mut Link<'_>) -> Outcome<bool> {
        let heard = take(&mut link.session.news.arrivals);
        let pushed = self.above_cursor(heard.messages);
        if !heard.garbled
            && !pushed.is_empty()
            && pushed.len() >= heard.risen as usize
            && self.cursor.leads_straight_to(pushed.keys().copied())
        {
            return self.commit(link, read_all(pushed).await).await.map(|()| true);
        }
        if !(1..=A_FEW).contains(&(heard.risen as usize))
            || link.session.fetch(&self.cursor.above(), true).await?.is_err()
        {
            return Ok(false);
        }
        let answer = take(&mut link.session.news.arrivals);
        let fetched = self.above_cursor(answer.messages);
        if answer.garbled || fetched.len() != heard.risen as usize + answer.risen as usize {
            return Ok(false);
        }
        self.commit(link, read_all(fetched).await).await.map(|()| true)
    }

    fn above_cursor(&self, mut messages: BTreeMap<u32, Fetched>) -> BTreeMap<u32, Fetched> {
        messages.retain(|&uid, _| uid > self.cursor.uid);
        messages
    }

    /// Stores the messages and moves the cursor past them, in one transaction.
    async fn commit(&mut self, link: &Link<'_>, messages: Vec<Message>) -> Outcome<()> {
        let Some(&(uid, ..)) = messages.last() else { return Ok(()) };
        let (wiring, cursor) = (link.wiring, Cursor { uid, ..self.cursor });
        let (messages, glimpses): (Vec<_>, Vec<_>) =
            messages.into_iter().map(|(uid, letter, glimpse, unread)| ((uid, letter, unread), glimpse)).unzip();
        let hook_due = !wiring.settings.borrow().hook.is_empty();
        let batch = Batch { cursor, messages, event_due: wiring.has_event_reader, hook_due };
        let ids = wiring.services.store.advance(link.account, &self.name, batch).await?;
        self.cursor = cursor;
        let glimpses: Vec<_> = ids.into_iter().zip(glimpses).filter_map(|(id, glimpse)| Some((id?, glimpse))).collect();
        tracing::debug!(account = link.account.id, new = glimpses.len(), "mail stored up to UID {uid}");
        if !glimpses.is_empty() {
            wiring.announce(Input::New { glimpses, is_catching_up: link.is_catching_up });
            wiring.stored.send_replace(());
        }
        Ok(())
    }

    async fn recount(&mut self, link: &mut Link<'_>, may_have_gone: bool) -> Outcome<()> {
        link.session.news.changed = false;
        self.unread = link.session.count_unread(self.wire_name().unwrap_or_default(), self.unread).await?;
        if !may_have_gone {
            return Ok(());
        }
        let store = &link.wiring.services.store;
        for known in store.unread_in(link.account.id, &self.name).await?.chunks(500) {
            let unread = link.session.unread_uids(&format!("{}:{}", known[0].0, known[known.len() - 1].0)).await?;
            let gone: Vec<_> =
                known.iter().filter(|(uid, _)| unread.binary_search(uid).is_err()).map(|&(_, id)| id).collect();
            if !gone.is_empty() {
                store.set_fate(gone, Fate::Gone).await?;
                link.wiring.announce(Input::Changed);
            }
        }
        Ok(())
    }

    /// Learns the unread mail that is older than the cursor, so that moving it to another watched
    /// folder announces nothing. Marked as done first: it must never keep an account from watching.
    async fn index(&mut self, link: &mut Link<'_>) -> Outcome<()> {
        let (store, id) = (&link.wiring.services.store, link.account.id);
        store.index_folder(id, &self.name, Vec::new()).await?;
        let mut uids = link.session.unread_uids("1:*").await?;
        uids.retain(|&uid| uid <= self.cursor.uid);
        for chunk in uids[uids.len().saturating_sub(MOST_INDEXED)..].chunks(MOST_FETCHED / 2) {
            let _ = link.session.fetch(&chunk.iter().map(u32::to_string).collect::<Vec<_>>().join(","), false).await?;
            let mut old = take(&mut link.session.news.arrivals.messages);
            old.retain(|&uid, _| uid <= self.cursor.uid);
            store
                .index_folder(
                    id,
                    &self.name,
                    read_all(old).await.into_iter().filter_map(|(_, letter, ..)| letter.identity).collect(),
                )
                .await?;
        }
        Ok(())
    }
}
