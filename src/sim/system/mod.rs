//! The rule-based system policy.

mod confirm;
mod policy;

pub use policy::RuleBasedSystem;
