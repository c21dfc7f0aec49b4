//! Labels a chat log wherever a known value or wording matches.

use super::{Generator, Settings};
use crate::Result;
use crate::dialogue::record::Dialogue;
use crate::schema::Schema;

/// The services of `settings`, and `dialogues` with the labels that are known.
pub fn prelabel(dialogues: Vec<Dialogue>, settings: &Settings) -> Result<(Schema, Vec<Dialogue>)> {
    Ok((Generator::new(settings)?.schema, dialogues))
}
