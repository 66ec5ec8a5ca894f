//! The careful way to fetch: list the new UIDs, go upwards in committed batches, and let no message
//! be passed over in silence or block those after it.

use std::mem::take;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{A_FEW, Link, WatchedFolder, read_all};
use crate::model::failure::{Failure, Kind, Outcome};
use crate::model::mail::{Glimpse, Letter};

const BATCH: usize = 50;
/// A refusal counts three strikes and a lost connection one, as that is seldom the message's fault.
const REFUSAL: u32 = 3;
/// From here on a message is given up if it fails while a later one can be fetched.
const SUSPECT: u32 = 3 * REFUSAL;
/// With no such proof that the server is well, it has to have failed for this long.
const PATIENCE: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Trouble {
    /// After a batch has failed, its messages are fetched one by one to find the culprit.
    singly_up_to: u32,
    culprit: Option<Culprit>,
}

#[derive(Clone, Copy)]
struct Culprit {
    uid: u32,
    since: Instant,
    strikes: u32,
    is_given_up: bool,
}

impl WatchedFolder {
    pub(super) async fn fetch_backlog(&mut self, link: &mut Link<'_>) -> Outcome<()> {
        loop {
            take(&mut link.session.news.arrivals);
            let uids = link.session.uids_above(self.cursor).await?;
            if uids.is_empty() {
                return Ok(());
            }
            let mut waiting = &uids[..];
            while !waiting.is_empty() && self.fetch_next(link, waiting, uids.len() <= A_FEW).await? {
                waiting = &waiting[waiting.partition_point(|&uid| uid <= self.cursor.uid)..];
            }
        }
    }

    /// False if the list has to be read again, since what failed may simply have been deleted.
    async fn fetch_next(&mut self, link: &mut Link<'_>, waiting: &[u32], with_text: bool) -> Outcome<bool> {
        let first = waiting[0];
        let fresh = Culprit { uid: first, since: Instant::now(), strikes: 0, is_given_up: false };
        let mut culprit = self.trouble.culprit.filter(|culprit| culprit.uid == first).unwrap_or(fresh);
        if culprit.is_given_up {
            tracing::warn!(
                account = link.account.id,
                "UID {first} cannot be fetched, and is announced without its headers"
            );
            return self
                .commit(link, vec![(first, Letter::unreadable(), Glimpse::default(), true)])
                .await
                .map(|()| true);
        }
        let is_suspect = culprit.strikes >= SUSPECT;
        let is_last_chance =
            is_suspect && (culprit.since.elapsed() >= PATIENCE || can_fetch_last(link, &waiting[1..]).await?);
        let batch = &waiting[..if first <= self.trouble.singly_up_to { 1 } else { waiting.len().min(BATCH) }];
        let last = batch[batch.len() - 1];
        let verdict = link.session.fetch(&format!("{first}:{last}"), with_text && culprit.strikes == 0).await;
        let mut fetched = take(&mut link.session.news.arrivals.messages);
        let unbroken: Vec<_> = batch.iter().map_while(|uid| fetched.remove_entry(uid)).collect();
        let is_whole = unbroken.len() == batch.len();
        self.commit(link, read_all(unbroken).await).await?;
        if is_whole {
            return verdict.map(|_| true);
        }
        let is_connected = verdict.is_ok();
        let failure = verdict
            .flatten()
            .err()
            .unwrap_or_else(|| Kind::Protocol.failure("The server lists a new message but does not send it."));
        if batch.len() == 1 && strikes_for(&failure) > 0 {
            (culprit.strikes, culprit.is_given_up) = (culprit.strikes + strikes_for(&failure), is_last_chance);
        }
        self.trouble = Trouble { singly_up_to: last.max(self.trouble.singly_up_to), culprit: Some(culprit) };
        if !is_connected || strikes_for(&failure) == 0 || (is_suspect && !is_last_chance) {
            return Err(failure);
        }
        sleep(Duration::from_secs(1)).await;
        Ok(false)
    }
}

fn strikes_for(failure: &Failure) -> u32 {
    match failure.kind() {
        Kind::Protocol | Kind::Unavailable => REFUSAL,
        Kind::Network => 1,
        _ => 0,
    }
}

async fn can_fetch_last(link: &mut Link<'_>, later: &[u32]) -> Outcome<bool> {
    let Some(last) = later.last() else { return Ok(false) };
    let _ = link.session.fetch(&last.to_string(), false).await?;
    Ok(take(&mut link.session.news.arrivals.messages).contains_key(last))
}
