//! The `label` command.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::event::Event;
use super::model::{ModelOptions, stopped_early};
use super::runner::{Commands, Finished};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::sheet::{self, TurnDoubts};
use crate::formats::{ChatLog, Output, sidecar, with_completeness, with_sidecars};
use crate::generate::{
    Estimate, LABELLER_DIALOGUES, ModelJob, ModelStats, ReadBackAbility, Settings, TrainingData, label_dialogue,
    run_in_order,
};
use crate::io::{StagedFile, is_sheet, opened};
use crate::nlu::{Expected, Labeller, Reading};
use crate::schema::{Schema, Sources};
use crate::{Error, Place, Result};

/// How many dialogues an estimate is based on.
const DRY_RUNS: usize = 30;

/// The options of [`Commands::label`].
#[derive(Clone, Debug, Default)]
pub struct LabelOptions {
    /// The log: a spreadsheet, chats in JSON Lines, or a WhatsApp export.
    pub file: PathBuf,
    /// A spreadsheet for a person to check, or a file of dialogues. The default is `NAME.labelled.xlsx` beside the log.
    pub output: Option<PathBuf>,
    /// Whether to replace existing files.
    pub force: bool,
    /// The services and their data. If it names a day, that is the day of the dialogues.
    pub sources: Sources,
    /// The language of the log.
    pub language: Option<String>,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
    /// Labelled dialogues to learn from.
    pub seeds: Vec<PathBuf>,
    /// The senders of a WhatsApp export who speak for the service. By default they are found from their words.
    pub assistants: Vec<String>,
    /// The model that chooses the labels. Without one, the reader's labels are used.
    pub model: ModelOptions,
}

/// What [`Commands::label`] wrote.
#[derive(Clone, Debug, Default, Serialize)]
pub struct LabelSummary {
    /// The output.
    pub file: PathBuf,
    /// The number of dialogues.
    pub dialogues: u64,
    /// The number of turns.
    pub turns: u64,
    /// The number of turns that a person should check.
    pub doubtful: u64,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
}

/// A log with its labels.
pub(super) struct LabelledLog {
    pub schema: Schema,
    pub dialogues: Vec<Dialogue>,
    pub doubts: TurnDoubts,
    stats: Option<ModelStats>,
    /// Why the model stopped before the end of the log.
    stop: Option<Error>,
}

impl LabelledLog {
    fn add(&mut self, dialogue: Dialogue, readings: Vec<Reading>) {
        let position = self.dialogues.len();
        self.doubts.extend((0..).zip(readings).filter_map(|(at, reading)| Some(((position, at), reading.doubt?))));
        self.dialogues.push(dialogue);
    }

    fn turns(&self) -> u64 {
        self.dialogues.iter().map(|dialogue| dialogue.turns.len() as u64).sum()
    }

    fn run_file(&self, options: &LabelOptions) -> String {
        let doubt = |(&(dialogue, turn), reason): (&(usize, usize), &String)| json!({"dialogue_id": self.dialogues[dialogue].dialogue_id, "turn": turn, "reason": reason});
        let model = options.model.name.as_ref().map(ToString::to_string);
        let run_file = json!({
            "format": FORMAT, "version": env!("CARGO_PKG_VERSION"),
            "settings": {"labelled": options.file, "model": model},
            "inputs": self.schema.inputs, "counts": {"dialogues": self.dialogues.len(), "turns": self.turns()},
            "model": self.stats.as_ref().map(|stats| options.model.describe(stats)),
            "doubtful": Vec::from_iter(self.doubts.iter().map(doubt)),
        });
        format!("{:#}\n", with_completeness(run_file, self.stop.is_none()))
    }
}

/// The files of the result. They are opened before the work, so that none is lost if they cannot be written.
enum LabelOutput {
    Sheet { schema: StagedFile, sheet: StagedFile },
    Dialogues(Output),
}

impl LabelOutput {
    fn open(path: &Path, force: bool) -> Result<Self> {
        with_sidecars(path).iter().try_for_each(|path| opened::refuse(path))?;
        if !is_sheet(path) {
            return Output::open(path, force).map(Self::Dialogues);
        }
        let sheet = StagedFile::create(path, force)?;
        Ok(Self::Sheet { schema: StagedFile::create(&sidecar(path, "schema"), force)?, sheet })
    }

    fn write(self, log: &LabelledLog, options: &LabelOptions) -> Result<()> {
        match self {
            Self::Sheet { mut schema, mut sheet } => {
                sheet.write(&sheet::write_with_doubts(
                    &log.dialogues,
                    &log.doubts,
                    log.stop.is_none(),
                    &sheet.path,
                )?)?;
                schema.write(log.schema.to_json().as_bytes())?;
                StagedFile::finish(vec![schema, sheet])
            }
            Self::Dialogues(mut output) => {
                for dialogue in &log.dialogues {
                    output
                        .write((serde_json::to_string(dialogue).expect("a record is plain data") + "\n").as_bytes())?;
                }
                output.finish(&log.schema.to_json(), &log.run_file(options)).map(drop)
            }
        }
    }
}

impl Commands {
    /// Labels the turns of a log. [`Finished::error`] is set if the model stopped early.
    pub fn label(&self, options: &LabelOptions) -> Result<Finished<LabelSummary>> {
        let file = options
            .output
            .clone()
            .unwrap_or_else(|| crate::io::uncompressed(&options.file).with_extension("labelled.xlsx"));
        self.run(|| {
            self.with_labeller(ChatLog::read(&options.file)?, options, |labeller, dialogues| {
                if is_sheet(&file) && dialogues.iter().map(|own| own.turns.len()).sum::<usize>() > sheet::MAX_TURNS {
                    let message = format!("a sheet holds at most {} turns; write a .jsonl file", sheet::MAX_TURNS);
                    return Err(Place::file(&file).error(message));
                }
                let output = LabelOutput::open(&file, options.force)?;
                let log = self.label_dialogues(labeller, dialogues, options)?;
                if let (Some(stop), []) = (&log.stop, &log.dialogues[..]) {
                    return Err(stop.clone());
                }
                output.write(&log, options)?;
                let (dialogues, turns, doubtful) = (log.dialogues.len() as u64, log.turns(), log.doubts.len() as u64);
                let summary = LabelSummary { file: file.clone(), dialogues, turns, doubtful, model: log.stats };
                Ok(Finished { summary, error: log.stop })
            })
        })
    }

    /// Estimates the requests and tokens that [`Commands::label`] would use. Nothing is sent or written.
    pub fn estimate_label(&self, options: &LabelOptions) -> Result<Estimate> {
        let (prompts, settings) = (options.model.load_prompts()?, options.model.ask_settings());
        let ability = ReadBackAbility::default();
        self.run(|| {
            self.with_labeller(ChatLog::read(&options.file)?, options, |labeller, dialogues| {
                let dry_run = |dialogue: &Dialogue| {
                    let mut job = ModelJob::new(None, &prompts, &settings, &ability, 0);
                    label_dialogue(labeller, &mut dialogue.clone(), &Expected::default(), Some(&mut job))?;
                    Ok(job)
                };
                let jobs = dialogues.iter().step_by(dialogues.len().div_ceil(DRY_RUNS)).map(dry_run);
                Ok(Estimate::of(jobs.collect::<Result<_>>()?, dialogues.len() as u64))
            })
        })
    }

    /// Labels `log`, and writes nothing.
    pub(super) fn label_log(&self, log: ChatLog, options: &LabelOptions) -> Result<LabelledLog> {
        self.with_labeller(log, options, |labeller, dialogues| self.label_dialogues(labeller, dialogues, options))
    }

    /// Trains the labeller, and calls `work` with it and with the dialogues of `log`.
    fn with_labeller<T>(
        &self,
        log: ChatLog,
        options: &LabelOptions,
        work: impl FnOnce(&Labeller<'_>, Vec<Dialogue>) -> Result<T>,
    ) -> Result<T> {
        let LabelOptions { sources, language, packs, seeds, assistants, .. } = options.clone();
        let today = sources.today;
        let settings = Settings { sources, languages: Vec::from_iter(language), packs, seeds, ..Settings::default() };
        let data = TrainingData::collect_for_log(&settings, LABELLER_DIALOGUES)?;
        self.emit_notes(data.note.as_slice())?;
        let mut labeller = data.labeller();
        labeller.knows_today = today.is_some();
        let (mut dialogues, found) = log.into_dialogues(&assistants, |text| labeller.user_margin(text))?;
        if assistants.is_empty() && !found.is_empty() {
            self.emit_note(format!("the assistant is {}; if that is wrong, use --assistant", found.join(" and ")))?;
        }
        for dialogue in &mut dialogues {
            dialogue.language = Some(data.compiled.language.clone());
            dialogue.today = today.map(|day| day.to_string().into());
        }
        work(&labeller, dialogues)
    }

    fn label_dialogues(
        &self,
        labeller: &Labeller<'_>,
        dialogues: Vec<Dialogue>,
        options: &LabelOptions,
    ) -> Result<LabelledLog> {
        let (schema, total, expected) = (labeller.schema().clone(), dialogues.len() as u64, &Expected::default());
        let mut log = LabelledLog { schema, dialogues: Vec::new(), doubts: TurnDoubts::new(), stats: None, stop: None };
        let mut take = |dialogue: Dialogue, readings: Vec<Reading>| {
            log.add(dialogue, readings);
            self.emit(Event::Progress { done: log.dialogues.len() as u64, total })
        };
        if !options.model.is_set() {
            for mut dialogue in dialogues {
                let readings = label_dialogue(labeller, &mut dialogue, expected, None)?;
                take(dialogue, readings)?;
            }
            return Ok(log);
        }
        let texts = Vec::from_iter(dialogues.iter().flat_map(|own| &own.turns).map(|turn| &turn.utterance));
        let model = self.open_model(&options.model, &json!(["label", options.sources, texts]))?;
        let (prompts, settings) = (options.model.load_prompts()?, options.model.ask_settings());
        let (ability, mut stats) = (ReadBackAbility::default(), ModelStats::default());
        let work = |index: u64| {
            let mut job = ModelJob::new(Some(&model), &prompts, &settings, &ability, 0);
            let mut dialogue = dialogues[index as usize].clone();
            let readings = label_dialogue(labeller, &mut dialogue, expected, Some(&mut job))?;
            Ok((dialogue, readings, job.stats))
        };
        let interruption = self.report_usage(&options.model, &model, || {
            run_in_order(&model, 0..total, settings.concurrency, work, |(dialogue, readings, own_stats)| {
                stats.add(own_stats);
                stats.check_accepted(settings.min_accepted, false)?;
                take(dialogue, readings)
            })
        })?;
        stats.check_accepted(settings.min_accepted, interruption.is_none())?;
        let stop = interruption.map(|cause| stopped_early(&cause, log.dialogues.len() as u64, total));
        Ok(LabelledLog { stats: Some(stats), stop, ..log })
    }
}
