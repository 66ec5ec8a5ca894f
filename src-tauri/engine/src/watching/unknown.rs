//! Which of a folder's unread messages its source is asked to describe.

use std::collections::HashMap;

use crate::mail::message::MessageKey;

const ASKED_AT_A_TIME: usize = 100;
/// So that a message which the server fails on cannot keep the account from watching.
const MOST_TRIES: u8 = 3;

/// How often each key that has no location has been asked about. It outlasts a connection.
#[derive(Default)]
pub struct UnknownKeys(HashMap<String, HashMap<MessageKey, u8>>);

impl UnknownKeys {
    /// `unknown` are all of them, oldest first. Gives the newest of those that are worth asking about.
    pub fn choose(&mut self, folder: &str, unknown: Vec<MessageKey>) -> Vec<MessageKey> {
        let before = self.0.remove(folder).unwrap_or_default();
        let (mut tries, mut chosen) = (HashMap::new(), Vec::new());
        for key in unknown.into_iter().rev() {
            let mut count = before.get(&key).copied().unwrap_or(0);
            if count < MOST_TRIES && chosen.len() < ASKED_AT_A_TIME {
                count += 1;
                chosen.push(key.clone());
            }
            tries.extend((count > 0).then_some((key, count)));
        }
        self.0.extend((!tries.is_empty()).then(|| (folder.to_owned(), tries)));
        chosen
    }

    pub fn forget(&mut self, folder: &str) {
        self.0.remove(folder);
    }
}
