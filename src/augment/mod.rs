//! Makes more labelled sentences from a few, in a language that needs no pack.
//!
//! Each seed becomes a pattern of words and slots. A new sentence recombines the patterns of one intent, and fills their
//! slots with values from the seeds, the user's lists, CLDR and the bundled lists.

mod affix;
mod cldr;
mod draft;
mod framing;
mod kinds;
mod lists;
mod pattern;
mod phrases;
mod recognize;
mod run;
mod sampler;
mod screen;
mod script;
mod seeds;
mod similarity;
mod slots;
mod spelling;
mod splice;
mod technique;
mod vary;
mod with_model;

#[cfg(feature = "cli")]
pub(crate) use kinds::kind_names;
pub use recognize::Evidence;
pub(crate) use run::Augmenter;
pub use run::SuspectSeed;
pub use seeds::AugmentSettings;
pub(crate) use seeds::Seeds;
pub use slots::SlotReport;
pub use technique::Technique;
pub(crate) use with_model::{SentenceWriter, Written};
