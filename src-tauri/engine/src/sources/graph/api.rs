//! Requests to Graph, and what its refusals mean.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::redirect::Policy;
use reqwest::{Client, Method, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

use crate::accounts::account::Credential;
use crate::base::failure::{Failure, Kind, RetryHint};
use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::phrase;
use crate::platform::net::connector::Connector;
use crate::platform::net::http;
use crate::platform::net::proxy::with_port;
use crate::platform::net::route::Route;
use crate::platform::net::server::Server;
use crate::sources::classify::LONGEST_NAMED_WAIT;
use crate::sources::source::{Activity, CredentialSupply};

/// Without the first, a message gets a new id whenever it moves.
const PREFERENCES: &str = "IdType=\"ImmutableId\", odata.maxpagesize=200";
/// A bound for links that lead in a circle.
const MOST_PAGES: usize = 2_000;
const EXPIRED_LINKS: [&str; 4] =
    ["syncstatenotfound", "syncstateinvalid", "resyncrequired", "errorinvalidsyncstatedata"];

/// What outlasts a request.
pub struct Link {
    connector: Arc<dyn Connector>,
    route: Route,
    server: Server,
    base: Url,
    /// Made for the first request, and again after its connections may have died.
    client: Option<Client>,
    token: String,
    pub activity: Activity,
    /// The time of the last answer, by the server's clock.
    pub now: Time,
}

/// A link, and where it gets a new token from while it watches.
pub struct Api<'a> {
    pub link: &'a mut Link,
    pub credentials: Option<&'a mut dyn CredentialSupply>,
}

/// A refusal that concerns only what was asked for.
pub enum ApiRefusal {
    NotFound,
    /// The server has forgotten the state that a delta link stands for.
    Expired,
    Other(Failure),
}

pub type Answer<T> = Result<T, ApiRefusal>;

#[derive(Deserialize)]
pub struct Page<T> {
    pub value: Vec<T>,
    #[serde(rename = "@odata.nextLink")]
    next_link: Option<String>,
    #[serde(rename = "@odata.deltaLink")]
    pub delta_link: Option<String>,
}

impl Link {
    pub fn new(
        connector: Arc<dyn Connector>,
        route: Route,
        server: Server,
        credential: Credential,
        activity: Activity,
    ) -> Result<Self, Failure> {
        let base = Url::parse(&format!("https://{}/v1.0/me/", with_port(&server.host, server.port)));
        let (base, token) =
            (base.map_err(|error| Kind::Network.failure(Phrase::verbatim(error)))?, token_in(credential)?);
        Ok(Self { connector, route, server, base, client: None, token, activity, now: Time::of(Timestamp::now()) })
    }

    pub fn drop_connections(&mut self) {
        self.client = None;
    }

    pub fn api(&mut self) -> Api<'_> {
        Api { link: self, credentials: None }
    }

    async fn send(&mut self, method: &Method, url: &Url, body: Option<&Value>) -> Result<Response, Failure> {
        let client = match self.client.take() {
            Some(client) => client,
            None => {
                // A redirect could carry the token somewhere else.
                let made = http::client(&self.route, &self.server.host, |builder| builder.redirect(Policy::none()));
                made.await.map_err(|error| Kind::Network.failure(error.into()))?
            }
        };
        let request = self.client.insert(client).request(method.clone(), url.clone());
        let mut request = request.bearer_auth(&self.token).header("prefer", PREFERENCES);
        if let Some(body) = body {
            request = request.header("content-type", "application/json").body(body.to_string());
        }
        let response = match request.send().await {
            Ok(response) => response,
            Err(error) => return Err(self.explain(&error).await),
        };
        self.activity.note();
        self.now = header(&response, "date").and_then(http_date).unwrap_or_else(|| Time::of(Timestamp::now()));
        Ok(response)
    }

    /// The HTTP library does not say which step has failed, so the steps are tried one by one.
    async fn explain(&self, error: &reqwest::Error) -> Failure {
        if error.is_connect()
            && let Err(failure) = self.route.reach_encrypted(&*self.connector, &self.server, &|_| {}).await
        {
            // It cannot be pinned.
            return Failure { certificate: None, ..failure };
        }
        broken_connection()
    }
}

impl Api<'_> {
    /// `address` is below `/me/`, or a whole link that the server has given.
    pub async fn request(
        &mut self,
        method: Method,
        address: &str,
        body: Option<Value>,
    ) -> Result<Answer<Response>, Failure> {
        let url = self.link.base.join(address).ok().filter(|url| url.origin() == self.link.base.origin());
        let Some(url) = url else {
            let why = phrase!("graph-foreign-link");
            return Ok(Err(ApiRefusal::Other(Kind::Protocol.failure(why))));
        };
        let mut response = self.link.send(&method, &url, body.as_ref()).await?;
        if response.status() == StatusCode::UNAUTHORIZED
            && let Some(credentials) = &mut self.credentials
        {
            self.link.token = token_in(credentials.renewed().await?)?;
            response = self.link.send(&method, &url, body.as_ref()).await?;
        }
        if response.status().is_success() { Ok(Ok(response)) } else { self.refusal(&method, response).await.map(Err) }
    }

    pub async fn get<T: DeserializeOwned>(&mut self, address: &str) -> Result<Answer<T>, Failure> {
        let response = match self.request(Method::GET, address, None).await? {
            Ok(response) => response,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let body = http::body(response).await.map_err(|_| broken_connection())?;
        let garbled = |_| Kind::Protocol.failure(phrase!("graph-garbled"));
        serde_json::from_slice(&body).map(Ok).map_err(garbled)
    }

    /// Follows the pages to their end, or until there are `most` items, and gives them as one.
    pub async fn get_all<T: DeserializeOwned>(
        &mut self,
        address: &str,
        most: usize,
    ) -> Result<Answer<Page<T>>, Failure> {
        let mut all = Page { value: Vec::new(), next_link: Some(address.to_owned()), delta_link: None };
        for _ in 0..MOST_PAGES {
            let Some(link) = all.next_link.take().filter(|_| all.value.len() < most) else { return Ok(Ok(all)) };
            match self.get::<Page<T>>(&link).await? {
                Ok(page) => {
                    all.value.extend(page.value);
                    all.next_link = page.next_link;
                    all.delta_link = page.delta_link;
                }
                Err(refusal) => return Ok(Err(refusal)),
            }
        }
        Err(Kind::Protocol.failure(phrase!("graph-endless-list", count = MOST_PAGES)))
    }

    /// `Err` for one that concerns the whole account.
    async fn refusal(&self, method: &Method, response: Response) -> Result<ApiRefusal, Failure> {
        let status = response.status();
        let wait = header(&response, "retry-after").and_then(|text| match text.trim().parse() {
            Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            Err(_) => http_date(text).map(|time| time.since(self.link.now)),
        });
        let hint = wait.map_or(RetryHint::None, |wait| RetryHint::Wait(wait.min(LONGEST_NAMED_WAIT)));
        let body: Value = serde_json::from_slice(&http::body(response).await.unwrap_or_default()).unwrap_or_default();
        let [code, message] = ["code", "message"].map(|name| body["error"][name].as_str().unwrap_or_default());
        let said = format!("{} {code} {message}", status.as_u16()).replace(&self.link.token, "[secret]");
        let failure = match (status.as_u16(), code.to_lowercase().as_str()) {
            (429 | 509, _) => Kind::Limit.failure(phrase!("graph-limiting")).with(hint),
            (500.., _) => Kind::Unavailable.failure(phrase!("server-unavailable")).with(hint),
            (_, "mailboxnotenabledforrestapi" | "mailboxnotsupportedforrestapi") => {
                Kind::Credentials.failure(phrase!("graph-no-mailbox"))
            }
            (401, _) => Kind::Credentials.failure(phrase!("server-refused-sign-in")),
            (403, _) if method != Method::GET => {
                let why = phrase!("graph-may-not-change");
                return Ok(ApiRefusal::Other(Kind::Protocol.failure(why).said(&said)));
            }
            (403, _) => Kind::Credentials.failure(phrase!("graph-may-not-use")),
            (_, code) if status == StatusCode::GONE || EXPIRED_LINKS.contains(&code) => return Ok(ApiRefusal::Expired),
            (404, _) => return Ok(ApiRefusal::NotFound),
            _ => return Ok(ApiRefusal::Other(Kind::Protocol.failure(phrase!("server-refused-request")).said(&said))),
        };
        Err(failure.said(&said))
    }
}

impl From<ApiRefusal> for Failure {
    fn from(refusal: ApiRefusal) -> Self {
        match refusal {
            ApiRefusal::NotFound => Kind::Protocol.failure(phrase!("graph-not-found")),
            ApiRefusal::Expired => Kind::Unavailable.failure(phrase!("graph-lost-track")),
            ApiRefusal::Other(failure) => failure,
        }
    }
}

/// An id is the server's text, and stays one part of a path.
pub fn in_path(id: &str) -> String {
    utf8_percent_encode(id, NON_ALPHANUMERIC).to_string()
}

pub fn broken_connection() -> Failure {
    Kind::Network.failure(phrase!("graph-connection-broken"))
}

fn token_in(credential: Credential) -> Result<String, Failure> {
    match credential {
        Credential::Token(token) if token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(token),
        _ => Err(Kind::Credentials.failure(phrase!("graph-needs-token"))),
    }
}

fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn http_date(text: &str) -> Option<Time> {
    DateTimeParser::new().parse_timestamp(text).ok().map(Time::of)
}
