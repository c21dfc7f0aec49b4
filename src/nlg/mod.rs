//! Natural language generation: turns acts into words, with the templates of a language pack.

mod compile;
mod compound;
mod derive;
mod pack;
mod realize;
mod schema_rows;
mod values;

pub use compile::{CompiledPack, CompiledPacks};
pub(crate) use compile::{escape, placeholder_name, possible_values};
pub(crate) use derive::is_native;
pub(crate) use pack::{GAP, Glossary, PackRow, RowRequest, language_tag, without_gaps, without_placeholders};
pub use pack::{Pack, Packs};
pub use realize::{DialogueRealizer, Mix};
pub(crate) use realize::{RealizedTurn, TurnRealizer};
pub(crate) use values::SurfaceForm;

/// The language of a run or a schema that names none.
pub fn default_language() -> &'static str {
    &crate::schema::hints::HINTS.language
}
