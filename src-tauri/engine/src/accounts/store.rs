//! Reads stored accounts. Saving one touches other features' rows too, so it is in `setup`.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row};
use serde_json::{Map, Value, json};

use super::account::{Account, AccountId, Auth};
use crate::base::error::{Code, Error, Result};
use crate::base::failure::Failure;
use crate::phrase;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{SqlResult, rows};

pub async fn load_accounts(database: &Database) -> Result<Vec<Account>, Failure> {
    database.read(|db| read_accounts(db)).await
}

pub async fn load_account(database: &Database, id: AccountId) -> Result<Account> {
    load_accounts(database).await?.into_iter().find(|account| account.id == id).ok_or_else(account_removed)
}

/// Whether no account has ever been added to it.
pub async fn is_unused(database: &Database) -> Result<bool, Failure> {
    database
        .read(|db| db.prepare("SELECT 1 FROM sqlite_sequence WHERE name = 'accounts'")?.exists([]).map(|used| !used))
        .await
}

pub fn read_accounts(db: &Connection) -> SqlResult<Vec<Account>> {
    rows(db, "SELECT id, account, secret_key, proxy_key FROM accounts ORDER BY id", [], read_row)
}

/// False if the account has been removed or given another way to sign in since it was read.
pub fn still_signs_in_so(db: &Connection, account: &Account) -> SqlResult<bool> {
    Ok(read_account(db, account.id)?.is_some_and(|stored| stored.same_sign_in(account)))
}

/// The account as it is stored now, unless it has been removed or given another mailbox since it was read.
pub fn with_same_mailbox(db: &Connection, account: &Account) -> SqlResult<Option<Account>> {
    let is_same = |stored: &Account| stored.protocol == account.protocol && stored.mailbox() == account.mailbox();
    Ok(read_account(db, account.id)?.filter(is_same))
}

fn read_account(db: &Connection, id: AccountId) -> SqlResult<Option<Account>> {
    Ok(rows(db, "SELECT id, account, secret_key, proxy_key FROM accounts WHERE id = ?", [id], read_row)?.pop())
}

fn read_row(row: &Row) -> SqlResult<Account> {
    let (id, stored, secret_key, proxy_key): (AccountId, String, _, _) = row.try_into()?;
    let account = serde_json::from_str(&stored).or_else(|_| salvage(id, &stored));
    let account = account.map_err(FromSqlError::other)?;
    Ok(Account { id, secret_key, proxy_key, ..account })
}

pub fn account_removed() -> Error {
    Code::Input.because(phrase!("account-removed"))
}

/// Keeps the fields that this version can read, so that one such account does not hide all the others.
/// It gets no way to sign in, because a field that is lost may be the one that protects the password.
fn salvage(id: AccountId, stored: &str) -> serde_json::Result<Account> {
    let mut fields = json!({
        "id": id, "name": format!("Account {id}"), "address": "", "user": "", "host": "", "port": 0,
        "security": "tls", "auth": Auth::Unknown, "folders": [], "poll_interval": 60, "paused": false,
    });
    for (name, value) in serde_json::from_str::<Map<String, Value>>(stored).unwrap_or_default() {
        let mut with_field = fields.clone();
        with_field[name] = value;
        if serde_json::from_value::<Account>(with_field.clone()).is_ok() {
            fields = with_field;
        }
    }
    Ok(Account { auth: Auth::Unknown, ..serde_json::from_value(fields)? })
}
