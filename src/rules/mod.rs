//! The records and rules of a stateful service, and the interpreter that runs calls on them.
//!
//! Rules are Jinja expressions. minijinja parses them, but we evaluate them ourselves, for three
//! reasons: numbers must be exact decimals, effects must assign to the fields of records, and the
//! assistant must know which records an expression reads, so that it can look them up first.

mod changes;
mod compile;
mod compile_calls;
mod compile_effects;
mod difference;
mod eval;
mod filters;
mod json;
mod program;
mod runtime;

pub(crate) use compile::{Compiler, Signature};
pub(crate) use difference::result_difference;
pub(crate) use json::Owner;
pub use json::{Json, Object};
pub(crate) use program::{Collection, Expr, Program, Rule, Tool, Uses};
pub(crate) use runtime::{Arguments, Read, Reply, Runtime};
