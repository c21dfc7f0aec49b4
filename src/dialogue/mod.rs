//! The data of a dialogue (goals, acts, outlines and the record), and the state tracker.

mod act;
mod goal;
mod item;
mod outline;
pub mod record;
mod situation;
mod state_update;
mod tracker;
mod translation;

pub use act::{Act, Speaker, TemplateKey};
pub use goal::{Constraint, Customer, Ending, Firmness, Goal, Outcome, Profile, Request, Task, Wish};
pub use item::{Item, Parts};
pub use outline::{Call, CallResult, Move, Outline, State, Turn, Values};
pub use situation::Situation;
pub use state_update::update_states;
pub(crate) use tracker::StateTracker;
pub(crate) use translation::{DialogueFingerprint, translation_key};
