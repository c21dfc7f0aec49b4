//! The rule-based system policy.

mod policy;

pub(super) use policy::{RuleBasedSystem, SystemStyle, UnavailableValue};
