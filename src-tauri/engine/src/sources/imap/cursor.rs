//! How far a folder has been read. New mail is whatever lies above the cursor.

use crate::mail::message::MessageKey;
use crate::sources::report::Position;

/// A UID with the UIDVALIDITY under which it holds. As text it is both a position and a message's key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub uid_validity: u32,
    pub uid: u32,
}

impl Cursor {
    pub fn parse(text: &str) -> Option<Self> {
        let (uid_validity, uid) = text.split_once(' ')?;
        Some(Self { uid_validity: uid_validity.parse().ok()?, uid: uid.parse().ok()? })
    }

    pub fn position(self) -> Position {
        Position(format!("{} {}", self.uid_validity, self.uid))
    }

    pub fn key(self) -> MessageKey {
        MessageKey(self.position().0)
    }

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
