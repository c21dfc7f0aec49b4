//! Learning from seed dialogues, and retrieving them.

mod align;
mod corpus;
mod filter;
mod induce;
mod learn;
pub mod retrieve;

pub use align::Repairs;
pub(crate) use align::repair_spans;
pub use corpus::Seeds;
pub(crate) use induce::{Samples, ValueKind};
