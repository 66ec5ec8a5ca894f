//! Moves the messages of a batch: by MOVE, or else by COPY and the flag for deletion.

use std::collections::HashMap;

use super::batch::{Batch, Item, Stop, accepted};
use super::copies::{Certainty, Copies};
use crate::accounts::account::Account;
use crate::base::failure::{Failure, Kind};
use crate::mailbox::change::{Destination, Done, StepId};
use crate::phrase;
use crate::sources::folder::{Folder, Role, find_named, find_target};
use crate::sources::imap::cursor::Cursor;
use crate::sources::imap::folders::{Access, status_command};
use crate::sources::imap::pipeline::in_sets;
use crate::sources::imap::reply::{Code, Reply};
use crate::sources::imap::session::quote;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Move,
    CopyAndDelete,
    /// Gmail's All Mail holds every message, and taking one out of it would put that in the bin.
    CopyOnly,
}

/// For each message that is in the destination, its place there if that is certain.
type Arrived = HashMap<StepId, Option<Cursor>>;

impl Batch<'_> {
    pub async fn move_to(&mut self, destination: &Destination, account: &Account) -> Result<(), Stop> {
        self.select().await?;
        let folders = self.look(true).await?;
        let target = accepted(find_target(&folders, destination, self.folder, account))?;
        let is_from_all = find_named(&folders, self.folder).is_some_and(|folder| folder.role == Some(Role::All));
        let method = match destination {
            Destination::Folder(_) if is_from_all => Method::CopyOnly,
            _ if self.session.can("MOVE") => Method::Move,
            _ => Method::CopyAndDelete,
        };
        if method == Method::CopyAndDelete {
            self.require_flag("\\Deleted")?;
        }
        let mut arrived = self.take_up_earlier_try(target, method).await?;
        let replies = self.set_marks(Some(status_command(&target.location))).await?;
        let position = position_in(&replies, target);
        self.note(Some(&position.map(|position| position.key().0).unwrap_or_default())).await?;
        self.transfer(target, method, &mut arrived).await?;
        let stray_copies =
            if method == Method::CopyAndDelete { self.delete_originals(&arrived).await? } else { Vec::new() };
        self.take_marks_back().await?;
        self.delete_copies(target, stray_copies).await?;
        self.conclude(target, position, arrived).await
    }

    /// After a lost answer, looks in the destination before anything is sent again. Refuses what is nowhere.
    async fn take_up_earlier_try(&mut self, target: &Folder, method: Method) -> Result<Arrived, Stop> {
        let was_sent = |item: &Item| item.target.note.as_ref().is_some_and(|note| note.destination_position.is_some());
        let is_in_doubt = |item: &Item| was_sent(item) && !(method == Method::Move && item.is_there());
        let mut copies = Copies::new();
        if self.items.iter().any(is_in_doubt) {
            let positions =
                self.items.iter().filter_map(|item| item.target.note.as_ref()?.destination_position.as_ref());
            let position = positions.filter_map(|position| Cursor::parse(position)).min_by_key(|position| position.uid);
            copies = self.find_copies(target, position, Certainty::AnswerLost, is_in_doubt).await?;
            self.select().await?;
        }
        let mut arrived = Arrived::new();
        for item in &mut self.items {
            match copies.get(&item.target.step) {
                // The folder has been renumbered, so its original may still be there.
                Some(Some(_)) if item.uid == 0 && method == Method::CopyAndDelete => {
                    item.outcome = Some(Err(Kind::Protocol.failure(phrase!("imap-move-interrupted"))));
                }
                Some(Some(place)) => drop(arrived.insert(item.target.step, *place)),
                // There a message keeps the UID that it had before, so it is not among the new ones.
                _ if is_in_doubt(item) && !item.is_there() && target.role == Some(Role::All) => {
                    arrived.insert(item.target.step, None);
                }
                _ if !item.is_there() => item.refuse_as_absent(),
                // Copying again could double it, and deleting it could lose it.
                None if is_in_doubt(item) => {
                    item.outcome = Some(Err(Kind::Protocol.failure(phrase!("imap-move-interrupted"))));
                }
                _ => {}
            }
        }
        Ok(arrived)
    }

    async fn transfer(&mut self, target: &Folder, method: Method, arrived: &mut Arrived) -> Result<(), Stop> {
        let (verb, name) = (if method == Method::Move { "MOVE" } else { "COPY" }, quote(&target.location));
        let sets =
            in_sets(self.open_items().filter(|item| !arrived.contains_key(&item.target.step)).map(|item| item.uid));
        let commands = sets.into_iter().map(|(uids, set)| (uids, format!("UID {verb} {set} {name}"))).collect();
        let (mut refused, replies) = self.run_on_sets(commands).await?;
        if method == Method::Move {
            self.keep_those_left(&mut refused).await?;
        }
        let places = copied_places(&replies);
        for item in self.open_items() {
            if let Some(refusal) = refused.get(&item.uid) {
                item.outcome = Some(Err(refusal.clone()));
            } else {
                arrived.entry(item.target.step).or_insert(places.get(&item.uid).copied());
            }
        }
        Ok(())
    }

    /// Gives the copies of those that could not be deleted.
    async fn delete_originals(&mut self, arrived: &Arrived) -> Result<Vec<Cursor>, Failure> {
        let uids: Vec<_> = self.open_items().filter(|item| item.found.is_some()).map(|item| item.uid).collect();
        let (mut refused, mut stray_copies) = (self.delete(uids).await?, Vec::new());
        self.keep_those_left(&mut refused).await?;
        for item in self.open_items() {
            let Some(refusal) = refused.get(&item.uid) else { continue };
            let copy = arrived.get(&item.target.step).copied().flatten();
            let in_both =
                || Kind::Protocol.failure(phrase!("imap-copied-not-removed", cause = refusal.problem.in_full()));
            item.outcome = Some(Err(copy.map_or_else(in_both, |_| refusal.clone())));
            stray_copies.extend(copy);
        }
        Ok(stray_copies)
    }

    /// A command that is refused may have taken some messages out all the same, or an earlier try has.
    async fn keep_those_left(&mut self, refused: &mut HashMap<u32, Failure>) -> Result<(), Failure> {
        match self.fetch_flags(refused.keys().copied().collect(), false).await {
            Ok((left, _)) => refused.retain(|uid, _| left.get(uid).is_some_and(|flags| !flags.is_deleted)),
            Err(Stop::Refused(failure) | Stop::Broken(failure)) => return Err(failure),
        }
        Ok(())
    }

    /// In the open folder. Without UIDPLUS they stay, marked as deleted, and so they do if the server will not expunge.
    async fn delete(&mut self, uids: Vec<u32>) -> Result<HashMap<u32, Failure>, Failure> {
        let marks = in_sets(uids.iter().copied()).into_iter();
        let marks = marks.map(|(uids, set)| (uids, format!("UID STORE {set} +FLAGS.SILENT (\\Deleted)")));
        let (refused, _) = self.run_on_sets(marks.collect()).await?;
        if self.session.can("UIDPLUS") {
            let sets = in_sets(uids.into_iter().filter(|uid| !refused.contains_key(uid))).into_iter();
            self.run_on_sets(sets.map(|(uids, set)| (uids, format!("UID EXPUNGE {set}"))).collect()).await?;
        }
        Ok(refused)
    }

    /// Half an action is taken back: a message that stays is not left marked.
    async fn take_marks_back(&mut self) -> Result<(), Failure> {
        let stays = |item: &&Item| matches!(item.outcome, Some(Err(_))) && item.is_there();
        let marked = self.items.iter().filter(stays).filter(|item| item.target.changes_flag(item.flags()));
        let marks: Vec<_> = marked.filter_map(|item| Some((item.uid, item.target.mark?.opposite()))).collect();
        self.store(&marks, None).await.map(drop)
    }

    async fn delete_copies(&mut self, target: &Folder, copies: Vec<Cursor>) -> Result<(), Failure> {
        if !copies.is_empty()
            && target.role != Some(Role::All)
            && let Ok(opened) = self.session.open(&target.location, Access::Write).await?
        {
            let copies = copies.iter().filter(|copy| copy.uid_validity == opened.uid_validity);
            self.delete(copies.map(|copy| copy.uid).collect()).await?;
        }
        Ok(())
    }

    /// Looks for those whose new place the server has not named.
    async fn conclude(&mut self, target: &Folder, position: Option<Cursor>, arrived: Arrived) -> Result<(), Stop> {
        let place_of = |item: &Item| arrived.get(&item.target.step).copied().flatten();
        let is_unplaced = |item: &Item| item.outcome.is_none() && item.is_there() && place_of(item).is_none();
        let mut copies = Copies::new();
        if self.items.iter().any(is_unplaced) {
            copies = self.find_copies(target, position, Certainty::Confirmed, is_unplaced).await?;
        }
        let names_copies = self.session.can("UIDPLUS") && target.role != Some(Role::All);
        for item in self.open_items() {
            let copy = copies.get(&item.target.step).copied();
            if copy == Some(None) && names_copies && item.target.note.is_none() {
                // Another program has taken it away in the last moment.
                item.refuse_as_absent();
                continue;
            }
            let new_key = place_of(item).or(copy.flatten().flatten()).map(Cursor::key);
            item.outcome =
                Some(Ok(Done { moved_to: Some(target.name.clone()), new_key, ..item.target.done(item.flags()) }));
        }
        Ok(())
    }
}

/// Whatever comes into the destination from now on lies above this.
fn position_in(replies: &[Reply], target: &Folder) -> Option<Cursor> {
    replies.iter().find_map(|reply| match reply {
        Reply::State(name, state) if *name == target.location || *name == target.name => {
            Some(Cursor { uid_validity: state.uid_validity?.max(1), uid: state.uid_next?.checked_sub(1)? })
        }
        _ => None,
    })
}

fn copied_places(replies: &[Reply]) -> HashMap<u32, Cursor> {
    let pairs =
        replies.iter().filter_map(|reply| if let Code::Copied(pairs) = reply.code() { Some(pairs) } else { None });
    pairs.flatten().copied().collect()
}
