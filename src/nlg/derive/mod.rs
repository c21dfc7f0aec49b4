//! Derives templates for a service that a pack does not cover.

// Each module imports only the modules above it.
mod lexicon;

mod variables;

mod pattern;

mod schema_rows;

mod facts;

mod rule;

mod rules;

mod service_rows;

pub(crate) use service_rows::is_native;
pub(super) use service_rows::service_rows;
