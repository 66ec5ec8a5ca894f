//! The only commands that change a mailbox. CLOSE and a bare EXPUNGE are never sent: they would also
//! expunge what other clients have marked. Folders are named here as they are displayed.

use super::cursor::Cursor;
use super::folders::Access;
use super::session::{Answer, Session, quote};
use crate::base::failure::{Failure, Kind};
use crate::base::text::same_text;
use crate::sources::folder::find_archive;
use crate::sources::requests::Stage;

const GONE: &str = "The message is no longer in that folder.";

impl Session {
    /// The folder is left open for writing.
    pub async fn mark_read(&mut self, folder: &str, message: Cursor) -> Result<Answer<()>, Failure> {
        match self.select_and_find(folder, message).await? {
            Ok(true) => self.change(&format!("UID STORE {} +FLAGS.SILENT (\\Seen)", message.uid)).await,
            Ok(false) => refuse(GONE),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// The folder is left open for writing.
    pub async fn archive(
        &mut self,
        folder: &str,
        message: Cursor,
        chosen: Option<&str>,
        stage: &mut Stage,
    ) -> Result<Answer<()>, Failure> {
        let folders = self.list().await?;
        let target = match find_archive(&folders, chosen) {
            Ok(target) if same_text(&target.name, folder) => return refuse("It is in the archive already."),
            Ok(target) => quote(&target.location),
            Err(missing) => return Ok(Err(missing)),
        };
        match self.select_and_find(folder, message).await? {
            Ok(true) => {}
            Ok(false) if *stage == Stage::NotBegun => return refuse(GONE),
            Ok(false) => return Ok(Ok(())),
            Err(refusal) => return Ok(Err(refusal)),
        }
        if self.can("MOVE") && *stage != Stage::Copied {
            *stage = Stage::Unanswered;
            return self.change(&format!("UID MOVE {} {target}", message.uid)).await;
        }
        self.copy_and_delete(message.uid, &target, stage).await
    }

    async fn copy_and_delete(&mut self, uid: u32, target: &str, stage: &mut Stage) -> Result<Answer<()>, Failure> {
        match stage {
            Stage::NotBegun => {
                *stage = Stage::Unanswered;
                if let Err(refusal) = self.change(&format!("UID COPY {uid} {target}")).await? {
                    return Ok(Err(refusal));
                }
                *stage = Stage::Copied;
            }
            // Copying again could double it, and deleting it could lose it.
            Stage::Unanswered => {
                return refuse(
                    "The connection was lost meanwhile. It is still in its folder, and may be in the archive too.",
                );
            }
            Stage::Copied => {}
        }
        let deleted = self.change(&format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)")).await?;
        if deleted.is_ok() && self.can("UIDPLUS") {
            self.change(&format!("UID EXPUNGE {uid}")).await
        } else {
            Ok(deleted)
        }
    }

    /// Opens the folder for writing, and says whether the message is still there.
    async fn select_and_find(&mut self, folder: &str, message: Cursor) -> Result<Answer<bool>, Failure> {
        // Under EXAMINE, Dovecot answers OK to a STORE that it ignores.
        match self.find_and_open(folder, Access::Write).await?.map(|(_, opened)| opened) {
            Err(refusal) => Ok(Err(refusal)),
            Ok(opened) if opened.uid_validity != message.uid_validity => {
                refuse("The folder has been renumbered since this message came.")
            }
            Ok(opened) if !opened.is_writable => refuse("The folder is read-only."),
            Ok(_) => Ok(Ok(self.uids(&message.uid.to_string()).await?.contains(&message.uid))),
        }
    }

    async fn change(&mut self, command: &str) -> Result<Answer<()>, Failure> {
        Ok(self.run(command).await?.map(drop))
    }
}

fn refuse<T>(why: &str) -> Result<Answer<T>, Failure> {
    Ok(Err(Kind::Protocol.failure(why)))
}
