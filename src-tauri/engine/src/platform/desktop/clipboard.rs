//! The clipboard.

use std::io;
use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use super::system::ClipboardOptions;

/// On X11 and Wayland the text lasts only while its owner does, so the clipboard is kept open.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

pub async fn copy(text: String) -> io::Result<()> {
    with_clipboard(move |clipboard| clipboard.set_text(text)).await
}

/// Marks the text so that clipboard managers leave it out of their history.
pub async fn copy_secret(text: String) -> io::Result<()> {
    with_clipboard(move |clipboard| clipboard.set().exclude_from_history().text(text)).await
}

async fn with_clipboard(
    set: impl FnOnce(&mut Clipboard) -> Result<(), arboard::Error> + Send + 'static,
) -> io::Result<()> {
    let open_and_set = move || {
        let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
        set(kept.insert(Clipboard::new()?))
    };
    tokio::task::spawn_blocking(open_and_set).await?.map_err(io::Error::other)
}
