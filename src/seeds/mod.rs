//! Learning from seed dialogues, and retrieving them.

mod align;
mod borrow;
mod categories;
mod corpus;
mod doubts;
mod entities;
mod evidence;
mod habits;
mod holes;
mod learn;
mod lesson;
mod lines;
mod mend;
mod personal;
pub mod retrieve;
mod samples;
mod shapes;
mod stock;
mod strays;
mod tasks;
mod templates;
mod wording;

pub use corpus::{Repairs, Seeds};
use lesson::LearnedPack;
pub(crate) use {mend::repair_spans, samples::Samples, samples::ValueKind};
