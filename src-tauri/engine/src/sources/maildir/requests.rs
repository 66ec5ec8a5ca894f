//! Answers requests.

use std::fs::File;
use std::path::Path;

use super::messages::{find_messages, read_sighting};
use super::sync::{MaildirFolder, unread_keys};
use crate::base::failure::{Failure, Kind};
use crate::mail::message::MessageKey;
use crate::mail::reading::MOST_READ_BYTES;
use crate::mailbox::observation::Observation;
use crate::phrase;
use crate::sources::background::in_background;
use crate::sources::folder::missing_folder;
use crate::sources::raw::RawMessage;
use crate::sources::report::Report;
use crate::sources::requests::{Command, Reply, Response, gone};

/// Each batch lists the folder once.
const DESCRIBED_AT_A_TIME: usize = 40;

pub async fn answer(report: &dyn Report, folder: &MaildirFolder, command: Command) -> Result<Response, Failure> {
    let Some(path) = folder.path.clone() else { return Ok(Err(missing_folder(&folder.name))) };
    match command {
        Command::ListUnread { most } => Ok(unread_keys(path, &folder.seen, most).await.map(Reply::Keys)),
        Command::Describe(mut keys) => {
            keys.truncate(DESCRIBED_AT_A_TIME);
            let (tried, mut messages) = (keys.len(), Vec::new());
            for file in in_background(move || find_messages(&path, &keys)).await?.unwrap_or_default().values() {
                messages.extend(read_sighting(file, 1).await?);
            }
            report.observe(&folder.name, Observation::Described { messages, has_previews: true }).await?;
            Ok(Ok(Reply::Described(tried)))
        }
        Command::Read(key) => in_background(move || read(&path, &key).map(Reply::Text)).await,
    }
}

fn read(folder: &Path, key: &MessageKey) -> Result<RawMessage, Failure> {
    let path = find_messages(folder, [key])?.remove(key).ok_or_else(gone)?;
    let raw = File::open(&path).and_then(|file| RawMessage::read(file, MOST_READ_BYTES));
    raw.map_err(|error| Kind::Protocol.failure(phrase!("maildir-file-unreadable", path = &path, error)))
}
