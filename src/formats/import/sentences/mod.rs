//! Reads single-turn files, with one file for each format.

mod conll;
mod detect;
mod files;
mod massive;
mod rasa;
mod reader;
mod sheet;

pub(crate) use detect::{SentenceFiles, unknown_format};
pub(crate) use massive::parse as parse_massive;
pub(crate) use reader::SentenceReader;
