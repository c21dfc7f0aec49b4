//! The rule-based system policy.

mod confirm;
mod policy;

pub use policy::RuleBasedSystem;
pub(super) use policy::action::{SystemAction, SystemView};
