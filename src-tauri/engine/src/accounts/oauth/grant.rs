//! OAuth 2: the authorisation code flow with PKCE, and refreshing.

use std::io;
use std::time::Duration;

use oauth2::basic::{BasicClient, BasicErrorResponse, BasicTokenResponse};
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet, EndpointSet, HttpRequest,
    HttpResponse, PkceCodeChallenge, RedirectUrl, RefreshToken, RequestTokenError, Scope, TokenResponse, TokenUrl,
};
use serde::{Deserialize, Serialize};
use url::Url;

use super::client::{Endpoints, OAuthClient};
use super::redirect::Redirect;
use super::refusal::{explain_refusal, unavailable};
use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::phrase;
use crate::platform::clock::Clock;
use crate::platform::net::http;
use crate::platform::net::route::Route;

/// What the keyring holds for an OAuth account.
#[derive(Clone, Serialize, Deserialize)]
pub struct Grant {
    pub access_token: String,
    /// By the wall clock, which keeps going during suspend.
    pub good_until: Time,
    refresh_token: String,
    pub client_secret: Option<String>,
    /// The client in full, where the sign-in had to fill in or register the account's.
    #[serde(default)]
    pub issued_to: Option<OAuthClient>,
}

type Client = BasicClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>;

/// `visit` gets the address that the user has to open in a browser.
pub async fn sign_in(
    route: &Route,
    endpoints: &Endpoints,
    client_secret: Option<String>,
    address: &str,
    clock: &dyn Clock,
    visit: impl FnOnce(&str),
) -> Result<Grant, Failure> {
    let redirect = Redirect::listen().await?;
    let back = Url::parse(&format!("http://{}:{}/", endpoints.redirect_host, redirect.port))
        .map_err(|error| Kind::Internal.failure(Phrase::verbatim(error)))?;
    let client = client(endpoints, client_secret.as_deref()).set_redirect_uri(RedirectUrl::from_url(back));
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let scopes = endpoints.scope.split_whitespace().map(|scope| Scope::new(scope.to_owned()));
    let request = client
        .authorize_url(CsrfToken::new_random)
        .set_pkce_challenge(challenge)
        .add_scopes(scopes)
        .add_extra_param("login_hint", address);
    let extra = endpoints.extra.iter().copied().chain(endpoints.resource.map(|resource| ("resource", resource)));
    let (url, state) = extra.fold(request, |request, (name, value)| request.add_extra_param(name, value)).url();
    visit(url.as_str());
    let answer = redirect.answer(state.secret()).await?;
    let code = answer.code.map_err(|words| explain_refusal(&words))?;
    if let Some(expected) = &endpoints.issuer
        && answer.issuer.map_or(expected.is_promised, |issuer| issuer != expected.name)
    {
        return Err(Kind::Credentials.failure(phrase!("oauth-other-issuer")));
    }
    let tokens = client
        .exchange_code(AuthorizationCode::new(code))
        .set_pkce_verifier(verifier)
        .request_async(&|request| send(route.clone(), request))
        .await
        .map_err(failure)?;
    if tokens.refresh_token().is_none() {
        return Err(Kind::Credentials.failure(phrase!("oauth-no-refresh-token")));
    }
    Ok(grant(&tokens, "", client_secret, clock.now()))
}

pub async fn refresh(route: &Route, endpoints: &Endpoints, old: Grant, clock: &dyn Clock) -> Result<Grant, Failure> {
    let refresh_token = RefreshToken::new(old.refresh_token);
    let tokens = client(endpoints, old.client_secret.as_deref())
        .exchange_refresh_token(&refresh_token)
        .request_async(&|request| send(route.clone(), request))
        .await;
    let tokens = tokens.map_err(|error| {
        let mut failure = failure(error);
        failure.problem.server_said =
            failure.problem.server_said.map(|words| words.replace(refresh_token.secret(), "[secret]"));
        failure
    })?;
    Ok(Grant { issued_to: old.issued_to, ..grant(&tokens, refresh_token.secret(), old.client_secret, clock.now()) })
}

fn grant(tokens: &BasicTokenResponse, old_refresh_token: &str, client_secret: Option<String>, now: Time) -> Grant {
    let life = tokens.expires_in().unwrap_or(Duration::from_hours(1)).min(Duration::from_hours(24 * 365));
    Grant {
        access_token: tokens.access_token().secret().clone(),
        good_until: now + (life - (life / 10).min(Duration::from_mins(1))),
        refresh_token: tokens.refresh_token().map_or(old_refresh_token, |rotated| rotated.secret()).to_owned(),
        client_secret,
        issued_to: None,
    }
}

fn client(endpoints: &Endpoints, client_secret: Option<&str>) -> Client {
    let client = BasicClient::new(ClientId::new(endpoints.client_id.clone()))
        .set_auth_type(AuthType::RequestBody)
        .set_auth_uri(AuthUrl::from_url(endpoints.auth_url.clone()))
        .set_token_uri(TokenUrl::from_url(endpoints.token_url.clone()));
    match client_secret.or(endpoints.built_in_secret) {
        Some(secret) => client.set_client_secret(ClientSecret::new(secret.to_owned())),
        None => client,
    }
}

async fn send(route: Route, request: HttpRequest) -> io::Result<HttpResponse> {
    let host = request.uri().host().unwrap_or_default();
    // A redirect would carry the tokens somewhere else.
    let client = http::client(&route, host, |builder| builder.redirect(reqwest::redirect::Policy::none())).await?;
    let proxy = route.proxy_for(host).ok().flatten();
    let unreached = |error: reqwest::Error| match proxy {
        Some(proxy) => io::Error::other(phrase!("oauth-proxy-down", proxy = proxy.to_string())),
        None => io::Error::other(error),
    };
    let response = client.execute(request.try_into().map_err(io::Error::other)?).await.map_err(unreached)?;
    let status = response.status();
    if status.is_server_error() || status == reqwest::StatusCode::TOO_MANY_REQUESTS {
        return Err(io::Error::new(io::ErrorKind::ResourceBusy, status.to_string()));
    }
    oauth2::http::Response::builder().status(status).body(http::body(response).await?).map_err(io::Error::other)
}

fn failure(error: RequestTokenError<io::Error, BasicErrorResponse>) -> Failure {
    match error {
        RequestTokenError::ServerResponse(reply) => explain_refusal(&reply.to_string()),
        RequestTokenError::Request(error) if error.kind() == io::ErrorKind::ResourceBusy => {
            unavailable(&error.to_string())
        }
        RequestTokenError::Request(error) => Kind::Network.failure(phrase!("oauth-unreachable-because", why = error)),
        // The reply itself may hold a token, so it is not quoted.
        _ => Kind::Protocol.failure(phrase!("oauth-not-oauth")),
    }
}
