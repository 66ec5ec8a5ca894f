//! How folders are being watched: what a source reports, and the status shows.

use serde::{Deserialize, Serialize};

use crate::base::language::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FolderStatus {
    pub name: String,
    pub unread: u64,
    pub warning: Option<String>,
    /// The same words, for the window to translate.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub warning_phrase: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    Push,
    Poll,
}
