//! Induces templates, values and user habits from aligned seed turns.

mod carrier_phrases;
mod delexicalize;
mod described;
mod entities;
mod habits;
mod inducer;
mod learned_pack;
mod phrases;
mod samples;
mod templates;
mod transfer;
mod value_formats;
mod values;

pub(super) use carrier_phrases::CarrierPhrases;
pub(super) use delexicalize::Delexicalizer;
pub(super) use entities::learn_entities;
pub(super) use habits::learn_habits;
pub(super) use inducer::TemplateInducer;
pub(super) use learned_pack::LearnedPack;
pub(crate) use samples::{Samples, ValueKind};
pub(super) use transfer::transfer_templates;
pub(super) use value_formats::learn_value_formats;
pub(super) use values::learn_values;
