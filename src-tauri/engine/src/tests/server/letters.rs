//! The mail that a scripted server holds.

use std::collections::BTreeMap;

use crate::base::time::Time;

/// The same for a letter and all its copies.
pub type LetterId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub id: LetterId,
    /// Letters with one subject have the same headers, and other texts.
    pub subject: String,
    /// Without one it has no Date either.
    pub has_message_id: bool,
    pub size: usize,
    pub received: Time,
    pub seen: bool,
    pub flagged: bool,
    pub deleted: bool,
}

#[derive(Clone, Default)]
pub struct Mailbox {
    pub uid_validity: u32,
    pub last_uid: u32,
    pub messages: BTreeMap<u32, Letter>,
}

impl Letter {
    pub fn header(&self) -> String {
        let id = format!("Message-ID: <{}@example.org>\r\n", self.subject.replace(' ', "."));
        let id = if self.has_message_id { &id } else { "" };
        format!("From: Ada <ada@example.org>\r\nSubject: {}\r\n{id}\r\n", self.subject)
    }

    pub fn flags(&self) -> String {
        let flags = [(self.seen, "\\Seen"), (self.flagged, "\\Flagged"), (self.deleted, "\\Deleted")];
        flags.iter().filter(|(is_set, _)| *is_set).map(|&(_, name)| name).collect::<Vec<_>>().join(" ")
    }

    pub fn is_unread(&self) -> bool {
        !self.seen && !self.deleted
    }
}

impl Mailbox {
    pub fn empty() -> Self {
        Self { uid_validity: 7, ..Self::default() }
    }

    /// Gives its UID.
    pub fn add(&mut self, letter: Letter) -> u32 {
        self.last_uid += 1;
        self.messages.insert(self.last_uid, letter);
        self.last_uid
    }

    pub fn mark_read(&mut self, uid: u32) {
        self.messages.get_mut(&uid).unwrap().seen = true;
    }

    /// Gives the messages new UIDs above `last_uid`, the newest first.
    pub fn renumber(&mut self, uid_validity: u32, last_uid: u32) {
        self.messages = (last_uid + 1..).zip(std::mem::take(&mut self.messages).into_values().rev()).collect();
        self.uid_validity = uid_validity;
        self.last_uid = last_uid + self.messages.len() as u32;
    }
}
