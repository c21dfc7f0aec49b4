//! Variants of the names and descriptions of a service's slots and intents, for training zero-shot trackers.

mod rules;
mod terms;

pub(crate) use rules::by_rule;
pub(crate) use terms::{ServiceTerms, Term};
