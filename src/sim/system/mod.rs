//! The rule-based system policy.

mod policy;

pub use policy::RuleBasedSystem;
