//! Reads dialogues, with one file for each format.

mod call_log;
mod convlab;
mod corpus;
mod data_files;
mod infer_schema;
mod jsonl;
mod m2m;
mod multiwoz;
mod normalize;
pub(super) mod sentences;
mod sgd;
mod stream;

pub(crate) use call_log::{ChatEvent, LoggedCall, LoggedChat, read_call_log, speaker_named};
pub use corpus::Corpus;
pub(crate) use corpus::{ReadMode, records};
pub(super) use data_files::data_files;
pub(crate) use infer_schema::infer_schema;
pub(crate) use jsonl::JsonLines;
pub(super) use sgd::services;
pub use stream::Numbered;
pub(crate) use stream::{DialogueStream, parse};
