//! Whether two sightings can be the same message.

use crate::base::time::Time;

/// What stays the same wherever a message goes, as far as its source tells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fingerprint {
    /// A hash of its headers. A message without one is never known again.
    pub identity: Option<i64>,
    /// An id that the server keeps for it in every folder.
    pub server_id: Option<String>,
    /// Its size or a hash of its text, whichever its source has at no cost.
    pub content: Option<i64>,
    /// By the server's clock.
    pub received: Option<Time>,
}

impl Fingerprint {
    /// The server says that they are one.
    pub fn is_surely(&self, other: &Self) -> bool {
        self.server_id.is_some() && self.server_id == other.server_id
    }

    /// They match in every respect that is known of both. Twins do that too.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.server_id.is_some() && other.server_id.is_some() {
            return self.is_surely(other);
        }
        self.identity.is_some()
            && self.identity == other.identity
            && agree(self.content, other.content)
            && agree(self.received, other.received)
    }
}

fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// FNV-1a. Its results are stored, so it can never change.
pub fn hash_of(bytes: impl AsRef<[u8]>) -> i64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_stored_hash_stays_as_it_was_released() {
        assert_eq!(super::hash_of("a").cast_unsigned(), 0xaf63_dc4c_8601_ec8c);
    }
}
