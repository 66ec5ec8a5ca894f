//! The only commands that change a mailbox. CLOSE and a bare EXPUNGE are never sent: they would also
//! expunge what other clients have marked. Folders are named here as they are displayed, and are left open
//! for writing.

use super::cursor::Cursor;
use super::folders::Access;
use super::found::{MOST_IN_A_SET, write_set};
use super::reply::Code;
use super::session::{Answer, Session, quote};
use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::base::text::same_text;
use crate::phrase;
use crate::sources::folder::{Role, find_target, missing_folder};
use crate::sources::requests::{Flag, Moved, Stage, gone};

/// Leaves a function with the server's refusal, as `?` does with a failure of the connection.
macro_rules! unless_refused {
    ($answer:expr) => {
        match $answer {
            Ok(value) => value,
            Err(refusal) => return Ok(Err(refusal)),
        }
    };
}

impl Session {
    pub async fn set_flag(
        &mut self,
        folder: &str,
        messages: &[Cursor],
        flag: Flag,
        is_on: bool,
    ) -> Result<Answer<()>, Failure> {
        let Some(&first) = messages.first() else { return Ok(Ok(())) };
        let is_there = unless_refused!(self.select_and_find(folder, first, Stage::NotBegun).await?);
        if !is_there && messages.len() == 1 {
            return Ok(Err(gone()));
        }
        let same_numbering = messages.iter().filter(|message| message.uid_validity == first.uid_validity);
        let mut uids: Vec<_> = same_numbering.map(|message| message.uid).collect();
        uids.sort_unstable();
        // A run of UIDs is as short to write as two.
        let runs: Vec<_> = uids.chunk_by(|one, next| one.checked_add(1) == Some(*next)).collect();
        for some in runs.chunks(MOST_IN_A_SET / 2) {
            unless_refused!(self.store(&write_set(&some.concat()), flag, is_on).await?);
        }
        Ok(Ok(()))
    }

    pub async fn move_to(
        &mut self,
        folder: &str,
        message: Cursor,
        role: Role,
        archive_folder: Option<&str>,
        stage: &mut Stage,
    ) -> Result<Answer<Moved>, Failure> {
        let folders = self.list().await?;
        let target = unless_refused!(find_target(&folders, role, folder, archive_folder));
        let moved = |place: Option<Cursor>| Moved { folder: target.name.clone(), key: place.map(Cursor::key) };
        if !unless_refused!(self.select_and_find(folder, message, *stage).await?) {
            return Ok(if *stage == Stage::NotBegun { Err(gone()) } else { Ok(moved(None)) });
        }
        let uid = message.uid.to_string();
        let marks_read = role == Role::Archive
            && *stage == Stage::NotBegun
            && !self.search(&format!("UID {uid} UNSEEN")).await?.is_empty();
        if marks_read {
            unless_refused!(self.store(&uid, Flag::Read, true).await?);
        }
        let answer = self.transfer(message.uid, &target.location, stage).await?;
        if answer.is_err() && marks_read {
            let _ = self.store(&uid, Flag::Read, false).await?;
        }
        Ok(answer.map(moved))
    }

    /// Gives its new place, if that can be found out.
    pub async fn move_back(
        &mut self,
        folder: &str,
        moved: &Moved,
        message_id: Option<&str>,
        marks_unread: bool,
        stage: &mut Stage,
    ) -> Result<Answer<Option<Cursor>>, Failure> {
        let folders = self.list().await?;
        let find =
            |name: &str| folders.iter().find(|one| same_text(&one.name, name)).ok_or_else(|| missing_folder(name));
        let (source, target) = (unless_refused!(find(&moved.folder)), unless_refused!(find(folder)));
        let Some(Cursor { uid, .. }) = unless_refused!(self.select_and_find_moved(moved, message_id, *stage).await?)
        else {
            let lost =
                Kind::Protocol.failure(phrase!("imap-message-not-found", folder = format!("{:?}", moved.folder)));
            return Ok(if *stage == Stage::NotBegun { Err(lost) } else { Ok(None) });
        };
        if marks_unread {
            unless_refused!(self.store(&uid.to_string(), Flag::Read, false).await?);
        }
        // Gmail's All Mail holds every message, and taking one out of it would put that in the bin.
        let place = unless_refused!(match source.role {
            Some(Role::All) => self.copy(&format!("UID COPY {uid} {}", quote(&target.location))).await?,
            _ => self.transfer(uid, &target.location, stage).await?,
        });
        match place {
            Some(place) => Ok(Ok(Some(place))),
            None => Ok(Ok(self.select_and_search(folder, message_id).await?.unwrap_or_default())),
        }
    }

    /// Gives the message's new place, if the server says.
    async fn transfer(
        &mut self,
        uid: u32,
        wire_name: &str,
        stage: &mut Stage,
    ) -> Result<Answer<Option<Cursor>>, Failure> {
        let target = quote(wire_name);
        if self.can("MOVE") && *stage != Stage::Copied {
            *stage = Stage::Unanswered;
            return self.copy(&format!("UID MOVE {uid} {target}")).await;
        }
        let place = match stage {
            Stage::NotBegun => {
                *stage = Stage::Unanswered;
                unless_refused!(self.copy(&format!("UID COPY {uid} {target}")).await?)
            }
            // Copying again could double it, and deleting it could lose it.
            Stage::Unanswered => {
                return refuse(phrase!("imap-move-interrupted"));
            }
            Stage::Copied => None,
        };
        *stage = Stage::Copied;
        if let Err(refusal) = self.run(&format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)")).await? {
            return refuse(phrase!("imap-copied-not-removed", cause = refusal.problem.cause()));
        }
        if self.can("UIDPLUS") {
            unless_refused!(self.run(&format!("UID EXPUNGE {uid}")).await?);
        }
        Ok(Ok(place))
    }

    async fn copy(&mut self, command: &str) -> Result<Answer<Option<Cursor>>, Failure> {
        let replies = unless_refused!(self.run(command).await?);
        Ok(Ok(replies
            .iter()
            .find_map(|reply| if let Code::Copied(place) = reply.code() { Some(*place) } else { None })))
    }

    async fn store(&mut self, set: &str, flag: Flag, is_on: bool) -> Result<Answer<()>, Failure> {
        let (sign, name) = (if is_on { '+' } else { '-' }, if flag == Flag::Read { "Seen" } else { "Flagged" });
        Ok(self.run(&format!("UID STORE {set} {sign}FLAGS.SILENT (\\{name})")).await?.map(drop))
    }

    /// Says whether the message is still there. One that is marked as deleted is not, unless a move of ours is half done.
    async fn select_and_find(&mut self, folder: &str, message: Cursor, stage: Stage) -> Result<Answer<bool>, Failure> {
        if unless_refused!(self.select(folder).await?) != message.uid_validity {
            return refuse(phrase!("imap-renumbered"));
        }
        let criteria = if stage == Stage::Copied { "ALL" } else { "UNDELETED" };
        Ok(Ok(self.search(&format!("UID {} {criteria}", message.uid)).await?.contains(&message.uid)))
    }

    async fn select_and_find_moved(
        &mut self,
        moved: &Moved,
        message_id: Option<&str>,
        stage: Stage,
    ) -> Result<Answer<Option<Cursor>>, Failure> {
        let Some(place) = moved.key.as_ref().and_then(|key| Cursor::parse(&key.0)) else {
            return self.select_and_search(&moved.folder, message_id).await;
        };
        Ok(self.select_and_find(&moved.folder, place, stage).await?.map(|is_there| is_there.then_some(place)))
    }

    /// Where the server has not said where a message went, it is the last one there with its Message-ID.
    async fn select_and_search(
        &mut self,
        folder: &str,
        message_id: Option<&str>,
    ) -> Result<Answer<Option<Cursor>>, Failure> {
        let Some(id) = message_id.filter(|id| id.is_ascii()) else { return Ok(Ok(None)) };
        let uid_validity = unless_refused!(self.select(folder).await?);
        let criteria = format!("UNDELETED HEADER Message-ID {}", quote(&format!("<{id}>")));
        let searched = unless_refused!(self.search_once(&criteria).await?);
        Ok(Ok(searched.uids.last().map(|&uid| Cursor { uid, uid_validity })))
    }

    /// Gives the folder's UIDVALIDITY.
    async fn select(&mut self, folder: &str) -> Result<Answer<u32>, Failure> {
        // Under EXAMINE, Dovecot answers OK to a STORE that it ignores.
        let (_, opened) = unless_refused!(self.find_and_open(folder, Access::Write).await?);
        if opened.is_writable { Ok(Ok(opened.uid_validity)) } else { refuse(phrase!("imap-read-only")) }
    }
}

fn refuse<T>(why: Phrase) -> Result<Answer<T>, Failure> {
    Ok(Err(Kind::Protocol.failure(why)))
}
