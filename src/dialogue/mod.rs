//! Goals, acts, outlines and the record: plain data.

mod act;
mod goal;
mod outline;
pub mod record;
mod restate;
mod translation;

pub use act::{Act, Cue, Speaker};
pub use goal::{Constraint, Firmness, Goal, Outcome, Profile, Task};
pub use outline::{Call, Found, Item, Move, Outline, State, Turn, Values};
pub use restate::restate;
pub(crate) use translation::{Fingerprint, translation_key};
