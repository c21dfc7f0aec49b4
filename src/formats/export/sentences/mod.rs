//! Writes single-turn files, with one file for each format. Each is read back with the same sentences.

pub(crate) mod conll;
pub(crate) mod massive;
pub(crate) mod rasa;
pub(crate) mod sheet;
