//! Turns a message's body into lines of text.

pub mod html;
pub mod line;
pub mod parts;
pub mod plain;
