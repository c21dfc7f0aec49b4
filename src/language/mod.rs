//! Language packs, the forms of values, and the wording of an outline. It knows no policy.

mod audit;
mod bind;
mod calendar;
mod compile;
mod conditions;
mod cue;
mod derive;
pub mod draft;
mod finish;
mod form;
pub(crate) mod glossary;
mod guest;
mod guide;
mod instruction;
mod jinja;
mod lexicon;
mod locate;
mod needs;
mod pack;
mod packs;
mod record;
mod repertoire;
mod save;
mod scaffold;
mod sheet;
mod slots;
mod teller;
mod template;
mod typing;
mod voice;
mod voices;
mod when;
mod writer;

pub use locate::{ValueMismatch, reword};
pub use pack::Pack;
pub(crate) use pack::{PackRow, language_tag};
pub use packs::Packs;
pub use record::{DialogueRealizer, Mix};
pub(crate) use teller::{RealizedTurn, TurnRealizer};
pub use voice::CompiledPack;
pub use voices::CompiledPacks;
pub(crate) use {bind::is_native, compile::placeholder_name, locate::SurfaceForm, template::escape};

/// The language of a run or a schema that names none.
pub fn default_language() -> &'static str {
    &crate::schema::hints::HINTS.language
}
