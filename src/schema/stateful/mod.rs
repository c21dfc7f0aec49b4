//! Stateful services: those that have `records`, and whose intents are described by rules.

mod compile;
mod declare;
mod local;
mod model;
mod plan;
mod records;
mod rule;
mod value;

pub(super) use compile::compile;
pub(super) use declare::declare_slots;
pub(crate) use local::{Direction, Localization};
pub(crate) use model::{Facts, Logic, MAX_MEMBERS, ValueSource};
pub use model::{ParameterShape, Policy, PolicyRule};
pub(super) use records::{RecordFiles, load_records};
