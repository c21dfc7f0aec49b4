//! Learning from seed dialogues.

mod corpus;
mod mend;
pub mod retrieve;
mod scrub;

pub use corpus::{Repairs, Seeds};
