//! Fetches the unread mail that was there before Postbell, and the previews that it does not have.
//! It is done only when someone asks, and in small requests, so that new mail gets in between them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use futures_util::{StreamExt, stream};
use rusqlite::Connection;

use super::reporter::Outputs;
use super::watchers::Watchers;
use crate::accounts::account::AccountId;
use crate::base::error::Result;
use crate::base::sync::lock;
use crate::base::time::Time;
use crate::mail::changes::MailChange;
use crate::mail::decode::read_with_body;
use crate::mail::message::{Mail, MessageKey};
use crate::mail::preview::Preview;
use crate::mail::previews::MOST_COMPLETED;
use crate::mail::reading::MOST_READ_BYTES;
use crate::mail::store;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::SqlResult;
use crate::sources::requests::{Ask, Reply, Request};
use crate::status::snapshot::{AccountStatus, State};

const SIDE_BY_SIDE: usize = 4;

#[derive(Clone)]
pub struct Lister {
    database: Database,
    watchers: Arc<Watchers>,
    outputs: Outputs,
    /// Each account's turn, and how things stood when its last listing ended.
    turns: Arc<Mutex<HashMap<AccountId, Turn>>>,
}

type Turn = Arc<tokio::sync::Mutex<Option<Standing>>>;

/// How much of each account's unread mail is wanted.
#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub most: usize,
    pub needs_previews: bool,
}

/// If this is as it was after the last listing, another would find nothing.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    wanted: Wanted,
    unread: u64,
    rows: usize,
}

impl Lister {
    pub fn new(database: Database, watchers: Arc<Watchers>, outputs: Outputs) -> Self {
        Self { database, watchers, outputs, turns: Arc::default() }
    }

    /// Returns when every account that is being watched has its rows, or has failed.
    pub async fn list(&self, wanted: Wanted) {
        let ids: Vec<_> =
            self.outputs.status.read(|snapshot| snapshot.accounts.iter().map(|account| account.id).collect());
        let list_one = |id| async move {
            let mut listed = self.list_account(id, wanted).await;
            if listed.is_ok() && wanted.needs_previews {
                listed = self.complete_newest_previews(id).await;
            }
            if let Err(error) = listed {
                tracing::info!(account = id, "the unread mail could not be listed: {error}");
            }
        };
        stream::iter(ids).for_each_concurrent(SIDE_BY_SIDE, list_one).await;
    }

    /// Fetches the previews of stored messages.
    pub async fn fetch_previews(&self, mail: &[Mail]) -> Result<()> {
        let mut by_folder: HashMap<_, Vec<_>> = HashMap::new();
        for one in mail {
            by_folder.entry((one.account_id, one.folder.as_str())).or_default().extend(one.key.clone());
        }
        for ((id, folder), mut keys) in by_folder {
            while !keys.is_empty() {
                self.describe_some(id, folder, &mut keys).await?;
            }
        }
        Ok(())
    }

    /// Fetches more of a message whose start held no words. There is no third fetch, whatever this one gives.
    pub async fn complete_preview(&self, mail: &Mail) -> Result<Option<Preview>> {
        let Some(key) = mail.key.clone() else { return Ok(None) };
        let request = Request { folder: mail.folder.clone(), ask: Ask::Read(key) };
        let (Reply::Text(raw), _) = self.watchers.ask(mail.account_id, request).await? else { return Ok(None) };
        let Some((_, preview)) = read_with_body(raw.header, raw.text, MOST_READ_BYTES).await else { return Ok(None) };
        let preview = Preview { is_incomplete: false, ..preview };
        self.outputs.previews.insert(mail.id, preview.clone());
        self.outputs.changes.send(MailChange::Changed);
        Ok(Some(preview))
    }

    async fn list_account(&self, id: AccountId, wanted: Wanted) -> Result<()> {
        let turn = lock(&self.turns).entry(id).or_default().clone();
        let mut last = turn.lock().await;
        let status = self.outputs.status.read(|snapshot| snapshot.account(id).cloned());
        let Some(AccountStatus { state: State::Watching, unread, folders, .. }) = status else { return Ok(()) };
        let rows = self.complete_rows(id, wanted).await?;
        if rows.len() as u64 >= unread.min(wanted.most as u64)
            || *last == Some(Standing { wanted, unread, rows: rows.len() })
        {
            return Ok(());
        }
        for folder in folders.iter().filter(|folder| folder.unread > 0) {
            let known: HashSet<_> =
                rows.iter().filter(|row| row.folder == folder.name).flat_map(|row| &row.key).collect();
            let mut keys = self.unread_keys(id, &folder.name, wanted.most).await?;
            keys.retain(|key| !known.contains(key));
            keys.reverse();
            while !keys.is_empty() {
                let oldest = self.describe_some(id, &folder.name, &mut keys).await?;
                // The other folders may have filled the list with newer mail.
                let newest = store::unread_of(&self.database, id, wanted.most as u32).await?;
                if oldest.is_some_and(|oldest| newest.get(wanted.most - 1).is_some_and(|last| last.at > oldest)) {
                    break;
                }
            }
        }
        *last = Some(Standing { wanted, unread, rows: self.complete_rows(id, wanted).await?.len() });
        Ok(())
    }

    async fn complete_newest_previews(&self, id: AccountId) -> Result<()> {
        let turn = lock(&self.turns).entry(id).or_default().clone();
        let _turn = turn.lock().await;
        let is_watching =
            self.outputs.status.read(|snapshot| snapshot.account(id).is_some_and(|it| it.state == State::Watching));
        for row in store::unread_of(&self.database, id, MOST_COMPLETED as u32).await? {
            if is_watching && self.outputs.previews.get(row.id).is_some_and(|preview| preview.is_incomplete) {
                self.complete_preview(&row).await?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    pub async fn unread_keys(&self, id: AccountId, folder: &str, most: usize) -> Result<Vec<MessageKey>> {
        match self.watchers.ask(id, Request { folder: folder.to_owned(), ask: Ask::ListUnread { most } }).await? {
            (Reply::Keys(keys), _) => Ok(keys),
            _ => Ok(Vec::new()),
        }
    }

    async fn complete_rows(&self, id: AccountId, wanted: Wanted) -> Result<Vec<Mail>> {
        let mut rows = store::unread_of(&self.database, id, wanted.most as u32).await?;
        rows.retain(|row| !wanted.needs_previews || self.outputs.previews.get(row.id).is_some());
        Ok(rows)
    }

    /// Takes those off the front of `keys` that it has dealt with. Gives the time of the oldest among them.
    async fn describe_some(&self, id: AccountId, folder: &str, keys: &mut Vec<MessageKey>) -> Result<Option<Time>> {
        let request = Request { folder: folder.to_owned(), ask: Ask::Describe(keys.clone()) };
        let (Reply::Described { tried, mut messages }, folder) = self.watchers.ask(id, request).await? else {
            keys.clear();
            return Ok(None);
        };
        keys.drain(..tried.clamp(1, keys.len()));
        messages.retain(|message| message.is_unread);
        let oldest = messages.iter().filter_map(|message| message.received).min();
        let save = move |db: &Connection, now| -> SqlResult<Vec<_>> {
            let mut previews = Vec::new();
            for message in messages {
                previews.extend(folder.take_listed(db, &message, now)?.map(|id| (id, message.preview)));
            }
            Ok(previews)
        };
        let Outputs { previews, changes, .. } = self.outputs.clone();
        let tell = move |stored: Vec<_>| {
            stored.into_iter().for_each(|(id, preview)| previews.insert(id, preview));
            changes.send(MailChange::Changed);
        };
        self.database.write_then(save, tell).await?;
        Ok(oldest)
    }
}
