//! Tests of the command and the library, as users meet them.

mod affixes;
mod commands;
mod corpora;
mod dialogues;
mod eval;
mod exports;
mod goals;
mod grammar;
mod imports;
mod languages;
mod large_files;
#[cfg(feature = "local")]
mod local;
mod localize;
mod manual;
mod model;
mod output;
mod pack_sheets;
mod packs;
mod policies;
mod properties;
mod schemas;
mod seeds;
mod sentences;
mod short_values;
mod simulate;
mod snapshots;
mod stateful;
mod support;
mod tables;
mod text;
mod validator;
mod wording;
