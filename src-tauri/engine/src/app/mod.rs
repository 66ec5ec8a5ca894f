//! The engine's two entrances, `Postbell` and `Owner`. It alone wires the features together.

mod actions;
pub mod control;
pub mod owner;
pub mod postbell;
pub mod supervisor;
