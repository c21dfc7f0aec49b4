//! The inputs from which a mapping is built.

use super::sheet::SheetChoices;
use crate::localize::survey::{NumberWords, Survey};
use crate::nlg::Pack;
use crate::schema::Schema;

/// What a mapping is made from.
pub(crate) struct MappingInputs<'a> {
    pub schema: &'a Schema,
    pub survey: &'a Survey,
    /// Those of the corpus's language.
    pub numbers: &'a NumberWords,
    pub pack: &'a Pack,
    pub review: &'a SheetChoices,
    /// Whether the language stays, so that any value may.
    pub same_language: bool,
    pub seed: u64,
}
