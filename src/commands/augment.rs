//! The `augment` command.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::event::Event;
use super::messages::{check_range, counted, grouped};
use super::model::ModelOptions;
use super::runner::{Commands, Finished};
use crate::augment::{AugmentSettings, Augmenter, Seeds, SentenceWriter, SlotReport, SuspectSeed, Written};
use crate::dialogue::record::FORMAT;
use crate::formats::{SentenceOutput, SentenceSet};
use crate::generate::{Estimate, ModelStats};
use crate::{Error, Result, Str};

/// The most sentences of one run. All are kept in memory, so that none is repeated.
const MAX_SENTENCES: usize = 1_000_000;
/// The most intents that a note lists.
const MAX_LISTED: usize = 10;
/// The most examples that get a note about their labels.
const MAX_SUSPECTS: usize = 25;

/// The options of [`Commands::augment`].
#[derive(Clone, Debug)]
pub struct AugmentOptions {
    /// The labelled sentences, and how to use them.
    pub settings: AugmentSettings,
    /// The most sentences to write.
    pub count: usize,
    /// The output file, whose extension decides the format. `-` is standard output.
    pub output: PathBuf,
    /// Whether to replace existing files.
    pub force: bool,
    /// A model that writes further examples. The default is none.
    pub model: ModelOptions,
    /// How many examples the model is asked to write for each intent.
    pub model_examples: usize,
}

impl Default for AugmentOptions {
    fn default() -> Self {
        let (settings, model) = Default::default();
        Self { settings, count: 1000, output: "-".into(), force: false, model, model_examples: 10 }
    }
}

/// What [`Commands::augment`] wrote.
#[derive(Clone, Debug)]
pub struct AugmentSummary {
    /// The number of examples that were read.
    pub examples: usize,
    /// The number of new sentences.
    pub sentences: usize,
    /// What was recognised about each slot.
    pub slots: Vec<SlotReport>,
    /// The examples that were not used, because their labels seem wrong.
    pub suspects: Vec<SuspectSeed>,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
}

impl AugmentOptions {
    fn read_seeds(&self) -> Result<Seeds> {
        check_range("count", self.count, 1..=MAX_SENTENCES)?;
        check_range("model_examples", self.model_examples, 1..=1000)?;
        Seeds::read(&self.settings)
    }
}

impl Commands {
    /// Makes more labelled sentences from a few. It is not an error if they give fewer than `count`.
    /// [`Finished::error`] is set if the model stopped early.
    pub fn augment(&self, options: &AugmentOptions) -> Result<Finished<AugmentSummary>> {
        self.run(|| {
            let seeds = options.read_seeds()?;
            let output = SentenceOutput::open(&options.output, options.force, seeds.set.format)?;
            let augmenter = Augmenter::new(&seeds, &options.settings)?;
            self.emit_notes(&seeds.notes)?;
            if !augmenter.has_cldr() {
                self.emit_note(format!(
                    "CLDR lacks `{}` in the script of the examples, so it adds no dates or names in that language; list your own with --values",
                    seeds.language
                ))?;
            }
            let mut run = json!({"format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": options.settings});
            let written = match options.model.is_set() {
                true => self.write_examples(options, &augmenter, &mut run)?,
                false => Written::default(),
            };
            let new = augmenter.run(&written.sentences, options.count);
            let (examples, sentences) = (seeds.set.sentences.len(), new.sentences.len());
            self.emit_notes(&suspect_notes(&new.suspects))?;
            self.emit_notes(&Vec::from_iter(shortage_note(sentences, options.count, &new.exhausted)))?;

            (run["slots"], run["suspects"]) = (json!(new.slots), json!(new.suspects));
            (run["settings"]["n"], run["complete"]) = (json!(options.count), json!(written.interruption.is_none()));
            run["counts"] = json!({"dialogues": sentences, "turns": sentences, "examples": examples});
            let set = SentenceSet { sentences: new.sentences, ..seeds.set.clone() };
            self.emit_notes(&output.write(&set, "augment", &run)?)?;
            let stopped = |cause: Error| {
                let remedy = "to continue, run it again with --force, which reuses the cached replies";
                Error::of(cause.kind(), format!("{cause}. The model wrote only a part of its examples; {remedy}"))
            };
            let model = options.model.is_set().then_some(written.stats);
            let summary = AugmentSummary { examples, sentences, slots: new.slots, suspects: new.suspects, model };
            Ok(Finished { summary, error: written.interruption.map(stopped) })
        })
    }

    /// Estimates the requests and tokens that [`Commands::augment`] would use. Nothing is sent or written.
    pub fn estimate_augment(&self, options: &AugmentOptions) -> Result<Estimate> {
        self.run(|| {
            let (seeds, prompts) = (options.read_seeds()?, options.model.load_prompts()?);
            let augmenter = Augmenter::new(&seeds, &options.settings)?;
            let (data, ask_settings) = (augmenter.training_data()?, options.model.ask_settings());
            SentenceWriter::new(&augmenter, &data, options.model_examples, &prompts, &ask_settings).estimate()
        })
    }

    /// Has the model write its examples, and describes its work in the `run` file.
    fn write_examples(&self, options: &AugmentOptions, augmenter: &Augmenter<'_>, run: &mut Value) -> Result<Written> {
        let (prompts, ask_settings) = (options.model.load_prompts()?, options.model.ask_settings());
        let data = augmenter.training_data()?;
        let writer = SentenceWriter::new(augmenter, &data, options.model_examples, &prompts, &ask_settings);
        let model = self.open_model(&options.model, &json!(["augment", options.settings, options.model_examples]))?;
        let (mut done, total) = (0, writer.batches());
        self.emit(Event::Progress { done, total })?;
        let count_batch = || {
            done += 1;
            self.emit(Event::Progress { done, total })
        };
        let written = self.report_usage(&options.model, &model, || writer.run(&model, count_batch))?;
        (run["prompts"], run["model"]) = (json!(prompts.inputs), options.model.describe(&written.stats));
        run["settings"]["model"] = json!(options.model.name.as_ref().map(ToString::to_string));
        Ok(written)
    }
}

fn suspect_notes(suspects: &[SuspectSeed]) -> Vec<String> {
    let note = |SuspectSeed { text, intent, reason }: &SuspectSeed| {
        format!("an example of `{intent}` is not used, because {reason}: {text}")
    };
    let mut notes: Vec<String> = suspects.iter().take(MAX_SUSPECTS).map(note).collect();
    if !notes.is_empty() {
        let count = counted(suspects.len(), "example");
        notes.push(format!("{count} in all may have a wrong label; correct the file, or use all with --skip screen"));
    }
    notes
}

/// The note that some intents had no more sentences, or that all together had fewer than were `wanted`.
fn shortage_note(written: usize, wanted: usize, exhausted: &[(Str, usize)]) -> Option<String> {
    let remedy = "add examples or values to get more";
    if written < wanted {
        let (written, wanted) = (counted(written, "new sentence"), grouped(wanted as u64));
        return Some(format!("the examples give only {written}, and not {wanted}; {remedy}"));
    }
    let listed: Vec<String> =
        exhausted.iter().take(MAX_LISTED).map(|(name, count)| format!("{name} ({count})")).collect();
    let (intents, more) = (counted(exhausted.len(), "intent"), if exhausted.len() > MAX_LISTED { ", …" } else { "" });
    (!exhausted.is_empty())
        .then(|| format!("{intents} gave fewer sentences than the others: {}{more}; {remedy}", listed.join(", ")))
}
