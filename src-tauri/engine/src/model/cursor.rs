//! How far a folder has been read. New mail is whatever lies above the cursor.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub uid_validity: u32,
    pub uid: u32,
}

impl Cursor {
    /// The UID set for everything above. A server answers it with its last message even when that
    /// is old, so what comes back has to be filtered.
    pub fn above(self) -> String {
        format!("{}:*", self.uid.saturating_add(1))
    }

    /// True if nothing can lie before or between `uids`.
    pub fn leads_straight_to(self, uids: impl IntoIterator<Item = u32>) -> bool {
        uids.into_iter().zip(u64::from(self.uid) + 1..).all(|(uid, next)| u64::from(uid) == next)
    }
}
