//! Finds the pack for a language.

use std::collections::HashSet;
use std::path::PathBuf;

use super::{Pack, language_tag};
use crate::error::suggest;
use crate::{Error, Result, Str};

/// The packs that a run may use: the bundled packs, and the user's packs, which override them.
#[derive(Clone, Debug, Default)]
pub struct Packs {
    own: Vec<Pack>,
}

impl Packs {
    /// Reads the user's packs.
    pub fn read(folders: &[PathBuf]) -> Result<Self> {
        Ok(Self { own: folders.iter().map(|folder| Pack::read(folder)).collect::<Result<_>>()? })
    }

    /// Adds a pack that overrides the earlier ones.
    pub fn add(&mut self, pack: Pack) {
        self.own.push(pack);
    }

    /// The languages of the user's packs, each once.
    pub fn languages(&self) -> Vec<Str> {
        let mut seen = HashSet::new();
        self.own.iter().map(|pack| pack.language.clone()).filter(|language| seen.insert(language.clone())).collect()
    }

    /// The pack for `tag`. One for `es-MX` builds on that for `es`.
    pub fn get(&self, tag: &str) -> Result<Pack> {
        let pack = self.get_or_empty(tag)?;
        if pack.rows.is_empty() && pack.inputs.is_empty() {
            let known = Pack::bundled_languages().into_iter().map(Str::from).chain(self.languages());
            return Err(Error::new(format!(
                "there is no pack for `{}`; make one with `dialogen pack new` and name it with --pack, or {}",
                pack.language,
                suggest("", known)
            )));
        }
        Ok(pack)
    }

    /// The pack for `tag`, or an empty pack if there is none.
    pub fn get_or_empty(&self, tag: &str) -> Result<Pack> {
        let tag = language_tag(tag).map_err(Error::new)?;
        let broader =
            |language: &str| tag.strip_prefix(language).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
        let bundled =
            Pack::bundled_languages().into_iter().filter(|language| broader(language)).filter_map(Pack::bundled);
        let own: Vec<Pack> = self.own.iter().filter(|pack| broader(&pack.language)).cloned().collect();
        let mut layers: Vec<Pack> = bundled.collect::<Result<_>>()?;
        // A whole pack that was written before its language had a bundled one may not fit on top of that.
        if own.iter().any(|pack| ["user.intent", "system.goodbye"].iter().all(|key| pack.has_core_key(key))) {
            layers.retain(|pack| !pack.has_core_key("replaceable"));
        }
        Ok(Pack { language: tag, ..layers.into_iter().chain(own).reduce(Pack::overlay).unwrap_or_default() })
    }
}

impl Pack {
    /// Whether the core has a row for `key` that was not learned from seeds.
    fn has_core_key(&self, key: &str) -> bool {
        self.rows.iter().any(|row| row.key == key && row.service.is_none() && !row.is_blank() && !row.is_learned())
    }
}
