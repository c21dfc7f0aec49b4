//! Reads OpenAI tool definitions as a schema.

use super::spec::ServiceSpec;
use crate::Result;
use crate::input::Source;
use crate::input::yaml::Entries;

/// The services of `source`, if it holds tool definitions. `notes` gets what cannot be expressed.
pub(super) fn read(_source: &Source, _notes: &mut Vec<String>) -> Option<Result<Entries<ServiceSpec>>> {
    None
}
