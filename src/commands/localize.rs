//! The `localize` command.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::event::Event;
use super::messages::counted;
use super::model::{ModelOptions, stopped_early};
use super::runner::{Commands, Finished};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::{Output, is_complete, sheet, sidecar, with_completeness, with_sidecars};
use crate::generate::{Estimate, ModelStats, RunCounts};
use crate::io::{StagedFile, is_sheet, opened};
use crate::localize::{LeftOut, LocalizeSettings, Localized, Localizer};
use crate::{Error, ErrorKind, Place, Result};

/// The options of [`Commands::localize`].
#[derive(Clone, Debug, Default)]
pub struct LocalizeOptions {
    /// The corpus, the languages and the packs.
    pub settings: LocalizeSettings,
    /// A spreadsheet to write the mapping of values to, for review.
    pub write_mapping: Option<PathBuf>,
    /// A file of dialogues, or a spreadsheet for people to translate. The default is standard output, or no
    /// dialogues if `write_mapping` is set.
    pub output: Option<PathBuf>,
    /// Whether to replace existing files.
    pub force: bool,
    /// The model that translates the turns. Without one, they are realized from the pack.
    pub model: ModelOptions,
}

/// What [`Commands::localize`] wrote.
#[derive(Clone, Debug, Default)]
pub struct LocalizeSummary {
    /// The counts of the output. If it would have no dialogue, it is not written.
    pub counts: RunCounts,
    /// The dialogues that are not in the output.
    pub left_out: Vec<LeftOut>,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
}

impl LocalizeOptions {
    fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    /// Refuses an output that would replace an input or the other output, before any work is done.
    fn check_outputs(&self) -> Result<()> {
        let mut outputs = self.output.iter().flat_map(|path| with_sidecars(path)).chain(self.write_mapping.clone());
        outputs.try_for_each(|path| opened::refuse(&path))?;
        let [mapping, output] =
            [&self.write_mapping, &self.output].map(|path| std::path::absolute(path.as_ref()?).ok());
        let folder = output.as_ref().filter(|_| self.path() != "-").and_then(|path| path.parent()?.canonicalize().ok());
        if folder
            .zip(self.settings.corpus.canonicalize().ok())
            .is_some_and(|(folder, corpus)| folder.starts_with(corpus))
        {
            return Err(Place::file(self.path()).error("this is in the folder that is read; choose a name outside it"));
        }
        if mapping.is_some() && mapping == output {
            return Err(Error::new("-o and --write-mapping name the same file; name two"));
        }
        Ok(())
    }
}

impl Commands {
    /// Localizes a labelled corpus into another language. [`Finished::error`] is set if a dialogue was left out,
    /// or if the model stopped early.
    pub fn localize(&self, options: &LocalizeOptions) -> Result<Finished<LocalizeSummary>> {
        self.run(|| {
            let localizer = self.read_corpus(options, options.model.is_set())?;
            if let Some(path) = &options.write_mapping {
                StagedFile::write_all(&[(path.clone(), localizer.mapping_sheet(path)?)], options.force)?;
                self.emit(Event::MappingWritten(path.clone()))?;
                if options.output.is_none() {
                    return Ok(Finished { summary: LocalizeSummary::default(), error: None });
                }
            }
            let (summary, done, stop) = Default::default();
            let mut run = LocalizeRun { commands: self, options, localizer: &localizer, summary, done, stop };
            if is_sheet(options.path()) { run.write_sheet() } else { run.write_dialogues() }?;
            let left_out = run.summary.left_out.len();
            let message = format!("{} could not be localized", counted(left_out, "dialogue"));
            let error = run.stop.or_else(|| (left_out > 0).then(|| Error::of(ErrorKind::Incomplete, message)));
            Ok(Finished { summary: run.summary, error })
        })
    }

    /// Estimates the requests and tokens that [`Commands::localize`] would use. Nothing is sent or written.
    pub fn estimate_localize(&self, options: &LocalizeOptions) -> Result<Estimate> {
        let model = &options.model;
        self.run(|| self.read_corpus(options, true)?.estimate(&model.load_prompts()?, &model.ask_settings()))
    }

    fn read_corpus(&self, options: &LocalizeOptions, uses_model: bool) -> Result<Localizer> {
        if uses_model && is_sheet(options.path()) {
            return Err(Error::new(
                "a spreadsheet is for people to translate; to have them check a model, write a .jsonl file and convert it --to sheet",
            ));
        }
        let localizer = Localizer::new(&options.settings)?;
        options.check_outputs()?;
        let counts = localizer.mapped();
        let needs_review = counts.doubtful + counts.missing > 0 && options.write_mapping.is_none();
        self.emit(Event::Mapping(counts))?;
        if needs_review {
            self.emit(Event::Note(
                "--write-mapping FILE.xlsx writes these values for you to review and fill in".into(),
            ))?;
        }
        Ok(localizer)
    }
}

struct LocalizeRun<'a> {
    commands: &'a Commands,
    options: &'a LocalizeOptions,
    localizer: &'a Localizer,
    summary: LocalizeSummary,
    /// The number of dialogues that were written or left out.
    done: u64,
    /// Why the model stopped early.
    stop: Option<Error>,
}

impl LocalizeRun<'_> {
    /// Counts one result, and returns its dialogue unless it was left out.
    fn accept(&mut self, localized: Localized) -> Result<Option<Dialogue>> {
        self.done += 1;
        self.commands.emit(Event::Progress { done: self.done, total: self.localizer.dialogues() })?;
        if let Err(left_out) = &localized {
            self.summary.left_out.push(left_out.clone());
            self.commands.emit(Event::LeftOut(left_out.clone()))?;
        }
        Ok(localized.ok())
    }

    fn write_sheet(&mut self) -> Result<()> {
        let (path, force, localizer) = (self.options.path(), self.options.force, self.localizer);
        let mut files = vec![StagedFile::create(&sidecar(path, "schema"), force)?, StagedFile::create(path, force)?];
        let (mut dialogues, mut turns) = (Vec::new(), 0);
        self.summary.counts = localizer.for_people(|localized| {
            turns += localized.as_ref().map_or(0, |dialogue| dialogue.turns.len());
            dialogues.extend(self.accept(localized)?);
            if turns > sheet::MAX_TURNS {
                let message = format!("a sheet holds at most {} turns; split the corpus", sheet::MAX_TURNS);
                return Err(Place::file(path).error(message));
            }
            Ok(())
        })?;
        if !dialogues.is_empty() {
            files[0].write(localizer.schema().to_json().as_bytes())?;
            files[1].write(&sheet::write_marked(&dialogues, is_complete(&self.options.settings.corpus), path)?)?;
            StagedFile::finish(files)?;
        }
        Ok(())
    }

    fn write_dialogues(&mut self) -> Result<()> {
        let (commands, localizer, options) = (self.commands, self.localizer, self.options);
        let mut output = Output::open(options.path(), options.force)?;
        let write = |localized: Localized| match self.accept(localized)? {
            Some(dialogue) => {
                output.write((serde_json::to_string(&dialogue).expect("a record is plain data") + "\n").as_bytes())
            }
            None => Ok(()),
        };
        if !options.model.is_set() {
            self.summary.counts = localizer.by_pack(write)?;
            return self.finish(output, json!({}));
        }
        let hashes: Vec<&String> = localizer.inputs().iter().map(|input| &input.sha256).collect();
        let model = commands.open_model(&options.model, &json!(["localize", options.settings, hashes]))?;
        let (prompts, ask_settings) = (options.model.load_prompts()?, options.model.ask_settings());
        let translate = || localizer.by_model((&model, &prompts, &ask_settings), write);
        let outcome = commands.report_usage(&options.model, &model, translate)?;
        let mut run_file = json!({
            "prompts": prompts.inputs, "model": options.model.describe(&outcome.stats),
            "complete": outcome.interruption.is_none(), "settings": ask_settings,
        });
        run_file["settings"]["model"] = json!(options.model.name.as_ref().map(ToString::to_string));
        self.stop =
            outcome.interruption.map(|cause| stopped_early(&cause, outcome.counts.dialogues, localizer.dialogues()));
        (self.summary.counts, self.summary.model) = (outcome.counts, Some(outcome.stats));
        self.finish(output, run_file)
    }

    /// Completes the output, unless it is empty. `run_file` has the entries that describe the model.
    fn finish(&self, output: Output, mut run_file: Value) -> Result<()> {
        let (localizer, summary) = (self.localizer, &self.summary);
        if summary.counts.dialogues == 0 {
            return Ok(());
        }
        for (key, value) in json!(self.options.settings).as_object().into_iter().flatten() {
            run_file["settings"][key] = value.clone();
        }
        run_file["settings"]["today"] = json!(localizer.schema().today.to_string());
        (run_file["format"], run_file["version"]) = (json!(FORMAT), json!(env!("CARGO_PKG_VERSION")));
        (run_file["inputs"], run_file["counts"]) = (json!(localizer.inputs()), json!(summary.counts));
        (run_file["mapping"], run_file["left_out"]) = (json!(localizer.mapped()), json!(summary.left_out));
        let run_file = with_completeness(run_file, is_complete(&self.options.settings.corpus));
        output.finish(&localizer.schema().to_json(), &format!("{run_file:#}\n")).map(drop)
    }
}
