//! Collects the dialogues from which the reader learns a schema and a language.

use std::borrow::Cow;
use std::ops::Range;

use super::outline::{Generator, Settings};
use super::verify::Verifier;
use crate::dialogue::record::Dialogue;
use crate::nlg::{CompiledPack, Packs, default_language};
use crate::nlu::{Encoder, Example, Origin};
use crate::schema::{PackData, Schema, Service, Sources};
use crate::seeds::Seeds;
use crate::{Error, Result, Str};

/// How many dialogues are generated for each intent, for a reader that judges a model's text.
pub(crate) const REWRITE_DIALOGUES: u64 = 36;
/// The index of the first training dialogue. No real run reaches it.
const FIRST_INDEX: u64 = 1 << 40;

/// The indexes of the training dialogues: `per_intent` for each intent of `schema`, within limits.
pub(super) fn training_indexes(schema: &Schema, per_intent: u64) -> Range<u64> {
    let intents: usize = schema.services.iter().map(|service| service.intents.len()).sum();
    FIRST_INDEX..FIRST_INDEX + per_intent * (intents as u64).clamp(6, 50)
}

/// The training dialogues of one language, with the schema and the pack that they are read with.
pub(crate) struct TrainingData {
    pub schema: Schema,
    pub compiled: CompiledPack,
    pub generated: Vec<Dialogue>,
    pub seeds: Vec<Dialogue>,
    /// Why no dialogues could be generated for some of the services.
    pub note: Option<String>,
}

/// The first line of `error`.
fn cause(error: &Error) -> String {
    error.to_string().lines().next().unwrap_or_default().into()
}

impl TrainingData {
    /// Generates `per_intent` dialogues for each intent of the services in `settings`.
    ///
    /// The schema of a real corpus often has no values, or no templates in its language, so that nothing can be
    /// generated from it. Then only the services of the seeds are generated, or else the bundled services, which
    /// teach the acts that all services share. `declared` is the schema in that case.
    pub fn collect(settings: &Settings, declared: &Schema, per_intent: u64) -> Result<Self> {
        // A file that the user named must be readable, whether or not dialogues can be generated from it.
        let packs = Packs::read(&settings.packs)?;
        let is_declared = settings.sources.services.iter().all(|name| declared.service(name).is_some());
        let generate = |settings: &Settings| {
            let generator = Generator::with_packs(settings, packs.clone())?;
            let indexes = training_indexes(&generator.schema, per_intent);
            let generated = indexes.filter_map(|index| generator.draft(index, 0).ok()?.into_iter().next()).collect();
            let Generator { schema, mut compiled_packs, seeds, .. } = generator;
            Ok(Self { schema, compiled: compiled_packs.swap_remove(0), generated, seeds: seeds.dialogues, note: None })
        };
        // A corpus may have a service with the name of a bundled one, but with other slots.
        let fits = |data: Self| {
            let differs = |own: &&Service| {
                let used = data.schema.service(&own.name).map(|id| &data.schema.services[id]);
                used.is_some_and(|used| own.slots.iter().any(|slot| used.slot(&slot.name).is_none()))
            };
            match declared.services.iter().filter(|_| settings.sources.schemas.is_empty()).find(differs) {
                Some(other) => Err(Error::new(format!("name the schema of `{}` with --schema", other.name))),
                None => Ok(data),
            }
        };
        let error = match generate(settings).and_then(fits) {
            Err(error) if is_declared && (settings.sources.db.is_some() || settings.sources.values.is_some()) => {
                return Err(error);
            }
            Err(error) => error,
            all => return all,
        };
        let sources = Sources { services: Vec::new(), ..settings.sources.clone() };
        let seeds = if settings.seeds.is_empty() { Seeds::default() } else { Seeds::read(&settings.seeds, &sources)? };
        let language: Str = match settings.languages.first() {
            Some(language) => language.into(),
            None => seeds.language()?.map_or(default_language(), Str::as_str).into(),
        };
        let bundled = Settings { languages: vec![language.to_string()], ..Settings::default() };
        let of_seeds = (!seeds.is_empty()).then(|| generate(&Settings { sources, ..settings.clone() }).ok()).flatten();
        let (generated, source) = match of_seeds.map(|data| (data, "the services of the seeds")) {
            Some((data, source)) => (data.generated, source),
            None => {
                generate(&bundled).map_or((Vec::new(), "no service"), |data| (data.generated, "the bundled services"))
            }
        };
        Ok(Self {
            schema: declared.clone(),
            compiled: CompiledPack::partial(&packs.get_or_empty(&language)?, declared)?,
            generated,
            seeds: seeds.dialogues,
            note: Some(format!(
                "the reader is less accurate, because it could generate training dialogues only for {source}: {}",
                cause(&error)
            )),
        })
    }

    /// The same for a log, which brings no schema of its own.
    pub fn collect_for_log(settings: &Settings, per_intent: u64) -> Result<Self> {
        let Settings { sources, seeds, .. } = settings;
        let seeds = if seeds.is_empty() { Seeds::default() } else { Seeds::read(seeds, sources)? };
        let mut sources = sources.clone();
        if sources.services.is_empty() {
            sources.services = seeds.services().iter().map(Str::to_string).collect();
        }
        let partial = PackData { schema: seeds.schema, partial: true, ..PackData::default() };
        Self::collect(settings, &Schema::load_with(&sources, &partial)?, per_intent)
    }

    /// Only `seeds`, which have no schema.
    pub fn of_seeds(seeds: Vec<Dialogue>, language: &str) -> Result<Self> {
        let schema = Schema::declared(&[])?;
        let compiled = CompiledPack::partial(&Packs::default().get_or_empty(language)?, &schema)?;
        Ok(Self { schema, compiled, generated: Vec::new(), seeds, note: None })
    }

    /// A verifier whose reader learns from these dialogues.
    pub fn verifier(&self) -> Verifier<'_> {
        let generated = self.generated.iter().map(|dialogue| (Cow::Borrowed(dialogue), Origin::Generated));
        let seeds = self.seeds.iter().map(|dialogue| (Cow::Borrowed(dialogue), Origin::Seed));
        Verifier::new(&self.schema, &self.compiled, generated.chain(seeds).collect())
    }

    pub fn encoder(&self) -> Encoder<'_> {
        Encoder::new(&self.schema, &self.compiled)
    }
}

/// The examples of the turns of `dialogues`.
pub(crate) fn examples<'d>(
    encoder: &Encoder<'_>,
    dialogues: impl IntoIterator<Item = &'d Dialogue>,
    origin: Origin,
) -> Vec<(Example, Origin)> {
    dialogues.into_iter().flat_map(|dialogue| &dialogue.turns).map(|turn| (encoder.encode(turn), origin)).collect()
}
