//! The figures of a simulation.

use std::collections::BTreeMap;

use serde::Serialize;

use super::verdict::{Cause, Verdict};
use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;

/// The quantile of the normal distribution for a 95% interval.
const Z: f64 = 1.96;

/// The conversations that have one intent, profile or language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct GroupCounts {
    /// How many there are.
    pub conversations: u64,
    /// Those that the assistant failed. For an intent, those that it failed at a request of that intent.
    pub failed: u64,
    /// Those in which the customer did not understand the assistant.
    pub not_understood: u64,
}

/// How well an assistant did. Rates are in percent.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SimulationFigures {
    /// The number of different goals.
    pub goals: u64,
    /// The number of conversations: one for each goal, language and trial.
    pub conversations: u64,
    /// Those that passed.
    pub passed: u64,
    /// Those in which the customer did not understand the assistant. They do not count as passed.
    pub not_understood: u64,
    /// The share of the conversations that passed.
    pub success_rate: f64,
    /// Its 95% Wilson interval. The sample size is the number of goals, because the trials of a goal are not independent.
    pub interval: [f64; 2],
    /// The same share among the conversations that the customer understood.
    pub success_rate_understood: Option<f64>,
    /// pass^k for k = 1, 2, ...: the chance that k trials of a goal all pass.
    pub pass_k: Vec<f64>,
    /// The mean number of the customer's turns in a conversation.
    pub mean_turns: f64,
    /// The assistant's failures, by their first cause.
    pub causes: BTreeMap<Cause, u64>,
    /// The counts for each intent that the customer reached.
    pub intents: BTreeMap<Str, GroupCounts>,
    /// The counts for each kind of customer.
    pub profiles: BTreeMap<Str, GroupCounts>,
    /// The counts for each language.
    pub languages: BTreeMap<Str, GroupCounts>,
}

#[derive(Default)]
pub(crate) struct FigureCounter {
    figures: SimulationFigures,
    turns: u64,
    /// By goal and language, the number of trials and of those that passed.
    trials: BTreeMap<(u64, Str), (u32, u32)>,
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// The Wilson score interval of the share `rate` in `count` samples, in percent.
fn wilson_interval(rate: f64, count: f64) -> [f64; 2] {
    let (centre, scale) = (rate + Z * Z / (2.0 * count), 1.0 + Z * Z / count);
    let spread = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt();
    [centre - spread, centre + spread].map(|edge| rounded(100.0 * (edge / scale).clamp(0.0, 1.0)))
}

impl FigureCounter {
    pub fn add(&mut self, dialogue: &Dialogue, verdict: &Verdict) {
        let (figures, failure) = (&mut self.figures, verdict.failures.first());
        let (cause, language) = (failure.map(|failure| failure.cause), dialogue.language.clone().unwrap_or_default());
        let count = |groups: &mut BTreeMap<Str, GroupCounts>, name: &Str, cause: Option<Cause>| {
            let group = groups.entry(name.clone()).or_default();
            group.conversations += 1;
            group.failed += u64::from(cause.is_some_and(|cause| cause != Cause::NotUnderstood));
            group.not_understood += u64::from(cause == Some(Cause::NotUnderstood));
        };
        let mut intents: Vec<&Str> = verdict.expected.iter().take(verdict.reached).map(|it| &it.intent).collect();
        intents.sort();
        intents.dedup();
        for intent in intents {
            count(&mut figures.intents, intent, cause.filter(|_| failure.is_some_and(|it| it.intent == *intent)));
        }
        dialogue.goal.iter().for_each(|goal| count(&mut figures.profiles, &goal.profile.kind, cause));
        count(&mut figures.languages, &language, cause);
        figures.conversations += 1;
        match cause {
            None => figures.passed += 1,
            Some(Cause::NotUnderstood) => figures.not_understood += 1,
            Some(cause) => *figures.causes.entry(cause).or_default() += 1,
        }
        self.turns += dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User).count() as u64;
        let (trials, passed) = self.trials.entry((verdict.goal, language)).or_default();
        (*trials, *passed) = (*trials + 1, *passed + u32::from(verdict.passed));
    }

    pub fn finish(self) -> SimulationFigures {
        let SimulationFigures { conversations, passed, not_understood, .. } = self.figures;
        let (rate, understood) = (passed as f64 / conversations.max(1) as f64, conversations - not_understood);
        let mut goals: Vec<u64> = self.trials.keys().map(|(goal, _)| *goal).collect();
        goals.dedup();
        // The estimator of tau-bench: the share of the sets of k trials in which all pass.
        let pass = |k: u32| {
            let chance = |&(trials, passed): &(u32, u32)| -> f64 {
                (0..k).map(|at| f64::from(passed.saturating_sub(at)) / f64::from(trials - at)).product()
            };
            let chances: Vec<f64> = self.trials.values().filter(|(trials, _)| *trials >= k).map(chance).collect();
            rounded(100.0 * chances.iter().sum::<f64>() / chances.len() as f64)
        };
        SimulationFigures {
            goals: goals.len() as u64,
            success_rate: rounded(100.0 * rate),
            interval: wilson_interval(rate, goals.len().max(1) as f64),
            success_rate_understood: (understood > 0).then(|| rounded(100.0 * passed as f64 / understood as f64)),
            pass_k: (1..=self.trials.values().map(|(trials, _)| *trials).max().unwrap_or(0)).map(pass).collect(),
            mean_turns: rounded(self.turns as f64 / conversations.max(1) as f64),
            ..self.figures
        }
    }
}
