//! Numbers and times of day, as the user's locale writes them.

use fluent_bundle::FluentValue;
use icu_datetime::NoCalendarFormatter;
use icu_datetime::fieldsets::T;
use icu_decimal::DecimalFormatter;

use super::choice::current;
use crate::base::time::{Time, local_zone};

/// `None` leaves the value to Fluent, which does not group digits.
pub fn number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    if !number.options.use_grouping {
        return None;
    }
    let formatter = DecimalFormatter::try_new((&current().locale).into(), Default::default()).ok()?;
    Some(formatter.format(&(number.value as u64).into()).to_string())
}

pub fn time_of_day(time: Time) -> String {
    write_time(time, T::hm()).unwrap_or_else(|| time.local("%R"))
}

pub fn time_to_the_second(time: Time) -> String {
    write_time(time, T::hms()).unwrap_or_else(|| time.local("%T"))
}

fn write_time(time: Time, fields: T) -> Option<String> {
    let local = time.timestamp().to_zoned_datetime(local_zone());
    let [hour, minute, second] = [local.hour(), local.minute(), local.second()].map(i8::cast_unsigned);
    let time = icu_datetime::input::Time::try_new(hour, minute, second, 0).ok()?;
    Some(NoCalendarFormatter::try_new((&current().locale).into(), fields).ok()?.format(&time).to_string())
}
