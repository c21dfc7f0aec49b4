//! Affixes and small words whose form depends on the word next to them, as in "an apple" or "İzmir'de".
//!
//! A template is written with any one form of the affix. When a placeholder is filled, the written form is replaced by
//! the one that fits.

mod apply;
mod parse;
mod rules;
mod sounds;

pub(super) use apply::StemStart;
pub(crate) use rules::Affixes;
