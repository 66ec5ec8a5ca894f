//! Listing mail, reading it and acting on it.

use std::collections::HashMap;

use super::handle::Postbell;
use crate::accounts::account::AccountId;
use crate::app::actions::open_mail;
use crate::app::control::protocol::Request;
use crate::base::error::{Code, Result};
use crate::mail::headers::subject_to_show;
use crate::mail::message::{Action, MOST_LISTED, Mail, MailId, UnreadRow};
use crate::mail::preview::Preview;
use crate::mail::reading::MailText;
use crate::mail::store;
use crate::watching::undo::UndoId;

impl Postbell {
    /// The mail that has arrived, newest first.
    pub async fn recent(&self, most: u32) -> Result<Vec<Mail>> {
        Ok(store::recent(&self.services.database, most).await?)
    }

    /// Newest first, and at most 200 of each account. An owner is given some time to list what it lacks.
    pub async fn unread(&self, most: u32) -> Result<Vec<Mail>> {
        self.previews(Request::ListUnread { most: most as usize, waits: true }).await?;
        Ok(store::unread(&self.services.database, most).await?)
    }

    /// As `unread`, at once and with previews. The snapshot's revision rises as the owner lists more.
    pub async fn unread_rows(&self) -> Result<Vec<UnreadRow>> {
        // An owner that does not answer must not hide what is stored.
        let mut previews =
            self.previews(Request::ListUnread { most: MOST_LISTED, waits: false }).await.unwrap_or_default();
        let row = |mail: Mail| {
            let Preview { text, code, .. } = previews.remove(&mail.id).unwrap_or_default();
            UnreadRow { mail: Mail { subject: subject_to_show(&mail.subject), ..mail }, preview: text, code }
        };
        Ok(store::unread(&self.services.database, u32::MAX).await?.into_iter().map(row).collect())
    }

    /// Ends when the server has done it, which may be after a reconnect.
    pub async fn act(&self, id: MailId, action: Action) -> Result<()> {
        self.act_on_all(&[id], action, None).await
    }

    /// As `act`. One `undo` takes it all back, by `undo_id` if that is given. Opening has none.
    pub async fn act_on_all(&self, ids: &[MailId], action: Action, undo_id: Option<UndoId>) -> Result<()> {
        if action != Action::Open {
            return self.ask_owner(Request::ActOn(ids.to_vec(), action, undo_id.unwrap_or_else(rand::random))).await;
        }
        for &id in ids {
            open_mail(&self.services.database, id, None).await?;
        }
        Ok(())
    }

    /// All the unread mail in the watched folders of that account, or of every one.
    pub async fn mark_all_read(&self, account: Option<AccountId>, undo_id: Option<UndoId>) -> Result<()> {
        self.ask_owner(Request::MarkAllRead(account, undo_id.unwrap_or_else(rand::random))).await
    }

    /// That action, or else the last.
    pub async fn undo(&self, id: Option<UndoId>) -> Result<()> {
        self.ask_owner(Request::Undo(id)).await
    }

    /// It is fetched for this call, and stays unread.
    pub async fn read_mail(&self, id: MailId) -> Result<MailText> {
        self.ask_owner(Request::Read(id)).await
    }

    pub async fn latest_code(&self) -> Result<String> {
        self.ask_owner(Request::Code).await
    }

    /// That message's code, or else the latest.
    pub async fn copy_code(&self, id: Option<MailId>) -> Result<()> {
        self.ask_owner(Request::CopyCode(id)).await
    }

    /// What is there now no longer counts as new.
    pub async fn mark_looked(&self) -> Result<()> {
        store::mark_looked(&self.services.database).await?;
        self.tell_owner(Request::Looked).await
    }

    async fn previews(&self, request: Request) -> Result<HashMap<MailId, Preview>> {
        match self.ask_owner::<Vec<_>>(request).await {
            Err(error) if error.code == Code::NoOwner => Ok(HashMap::new()),
            previews => Ok(previews?.into_iter().collect()),
        }
    }
}
