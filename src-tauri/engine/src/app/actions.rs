//! Does what the user asks of mail, from a pop-up, the tray, the window or the command line.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::accounts::store::load_account;
use crate::announcing::announcer::AnnouncerHandle;
use crate::announcing::popup::{Alert, Intent, Press};
use crate::base::error::{Code, Error, Result};
use crate::mail::link::{mid_link, web_link};
use crate::mail::message::{Action, Mail, MailId};
use crate::mail::previews::Previews;
use crate::mail::reading::MailText;
use crate::mail::store;
use crate::platform::database::connection::Database;
use crate::platform::desktop;
use crate::platform::notifications::notifier::Notice;
use crate::status::live::LiveStatus;
use crate::status::snapshot::Topic;
use crate::watching::changes::Changes;
use crate::watching::undo::UndoId;

#[derive(Clone)]
pub struct Actions {
    pub database: Database,
    pub changes: Changes,
    pub previews: Previews,
    pub status: LiveStatus,
    pub announcer: AnnouncerHandle,
}

impl Actions {
    /// For any action but `Open`, which whoever asks does alone.
    pub async fn act(&self, ids: &[MailId], action: Action, undo_id: UndoId) -> Result<()> {
        let mut mail = Vec::new();
        for &id in ids {
            if !mail.iter().any(|earlier: &Mail| earlier.id == id) {
                mail.push(stored_mail(&self.database, id).await?);
            }
        }
        self.changes.act(mail, action, undo_id).await
    }

    pub async fn read(&self, id: MailId) -> Result<MailText> {
        self.changes.read(stored_mail(&self.database, id).await?).await
    }

    /// That message's code, or else the latest.
    pub async fn code(&self, id: Option<MailId>) -> Result<String> {
        let code = match id.map(|id| (id, self.previews.get(id).and_then(|preview| preview.code))) {
            None => self.previews.latest_code(),
            Some((id, None)) => self.read(id).await?.code,
            Some((_, known)) => known,
        };
        code.ok_or_else(|| Code::Input.error("No sign-in code has come since Postbell started."))
    }

    /// The owner does it, as on Linux the clipboard's text lasts only while the process that set it does.
    pub async fn copy_code(&self, id: Option<MailId>) -> Result<()> {
        copy(self.code(id).await?).await
    }

    pub async fn answer_presses(self, mut pressed: mpsc::UnboundedReceiver<Press>) {
        // Side by side, as one may wait for a reconnect.
        let mut answers = JoinSet::new();
        while let Some(press) = pressed.recv().await {
            while answers.try_join_next().is_some() {}
            answers.spawn(self.clone().answer(press));
        }
    }

    /// For a failure that nobody else would show. `what` follows "could not".
    pub async fn tell_of_failure(&self, what: &str, error: &Error) {
        let summary = format!("Postbell could not {what}");
        self.status.warn(Topic::Action, Some(format!("{summary}. {error}")));
        self.announcer.alert(Alert::ActionFailed, Some(Notice::plain(summary, error.to_string())));
        // Nothing stays broken, so the tray must not stay red.
        sleep(Duration::from_mins(1)).await;
        self.status.warn(Topic::Action, None);
    }

    async fn answer(self, press: Press) {
        let token = press.activation_token.as_deref();
        let open_window = |arguments: &[&str]| {
            desktop::open_window(arguments, token).map(drop).map_err(|error| Code::Other.error(error))
        };
        let (what, outcome) = match press.intent {
            Intent::OpenWindow => ("open its window", open_window(&[])),
            Intent::Edit(id) => ("open its window", open_window(&["--edit", &id.to_string()])),
            Intent::Copy(code) => ("copy the code", copy(code).await),
            Intent::CopyCodeOf(id) => ("copy the code", self.copy_code(Some(id)).await),
            Intent::Act(id, Action::Open) => (verb(Action::Open), open_mail(&self.database, id, token).await),
            Intent::Act(id, action) => (verb(action), self.act(&[id], action, rand::random()).await),
            Intent::MarkAllRead => (MARK_ALL_READ, self.changes.mark_all_read(None, rand::random()).await),
            Intent::Undo => (UNDO, self.changes.undo(None).await),
        };
        match outcome {
            Ok(()) => self.status.warn(Topic::Action, None),
            Err(error) => self.tell_of_failure(what, &error).await,
        }
    }
}

pub const MARK_ALL_READ: &str = "mark all mail as read";
pub const UNDO: &str = "undo that";

pub fn verb(action: Action) -> &'static str {
    match action {
        Action::Open => "open your mail",
        Action::MarkRead => "mark the message as read",
        Action::MarkUnread => "mark the message as unread",
        Action::Archive => "archive the message",
        Action::Trash => "move the message to the bin",
        Action::Junk => "move the message to the junk folder",
        Action::Star => "star the message",
        Action::Unstar => "take the message's star off",
    }
}

/// In the account's webmail, or else in the user's mail program.
pub async fn open_mail(database: &Database, id: MailId, activation_token: Option<&str>) -> Result<()> {
    let mail = stored_mail(database, id).await?;
    let (opened, cure) = match web_link(&load_account(database, mail.account_id).await?, &mail) {
        Some(url) => (desktop::open_link_in_front(&url, activation_token).await, "Choose a default browser."),
        None => (
            desktop::open_mail_program(mid_link(&mail).as_deref(), activation_token).await,
            "Give the account a webmail address, or choose a default mail program.",
        ),
    };
    opened.map_err(|error| Code::Other.error(format!("Nothing could be opened: {error}. {cure}")))
}

async fn copy(code: String) -> Result<()> {
    desktop::copy_secret(code)
        .await
        .map_err(|error| Code::Other.error(format!("The clipboard cannot be used: {error}")))
}

async fn stored_mail(database: &Database, id: MailId) -> Result<Mail> {
    let mail = store::by_ids(database, &[id]).await?.pop();
    mail.ok_or_else(|| Code::Input.error("That message is no longer in Postbell's list."))
}
