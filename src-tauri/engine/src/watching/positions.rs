//! Stored positions, and where each message has been seen.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use super::news::Times;
use crate::accounts::account::{Account, AccountId};
use crate::base::failure::Failure;
use crate::base::time::Time;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{SqlResult, execute, rows, value};
use crate::sources::report::{Arrival, Place, Position, Progress};

const MOST_IDENTITIES_PER_FOLDER: u32 = 5_000;
const PRUNED_AT_A_TIME: u32 = 1_000;

/// One folder of one account.
pub struct FolderRef {
    pub account: AccountId,
    pub name: String,
    /// So that a watcher's last write cannot pass for that of the account as it has been edited.
    mailbox: String,
}

impl FolderRef {
    pub fn new(account: &Account, name: &str) -> Self {
        Self { account: account.id, name: name.to_owned(), mailbox: account.mailbox() }
    }

    pub fn place(&self, db: &Connection, now: Time) -> SqlResult<Option<Place>> {
        let by_default = self.times(db, now)?.new_from_by_default();
        let sql = "SELECT position, trusted AND mailbox = ?, coalesce(new_from, ?) FROM positions \
                   WHERE account = ? AND folder = ?";
        let read = |row: &rusqlite::Row| {
            Ok(Place { position: Position(row.get(0)?), is_trusted: row.get(1)?, new_from: row.get(2)? })
        };
        Ok(rows(db, sql, params![self.mailbox, by_default, self.account, self.name], read)?.pop())
    }

    pub fn times(&self, db: &Connection, now: Time) -> SqlResult<Times> {
        let synced = value(db, "SELECT synced_at FROM accounts WHERE id = ?", [self.account])?;
        Ok(Times { now, last_good_sync: synced.flatten() })
    }

    pub fn seen(&self, db: &Connection) -> SqlResult<HashSet<i64>> {
        let sql = "SELECT hash FROM seen WHERE account = ? AND folder = ?";
        Ok(rows(db, sql, params![self.account, self.name], |row| row.get(0))?.into_iter().collect())
    }

    pub fn keep_read(&self, db: &Connection, hash: i64, is_read: bool) -> SqlResult<()> {
        let sql = match is_read {
            true => "INSERT OR IGNORE INTO read_here SELECT * FROM seen WHERE account = ? AND folder = ? AND hash = ?",
            false => "DELETE FROM read_here WHERE account = ? AND folder = ? AND hash = ?",
        };
        execute(db, sql, params![self.account, self.name, hash]).map(drop)
    }

    /// Records that the folder has been looked for, with no position yet.
    pub fn begin(&self, db: &Connection, now: Time) -> SqlResult<()> {
        let sql = "INSERT OR IGNORE INTO positions (account, folder, mailbox, position, trusted) \
                   VALUES (?, ?, ?, '', FALSE)";
        execute(db, sql, params![self.account, self.name, self.mailbox])?;
        let sql = "UPDATE accounts SET synced_at = ? WHERE id = ? AND synced_at IS NULL";
        execute(db, sql, params![now, self.account]).map(drop)
    }

    /// False if the folder has no position, as when its account was edited or removed a moment ago.
    pub fn advance(&self, db: &Connection, mut progress: Progress) -> SqlResult<bool> {
        let sql = "UPDATE positions SET position = ?, trusted = TRUE WHERE account = ? AND folder = ? AND mailbox = ?";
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

    /// Moves `Place::new_from` on, and never back.
    pub fn know_until(&self, db: &Connection, new_from: Option<Time>) -> SqlResult<()> {
        let sql = "UPDATE positions SET new_from = ?1 \
                   WHERE account = ?2 AND folder = ?3 AND coalesce(new_from < ?1, ?1 IS NOT NULL)";
        execute(db, sql, params![new_from, self.account, self.name]).map(drop)
    }

    /// The messages lose their keys, so that no action can reach a wrong one. Those that are found again get new keys.
    pub fn resume(&self, db: &Connection, position: Position) -> SqlResult<()> {
        let sql = "UPDATE positions SET mailbox = ?, position = ?, trusted = TRUE WHERE account = ? AND folder = ?";
        execute(db, sql, params![self.mailbox, position.0, self.account, self.name])?;
        let sql = "UPDATE mail SET key = NULL WHERE account = ? AND folder = ?";
        execute(db, sql, params![self.account, self.name]).map(drop)
    }

    /// Whether a message with these headers has been unread in any of the account's folders. Some devices
    /// send the same headers each time, so one that this folder has only now received is another message.
    pub fn has_seen(&self, db: &Connection, arrival: &Arrival) -> SqlResult<bool> {
        let sql = "SELECT TRUE FROM identities LEFT JOIN positions USING (account, folder) \
                   WHERE account = ? AND identity = ? AND NOT (folder = ? AND coalesce(? > new_from, FALSE))";
        let row = params![self.account, arrival.headers.identity, self.name, arrival.received];
        Ok(value(db, sql, row)?.unwrap_or(false))
    }

    pub fn remember(&self, db: &Connection, identity: Option<i64>) -> SqlResult<()> {
        let Some(identity) = identity else { return Ok(()) };
        let sql = "INSERT OR REPLACE INTO identities VALUES (?, ?, ?)";
        execute(db, sql, params![self.account, identity, self.name]).map(drop)
    }
}

pub async fn load_read_here(database: &Database, account: &Account) -> Result<HashSet<i64>, Failure> {
    if !account.protocol.is_read_only() {
        return Ok(HashSet::new());
    }
    let (sql, id) = ("SELECT hash FROM read_here WHERE account = ?", account.id);
    Ok(database.read(move |db| rows(db, sql, [id], |row| row.get(0))).await?.into_iter().collect())
}

pub fn record_good_sync(db: &Connection, id: AccountId, now: Time) -> SqlResult<()> {
    execute(db, "UPDATE accounts SET synced_at = ? WHERE id = ?", params![now, id]).map(drop)
}

/// The account's new host, user or path may lead to the same mail or to other mail. What has been seen is kept.
pub fn distrust_positions(db: &Connection, account: &Account) -> SqlResult<()> {
    let sql = "UPDATE positions SET mailbox = ?, trusted = FALSE WHERE account = ?";
    execute(db, sql, params![account.mailbox(), account.id])?;
    execute(db, "UPDATE mail SET key = NULL WHERE account = ?", [account.id]).map(drop)
}

/// Mail that is still to be announced stays so. It loses its key, so that no action can reach a wrong message.
pub fn forget_folder(db: &Connection, id: AccountId, folder: &str) -> SqlResult<()> {
    execute(db, "DELETE FROM positions WHERE account = ? AND folder = ?", params![id, folder])?;
    execute(db, "DELETE FROM identities WHERE account = ? AND folder = ?", params![id, folder])?;
    execute(db, "UPDATE mail SET key = NULL WHERE account = ? AND folder = ?", params![id, folder])?;
    give_up_keyless(db, id, folder).map(drop)
}

/// Marks the shown and muted messages that have not been found again as gone, and says how many they are.
pub fn give_up_keyless(db: &Connection, id: AccountId, folder: &str) -> SqlResult<usize> {
    let sql = "UPDATE mail SET state_before = state, state = 'gone' \
               WHERE account = ? AND folder = ? AND key IS NULL AND +state IN ('shown', 'muted')";
    execute(db, sql, params![id, folder])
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
