//! The `pack grow` and `pack translate` commands, in which a model writes the rows of a pack.

use std::path::PathBuf;

use serde_json::json;

use super::target::{PackSummary, PackTarget};
use crate::commands::event::Event;
use crate::commands::messages::check_range;
use crate::commands::model::ModelOptions;
use crate::commands::runner::{Commands, Finished};
use crate::generate::{Estimate, PackGenerator, REWRITE_DIALOGUES, Settings, TrainingData};
use crate::nlg::{CompiledPack, Pack, Packs, default_language};
use crate::schema::{Schema, Sources};
use crate::{Error, ErrorKind, Result};

/// What a model writes for a pack.
#[derive(Clone, Copy, Debug, Default)]
pub enum ModelPackTask {
    /// All the rows that the language lacks for the schema.
    #[default]
    Translate,
    /// New ways for the user to ask about a slot, ask for a task and give a value. This is `pack grow --user-turns`.
    UserSentences {
        /// The number of new templates for each sentence.
        count: usize,
    },
    /// More templates for the sentences that the pack has.
    Grow {
        /// The number of new templates for each sentence.
        count: usize,
        /// Whether to include the sentences that all services share.
        core: bool,
    },
}

/// The options of [`Commands::generate_pack`].
#[derive(Clone, Debug, Default)]
pub struct ModelPackOptions {
    /// What the model writes.
    pub task: ModelPackTask,
    /// The language. The default is that of the packs, or else that of the schema.
    pub language: Option<String>,
    /// Packs to start from. Their rows are copied to the new pack.
    pub packs: Vec<PathBuf>,
    /// The random seed.
    pub seed: u64,
    /// The services, and the output.
    pub target: PackTarget,
    /// The model.
    pub model: ModelOptions,
}

impl ModelPackOptions {
    fn growth(&self) -> Option<(usize, bool)> {
        match self.task {
            ModelPackTask::Grow { count, core } => Some((count, core)),
            ModelPackTask::UserSentences { count } => Some((count, false)),
            ModelPackTask::Translate => None,
        }
    }

    /// Dialogues from the pack for the reader to learn from, if they can be generated for all services of `schema`.
    fn training_data(&self, schema: &Schema, language: &str) -> Option<TrainingData> {
        let services = schema.services.iter().map(|service| service.name.to_string()).collect();
        let sources = Sources { services, ..self.target.sources.clone() };
        let (packs, languages) = (self.packs.clone(), vec![language.into()]);
        let settings = Settings { sources, packs, languages, ..Settings::default() };
        let data = TrainingData::collect(&settings, schema, REWRITE_DIALOGUES).ok()?;
        (data.note.is_none() && !data.generated.is_empty()).then_some(data)
    }

    /// Reads the inputs, and calls `work` with the generator, the pack to start from and the schema.
    fn with_generator<T>(&self, work: impl FnOnce(&PackGenerator<'_>, &Pack, &Schema) -> Result<T>) -> Result<T> {
        check_range("count", self.growth().map(|(count, _)| count), 1..=50)?;
        let (schema, packs) = (Schema::load(&self.target.sources)?, Packs::read(&self.packs)?);
        let declared = schema.services.iter().filter_map(|service| service.language.clone());
        let stated = packs.languages().into_iter().chain(declared).next();
        let language = self.language.as_deref().or(stated.as_deref()).unwrap_or(default_language());
        let pack = if self.growth().is_some() { packs.get(language)? } else { packs.get_or_empty(language)? };
        let (prompts, ask_settings) = (self.model.load_prompts()?, self.model.ask_settings());
        let run = (&prompts, &ask_settings, self.seed);
        let generator = match self.task {
            ModelPackTask::Translate => return work(&PackGenerator::translate(&pack, &schema, run)?, &pack, &schema),
            ModelPackTask::UserSentences { count } => PackGenerator::user_sentences(&pack, &schema, count, run)?,
            ModelPackTask::Grow { count, core } => PackGenerator::grow(&pack, &schema, (count, core), run)?,
        };
        // Only a pack that compiles can grow.
        CompiledPack::new(&pack, &schema, &[])?;
        let data = self.training_data(&schema, language);
        let generator = match &data {
            Some(data) => generator.with_reader(data)?,
            None => generator,
        };
        work(&generator, &pack, &schema)
    }
}

impl Commands {
    /// Has a model write rows of a pack. [`Finished::error`] is set if the pack that was written is not complete.
    pub fn generate_pack(&self, options: &ModelPackOptions) -> Result<Finished<PackSummary>> {
        let target = &options.target;
        self.run(|| {
            options.with_generator(|generator, pack, schema| {
                target.check_writable()?;
                let hashes: Vec<&String> =
                    schema.inputs.iter().chain(&pack.inputs).map(|input| &input.sha256).collect();
                let run_key = json!([pack.language, options.growth(), options.seed, target.sources.services, hashes]);
                let model = self.open_model(&options.model, &run_key)?;
                let (mut done, total) = (0, generator.batches());
                self.emit(Event::Progress { done, total })?;
                let count_batch = || {
                    done += 1;
                    if let Err(error) = self.emit(Event::Progress { done, total }) {
                        model.halt(error.into());
                    }
                };
                let generated = self.report_usage(&options.model, &model, || generator.run(&model, count_batch))?;
                let summary = PackSummary { model: Some(generated.stats), ..target.save(&generated.pack, schema)? };
                let mut error = generated.incomplete;
                if let Some(error) = &mut error {
                    let output = target.output.display();
                    let message =
                        format!("{output} is not complete; fill in the rest, or continue from it with --pack");
                    error.add(Error::of(ErrorKind::Incomplete, message));
                }
                Ok(Finished { summary, error })
            })
        })
    }

    /// Estimates the requests and tokens that [`Commands::generate_pack`] would use. Nothing is sent or written.
    pub fn estimate_pack(&self, options: &ModelPackOptions) -> Result<Estimate> {
        self.run(|| options.with_generator(|generator, _, _| generator.estimate()))
    }
}
