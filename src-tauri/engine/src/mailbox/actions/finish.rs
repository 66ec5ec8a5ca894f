//! Ends a step, and brings the locations in line with what it has done.

use rusqlite::params;

use super::step::{self, State, Step};
use crate::accounts::account::AccountId;
use crate::base::language::Phrase;
use crate::mail::message::MailId;
use crate::mailbox::change::{Destination, Done, Mark, Outcome, StepId};
use crate::mailbox::edit::Edit;
use crate::mailbox::positions::{FolderRef, is_watched};
use crate::mailbox::{locations, view};
use crate::phrase;
use crate::platform::database::sql::{Json, SqlResult, execute};

impl Edit<'_> {
    pub fn finish(&mut self, outcomes: Vec<(StepId, Outcome)>) -> SqlResult<()> {
        for (id, outcome) in outcomes {
            // The account may have been given another mailbox meanwhile.
            let Some(step) = step::by_id(self.db, Some(id))?.filter(Step::is_unfinished) else { continue };
            match outcome {
                Ok(done) => self.complete(step, done)?,
                Err(refusal) => self.refuse(&step, &refusal.problem.in_full())?,
            }
        }
        Ok(())
    }

    pub(super) fn complete(&mut self, step: Step, mut done: Done) -> SqlResult<()> {
        // The server may list the folder in other capitals than the account has it.
        if let Some(Destination::Folder(name)) = &step.destination {
            done.moved_to = Some(name.clone());
        }
        self.set_state(&step, State::Done)?;
        execute(self.db, "UPDATE steps SET done = ?, note = NULL WHERE id = ?", params![Json(&done), step.id])?;
        execute(self.db, "UPDATE positions SET revision = revision + 1 WHERE account = ?", [step.account])?;
        match step.message {
            Some(message) => self.follow_message(&step, message, &done)?,
            None if done.changed_flag => {
                let count = i64::from(step.unlisted.unwrap_or(1));
                let more = if step.mark == Some(Mark::Read) { -count } else { count };
                step.in_folder(&step.folder).add_unlisted(self.db, more)?;
            }
            None => {}
        }
        self.aim_waiting_inverse(&Step { state: State::Done, done: Some(done), ..step })
    }

    /// Nothing has to be rolled back: the step is only no longer laid over its message.
    pub(super) fn refuse(&mut self, step: &Step, why: &Phrase) -> SqlResult<()> {
        self.set_state(step, State::Refused)?;
        let sql = "UPDATE steps SET refusal = ?, is_untold = TRUE, is_undoable = FALSE WHERE id = ?";
        execute(self.db, sql, params![Json(why), step.id])?;
        // An undo that fails stays the next to undo.
        self.set_undoable(step.undoes, true)?;
        self.aim_waiting_inverse(&Step { state: State::Refused, ..step.clone() })
    }

    /// The account's mailbox is another from now on, where the old keys would name a stranger's mail.
    pub(in crate::mailbox) fn void_steps(&mut self, account: AccountId, why: &Phrase) -> SqlResult<()> {
        let condition = "account = ? AND state IN ('queued', 'sent') ORDER BY action DESC";
        for step in step::select(self.db, condition, [account])? {
            self.refuse(&step, why)?;
        }
        let sql = "UPDATE steps SET state = iif(state = 'done', 'void', state), refusal = coalesce(refusal, ?), \
                   folder = '', key = NULL, destination = NULL, note = NULL, done = NULL WHERE account = ?";
        execute(self.db, sql, params![Json(why), account]).map(drop)
    }

    /// After a renumbering, nothing tells the unlisted mail that was there at the press from what has come since.
    pub(in crate::mailbox) fn refuse_unlisted_steps(&mut self, folder: &FolderRef) -> SqlResult<()> {
        let condition = "account = ? AND state IN ('queued', 'sent') AND folder = ? AND unlisted IS NOT NULL";
        for step in step::select(self.db, condition, params![folder.account, folder.name])? {
            self.refuse(&step, &phrase!("mail-lost-track", folder = format!("{:?}", folder.name)))?;
        }
        Ok(())
    }

    fn follow_message(&mut self, step: &Step, message: MailId, done: &Done) -> SqlResult<()> {
        let is_one = view::is_one_everywhere(self.db, step.message)?;
        for location in locations::of_message(self.db, message)? {
            let is_target = location.folder == step.folder;
            if done.moved_to.is_some() && (is_target || (is_one && step.leaves_every_folder())) {
                let times = step.in_folder(&step.folder).times(self.db, self.now)?;
                locations::leave(self.db, &location, times.news_again_from(done.flags))?;
            } else if is_target {
                locations::set_flags(self.db, location.id, done.flags)?;
            } else if let Some(mark) = step.mark.filter(|_| is_one) {
                locations::set_flags(self.db, location.id, mark.put_on(location.flags))?;
            }
        }
        let Some(name) = &done.moved_to else { return Ok(()) };
        if is_watched(self.db, step.account, name)? {
            let folder = step.in_folder(name);
            // After a lost answer, the source may have reported it there as a message of its own.
            let holder = folder.location(self.db, done.new_key.as_ref())?.map(|location| location.message);
            self.touch(folder.account, holder);
            let is_found = done.new_key.is_none()
                && locations::of_message(self.db, message)?.iter().any(|location| location.folder == *name);
            if !is_found {
                folder.put_location(self.db, message, done.new_key.as_ref(), 0, done.flags)?;
            }
        }
        // What was aimed at the copy that has come back goes to its new key.
        let Some(original) = step::by_id(self.db, step.undoes)? else { return Ok(()) };
        let sql = "UPDATE steps SET key = iif(folder = ?1 AND (key IS NULL OR key = ?4), ?2, key), \
                   done = iif(done ->> 'moved_to' = ?1 AND coalesce(done ->> 'new_key', ?4) IS ?4, \
                              json_set(done, '$.new_key', ?2), done) WHERE message = ?3";
        execute(self.db, sql, params![name, done.new_key, message, original.key]).map(drop)
    }
}
