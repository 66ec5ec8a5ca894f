//! The locale in which this process writes numbers and times.

use std::sync::Mutex;

use fluent_bundle::FluentValue;
use icu_decimal::DecimalFormatter;
use icu_locale_core::{LanguageIdentifier, langid};

use crate::base::sync::lock;

/// For a system that names none.
pub const PLAIN_ENGLISH: LanguageIdentifier = langid!("en-GB");

static LOCALE: Mutex<LanguageIdentifier> = Mutex::new(PLAIN_ENGLISH);

pub fn locale() -> LanguageIdentifier {
    lock(&LOCALE).clone()
}

pub fn set_locale(locale: LanguageIdentifier) {
    *lock(&LOCALE) = locale;
}

/// `None` leaves the value to Fluent, which does not group digits.
pub fn write_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    if !number.options.use_grouping {
        return None;
    }
    let formatter = DecimalFormatter::try_new((&locale()).into(), Default::default()).ok()?;
    Some(formatter.format(&(number.value as u64).into()).to_string())
}
