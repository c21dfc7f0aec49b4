//! The `generate` command.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::event::Event;
use super::messages::check_range;
use super::model::{ModelOptions, stopped_early};
use super::runner::{Commands, Finished};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::Output;
use crate::generate::{
    self, Callbacks, Estimate, Generator, Method, MethodSettings, ModelGenerator, ModelStats, RunCounts, Settings,
    Shard,
};
use crate::goal::seeded::GoalSource;
use crate::io::Fingerprint;
use crate::nlg::{default_language, language_tag};
use crate::parallel::Workers;
use crate::{Error, Result, Str};

/// The number of dialogues if neither the options nor the goal file give one.
const DEFAULT_COUNT: u64 = 5;

/// Where generated dialogues go.
#[derive(Clone, Debug, Default)]
pub enum GenerateOutput {
    /// The first free name among `out/dialogues.jsonl`, `out/dialogues-2.jsonl` and so on.
    #[default]
    NewFile,
    /// This file, with its schema and run file beside it. `-` is standard output.
    Path(PathBuf),
    /// The observer, as [`Event::Lines`]. No file of dialogues is written.
    Observer,
}

/// The options of [`Commands::generate`].
#[derive(Clone, Debug)]
pub struct GenerateOptions {
    /// The services, goals, languages and seed.
    pub settings: Settings,
    /// The number of dialogues. The default is 5, or one for each exact goal of the goal file.
    pub count: Option<u64>,
    /// The part of the run to generate.
    pub shard: Shard,
    /// Where the dialogues go.
    pub output: GenerateOutput,
    /// Whether to replace existing files.
    pub force: bool,
    /// How many of the first dialogues to return in [`GenerateSummary::preview`].
    pub preview: u64,
    /// The method. The default is [`Method::Outline`], or [`Method::Paraphrase`] with a model, or [`Method::SelfChat`]
    /// with a task.
    pub method: Option<Method>,
    /// [`Method::SelfChat`]: what the dialogues are about, in one sentence.
    pub task: Option<String>,
    /// [`Method::Dialogic`]: the number of example dialogues in a prompt.
    pub examples: usize,
    /// [`Method::Dialogic`]: the temperature for sampling the examples.
    pub tau: f64,
    /// [`Method::Dialogic`]: the sources of goals.
    pub goals_from: Vec<GoalSource>,
    /// The model.
    pub model: ModelOptions,
    /// The caller's own backend and policies. With any of them, the default is one thread.
    pub callbacks: Callbacks,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        let dialogic = MethodSettings::new(Method::Dialogic);
        Self {
            settings: Settings::default(),
            count: None,
            shard: Shard { index: 1, of: 1 },
            output: GenerateOutput::default(),
            force: false,
            preview: 0,
            method: None,
            task: None,
            examples: dialogic.examples,
            tau: dialogic.tau,
            goals_from: dialogic.goal_sources,
            model: ModelOptions::default(),
            callbacks: Callbacks::default(),
        }
    }
}

/// What [`Commands::generate`] produced.
#[derive(Clone, Debug, Default)]
pub struct GenerateSummary {
    /// The name of the output. It is `None` for the observer, and if a model stopped before the first dialogue.
    pub path: Option<PathBuf>,
    /// The counts of dialogues, turns, services and outcomes.
    pub counts: RunCounts,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
    /// The first dialogues, in each language.
    pub preview: Vec<Dialogue>,
}

impl Commands {
    /// Generates dialogues. If a model reaches a limit or becomes unavailable, the finished dialogues are
    /// written, and [`Finished::error`] says why the run stopped.
    pub fn generate(&self, options: &GenerateOptions) -> Result<Finished<GenerateSummary>> {
        self.run(|| {
            let run = GenerateRun::new(self, options, options.model.is_set())?;
            match (run.method, &run.generator) {
                (Method::Outline, Some(generator)) => {
                    Ok(Finished { summary: run.without_model(generator)?, error: None })
                }
                _ => run.with_model(),
            }
        })
    }

    /// Estimates the requests and tokens that [`Commands::generate`] would use. Nothing is sent or written.
    pub fn estimate_generate(&self, options: &GenerateOptions) -> Result<Estimate> {
        self.run(|| {
            let run = GenerateRun::new(self, options, true)?;
            let (settings, prompts) = (run.method_settings(), options.model.load_prompts()?);
            match &run.generator {
                Some(generator) => ModelGenerator::new(generator, &settings, &prompts)?.estimate(run.range.clone()),
                None => settings
                    .self_chat(run.task(), self_chat_language(options)?, options.settings.seed, &prompts)
                    .estimate(run.range.clone()),
            }
        })
    }
}

/// Checks the options of [`Method::SelfChat`], and returns its language.
fn self_chat_language(options: &GenerateOptions) -> Result<Str> {
    let Settings { sources, goals, seeds, languages, packs, mix, noise, .. } = &options.settings;
    let given = [
        ("--schema", !sources.schemas.is_empty()),
        ("--service", !sources.services.is_empty()),
        ("--db", sources.db.is_some()),
        ("--values", sources.values.is_some()),
        ("--today", sources.today.is_some()),
        ("--goals", goals.is_some()),
        ("--seeds", !seeds.is_empty()),
        ("--pack", !packs.is_empty()),
        ("--mix", mix.is_some()),
        ("--noise", *noise > 0.0),
        ("a second language", languages.len() > 1),
    ];
    match given.into_iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => Err(Error::new(format!("--method self-chat cannot use {name}; leave it out"))),
        None => language_tag(languages.first().map_or(default_language(), String::as_str)).map_err(Error::new),
    }
}

/// A run whose inputs have been read.
struct GenerateRun<'a> {
    commands: &'a Commands,
    options: &'a GenerateOptions,
    method: Method,
    /// It is `None` for [`Method::SelfChat`], which has no schema.
    generator: Option<Generator>,
    /// The number of dialogues in all shards together.
    count: u64,
    /// The indexes of this shard's dialogues.
    range: Range<u64>,
}

impl<'a> GenerateRun<'a> {
    fn new(commands: &'a Commands, options: &'a GenerateOptions, uses_model: bool) -> Result<Self> {
        check_range("noise", options.settings.noise, 0.0..=1.0)?;
        check_range("shard.index", options.shard.index, 1..=options.shard.of)?;
        let has_task = options.task.as_ref().is_some_and(|task| !task.trim().is_empty());
        let method = options.method.or(options.task.as_ref().map(|_| Method::SelfChat));
        let method = method.unwrap_or(if uses_model { Method::Paraphrase } else { Method::Outline });
        if has_task != (method == Method::SelfChat) {
            return Err(Error::new(
                "--method self-chat and --task go together, as in --task \"A customer books a bike repair\"",
            ));
        }
        if method == Method::Outline && uses_model {
            return Err(Error::new(
                "--method outline uses no model; drop --model and --dry-run, or choose another method",
            ));
        }
        if options.settings.seeds.is_empty() && !options.goals_from.contains(&GoalSource::Sample) {
            return Err(Error::new("--goals-from has no goals to start from; name some dialogues with --seeds"));
        }
        if !options.callbacks.is_empty() && !matches!(method, Method::Outline | Method::Paraphrase) {
            return Err(Error::new("this method needs the built-in backend and policies; use outline or paraphrase"));
        }
        let generator = match method {
            Method::SelfChat => self_chat_language(options).map(|_| None)?,
            _ => Some(Generator::new(&options.settings)?.with_callbacks(options.callbacks.clone())?),
        };
        generator.iter().try_for_each(|generator| commands.emit_notes(generator.notes()))?;
        let count = options.count.unwrap_or(match generator.as_ref().map_or(0, |own| own.goals().listed()) {
            0 => DEFAULT_COUNT,
            listed => listed as u64,
        });
        Ok(Self { commands, options, method, generator, count, range: options.shard.range(count) })
    }

    fn method_settings(&self) -> MethodSettings {
        MethodSettings {
            method: self.method,
            examples: self.options.examples,
            tau: self.options.tau.max(f64::MIN_POSITIVE),
            goal_sources: self.options.goals_from.clone(),
            ask_settings: self.options.model.ask_settings(),
        }
    }

    fn task(&self) -> &str {
        self.options.task.as_deref().unwrap_or_default().trim()
    }

    /// The settings, with the services and languages that the inputs imply.
    fn settings(&self) -> &Settings {
        self.generator.as_ref().map_or(&self.options.settings, Generator::settings)
    }

    fn inputs(&self) -> &[Fingerprint] {
        self.generator.as_ref().map_or(&[], Generator::inputs)
    }

    fn total(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// Opens the output. It is `None` if the dialogues go to the observer.
    fn open(&self) -> Result<Option<Output>> {
        match &self.options.output {
            GenerateOutput::NewFile => Output::numbered(&Path::new("out").join("dialogues.jsonl")).map(Some),
            GenerateOutput::Path(path) => Output::open(path, self.options.force).map(Some),
            GenerateOutput::Observer => Ok(None),
        }
    }

    /// Writes `lines`, after which `done` dialogues are finished.
    fn write(&self, output: &mut Option<Output>, lines: &[u8], done: u64) -> Result<()> {
        match output {
            Some(output) => output.write(lines)?,
            None => self.commands.emit(Event::Lines(lines.into()))?,
        }
        self.commands.emit(Event::Progress { done, total: self.total() })
    }

    /// Completes the output with its run file and its schema, and returns its name. A run without a schema of its own
    /// has an `implied` one.
    fn finish(&self, output: Option<Output>, run_file: &Value, implied: Option<String>) -> Result<Option<PathBuf>> {
        let schema = self.generator.as_ref().map(|generator| generator.schema().to_json()).or(implied);
        output.map(|output| output.finish(&schema.unwrap_or_default(), &format!("{run_file:#}\n"))).transpose()
    }

    /// The content of the run file. `method_settings` are added to its settings.
    fn describe(&self, method_settings: &Value, counts: &RunCounts) -> Value {
        let mut settings = json!(self.settings());
        let mut own = json!({"n": self.count, "shard": self.options.shard});
        match &self.generator {
            Some(generator) => own["today"] = json!(generator.schema().today.to_string()),
            None => own["task"] = json!(self.options.task),
        }
        for (key, value) in [&own, method_settings].into_iter().filter_map(Value::as_object).flatten() {
            settings[key] = value.clone();
        }
        let mut run_file = json!({
            "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings,
            "inputs": self.inputs(), "counts": counts,
        });
        if !self.options.callbacks.is_empty() {
            run_file["callbacks"] = json!(self.options.callbacks.names());
        }
        if let Some(generator) = self.generator.as_ref().filter(|generator| !generator.seeds().is_empty()) {
            run_file["seeds"] = json!(generator.seeds().repairs);
        }
        run_file
    }

    fn without_model(&self, generator: &Generator) -> Result<GenerateSummary> {
        // A callback that keeps state then gets its calls in the same order in every run.
        let is_serial = !self.options.callbacks.is_empty() && self.commands.threads.is_none();
        let workers = if is_serial { Workers { count: 1, ahead: 1 } } else { Workers::default() };
        let (mut output, mut done) = (self.open()?, 0);
        let counts = generate::run(generator, self.range.clone(), workers, |lines, count| {
            done += count;
            self.write(&mut output, lines, done)
        })?;
        let path = self.finish(output, &self.describe(&json!({"method": Method::Outline}), &counts), None)?;
        let mut preview = Vec::new();
        for index in self.range.clone().take(self.options.preview as usize) {
            preview.extend(generator.dialogue(index)?);
        }
        Ok(GenerateSummary { path, counts, model: None, preview })
    }

    fn with_model(&self) -> Result<Finished<GenerateSummary>> {
        let options = &self.options.model;
        let (method_settings, prompts) = (self.method_settings(), options.load_prompts()?);
        let prepare = |generator| ModelGenerator::new(generator, &method_settings, &prompts);
        let model_generator = self.generator.as_ref().map(prepare).transpose()?;
        // The task is the only input of a run that reads no file.
        let hashes: Vec<&String> = self.inputs().iter().map(|input| &input.sha256).chain(&self.options.task).collect();
        let run_key = json!([self.method, self.settings(), self.options.shard, hashes]);
        let model = self.commands.open_model(options, &run_key)?;
        let (mut output, mut preview, mut done) = (self.open()?, Vec::new(), 0);
        self.commands.emit(Event::Progress { done, total: self.total() })?;
        let write = |dialogues: &[Dialogue]| {
            if done < self.options.preview {
                preview.extend_from_slice(dialogues);
            }
            done += 1;
            self.write(&mut output, &Vec::from_iter(dialogues.iter().flat_map(Dialogue::to_line)), done)
        };
        let outcome = self.commands.report_usage(options, &model, || match &model_generator {
            Some(model_generator) => model_generator.run(&model, self.range.clone(), write),
            None => {
                let (language, seed) = (self_chat_language(self.options)?, self.options.settings.seed);
                method_settings.self_chat(self.task(), language, seed, &prompts).run(&model, self.range.clone(), write)
            }
        })?;
        let mut path = None;
        if outcome.interruption.is_none() || outcome.counts.dialogues > 0 {
            let mut settings = json!(method_settings);
            settings["model"] = json!(options.name.as_ref().map(ToString::to_string));
            let mut run_file = self.describe(&settings, &outcome.counts);
            (run_file["prompts"], run_file["model"]) = (json!(prompts.inputs), options.describe(&outcome.stats));
            run_file["complete"] = json!(outcome.interruption.is_none());
            path = self.finish(output, &run_file, outcome.implied_schema)?;
        }
        Ok(Finished {
            error: outcome.interruption.map(|cause| stopped_early(&cause, done, self.total())),
            summary: GenerateSummary { path, counts: outcome.counts, model: Some(outcome.stats), preview },
        })
    }
}
