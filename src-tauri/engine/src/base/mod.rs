//! Time, text, languages and errors. It knows nothing else of Postbell.

pub mod address;
pub mod error;
pub mod failure;
pub mod language;
pub mod panic;
pub mod sync;
pub mod text;
pub mod thread;
pub mod time;
pub mod time_of_day;
pub mod utf7;
