//! An account, what is known of its provider, and its credentials.

pub mod account;
pub mod credentials;
pub mod oauth;
pub mod provider;
pub mod proxy;
pub mod store;
