//! Pure rules and types. Nothing here does I/O, sleeps or reads a clock.

pub mod account;
pub mod autoconfig;
pub mod backoff;
pub mod claim;
pub mod classify;
pub mod code;
pub mod counts;
pub mod cursor;
pub mod draft;
mod encoded_words;
pub mod error;
pub mod failure;
pub mod folder;
pub mod history;
pub mod mail;
pub mod oauth;
pub mod pace;
pub mod preview;
pub mod provider;
pub mod quiet;
pub mod rules;
pub mod settings;
pub mod status;
pub mod text;
pub mod time;
