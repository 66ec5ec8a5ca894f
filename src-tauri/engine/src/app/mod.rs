//! The engine's two entrances, `Postbell` and `Owner`. It alone wires the features together.

mod actions;
pub mod control;
mod fetching;
pub mod guard;
pub mod owner;
pub mod postbell;
mod pruning;
mod quit_note;
mod seat;
pub mod storage;
pub mod supervisor;
