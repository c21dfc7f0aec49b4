//! Files of dialogues: our record, and one file for each outside format.

mod convlab;
mod corpus;
pub mod export;
mod grouping;
mod infer;
pub mod jsgf;
mod lines;
mod m2m;
mod multiwoz;
mod names;
mod notation;
mod sgd;
pub mod sheet;
mod sidecars;
mod tidy;

pub use corpus::Corpus;
pub(crate) use corpus::ReadMode;
pub(crate) use infer::infer_schema;
pub use lines::{DialogueLines, Numbered};
pub use sidecars::sidecar;
pub(crate) use sidecars::{declares, is_complete, merge_schemas, run_of, with_completeness};
