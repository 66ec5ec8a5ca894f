//! The user's language. Words come from the Fluent catalogues in `locales/`, which the window shares.

mod catalogue;
mod choice;
mod locale;
mod phrase;

pub use self::choice::{Language, SYSTEM, find_language, follow, language_tags};
pub use self::locale::locale;
pub use self::phrase::{Argument, Phrase};
