//! Finds an address's IMAP server. All sources are asked side by side, and the most trusted answer wins.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::time::timeout;

use super::lookups;
use crate::accounts::provider::{Discovery, Found, Provider, Source};
use crate::base::address::{clean_address, split_address};
use crate::base::error::Result;
use crate::base::failure::{Failure, Kind};
use crate::platform::net::route::Route;
use crate::platform::net::server::{Security, Server};
use crate::platform::services::Services;
use crate::sources::open::server_answers;

const DEADLINE: Duration = Duration::from_secs(8);

pub async fn discover(services: &Services, route: &Route, typed: &str) -> Result<Discovery> {
    let address = clean_address(typed)?;
    let found = match Provider::of_domain(split_address(&address).1) {
        Some(provider) => Some(provider.found(Source::Table, &address)),
        None => look_up(services, route, &address).await?,
    };
    let provider = found.as_ref().and_then(|found| Provider::of_server(&found.host, found.port));
    let provider = Provider::of_domain(split_address(&address).1).or(provider);
    Ok(Discovery {
        address,
        found,
        advice: provider.map(Provider::advice),
        oauth: provider.and_then(|provider| provider.oauth),
        oauth_only: provider.is_some_and(|provider| provider.oauth_only),
        webmail: provider.and_then(|provider| provider.webmail.clone()),
    })
}

async fn look_up(services: &Services, route: &Route, address: &str) -> Result<Option<Found>> {
    let (found, fault) =
        tokio::join!(most_trusted(sources(services, route, address)), proxy_fault(services, route, address));
    match (found, fault) {
        (None, Some(failure)) => Err(failure.into()),
        (found, _) => Ok(found),
    }
}

/// A proxy that is down or refuses us would look like a domain with no mail server.
async fn proxy_fault(services: &Services, route: &Route, address: &str) -> Option<Failure> {
    let host = split_address(address).1.to_owned();
    if route.is_direct_to(&host) {
        return None;
    }
    let server = Server { host, port: lookups::ports().https, security: Security::Tls, pin: None };
    let reached = timeout(DEADLINE, route.reach(&*services.connector, &server, &|_| {})).await.ok()?;
    reached.err().filter(|failure| failure.kind() == Kind::Network)
}

/// In order of trust.
fn sources<'a>(services: &'a Services, route: &'a Route, address: &'a str) -> Vec<BoxFuture<'a, Option<Found>>> {
    let (domain, ports) = (split_address(address).1, lookups::ports());
    let mut sources = vec![
        lookups::autoconfig_host(route, address).boxed(),
        lookups::well_known(route, address).boxed(),
        lookups::database(route, address).boxed(),
    ];
    // A proxy cannot carry these queries, and they would tell the local network what it is there to hide.
    if route.is_direct_to(domain) {
        sources.extend([
            lookups::service_record(address, Security::Tls).boxed(),
            lookups::service_record(address, Security::Starttls).boxed(),
            by_mail_exchanger(address).boxed(),
        ]);
    }
    for (security, port) in [(Security::Tls, ports.imaps), (Security::Starttls, ports.imap)] {
        for prefix in ["imap.", "mail.", ""] {
            sources.push(
                guess(
                    services,
                    route,
                    Server { host: format!("{prefix}{domain}"), port, security, pin: None },
                    address,
                )
                .boxed(),
            );
        }
    }
    sources
}

/// Ends as soon as no better answer can come, and at the deadline takes the best so far.
async fn most_trusted<T>(sources: Vec<BoxFuture<'_, Option<T>>>) -> Option<T> {
    let mut answers: Vec<Option<Option<T>>> = sources.iter().map(|_| None).collect();
    let mut running = FuturesUnordered::new();
    for (rank, source) in sources.into_iter().enumerate() {
        running.push(async move { (rank, source.await) }.boxed());
    }
    let gather = async {
        while let Some((rank, answer)) = running.next().await {
            answers[rank] = Some(answer);
            if answers.iter().map_while(Option::as_ref).any(Option::is_some) {
                break;
            }
        }
    };
    let _ = timeout(DEADLINE, gather).await;
    answers.into_iter().flatten().flatten().next()
}

/// Only the first choice counts: a backup exchanger says nothing of where the mailbox is.
async fn by_mail_exchanger(address: &str) -> Option<Found> {
    let hosts = lookups::mail_exchangers(split_address(address).1).await;
    Some(Provider::of_mail_exchanger(hosts.first()?)?.found(Source::Mx, address))
}

/// A guess holds if an IMAP server answers under a trusted certificate for that name.
async fn guess(services: &Services, route: &Route, server: Server, address: &str) -> Option<Found> {
    let answers = server_answers(&*services.connector, route, &server).await;
    answers.then(|| Found::new(Source::Guess, server.host, server.port, server.security, address))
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
            assert_eq!((most_trusted(sources).await, began.elapsed().as_secs()), (Some(best), took));
        }
    }
}
