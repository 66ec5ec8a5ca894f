//! Each account's stored `SignInRecord`.

use rusqlite::{Connection, params};

use super::pace::SignInRecord;
use crate::accounts::account::{Account, AccountId};
use crate::accounts::store::still_signs_in_so;
use crate::base::failure::Failure;
use crate::claims::claim::release_claim;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, SqlResult, execute, value};

/// The claim that guards an account's alert. It is released when the account recovers or gets new credentials.
pub fn attention_claim(id: AccountId) -> String {
    format!("attention {id}")
}

pub async fn load_sign_in_record(database: &Database, id: AccountId) -> Result<SignInRecord, Failure> {
    let stored: Option<String> =
        database.read(move |db| value(db, "SELECT sign_in_record FROM accounts WHERE id = ?", [id])).await?;
    // One that this version cannot read must not keep the account from being watched.
    Ok(stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())
}

/// A sign-in takes a while. If the user has corrected the password meanwhile, its result no longer counts.
pub async fn save_sign_in_record(database: &Database, account: &Account, record: SignInRecord) -> Result<(), Failure> {
    let account = account.clone();
    let save = move |db: &Connection, _| {
        if still_signs_in_so(db, &account)? { write_sign_in_record(db, account.id, &record) } else { Ok(()) }
    };
    database.write(save).await
}

pub fn write_sign_in_record(db: &Connection, id: AccountId, record: &SignInRecord) -> SqlResult<()> {
    if record.attention.is_none() {
        release_claim(db, &attention_claim(id))?;
    }
    execute(db, "UPDATE accounts SET sign_in_record = ? WHERE id = ?", params![Json(record), id]).map(drop)
}

pub fn end_hold(db: &Connection, id: AccountId) -> SqlResult<()> {
    execute(db, "UPDATE accounts SET sign_in_record = json_remove(sign_in_record, '$.held') WHERE id = ?", [id])
        .map(drop)
}
