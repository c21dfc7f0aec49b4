//! A cache of compiled packs for a file of dialogues, in which each dialogue names its own language and date.

use std::collections::HashMap;

use super::compiled_pack::CompiledPack;
use crate::dialogue::record::Dialogue;
use crate::nlg::pack::Packs;
use crate::schema::Schema;
use crate::{Result, Str};

/// Compiles each language once, when a dialogue first needs it.
#[derive(Debug, Default)]
pub struct CompiledPacks {
    packs: Packs,
    /// The language of dialogues that name none.
    language: Option<Str>,
    compiled_packs: HashMap<Str, CompiledPack>,
    schema: Option<Schema>,
}

impl CompiledPacks {
    /// A cache over `packs`. `language` is used for dialogues that name no language.
    pub fn new(packs: Packs, language: Option<Str>) -> Self {
        Self { packs, language, ..Self::default() }
    }

    /// The schema with `today` set to the dialogue's date, and the compiled pack of its language if it has one.
    /// `schema` must be the same in every call.
    pub fn of(&mut self, dialogue: &Dialogue, schema: &Schema) -> Result<(&Schema, Option<&CompiledPack>)> {
        let dated = self.schema.get_or_insert_with(|| schema.clone());
        dated.today = dialogue.today.as_deref().and_then(crate::schema::date).unwrap_or(schema.today);
        let Some(language) = dialogue.language.as_ref().or(self.language.as_ref()) else { return Ok((dated, None)) };
        if !self.compiled_packs.contains_key(language) {
            self.compiled_packs
                .insert(language.clone(), CompiledPack::partial(&self.packs.get_or_empty(language)?, dated)?);
        }
        Ok((dated, self.compiled_packs.get(language)))
    }
}
