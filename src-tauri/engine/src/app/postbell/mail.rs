//! Listing mail and reading it.

use std::collections::HashMap;

use super::handle::Postbell;
use crate::app::actions::open_mail;
use crate::app::control::protocol::Request;
use crate::base::error::{Code, Result};
use crate::mail::headers::subject_to_show;
use crate::mail::message::{MOST_LISTED, Mail, MailId, UnreadRow};
use crate::mail::preview::Preview;
use crate::mail::reading::MailText;
use crate::mailbox::messages;
use crate::settings::store::load_settings;
use crate::settings::verdict::is_muted;

impl Postbell {
    /// The mail that has arrived, newest first.
    pub async fn recent(&self, most: u32) -> Result<Vec<Mail>> {
        let mut mail = messages::recent(&self.services.database, most).await?;
        self.mark_muted(&mut mail).await.map(|()| mail)
    }

    /// Newest first, and at most 200 of each account. An owner is given some time to list what it lacks.
    pub async fn unread(&self, most: u32) -> Result<Vec<Mail>> {
        self.previews(Request::ListUnread { most: most as usize, waits: true }).await?;
        self.stored_unread(most).await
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
        Ok(self.stored_unread(u32::MAX).await?.into_iter().map(row).collect())
    }

    /// The newest unread message that is not muted.
    pub async fn latest(&self) -> Result<Option<MailId>> {
        let database = &self.services.database;
        for most in [1, MOST_LISTED] {
            self.previews(Request::ListUnread { most, waits: true }).await?;
            let settings = load_settings(database).await?;
            let newest = database.read(move |db| messages::newest_unread(db, 1, |mail| !is_muted(&settings, mail)));
            if let Some(mail) = newest.await?.pop() {
                return Ok(Some(mail.id));
            }
        }
        Ok(None)
    }

    /// In the account's webmail, or else in the user's mail program.
    pub async fn open_mail(&self, id: MailId) -> Result<()> {
        open_mail(&self.services.database, id, None).await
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
        messages::mark_looked(&self.services.database).await?;
        self.tell_owner(Request::Looked).await
    }

    /// Muting follows the rules as they are now, and is not stored.
    pub(super) async fn mark_muted(&self, mail: impl IntoIterator<Item = &mut Mail>) -> Result<()> {
        let settings = load_settings(&self.services.database).await?;
        mail.into_iter().for_each(|mail| mail.muted = is_muted(&settings, mail));
        Ok(())
    }

    async fn stored_unread(&self, most: u32) -> Result<Vec<Mail>> {
        let mut mail = messages::unread(&self.services.database, most).await?;
        self.mark_muted(&mut mail).await.map(|()| mail)
    }

    async fn previews(&self, request: Request) -> Result<HashMap<MailId, Preview>> {
        match self.ask_owner::<Vec<_>>(request).await {
            Err(error) if error.code == Code::NoOwner => Ok(HashMap::new()),
            previews => Ok(previews?.into_iter().collect()),
        }
    }
}
