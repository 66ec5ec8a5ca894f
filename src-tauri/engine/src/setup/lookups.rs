//! Asks a domain, and Thunderbird's database, where the domain's IMAP server is.

use hickory_resolver::proto::rr::{Name, RData, RecordType};
use url::Url;

use super::autoconfig;
use crate::accounts::provider::{Found, Source};
use crate::base::address::{clean_host, is_within, split_address};
use crate::platform::net::route::Route;
use crate::platform::net::server::Security;
use crate::platform::net::{dns, http};

pub struct Ports {
    pub https: u16,
    pub imaps: u16,
    pub imap: u16,
}

pub fn ports() -> Ports {
    let chosen = std::env::var("POSTBELL_DISCOVERY_PORTS").unwrap_or_default();
    match chosen.split(',').filter_map(|port| port.trim().parse().ok()).collect::<Vec<_>>()[..] {
        [https, imaps, imap] => Ports { https, imaps, imap },
        _ => Ports { https: 443, imaps: 993, imap: 143 },
    }
}

pub async fn autoconfig_host(route: &Route, address: &str) -> Option<Found> {
    let base = format!("https://autoconfig.{}:{}/mail/config-v1.1.xml", split_address(address).1, ports().https);
    fetch(route, Url::parse_with_params(&base, [("emailaddress", address)]).ok()?.as_str(), address, Source::Autoconfig)
        .await
}

pub async fn well_known(route: &Route, address: &str) -> Option<Found> {
    let url =
        format!("https://{}:{}/.well-known/autoconfig/mail/config-v1.1.xml", split_address(address).1, ports().https);
    fetch(route, &url, address, Source::Autoconfig).await
}

/// The database gets the domain only.
pub async fn database(route: &Route, address: &str) -> Option<Found> {
    let base = std::env::var("POSTBELL_AUTOCONFIG_DATABASE")
        .unwrap_or_else(|_| "https://autoconfig.thunderbird.net/v1.1".to_owned());
    fetch(route, &format!("{}/{}", base.trim_end_matches('/'), split_address(address).1), address, Source::Database)
        .await
}

async fn fetch(route: &Route, url: &str, address: &str, source: Source) -> Option<Found> {
    let client =
        http::client(route, Url::parse(url).ok()?.host_str()?, |builder| builder.https_only(true)).await.ok()?;
    let response = client.get(url).send().await.ok()?.error_for_status().ok()?;
    autoconfig::read(&String::from_utf8_lossy(&http::body(response).await.ok()?), address, source)
}

/// RFC 6186. A target of "." says that the service is not offered.
pub async fn service_record(address: &str, security: Security) -> Option<Found> {
    let domain = split_address(address).1;
    let service = if security == Security::Tls { "_imaps" } else { "_imap" };
    let records = lookup(&format!("{service}._tcp.{domain}."), RecordType::SRV).await;
    let offers = records.iter().filter_map(|record| match record {
        RData::SRV(offer) if offer.port > 0 => Some((offer, host(&offer.target)?)),
        _ => None,
    });
    let (offer, host) = offers.min_by_key(|(offer, _)| (offer.priority, std::cmp::Reverse(offer.weight)))?;
    Some(Found {
        needs_consent: !is_within(&host, domain),
        ..Found::new(Source::Srv, host, offer.port, security, address)
    })
}

/// The most preferred first.
pub async fn mail_exchangers(domain: &str) -> Vec<String> {
    let records = lookup(&format!("{domain}."), RecordType::MX).await;
    let mut hosts: Vec<_> = records
        .iter()
        .filter_map(|record| match record {
            RData::MX(exchanger) => Some((exchanger.preference, host(&exchanger.exchange)?)),
            _ => None,
        })
        .collect();
    hosts.sort();
    hosts.into_iter().map(|(_, host)| host).collect()
}

async fn lookup(name: &str, kind: RecordType) -> Vec<RData> {
    let Ok(resolver) = dns::resolver() else { return Vec::new() };
    let found = resolver.lookup(name, kind).await;
    found.iter().flat_map(|lookup| lookup.answers()).map(|record| record.data.clone()).collect()
}

fn host(name: &Name) -> Option<String> {
    clean_host(&name.to_ascii())
}
