//! Keeps the database small. It deletes in short transactions, so that new mail gets in between them.

use std::collections::HashSet;

use crate::announcing::announcer::AnnouncerHandle;
use crate::base::failure::Failure;
use crate::claims::timer::ClaimTimer;
use crate::mail::previews::Previews;
use crate::mail::{retention, store};
use crate::platform::database::connection::Database;
use crate::status::history::prune_history;
use crate::watching::positions::prune_identities;

pub async fn prune(
    database: Database,
    announcer: AnnouncerHandle,
    previews: Previews,
    timer: ClaimTimer,
) -> Result<(), Failure> {
    if !timer.claim(&database, "prune").await? {
        return Ok(());
    }
    // In this order, since mail is on the screen before it is marked as shown.
    let mut old = retention::old_mail(&database).await?;
    let on_screen: HashSet<_> =
        announcer.mail_on_screen().await.into_iter().rev().take(retention::MOST_WAITING).collect();
    old.retain(|id| !on_screen.contains(id));
    retention::delete(&database, &old).await?;
    retention::delete(&database, &retention::excess_waiting_mail(&database).await?).await?;
    previews.keep_only(&store::unread(&database, u32::MAX).await?.iter().map(|mail| mail.id).collect());
    prune_identities(&database).await?;
    database.write(prune_history).await
}
