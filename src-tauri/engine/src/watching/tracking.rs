//! Stores new mail, and follows stored mail as it is read, moved and marked unread again.

use rusqlite::{Connection, params};

use super::positions::FolderRef;
use crate::base::time::Time;
use crate::mail::changes::Timing;
use crate::mail::message::{MailId, MessageKey};
use crate::mail::preview::Preview;
use crate::platform::database::sql::{Json, SqlResult, execute, rows, value};
use crate::sources::report::{Arrival, Identified, Progress};

/// Mail that was held goes back to pending, since the quiet may have ended meanwhile.
const STATE_WHEN_BACK: &str =
    "iif(state != 'gone', state, iif(state_before = 'held', 'pending', coalesce(state_before, 'shown')))";

/// Who else has to hear of new mail.
#[derive(Clone, Copy)]
pub struct Due {
    pub event: bool,
    pub hook: bool,
}

#[derive(Default)]
pub struct Stored {
    pub new: Vec<(MailId, Preview)>,
    /// A message that had gone is back.
    pub has_found_again: bool,
}

impl FolderRef {
    /// Stores what is new among the arrivals, and moves the position past them all.
    pub fn take_arrivals(
        &self,
        db: &Connection,
        arrivals: Vec<Arrival>,
        progress: Progress,
        due: Due,
        timing: Timing,
        now: Time,
    ) -> SqlResult<Stored> {
        let times = self.times(db, now)?;
        let mut stored = Stored::default();
        let new_from = arrivals.iter().filter_map(|arrival| times.new_from_after(arrival)).max();
        if !self.advance(db, progress)? {
            return Ok(stored);
        }
        for arrival in arrivals.into_iter().filter(|arrival| arrival.is_unread) {
            let is_new = !self.has_seen(db, &arrival)? && !times.is_too_old(arrival.received);
            self.remember(db, arrival.headers.identity)?;
            if is_new {
                let at = if timing == Timing::CatchUp { times.time_of_late(&arrival) } else { now };
                stored.new.extend(self.store(db, &arrival, due, at)?.map(|id| (id, arrival.preview)));
            } else if let Some(message) = arrival.identified() {
                stored.has_found_again |= self.find_again(db, &message)?;
            }
        }
        self.know_until(db, new_from)?;
        Ok(stored)
    }

    /// If this message is stored and had gone or lost its key, it is here now. Says whether that was so.
    pub fn find_again(&self, db: &Connection, message: &Identified) -> SqlResult<bool> {
        let sql = format!(
            "UPDATE mail SET folder = ?, key = ?, uid = coalesce(?, uid), state = {STATE_WHEN_BACK} \
             WHERE id = (SELECT max(id) FROM mail WHERE identity = ? AND +account = ?) \
             AND (state = 'gone' OR key IS NULL)"
        );
        let Identified { key, number, identity } = message;
        Ok(execute(db, &sql, params![self.name, key.0, number, identity, self.account])? > 0)
    }

    pub fn identities_of(&self, db: &Connection, keys: &[MessageKey]) -> SqlResult<Vec<(MessageKey, Option<i64>)>> {
        let sql = "SELECT key, identity FROM mail WHERE account = ? AND folder = ? \
                   AND key IN (SELECT value FROM json_each(?))";
        rows(db, sql, params![self.account, self.name, as_json(keys)], |row| Ok((MessageKey(row.get(0)?), row.get(1)?)))
    }

    pub fn mark_gone(&self, db: &Connection, keys: &[MessageKey]) -> SqlResult<()> {
        let sql = "UPDATE mail SET state_before = state, state = 'gone' WHERE account = ? AND folder = ? \
                   AND +state != 'gone' AND key IN (SELECT value FROM json_each(?))";
        execute(db, sql, params![self.account, self.name, as_json(keys)]).map(drop)
    }

    pub fn mark_unread_again(&self, db: &Connection, keys: &[MessageKey]) -> SqlResult<()> {
        let sql = format!(
            "UPDATE mail SET state = {STATE_WHEN_BACK} \
             WHERE account = ? AND folder = ? AND key IN (SELECT value FROM json_each(?))"
        );
        execute(db, &sql, params![self.account, self.name, as_json(keys)]).map(drop)
    }

    pub fn change_key(&self, db: &Connection, old: &MessageKey, new: &MessageKey) -> SqlResult<()> {
        let sql = "UPDATE OR IGNORE mail SET key = ? WHERE account = ? AND folder = ? AND key = ?";
        execute(db, sql, params![new.0, self.account, self.name, old.0]).map(drop)
    }

    pub fn set_starred(&self, db: &Connection, keys: &[MessageKey], is_starred: bool) -> SqlResult<()> {
        let sql =
            "UPDATE mail SET starred = ? WHERE account = ? AND folder = ? AND key IN (SELECT value FROM json_each(?))";
        execute(db, sql, params![is_starred, self.account, self.name, as_json(keys)]).map(drop)
    }

    /// Puts an unread message that is not new on the list, unless it is there already. Gives its row, and `None`
    /// if it has one in another folder.
    pub fn take_listed(&self, db: &Connection, message: &Arrival, now: Time) -> SqlResult<Option<MailId>> {
        self.remember(db, message.headers.identity)?;
        if let Some(identified) = message.identified() {
            self.find_again(db, &Identified { number: identified.number.filter(|&number| number > 0), ..identified })?;
        }
        let keys = std::slice::from_ref(&message.key);
        // A row that an older version has stored lacks these.
        let sql = "UPDATE mail SET starred = ?, message_id = ?, thread = ?, web_id = ? \
                   WHERE account = ? AND folder = ? AND key = ? RETURNING id";
        let Arrival { key, headers, is_starred, web_id, .. } = message;
        let row = params![is_starred, headers.message_id, headers.thread, web_id, self.account, self.name, key.0];
        if let Some(id) = value(db, sql, row)? {
            return self.mark_unread_again(db, keys).map(|()| Some(id));
        }
        let sql = "SELECT TRUE FROM mail WHERE identity = ? AND +account = ? AND folder != ? AND +state != 'gone'";
        if value(db, sql, params![message.headers.identity, self.account, self.name])?.unwrap_or(false) {
            return Ok(None);
        }
        let at = message.received.or(message.headers.date).map_or(now, |at| at.min(now));
        let id = self.store(db, message, Due { event: false, hook: false }, at)?;
        execute(db, "UPDATE mail SET state = 'shown', arrived = FALSE WHERE id = ?", [id])?;
        Ok(id)
    }

    fn store(&self, db: &Connection, message: &Arrival, due: Due, at: Time) -> SqlResult<Option<MailId>> {
        let Arrival { key, number, headers, is_starred, web_id, .. } = message;
        let sql = "INSERT INTO mail (account, folder, key, uid, sender, sender_address, subject, list, identity, \
                   message_id, thread, bulk, starred, web_id, at, event_due, hook_due, state) \
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'pending') RETURNING id";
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
            headers.message_id,
            headers.thread,
            headers.is_bulk,
            is_starred,
            web_id,
            at,
            due.event,
            due.hook
        ];
        value(db, sql, row)
    }
}

fn as_json(keys: &[MessageKey]) -> Json<Vec<&String>> {
    Json(keys.iter().map(|key| &key.0).collect())
}
