//! Derives templates for a service that a pack does not cover.

mod rules;
mod schema_rows;
mod service_rows;

pub(crate) use service_rows::is_native;
pub(super) use service_rows::service_rows;
