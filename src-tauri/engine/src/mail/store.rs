//! Stored messages, and what has been done about each.

use std::collections::HashSet;
use std::time::Duration;

use rusqlite::{Params, params};

use super::message::{Listed, MOST_LISTED, Mail, MailId, MessageKey};
use crate::accounts::account::AccountId;
use crate::accounts::protocol::Protocol;
use crate::base::failure::Failure;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, SqlResult, execute, rows, value};

const RECENT: Duration = Duration::from_hours(24);
const NEWEST_FIRST: &str = "ORDER BY at DESC, uid DESC, mail.id DESC";
const IS_ACTIVE: &str = "NOT iif(json_valid(accounts.account), coalesce(accounts.account ->> 'paused', FALSE), FALSE)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MailState {
    /// Still to be shown, held or muted.
    Pending,
    /// Held back by quiet hours or a snooze.
    Held,
    Shown,
    Muted,
}

/// Who else gets each message. Each has a mark of its own, so that retrying a pop-up repeats nothing for them.
#[derive(Clone, Copy)]
pub enum Consumer {
    Events,
    Hook,
}

/// Newest first.
pub async fn recent(database: &Database, most: u32) -> Result<Vec<Mail>, Failure> {
    select(database, "WHERE arrived ORDER BY mail.id DESC LIMIT ?", [most]).await
}

/// The ids of each account's newest unread messages.
pub fn listed_ids_sql() -> String {
    let rank = "row_number() OVER (PARTITION BY account ORDER BY at DESC, uid DESC, id DESC)";
    format!("SELECT id FROM (SELECT id, {rank} AS rank FROM mail WHERE state != 'gone') WHERE rank <= {MOST_LISTED}")
}

/// Newest first. A paused account's mail may be long gone, so it is left out.
pub async fn unread(database: &Database, most: u32) -> Result<Vec<Mail>, Failure> {
    let condition = format!("WHERE mail.id IN ({}) AND {IS_ACTIVE} {NEWEST_FIRST} LIMIT ?", listed_ids_sql());
    select(database, &condition, [most]).await
}

/// Newest first.
pub async fn unread_of(database: &Database, id: AccountId, most: u32) -> Result<Vec<Mail>, Failure> {
    select(database, &format!("WHERE mail.account = ? AND +state != 'gone' {NEWEST_FIRST} LIMIT ?"), (id, most)).await
}

/// The unread mail that is neither muted nor held back, newest first.
pub async fn newest_shown(database: &Database, most: u32) -> Result<Vec<Mail>, Failure> {
    select(database, &format!("WHERE state = 'shown' AND {IS_ACTIVE} {NEWEST_FIRST} LIMIT ?"), [most]).await
}

pub async fn all_unread(database: &Database) -> Result<Vec<Mail>, Failure> {
    select(database, "WHERE state != 'gone'", []).await
}

/// How many messages each account has held back.
pub async fn count_held(database: &Database) -> Result<Vec<(AccountId, u32)>, Failure> {
    let sql = "SELECT account, count(*) FROM mail WHERE state = 'held' GROUP BY +account";
    database.read(|db| rows(db, sql, [], |row| row.try_into())).await
}

/// Newest first.
pub async fn by_ids(database: &Database, ids: &[MailId]) -> Result<Vec<Mail>, Failure> {
    let condition = "WHERE mail.id IN (SELECT value FROM json_each(?)) ORDER BY mail.id DESC";
    select(database, condition, [Json(ids.to_vec())]).await
}

pub async fn oldest_with(database: &Database, state: MailState, most: u32) -> Result<Vec<Mail>, Failure> {
    select(database, "WHERE state = ? ORDER BY mail.id LIMIT ?", (state.name(), most)).await
}

/// The oldest pending messages whose id is above `after` and at most `last`.
pub async fn pending_between(
    database: &Database,
    after: MailId,
    last: MailId,
    most: u32,
) -> Result<Vec<Mail>, Failure> {
    let condition = "WHERE state = ? AND mail.id > ? AND mail.id <= ? ORDER BY mail.id LIMIT ?";
    select(database, condition, (MailState::Pending.name(), after, last, most)).await
}

/// A message can be read elsewhere while its pop-up is on its way, and then stays gone.
pub async fn set_state(database: &Database, ids: Vec<MailId>, state: MailState) -> Result<(), Failure> {
    let sql = "UPDATE mail SET state = iif(state = 'gone', state, ?1), state_before = iif(state = 'gone', ?1, NULL) \
               WHERE id IN (SELECT value FROM json_each(?2))";
    database.write(move |db, _| execute(db, sql, params![state.name(), Json(ids)]).map(drop)).await
}

/// The folder's messages that their source can still find, oldest first.
pub async fn listed(database: &Database, id: AccountId, folder: &str) -> Result<Vec<Listed>, Failure> {
    let place = (database.now() - RECENT, id, folder.to_owned());
    let sql = "SELECT key, state != 'gone', at >= ? FROM mail WHERE account = ? AND folder = ? AND key IS NOT NULL \
               ORDER BY uid";
    let read = |row: &rusqlite::Row| {
        Ok(Listed { key: MessageKey(row.get(0)?), is_unread: row.get(1)?, is_recent: row.get(2)? })
    };
    database.read(move |db| rows(db, sql, place, read)).await
}

pub async fn last_id(database: &Database) -> Result<MailId, Failure> {
    Ok(database.read(|db| value(db, "SELECT coalesce(max(id), 0) FROM mail", [])).await?.unwrap_or(0))
}

pub async fn arrived_after(
    database: &Database,
    id: AccountId,
    folder: &str,
    after: MailId,
) -> Result<HashSet<MessageKey>, Failure> {
    let sql = "SELECT key FROM mail WHERE id > ? AND +account = ? AND folder = ? AND arrived AND key IS NOT NULL";
    let place = (after, id, folder.to_owned());
    Ok(database.read(move |db| rows(db, sql, place, |row| row.get(0).map(MessageKey))).await?.into_iter().collect())
}

pub async fn unread_among(database: &Database, ids: Vec<MailId>) -> Result<HashSet<MailId>, Failure> {
    let sql = "SELECT id FROM mail WHERE id IN (SELECT value FROM json_each(?)) AND +state != 'gone'";
    Ok(database.read(move |db| rows(db, sql, [Json(ids)], |row| row.get(0))).await?.into_iter().collect())
}

/// What is stored now no longer counts as new.
pub async fn mark_looked(database: &Database) -> Result<(), Failure> {
    let sql = "UPDATE preferences SET looked_at_mail = (SELECT coalesce(max(id), 0) FROM mail)";
    database.write(|db, _| execute(db, sql, []).map(drop)).await
}

/// How many unread messages have come in each account since the user last looked: in all, and muted ones.
pub async fn count_since_looked(database: &Database) -> Result<Vec<(AccountId, u32, u32)>, Failure> {
    let sql = "SELECT account, count(*), sum(state = 'muted') FROM mail \
               WHERE id > (SELECT looked_at_mail FROM preferences) AND state != 'gone' AND arrived GROUP BY +account";
    database.read(|db| rows(db, sql, [], |row| row.try_into())).await
}

pub async fn next_due(database: &Database, consumer: Consumer) -> Result<Option<Mail>, Failure> {
    let condition = format!("WHERE {} ORDER BY mail.id LIMIT 1", consumer.column());
    Ok(select(database, &condition, []).await?.pop())
}

pub async fn mark_done(database: &Database, consumer: Consumer, id: MailId) -> Result<(), Failure> {
    let sql = format!("UPDATE mail SET {} = FALSE WHERE id = ?", consumer.column());
    database.write(move |db, _| execute(db, &sql, [id]).map(drop)).await
}

async fn select(
    database: &Database,
    condition: &str,
    params: impl Params + Send + 'static,
) -> Result<Vec<Mail>, Failure> {
    let sql = format!(
        "SELECT mail.id, accounts.id, iif(json_valid(accounts.account), accounts.account ->> 'name', NULL), \
         folder, uid, key, sender, sender_address, subject, list, at, state != 'gone', state = 'muted', \
         iif(json_valid(accounts.account), accounts.account -> 'protocol', NULL), starred, thread, arrived, \
         bulk AND iif(json_valid(accounts.account), accounts.account ->> 'only', '') IS 'people', message_id, web_id \
         FROM mail JOIN accounts ON accounts.id = mail.account {condition}"
    );
    database.read(move |db| rows(db, &sql, params, read_row)).await
}

fn read_row(row: &rusqlite::Row) -> SqlResult<Mail> {
    let protocol = row.get::<_, Option<String>>(13)?.and_then(|json| serde_json::from_str(&json).ok());
    let id = row.get(0)?;
    Ok(Mail {
        id,
        account_id: row.get(1)?,
        // An account that cannot be read must not hide the other accounts' mail.
        account: row.get(2).unwrap_or_default(),
        folder: row.get(3)?,
        uid: row.get(4)?,
        key: row.get::<_, Option<String>>(5)?.map(MessageKey),
        from: row.get(6)?,
        from_address: row.get(7)?,
        subject: row.get(8)?,
        list: row.get(9)?,
        at: row.get(10)?,
        unread: row.get(11)?,
        muted: row.get(12)?,
        read_only: protocol.is_some_and(Protocol::is_read_only),
        starred: row.get(14)?,
        thread: row.get::<_, Option<i64>>(15)?.map_or_else(|| format!("mail-{id}"), |thread| format!("{thread:016x}")),
        has_arrived: row.get(16)?,
        is_unwanted_bulk: row.get(17)?,
        message_id: row.get(18)?,
        web_id: row.get(19)?,
    })
}

impl MailState {
    fn name(self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Held => "held",
            Self::Shown => "shown",
            Self::Muted => "muted",
        }
    }
}

impl Consumer {
    fn column(self) -> &'static str {
        match self {
            Self::Events => "event_due",
            Self::Hook => "hook_due",
        }
    }
}
