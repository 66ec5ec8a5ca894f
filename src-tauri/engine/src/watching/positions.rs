//! Stored positions, and what counts as new: the one transaction that stores mail and moves its position.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use crate::accounts::account::{Account, AccountId};
use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::mail::message::MailId;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{SqlResult, execute, rows, value};
use crate::sources::report::{Arrival, Position, Progress};

const MOST_IDENTITIES_PER_FOLDER: u32 = 5_000;
const PRUNED_AT_A_TIME: u32 = 1_000;

/// One folder of one account.
pub struct FolderRef {
    pub account: AccountId,
    pub name: String,
    /// So that a watcher's last write cannot pass for that of the account as it has been edited.
    mailbox: String,
}

/// Who else has to hear of new mail.
#[derive(Clone, Copy)]
pub struct Due {
    pub event: bool,
    pub hook: bool,
}

/// Where a message with the same headers has been seen before.
#[derive(Clone, Copy, PartialEq)]
pub enum Sighting {
    Never,
    Here,
    Elsewhere,
}

impl FolderRef {
    pub fn new(account: &Account, name: &str) -> Self {
        Self { account: account.id, name: name.to_owned(), mailbox: account.mailbox() }
    }

    pub fn position(&self, db: &Connection) -> SqlResult<Option<Position>> {
        let sql = "SELECT position FROM positions WHERE account = ? AND folder = ? AND mailbox = ?";
        Ok(value(db, sql, params![self.account, self.name, self.mailbox])?.map(Position))
    }

    pub fn seen(&self, db: &Connection) -> SqlResult<HashSet<i64>> {
        let sql = "SELECT hash FROM seen WHERE account = ? AND folder = ?";
        Ok(rows(db, sql, params![self.account, self.name], |row| row.get(0))?.into_iter().collect())
    }

    /// Sets the position afresh.
    pub fn start(&self, db: &Connection, progress: Progress) -> SqlResult<()> {
        forget_folder(db, self.account, &self.name)?;
        let sql = "INSERT INTO positions VALUES (?, ?, ?, '', FALSE)";
        execute(db, sql, params![self.account, self.name, self.mailbox])?;
        self.advance(db, progress).map(drop)
    }

    /// False if the folder has no position, as when its account was edited or removed a moment ago.
    pub fn advance(&self, db: &Connection, mut progress: Progress) -> SqlResult<bool> {
        let sql = "UPDATE positions SET position = ? WHERE account = ? AND folder = ? AND mailbox = ?";
        if execute(db, sql, params![progress.position.0, self.account, self.name, self.mailbox])? == 0 {
            return Ok(false);
        }
        // In the table's own order, a first sync of a large folder writes each page once.
        progress.now_seen.sort_unstable();
        for hash in progress.now_seen {
            execute(db, "INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", params![self.account, self.name, hash])?;
        }
        for hash in progress.no_longer_there {
            let sql = "DELETE FROM seen WHERE account = ? AND folder = ? AND hash = ?";
            execute(db, sql, params![self.account, self.name, hash])?;
        }
        Ok(true)
    }

    pub fn sighting(&self, db: &Connection, identity: Option<i64>) -> SqlResult<Sighting> {
        let sql = "SELECT folder FROM identities WHERE account = ? AND identity = ?";
        let folders: Vec<String> = rows(db, sql, params![self.account, identity], |row| row.get(0))?;
        Ok(match &folders[..] {
            [] => Sighting::Never,
            [only] if *only == self.name => Sighting::Here,
            _ => Sighting::Elsewhere,
        })
    }

    /// For a message that is known already. Gives its id if it has yet to be shown.
    pub fn take_over(&self, db: &Connection, message: &Arrival) -> SqlResult<Option<MailId>> {
        let Arrival { key, number, headers, .. } = message;
        self.remember(db, headers.identity)?;
        // A stored message keeps its identity only until it has been shown or muted.
        let sql = "UPDATE mail SET folder = ?, key = ?, uid = ?, state = 'pending' \
                   WHERE identity = ? AND account = ? RETURNING id";
        value(db, sql, params![self.name, key.0, number, headers.identity, self.account])
    }

    /// Stores a new message, to be shown, and gives its id.
    pub fn store(&self, db: &Connection, message: &Arrival, due: Due, now: Time) -> SqlResult<Option<MailId>> {
        let Arrival { key, number, headers, .. } = message;
        self.remember(db, headers.identity)?;
        let sql = "INSERT INTO mail (account, folder, key, uid, sender, sender_address, subject, list, identity, \
                   at, event_due, hook_due, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'pending') RETURNING id";
        let row = params![
            self.account,
            self.name,
            key.0,
            number,
            headers.from,
            headers.from_address,
            headers.subject,
            headers.list,
            headers.identity,
            now,
            due.event,
            due.hook
        ];
        value(db, sql, row)
    }

    /// Records that a message has been in this folder, so that moving it announces nothing.
    pub fn remember(&self, db: &Connection, identity: Option<i64>) -> SqlResult<()> {
        let Some(identity) = identity else { return Ok(()) };
        let sql = "INSERT OR REPLACE INTO identities VALUES (?, ?, ?)";
        execute(db, sql, params![self.account, identity, self.name]).map(drop)
    }

    /// Whether the unread mail from before the start has been remembered.
    pub fn is_indexed(&self, db: &Connection) -> SqlResult<bool> {
        let sql = "SELECT indexed FROM positions WHERE account = ? AND folder = ?";
        Ok(value(db, sql, params![self.account, self.name])?.unwrap_or(true))
    }

    pub fn mark_indexed(&self, db: &Connection) -> SqlResult<()> {
        let sql = "UPDATE positions SET indexed = TRUE WHERE account = ? AND folder = ?";
        execute(db, sql, params![self.account, self.name]).map(drop)
    }
}

/// Mail that is still to be announced stays so. It loses its key, so that no action can reach a wrong message.
pub fn forget_folder(db: &Connection, id: AccountId, folder: &str) -> SqlResult<()> {
    execute(db, "DELETE FROM positions WHERE account = ? AND folder = ?", params![id, folder])?;
    execute(db, "DELETE FROM identities WHERE account = ? AND folder = ?", params![id, folder])?;
    let sql = "UPDATE mail SET key = NULL, state = iif(state IN ('pending', 'held'), state, 'gone') \
               WHERE account = ? AND folder = ?";
    execute(db, sql, params![id, folder]).map(drop)
}

/// Folder by folder and a part at a time, since no mail can be stored meanwhile.
pub async fn prune_identities(database: &Database) -> Result<(), Failure> {
    let folders: Vec<(AccountId, String)> =
        database.read(|db| rows(db, "SELECT account, folder FROM positions", [], |row| row.try_into())).await?;
    let sql = "DELETE FROM identities WHERE rowid IN \
               (SELECT rowid FROM identities WHERE account = ? AND folder = ? ORDER BY rowid DESC LIMIT ? OFFSET ?)";
    for (account, folder) in folders {
        loop {
            let place = (account, folder.clone(), PRUNED_AT_A_TIME, MOST_IDENTITIES_PER_FOLDER);
            if database.write(|db, _| execute(db, sql, place)).await? == 0 {
                break;
            }
        }
    }
    Ok(())
}
