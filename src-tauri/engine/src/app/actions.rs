//! Does what the user asks of a message, from a pop-up or the window.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::accounts::store::load_account;
use crate::announcing::announcer::AnnouncerHandle;
use crate::announcing::popup::{Alert, Intent, Press};
use crate::base::error::{Code, Result};
use crate::mail::message::{Action, Mail, MailId};
use crate::mail::store;
use crate::platform::database::connection::Database;
use crate::platform::desktop;
use crate::platform::notifications::notifier::Notice;
use crate::sources::requests::Change;
use crate::status::live::LiveStatus;
use crate::status::snapshot::Topic;
use crate::watching::watchers::Watchers;

#[derive(Clone)]
pub struct Actions {
    pub database: Database,
    pub watchers: Arc<Watchers>,
    pub status: LiveStatus,
    pub announcer: AnnouncerHandle,
}

impl Actions {
    pub async fn act(&self, id: MailId, action: Action) -> Result<()> {
        let change = match action {
            Action::Open => return open_mail(&self.database, id, None).await,
            Action::MarkRead => Change::MarkRead,
            Action::Archive => Change::Archive,
        };
        self.watchers.change(stored_mail(&self.database, id).await?, change).await
    }

    pub async fn answer_presses(self, mut pressed: mpsc::UnboundedReceiver<Press>) {
        // Side by side, as one may wait for a reconnect.
        let mut answers = JoinSet::new();
        while let Some(press) = pressed.recv().await {
            while answers.try_join_next().is_some() {}
            answers.spawn(self.clone().answer(press));
        }
    }

    async fn answer(self, press: Press) {
        let token = press.activation_token.as_deref();
        let open_window = |arguments: &[&str]| {
            desktop::open_window(arguments, token).map(drop).map_err(|error| Code::Other.error(error))
        };
        let (what, outcome) = match press.intent {
            Intent::OpenWindow => ("open its window", open_window(&[])),
            Intent::Edit(id) => ("open its window", open_window(&["--edit", &id.to_string()])),
            Intent::Copy(code) => {
                ("copy the code", desktop::copy_secret(code).await.map_err(|error| Code::Other.error(error)))
            }
            Intent::Act(id, Action::Open) => ("open your mail", open_mail(&self.database, id, token).await),
            Intent::Act(id, Action::Archive) => ("archive the message", self.act(id, Action::Archive).await),
            Intent::Act(id, Action::MarkRead) => ("mark the message as read", self.act(id, Action::MarkRead).await),
        };
        let Err(error) = outcome else { return self.status.warn(Topic::Action, None) };
        let summary = format!("Postbell could not {what}");
        self.status.warn(Topic::Action, Some(format!("{summary}. {error}")));
        self.announcer.alert(Alert::ActionFailed, Some(Notice::plain(summary, error.to_string())));
        // Nothing stays broken, so the tray must not stay red.
        sleep(Duration::from_mins(1)).await;
        self.status.warn(Topic::Action, None);
    }
}

/// The account's webmail, or else the user's mail program.
pub async fn open_mail(database: &Database, id: MailId, activation_token: Option<&str>) -> Result<()> {
    let account = load_account(database, stored_mail(database, id).await?.account_id).await?;
    let (opened, cure) = match account.webmail {
        Some(url) => (desktop::open_link_in_front(&url, activation_token).await, "Choose a default browser."),
        None => (
            desktop::open_mail_program(activation_token).await,
            "Give the account a webmail address, or choose a default mail program.",
        ),
    };
    opened.map_err(|error| Code::Other.error(format!("Nothing could be opened: {error}. {cure}")))
}

async fn stored_mail(database: &Database, id: MailId) -> Result<Mail> {
    let mail = store::by_ids(database, &[id]).await?.pop();
    mail.ok_or_else(|| Code::Input.error("That message is no longer in Postbell's list."))
}
