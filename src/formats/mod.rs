//! Reads and writes files of dialogues: our record, spreadsheets and outside formats.

pub mod export;
mod import;
mod output;
pub mod sheet;
mod sidecars;

pub(crate) use import::{ChatEvent, LoggedCall, LoggedChat, ReadMode, infer_schema, read_call_log};
pub use import::{Corpus, DialogueLines, Numbered};
pub use output::{Output, with_sidecars};
pub use sidecars::sidecar;
pub(crate) use sidecars::{declares, is_complete, merge_schemas, run_of, with_completeness};
