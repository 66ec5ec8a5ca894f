//! The user's language. Words come from the Fluent catalogues in `locales/`, which the window shares.

mod catalogue;
mod choice;
mod formats;
mod phrase;

pub use self::choice::{Language, SYSTEM, find_language, follow, language_tags};
pub use self::formats::{time_of_day, time_to_the_second};
pub use self::phrase::{Argument, Phrase};
