//! Does what the user asks of mail, from a pop-up, the tray, the window or the command line.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::accounts::store::load_account;
use crate::announcing::announcer::AnnouncerHandle;
use crate::announcing::popup::{Alert, Intent, Press};
use crate::base::error::{Code, Error, Result};
use crate::base::language::Phrase;
use crate::mail::link::{mid_link, web_link};
use crate::mail::message::{Action, Mail, MailId};
use crate::mail::previews::Previews;
use crate::mail::reading::MailText;
use crate::mail::store;
use crate::phrase;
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
        code.ok_or_else(|| Code::Input.because(phrase!("mail-no-code")))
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

    /// For a failure that nobody else would show.
    pub async fn tell_of_failure(&self, summary: Phrase, error: &Error) {
        let error = error.in_full();
        self.status.warn(Topic::Action, Some(phrase!("mail-action-failed", summary = &summary, error = &error)));
        self.announcer.alert(Alert::ActionFailed, Some(Notice::of(&summary, &error)));
        // Nothing stays broken, so the tray must not stay red.
        sleep(Duration::from_mins(1)).await;
        self.status.warn(Topic::Action, None);
    }

    async fn answer(self, press: Press) {
        let token = press.activation_token.as_deref();
        let open_window = |arguments: &[&str]| {
            desktop::open_window(arguments, token).map(drop).map_err(|error| Code::Other.because(error.into()))
        };
        let (summary, outcome) = match press.intent {
            Intent::OpenWindow => (phrase!("could-not-open-window"), open_window(&[])),
            Intent::Edit(id) => (phrase!("could-not-open-window"), open_window(&["--edit", &id.to_string()])),
            Intent::Copy(code) => (phrase!("could-not-copy-code"), copy(code).await),
            Intent::CopyCodeOf(id) => (phrase!("could-not-copy-code"), self.copy_code(Some(id)).await),
            Intent::Act(id, Action::Open) => (could_not(Action::Open), open_mail(&self.database, id, token).await),
            Intent::Act(id, action) => (could_not(action), self.act(&[id], action, rand::random()).await),
            Intent::MarkAllRead => {
                (phrase!("could-not-mark-all-read"), self.changes.mark_all_read(None, rand::random()).await)
            }
            Intent::Undo => (phrase!("could-not-undo"), self.changes.undo(None).await),
        };
        match outcome {
            Ok(()) => self.status.warn(Topic::Action, None),
            Err(error) => self.tell_of_failure(summary, &error).await,
        }
    }
}

/// The title for a failure of this action.
pub fn could_not(action: Action) -> Phrase {
    match action {
        Action::Open => phrase!("could-not-open-mail"),
        Action::MarkRead => phrase!("could-not-mark-read"),
        Action::MarkUnread => phrase!("could-not-mark-unread"),
        Action::Archive => phrase!("could-not-archive"),
        Action::Trash => phrase!("could-not-trash"),
        Action::Junk => phrase!("could-not-junk"),
        Action::Star => phrase!("could-not-star"),
        Action::Unstar => phrase!("could-not-unstar"),
    }
}

/// In the account's webmail, or else in the user's mail program.
pub async fn open_mail(database: &Database, id: MailId, activation_token: Option<&str>) -> Result<()> {
    let mail = stored_mail(database, id).await?;
    let opened = match web_link(&load_account(database, mail.account_id).await?, &mail) {
        Some(url) => desktop::open_link_in_front(&url, activation_token)
            .await
            .map_err(|error| phrase!("mail-not-opened-in-browser", error)),
        None => desktop::open_mail_program(mid_link(&mail).as_deref(), activation_token)
            .await
            .map_err(|error| phrase!("mail-not-opened-in-program", error)),
    };
    opened.map_err(|why| Code::Other.because(why))
}

async fn copy(code: String) -> Result<()> {
    desktop::copy_secret(code).await.map_err(|error| Code::Other.because(phrase!("desktop-clipboard-unusable", error)))
}

async fn stored_mail(database: &Database, id: MailId) -> Result<Mail> {
    let mail = store::by_ids(database, &[id]).await?.pop();
    mail.ok_or_else(|| Code::Input.because(phrase!("mail-not-listed")))
}
