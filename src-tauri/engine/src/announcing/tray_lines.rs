//! The tray's number, and its lines about the latest mail.

use super::wording::Wording;
use crate::base::failure::Failure;
use crate::mail::store::{self, MailState};
use crate::platform::database::connection::Database;
use crate::settings::store::forget_snooze;
use crate::settings::values::Badge;
use crate::status::live::LiveStatus;

const HEADLINES: u32 = 3;

/// Publishes a snapshot only if something is different. `has_changed` raises its revision.
pub async fn publish(
    database: &Database,
    status: &LiveStatus,
    wording: &Wording<'_>,
    has_changed: bool,
) -> Result<(), Failure> {
    let fresh = match wording.settings.badge {
        Badge::New => Some(store::count_since_looked(database).await?),
        Badge::Unread => None,
    };
    let latest = store::newest_with(database, MailState::Shown, HEADLINES).await?;
    let headlines: Vec<_> = latest.iter().filter_map(|mail| wording.headline(mail)).collect();
    let now = database.now();
    let ended_snooze = status.read(|snapshot| snapshot.snoozed_until).filter(|&until| until <= now);
    if let Some(until) = ended_snooze {
        forget_snooze(database, until).await?;
    }
    let is_current =
        ended_snooze.is_none() && status.read(|snapshot| snapshot.fresh == fresh && snapshot.headlines == headlines);
    if has_changed || !is_current {
        status.change(|snapshot| {
            snapshot.fresh = fresh;
            snapshot.headlines = headlines;
            snapshot.snoozed_until.take_if(|until| *until <= now);
            snapshot.revision += u64::from(has_changed);
        });
    }
    Ok(())
}
