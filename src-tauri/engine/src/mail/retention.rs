//! How much stored mail is kept.

use std::time::Duration;

use super::message::MailId;
use super::store::listed_ids_sql;
use crate::base::failure::Failure;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::{Json, execute, rows};

/// Of messages that have yet to be shown, as with no notification service, and of those on the screen.
pub const MOST_WAITING: usize = 10_000;
/// Of messages in all, and also of those that were shown, so that muted mail cannot push these out.
const MOST_KEPT: u32 = 1_000;
const OLDEST_KEPT: Duration = Duration::from_hours(30 * 24);
const DELETED_AT_A_TIME: usize = 500;

/// Messages that nothing more has to be done about, that are not in the list of unread mail, and that are too old
/// or too many.
pub async fn old_mail(database: &Database) -> Result<Vec<MailId>, Failure> {
    let sql = format!(
        "SELECT id FROM mail WHERE state NOT IN ('pending', 'held') AND NOT event_due AND NOT hook_due \
         AND id NOT IN ({}) AND (NOT arrived OR at < ?1 OR id <= iif(state = 'shown', \
           (SELECT id FROM mail WHERE state = 'shown' AND arrived ORDER BY id DESC LIMIT 1 OFFSET ?2), \
           (SELECT id FROM mail WHERE arrived ORDER BY id DESC LIMIT 1 OFFSET ?2)))",
        listed_ids_sql()
    );
    let oldest = database.now() - OLDEST_KEPT;
    database.read(move |db| rows(db, &sql, (oldest, MOST_KEPT), |row| row.get(0))).await
}

/// So many would be only a number in a summary. They are still unread, and counted, in their mailbox.
pub async fn excess_waiting_mail(database: &Database) -> Result<Vec<MailId>, Failure> {
    let sql = "SELECT id FROM mail WHERE state IN ('pending', 'held') AND NOT event_due AND NOT hook_due \
               ORDER BY id DESC LIMIT -1 OFFSET ?";
    database.read(|db| rows(db, sql, [MOST_WAITING as u32], |row| row.get(0))).await
}

pub async fn delete(database: &Database, ids: &[MailId]) -> Result<(), Failure> {
    for some in ids.chunks(DELETED_AT_A_TIME) {
        let some = Json(some.to_vec());
        database
            .write(|db, _| execute(db, "DELETE FROM mail WHERE id IN (SELECT value FROM json_each(?))", [some]))
            .await?;
    }
    Ok(())
}
