//! Mail addresses and host names.

use std::net::Ipv6Addr;

use url::Host;

use super::error::{Field, Result};
use super::text::one_line;

/// Reads `a@b`, `Name <a@b>` and `mailto:a@b`. The result is in lower case, with an ASCII domain.
pub fn clean_address(typed: &str) -> Result<String> {
    let text = one_line(typed, 1000).to_lowercase();
    let inner = text
        .rsplit_once('<')
        .and_then(|(_, rest)| rest.split_once('>'))
        .map_or(text.as_str(), |(inner, _)| inner)
        .trim();
    let bare = match inner.strip_prefix("mailto:") {
        Some(link) => link.split('?').next().unwrap_or_default().trim().replace("%40", "@"),
        None => inner.to_owned(),
    };
    bare.rsplit_once('@')
        .filter(|(local, _)| (1..=128).contains(&local.len()) && !local.contains([' ', '@', '<', '>', ',']))
        .and_then(|(local, domain)| Some(format!("{local}@{}", clean_host(domain)?)))
        .ok_or_else(|| {
            Field::Address.error(format!("{text:?} is not a mail address. It should look like me@example.org."))
        })
}

pub fn clean_host(text: &str) -> Option<String> {
    let text = text.trim();
    if let Ok(ip) = text.trim_start_matches('[').trim_end_matches(']').parse::<Ipv6Addr>() {
        return Some(ip.to_string());
    }
    let host = Host::parse(text.strip_suffix('.').unwrap_or(text)).ok()?.to_string();
    let is_label = |label: &str| {
        (1..=63).contains(&label.len()) && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    (host.len() <= 253 && host.split('.').all(is_label)).then_some(host)
}

pub fn split_address(address: &str) -> (&str, &str) {
    address.rsplit_once('@').unwrap_or((address, ""))
}

pub fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}
