//! Localizes a labelled corpus: translates it, and replaces its values with local ones.
//!
//! The first pass lists the corpus's values, and builds a mapping from each to its local value. The second pass maps
//! the labels of each dialogue, writes the new text of its turns, and validates it.

mod dialogue;
mod draft;
mod labels;
mod mapping;
mod moves;
mod realize;
mod run;
mod source_language;
mod spellings;
mod survey;
mod translate;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::Serialize;

use crate::formats::Corpus;
use crate::io::{Fingerprint, MAX_TABLE_MB, Source};
use crate::nlg::{CompiledPack, Packs, default_language};
use crate::schema::Schema;
use crate::{Error, Place, Result};
use mapping::{Mapping, MappingInputs, sheet};
use source_language::SourceLanguage;
use survey::Survey;

pub use mapping::MappingCounts;
pub use run::{LeftOut, Localized};

/// The settings that determine how a corpus is localized.
#[derive(Clone, Debug, Default, Serialize)]
pub struct LocalizeSettings {
    /// The dialogues, in any layout that [`Corpus`] reads.
    pub corpus: PathBuf,
    /// The schema files. If empty, the schema that came with the corpus is used.
    pub schemas: Vec<PathBuf>,
    /// The source language. The default is the one that the dialogues or their schema name.
    pub from: Option<String>,
    /// The target language.
    pub language: String,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
    /// A reviewed mapping.
    pub mapping: Option<PathBuf>,
    /// The current date for dialogues that have none. The default is the earliest date in the corpus.
    #[serde(skip)]
    pub today: Option<Date>,
    /// Whether a localized dialogue may have the same faults as its original.
    pub keep_faulty: bool,
    /// The seed of all randomness.
    pub seed: u64,
}

/// Localizes one corpus with its mapping.
pub struct Localizer {
    settings: LocalizeSettings,
    schema: Schema,
    source: SourceLanguage,
    mapping: Mapping,
    compiled: CompiledPack,
    /// The words that occur in the pack of the target language.
    vocabulary: HashSet<String>,
    dialogues: u64,
    inputs: Vec<Fingerprint>,
}

impl Localizer {
    /// Reads the corpus once, and maps its values.
    pub fn new(settings: &LocalizeSettings) -> Result<Self> {
        let path = &settings.corpus;
        if path == Path::new("-") || path.exists() && !path.is_file() && !path.is_dir() {
            return Err(Place::file(path).error("the corpus is read twice; name a file or a folder"));
        }
        let packs = Packs::read(&settings.packs)?;
        let pack = packs.get_or_empty(&settings.language)?;
        let mut corpus = Corpus::open(path)?;
        let mut schema = corpus.services(&settings.schemas)?;
        let (source, survey) = survey(corpus, settings, &packs, &schema)?;
        survey.complete(&mut schema, &source.numbers);
        schema.today = settings.today.unwrap_or(schema.today);
        // If the pack has an exchange rate for a service, its amounts are in the local currency.
        for service in &mut schema.services {
            if pack.value_rows(service)?.iter().any(|row| row.key == "rate") {
                service.slots.iter_mut().for_each(|slot| slot.currency = None);
            }
        }

        let sheet = settings.mapping.as_deref().map(|path| Source::read(path, MAX_TABLE_MB)).transpose()?;
        let choices = sheet.as_ref().map(|sheet| sheet::read(sheet, &schema, &source.numbers)).transpose()?;
        let mapping = Mapping::new(&MappingInputs {
            schema: &schema,
            survey: &survey,
            numbers: &source.numbers,
            pack: &pack,
            choices: &choices.unwrap_or_default(),
            same_language: pack.serves(&source.language),
            seed: settings.seed,
        })?;
        mapping.add_values_to(&mut schema);
        let vocabulary = pack.vocabulary();
        let inputs =
            schema.inputs.iter().chain(&pack.inputs).cloned().chain(sheet.map(|sheet| sheet.fingerprint())).collect();
        let mapped = mapping.pack(&schema, &pack.language);
        let compiled = CompiledPack::new(&pack.overlay(mapped), &schema, &[])?;
        compiled.add_local_values(&mut schema);
        Ok(Self {
            settings: settings.clone(),
            schema,
            source,
            mapping,
            compiled,
            vocabulary,
            dialogues: survey.dialogues,
            inputs,
        })
    }

    /// The schema, with the types inferred from the corpus and the local values of categorical slots. It is also valid
    /// for the original corpus.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// The files that were read, besides the corpus.
    pub fn inputs(&self) -> &[Fingerprint] {
        &self.inputs
    }

    /// The number of dialogues that are in the source language.
    pub fn dialogues(&self) -> u64 {
        self.dialogues
    }

    /// The counts of the mapping.
    pub fn mapped(&self) -> MappingCounts {
        self.mapping.counts(&self.schema)
    }

    /// The mapping as a spreadsheet. The extension of `path` selects the format.
    pub fn mapping_sheet(&self, path: &Path) -> Result<Vec<u8>> {
        self.mapping.sheet(&self.schema, path)
    }

    fn keeps_language(&self) -> bool {
        self.compiled.language.split('-').next() == self.source.language.split('-').next()
    }
}

fn survey(
    corpus: Corpus,
    settings: &LocalizeSettings,
    packs: &Packs,
    schema: &Schema,
) -> Result<(SourceLanguage, Survey)> {
    let mut corpus = corpus.peekable();
    let first = corpus.peek().and_then(|first| first.as_ref().ok()?.1.language.as_deref());
    let stated = schema.services.iter().find_map(|service| service.language.as_deref());
    let source = SourceLanguage::new(
        settings.from.as_deref().or(first).or(stated).unwrap_or(default_language()),
        packs,
        schema,
    )?;
    let (mut survey, mut unknown_service) = (Survey::new(schema), None);
    for read in corpus {
        let (place, mut dialogue) = read?;
        if let Some(name) = dialogue.services.iter().find(|name| schema.service(name).is_none()) {
            unknown_service.get_or_insert_with(|| {
                place.error(format!("the schema has no `{name}`; name the right one with --schema"))
            });
        } else if source.has(&dialogue) {
            labels::fill_canonical_values(&mut dialogue, schema);
            survey.add(&mut dialogue, schema);
        }
    }
    let none = || Error::new(format!("{} has no dialogue in `{}`", settings.corpus.display(), source.language));
    if survey.dialogues == 0 { Err(unknown_service.unwrap_or_else(none)) } else { Ok((source, survey)) }
}
