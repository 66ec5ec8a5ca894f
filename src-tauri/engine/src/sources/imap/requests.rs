//! Carries out one request on the main connection.

use super::cursor::Cursor;
use super::folders::Access;
use super::search::FetchDepth;
use super::watched_folder::Context;
use crate::base::failure::Failure;
use crate::mail::message::MessageKey;
use crate::sources::raw::RawMessage;
use crate::sources::requests::{Ask, Moved, Outcome, Reply, Request, Stage, gone, not_watched};

/// New mail waits for at most this many previews.
const DESCRIBED_AT_A_TIME: usize = 10;

/// The folder that a request which changes nothing is about. It is open.
pub struct OpenFolder {
    pub wire_name: String,
    pub uid_validity: u32,
}

impl Context<'_> {
    /// `open` is given if the request's folder is the open one. Otherwise this leaves another open than before.
    pub async fn carry_out(
        &mut self,
        request: Request,
        open: Option<OpenFolder>,
        stage: &mut Stage,
    ) -> Result<Outcome, Failure> {
        let Request { folder, ask } = request;
        if !self.account.folders.contains(&folder) {
            return Ok(Err(not_watched()));
        }
        let session = &mut *self.session;
        match ask {
            Ask::Set(keys, flag, is_on) => {
                let messages: Vec<_> = keys.iter().filter_map(|key| Cursor::parse(&key.0)).collect();
                Ok(session.set_flag(&folder, &messages, flag, is_on).await?.map(|()| Reply::Done))
            }
            Ask::Move(key, role) => {
                let Some(message) = Cursor::parse(&key.0) else { return Ok(Err(gone())) };
                let archive_folder = self.account.archive_folder.as_deref();
                Ok(session.move_to(&folder, message, role, archive_folder, stage).await?.map(Reply::Moved))
            }
            Ask::MoveBack { moved, message_id, marks_unread, .. } => {
                let answer = session.move_back(&folder, &moved, message_id.as_deref(), marks_unread, stage).await?;
                Ok(answer.map(|place| Reply::Moved(Moved { folder, key: place.map(Cursor::key) })))
            }
            Ask::ListUnread { most } => match self.open_for_reading(&folder, open).await? {
                Ok(open) => self.list_unread(&folder, &open, most).await.map(Ok),
                Err(refusal) => Ok(Err(refusal)),
            },
            Ask::Describe(keys) => match self.open_for_reading(&folder, open).await? {
                Ok(open) => self.describe(&open, &keys[..keys.len().min(DESCRIBED_AT_A_TIME)]).await.map(Ok),
                Err(refusal) => Ok(Err(refusal)),
            },
            Ask::Read(key) => match self.open_for_reading(&folder, open).await? {
                Ok(open) => self.read(&open, &key).await,
                Err(refusal) => Ok(Err(refusal)),
            },
        }
    }

    async fn open_for_reading(
        &mut self,
        folder: &str,
        open: Option<OpenFolder>,
    ) -> Result<Result<OpenFolder, Failure>, Failure> {
        if let Some(open) = open {
            return Ok(Ok(open));
        }
        let opened = self.session.find_and_open(folder, Access::Read).await?;
        Ok(opened.map(|(wire_name, opened)| OpenFolder { wire_name, uid_validity: opened.uid_validity }))
    }

    async fn list_unread(&mut self, folder: &str, open: &OpenFolder, most: usize) -> Result<Reply, Failure> {
        // The stored cursor, as the folder may be in another connection's hands.
        let cursor = self.report.place(folder).await?.and_then(|place| Cursor::parse(&place.position.0));
        let Some(cursor) = cursor.filter(|cursor| cursor.uid_validity == open.uid_validity) else {
            return Ok(Reply::Keys(Vec::new()));
        };
        let criteria = self.session.unread_criteria(self.account, folder);
        let unread = self.session.unread(&open.wire_name, &criteria, None, most.saturating_mul(2)).await?;
        let has_enough = unread.is_whole || unread.uids.len() >= most;
        let mut uids = if has_enough { unread.uids } else { self.session.search(&criteria).await? };
        uids.retain(|&uid| uid <= cursor.uid);
        let newest = &uids[uids.len().saturating_sub(most)..];
        Ok(Reply::Keys(newest.iter().map(|&uid| Cursor { uid, ..cursor }.key()).collect()))
    }

    async fn describe(&mut self, open: &OpenFolder, keys: &[MessageKey]) -> Result<Reply, Failure> {
        let mut uids: Vec<_> = keys.iter().filter_map(|key| open.uid_of(key)).collect();
        uids.sort_unstable();
        let mut messages = Vec::new();
        if !uids.is_empty() {
            for (uid, fetched) in self.session.fetch_old(&uids, FetchDepth::WithText).await?.with_headers() {
                if uids.contains(&uid) {
                    messages.push(fetched.into_arrival(Cursor { uid, uid_validity: open.uid_validity }).await);
                }
            }
        }
        Ok(Reply::Described { tried: keys.len(), messages })
    }

    async fn read(&mut self, open: &OpenFolder, key: &MessageKey) -> Result<Outcome, Failure> {
        let Some(uid) = open.uid_of(key) else { return Ok(Err(gone())) };
        let fetched = self.session.fetch_old(&[uid], FetchDepth::ForReading).await?.with_headers().remove(&uid);
        let raw =
            fetched.map(|it| RawMessage { header: it.header.unwrap_or_default(), text: it.text.unwrap_or_default() });
        Ok(raw.map(Reply::Text).ok_or_else(gone))
    }
}

impl OpenFolder {
    fn uid_of(&self, key: &MessageKey) -> Option<u32> {
        Cursor::parse(&key.0).filter(|place| place.uid_validity == self.uid_validity).map(|place| place.uid)
    }
}
