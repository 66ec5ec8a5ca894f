//! What an action does to one message.

use rusqlite::{Connection, Params};
use strum::{EnumString, IntoStaticStr};

use crate::accounts::account::AccountId;
use crate::mail::message::{ActionId, MailId, MessageKey};
use crate::mailbox::change::{Destination, Done, Mark, Note, StepId};
use crate::mailbox::positions::FolderRef;
use crate::platform::database::sql::{Json, SqlResult, rows, stored_as_word};

/// The condition for a step that the user is shown as waiting. One that was cancelled while it was being sent is
/// shown only by its inverse.
pub const IS_WAITING: &str = "state IN ('queued', 'sent') AND NOT (state = 'sent' AND EXISTS \
    (SELECT * FROM steps AS inverse WHERE inverse.undoes = steps.id AND +inverse.state = 'queued'))";

#[derive(Clone, Default)]
pub struct Step {
    pub id: StepId,
    pub action: ActionId,
    /// `None` once it has been removed.
    pub account: Option<AccountId>,
    /// `None` for unlisted mail.
    pub message: Option<MailId>,
    /// Set if it stands for so many messages: all the unlisted mail of its folder, whose keys are not known yet.
    pub unlisted: Option<u32>,
    pub folder: String,
    /// As it was at the press, so that the step reaches that message or none.
    pub key: Option<MessageKey>,
    pub mark: Option<Mark>,
    pub destination: Option<Destination>,
    /// Set if it is the inverse of another step.
    pub undoes: Option<StepId>,
    pub state: State,
    /// How often it has been handed to a source.
    pub tries: u32,
    pub note: Option<Note>,
    pub done: Option<Done>,
}

#[derive(Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    #[default]
    Queued,
    /// A source has taken it, and may have carried out any part of it.
    Sent,
    Done,
    Refused,
    Cancelled,
    /// It was done in a mailbox that the account no longer has.
    Void,
}

stored_as_word!(State);

impl Step {
    pub fn is_unfinished(&self) -> bool {
        matches!(self.state, State::Queued | State::Sent)
    }

    /// Where one message has several labels, the bin and the junk folder take them all off.
    pub fn leaves_every_folder(&self) -> bool {
        matches!(self.destination, Some(Destination::Trash | Destination::Junk))
    }

    pub fn in_folder(&self, name: &str) -> FolderRef {
        FolderRef::new(self.account.unwrap_or(0), name)
    }
}

pub fn by_id(db: &Connection, id: Option<StepId>) -> SqlResult<Option<Step>> {
    Ok(select(db, "id = ?", [id])?.pop())
}

/// In the order in which they are carried out.
pub fn unfinished_of_message(db: &Connection, message: MailId) -> SqlResult<Vec<Step>> {
    select(db, "message = ? AND +state IN ('queued', 'sent') ORDER BY +action, id", [message])
}

pub(super) fn select(db: &Connection, condition: &str, params: impl Params) -> SqlResult<Vec<Step>> {
    let sql = format!(
        "SELECT id, action, account, message, unlisted, folder, key, mark, destination, undoes, state, tries, note, done \
         FROM steps WHERE {condition}"
    );
    rows(db, &sql, params, |row| {
        Ok(Step {
            id: row.get(0)?,
            action: row.get(1)?,
            account: row.get(2)?,
            message: row.get(3)?,
            unlisted: row.get(4)?,
            folder: row.get(5)?,
            key: row.get(6)?,
            mark: row.get::<_, Option<_>>(7)?.map(|Json(mark)| mark),
            destination: row.get::<_, Option<_>>(8)?.map(|Json(destination)| destination),
            undoes: row.get(9)?,
            state: row.get(10)?,
            tries: row.get(11)?,
            note: row.get::<_, Option<_>>(12)?.map(|Json(note)| note),
            done: row.get::<_, Option<_>>(13)?.map(|Json(done)| done),
        })
    })
}
