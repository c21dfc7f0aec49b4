//! Runs or estimates a range of dialogues that a model writes. Each dialogue is one job.

use std::ops::Range;

use super::counts::RunCounts;
use super::job::{AskSettings, Estimate, ModelJob};
use super::model_stats::ModelStats;
use super::workers::run_in_order;
use crate::dialogue::record::Dialogue;
use crate::model::{ModelClient, Stop};
use crate::nlu::Rejection;
use crate::{Error, ErrorKind, Result};

/// How many dialogues an estimate is based on.
const DRY_RUNS: usize = 30;

/// What a run has written.
#[derive(Debug, Default)]
pub struct RunOutcome {
    /// The counts of the dialogues.
    pub counts: RunCounts,
    /// The counts of the model's work.
    pub stats: ModelStats,
    /// Why the run ended early, if it did: it reached a cap, or the model became unavailable.
    pub interruption: Option<Error>,
    /// The schema that the dialogues imply, in SGD's layout, if the run was given none.
    pub implied_schema: Option<String>,
}

/// The result of one job.
pub(super) struct Made<'j> {
    /// The dialogue in each language. There is none if it was dropped.
    pub dialogues: Vec<Dialogue>,
    pub job: ModelJob<'j>,
    /// The errors of the drafts that failed validation.
    pub failures: Vec<Error>,
}

impl<'j> Made<'j> {
    /// The result of a method that has no template text to fall back on, and so drops a rejected dialogue.
    pub fn unless_dropped(dialogue: Result<Dialogue, Rejection>, mut job: ModelJob<'j>) -> Self {
        job.stats.dropped.extend(dialogue.as_ref().err().map(|reason| (*reason, 1)));
        Self { dialogues: dialogue.into_iter().collect(), job, failures: Vec::new() }
    }
}

/// Estimates the requests and tokens for `range`. `make` must make a dry run of one dialogue.
pub(super) fn estimate<'j>(range: Range<u64>, make: impl Fn(u64) -> Result<Made<'j>, Stop>) -> Result<Estimate> {
    let count = range.end - range.start;
    let jobs = range.take(DRY_RUNS).map(|index| Ok(make(index)?.job));
    Ok(Estimate::of(jobs.collect::<Result<_>>()?, count))
}

/// Calls `make` for each index of `range`, and `write` for its dialogues in order.
pub(super) fn run<'j>(
    model: &ModelClient,
    range: Range<u64>,
    ask_settings: &AskSettings,
    make: impl Fn(u64) -> Result<Made<'j>, Stop> + Sync,
    mut write: impl FnMut(&[Dialogue]) -> Result<()>,
) -> Result<RunOutcome> {
    let (mut counts, mut stats) = (RunCounts::default(), ModelStats::default());
    let work = |index: u64| make(index).map(|made| (made.dialogues, made.job.stats, made.failures));
    let interruption = run_in_order(model, range, ask_settings.concurrency, work, |(dialogues, own, failures)| {
        stats.add(own);
        stats.check_accepted(ask_settings.min_accepted, false)?;
        dialogues.iter().for_each(|dialogue| counts.count(dialogue));
        counts.count_failures(&failures);
        write(&dialogues)
    })?;
    if counts.dialogues == 0 && !stats.dropped.is_empty() && interruption.is_none() {
        let (reasons, remedy) = (stats.reasons(), "use a stronger model, or raise --attempts or -n");
        return Err(Error::of(ErrorKind::Model, format!("every dialogue was dropped (rejected: {reasons}); {remedy}")));
    }
    stats.check_accepted(ask_settings.min_accepted, interruption.is_none())?;
    Ok(RunOutcome { counts, stats, interruption, implied_schema: None })
}
