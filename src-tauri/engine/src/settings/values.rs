//! The user's settings, and their keys and values as text. The window and the command line share these.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::quiet::{self, QuietSpan};
use super::rules::Rule;
use crate::backoff::policy::Policy;
use crate::base::error::{Code, Result};
use crate::base::text::means_none;
use crate::base::time::{millis, parse_length, write_length};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    pub(crate) privacy: Privacy,
    pub(crate) preview: bool,
    pub(crate) sound: bool,
    pub(crate) badge: Badge,
    pub(crate) reminder_minutes: u64,
    pub(crate) vip_only: bool,
    pub(crate) quiet_hours: Vec<QuietSpan>,
    pub(crate) hook: String,
    /// Whether the window says so when the desktop has no tray.
    tray_notice: bool,
    backoff_first_ms: u64,
    backoff_factor: f64,
    backoff_ceiling_ms: u64,
    pub rules: Vec<Rule>,
}

/// From the level that shows most to the one that shows least.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Privacy {
    Everything,
    Sender,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Badge {
    Unread,
    New,
}

const PRIVACY: &[(&str, Privacy)] =
    &[("everything", Privacy::Everything), ("sender", Privacy::Sender), ("count", Privacy::Count)];
const BADGE: &[(&str, Badge)] = &[("unread", Badge::Unread), ("new", Badge::New)];
const SHORTEST_WINDOW: Duration = Duration::from_millis(100);

impl Default for Settings {
    fn default() -> Self {
        Self {
            privacy: Privacy::Everything,
            preview: true,
            sound: true,
            badge: Badge::Unread,
            reminder_minutes: 0,
            vip_only: false,
            quiet_hours: Vec::new(),
            hook: String::new(),
            tray_notice: true,
            backoff_first_ms: 1_000,
            backoff_factor: 2.0,
            backoff_ceiling_ms: 300_000,
            rules: Vec::new(),
        }
    }
}

impl Settings {
    /// Every key with its value, written as `change` reads it.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let switch = |on| if on { "on" } else { "off" }.to_owned();
        let or_off = |text: String| if ["", "0"].contains(&text.as_str()) { switch(false) } else { text };
        vec![
            ("privacy", word_for(PRIVACY, self.privacy)),
            ("preview", switch(self.preview)),
            ("sound", switch(self.sound)),
            ("badge", word_for(BADGE, self.badge)),
            ("reminder", or_off(self.reminder_minutes.to_string())),
            ("vip-only", switch(self.vip_only)),
            ("quiet-hours", or_off(self.quiet_hours.iter().map(QuietSpan::to_string).collect::<Vec<_>>().join("; "))),
            ("hook", self.hook.clone()),
            ("tray-notice", switch(self.tray_notice)),
            ("backoff-first", write_length(Duration::from_millis(self.backoff_first_ms))),
            ("backoff-factor", self.backoff_factor.to_string()),
            ("backoff-ceiling", write_length(Duration::from_millis(self.backoff_ceiling_ms))),
        ]
    }

    /// Makes all of the changes or none.
    pub fn change(&self, changes: &[(String, String)]) -> Result<Self> {
        let mut changed = self.clone();
        for (key, value) in changes {
            changed.set(key, value.trim()).map_err(|why| Code::Input.error(format!("{key}: {why}")))?;
        }
        changed.checked_policy().map_err(|why| Code::Input.error(why))?;
        Ok(changed)
    }

    /// The first windows of the backoff in milliseconds, as far as its ceiling.
    pub fn backoff_windows(&self) -> Vec<u64> {
        let mut windows: Vec<_> = (0..24).map(|n| millis(self.policy().window(n))).collect();
        windows.truncate(windows.partition_point(|&window| window < self.backoff_ceiling_ms) + 1);
        windows
    }

    /// Whether a notification written under `earlier` may show something that these settings hide.
    pub(crate) fn shows_less_than(&self, earlier: &Self) -> bool {
        self.privacy > earlier.privacy || (earlier.preview && !self.preview)
    }

    pub(crate) fn policy(&self) -> Policy {
        self.checked_policy().unwrap_or_default()
    }

    fn checked_policy(&self) -> Result<Policy, &'static str> {
        Policy::new(
            Duration::from_millis(self.backoff_first_ms),
            Duration::from_millis(self.backoff_ceiling_ms),
            self.backoff_factor,
        )
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "privacy" => self.privacy = choose(PRIVACY, value)?,
            "preview" => self.preview = parse_switch(value)?,
            "sound" => self.sound = parse_switch(value)?,
            "badge" => self.badge = choose(BADGE, value)?,
            "reminder" => self.reminder_minutes = parse_reminder(value)?,
            "vip-only" => self.vip_only = parse_switch(value)?,
            "quiet-hours" => self.quiet_hours = quiet::parse(value)?,
            "hook" if means_none(value) => self.hook.clear(),
            "hook" => self.hook = value.to_owned(),
            "tray-notice" => self.tray_notice = parse_switch(value)?,
            "backoff-first" => self.backoff_first_ms = millis(parse_length(value, SHORTEST_WINDOW)?),
            "backoff-factor" => {
                self.backoff_factor =
                    value.replace(',', ".").parse().map_err(|_| format!("{value:?} is not a number."))?
            }
            "backoff-ceiling" => self.backoff_ceiling_ms = millis(parse_length(value, SHORTEST_WINDOW)?),
            _ => return Err("there is no such setting. `postbellctl settings` lists them.".to_owned()),
        }
        Ok(())
    }
}

pub fn parse_switch(value: &str) -> Result<bool, String> {
    match value.trim().to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err(format!("{value:?} is neither on nor off.")),
    }
}

fn parse_reminder(value: &str) -> Result<u64, String> {
    let with_unit = || parse_length(value, Duration::ZERO).ok().map(millis).filter(|ms| ms % 60_000 == 0);
    match value.parse().ok().or_else(|| Some(with_unit()? / 60_000)) {
        Some(minutes @ 1..=1440) => Ok(minutes),
        _ if value.eq_ignore_ascii_case("off") => Ok(0),
        _ => Err(format!("{value:?} is neither a number of minutes from 1 to 1440 nor \"off\".")),
    }
}

fn choose<T: Copy>(choices: &[(&str, T)], value: &str) -> Result<T, String> {
    let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
        format!("{value:?} is not one of {}.", words.join(", "))
    })
}

fn word_for<T: PartialEq>(choices: &[(&str, T)], chosen: T) -> String {
    choices.iter().filter(|(_, choice)| *choice == chosen).map(|&(word, _)| word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(changes: &[(&str, &str)]) -> Result<Settings> {
        Settings::default()
            .change(&changes.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect::<Vec<_>>())
    }

    #[test]
    fn what_is_listed_can_be_set_again() {
        let settings = change(&[
            ("privacy", " Sender"),
            ("reminder", "15 min"),
            ("quiet-hours", "22-7"),
            ("backoff-first", "1.5"),
            ("backoff-ceiling", "90"),
        ])
        .unwrap();
        let entries = settings.entries();
        assert_eq!(
            change(&entries.iter().map(|(key, value)| (*key, value.as_str())).collect::<Vec<_>>()).unwrap(),
            settings
        );
        assert_eq!(settings.backoff_windows(), [1_500, 3_000, 6_000, 12_000, 24_000, 48_000, 90_000]);
        assert_eq!(Settings::default().policy(), Policy::default());
    }

    #[test]
    fn a_value_is_taken_as_it_is_meant() {
        for (key, typed, meant) in [("hook", " Off", ""), ("hook", "none", ""), ("backoff-first", "1,5", "1.5s")] {
            assert_eq!(change(&[(key, typed)]).unwrap(), change(&[(key, meant)]).unwrap(), "{key} {typed}");
        }
    }

    #[test]
    fn a_wrong_value_is_refused_with_the_reason() {
        for (key, value, reason) in [
            ("reminder", "0", "from 1 to 1440"),
            ("reminder", "30s", "from 1 to 1440"),
            ("reminder", "-5", "from 1 to 1440"),
            ("backoff-factor", "1", "above 1"),
            ("backoff-first", "10m", "ceiling"),
            ("backoff-first", "NaN", "out of range"),
            ("backoff-ceiling", "3,600s", "comma"),
            ("backoff-ceiling", "3,600", "comma"),
            ("sound", "loud", "on nor off"),
            ("colour", "red", "no such setting"),
        ] {
            assert!(change(&[(key, value)]).unwrap_err().message.contains(reason), "{key} {value}");
        }
    }
}
