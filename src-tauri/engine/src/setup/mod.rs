//! From typed input to a tested, saved account; and `doctor`.

mod autoconfig;
pub mod backup;
pub mod desktop;
pub mod discover;
pub mod doctor;
pub mod draft;
pub mod import;
mod lookups;
pub mod store;
pub mod submission;
