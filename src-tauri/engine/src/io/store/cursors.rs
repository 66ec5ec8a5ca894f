//! Cursors, and the one transaction that stores new mail and moves its cursor.

use rusqlite::{Connection, params};

use super::{Sql, Store, execute, rows, value};
use crate::model::account::{Account, AccountId};
use crate::model::cursor::Cursor;
use crate::model::failure::Outcome;
use crate::model::mail::{Letter, MailId};

/// Messages up to `cursor`, in order.
pub struct Batch {
    pub cursor: Cursor,
    /// UID, headers, and whether it is unread.
    pub messages: Vec<(u32, Letter, bool)>,
    pub event_due: bool,
    pub hook_due: bool,
}

impl Store {
    /// The cursor, and whether the unread mail below it has been indexed.
    pub async fn cursor(&self, account: &Account, folder: &str) -> Outcome<Option<(Cursor, bool)>> {
        let key = (account.id, folder.to_owned(), mailbox(account));
        let sql = "SELECT uid_validity, uid, indexed FROM cursors WHERE account = ? AND folder = ? AND mailbox = ?";
        let found = self.read(move |db| {
            rows(db, sql, key, |row| Ok((Cursor { uid_validity: row.get(0)?, uid: row.get(1)? }, row.get(2)?)))
        });
        Ok(found.await?.pop())
    }

    /// Sets the cursor afresh. The UIDs stored so far mean nothing any more.
    pub async fn start_folder(&self, account: &Account, folder: &str, cursor: Cursor) -> Outcome<()> {
        let (id, folder, mailbox) = (account.id, folder.to_owned(), mailbox(account));
        self.write(move |db, _| {
            forget(db, id, &folder)?;
            execute(
                db,
                "INSERT INTO cursors VALUES (?, ?, ?, ?, ?, FALSE)",
                params![id, folder, mailbox, cursor.uid_validity, cursor.uid],
            )
            .map(drop)
        })
        .await
    }

    /// For each message of the batch: its id if it is to be shown, `None` if it is read, or was dealt
    /// with before it moved here.
    pub async fn advance(&self, account: &Account, folder: &str, batch: Batch) -> Outcome<Vec<Option<MailId>>> {
        let (id, folder, mailbox) = (account.id, folder.to_owned(), mailbox(account));
        self.write(move |db, now| {
            let Batch { cursor, messages, event_due, hook_due } = batch;
            let sql = "UPDATE cursors SET uid = ? WHERE account = ? AND folder = ? AND mailbox = ? AND uid < ?1";
            if execute(db, sql, params![cursor.uid, id, folder, mailbox])? == 0 {
                // The account was edited or removed a moment ago.
                return Ok(Vec::new());
            }
            let store = |(uid, letter, unread): (u32, Letter, bool)| {
                if !unread {
                    return Ok(None);
                }
                let sql = "SELECT TRUE FROM identities WHERE account = ? AND identity = ? AND folder != ? LIMIT 1";
                let has_moved = value(db, sql, params![id, letter.identity, folder])?.unwrap_or(false);
                remember(db, id, &folder, letter.identity)?;
                let Letter { from, from_address, subject, list, identity } = letter;
                let validity = cursor.uid_validity;
                if has_moved {
                    let follow = "UPDATE mail SET folder = ?, uid_validity = ?, uid = ?, fate = 'pending' \
                                  WHERE identity = ? AND account = ? RETURNING id";
                    return value(db, follow, params![folder, validity, uid, identity, id]);
                }
                let row = params![
                    id,
                    folder,
                    validity,
                    uid,
                    from,
                    from_address,
                    subject,
                    list,
                    now,
                    event_due,
                    hook_due,
                    identity
                ];
                value(
                    db,
                    "INSERT INTO mail VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'pending', ?, ?, ?) RETURNING id",
                    row,
                )
            };
            messages.into_iter().map(store).collect()
        })
        .await
    }

    /// Records the unread mail that was there before the cursor, so that moving it announces nothing.
    pub async fn index_folder(&self, id: AccountId, folder: &str, identities: Vec<i64>) -> Outcome<()> {
        let folder = folder.to_owned();
        self.write(move |db, _| {
            identities.into_iter().try_for_each(|identity| remember(db, id, &folder, Some(identity)))?;
            execute(db, "UPDATE cursors SET indexed = TRUE WHERE account = ? AND folder = ?", params![id, folder])
                .map(drop)
        })
        .await
    }
}

fn remember(db: &Connection, id: AccountId, folder: &str, identity: Option<i64>) -> Sql<()> {
    let sql = "INSERT OR REPLACE INTO identities SELECT ?1, ?2, ?3 WHERE ?2 IS NOT NULL";
    execute(db, sql, params![id, identity, folder]).map(drop)
}

/// Mail that is still to be announced stays so. No folder has a UIDVALIDITY of 0, so no action can
/// reach a wrong message through these rows.
pub(super) fn forget(db: &Connection, id: AccountId, folder: &str) -> Sql<()> {
    execute(db, "DELETE FROM cursors WHERE account = ? AND folder = ?", params![id, folder])?;
    execute(db, "DELETE FROM identities WHERE account = ? AND folder = ?", params![id, folder])?;
    let sql = "UPDATE mail SET uid_validity = 0, fate = iif(fate IN ('pending', 'held'), fate, 'gone') \
               WHERE account = ? AND folder = ?";
    execute(db, sql, params![id, folder]).map(drop)
}

fn mailbox(account: &Account) -> String {
    format!("{} {}", account.user.to_lowercase(), account.server.host)
}
