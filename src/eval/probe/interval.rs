//! The probe's scores, and confidence intervals for their differences.

use serde::Serialize;

use crate::eval::{Matches, rounded};
use crate::random::{Draw, stream};

const RESAMPLES: usize = 2000;

/// The counts of a model's correct predictions in some turns.
#[derive(Clone, Copy, Default)]
pub(super) struct ProbeCounts {
    slots: Matches,
    acts: Matches,
    exact: usize,
    turns: usize,
}

impl ProbeCounts {
    pub fn turn(slots: Matches, acts: Matches) -> Self {
        Self { slots, acts, exact: usize::from(slots.is_exact() && acts.is_exact()), turns: 1 }
    }

    pub fn sum(all_counts: impl Iterator<Item = Self>) -> Self {
        all_counts.fold(Self::default(), |mut sum, counts| {
            sum.slots.add(counts.slots);
            sum.acts.add(counts.acts);
            Self { exact: sum.exact + counts.exact, turns: sum.turns + counts.turns, ..sum }
        })
    }

    pub fn slot_f1(self) -> Option<f64> {
        self.slots.f1().filter(|_| self.slots.gold > 0)
    }

    pub fn act_f1(self) -> Option<f64> {
        self.acts.f1().filter(|_| self.acts.gold > 0)
    }

    pub fn frame_accuracy(self) -> Option<f64> {
        (self.turns > 0).then(|| self.exact as f64 / self.turns as f64)
    }
}

/// One score in percent, without and with the generated dialogues.
#[derive(Clone, Debug, Serialize)]
pub struct Measure {
    /// Trained on the real dialogues alone.
    pub real: f64,
    /// Trained on both.
    pub with_generated: Option<f64>,
    /// The difference, in points.
    pub gain: Option<f64>,
    /// The 95% confidence interval of the gain. There is none if the test set has only one dialogue.
    pub interval: Option<[f64; 2]>,
}

/// Compares the counts of two models, which have one entry for each test dialogue. The interval comes from a paired
/// bootstrap over dialogues.
pub(super) fn measure(
    real: &[ProbeCounts],
    both: Option<&[ProbeCounts]>,
    score: fn(ProbeCounts) -> Option<f64>,
) -> Option<Measure> {
    let score_of = |all_counts: &[ProbeCounts], indices: &[usize]| {
        Some(100.0 * score(ProbeCounts::sum(indices.iter().map(|&at| all_counts[at])))?)
    };
    let gain = |indices: &[usize]| Some(score_of(both?, indices)? - score_of(real, indices)?);
    let all: Vec<usize> = (0..real.len()).collect();
    let mut rng = stream(&[]);
    let resample = |_| gain(&all.iter().map(|_| rng.below(all.len())).collect::<Vec<_>>());
    let mut gains: Vec<f64> = (0..RESAMPLES).filter_map(resample).collect();
    gains.sort_by(f64::total_cmp);
    let tail = gains.len() / 40;
    Some(Measure {
        real: rounded(score_of(real, &all)?),
        with_generated: both.and_then(|both| score_of(both, &all)).map(rounded),
        gain: gain(&all).map(rounded),
        interval: (all.len() > 1 && tail > 0).then(|| [gains[tail], gains[gains.len() - 1 - tail]].map(rounded)),
    })
}
