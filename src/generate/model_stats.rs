//! What became of a model's work.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::{Refused, Usage};
use crate::nlu::Rejection;
use crate::sim::session::GoalCoverage;
use crate::{Error, ErrorKind, Result};

/// How many turns or rows a run may try before it is judged.
const TRIAL: u64 = 50;
/// The same once a prompt was refused, because a few refused dialogues say nothing about the model.
const LONG_TRIAL: u64 = 250;

/// The counts of a model's work. They are the same when it is replayed from the cache.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ModelStats {
    /// The turns, or rows, that it was asked for.
    pub asked: u64,
    /// Those that have its words.
    pub accepted: u64,
    /// The user's turns that have its labels too.
    pub labelled: u64,
    /// The labels that revision took from those, because the text did not support them.
    pub labels_dropped: u64,
    /// The labels that it added, because the text stated them.
    pub labels_added: u64,
    /// The lines that it could not read back, because it failed the test of that.
    pub not_read: u64,
    /// How much of the prompted goals was realised.
    pub goals: GoalCoverage,
    /// The tries that were turned down.
    pub rejections: BTreeMap<Rejection, u64>,
    /// The prompts that were refused.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub refused: BTreeMap<Refused, u64>,
    /// The replies that it took.
    pub usage: Usage,
}

impl ModelStats {
    pub(crate) fn reject(&mut self, reason: Rejection) {
        *self.rejections.entry(reason).or_default() += 1;
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.asked += other.asked;
        self.accepted += other.accepted;
        self.not_read += other.not_read;
        self.labelled += other.labelled;
        self.labels_dropped += other.labels_dropped;
        self.labels_added += other.labels_added;
        self.goals.values += other.goals.values;
        self.goals.said += other.goals.said;
        self.usage += other.usage;
        other.refused.into_iter().for_each(|(why, count)| *self.refused.entry(why).or_default() += count);
        other.rejections.into_iter().for_each(|(reason, count)| *self.rejections.entry(reason).or_default() += count);
    }

    /// The rejections in words, the commonest first.
    pub fn reasons(&self) -> String {
        let mut reasons: Vec<_> = self.rejections.iter().collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        reasons.iter().map(|(reason, count)| format!("{count} {reason}")).collect::<Vec<_>>().join(", ")
    }

    /// The refused prompts in words, if there are any.
    pub fn refusals(&self) -> Option<String> {
        let counts: Vec<String> = self.refused.iter().map(|(why, count)| format!("{count} {why}")).collect();
        (!counts.is_empty()).then(|| format!("Prompts refused: {}", counts.join(", ")))
    }

    /// Fails if less than the share `least` is accepted, once there is enough to tell or `all` is done.
    pub(crate) fn judge(&self, least: f64, all: bool) -> Result<()> {
        let trial = if self.refused.is_empty() { TRIAL } else { LONG_TRIAL };
        let due = self.asked >= trial || all && self.accepted == 0;
        if !due || self.accepted as f64 >= least * self.asked as f64 {
            return Ok(());
        }
        Err(Error::of(
            ErrorKind::Model,
            format!(
                "nearly all of the model's work was rejected, so the run stops: {} of {} accepted ({}); use a stronger model, or lower --min-accepted{}",
                self.accepted,
                self.asked,
                self.reasons(),
                self.refusals().map(|refusals| format!(". {refusals}")).unwrap_or_default()
            ),
        ))
    }
}
