//! Decodes messages from any source. One that upsets a parser must not stop the rest, again at each reconnect.

use std::panic::catch_unwind;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::headers::{Headers, Preview};

/// More new messages than this end up in a summary, so their text is not read.
pub const MOST_PREVIEWED: usize = 10;
const BODY_DEADLINE: Duration = Duration::from_secs(3);

/// `text` is the start of the body, and may be empty.
pub async fn decode(header: Vec<u8>, text: Vec<u8>) -> (Headers, Preview) {
    let whole = if text.is_empty() { None } else { read_with_body(header.clone(), text).await };
    let decoded = whole.or_else(|| catch_unwind(|| Headers::read(&header, b"")).ok());
    decoded.unwrap_or_else(|| (Headers::unreadable(), Preview::default()))
}

/// On another thread: how long HTML takes is up to its sender.
async fn read_with_body(header: Vec<u8>, text: Vec<u8>) -> Option<(Headers, Preview)> {
    timeout(BODY_DEADLINE, spawn_blocking(move || Headers::read(&header, &text))).await.ok()?.ok()
}
