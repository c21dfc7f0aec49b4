//! Grammars, localized corpora and cross-lingual tasks.

mod expand;
mod sentences;
