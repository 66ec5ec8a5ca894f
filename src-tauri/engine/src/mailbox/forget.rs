//! What becomes void when a folder is renumbered, or the user edits an account.

use rusqlite::params;

use super::edit::Edit;
use super::locations;
use super::positions::{FolderRef, record_pushes};
use crate::accounts::account::{Account, AccountId};
use crate::phrase;
use crate::platform::database::sql::{SqlResult, execute};

impl Edit<'_> {
    /// Forgets whatever does not hold for the account as it has been edited.
    pub fn follow_account(&mut self, old: &Account, new: &Account) -> SqlResult<()> {
        // One source cannot read another's positions and keys.
        let has_other_source = old.protocol != new.protocol;
        if has_other_source || old.mailbox() != new.mailbox() {
            self.void_steps(old.id, &phrase!("mail-other-mailbox"))?;
            self.distrust_positions(new)?;
        }
        for name in &old.folders {
            let folder = FolderRef::new(old.id, name);
            if !new.folders.contains(name) {
                self.remove_locations(&folder)?;
            }
            if has_other_source || !new.folders.contains(name) {
                execute(self.db, "DELETE FROM positions WHERE account = ? AND folder = ?", params![old.id, name])?;
                execute(self.db, "DELETE FROM identities WHERE account = ? AND folder = ?", params![old.id, name])?;
            }
        }
        Ok(())
    }

    /// Comes before the account is deleted, which takes its mail along.
    pub fn forget_account(&mut self, id: AccountId) -> SqlResult<()> {
        self.void_steps(id, &phrase!("mail-account-removed"))
    }

    /// So that no action can reach a wrong message. Those that are found again get new keys.
    pub(super) fn forget_keys(&mut self, folder: &FolderRef) -> SqlResult<()> {
        self.refuse_unlisted_steps(folder)?;
        let place = params![folder.account, folder.name];
        execute(self.db, "UPDATE locations SET key = NULL WHERE account = ? AND folder = ?", place)?;
        let sql = "UPDATE steps SET key = NULL WHERE account = ? AND folder = ? AND state IN ('queued', 'sent')";
        execute(self.db, sql, place)?;
        let sql = "UPDATE steps SET key = iif(folder = ?2, NULL, key), \
                   done = iif(done ->> 'moved_to' = ?2, json_set(done, '$.new_key', NULL), done) \
                   WHERE account = ?1 AND state = 'done' AND (folder = ?2 OR done ->> 'moved_to' = ?2)";
        execute(self.db, sql, place).map(drop)
    }

    /// The account's new host, user or path may lead to the same mail or to other mail. What has been seen is kept.
    fn distrust_positions(&mut self, account: &Account) -> SqlResult<()> {
        let sql = "UPDATE positions SET mailbox = ?, trusted = FALSE, unlisted = 0 WHERE account = ?";
        execute(self.db, sql, params![account.mailbox(), account.id])?;
        record_pushes(self.db, account.id, None)?;
        execute(self.db, "DELETE FROM read_here WHERE account = ?", [account.id])?;
        execute(self.db, "UPDATE locations SET key = NULL WHERE account = ?", [account.id])?;
        account.folders.iter().try_for_each(|name| self.settle(&FolderRef::new(account.id, name)).map(drop))
    }

    fn remove_locations(&mut self, folder: &FolderRef) -> SqlResult<()> {
        for location in folder.locations(self.db)? {
            locations::remove(self.db, location.id)?;
            self.touch(folder.account, [location.message]);
        }
        self.touch(folder.account, []);
        Ok(())
    }
}
