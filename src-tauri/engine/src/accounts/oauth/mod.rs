//! Signing in with OAuth 2.

pub mod client;
pub mod grant;
mod redirect;
