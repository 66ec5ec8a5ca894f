//! Stored messages, and what has been done about each.

use std::collections::HashSet;

use rusqlite::{Params, params};

use super::{Json, Store, execute, rows, value};
use crate::model::account::AccountId;
use crate::model::failure::Outcome;
use crate::model::mail::{Mail, MailId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Pending,
    /// Back, for quiet hours or a snooze.
    Held,
    Shown,
    Muted,
    /// Read, moved or deleted.
    Gone,
}

/// Work for each message that has a mark of its own, so that retrying a pop-up does not repeat it.
#[derive(Clone, Copy)]
pub enum Duty {
    Event,
    Hook,
}

impl Store {
    pub async fn recent(&self, most: u32) -> Outcome<Vec<Mail>> {
        self.select_mail("ORDER BY mail.id DESC LIMIT ?".into(), [most]).await
    }

    /// Newest first.
    pub async fn mail(&self, ids: &[MailId]) -> Outcome<Vec<Mail>> {
        self.select_mail(
            "WHERE mail.id IN (SELECT value FROM json_each(?)) ORDER BY mail.id DESC".into(),
            [Json(ids.to_vec())],
        )
        .await
    }

    pub async fn oldest_with(&self, fate: Fate, most: u32) -> Outcome<Vec<Mail>> {
        self.select_mail("WHERE fate = ? ORDER BY mail.id LIMIT ?".into(), (fate.name(), most)).await
    }

    /// The oldest pending messages whose id is above `after` and at most `last`.
    pub async fn pending_between(&self, after: MailId, last: MailId, most: u32) -> Outcome<Vec<Mail>> {
        let rest = "WHERE fate = ? AND mail.id > ? AND mail.id <= ? ORDER BY mail.id LIMIT ?";
        self.select_mail(rest.into(), (Fate::Pending.name(), after, last, most)).await
    }

    pub async fn newest_with(&self, fate: Fate, most: u32) -> Outcome<Vec<Mail>> {
        self.select_mail("WHERE fate = ? ORDER BY mail.id DESC LIMIT ?".into(), (fate.name(), most)).await
    }

    /// Gone is final: a message can be read elsewhere while its pop-up is on its way.
    pub async fn set_fate(&self, ids: Vec<MailId>, fate: Fate) -> Outcome<()> {
        let sql = "UPDATE mail SET fate = iif(fate = 'gone', fate, ?1), identity = iif(?1 IN ('shown', 'muted'), NULL, identity) \
                   WHERE id IN (SELECT value FROM json_each(?2))";
        self.write(move |db, _| execute(db, sql, params![fate.name(), Json(ids)]).map(drop)).await
    }

    /// The folder's messages that were unread when last seen, by rising UID.
    pub async fn unread_in(&self, id: AccountId, folder: &str) -> Outcome<Vec<(u32, MailId)>> {
        let key = (id, folder.to_owned());
        let sql = "SELECT uid, id FROM mail WHERE account = ? AND folder = ? AND uid_validity != 0 AND fate != 'gone' ORDER BY uid";
        self.read(move |db| rows(db, sql, key, |row| Ok((row.get(0)?, row.get(1)?)))).await
    }

    pub async fn unread_among(&self, ids: Vec<MailId>) -> Outcome<HashSet<MailId>> {
        let sql = "SELECT id FROM mail WHERE id IN (SELECT value FROM json_each(?)) AND +fate != 'gone'";
        Ok(self.read(move |db| rows(db, sql, [Json(ids)], |row| row.get(0))).await?.into_iter().collect())
    }

    /// How many unread messages have come since the user last looked.
    pub async fn fresh_count(&self) -> Outcome<u64> {
        let sql = "SELECT count(*) FROM mail WHERE id > (SELECT looked_at_mail FROM preferences) AND fate != 'gone'";
        Ok(self.read(|db| value::<u32>(db, sql, [])).await?.unwrap_or(0).into())
    }

    pub async fn next_due(&self, duty: Duty) -> Outcome<Option<Mail>> {
        Ok(self.select_mail(format!("WHERE {} ORDER BY mail.id LIMIT 1", duty.column()), []).await?.pop())
    }

    pub async fn mark_done(&self, duty: Duty, id: MailId) -> Outcome<()> {
        self.write(move |db, _| {
            execute(db, &format!("UPDATE mail SET {} = FALSE WHERE id = ?", duty.column()), [id]).map(drop)
        })
        .await
    }

    async fn select_mail(&self, rest: String, params: impl Params + Send + 'static) -> Outcome<Vec<Mail>> {
        let sql = format!(
            "SELECT mail.id, accounts.id, accounts.account ->> 'name', folder, uid, uid_validity, \
             sender, sender_address, subject, list, at, fate != 'gone', fate = 'muted' \
             FROM mail JOIN accounts ON accounts.id = mail.account {rest}"
        );
        self.read(move |db| {
            rows(db, &sql, params, |row| {
                Ok(Mail {
                    id: row.get(0)?,
                    account_id: row.get(1)?,
                    account: row.get(2)?,
                    folder: row.get(3)?,
                    uid: row.get(4)?,
                    uid_validity: row.get(5)?,
                    from: row.get(6)?,
                    from_address: row.get(7)?,
                    subject: row.get(8)?,
                    list: row.get(9)?,
                    at: row.get(10)?,
                    unread: row.get(11)?,
                    muted: row.get(12)?,
                })
            })
        })
        .await
    }
}

impl Fate {
    fn name(self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Held => "held",
            Self::Shown => "shown",
            Self::Muted => "muted",
            Self::Gone => "gone",
        }
    }
}

impl Duty {
    fn column(self) -> &'static str {
        match self {
            Self::Event => "event_due",
            Self::Hook => "hook_due",
        }
    }
}
