//! Reads schemas in outside formats: SGD and tool definitions.

mod sgd;
pub(crate) mod tools;

pub(super) use sgd::read;
