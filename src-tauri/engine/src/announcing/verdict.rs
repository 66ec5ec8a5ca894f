//! What becomes of a message, by the rules and the settings.

use std::collections::HashMap;

use crate::accounts::account::{AccountId, Only};
use crate::accounts::store::load_accounts;
use crate::base::failure::Failure;
use crate::base::text::same_text;
use crate::mail::message::Mail;
use crate::platform::database::connection::Database;
use crate::settings::rules::{self, Effect, Subject};
use crate::settings::values::Settings;
use crate::status::counting::Muted;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// It comes through whatever the hour.
    Vip,
    Usual,
    Mute,
}

pub fn judge(settings: &Settings, mail: &Mail, has_code: bool) -> Verdict {
    match rules::effect(&settings.rules, mail) {
        Some(Effect::Vip) => Verdict::Vip,
        Some(Effect::Mute) => Verdict::Mute,
        None if settings.vip_only || (mail.is_unwanted_bulk && !has_code) => Verdict::Mute,
        None => Verdict::Usual,
    }
}

/// For one that has been judged before. Its code is no longer known, but only a code lets bulk mail through.
pub fn judge_again(settings: &Settings, mail: &Mail) -> Verdict {
    judge(settings, mail, mail.has_arrived && !mail.muted)
}

pub fn count_muted(settings: &Settings, unread: &[Mail]) -> HashMap<AccountId, Muted> {
    let mutes = |on| settings.rules.iter().filter(move |rule| rule.effect == Effect::Mute && rule.on == on);
    let mut all = HashMap::new();
    for id in settings.accounts.iter().map(|own| own.id) {
        let is_all = settings.vip_only || mutes(Subject::Account).any(|rule| rule.account == Some(id));
        let folders = mutes(Subject::Folder).map(|rule| rule.value.clone()).collect();
        all.insert(id, Muted { is_all, folders, ..Muted::default() });
    }
    for mail in unread {
        let Some(muted) = all.get_mut(&mail.account_id) else { continue };
        let is_in_muted_place = muted.is_all || muted.folders.iter().any(|name| same_text(name, &mail.folder));
        match (judge_again(settings, mail), is_in_muted_place) {
            (Verdict::Vip, true) => muted.exceptions += 1,
            (Verdict::Mute, false) => muted.messages += 1,
            _ => {}
        }
    }
    all
}

pub async fn is_anything_muted(database: &Database, settings: &Settings) -> Result<bool, Failure> {
    Ok(settings.rules.iter().any(|rule| rule.effect == Effect::Mute)
        || load_accounts(database).await?.iter().any(|account| account.only == Only::People))
}
