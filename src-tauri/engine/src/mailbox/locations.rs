//! Where each message is, as its source has reported. A folder's key names one location.

use std::time::Duration;

use rusqlite::{Connection, Params, params};

use super::observation::{Flags, KnownKey, KnownKeys};
use super::positions::FolderRef;
use crate::base::time::Time;
use crate::mail::message::{MailId, MessageKey};
use crate::platform::database::sql::{SqlResult, execute, rows, value};

const RECENT: Duration = Duration::from_hours(24);

pub type LocationId = i64;

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub id: LocationId,
    pub message: MailId,
    pub folder: String,
    /// `None` from when the folder's keys become void until the message is found there again.
    pub key: Option<MessageKey>,
    pub number: u32,
    pub flags: Flags,
}

/// Oldest first.
pub fn of_message(db: &Connection, message: MailId) -> SqlResult<Vec<Location>> {
    select(db, "message = ? ORDER BY id", [message])
}

/// Where the message's text can be fetched from.
pub fn folder_and_key(db: &Connection, message: MailId) -> SqlResult<Option<(String, MessageKey)>> {
    let with_key = of_message(db, message)?.into_iter().filter(|location| location.key.is_some());
    Ok(with_key.min_by_key(|location| !location.flags.unread).and_then(|it| Some((it.folder, it.key?))))
}

pub fn set_flags(db: &Connection, id: LocationId, flags: Flags) -> SqlResult<()> {
    let sql = "UPDATE locations SET unread = ?, starred = ? WHERE id = ?";
    execute(db, sql, params![flags.unread, flags.starred, id]).map(drop)
}

pub fn remove(db: &Connection, id: LocationId) -> SqlResult<()> {
    execute(db, "DELETE FROM locations WHERE id = ?", [id]).map(drop)
}

/// As `remove`, for a message that has been deleted or moved.
pub fn leave(db: &Connection, location: &Location, news_again_from: Time) -> SqlResult<()> {
    execute(db, "UPDATE messages SET news_again_from = ? WHERE id = ?", (news_again_from, location.message))?;
    remove(db, location.id)
}

impl FolderRef {
    pub fn locations(&self, db: &Connection) -> SqlResult<Vec<Location>> {
        select(db, "account = ? AND folder = ?", params![self.account, self.name])
    }

    pub fn keyless_locations(&self, db: &Connection) -> SqlResult<Vec<Location>> {
        select(db, "account = ? AND folder = ? AND key IS NULL", params![self.account, self.name])
    }

    pub fn location(&self, db: &Connection, key: Option<&MessageKey>) -> SqlResult<Option<Location>> {
        Ok(select(db, "account = ? AND folder = ? AND key = ?", params![self.account, self.name, key])?.pop())
    }

    pub fn known_keys(&self, db: &Connection, now: Time) -> SqlResult<KnownKeys> {
        let sql = "SELECT key, locations.unread, arrived AND at >= ? FROM locations JOIN messages ON messages.id = message \
                   WHERE locations.account = ? AND locations.folder = ? AND key IS NOT NULL";
        let read =
            |row: &rusqlite::Row| Ok(KnownKey { key: row.get(0)?, is_unread: row.get(1)?, is_recent: row.get(2)? });
        let keys = rows(db, sql, params![now - RECENT, self.account, self.name], read)?;
        Ok(KnownKeys { revision: self.listing_state(db)?.revision, keys })
    }

    /// A message is in a folder once, so this takes the place of any location that it had here.
    pub fn put_location(
        &self,
        db: &Connection,
        message: MailId,
        key: Option<&MessageKey>,
        number: u32,
        flags: Flags,
    ) -> SqlResult<()> {
        let sql = "UPDATE messages SET news_again_from = NULL WHERE id = ? AND news_again_from IS NOT NULL";
        execute(db, sql, [message])?;
        let sql = "SELECT id FROM locations WHERE message = ? AND +folder = ?";
        let id: Option<LocationId> = value(db, sql, params![message, self.name])?;
        let sql = "INSERT OR REPLACE INTO locations \
                   SELECT ?, id, account, ?, ?, coalesce(nullif(?, 0), uid), ?, ? FROM messages WHERE id = ?";
        execute(db, sql, params![id, self.name, key, number, flags.unread, flags.starred, message]).map(drop)
    }
}

fn select(db: &Connection, condition: &str, params: impl Params) -> SqlResult<Vec<Location>> {
    let sql = format!("SELECT id, message, folder, key, number, unread, starred FROM locations WHERE {condition}");
    rows(db, &sql, params, |row| {
        let (id, message, folder, key, number, unread, starred) = row.try_into()?;
        Ok(Location { id, message, folder, key, number, flags: Flags { unread, starred } })
    })
}
