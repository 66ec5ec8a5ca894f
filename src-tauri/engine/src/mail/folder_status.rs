//! How folders are being watched: what a source reports, and the status shows.

use serde::{Deserialize, Serialize};

use crate::base::language::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FolderStatus {
    pub name: String,
    pub unread: u64,
    pub warning: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Push,
    Poll,
}
