//! "Is there mail?" with no owner running. However many ask, the servers see one sign-in per interval.
//! It announces nothing and moves no cursor.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::claim_timer::ClaimTimer;
use super::credentials::Credentials;
use super::{Services, catching};
use crate::io::imap::{Pulse, Session};
use crate::model::account::Account;
use crate::model::claim::CHECK_ROW;
use crate::model::counts::{AccountCount, CountSource, CountState, Counts, Tally};
use crate::model::failure::{Kind, Outcome};
use crate::model::pace::{Hold, Standing};
use crate::model::status::{AccountStatus, Snapshot, State};

const SIDE_BY_SIDE: usize = 64;

/// The winner of the claim asks the servers. A loser gets the stored answer.
pub async fn check(services: &Services, timer: &ClaimTimer) -> Outcome<Counts> {
    if !timer.claim(&services.store, CHECK_ROW).await? {
        return stored(services, CountSource::Stored).await;
    }
    let active = services.store.tallies().await?.into_iter().filter(|(account, _)| !account.paused);
    stream::iter(active)
        .map(Ok)
        .try_for_each_concurrent(SIDE_BY_SIDE, |(account, tally)| check_account(services, account, tally))
        .await?;
    stored(services, CountSource::Server).await
}

/// A loser wakes just as the winner starts, so its answer is the one before. This waits a while for the new one.
pub async fn next_stored(services: &Services, known: &Counts) -> Outcome<Option<Counts>> {
    for seconds in [1, 1, 3, 10, 30] {
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        let counts = stored(services, CountSource::Stored).await?;
        if counts.accounts != known.accounts {
            return Ok(Some(counts));
        }
    }
    Ok(None)
}

pub async fn from_owner(services: &Services, snapshot: &Snapshot) -> Outcome<Counts> {
    let tallies = services.store.tallies().await?;
    let count = |status: &AccountStatus| {
        let last_good = tallies
            .iter()
            .find(|(account, _)| account.id == status.id)
            .map(|(_, tally)| tally.clone())
            .unwrap_or_default();
        let tally = match status.state {
            State::Watching => {
                Tally { checked_at: status.last_heard, ..Tally::good(status.unread, services.clock.now()) }
            }
            _ => Tally { problem: status.problem.clone(), ..last_good },
        };
        let count = AccountCount::new(&status.name, &status.address, status.state == State::Paused, tally);
        let is_unconfirmed = status.state == State::Connecting && count.state == CountState::Ok;
        AccountCount { state: if is_unconfirmed { CountState::Checking } else { count.state }, ..count }
    };
    Ok(Counts::new(CountSource::Owner, snapshot.accounts.iter().map(count).collect()))
}

async fn stored(services: &Services, source: CountSource) -> Outcome<Counts> {
    let tallies = services.store.tallies().await?.into_iter();
    Ok(Counts::new(
        source,
        tallies
            .map(|(account, tally)| AccountCount::new(&account.name, &account.address, account.paused, tally))
            .collect(),
    ))
}

async fn check_account(services: &Services, account: Account, last: Tally) -> Outcome<()> {
    let (store, clock) = (&services.store, &services.clock);
    let mut standing = store.standing(account.id).await?;
    if standing.hold_left(clock.now()) != Hold::NONE {
        return store.set_tally(account.id, Tally { problem: standing.held.map(|held| held.problem), ..last }).await;
    }
    let tally = match catching(count_unread(services, &account, standing.is_refused())).await {
        Ok(unread) => {
            standing = Standing::good();
            Tally::good(unread, clock.now())
        }
        Err(failure) => {
            standing.record(&failure, clock.now());
            Tally { problem: Some(failure.problem), ..last }
        }
    };
    store.set_standing(account.id, standing).await?;
    store.set_tally(account.id, tally).await
}

async fn count_unread(services: &Services, account: &Account, was_refused: bool) -> Outcome<u64> {
    let mut credentials = Credentials::default();
    if was_refused {
        credentials.refused();
    }
    let credential = credentials.get(services, account).await?;
    let mut session = Session::connect(&*services.connector, &account.server, Pulse::default(), &|_| {}).await?;
    session.sign_in(&account.user, &credential).await?;
    session.introduce().await?;
    let mut total = None;
    for name in &account.folders {
        match session.find_and_examine(name).await? {
            Ok((wire_name, _)) => *total.get_or_insert(0) += session.count_unread(&wire_name, 0).await?,
            Err(missing) if missing.kind() == Kind::Protocol => {}
            Err(refusal) => return Err(refusal),
        }
    }
    session.log_out().await;
    total.ok_or_else(|| Kind::Protocol.failure("No watched folder can be opened."))
}
