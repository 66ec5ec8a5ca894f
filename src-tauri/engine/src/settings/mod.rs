//! The user's settings, rules and quiet hours.

pub mod quiet;
pub mod rules;
pub mod store;
pub mod values;
