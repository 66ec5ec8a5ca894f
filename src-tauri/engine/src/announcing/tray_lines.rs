//! The tray's number, its lines about the latest mail, and what is holding mail back.

use std::collections::HashMap;

use super::quiet::Quiet;
use super::verdict::{Verdict, count_muted, is_anything_muted, judge_again};
use super::wording::Wording;
use crate::base::failure::Failure;
use crate::mail::message::Mail;
use crate::mail::previews::Previews;
use crate::mail::store;
use crate::platform::database::connection::Database;
use crate::settings::store::forget_snooze;
use crate::settings::values::{Badge, Settings};
use crate::status::counting::Counting;
use crate::status::live::LiveStatus;
use crate::status::snapshot::{Headline, Holding, Snapshot};

pub const HEADLINES: usize = 5;

pub struct TrayLines {
    pub database: Database,
    pub status: LiveStatus,
    pub previews: Previews,
    pub quiet: Quiet,
}

impl TrayLines {
    /// Publishes a snapshot only if something is different. `has_changed` raises its revision.
    pub async fn publish(&self, wording: &Wording<'_>, has_changed: bool) -> Result<(), Failure> {
        let settings = wording.settings;
        let counting = match has_changed {
            true => self.counting(settings).await?,
            false => self.status.read(|snapshot| snapshot.counting.clone()),
        };
        let fresh = if settings.badge == Badge::New { Some(self.count_fresh(&counting).await?) } else { None };
        let latest = self.latest(wording).await?;
        let holding = Holding {
            quiet_hours: settings.accounts.iter().any(|own| self.quiet.is_quiet_hour(own.id)),
            vip_only: settings.vip_only,
            held: store::count_held(&self.database).await?.iter().map(|&(_, count)| u64::from(count)).sum(),
        };
        let now = self.database.now();
        let ended_snooze = self.status.read(|snapshot| snapshot.snoozed_until).filter(|&until| until <= now);
        if let Some(until) = ended_snooze {
            forget_snooze(&self.database, until).await?;
        }
        let is_current = |it: &Snapshot| it.fresh == fresh && it.latest == latest && it.holding == holding;
        if has_changed || ended_snooze.is_some() || !self.status.read(is_current) {
            self.status.change(|snapshot| {
                snapshot.fresh = fresh;
                snapshot.headlines = latest.iter().map(|headline| headline.text.clone()).collect();
                snapshot.latest = latest;
                snapshot.holding = holding;
                snapshot.counting = counting;
                snapshot.snoozed_until.take_if(|until| *until <= now);
                snapshot.revision += u64::from(has_changed);
            });
        }
        Ok(())
    }

    async fn counting(&self, settings: &Settings) -> Result<Counting, Failure> {
        // Judging all the stored mail is not free, and by default nothing needs it.
        let is_needed = !settings.count_muted || settings.reminder_minutes > 0;
        Ok(Counting {
            not_in_badge: settings.accounts.iter().filter(|own| !own.in_badge).map(|own| own.id).collect(),
            badge_leaves_out_muted: !settings.count_muted,
            needs_list: is_needed && is_anything_muted(&self.database, settings).await?,
            muted: if is_needed {
                count_muted(settings, &store::all_unread(&self.database).await?)
            } else {
                HashMap::new()
            },
        })
    }

    async fn count_fresh(&self, counting: &Counting) -> Result<u64, Failure> {
        let counts = store::count_since_looked(&self.database).await?.into_iter();
        let counted = counts.filter(|(id, ..)| !counting.not_in_badge.contains(id));
        Ok(counted
            .map(|(_, all, muted)| u64::from(if counting.badge_leaves_out_muted { all - muted } else { all }))
            .sum())
    }

    async fn latest(&self, wording: &Wording<'_>) -> Result<Vec<Headline>, Failure> {
        let headline = |mail: &Mail| {
            Some(Headline {
                id: mail.id,
                text: wording.headline(mail)?,
                read_only: mail.read_only,
                starred: mail.starred,
                has_code: self.previews.get(mail.id).is_some_and(|preview| preview.code.is_some()),
            })
        };
        // Mail from before Postbell has never been judged, so some of these may be muted.
        let newest = store::newest_shown(&self.database, 4 * HEADLINES as u32).await?;
        let wanted = newest.iter().filter(|mail| judge_again(wording.settings, mail) != Verdict::Mute);
        Ok(wanted.filter_map(headline).take(HEADLINES).collect())
    }
}
