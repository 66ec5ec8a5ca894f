//! The only commands that change a mailbox. CLOSE and a bare EXPUNGE are never sent: they would also
//! expunge what other clients have marked.

use super::{Session, Verdict, quote};
use crate::model::failure::Kind;
use crate::model::folder;
use crate::model::mail::Mail;
use crate::model::text::same_text;

impl Session {
    /// The folder is left open for writing.
    pub async fn mark_read(&mut self, wire_name: &str, mail: &Mail) -> Verdict<()> {
        self.change(wire_name, mail, &[format!("UID STORE {} +FLAGS.SILENT (\\Seen)", mail.uid)]).await
    }

    /// The folder is left open for writing. `chosen` is a displayed name.
    pub async fn archive(&mut self, wire_name: &str, mail: &Mail, chosen: Option<&str>) -> Verdict<()> {
        let folders = self.list().await?;
        let target = match chosen {
            Some(name) => folders
                .iter()
                .find(|folder| same_text(&folder.name, name))
                .ok_or(format!("The archive folder {name:?} does not exist.")),
            None => folder::archive(&folders)
                .ok_or("The server has no archive folder. Choose one in the account's settings.".to_owned()),
        };
        let (uid, target) = match target {
            Ok(target) if target.wire_name == wire_name => return refuse("It is in the archive already."),
            Ok(target) => (mail.uid, quote(&target.wire_name)),
            Err(why) => return refuse(&why),
        };
        let commands = if self.can("MOVE") {
            vec![format!("UID MOVE {uid} {target}")]
        } else {
            let expunge = self.can("UIDPLUS").then(|| format!("UID EXPUNGE {uid}"));
            [format!("UID COPY {uid} {target}"), format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)")]
                .into_iter()
                .chain(expunge)
                .collect()
        };
        self.change(wire_name, mail, &commands).await
    }

    async fn change(&mut self, wire_name: &str, mail: &Mail, commands: &[String]) -> Verdict<()> {
        // Under EXAMINE, Dovecot answers OK to a STORE that it ignores.
        match self.open("SELECT", wire_name).await? {
            Err(refusal) => return Ok(Err(refusal)),
            Ok(opened) if opened.uid_validity != mail.uid_validity => {
                return refuse("The folder has been renumbered since this message came.");
            }
            Ok(opened) if !opened.is_writable => return refuse("The folder is read-only."),
            Ok(_) => {}
        }
        if !self.uids(&mail.uid.to_string()).await?.contains(&mail.uid) {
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

fn refuse(why: &str) -> Verdict<()> {
    Ok(Err(Kind::Protocol.failure(why)))
}
