//! Files of dialogues.

mod lines;

pub use lines::{Lines, Numbered};
