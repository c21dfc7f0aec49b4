//! Keeps personal details in seeds out of the output and out of prompts.
//!
//! A detail that is a slot's value is replaced by a made-up one: `identifiers` does this for numbers and codes, and
//! `names` for people and streets. `detect` finds the details outside slots. No template that contains one is learned,
//! and it is masked in the seeds that a model may see.

mod detect;
mod identifiers;
mod lexicon;
mod names;
mod patterns;
mod rewrite;

pub(crate) use detect::detect;
pub(crate) use identifiers::{has_contact, invent, is_identifier, replace_identifiers};
pub(crate) use lexicon::CommonWords;
pub(crate) use names::replace_names;
pub(crate) use rewrite::mask;
