//! Decodes fetched messages. One that upsets a parser must not stop the rest, again at each reconnect.

use std::panic::catch_unwind;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::io::imap::Fetched;
use crate::model::mail::{Glimpse, Letter};

const BODY_DEADLINE: Duration = Duration::from_secs(3);

/// UID, headers, glimpse, and whether it is unread.
pub type Message = (u32, Letter, Glimpse, bool);

pub async fn read_all(fetched: impl IntoIterator<Item = (u32, Fetched), IntoIter: Send>) -> Vec<Message> {
    let mut messages = Vec::new();
    for (uid, Fetched { seen, header, text, .. }) in fetched {
        let header = header.unwrap_or_default();
        let whole = if text.is_empty() { None } else { read_with_body(header.clone(), text).await };
        let decoded = whole.or_else(|| catch_unwind(|| Letter::read(&header, b"")).ok());
        let (letter, glimpse) = decoded.unwrap_or_else(|| (Letter::unreadable(), Glimpse::default()));
        messages.push((uid, letter, glimpse, !seen));
    }
    messages
}

/// On another thread: how long HTML takes is up to its sender.
async fn read_with_body(header: Vec<u8>, text: Vec<u8>) -> Option<(Letter, Glimpse)> {
    timeout(BODY_DEADLINE, spawn_blocking(move || Letter::read(&header, &text))).await.ok()?.ok()
}
