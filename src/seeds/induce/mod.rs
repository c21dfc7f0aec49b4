//! Induces templates, values and user habits from aligned seed turns.

mod boundaries;
mod carrier_phrases;
mod category_forms;
mod delexicalize;
mod described;
mod edits;
mod entities;
mod form_table;
mod forms;
mod habits;
mod inducer;
mod learned_pack;
mod mentions;
mod named_forms;
mod pack_forms;
mod paradigms;
mod phrases;
mod quantities;
mod samples;
mod slot_forms;
mod templates;
mod transfer;
mod value_formats;
mod values;

pub(super) use boundaries::split_clitics;
pub(super) use carrier_phrases::CarrierPhrases;
pub(super) use delexicalize::Delexicalizer;
pub(super) use entities::learn_entities;
pub(super) use habits::learn_habits;
pub(super) use inducer::TemplateInducer;
pub(super) use learned_pack::LearnedPack;
pub(super) use paradigms::Paradigms;
pub(crate) use samples::{Samples, ValueKind};
pub(super) use transfer::transfer_templates;
pub(super) use value_formats::learn_value_formats;
pub(super) use values::learn_values;
