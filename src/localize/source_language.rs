//! The language that a corpus is translated from.

use std::collections::HashSet;

use super::survey::NumberWords;
use crate::dialogue::record::Dialogue;
use crate::nlg::{Glossary, Pack, Packs, language_tag};
use crate::schema::Schema;
use crate::{Result, Str};

/// The words and number words of the source language.
pub(super) struct SourceLanguage {
    pub language: Str,
    pub numbers: NumberWords,
    pub vocabulary: HashSet<String>,
}

impl SourceLanguage {
    pub fn new(language: &str, packs: &Packs, schema: &Schema) -> Result<Self> {
        let pack = packs.get_or_empty(language)?;
        let numbers = core(&pack, schema)?.numbers;
        Ok(Self { numbers, vocabulary: pack.vocabulary(), language: pack.language })
    }

    pub fn has(&self, dialogue: &Dialogue) -> bool {
        dialogue.language.as_ref().is_none_or(|own| language_tag(own).is_ok_and(|own| own == self.language))
    }
}

/// The part of `pack` that belongs to no service.
pub(super) fn core(pack: &Pack, schema: &Schema) -> Result<Glossary> {
    Glossary::new(pack, &Schema { services: Vec::new(), ..schema.clone() })
}
