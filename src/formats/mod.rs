//! Reads and writes files of dialogues and of sentences: our record, spreadsheets and outside formats.

mod chat_log;
pub mod export;
mod import;
mod output;
mod sentences;
#[doc(hidden)]
pub mod sheet;
mod sidecars;

#[doc(hidden)]
pub use chat_log::ChatLog;
pub(crate) use import::sentences::SentenceFiles;
pub(crate) use import::{ChatEvent, LoggedCall, LoggedChat, ReadMode, infer_schema, read_call_log};
pub use import::{Corpus, Numbered};
pub(crate) use import::{DialogueStream, JsonLines, parse, records};
#[doc(hidden)]
pub use output::Output;
pub(crate) use output::with_sidecars;
pub(crate) use sentences::{Entity, Sentence, SentenceFormat, SentenceOutput, SentenceSet, markup};
pub(crate) use sidecars::sidecar;
pub(crate) use sidecars::{declares, is_complete, merge_schemas, run_of, with_completeness};
