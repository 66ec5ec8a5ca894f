//! Keeps the database small.

use std::collections::HashSet;

use crate::announcing::announcer::AnnouncerHandle;
use crate::base::failure::Failure;
use crate::claims::timer::ClaimTimer;
use crate::mail::message::MailId;
use crate::mailbox::{messages, retention};
use crate::status::history::prune_history;
use crate::watching::outputs::Outputs;

pub async fn prune(outputs: Outputs, announcer: AnnouncerHandle, timer: ClaimTimer) -> Result<(), Failure> {
    let database = &outputs.database;
    if !timer.claim(database, "prune").await? {
        return Ok(());
    }
    retention::prune_actions(database).await?;
    // In this order, since mail is on the screen before it is marked as shown.
    let mut old = retention::old_mail(database).await?;
    let on_screen: HashSet<_> =
        announcer.mail_on_screen().await.into_iter().rev().take(retention::MOST_WAITING).collect();
    old.retain(|id| !on_screen.contains(id));
    delete(&outputs, &old).await?;
    delete(&outputs, &retention::excess_waiting_mail(database).await?).await?;
    outputs.previews.keep_only(&messages::unread(database, u32::MAX).await?.iter().map(|mail| mail.id).collect());
    retention::prune_fingerprints(database).await?;
    database.write(prune_history).await
}

async fn delete(outputs: &Outputs, ids: &[MailId]) -> Result<(), Failure> {
    for some in ids.chunks(retention::DELETED_AT_A_TIME).map(<[_]>::to_vec) {
        outputs.edit(move |edit| edit.prune(&some)).await?;
    }
    Ok(())
}
