//! An account's proxy, from what was typed to the route that its connections take.

use super::account::{NO_PROXY, PROXY_OF_ENVIRONMENT};
use crate::base::error::{Field, Remedy, Result};
use crate::base::failure::{Failure, Kind, RetryHint};
use crate::base::text::means_none;
use crate::phrase;
use crate::platform::net::proxy::Proxy;
use crate::platform::net::route::Route;
use crate::platform::services::Services;

pub fn clean_proxy(typed: &str) -> Result<String> {
    let typed = typed.trim();
    if typed.is_empty() || typed.eq_ignore_ascii_case(PROXY_OF_ENVIRONMENT) {
        return Ok(PROXY_OF_ENVIRONMENT.to_owned());
    }
    if means_none(typed) || typed.eq_ignore_ascii_case("direct") {
        return Ok(NO_PROXY.to_owned());
    }
    let proxy = Proxy::parse(typed).map_err(|why| Field::Proxy.error(phrase!("draft-proxy-unusable", why)))?;
    if !proxy.password.is_empty() {
        let why = phrase!("draft-proxy-holds-password");
        return Err(Remedy::ProxyPassword.helps_with(Field::Proxy.error(why)));
    }
    Ok(proxy.address())
}

/// Whether a password can go with this cleaned setting.
pub fn names_a_user(setting: &str) -> bool {
    Proxy::parse(setting).is_ok_and(|proxy| !proxy.user.is_empty())
}

pub fn route(setting: &str, password: String) -> Result<Route, Failure> {
    match setting {
        NO_PROXY => Ok(Route::default()),
        PROXY_OF_ENVIRONMENT => Ok(Route::from_environment()),
        address => {
            let unusable = |why| Kind::Network.failure(phrase!("account-proxy-unusable", why));
            let mut proxy = Proxy::parse(address).map_err(unusable)?;
            proxy.password = password;
            Ok(Route::through(proxy))
        }
    }
}

/// With the password that the keyring has under `key`.
pub async fn stored_route(services: &Services, setting: &str, key: Option<&str>) -> Result<Route, Failure> {
    let Some(key) = key else { return route(setting, String::new()) };
    let missing = || Kind::Keyring.failure(phrase!("account-proxy-password-missing")).with(RetryHint::NeedsUser);
    route(setting, services.secrets.get(key).await?.ok_or_else(missing)?)
}
