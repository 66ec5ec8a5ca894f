//! Accounts, and each one's standing and last count.

use rusqlite::{Connection, params};

use super::{Json, Sql, Store, execute, rows, value};
use crate::model::account::{Account, AccountId, MOST_ACCOUNTS};
use crate::model::claim::{CHECK_ROW, attention_row};
use crate::model::counts::Tally;
use crate::model::error::{Code, Error, Field, Result};
use crate::model::failure::Outcome;
use crate::model::pace::Standing;
use crate::model::text::same_text;

impl Store {
    pub async fn accounts(&self) -> Outcome<Vec<Account>> {
        Ok(self.tallies().await?.into_iter().map(|(account, _)| account).collect())
    }

    pub async fn tallies(&self) -> Outcome<Vec<(Account, Tally)>> {
        self.read(|db| tallies(db)).await
    }

    pub async fn account(&self, id: AccountId) -> Result<Account> {
        self.accounts().await?.into_iter().find(|account| account.id == id).ok_or_else(removed)
    }

    /// Says whether `save_account` would take it.
    pub async fn has_room_for(&self, account: &Account) -> Result<()> {
        admit(account, &self.accounts().await?)
    }

    /// An id of 0 adds the account. Any other replaces the one with that id.
    pub async fn save_account(&self, account: Account) -> Result<AccountId> {
        self.write(move |db, _| {
            let all: Vec<_> = tallies(db)?.into_iter().map(|(account, _)| account).collect();
            if let Err(refusal) = admit(&account, &all) {
                return Ok(Err(refusal));
            }
            super::claims::release(db, CHECK_ROW)?;
            let Some(old) = all.iter().find(|old| old.id == account.id) else {
                execute(
                    db,
                    "INSERT INTO accounts (account, secret_key) VALUES (?, ?)",
                    params![Json(&account), account.secret_key],
                )?;
                return Ok(Ok(db.last_insert_rowid()));
            };
            execute(
                db,
                "UPDATE accounts SET account = ?, secret_key = ? WHERE id = ?",
                params![Json(&account), account.secret_key, old.id],
            )?;
            forget_what_changed(db, old, &account)?;
            Ok(Ok(old.id))
        })
        .await?
    }

    pub async fn remove_account(&self, id: AccountId) -> Outcome<()> {
        self.write(move |db, _| execute(db, "DELETE FROM accounts WHERE id = ?", [id])).await?;
        // Its mail would otherwise linger in the write-ahead log.
        self.read(|db| db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))).await
    }

    pub async fn standing(&self, id: AccountId) -> Outcome<Standing> {
        let found = self.read(move |db| value(db, "SELECT standing FROM accounts WHERE id = ?", [id])).await?;
        Ok(found.map_or_else(Standing::default, |Json(standing)| standing))
    }

    pub async fn set_standing(&self, id: AccountId, standing: Standing) -> Outcome<()> {
        self.write(move |db, _| set_standing(db, id, &standing)).await
    }

    pub async fn set_tally(&self, id: AccountId, tally: Tally) -> Outcome<()> {
        self.write(move |db, _| {
            execute(db, "UPDATE accounts SET tally = ? WHERE id = ?", params![Json(tally), id]).map(drop)
        })
        .await
    }
}

fn tallies(db: &Connection) -> Sql<Vec<(Account, Tally)>> {
    rows(db, "SELECT id, account, secret_key, tally FROM accounts ORDER BY id", [], |row| {
        let (Json(account), Json(tally)) = (row.get(1)?, row.get(3)?);
        Ok((Account { id: row.get(0)?, secret_key: row.get(2)?, ..account }, tally))
    })
}

fn set_standing(db: &Connection, id: AccountId, standing: &Standing) -> Sql<()> {
    if standing.attention.is_none() {
        super::claims::release(db, &attention_row(id))?;
    }
    execute(db, "UPDATE accounts SET standing = ? WHERE id = ?", params![Json(standing), id]).map(drop)
}

fn admit(account: &Account, all: &[Account]) -> Result<()> {
    let others = || all.iter().filter(|other| other.id != account.id);
    if account.id != 0 && others().count() == all.len() {
        Err(removed())
    } else if let Some(other) = others().find(|other| other.is_called(&account.address)) {
        Err(Field::Address.error(format!(
            "There is already an account for {}, named {:?}. Edit that one.",
            account.address, other.name
        )))
    } else if others().any(|other| same_text(&other.name, &account.name) || same_text(&other.address, &account.name)) {
        Err(Field::Name.error(format!("There is already an account named {:?}. Choose another name.", account.name)))
    } else if others().count() >= MOST_ACCOUNTS {
        Err(Field::Address.error(format!("Postbell watches at most {MOST_ACCOUNTS} accounts. Remove one first.")))
    } else {
        Ok(())
    }
}

fn removed() -> Error {
    Code::Input.error("This account has been removed in the meantime.")
}

fn forget_what_changed(db: &Connection, old: &Account, new: &Account) -> Sql<()> {
    if !old.same_sign_in(new) {
        set_standing(db, old.id, &Standing::default())?;
    } else if old.paused == new.paused {
        // An edit cuts a hold short. A pause does not.
        execute(db, "UPDATE accounts SET standing = json_remove(standing, '$.held') WHERE id = ?", [old.id])?;
    }
    if !old.same_mailbox(new) {
        execute(db, "UPDATE accounts SET tally = '{}' WHERE id = ?", [old.id])?;
    }
    let dropped = old.folders.iter().filter(|folder| !old.same_mailbox(new) || !new.folders.contains(folder));
    dropped.into_iter().try_for_each(|folder| super::cursors::forget(db, old.id, folder))
}
