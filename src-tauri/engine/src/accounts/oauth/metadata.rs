//! What an OAuth server publishes of itself (RFC 8414), and registering with it (RFC 7591).

use reqwest::redirect::Policy;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use crate::accounts::provider::Provider;
use crate::base::address::{is_within, split_address};
use crate::base::failure::{Failure, Kind};
use crate::phrase;
use crate::platform::net::route::Route;
use crate::platform::net::{http, ports};

/// The first is the standard one. Older Stalwart servers have only the second, and take its token for IMAP.
const MAIL_SCOPES: [&str; 2] = ["urn:ietf:params:oauth:scope:mail", "urn:ietf:params:jmap:mail"];
const OFFLINE_SCOPE: &str = "offline_access";

#[derive(Deserialize)]
pub struct Metadata {
    pub issuer: String,
    pub authorization_endpoint: String,
    pub token_endpoint: String,
    registration_endpoint: Option<String>,
    #[serde(default)]
    scopes_supported: Vec<String>,
    #[serde(default)]
    pub authorization_response_iss_parameter_supported: bool,
}

#[derive(Deserialize)]
pub struct Registration {
    pub client_id: String,
    pub client_secret: Option<String>,
}

impl Metadata {
    /// Asks the mail server's host and the address's domain. One that takes registration for mail comes first.
    pub async fn find(route: &Route, host: &str, port: u16, address: &str) -> Option<Self> {
        if let Some(provider) = Provider::of_server(host, port) {
            return Self::of_issuer(route, &provider.issuer.as_ref()?.url).await;
        }
        let origin = |host: &str| format!("https://{host}:{}", ports::for_discovery().https);
        let parent = host.split_once('.').map(|(_, parent)| parent).filter(|parent| has_one_owner(parent));
        let domains = [parent.unwrap_or(host), split_address(address).1];
        let of_host = Self::named_at(route, &origin(host), &domains).await;
        if of_host.as_ref().is_some_and(Self::is_open) {
            return of_host;
        }
        let of_domain = Self::named_at(route, &origin(split_address(address).1), &domains).await;
        // The domain's server may be for something else than mail.
        of_domain.filter(|metadata| metadata.mail_scope().is_some()).or(of_host)
    }

    /// Whether any program can register with it and ask for mail.
    pub fn is_open(&self) -> bool {
        self.registration_endpoint.is_some() && self.mail_scope().is_some()
    }

    pub fn mail_scope(&self) -> Option<String> {
        let has = |scope: &&str| self.scopes_supported.iter().any(|supported| supported == scope);
        let mail = MAIL_SCOPES.into_iter().find(has)?;
        Some(if has(&OFFLINE_SCOPE) { format!("{mail} {OFFLINE_SCOPE}") } else { mail.to_owned() })
    }

    /// As a public client. The port of a loopback address is free to differ at each sign-in.
    pub async fn register(&self, route: &Route, scope: &str) -> Result<Registration, Failure> {
        let refused = |why| Kind::Credentials.failure(why);
        let endpoint = self.registration_endpoint.as_deref().and_then(|text| Url::parse(text).ok());
        let endpoint = endpoint.ok_or_else(|| refused(phrase!("oauth-no-registration")))?;
        let description = json!({
            "client_name": "Postbell",
            "software_version": env!("CARGO_PKG_VERSION"),
            "application_type": "native",
            "redirect_uris": ["http://127.0.0.1/"],
            "token_endpoint_auth_method": "none",
            "grant_types": ["authorization_code", "refresh_token"],
            "response_types": ["code"],
            "scope": scope,
        });
        let exchange = async {
            let request = client(route, &endpoint).await?.post(endpoint).header("content-type", "application/json");
            let response = request.body(description.to_string()).send().await.ok()?;
            Some((response.status(), http::body(response).await.ok()?))
        };
        let unreached = || Kind::Network.failure(phrase!("oauth-unreachable"));
        match exchange.await.ok_or_else(unreached)? {
            (status, body) if status.is_success() => {
                serde_json::from_slice(&body).map_err(|_| refused(phrase!("oauth-no-client-id-given")))
            }
            (_, body) => Err(refused(phrase!("oauth-registration-refused")).said(&String::from_utf8_lossy(&body))),
        }
    }

    /// A server with several names has one as its issuer, and only what it publishes under that one counts.
    /// It has to be within `domains`, or any host could have the user fetch another provider's token for it.
    async fn named_at(route: &Route, origin: &str, domains: &[&str]) -> Option<Self> {
        let metadata = fetch(route, origin).await?;
        if is_same_url(&metadata.issuer, origin) {
            return Some(metadata);
        }
        let issuer = Url::parse(&metadata.issuer).ok()?;
        domains.iter().find(|domain| issuer.host_str().is_some_and(|host| is_within(host, domain)))?;
        Self::of_issuer(route, &metadata.issuer).await
    }

    async fn of_issuer(route: &Route, issuer: &str) -> Option<Self> {
        fetch(route, issuer).await.filter(|metadata| is_same_url(&metadata.issuer, issuer))
    }
}

async fn fetch(route: &Route, issuer: &str) -> Option<Metadata> {
    let mut url = Url::parse(issuer).ok().filter(|url| url.scheme() == "https")?;
    url.set_path(&format!("/.well-known/oauth-authorization-server{}", url.path().trim_end_matches('/')));
    let response = client(route, &url).await?.get(url).send().await.ok()?.error_for_status().ok()?;
    let metadata: Metadata = serde_json::from_slice(&http::body(response).await.ok()?).ok()?;
    let is_https = |endpoint: &String| Url::parse(endpoint).is_ok_and(|url| url.scheme() == "https");
    let Metadata { authorization_endpoint, token_endpoint, registration_endpoint, .. } = &metadata;
    let is_encrypted = [authorization_endpoint, token_endpoint].into_iter().chain(registration_endpoint).all(is_https);
    is_encrypted.then_some(metadata)
}

async fn client(route: &Route, url: &Url) -> Option<reqwest::Client> {
    http::client(route, url.host_str()?, |builder| builder.redirect(Policy::none())).await.ok()
}

fn is_same_url(one: &str, other: &str) -> bool {
    Url::parse(one).is_ok_and(|one| Url::parse(other) == Ok(one))
}

/// False for `com`, `co.uk` and the like, under which strangers have their domains.
fn has_one_owner(domain: &str) -> bool {
    psl::domain_str(domain).is_some()
}
