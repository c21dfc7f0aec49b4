//! Labelled sentences, which is what single-turn files hold: a text with its intent and entities.
//!
//! `import/sentences` reads their formats, and `export/sentences` writes them.

mod files;
pub(super) mod layout;
pub(crate) mod markup;
pub(super) mod offsets;
pub(super) mod record;
pub(super) mod sentence;

pub(crate) use files::SentenceOutput;
pub(crate) use layout::SentenceFormat;
pub(crate) use sentence::{Entity, Sentence, SentenceSet};
