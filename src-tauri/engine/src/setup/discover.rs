//! Finds an address's mail server. All sources are asked side by side, and the most trusted answer wins.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::time::{Instant, timeout};

use super::lookups::Lookups;
use crate::accounts::oauth::client::OAuthProvider;
use crate::accounts::oauth::metadata::Metadata;
use crate::accounts::protocol::Protocol;
use crate::accounts::provider::{Discovery, Found, Provider, Source};
use crate::base::address::{clean_address, split_address};
use crate::base::error::Result;
use crate::base::failure::{Failure, Kind};
use crate::platform::net::ports;
use crate::platform::net::route::Route;
use crate::platform::net::server::{Security, Server};
use crate::platform::online_accounts;
use crate::platform::services::Services;
use crate::sources::open::server_answers;

const DEADLINE: Duration = Duration::from_secs(8);
/// With the POP3 guesses that follow if no server was found.
const WHOLE_DEADLINE: Duration = Duration::from_secs(10);
const METADATA_DEADLINE: Duration = Duration::from_secs(2);

/// A later one of `protocols` is offered only where there is no server for the first.
pub async fn discover(services: &Services, route: &Route, typed: &str, protocols: &[Protocol]) -> Result<Discovery> {
    let address = clean_address(typed)?;
    let lookups = Lookups { route, address: &address, protocols };
    let known = Provider::of_domain(lookups.domain());
    let found = match known.filter(|_| protocols.contains(&Protocol::Imap)) {
        Some(provider) => Some(provider.found(Source::Table, &address)),
        None => look_up(services, lookups).await?,
    };
    let provider = known.or(found.as_ref().and_then(|found| Provider::of_server(&found.host, found.port)));
    let oauth = match (provider, &found) {
        (Some(provider), _) => provider.oauth,
        (None, Some(found)) => takes_registration(route, found, &address).await.then_some(OAuthProvider::Other),
        (None, None) => None,
    };
    let gnome_knows_it = matches!(oauth, Some(OAuthProvider::Google | OAuthProvider::Microsoft));
    Ok(Discovery {
        address,
        found,
        advice: provider.map(Provider::advice),
        oauth,
        oauth_only: provider.is_some_and(|provider| provider.oauth_only),
        webmail: provider.and_then(|provider| provider.webmail.clone()),
        online_accounts: gnome_knows_it && online_accounts::list().await.is_ok(),
    })
}

async fn look_up(services: &Services, lookups: Lookups<'_>) -> Result<Option<Found>> {
    let began = Instant::now();
    let is_preferred = |found: &Found| Some(&found.protocol) == lookups.protocols.first();
    let (found, fault) = tokio::join!(
        most_trusted(sources(services, lookups), is_preferred, DEADLINE),
        proxy_fault(services, lookups.route, lookups.address)
    );
    match (found, fault, lookups.protocols.get(1)) {
        (None, Some(failure), _) => Err(failure.into()),
        (None, None, Some(&second)) => {
            let sources = service_records(lookups, second).into_iter().chain(guesses(services, lookups, second));
            Ok(most_trusted(sources.collect(), |_| true, WHOLE_DEADLINE.saturating_sub(began.elapsed())).await)
        }
        (found, ..) => Ok(found),
    }
}

async fn takes_registration(route: &Route, found: &Found, address: &str) -> bool {
    // A host that the user has yet to agree to is not spoken to.
    let find = timeout(METADATA_DEADLINE, Metadata::find(route, &found.host, found.port, address));
    !found.needs_consent && find.await.ok().flatten().is_some_and(|metadata| metadata.is_open())
}

/// A proxy that is down or refuses us would look like a domain with no mail server.
async fn proxy_fault(services: &Services, route: &Route, address: &str) -> Option<Failure> {
    let host = split_address(address).1.to_owned();
    if route.is_direct_to(&host) {
        return None;
    }
    let server = Server { host, port: ports::for_discovery().https, security: Security::Tls, pin: None };
    let reached = timeout(DEADLINE, route.reach(&*services.connector, &server, &|_| {})).await.ok()?;
    reached.err().filter(|failure| failure.kind() == Kind::Network)
}

type Sources<'a, T = Found> = Vec<BoxFuture<'a, Option<T>>>;

/// In order of trust.
fn sources<'a>(services: &'a Services, lookups: Lookups<'a>) -> Sources<'a> {
    let preferred = lookups.protocols.first().copied().unwrap_or_default();
    let mut sources = vec![
        lookups.autoconfig_host().boxed(),
        lookups.well_known().boxed(),
        lookups.database(lookups.domain()).boxed(),
    ];
    sources.extend(service_records(lookups, preferred));
    if may_ask_dns(lookups) {
        sources.push(lookups.mail_exchanger().boxed());
    }
    sources.extend(guesses(services, lookups, preferred));
    sources
}

/// A proxy cannot carry those queries, and they would tell the local network what it is there to hide.
fn may_ask_dns(lookups: Lookups) -> bool {
    lookups.route.is_direct_to(lookups.domain())
}

fn service_records(lookups: Lookups, protocol: Protocol) -> Sources {
    let ways = [Security::Tls, Security::Starttls].into_iter().filter(|_| may_ask_dns(lookups));
    ways.map(|security| lookups.service_record(protocol, security).boxed()).collect()
}

/// A guess holds if a mail server answers under a trusted certificate for that name.
fn guesses<'a>(services: &'a Services, lookups: Lookups<'a>, protocol: Protocol) -> Sources<'a> {
    let ports = ports::for_discovery();
    let (prefixes, (with_tls, with_starttls)): (&[&str], _) = match (protocol, ports.pop3) {
        (Protocol::Imap, _) => (&["imap.", "mail.", ""], (ports.imaps, ports.imap)),
        (Protocol::Pop3, Some(ports)) => (&["pop.", "pop3.", "mail.", ""], ports),
        _ => return Vec::new(),
    };
    let mut guesses = Vec::new();
    for (security, port) in [(Security::Tls, with_tls), (Security::Starttls, with_starttls)] {
        for prefix in prefixes {
            let server = Server { host: format!("{prefix}{}", lookups.domain()), port, security, pin: None };
            let guess = async move {
                let answers = server_answers(protocol, &*services.connector, lookups.route, &server).await;
                let found = Found::new(Source::Guess, server.host, port, security, lookups.address);
                answers.then_some(Found { protocol, ..found })
            };
            guesses.push(guess.boxed());
        }
    }
    guesses
}

/// Any preferred answer beats all others. It ends as soon as no better one can come, and at the deadline takes
/// the best so far.
async fn most_trusted<T>(sources: Sources<'_, T>, is_preferred: impl Fn(&T) -> bool, deadline: Duration) -> Option<T> {
    let mut answers: Vec<Option<Option<T>>> = sources.iter().map(|_| None).collect();
    let mut running = FuturesUnordered::new();
    for (rank, source) in sources.into_iter().enumerate() {
        running.push(async move { (rank, source.await) }.boxed());
    }
    let gather = async {
        while let Some((rank, answer)) = running.next().await {
            answers[rank] = Some(answer);
            if answers.iter().map_while(Option::as_ref).flatten().any(&is_preferred) {
                break;
            }
        }
    };
    let _ = timeout(deadline, gather).await;
    answers.into_iter().flatten().flatten().min_by_key(|answer| !is_preferred(answer))
}

#[cfg(test)]
mod tests {
    use tokio::time::{Instant, sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn trust_beats_speed_until_the_deadline() {
        let after = |seconds, answer| sleep(Duration::from_secs(seconds)).map(move |()| answer).boxed();
        for (sources, best, took) in [
            (vec![after(1, None), after(3, Some("slow")), after(0, Some("quick")), after(99, None)], "slow", 3),
            (
                vec![after(99, Some("late")), after(2, Some("second")), after(0, Some("third"))],
                "second",
                DEADLINE.as_secs(),
            ),
        ] {
            let began = Instant::now();
            assert_eq!(
                (most_trusted(sources, |_| true, DEADLINE).await, began.elapsed().as_secs()),
                (Some(best), took)
            );
        }
    }
}
