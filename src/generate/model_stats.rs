//! Counts how much of a model's work was accepted and rejected.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::{Refused, Usage};
use crate::nlu::Rejection;
use crate::sim::session::GoalCoverage;
use crate::{Error, ErrorKind, Result};

/// How many turns or rows are requested before the share of accepted ones is checked.
const MIN_SAMPLE: u64 = 50;
/// The same number after a prompt was refused. It is larger, because a few refused dialogues say nothing about the
/// model's quality.
const MIN_SAMPLE_AFTER_REFUSAL: u64 = 250;

/// The counts of a model's work. They are the same when the replies come from the cache.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ModelStats {
    /// The number of turns or rows that were requested.
    pub asked: u64,
    /// The number of those for which the model's text was accepted.
    pub accepted: u64,
    /// The number of user turns whose labels also come from the model.
    pub labelled: u64,
    /// The number of labels that were dropped from those turns, because the text did not support them.
    pub labels_dropped: u64,
    /// The number of labels that were added, because the text stated them.
    pub labels_added: u64,
    /// The number of doubtful lines that were rejected unread, because the model failed the read-back test.
    pub not_read: u64,
    /// How many values of the goals were said.
    pub goals: GoalCoverage,
    /// The number of rejected attempts, by reason.
    pub rejections: BTreeMap<Rejection, u64>,
    /// The number of dialogues that were dropped, by the reason of their last rejection.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dropped: BTreeMap<Rejection, u64>,
    /// The number of refused prompts, by reason.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub refused: BTreeMap<Refused, u64>,
    /// The requests and tokens that were used.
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
        other.rejections.iter().for_each(|(&reason, count)| *self.rejections.entry(reason).or_default() += count);
        other.dropped.iter().for_each(|(&reason, count)| *self.dropped.entry(reason).or_default() += count);
        self.add_requests(other);
    }

    /// Adds the usage and the refused prompts of `other`, but not its lines.
    pub(crate) fn add_requests(&mut self, other: Self) {
        self.usage += other.usage;
        other.refused.into_iter().for_each(|(why, count)| *self.refused.entry(why).or_default() += count);
    }

    /// The rejections as text, the most frequent first.
    pub fn reasons(&self) -> String {
        let mut reasons: Vec<_> = self.rejections.iter().collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        reasons.iter().map(|(reason, count)| format!("{count} {reason}")).collect::<Vec<_>>().join(", ")
    }

    /// The refused prompts as text, if there are any.
    pub fn refusals(&self) -> Option<String> {
        let counts: Vec<String> = self.refused.iter().map(|(why, count)| format!("{count} {why}")).collect();
        (!counts.is_empty()).then(|| format!("Prompts refused: {}", counts.join(", ")))
    }

    /// Fails if less than `min_share` of the work was accepted. It is checked once enough lines were requested, or when
    /// the run `is_finished` with nothing accepted.
    pub(crate) fn check_accepted(&self, min_share: f64, is_finished: bool) -> Result<()> {
        let min_sample = if self.refused.is_empty() { MIN_SAMPLE } else { MIN_SAMPLE_AFTER_REFUSAL };
        let is_due = self.asked >= min_sample || is_finished && self.accepted == 0;
        if !is_due || self.accepted as f64 >= min_share * self.asked as f64 {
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
