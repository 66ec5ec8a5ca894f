//! One transaction that changes the mailbox.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::view;
use crate::accounts::account::AccountId;
use crate::base::time::Time;
use crate::mail::changes::Timing;
use crate::mail::message::MailId;
use crate::mail::preview::Preview;
use crate::platform::database::sql::SqlResult;

/// `observe`, `forget`, `retention` and the files in `actions` add its methods.
pub struct Edit<'a> {
    pub(super) db: &'a Connection,
    pub(super) now: Time,
    /// The messages whose locations or steps have changed.
    touched: BTreeSet<MailId>,
    pub(super) effects: Effects,
}

/// What others have to hear of once the transaction is committed.
#[derive(Default)]
pub struct Effects {
    /// Those whose mail, count or actions have changed.
    pub accounts: BTreeSet<AccountId>,
    pub arrived: Option<(Vec<(MailId, Preview)>, Timing)>,
    pub previews: Vec<(MailId, Preview)>,
    /// Unread messages that another program has taken out of their folder.
    pub left: Vec<MailId>,
    /// The accounts that have got new steps.
    pub pressed: BTreeSet<AccountId>,
    pub has_changed_actions: bool,
}

impl Edit<'_> {
    pub fn run<T>(db: &Connection, now: Time, work: impl FnOnce(&mut Edit) -> SqlResult<T>) -> SqlResult<(T, Effects)> {
        let mut edit = Edit { db, now, touched: BTreeSet::new(), effects: Effects::default() };
        let result = work(&mut edit)?;
        for &message in &edit.touched {
            view::store(db, message)?;
        }
        Ok((result, edit.effects))
    }

    pub(super) fn touch(&mut self, account: AccountId, messages: impl IntoIterator<Item = MailId>) {
        self.effects.accounts.insert(account);
        self.touched.extend(messages);
    }
}
