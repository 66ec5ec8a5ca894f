//! Who is yet to hear of each message: the user by a pop-up, the reader of events, and the hook.

use rusqlite::params;

use super::messages::load;
use crate::base::failure::Failure;
use crate::mail::message::{Announcement, Mail, MailId};
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, execute};

/// Each has a mark of its own, so that retrying a pop-up repeats nothing for them.
#[derive(Clone, Copy)]
pub enum Subscriber {
    Events,
    Hook,
}

/// The unread mail that is held back, oldest first.
pub async fn held(database: &Database) -> Result<Vec<Mail>, Failure> {
    load(database, "WHERE unread AND announcement = 'held' ORDER BY messages.id", []).await
}

/// The oldest unread messages that are pending, and whose id is above `after` and at most `last`.
pub async fn pending_between(
    database: &Database,
    after: MailId,
    last: MailId,
    most: u32,
) -> Result<Vec<Mail>, Failure> {
    let condition = "WHERE unread AND announcement = 'pending' AND messages.id > ? AND messages.id <= ? \
                     ORDER BY messages.id LIMIT ?";
    load(database, condition, (after, last, most)).await
}

pub async fn set_announcement(database: &Database, ids: Vec<MailId>, to: Announcement) -> Result<(), Failure> {
    if ids.is_empty() {
        return Ok(());
    }
    let sql = "UPDATE messages SET announcement = ? WHERE id IN (SELECT value FROM json_each(?))";
    database.write(move |db, _| execute(db, sql, params![to, Json(ids)]).map(drop)).await
}

pub async fn next_due(database: &Database, subscriber: Subscriber) -> Result<Option<Mail>, Failure> {
    let condition = format!("WHERE {} ORDER BY messages.id LIMIT 1", subscriber.column());
    Ok(load(database, &condition, []).await?.pop())
}

pub async fn mark_done(database: &Database, subscriber: Subscriber, id: MailId) -> Result<(), Failure> {
    let sql = format!("UPDATE messages SET {} = FALSE WHERE id = ?", subscriber.column());
    database.write(move |db, _| execute(db, &sql, [id]).map(drop)).await
}

impl Subscriber {
    fn column(self) -> &'static str {
        match self {
            Self::Events => "event_due",
            Self::Hook => "hook_due",
        }
    }
}
