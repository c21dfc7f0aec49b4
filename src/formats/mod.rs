//! Files of dialogues: our record, and one file for each outside format.

mod convlab;
mod corpus;
pub mod export;
mod infer;
pub mod jsgf;
mod lines;
mod m2m;
mod multiwoz;
mod names;
mod notation;
mod sgd;
pub mod sheet;
mod tidy;

pub use corpus::{Corpus, sidecar};
pub(crate) use infer::schema as infer_schema;
pub use lines::{Lines, Numbered};
