//! The messages of one change: finding them in their folder, and setting their flags.

use std::collections::HashMap;

use crate::base::failure::{Failure, Kind};
use crate::base::time::Time;
use crate::mailbox::change::{Change, Mark, Note, Outcome, StepId, Target};
use crate::mailbox::observation::Flags;
use crate::phrase;
use crate::sources::folder::Folder;
use crate::sources::imap::cursor::Cursor;
use crate::sources::imap::fetched::SystemFlags;
use crate::sources::imap::folders::{Access, LIST, listed_folders};
use crate::sources::imap::pipeline::in_sets;
use crate::sources::imap::reply::Reply;
use crate::sources::imap::session::{Answer, Session};
use crate::sources::report::ActionQueue;
use crate::sources::requests::gone;

pub struct Batch<'a> {
    pub session: &'a mut Session,
    pub folder: &'a str,
    pub items: Vec<Item<'a>>,
    queue: &'a dyn ActionQueue,
    uid_validity: Option<u32>,
    /// As in `Opened`.
    permanent_flags: Option<Vec<String>>,
}

pub struct Item<'a> {
    pub target: &'a Target,
    /// 0 if its key is of another numbering.
    pub uid: u32,
    /// As they were before this try. `None` if it is not in the folder.
    pub found: Option<SystemFlags>,
    /// For one that an earlier try has moved.
    pub flags_of_copy: Option<Flags>,
    /// `None` while there is more to do.
    pub outcome: Option<Outcome>,
}

pub enum Stop {
    /// The server will not do it, and the connection is still good.
    Refused(Failure),
    Broken(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Broken(failure)
    }
}

pub fn accepted<T>(answer: Answer<T>) -> Result<T, Stop> {
    answer.map_err(Stop::Refused)
}

impl Item<'_> {
    /// One that is marked as deleted is as good as gone.
    pub fn is_there(&self) -> bool {
        self.found.is_some_and(|flags| !flags.is_deleted)
    }

    pub fn flags(&self) -> Flags {
        let flags = self.found.map(|flags| Flags { unread: !flags.is_seen, starred: flags.is_flagged });
        flags.or(self.flags_of_copy).unwrap_or_else(|| self.target.wanted(Flags::default()))
    }

    /// The mark that it is yet to get.
    pub fn lacks(&self) -> Option<Mark> {
        self.target
            .mark
            .filter(|_| self.outcome.is_none() && self.is_there() && self.target.wanted(self.flags()) != self.flags())
    }

    /// A mailbox that was restored from a backup can give a UID to another message. Some servers only estimate
    /// sizes, so the time has to differ too.
    fn differs_from(&self, size: u32, received: Time) -> bool {
        let known = &self.target.fingerprint;
        known.content.is_some_and(|known| known != i64::from(size)) && known.received.is_some_and(|at| at != received)
    }

    pub fn refuse_as_absent(&mut self) {
        let why = if self.uid == 0 { Kind::Protocol.failure(phrase!("imap-renumbered")) } else { gone() };
        self.outcome = Some(Err(why));
    }
}

impl<'a> Batch<'a> {
    pub fn new(session: &'a mut Session, queue: &'a dyn ActionQueue, change: &'a Change) -> Self {
        let items = change
            .targets
            .iter()
            .map(|target| Item { target, uid: 0, found: None, flags_of_copy: None, outcome: None })
            .collect();
        Self { session, folder: &change.folder, items, queue, uid_validity: None, permanent_flags: None }
    }

    pub async fn mark_in_place(&mut self) -> Result<(), Stop> {
        self.select().await?;
        self.look(false).await?;
        self.open_items().filter(|item| !item.is_there()).for_each(Item::refuse_as_absent);
        self.set_marks(None).await?;
        for item in self.open_items() {
            item.outcome = Some(Ok(item.target.done(item.flags())));
        }
        Ok(())
    }

    pub fn open_items(&mut self) -> impl Iterator<Item = &mut Item<'a>> {
        self.items.iter_mut().filter(|item| item.outcome.is_none())
    }

    pub fn refuse_rest(&mut self, why: &Failure) {
        self.open_items().for_each(|item| item.outcome = Some(Err(why.clone())));
    }

    pub fn outcomes(self) -> Vec<(StepId, Outcome)> {
        self.items.into_iter().map(|item| (item.target.step, item.outcome.unwrap_or_else(|| Err(gone())))).collect()
    }

    /// Opens the messages' folder for writing. A second time, it has to be numbered as it was.
    pub async fn select(&mut self) -> Result<(), Stop> {
        // Under EXAMINE, Dovecot answers OK to a STORE that it ignores.
        let (_, opened) = accepted(self.session.find_and_open(self.folder, Access::Write).await?)?;
        if !opened.is_writable {
            return Err(Stop::Refused(Kind::Protocol.failure(phrase!("imap-read-only"))));
        }
        if *self.uid_validity.get_or_insert(opened.uid_validity) != opened.uid_validity {
            return Err(Stop::Refused(Kind::Protocol.failure(phrase!("imap-renumbered"))));
        }
        self.permanent_flags = opened.permanent_flags;
        for item in &mut self.items {
            let place = item.target.key.as_ref().and_then(|key| Cursor::parse(&key.0));
            item.uid = place.filter(|place| place.uid_validity == opened.uid_validity).map_or(0, |place| place.uid);
        }
        Ok(())
    }

    /// A server may answer OK to a STORE of any other flag, and ignore it.
    pub fn require_flag(&self, flag: &str) -> Result<(), Stop> {
        let is_kept = |flags: &Vec<String>| flags.iter().any(|kept| kept.eq_ignore_ascii_case(flag));
        if self.permanent_flags.as_ref().is_none_or(is_kept) {
            return Ok(());
        }
        Err(Stop::Refused(Kind::Protocol.failure(phrase!("imap-no-right"))))
    }

    /// Finds which of the messages are there, and with which flags. The folders are listed in the same round trip.
    pub async fn look(&mut self, lists_folders: bool) -> Result<Vec<Folder>, Stop> {
        let uids: Vec<_> = self.items.iter().map(|item| item.uid).collect();
        let (flags, replies) = self.fetch_flags(uids, lists_folders).await?;
        let lines = replies.iter().filter_map(|reply| if let Reply::Fetched(line) = reply { Some(line) } else { None });
        let sized: HashMap<_, _> = lines.filter_map(|line| Some((line.uid?, (line.size?, line.received?)))).collect();
        for item in &mut self.items {
            let is_another = sized.get(&item.uid).is_some_and(|&(size, received)| item.differs_from(size, received));
            item.found = flags.get(&item.uid).copied().filter(|_| !is_another);
        }
        Ok(listed_folders(replies))
    }

    pub async fn fetch_flags(
        &mut self,
        uids: Vec<u32>,
        lists_folders: bool,
    ) -> Result<(HashMap<u32, SystemFlags>, Vec<Reply>), Stop> {
        // Some servers refuse any fetch in an empty folder.
        let uids = uids.into_iter().filter(|&uid| uid > 0 && self.session.exists > 0);
        let fetches =
            in_sets(uids).into_iter().map(|(_, set)| format!("UID FETCH {set} (UID FLAGS INTERNALDATE RFC822.SIZE)"));
        let commands: Vec<_> = fetches.chain(lists_folders.then(|| LIST.to_owned())).collect();
        let answers = self.session.run_all(&commands).await?;
        accepted(answers.refusals.into_iter().flatten().next().map_or(Ok(()), Err))?;
        Ok((flags_by_uid(&answers.replies), answers.replies))
    }

    /// Gives each open message the mark that it lacks. `extra` goes in the same round trip, and its replies are given.
    pub async fn set_marks(&mut self, extra: Option<String>) -> Result<Vec<Reply>, Stop> {
        let lacking: Vec<_> = self.items.iter().filter_map(|item| Some((item.uid, item.lacks()?))).collect();
        for (_, mark) in &lacking {
            self.require_flag(if matches!(mark, Mark::Read | Mark::Unread) { "\\Seen" } else { "\\Flagged" })?;
        }
        if !lacking.is_empty() {
            self.note(None).await?;
        }
        let (refused, replies) = self.store(&lacking, extra).await?;
        for item in self.open_items() {
            item.outcome = refused.get(&item.uid).cloned().map(Err);
        }
        Ok(replies)
    }

    /// Gives the refusal for each UID that has not got its mark.
    pub async fn store(
        &mut self,
        marks: &[(u32, Mark)],
        extra: Option<String>,
    ) -> Result<(HashMap<u32, Failure>, Vec<Reply>), Failure> {
        let mut commands = Vec::new();
        for (mark, change) in [
            (Mark::Read, "+FLAGS.SILENT (\\Seen)"),
            (Mark::Unread, "-FLAGS.SILENT (\\Seen)"),
            (Mark::Star, "+FLAGS.SILENT (\\Flagged)"),
            (Mark::Unstar, "-FLAGS.SILENT (\\Flagged)"),
        ] {
            let sets = in_sets(marks.iter().filter(|&&(_, its_mark)| its_mark == mark).map(|&(uid, _)| uid));
            commands.extend(sets.into_iter().map(|(uids, set)| (uids, format!("UID STORE {set} {change}"))));
        }
        commands.extend(extra.map(|command| (Vec::new(), command)));
        self.run_on_sets(commands).await
    }

    /// Each command comes with the UIDs that it is about. Gives the refusal for each UID whose command was refused.
    pub async fn run_on_sets(
        &mut self,
        commands: Vec<(Vec<u32>, String)>,
    ) -> Result<(HashMap<u32, Failure>, Vec<Reply>), Failure> {
        let (sets, commands): (Vec<_>, Vec<_>) = commands.into_iter().unzip();
        let answers = self.session.run_all(&commands).await?;
        let mut refused = HashMap::new();
        for (uids, refusal) in sets.into_iter().zip(answers.refusals) {
            if let Some(passing) = refusal.as_ref().filter(|why| !uids.is_empty() && why.kind() != Kind::Protocol) {
                return Err(passing.clone());
            }
            refused.extend(uids.into_iter().filter_map(|uid| Some((uid, refusal.clone()?))));
        }
        Ok((refused, answers.replies))
    }

    /// `position` is that of the destination, for the messages that are about to go there.
    pub async fn note(&mut self, position: Option<&str>) -> Result<(), Failure> {
        let note = |item: &mut Item| {
            let earlier = item.target.note.as_ref().and_then(|note| note.destination_position.clone());
            let destination_position = earlier.or(position.map(str::to_owned));
            let changes_flag = item.target.changes_flag(item.flags());
            (item.target.step, Note { changes_flag, destination_position, way_back: None })
        };
        let notes = self.open_items().map(note).collect();
        self.queue.note(notes).await
    }
}

/// One message's items may come over several lines.
fn flags_by_uid(replies: &[Reply]) -> HashMap<u32, SystemFlags> {
    let (mut found, mut by_number) = (HashMap::new(), HashMap::new());
    for reply in replies {
        match reply {
            Reply::Fetched(line) => {
                let (uid, flags) = by_number.entry(line.number).or_insert((None, None));
                if line.uid.is_some() && uid.is_some() && line.uid != *uid {
                    *flags = None;
                }
                (*uid, *flags) = (line.uid.or(*uid), line.flags.or(*flags));
                found.extend(uid.zip(*flags));
            }
            Reply::Expunged => by_number.clear(),
            _ => {}
        }
    }
    found
}
