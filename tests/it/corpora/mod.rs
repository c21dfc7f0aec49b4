//! Grammars, localized corpora and cross-lingual tasks.

pub mod augment;
mod expand;
mod sentences;
