//! Checks a file's dialogues against the schema and the tables that they were generated from.

use std::collections::BTreeSet;
use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Deserialize;

use crate::check::{Fault, check};
use crate::dialogue::record::Dialogue;
use crate::formats::sidecar;
use crate::generate::{Generator, Settings};
use crate::io::{Fingerprint, MAX_DOCUMENT_MB, Source};
use crate::model::lock;
use crate::schema::{Schema, Sources};
use crate::{Place, Result, Str};

/// How many pairs of a day and a language are kept loaded at once.
const MAX_LOADED: usize = 32;

/// The inputs that a run file lists.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Inputs {
    /// Only `generate` writes this.
    method: Option<String>,
    schemas: Vec<PathBuf>,
    services: Vec<String>,
    db: Option<PathBuf>,
    values: Option<PathBuf>,
    packs: Vec<PathBuf>,
    seeds: Vec<PathBuf>,
    languages: Vec<String>,
}

#[derive(Deserialize)]
struct RunFile {
    settings: Inputs,
    #[serde(default)]
    inputs: Vec<Fingerprint>,
}

/// The schema for each pair of a generated dialogue's day and a language.
type LoadedSchemas = HashMap<(Option<Str>, Option<Str>), Arc<Schema>>;

/// Checks the dialogues of one file.
#[derive(Default)]
pub(super) struct Validator {
    /// The schema beside the file.
    stored: Option<Schema>,
    /// The inputs of the run, if they are to be read.
    settings: Option<Settings>,
    /// Whether the values may come from a source other than the packs, as those of `localize` do.
    is_derived: bool,
    loaded: Mutex<LoadedSchemas>,
    /// The services of generated dialogues, first those without a table and then those with one.
    services: Mutex<[BTreeSet<Str>; 2]>,
}

impl Validator {
    /// A validator that has only `schema`.
    pub fn of_schema(schema: Schema) -> Self {
        Self { stored: Some(schema), ..Self::default() }
    }

    /// A validator for `file`. With `sources` or `packs`, it reads the tables and records too, and takes the inputs
    /// that are not named from the run file. Without them, it does so only if a service is stateful and the run's
    /// inputs are unchanged. Otherwise it has only the schema beside the file.
    pub fn open(file: &Path, mut sources: Sources, packs: Vec<PathBuf>) -> Result<Self> {
        let beside = [sidecar(file, "schema")];
        let is_named =
            !sources.schemas.is_empty() || sources.db.is_some() || sources.values.is_some() || !packs.is_empty();
        let stored = match beside[0].exists() {
            true if is_named => Schema::declared(&beside).ok(),
            true => Some(Schema::declared(&beside)?),
            false if is_named => None,
            false => {
                let problem = format!("there is no {} beside it; name the schema with --schema", beside[0].display());
                return Err(Place::file(file).error(problem));
            }
        };
        let run = Source::read(&sidecar(file, "run"), MAX_DOCUMENT_MB).and_then(|source| source.json::<RunFile>());
        let is_derived = run.as_ref().is_ok_and(|run| run.settings.method.is_none());
        let (run, recorded) =
            run.ok().filter(|_| !is_derived).map(|run| (run.settings, run.inputs)).unwrap_or_default();
        let is_at_hand = run.db.iter().chain(&run.values).chain(&run.packs).chain(&run.seeds).all(|path| path.exists());
        let or_recorded = |given: Vec<PathBuf>, recorded: Vec<PathBuf>| {
            if given.is_empty() { recorded.into_iter().filter(|path| path.exists()).collect() } else { given }
        };
        if sources.schemas.is_empty() {
            sources.schemas = run.schemas;
        }
        if sources.services.is_empty() {
            sources.services = run.services;
        }
        sources.db = sources.db.or(run.db.filter(|path| path.exists()));
        sources.values = sources.values.or(run.values.filter(|path| path.exists()));
        let (packs, seeds) = (or_recorded(packs, run.packs), or_recorded(Vec::new(), run.seeds));
        let settings = Settings { sources, packs, seeds, languages: run.languages, ..Settings::default() };
        let is_stateful = stored.iter().flat_map(|schema| &schema.services).any(|service| service.policy.is_some());
        let reads_data = is_named || is_stateful && is_at_hand && is_unchanged(&settings, &recorded);
        let (loaded, services) = Default::default();
        Ok(Self { stored, settings: reads_data.then_some(settings), is_derived, loaded, services })
    }

    /// The faults of `dialogue`. It is an error if the schema or its data cannot be read.
    pub fn check(&self, dialogue: &Dialogue) -> Result<Vec<Fault>> {
        let Some(settings) = &self.settings else {
            return Ok(self.stored.iter().flat_map(|schema| check(dialogue, schema)).collect());
        };
        let schema = self.schema_of(dialogue, settings)?;
        for name in dialogue.services.iter().filter(|_| dialogue.goal.is_some()) {
            let service = schema.service(name).map(|id| &schema.services[id]);
            let local = service.zip(dialogue.language.as_ref()).and_then(|(service, tag)| service.local_values(tag));
            lock(&self.services)[usize::from(local.is_some())].insert(name.clone());
        }
        Ok(check(dialogue, &schema))
    }

    fn schema_of(&self, dialogue: &Dialogue, settings: &Settings) -> Result<Arc<Schema>> {
        let mut loaded = lock(&self.loaded);
        if loaded.len() > MAX_LOADED {
            loaded.clear();
        }
        let today = dialogue.goal.as_ref().map(|_| dialogue.today.clone().unwrap_or_default());
        Ok(Arc::clone(match loaded.entry((today, dialogue.language.clone())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(load(settings, dialogue, self.stored.as_ref(), self.is_derived)?.into()),
        }))
    }

    /// The services whose generated dialogues were all checked against a table.
    pub fn services_with_tables(&self) -> Vec<Str> {
        let [without, with] = &*lock(&self.services);
        with.difference(without).cloned().collect()
    }
}

/// Whether the schemas and data of `settings` are the files that the run `recorded`.
fn is_unchanged(settings: &Settings, recorded: &[Fingerprint]) -> bool {
    let is_recorded = |input: &Fingerprint| recorded.iter().any(|old| old.sha256 == input.sha256);
    !recorded.is_empty()
        && Generator::new(settings).is_ok_and(|generator| generator.schema().inputs.iter().all(is_recorded))
}

/// Rebuilds the schema of the run that generated `dialogue`, as far as the available inputs allow.
fn load(settings: &Settings, dialogue: &Dialogue, stored: Option<&Schema>, is_derived: bool) -> Result<Schema> {
    let Some(language) = dialogue.language.as_ref().filter(|_| dialogue.goal.is_some()) else {
        return Schema::declared(&settings.sources.schemas);
    };
    let mut settings = settings.clone();
    settings.sources.today = dialogue.today.as_deref().and_then(crate::schema::date);
    // The first language of a run supplies the values that the schema lacks.
    settings.languages.truncate(1);
    settings.languages.retain(|first| first != language.as_str());
    settings.languages.push(language.to_string());
    if !is_derived && let Ok(generator) = Generator::new(&settings) {
        let mut schema = generator.schema().clone();
        schema.merge_stored(&Schema::declared(&settings.sources.schemas)?, stored, Some(language));
        return Ok(schema);
    }
    // Without the pack, only the schema's own language is known to use the values of the tables unchanged.
    let mut schema = Schema::as_generated(&settings.sources, stored, Some(language))?;
    if schema.services.iter().all(|service| service.is_in(language)) {
        schema.add_language(language, |_, _, value| value.clone());
    }
    Ok(schema)
}
