//! Natural language generation: turns acts into words, with the templates of a language pack.

// Each module imports only the modules above it.
mod syntax;

mod marks;

mod pack;

mod affixes;

mod derive;

mod compile;

mod realize;

mod coverage;

mod authoring;

mod glossary;

pub(crate) use authoring::{RowRequest, SampleTurns, without_placeholders};
#[doc(hidden)]
pub use compile::CompiledPack;
pub(crate) use compile::CompiledPacks;
pub(crate) use compile::{Calendar, possible_values, visible};
pub(crate) use derive::is_native;
pub(crate) use glossary::{GAP, Glossary, without_gaps};
#[doc(hidden)]
pub use pack::{Pack, Packs};
pub(crate) use pack::{PackRow, language_tag};
#[doc(hidden)]
pub use realize::DialogueRealizer;
pub use realize::{ItemPosition, Mix, RealizedTurn, Realizer};
pub(crate) use realize::{SurfaceForm, TurnRealizer};
pub(crate) use syntax::{escape, placeholder_name};

/// The language of a run or a schema that names none.
pub fn default_language() -> &'static str {
    &crate::schema::hints::HINTS.language
}
