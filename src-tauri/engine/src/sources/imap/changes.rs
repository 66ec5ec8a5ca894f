//! The only commands that change a mailbox. CLOSE and a bare EXPUNGE are never sent: they would also
//! expunge what other clients have marked.

use super::cursor::Cursor;
use super::session::{Answer, Session, quote};
use crate::base::failure::{Failure, Kind};
use crate::sources::folder::find_archive;

impl Session {
    /// The folder is left open for writing.
    pub async fn mark_read(&mut self, wire_name: &str, message: Cursor) -> Result<Answer<()>, Failure> {
        self.change(wire_name, message, &[format!("UID STORE {} +FLAGS.SILENT (\\Seen)", message.uid)]).await
    }

    /// The folder is left open for writing. `chosen` is a displayed name.
    pub async fn archive(
        &mut self,
        wire_name: &str,
        message: Cursor,
        chosen: Option<&str>,
    ) -> Result<Answer<()>, Failure> {
        let folders = self.list().await?;
        let target = match find_archive(&folders, chosen) {
            Ok(target) if target.location == wire_name => return refuse("It is in the archive already."),
            Ok(target) => quote(&target.location),
            Err(missing) => return Ok(Err(missing)),
        };
        let uid = message.uid;
        let commands = if self.can("MOVE") {
            vec![format!("UID MOVE {uid} {target}")]
        } else {
            let expunge = self.can("UIDPLUS").then(|| format!("UID EXPUNGE {uid}"));
            [format!("UID COPY {uid} {target}"), format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)")]
                .into_iter()
                .chain(expunge)
                .collect()
        };
        self.change(wire_name, message, &commands).await
    }

    async fn change(&mut self, wire_name: &str, message: Cursor, commands: &[String]) -> Result<Answer<()>, Failure> {
        // Under EXAMINE, Dovecot answers OK to a STORE that it ignores.
        match self.open("SELECT", wire_name).await? {
            Err(refusal) => return Ok(Err(refusal)),
            Ok(opened) if opened.uid_validity != message.uid_validity => {
                return refuse("The folder has been renumbered since this message came.");
            }
            Ok(opened) if !opened.is_writable => return refuse("The folder is read-only."),
            Ok(_) => {}
        }
        if !self.uids(&message.uid.to_string()).await?.contains(&message.uid) {
            return refuse("The message is no longer in that folder.");
        }
        for command in commands {
            if let Err(refusal) = self.run(command).await? {
                return Ok(Err(refusal));
            }
        }
        Ok(Ok(()))
    }
}

fn refuse(why: &str) -> Result<Answer<()>, Failure> {
    Ok(Err(Kind::Protocol.failure(why)))
}
