//! Where a server is, and how a connection to it is secured.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
    /// SHA-256 of the one certificate to trust, as upper-case pairs with colons.
    pub pin: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Security {
    #[strum(to_string = "TLS")]
    Tls,
    #[strum(to_string = "STARTTLS")]
    Starttls,
    #[strum(to_string = "no encryption")]
    None,
}

pub fn write_fingerprint(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":")
}
