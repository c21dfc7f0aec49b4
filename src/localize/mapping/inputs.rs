//! The inputs from which a mapping is built.

use super::sheet::SheetChoices;
use crate::localize::survey::{NumberWords, Survey};
use crate::nlg::Pack;
use crate::schema::Schema;

/// What a mapping is made from.
pub(crate) struct MappingInputs<'a> {
    pub schema: &'a Schema,
    pub survey: &'a Survey,
    /// The number words of the source language.
    pub numbers: &'a NumberWords,
    pub pack: &'a Pack,
    pub choices: &'a SheetChoices,
    /// Whether the target language is the source language. If so, any value may stay unchanged.
    pub same_language: bool,
    pub seed: u64,
}
