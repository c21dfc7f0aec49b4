//! Tests of the command and the library, as users meet them.

mod dialogues;
mod goals;
mod grammar;
mod languages;
mod output;
mod packs;
mod properties;
mod schemas;
mod support;
mod tables;
mod validator;
mod wording;
