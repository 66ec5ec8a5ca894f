//! Signing in with OAuth 2.

pub mod client;
pub mod grant;
pub mod metadata;
mod redirect;
mod refusal;
pub mod sign_in;
