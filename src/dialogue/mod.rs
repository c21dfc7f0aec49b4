//! Goals, acts, outlines and the record: plain data.

mod act;
mod goal;
mod outline;
pub mod record;
mod state_update;
mod translation;

pub use act::{Act, Speaker, TemplateKey};
pub use goal::{Constraint, Firmness, Goal, Outcome, Profile, Task};
pub use outline::{Call, CallResult, Item, Move, Outline, State, Turn, Values};
pub use state_update::update_states;
pub(crate) use translation::{DialogueFingerprint, translation_key};
