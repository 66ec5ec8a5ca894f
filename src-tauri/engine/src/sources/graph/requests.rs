//! Carries out requests. These are the only calls that change a mailbox.

use reqwest::Method;
use serde_json::{Value, json};

use super::api::{Api, Refusal, in_path};
use super::messages::Message;
use super::sync::GraphFolder;
use crate::accounts::account::Account;
use crate::base::failure::Failure;
use crate::mail::message::{MOST_LISTED, MessageKey};
use crate::mail::reading::MOST_READ_BYTES;
use crate::sources::folder::{Role, find_target};
use crate::sources::requests::{Ask, Flag, Moved, Outcome, Reply, Stage, gone, not_watched};

impl Api<'_> {
    pub async fn carry_out(
        &mut self,
        account: &Account,
        folder: &GraphFolder,
        ask: Ask,
        stage: &mut Stage,
    ) -> Result<Outcome, Failure> {
        let Some(id) = folder.id.as_deref() else { return Ok(Err(not_watched())) };
        match ask {
            Ask::ListUnread { most } => {
                let unread = self.newest_unread(id, most).await?;
                Ok(Ok(Reply::Keys(unread.iter().filter(|message| folder.knows(message)).map(Message::key).collect())))
            }
            Ask::Describe(keys) => {
                let unread = self.newest_unread(id, MOST_LISTED).await?;
                let wanted = unread.iter().filter(|message| keys.contains(&message.key()));
                let messages = wanted.map(|message| message.arrival(message.as_listed())).collect();
                Ok(Ok(Reply::Described { tried: keys.len(), messages }))
            }
            Ask::Read(key) => Ok(self.start_of(&key.0, MOST_READ_BYTES).await?.map(Reply::Text).map_err(refused)),
            Ask::Set(keys, flag, is_on) => {
                // Its id would find it in the bin too, where no change to it is reported.
                if let [key] = &keys[..]
                    && self.folder_of(key).await?.as_deref() != Some(id)
                {
                    return Ok(Err(gone()));
                }
                for key in &keys {
                    match self.set_flag(key, flag, is_on).await? {
                        Err(Refusal::NotFound) if keys.len() > 1 => {}
                        Err(refusal) => return Ok(Err(refused(refusal))),
                        Ok(()) => {}
                    }
                }
                Ok(Ok(Reply::Done))
            }
            Ask::Move(key, role) => {
                let folders = self.list_folders_with_roles().await?;
                let target = match find_target(&folders, role, &folder.name, account.archive_folder.as_deref()) {
                    Ok(target) => target,
                    Err(refusal) => return Ok(Err(refusal)),
                };
                let marks_read = (role == Role::Archive).then_some(true);
                let answer = self.move_message(&key, [id, &target.location], marks_read, stage).await?;
                Ok(answer.map(|()| Reply::Moved(Moved { folder: target.name.clone(), key: Some(key) })))
            }
            Ask::MoveBack { moved, marks_unread, .. } => {
                let (Some(source), Some(key)) = (self.find_folder(&moved.folder).await?, moved.key) else {
                    return Ok(Err(gone()));
                };
                let answer = self.move_message(&key, [&source.id, id], marks_unread.then_some(false), stage).await?;
                Ok(answer.map(|()| Reply::Done))
            }
        }
    }

    async fn move_message(
        &mut self,
        key: &MessageKey,
        [from, to]: [&str; 2],
        is_read: Option<bool>,
        stage: &mut Stage,
    ) -> Result<Result<(), Failure>, Failure> {
        // Its id finds it anywhere, and Archive must not take it out of the bin.
        match self.folder_of(key).await? {
            Some(parent) if parent == from => {
                *stage = Stage::Unanswered;
                if let Err(refusal) = self.change(Method::POST, key, "/move", json!({ "destinationId": to })).await? {
                    return Ok(Err(refused(refusal)));
                }
            }
            Some(parent) if parent == to && *stage != Stage::NotBegun => {}
            _ => return Ok(Err(gone())),
        }
        match is_read {
            Some(is_read) => Ok(self.set_flag(key, Flag::Read, is_read).await?.map_err(refused)),
            None => Ok(Ok(())),
        }
    }

    async fn folder_of(&mut self, key: &MessageKey) -> Result<Option<String>, Failure> {
        Ok(self.message(&key.0).await?.and_then(|message| message.parent_folder_id))
    }

    async fn set_flag(&mut self, key: &MessageKey, flag: Flag, is_on: bool) -> Result<Result<(), Refusal>, Failure> {
        let fields = match flag {
            Flag::Read => json!({ "isRead": is_on }),
            Flag::Starred => json!({ "flag": { "flagStatus": if is_on { "flagged" } else { "notFlagged" } } }),
        };
        self.change(Method::PATCH, key, "", fields).await
    }

    async fn change(
        &mut self,
        method: Method,
        key: &MessageKey,
        verb: &str,
        body: Value,
    ) -> Result<Result<(), Refusal>, Failure> {
        Ok(self.request(method, &format!("messages/{}{verb}", in_path(&key.0)), Some(body)).await?.map(drop))
    }
}

fn refused(refusal: Refusal) -> Failure {
    if matches!(refusal, Refusal::NotFound) { gone() } else { refusal.into() }
}
