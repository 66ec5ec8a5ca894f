//! Asks a domain, and Thunderbird's database, where the domain's mail server is.

use hickory_resolver::proto::rr::{Name, RData, RecordType};
use url::Url;

use super::autoconfig;
use crate::accounts::protocol::Protocol;
use crate::accounts::provider::{Found, Provider, Source};
use crate::base::address::{clean_host, is_within, split_address};
use crate::phrase;
use crate::platform::net::route::Route;
use crate::platform::net::server::Security;
use crate::platform::net::{dns, http, ports};

/// How many of a mail exchanger's parent domains the database is asked about.
const MOST_PARENTS: usize = 3;

#[derive(Clone, Copy)]
pub struct Lookups<'a> {
    pub route: &'a Route,
    pub address: &'a str,
    /// The preferred one first.
    pub protocols: &'a [Protocol],
}

impl<'a> Lookups<'a> {
    pub fn domain(self) -> &'a str {
        split_address(self.address).1
    }

    pub async fn autoconfig_host(self) -> Option<Found> {
        let base =
            format!("https://autoconfig.{}:{}/mail/config-v1.1.xml", self.domain(), ports::for_discovery().https);
        let url = Url::parse_with_params(&base, [("emailaddress", self.address)]).ok()?;
        self.fetch(url.as_str(), Source::Autoconfig).await
    }

    pub async fn well_known(self) -> Option<Found> {
        let (domain, port) = (self.domain(), ports::for_discovery().https);
        self.fetch(&format!("https://{domain}:{port}/.well-known/autoconfig/mail/config-v1.1.xml"), Source::Autoconfig)
            .await
    }

    /// The database gets the domain only.
    pub async fn database(self, domain: &str) -> Option<Found> {
        let base = std::env::var("POSTBELL_AUTOCONFIG_DATABASE")
            .unwrap_or_else(|_| "https://autoconfig.thunderbird.net/v1.1".to_owned());
        self.fetch(&format!("{}/{domain}", base.trim_end_matches('/')), Source::Database).await
    }

    /// Only the first choice counts: a backup exchanger says nothing of where the mailbox is.
    pub async fn mail_exchanger(self) -> Option<Found> {
        let host = mail_exchangers(self.domain()).await.into_iter().next()?;
        if let Some(provider) = Provider::of_mail_exchanger(&host).filter(|_| self.protocols.contains(&Protocol::Imap))
        {
            return Some(provider.found(Source::Mx, self.address));
        }
        let parents = host.match_indices('.').map(|(dot, _)| &host[dot + 1..]);
        let parents: Vec<_> = parents.filter(|parent| parent.contains('.') && *parent != self.domain()).collect();
        for parent in &parents[parents.len().saturating_sub(MOST_PARENTS)..] {
            if let Some(found) = self.database(parent).await {
                // In a domain of the user's own, the part before the @ would name some other customer.
                let asks_for_user = found.user != self.address;
                return Some(Found {
                    source: Source::Mx,
                    origin: phrase!("origin-database-by-mx", domain = *parent),
                    user: self.address.to_owned(),
                    asks_for_user,
                    ..found
                });
            }
        }
        None
    }

    /// RFC 6186. A target of "." says that the service is not offered.
    pub async fn service_record(self, protocol: Protocol, security: Security) -> Option<Found> {
        let service = protocol.to_string().to_lowercase() + if security == Security::Tls { "s" } else { "" };
        let records = lookup(&format!("_{service}._tcp.{}.", self.domain()), RecordType::SRV).await;
        let offers = records.iter().filter_map(|record| match record {
            RData::SRV(offer) if offer.port > 0 => Some((offer, host(&offer.target)?)),
            _ => None,
        });
        let (offer, host) = offers.min_by_key(|(offer, _)| (offer.priority, std::cmp::Reverse(offer.weight)))?;
        Some(Found {
            protocol,
            needs_consent: !is_within(&host, self.domain()),
            ..Found::new(Source::Srv, host, offer.port, security, self.address)
        })
    }

    async fn fetch(self, url: &str, source: Source) -> Option<Found> {
        let client = http::client(self.route, Url::parse(url).ok()?.host_str()?, |builder| builder.https_only(true))
            .await
            .ok()?;
        let response = client.get(url).send().await.ok()?.error_for_status().ok()?;
        autoconfig::read(
            &String::from_utf8_lossy(&http::body(response).await.ok()?),
            self.address,
            source,
            self.protocols,
        )
    }
}

/// The most preferred first.
async fn mail_exchangers(domain: &str) -> Vec<String> {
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
