//! What the badge and the reminder leave out of the unread counts.

use std::collections::HashMap;

use crate::accounts::account::AccountId;
use crate::base::text::same_text;
use crate::mail::folder_status::FolderStatus;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counting {
    pub not_in_badge: Vec<AccountId>,
    pub badge_leaves_out_muted: bool,
    /// Old unread mail has to be listed, to learn which of it is muted.
    pub needs_list: bool,
    pub muted: HashMap<AccountId, Muted>,
}

/// An account's muted mail. Single messages count only as far as they are stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Muted {
    pub is_all: bool,
    pub folders: Vec<String>,
    /// Muted ones in the other folders.
    pub messages: u64,
    /// Those of VIPs, where all else is muted.
    pub exceptions: u64,
}

impl Counting {
    pub fn in_badge(&self, id: AccountId, unread: u64, folders: &[FolderStatus]) -> u64 {
        match (self.not_in_badge.contains(&id), self.badge_leaves_out_muted) {
            (true, _) => 0,
            (false, true) => self.not_muted(id, unread, folders),
            (false, false) => unread,
        }
    }

    pub fn not_muted(&self, id: AccountId, unread: u64, folders: &[FolderStatus]) -> u64 {
        let Some(muted) = self.muted.get(&id) else { return unread };
        let is_muted = |folder: &&FolderStatus| muted.folders.iter().any(|name| same_text(name, &folder.name));
        let in_folders = if muted.is_all { unread } else { folders.iter().filter(is_muted).map(|it| it.unread).sum() };
        (unread.saturating_sub(in_folders + muted.messages) + muted.exceptions).min(unread)
    }
}
