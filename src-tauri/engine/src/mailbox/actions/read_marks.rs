//! What the user has marked as read in a mailbox that Postbell never changes. That needs no server, so it is done at
//! once. There a message's key is its hash in the set of seen ones, and a mark goes when its hash leaves that set.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use super::step::Step;
use crate::accounts::account::AccountId;
use crate::mailbox::change::{Done, Mark};
use crate::mailbox::edit::Edit;
use crate::mailbox::locations;
use crate::phrase;
use crate::platform::database::sql::{SqlResult, execute, rows};

pub fn read_marks(db: &Connection, account: AccountId) -> SqlResult<HashSet<i64>> {
    Ok(rows(db, "SELECT hash FROM read_here WHERE account = ?", [account], |row| row.get(0))?.into_iter().collect())
}

impl Edit<'_> {
    pub(super) fn carry_out_here(&mut self, step: &Step) -> SqlResult<()> {
        let Some((message, mark)) = step.message.zip(step.mark) else { return self.mark_unlisted(step) };
        let location = locations::of_message(self.db, message)?.pop();
        let Some((key, flags)) = location.and_then(|location| Some((location.key?, location.flags))) else {
            return self.refuse(step, &phrase!("mailbox-message-gone"));
        };
        let sql = match mark {
            Mark::Read => {
                "INSERT OR IGNORE INTO read_here SELECT *, NULL FROM seen WHERE account = ? AND folder = ? AND hash = ?"
            }
            _ => "DELETE FROM read_here WHERE account = ? AND folder = ? AND hash = ?",
        };
        let changed_flag = mark.put_on(flags) != flags;
        let hash = key.0.parse::<i64>().ok();
        if changed_flag && execute(self.db, sql, params![step.account, step.folder, hash])? == 0 && mark != Mark::Read {
            return self.refuse(step, &phrase!("mailbox-read-elsewhere"));
        }
        self.complete(step.clone(), Done { changed_flag, flags: mark.put_on(flags), ..Done::default() })
    }

    fn mark_unlisted(&mut self, step: &Step) -> SqlResult<()> {
        if let Some(original) = step.undoes {
            execute(self.db, "DELETE FROM read_here WHERE account = ? AND step = ?", params![step.account, original])?;
        } else {
            let sql = "INSERT OR IGNORE INTO read_here SELECT *, ?1 FROM seen WHERE account = ?2 AND folder = ?3 \
                       AND NOT EXISTS (SELECT * FROM locations WHERE account = ?2 AND folder = ?3 AND key = CAST(hash AS TEXT))";
            execute(self.db, sql, params![step.id, step.account, step.folder])?;
        }
        self.complete(step.clone(), Done { changed_flag: true, ..Done::default() })
    }
}
