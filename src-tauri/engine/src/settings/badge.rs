//! The number that the tray and Waybar show: the unread mail, less what the settings leave out.

use std::collections::HashMap;

use rusqlite::Connection;

use super::values::{Badge, Settings};
use super::verdict::{is_anything_muted, is_muted, mutes_folder};
use crate::accounts::account::AccountId;
use crate::base::failure::Failure;
use crate::mailbox::counts::{all_unread, unlisted};
use crate::mailbox::messages::last_looked_at;
use crate::platform::database::connection::Database;
use crate::platform::database::sql::SqlResult;
use crate::status::counts::read_tallies;
use crate::status::snapshot::Counting;

#[derive(Default)]
pub struct Numbers {
    pub badge: u64,
    /// Single messages are left out only as far as they are stored.
    pub not_muted: HashMap<AccountId, u64>,
}

/// What the snapshot needs beside the unread counts. By default that is nothing, and nothing is read.
pub fn counting(db: &Connection, settings: &Settings) -> SqlResult<Counting> {
    let leaves_anything_out =
        !settings.count_muted || settings.badge == Badge::New || settings.accounts.iter().any(|own| !own.in_badge);
    let needs_muted = !settings.count_muted || settings.reminder_minutes > 0;
    if !needs_muted && !leaves_anything_out {
        return Ok(Counting::default());
    }
    let Numbers { badge, not_muted } = numbers(db, settings)?;
    let needs_list = needs_muted && is_anything_muted(db, settings)?;
    Ok(Counting { badge: leaves_anything_out.then_some(badge), not_muted, needs_list })
}

pub async fn load_numbers(database: &Database, settings: &Settings) -> Result<Numbers, Failure> {
    let settings = settings.clone();
    database.read(move |db| numbers(&*db.transaction()?, &settings)).await
}

fn numbers(db: &Connection, settings: &Settings) -> SqlResult<Numbers> {
    let (mut numbers, looked_at) = (Numbers::default(), last_looked_at(db)?);
    // Judging all the stored mail is not free, and by default nothing needs it.
    let needs_mail = !settings.count_muted || settings.reminder_minutes > 0 || settings.badge == Badge::New;
    for (account, tally) in read_tallies(db)?.into_iter().filter(|(account, _)| !account.paused) {
        let (id, unread) = (account.id, tally.unread.unwrap_or(0));
        let mail = if needs_mail { all_unread(db, id)? } else { Vec::new() };
        let (muted, wanted): (Vec<_>, Vec<_>) = mail.into_iter().partition(|mail| is_muted(settings, mail));
        let in_muted_folders = unlisted(db, id)?.into_iter().filter(|(folder, _)| mutes_folder(settings, id, folder));
        let muted_count = muted.len() as u64 + in_muted_folders.map(|(_, count)| u64::from(count)).sum::<u64>();
        let not_muted = unread.saturating_sub(muted_count);
        numbers.not_muted.insert(id, not_muted);
        let counted = wanted.iter().chain(muted.iter().filter(|_| settings.count_muted));
        numbers.badge += match settings.badge {
            _ if settings.accounts.iter().any(|own| own.id == id && !own.in_badge) => 0,
            Badge::New => counted.filter(|mail| mail.has_arrived && mail.id > looked_at).count() as u64,
            Badge::Unread if settings.count_muted => unread,
            Badge::Unread => not_muted,
        };
    }
    Ok(numbers)
}
