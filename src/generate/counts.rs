//! The counts of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::dialogue::Outcome;
use crate::dialogue::record::Dialogue;
use crate::{Error, Str};

/// What a run has written. A dialogue counts once for each language.
#[derive(Clone, Debug, Default, Serialize)]
pub struct RunCounts {
    /// The number of dialogues.
    pub dialogues: u64,
    /// The number of turns.
    pub turns: u64,
    /// The number of dialogues that use each service.
    pub services: BTreeMap<Str, u64>,
    /// The number of tasks with each outcome.
    pub outcomes: BTreeMap<Outcome, u64>,
    /// The number of drafts that failed validation and were generated again.
    pub redrawn: u64,
    /// The error of the first such draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_failure: Option<String>,
}

impl RunCounts {
    pub(crate) fn count(&mut self, dialogue: &Dialogue) {
        self.dialogues += 1;
        self.turns += dialogue.turns.len() as u64;
        dialogue.services.iter().for_each(|service| *self.services.entry(service.clone()).or_default() += 1);
        dialogue
            .goal
            .iter()
            .flat_map(|goal| &goal.tasks)
            .for_each(|task| *self.outcomes.entry(task.outcome).or_default() += 1);
    }

    /// Counts the drafts of one dialogue that failed validation.
    pub(super) fn count_failures(&mut self, failures: &[Error]) {
        self.redrawn += failures.len() as u64;
        self.first_failure = self.first_failure.take().or_else(|| failures.first().map(Error::to_string));
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.dialogues += other.dialogues;
        self.turns += other.turns;
        self.redrawn += other.redrawn;
        self.first_failure = self.first_failure.take().or(other.first_failure);
        other.services.into_iter().for_each(|(service, count)| *self.services.entry(service).or_default() += count);
        other.outcomes.into_iter().for_each(|(outcome, count)| *self.outcomes.entry(outcome).or_default() += count);
    }
}
