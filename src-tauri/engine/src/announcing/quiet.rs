//! Whether notifications are being held back.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::accounts::account::AccountId;
use crate::base::time::local_zone;
use crate::platform::clock::Clock;
use crate::settings::quiet;
use crate::settings::values::Settings;
use crate::status::live::LiveStatus;

/// Quiet hours and the snooze, together.
#[derive(Clone)]
pub struct Quiet {
    pub clock: Arc<dyn Clock>,
    pub settings: watch::Receiver<Settings>,
    pub status: LiveStatus,
}

impl Quiet {
    pub fn is_on(&self, id: AccountId) -> bool {
        self.is_quiet_hour(id) || self.snooze_left().is_some()
    }

    pub fn is_quiet_hour(&self, id: AccountId) -> bool {
        let settings = self.settings.borrow();
        let spans = settings.quiet_hours_of(id);
        // Reading the time zone is not free, and most users have no quiet hours.
        !spans.is_empty() && quiet::is_quiet(spans, self.clock.now(), &local_zone())
    }

    /// How soon quiet hours could begin or end, if there are any.
    pub fn until_next_change(&self) -> Option<Duration> {
        let settings = self.settings.borrow();
        let has_any = settings.accounts.iter().any(|own| !settings.quiet_hours_of(own.id).is_empty());
        has_any.then(|| self.until_next_minute())
    }

    pub fn snooze_left(&self) -> Option<Duration> {
        let until = self.status.read(|snapshot| snapshot.snoozed_until)?;
        Some(until.since(self.clock.now())).filter(|left| !left.is_zero())
    }

    /// How soon quiet hours could end.
    pub fn until_next_minute(&self) -> Duration {
        quiet::until_next_minute(self.clock.now())
    }
}
