//! Learns templates, values and habits from seed dialogues, and retrieves seeds as examples for a model.

mod align;
mod corpus;
mod filter;
mod induce;
mod learn;
mod logs;
pub mod retrieve;

pub use align::Repairs;
pub(crate) use align::repair_spans;
pub use corpus::Seeds;
pub(crate) use induce::{Samples, ValueKind};
