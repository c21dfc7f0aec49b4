//! The `pack` commands.

mod target;
mod with_model;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::runner::Commands;
use crate::generate::{Generator, Settings};
use crate::nlg::{Pack, Packs};
use crate::schema::{Schema, Sources};
use crate::{Error, Result};

pub use target::{PackSummary, PackTarget};
pub use with_model::{ModelPackOptions, ModelPackTask};

/// The number of dialogues that are generated to check a pack.
const TRIAL_DIALOGUES: u64 = 300;

impl Commands {
    /// Starts a pack for `language`, with a blank row for each template that the schema needs and `packs` lack.
    pub fn new_pack(&self, language: &str, packs: &[PathBuf], target: &PackTarget) -> Result<PackSummary> {
        self.run(|| {
            let schema = Schema::load(&target.sources)?;
            target.save(&Packs::read(packs)?.get_or_empty(language)?.scaffold(&schema)?, &schema)
        })
    }

    /// Learns a pack from the dialogues in `seeds`, on top of `packs`. The default language is that of the seeds.
    pub fn learn_pack(
        &self,
        seeds: &[PathBuf],
        language: Option<&str>,
        packs: &[PathBuf],
        target: &PackTarget,
    ) -> Result<PackSummary> {
        self.run(|| {
            let generator = Generator::new(&Settings {
                sources: target.sources.clone(),
                seeds: seeds.into(),
                languages: language.into_iter().map(Into::into).collect(),
                packs: packs.into(),
                ..Settings::default()
            })?;
            self.emit_notes(generator.notes())?;
            let no_seeds = || Error::new("there are no seed dialogues to learn from; name some with --seeds");
            target.save(generator.learned().ok_or_else(no_seeds)?, generator.schema())
        })
    }

    /// Writes `pack` as a folder or as a spreadsheet. It is a folder, a spreadsheet or the tag of a bundled pack.
    /// A spreadsheet also gets a blank row for each missing form or value, and each missing key that a stateful service uses.
    pub fn convert_pack(&self, pack: &Path, target: &PackTarget) -> Result<PackSummary> {
        self.run(|| {
            let (mut pack, sources) = (bundled(pack).unwrap_or_else(|| Pack::read(pack))?, &target.sources);
            let schema = Schema::load(sources)?;
            if crate::io::is_sheet(&target.output) {
                pack = pack.with_blanks(&schema, !sources.services.is_empty() || !sources.schemas.is_empty())?;
            }
            target.save(&pack, &schema)
        })
    }

    /// Checks a pack, and returns the number of trial dialogues that passed. The error lists all its problems.
    pub fn check_pack(&self, pack: &Path, sources: &Sources) -> Result<u64> {
        self.run(|| {
            self.emit_notes(&check(pack, sources)?)?;
            Ok(TRIAL_DIALOGUES)
        })
    }
}

/// The bundled pack with the language tag `name`, unless a file has that name.
fn bundled(name: &Path) -> Option<Result<Pack>> {
    Pack::bundled(name.to_str().filter(|_| !name.exists())?)
}

/// Returns notes about the optional keys that the pack lacks, and about derived templates that are guesses.
fn check(path: &Path, sources: &Sources) -> Result<Vec<String>> {
    let (mut problems, mut packs, bundled) = (Error::default(), Packs::default(), bundled(path));
    let is_bundled = bundled.is_some();
    let pack = bundled.unwrap_or_else(|| Pack::read_all(path, &mut problems))?;
    if sources.services.is_empty() && !is_bundled {
        let (schema, mut seen) = (Schema::declared(&sources.schemas)?, HashSet::new());
        for row in &pack.rows {
            if let Some(name) = row.service.as_ref().filter(|name| schema.service(name).is_none() && seen.insert(*name))
            {
                problems.add(row.place.error(format!(
                    "there is no service `{name}`; name its schema with --schema, or correct the name"
                )));
            }
        }
        // Without its services, the pack would also be reported to lack every template of the others.
        if !seen.is_empty() {
            return Err(problems);
        }
    }
    let settings =
        Settings { sources: sources.clone(), languages: vec![pack.language.to_string()], ..Settings::default() };
    if !is_bundled {
        packs.add(pack.clone());
    }
    let (mut notes, whole_pack) = (Vec::new(), packs.get(&pack.language));
    if let Some(generator) = problems.keep(Generator::with_packs(&settings, packs)) {
        let failures = (0..TRIAL_DIALOGUES).filter_map(|index| generator.draft(index, 0).err());
        failures.take(10).for_each(|failure| problems.add(failure));
        notes.extend(pack.stateful_note(generator.schema())?);
        notes.extend(whole_pack?.guess_notes(generator.schema())?);
    }
    problems.or(notes)
}
