//! Quiet hours. They go by the clock on the wall, so daylight saving moves them with it.

use std::fmt;
use std::time::Duration;

use jiff::civil;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::phrase;

const DAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// `days`: 1 is Monday, 7 Sunday; they name the day on which the span starts. Times are minutes after midnight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuietSpan {
    days: Vec<u8>,
    from: u16,
    to: u16,
}

pub fn is_quiet(spans: &[QuietSpan], now: Time, zone: &TimeZone) -> bool {
    let local = zone.to_datetime(now.timestamp());
    let minute = minute_of_day(local.time());
    let today = local.weekday().to_monday_one_offset().unsigned_abs();
    let yesterday = local.weekday().previous().to_monday_one_offset().unsigned_abs();
    spans.iter().any(|span| {
        let crosses_midnight = span.to <= span.from;
        (span.days.contains(&today) && minute >= span.from && (crosses_midnight || minute < span.to))
            || (span.days.contains(&yesterday) && crosses_midnight && minute < span.to)
    })
}

/// Spans begin and end on whole minutes, so this is the next instant at which the answer can change.
pub fn until_next_minute(now: Time) -> Duration {
    Duration::from_millis(60_000 - now.0.rem_euclid(60_000).unsigned_abs())
}

/// 07:00 of the next day, or of this one in the small hours.
pub fn next_morning(now: Time, zone: TimeZone) -> Time {
    let local = zone.to_datetime(now.timestamp());
    let day = if local.hour() < 4 { Ok(local.date()) } else { local.date().tomorrow() };
    day.and_then(|day| zone.to_timestamp(day.at(7, 0, 0, 0))).map_or(now, Time::of)
}

pub fn parse(text: &str) -> Result<Vec<QuietSpan>, Phrase> {
    let text = text.to_lowercase().replace(['–', '—'], "-").replace(" to ", "-");
    let spans = text.split(';').map(str::trim).filter(|span| !["", "off", "none"].contains(span));
    spans
        .map(|span| parse_span(span).ok_or_else(|| phrase!("setting-not-quiet-hours", span = format!("{span:?}"))))
        .collect()
}

pub fn write(spans: &[QuietSpan]) -> String {
    spans.iter().map(QuietSpan::to_string).collect::<Vec<_>>().join("; ")
}

fn parse_span(text: &str) -> Option<QuietSpan> {
    let (days, times) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (from, to) = times.split_once('-')?;
    Some(QuietSpan { days: parse_days(days.trim())?, from: parse_time(from)?, to: parse_time(to)? })
}

fn parse_days(text: &str) -> Option<Vec<u8>> {
    let day = |name: &str| (0..7).find(|&day: &u8| name.len() >= 2 && DAYS[usize::from(day)].starts_with(name));
    let text = if text.is_empty() { "daily" } else { text };
    let text = text
        .replace("daily", "mon-sun")
        .replace("weekdays", "mon-fri")
        .replace("weekends", "sat-sun")
        .replace(" - ", "-");
    let mut days = Vec::new();
    for range in text.split([',', ' ']).filter(|range| !range.is_empty()) {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (day(first)?, day(last)?);
        days.extend((0..=(last + 7 - first) % 7).map(|offset| (first + offset) % 7 + 1));
    }
    days.sort();
    days.dedup();
    (!days.is_empty()).then_some(days)
}

fn parse_time(text: &str) -> Option<u16> {
    let text = text.replace(' ', "").replace('.', ":");
    if ["24", "24:00"].contains(&text.as_str()) {
        return Some(0);
    }
    let formats = ["%H:%M", "%H", "%I:%M%P", "%I%P"];
    formats.iter().find_map(|format| civil::Time::strptime(format, &text).ok()).map(minute_of_day)
}

fn minute_of_day(time: civil::Time) -> u16 {
    u16::from(time.hour().unsigned_abs()) * 60 + u16::from(time.minute().unsigned_abs())
}

impl fmt::Display for QuietSpan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = |day: u8| DAYS.get(usize::from(day.wrapping_sub(1))).map_or("?", |name| &name[..3]);
        let runs = self.days.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, _, .., last] => format!("{}-{}", name(*first), name(*last)),
            _ => run.iter().map(|&day| name(day)).collect::<Vec<_>>().join(","),
        });
        let Self { from, to, .. } = self;
        write!(
            out,
            "{} {:02}:{:02}-{:02}:{:02}",
            runs.collect::<Vec<_>>().join(","),
            from / 60,
            from % 60,
            to / 60,
            to % 60
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_read_as_people_write_them() {
        for typed in ["mon-fri 22:00-07:00", "Weekdays 10pm to 7 AM", " Monday - Thursday, fri 22–7.00;"] {
            assert_eq!(parse(typed).unwrap()[0].to_string(), "mon-fri 22:00-07:00", "{typed}");
        }
        assert_eq!(parse("sat-mon 9-24:00").unwrap()[0].to_string(), "mon,sat,sun 09:00-00:00");
        for bad in ["evenings", "22:00", "25:00-07:00", "someday 1-2"] {
            assert!(parse(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn quiet_hours_hold_across_midnight_and_daylight_saving() {
        let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let spans = parse("sat 22:00-07:00; wed 00:00-00:00").unwrap();
        for (instant, quiet) in [
            ("2026-03-28T21:59+01:00", false),
            ("2026-03-28T22:00+01:00", true),
            ("2026-03-29T06:59+02:00", true),
            ("2026-03-29T07:00+02:00", false),
            ("2026-03-29T23:00+02:00", false),
            ("2026-10-24T06:00+02:00", false),
            ("2026-10-25T06:59+01:00", true),
            ("2026-10-25T07:00+01:00", false),
            ("2026-10-28T23:59+01:00", true),
            ("2026-10-29T00:00+01:00", false),
        ] {
            assert_eq!(is_quiet(&spans, Time::of(instant.parse().unwrap()), &berlin), quiet, "{instant}");
        }
    }
}
