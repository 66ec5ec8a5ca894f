//! The only requests that change a mailbox.

use reqwest::Method;
use serde_json::json;

use super::api::{Api, in_path};
use crate::base::failure::{Failure, Kind};
use crate::sources::folder::find_archive;
use crate::sources::requests::{ActionRequest, Change, Stage};

impl Api<'_> {
    /// `folder` is the id of the request's folder. The inner `Err` is a refusal, after which all else goes on.
    pub async fn carry_out(
        &mut self,
        request: &ActionRequest,
        folder: &str,
        archive_folder: Option<&str>,
        stage: &mut Stage,
    ) -> Result<Result<(), Failure>, Failure> {
        let refuse = |why: &str| Ok(Err(Kind::Protocol.failure(why)));
        // Its id would find it anywhere, and Archive must not take it out of the bin.
        let message = self.message(&request.key.0).await?;
        if message.is_none_or(|message| message.parent_folder_id.is_some_and(|parent| parent != folder)) {
            return if *stage == Stage::NotBegun {
                refuse("The message is no longer in that folder.")
            } else {
                Ok(Ok(()))
            };
        }
        let address = format!("messages/{}", in_path(&request.key.0));
        let answer = match request.change {
            Change::MarkRead => self.request(Method::PATCH, &address, Some(json!({ "isRead": true }))).await?,
            Change::Archive => {
                let folders = self.list_folders_with_roles().await?;
                let target = match find_archive(&folders, archive_folder) {
                    Ok(target) if target.location == folder => return refuse("It is in the archive already."),
                    Ok(target) => json!({ "destinationId": target.location }),
                    Err(missing) => return Ok(Err(missing)),
                };
                *stage = Stage::Unanswered;
                self.request(Method::POST, &format!("{address}/move"), Some(target)).await?
            }
        };
        Ok(answer.map(drop).map_err(Failure::from))
    }
}
