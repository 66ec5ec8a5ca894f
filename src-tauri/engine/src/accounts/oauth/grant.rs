//! OAuth 2: the authorisation code flow with PKCE, and refreshing.

use std::io;
use std::time::Duration;

use oauth2::basic::{BasicClient, BasicErrorResponse, BasicErrorResponseType, BasicTokenResponse};
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet, EndpointSet, HttpRequest,
    HttpResponse, PkceCodeChallenge, RedirectUrl, RefreshToken, RequestTokenError, Scope, TokenResponse, TokenUrl,
};
use serde::{Deserialize, Serialize};
use url::Url;

use super::client::{Endpoints, needs_administrator};
use super::redirect::Redirect;
use crate::base::failure::{Failure, Kind, RetryHint};
use crate::base::time::Time;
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
        .map_err(|error| Kind::Internal.failure(error))?;
    let client = client(endpoints, client_secret.as_deref()).set_redirect_uri(RedirectUrl::from_url(back));
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let scopes = endpoints.scope.split_whitespace().map(|scope| Scope::new(scope.to_owned()));
    let request = client
        .authorize_url(CsrfToken::new_random)
        .set_pkce_challenge(challenge)
        .add_scopes(scopes)
        .add_extra_param("login_hint", address);
    let (url, state) =
        endpoints.extra.iter().fold(request, |request, &(name, value)| request.add_extra_param(name, value)).url();
    visit(url.as_str());
    let code = redirect.code(state.secret()).await?.map_err(|words| refused(&words))?;
    let tokens = client
        .exchange_code(AuthorizationCode::new(code))
        .set_pkce_verifier(verifier)
        .request_async(&|request| send(route.clone(), request))
        .await
        .map_err(failure)?;
    if tokens.refresh_token().is_none() {
        return Err(
            Kind::Credentials.failure("The provider gave no refresh token. Its scope probably needs offline_access.")
        );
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
    Ok(grant(&tokens, refresh_token.secret(), old.client_secret, clock.now()))
}

fn grant(tokens: &BasicTokenResponse, old_refresh_token: &str, client_secret: Option<String>, now: Time) -> Grant {
    let life = tokens.expires_in().unwrap_or(Duration::from_hours(1)).min(Duration::from_hours(24 * 365));
    Grant {
        access_token: tokens.access_token().secret().clone(),
        good_until: now + (life - (life / 10).min(Duration::from_mins(1))),
        refresh_token: tokens.refresh_token().map_or(old_refresh_token, |rotated| rotated.secret()).to_owned(),
        client_secret,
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
        Some(proxy) => io::Error::other(format!("the proxy {proxy} is down, or has refused the request")),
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
    let unavailable =
        |words: &str| Kind::Unavailable.failure("The provider's sign-in service is unavailable for now.").said(words);
    match error {
        RequestTokenError::ServerResponse(reply) => match reply.error() {
            BasicErrorResponseType::Extension(code)
                if ["temporarily_unavailable", "server_error"].contains(&code.as_str()) =>
            {
                unavailable(&reply.to_string())
            }
            _ => refused(&reply.to_string()),
        },
        RequestTokenError::Request(error) if error.kind() == io::ErrorKind::ResourceBusy => {
            unavailable(&error.to_string())
        }
        RequestTokenError::Request(error) => {
            Kind::Network.failure(format!("The provider's sign-in service cannot be reached: {error}."))
        }
        // The reply itself may hold a token, so it is not quoted.
        _ => Kind::Protocol.failure("The provider's sign-in service gave a reply that is not OAuth."),
    }
}

fn refused(words: &str) -> Failure {
    let message = if needs_administrator(words) {
        "Your organisation's administrator has to consent to this app before you can sign in."
    } else if words.starts_with("invalid_grant") {
        "The sign-in has expired or was withdrawn. Edit the account and sign in again."
    } else {
        "The provider refused the sign-in."
    };
    Kind::Credentials.failure(message).said(words).with(RetryHint::Revoked)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_refusal_that_needs_an_administrator_says_so() {
        let failure = super::refused("invalid_grant: AADSTS65001: The user has not consented to use the application.");
        assert!(failure.problem.message.contains("administrator"));
        assert!(super::refused("invalid_grant").problem.message.contains("sign in again"));
    }
}
