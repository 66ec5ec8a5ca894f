//! The careful way to fetch: list the new UIDs, go upwards in committed batches, and let no message
//! be passed over in silence or block those after it.

use std::collections::BTreeMap;
use std::mem::take;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::found::write_set;
use super::search::FetchDepth;
use super::watched_folder::{Context, FailingMessage, FetchFailures, Need, Recovery, WatchedFolder};
use crate::base::failure::{Failure, Kind};
use crate::mail::decode::MOST_PREVIEWED;
use crate::phrase;

/// While both new mail and actions wait, each gets about this long at a time.
pub const ONE_TURN: Duration = Duration::from_millis(500);
const BATCH: usize = 50;
/// With more than this the server is taken to be failing, and they are handled as refused.
const MOST_WITHHELD: usize = 20;
/// A refusal counts three strikes and a lost connection one, as that is seldom the message's fault.
const REFUSAL: u32 = 3;
/// From here on a message is given up if it fails while a later one can be fetched.
const SUSPECT: u32 = 3 * REFUSAL;
/// With no such proof that the server is well, it has to have failed for this long.
const PATIENCE: Duration = Duration::from_mins(10);

impl WatchedFolder {
    pub async fn fetch_backlog(&mut self, context: &mut Context<'_>) -> Result<(), Failure> {
        let began = Instant::now();
        loop {
            take(&mut context.session.news.arrivals);
            let uids = self.list_new(context).await?;
            if uids.is_empty() {
                return Ok(());
            }
            let depth = if uids.len() <= MOST_PREVIEWED { FetchDepth::WithText } else { FetchDepth::HeadersOnly };
            let mut waiting = &uids[..];
            while !waiting.is_empty() {
                let is_list_good = self.fetch_next(context, waiting, depth).await?;
                let holds_up_action = began.elapsed() >= ONE_TURN && context.actions.is_some_and(|it| it.has_waiting());
                if context.must_leave() || holds_up_action {
                    self.need = Need::Visit;
                    return Ok(());
                }
                waiting =
                    if is_list_good { &waiting[waiting.partition_point(|&uid| uid <= self.cursor.uid)..] } else { &[] };
            }
        }
    }

    /// The lowest of the new UIDs, in rising order.
    async fn list_new(&mut self, context: &mut Context<'_>) -> Result<Vec<u32>, Failure> {
        if let Some(Recovery { uids, last_uid }) = &self.recovery {
            let (waiting, last_uid) = (&uids[uids.partition_point(|&uid| uid <= self.cursor.uid)..], *last_uid);
            let mut uids = context.session.search_among(waiting, "UNDELETED").await?;
            uids.retain(|uid| waiting.binary_search(uid).is_ok());
            if !uids.is_empty() {
                return Ok(uids);
            }
            self.advance(context, Vec::new(), last_uid).await?;
            self.recovery = None;
        }
        context.session.uids_above(self.cursor).await
    }

    /// False if the list has to be read again, since what failed may simply have been deleted.
    async fn fetch_next(
        &mut self,
        context: &mut Context<'_>,
        waiting: &[u32],
        depth: FetchDepth,
    ) -> Result<bool, Failure> {
        let first = waiting[0];
        let fresh = FailingMessage { uid: first, since: Instant::now(), strikes: 0, is_given_up: false };
        let mut failing = self.failures.failing.filter(|failing| failing.uid == first).unwrap_or(fresh);
        if failing.is_given_up {
            tracing::warn!(
                account = context.account.id,
                "UID {first} cannot be fetched, and is announced without its headers"
            );
            return self.commit_unreadable(context, first).await.map(|()| true);
        }
        let is_suspect = failing.strikes >= SUSPECT;
        let is_last_chance =
            is_suspect && (failing.since.elapsed() >= PATIENCE || can_fetch_last(context, &waiting[1..]).await?);
        let batch = &waiting[..if first <= self.failures.singly_up_to { 1 } else { waiting.len().min(BATCH) }];
        let last = batch[batch.len() - 1];
        // It may be the text that the server cannot deliver.
        let depth = if failing.strikes == 0 { depth } else { FetchDepth::HeadersOnly };
        let answer = context.session.fetch(&write_set(batch), depth).await;
        let arrivals = take(&mut context.session.news.arrivals);
        let is_clean = matches!(answer, Ok(Ok(()))) && !arrivals.is_garbled();
        let mut fetched = arrivals.with_headers();
        fetched.retain(|uid, _| batch.contains(uid));
        let unsent = batch.len() - fetched.len();
        if is_clean && unsent > 0 && self.withheld.uids.len() + unsent <= MOST_WITHHELD {
            self.withheld.uids.extend(batch.iter().filter(|uid| !fetched.contains_key(uid)));
            self.withheld.last_added = Some(Instant::now());
            self.commit(context, fetched).await?;
            return self.advance(context, Vec::new(), last).await.map(|()| true);
        }
        let unbroken: BTreeMap<_, _> = batch.iter().map_while(|uid| fetched.remove_entry(uid)).collect();
        let is_whole = unbroken.len() == batch.len();
        self.commit(context, unbroken).await?;
        if is_whole {
            return answer.map(|_| true);
        }
        let is_connected = answer.is_ok();
        let failure =
            answer.flatten().err().unwrap_or_else(|| Kind::Protocol.failure(phrase!("imap-message-not-sent")));
        if batch.len() == 1 && strikes_for(&failure) > 0 {
            failing.strikes += strikes_for(&failure);
            failing.is_given_up = is_last_chance;
        }
        self.failures = FetchFailures { singly_up_to: last.max(self.failures.singly_up_to), failing: Some(failing) };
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

async fn can_fetch_last(context: &mut Context<'_>, later: &[u32]) -> Result<bool, Failure> {
    let Some(last) = later.last() else { return Ok(false) };
    let _ = context.session.fetch(&last.to_string(), FetchDepth::HeadersOnly).await?;
    Ok(take(&mut context.session.news.arrivals).with_headers().contains_key(last))
}
