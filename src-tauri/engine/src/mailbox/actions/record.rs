//! Writes actions and their steps.

use rusqlite::params;

use super::step::{State, Step};
use crate::mail::message::{Action, ActionId};
use crate::mailbox::change::StepId;
use crate::mailbox::edit::Edit;
use crate::platform::database::sql::{Json, SqlResult, execute};

impl Edit<'_> {
    pub(super) fn add_action(&mut self, kind: Action, is_undo: bool) -> SqlResult<ActionId> {
        execute(self.db, "INSERT INTO actions (kind, is_undo, at) VALUES (?, ?, ?)", params![kind, is_undo, self.now])?;
        self.effects.has_changed_actions = true;
        Ok(self.db.last_insert_rowid())
    }

    /// Stores it as queued, and gives it its id.
    pub(super) fn add_step(&mut self, step: Step) -> SqlResult<Step> {
        let sql = "INSERT INTO steps (action, account, message, unlisted, folder, key, mark, destination, undoes, \
                   state, is_undoable) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, 'queued', ?9 IS NULL)";
        let Step { action, account, message, unlisted, folder, key, undoes, .. } = &step;
        let (mark, destination) = (step.mark.map(Json), step.destination.as_ref().map(Json));
        execute(self.db, sql, params![action, account, message, unlisted, folder, key, mark, destination, undoes])?;
        self.touch_step(&step);
        Ok(Step { id: self.db.last_insert_rowid(), state: State::Queued, ..step })
    }

    pub(super) fn set_state(&mut self, step: &Step, state: State) -> SqlResult<()> {
        self.touch_step(step);
        execute(self.db, "UPDATE steps SET state = ? WHERE id = ?", params![state, step.id]).map(drop)
    }

    pub(super) fn set_undoable(&mut self, id: Option<StepId>, is_so: bool) -> SqlResult<()> {
        self.effects.has_changed_actions = true;
        execute(self.db, "UPDATE steps SET is_undoable = ? WHERE id = ?", params![is_so, id]).map(drop)
    }

    fn touch_step(&mut self, step: &Step) {
        self.effects.has_changed_actions = true;
        if let Some(account) = step.account {
            self.touch(account, step.message);
        }
    }
}
