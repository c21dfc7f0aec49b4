//! The `split`, `report`, `audit`, `score`, `probe` and `replay` commands.

use std::path::{Path, PathBuf};

use super::event::Event;
use super::messages::{check_range, counted, grouped};
use super::runner::{Commands, Finished};
use crate::eval::audit::{AuditSettings, AuditSummary, audit};
use crate::eval::probe::{ProbeResult, ProbeSettings, probe};
use crate::eval::replay::{ReplaySummary, replay};
use crate::eval::report::Report;
use crate::eval::score::{ScoreReport, ScoreSettings, score};
use crate::eval::split::{SplitSettings, SplitSummary, split};
use crate::io::{StagedFile, extension, opened, uncompressed};
use crate::schema::Sources;
use crate::{Error, ErrorKind, Place, Result};

/// The options of [`Commands::split`].
#[derive(Clone, Debug)]
pub struct SplitOptions {
    /// Dialogues in any supported format. `-` is standard input.
    pub file: PathBuf,
    /// The folder for `train.jsonl`, `dev.jsonl` and `test.jsonl`.
    pub output: PathBuf,
    /// Whether to replace existing files.
    pub force: bool,
    /// The sizes of the sets, and what to hold out.
    pub settings: SplitSettings,
}

impl Default for SplitOptions {
    fn default() -> Self {
        let (file, hold_out_services, hold_out_values, schemas) = Default::default();
        let ratio = [80.0, 10.0, 10.0];
        let settings =
            SplitSettings { ratio, hold_out_services, hold_out_values, hold_out_wordings: false, seed: 0, schemas };
        Self { file, output: "out/split".into(), force: false, settings }
    }
}

/// The options of [`Commands::report`].
#[derive(Clone, Debug)]
pub struct ReportOptions {
    /// Dialogues in any supported format. `-` is standard input.
    pub file: PathBuf,
    /// Other dialogues to compare them with.
    pub against: Option<PathBuf>,
    /// Their schemas. The default is the schema that came with them.
    pub schemas: Vec<PathBuf>,
    /// The maximum number of dialogues from each file in the page.
    pub sample: usize,
    /// The HTML page. The default is `NAME.report.html` beside the file. With `-`, no file is written.
    pub output: Option<PathBuf>,
    /// Whether to replace existing files.
    pub force: bool,
}

impl Default for ReportOptions {
    fn default() -> Self {
        Self { file: PathBuf::new(), against: None, schemas: Vec::new(), sample: 500, output: None, force: false }
    }
}

/// What [`Commands::report`] produced.
#[derive(Clone, Debug)]
pub struct ReportSummary {
    /// The number of dialogues in the file.
    pub dialogues: u64,
    /// The statistics, as JSON.
    pub json: String,
    /// The HTML page and the JSON file, if they were written.
    pub files: Option<[PathBuf; 2]>,
}

/// The options of [`Commands::score`].
#[derive(Clone, Debug, Default)]
pub struct ScoreOptions {
    /// The dialogues with the correct labels.
    pub gold: PathBuf,
    /// The same dialogues with predicted labels. `-` is standard input.
    pub predictions: PathBuf,
    /// How to compare them.
    pub settings: ScoreSettings,
}

impl Commands {
    /// Splits dialogues into train, dev and test sets without leaks between them.
    pub fn split(&self, options: &SplitOptions) -> Result<SplitSummary> {
        let ratio = options.settings.ratio;
        ratio.into_iter().try_for_each(|size| check_range("ratio", size, 0.0..=1e12))?;
        if ratio[0] == 0.0 {
            return Err(Error::new("`ratio` gives the train set a size of 0; only dev and test may be 0"));
        }
        self.run(|| split(&options.file, &options.output, &options.settings, options.force))
    }

    /// Computes the statistics of dialogues, and writes them as an HTML page and as JSON.
    pub fn report(&self, options: &ReportOptions) -> Result<ReportSummary> {
        let ReportOptions { file, against, schemas, sample, output, force } = options;
        let beside =
            || if file.is_file() { uncompressed(file).with_extension("report.html") } else { "report.html".into() };
        let page = output.clone().unwrap_or_else(beside);
        if extension(&page) == "json" {
            return Err(Place::file(&page).error("name the page, ending in .html; the figures go beside it"));
        }
        let files = (page != Path::new("-")).then(|| [page.clone(), uncompressed(&page).with_extension("json")]);
        self.run(|| {
            [file].into_iter().chain(against).chain(schemas).for_each(|input| opened::record(input));
            let staged = files.iter().flatten().map(|path| StagedFile::create(path, *force));
            let mut staged = staged.collect::<Result<Vec<_>>>()?;
            let report = Report::new(file, against.as_deref(), schemas, *sample)?;
            let json = report.json();
            if let [page, figures] = &mut staged[..] {
                page.write(report.html(&report.audit(file, schemas)).as_bytes())?;
                figures.write(json.as_bytes())?;
            }
            // The page gets its name last.
            staged.reverse();
            StagedFile::finish(staged)?;
            Ok(ReportSummary { dialogues: report.figures[0].counts.dialogues, json, files: files.clone() })
        })
    }

    /// Finds the turns of `file` whose words and labels disagree. [`Finished::error`] is set if there are any.
    pub fn audit(&self, file: &Path, settings: &AuditSettings) -> Result<Finished<AuditSummary>> {
        let summary = self.run(|| audit(file, settings))?;
        self.emit_notes(&summary.notes)?;
        let (found, turns) = (grouped(summary.findings.len() as u64), counted(summary.turns, "turn"));
        let error = Place::file(file).error(format!("the words and labels disagree in {found} of {turns}"));
        Ok(Finished { error: (!summary.findings.is_empty()).then(|| error.with_kind(ErrorKind::CheckFailed)), summary })
    }

    /// Compares predicted labels with gold labels.
    pub fn score(&self, options: &ScoreOptions) -> Result<ScoreReport> {
        self.run(|| score(&options.gold, &options.predictions, &options.settings))
    }

    /// Tests whether generated dialogues help a small model to understand real ones.
    pub fn probe(&self, settings: &ProbeSettings) -> Result<ProbeResult> {
        if settings.train.is_empty() || settings.test.is_empty() {
            return Err(Error::new("the probe needs real dialogues in both `train` and `test`"));
        }
        check_range("limit", (!settings.generated.is_empty()).then_some(settings.limit), 1..=usize::MAX)?;
        self.run(|| probe(settings))
    }

    /// Runs the tool calls of a chat log on a stateful schema. Each result that differs from the log is sent to
    /// the observer, and [`Finished::error`] is set if there is one.
    pub fn replay(&self, log: &Path, sources: &Sources) -> Result<Finished<ReplaySummary>> {
        let summary = self.run(|| replay(log, sources, |difference| self.emit(Event::Difference(difference))))?;
        let (calls, chats) = (counted(summary.calls, "call"), counted(summary.chats, "chat"));
        let message = format!("{} of {calls} in {chats} differ from the schema", summary.differences);
        let error =
            (summary.differences > 0).then(|| Place::file(log).error(message).with_kind(ErrorKind::CheckFailed));
        Ok(Finished { summary, error })
    }
}
