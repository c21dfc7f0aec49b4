//! The scores of one frame, and their sums.

use serde::Serialize;

use super::fuzzy::similarity;
use super::predictions::Predicted;
use crate::Str;
use crate::dialogue::record::{Few, Frame, NO_INTENT, State};
use crate::eval::{Matches, percent};
use crate::schema::{Service, Slot};

/// Scores in percent. A score is `None` if the gold dialogues or the predictions have no labels for it.
#[derive(Clone, Debug, Serialize)]
pub struct Scores {
    /// The gold frames of user turns.
    pub frames: usize,
    /// The mean over frames of the product of all slots' scores.
    pub joint_goal_accuracy: Option<f64>,
    /// The mean over frames of the mean score of the slots that have a gold value.
    pub average_goal_accuracy: Option<f64>,
    /// The frames with the right intent.
    pub active_intent_accuracy: Option<f64>,
    /// The mean over frames of the F1 of requested slots.
    pub requested_slots_f1: Option<f64>,
    /// The mean over frames of the F1 of non-categorical slots with their words.
    pub slot_tagging_f1: Option<f64>,
    /// The F1 of all non-categorical spans, by slot and offsets.
    pub span_f1: Option<f64>,
    /// The F1 of all acts, each with its slot or intent.
    pub act_f1: Option<f64>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    pub fn of(scores: impl IntoIterator<Item = f64>) -> Self {
        scores.into_iter().fold(Self::default(), |mean, score| Self { sum: mean.sum + score, count: mean.count + 1.0 })
    }

    pub fn add(&mut self, other: Self) {
        *self = Self { sum: self.sum + other.sum, count: self.count + other.count };
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    frames: usize,
    pub joint: Mean,
    average: Mean,
    intent: Mean,
    requested: Mean,
    tagging: Mean,
    spans: Matches,
    acts: Matches,
}

fn forms<'a>(state: &'a State, slot: &str) -> &'a [Str] {
    state.slot_values.get(slot).map_or(&[], |forms| forms)
}

/// The score of each slot that has a gold value.
fn slot_scores(gold: &State, predicted: &State, slots: &[Slot], exact: bool) -> Vec<f64> {
    let score = |(name, gold): &(Str, Few<Str>)| match forms(predicted, name).first() {
        None => 0.0,
        Some(prediction) if gold.contains(prediction) => 1.0,
        Some(_) if exact || slots.iter().any(|slot| slot.name == *name && slot.categorical) => 0.0,
        Some(prediction) => gold.iter().map(|form| similarity(form, prediction)).fold(0.0, f64::max),
    };
    gold.slot_values.0.iter().filter(|(_, forms)| !forms.is_empty()).map(score).collect()
}

/// The product of the slots' scores, or 0 if a slot without a gold value has a predicted one.
fn joint(gold: &State, predicted: &State, scores: &[f64]) -> f64 {
    let is_spurious = |(name, values): &(Str, Few<Str>)| !values.is_empty() && forms(gold, name).is_empty();
    if predicted.slot_values.0.iter().any(is_spurious) { 0.0 } else { scores.iter().product() }
}

/// The joint score of one state.
pub(super) fn joint_score(gold: &State, predicted: &State, service: Option<&Service>, exact: bool) -> f64 {
    joint(gold, predicted, &slot_scores(gold, predicted, service.map_or(&[], |service| &service.slots), exact))
}

/// The active intent. An empty name means `NONE`.
pub(super) fn intent(state: &State) -> &str {
    if state.active_intent.is_empty() { NO_INTENT } else { &state.active_intent }
}

impl Sums {
    /// Scores a frame. A frame that only the prediction has lowers only the scores of spans and acts.
    pub fn of(
        gold: Option<&Frame>,
        predicted: &Frame,
        utterance: &str,
        service: Option<&Service>,
        exact: bool,
    ) -> Self {
        let slots = service.map_or(&[][..], |service| &service.slots);
        let categorical = |name: &Str| slots.iter().any(|slot| slot.name == *name && slot.categorical);
        let spans = |frame: Option<&Frame>| -> Vec<(Str, usize, usize)> {
            let non_categorical = frame.iter().flat_map(|frame| &frame.slots).filter(|span| !categorical(&span.slot));
            non_categorical.filter_map(|span| Some((span.slot.clone(), span.start?, span.exclusive_end?))).collect()
        };
        let words = |spans: &[(Str, usize, usize)]| -> Vec<(Str, String)> {
            let said =
                |(slot, start, end): &(Str, _, _)| (slot.clone(), utterance.chars().take(*end).skip(*start).collect());
            spans.iter().map(said).collect()
        };
        let acts = |frame: Option<&Frame>| {
            frame.iter().flat_map(|frame| &frame.actions).map(|action| (action.act, action.subject().clone())).collect()
        };
        let (gold_spans, predicted_spans) = (spans(gold), spans(Some(predicted)));
        let tagging = || Matches::of(words(&gold_spans), words(&predicted_spans)).f1().unwrap_or(1.0);
        let mut sums = Self {
            frames: usize::from(gold.is_some()),
            tagging: Mean::of(gold.map(|_| if gold_spans == predicted_spans { 1.0 } else { tagging() })),
            spans: Matches::of(gold_spans, predicted_spans),
            acts: Matches::of(acts(gold), acts(Some(predicted))),
            ..Self::default()
        };
        if let Some(gold) = gold.and_then(|frame| frame.state.as_ref()) {
            sums.score_state(gold, predicted.state.as_ref().unwrap_or(&State::default()), slots, exact);
        }
        sums
    }

    fn score_state(&mut self, gold: &State, predicted: &State, slots: &[Slot], exact: bool) {
        let scores = slot_scores(gold, predicted, slots, exact);
        self.joint = Mean::of([joint(gold, predicted, &scores)]);
        self.average = Mean::of(Mean::of(scores).value());
        self.intent = Mean::of([f64::from(intent(gold) == intent(predicted))]);
        let requested = Matches::of(gold.requested_slots.clone(), predicted.requested_slots.clone());
        self.requested = Mean::of([requested.f1().unwrap_or(1.0)]);
    }

    pub fn add(&mut self, other: Self) {
        self.frames += other.frames;
        self.joint.add(other.joint);
        self.average.add(other.average);
        self.intent.add(other.intent);
        self.requested.add(other.requested);
        self.tagging.add(other.tagging);
        self.spans.add(other.spans);
        self.acts.add(other.acts);
    }

    pub fn scores(&self, predicted: Predicted) -> Scores {
        let mean = |mean: Mean| percent(mean.sum, mean.count);
        let f1 = |matches: Matches| percent(matches.f1().filter(|_| matches.gold > 0)?, 1.0);
        Scores {
            frames: self.frames,
            joint_goal_accuracy: mean(self.joint),
            average_goal_accuracy: mean(self.average),
            active_intent_accuracy: mean(self.intent).filter(|_| predicted.intents),
            requested_slots_f1: mean(self.requested).filter(|_| predicted.requests),
            slot_tagging_f1: mean(self.tagging).filter(|_| predicted.spans),
            span_f1: f1(self.spans).filter(|_| predicted.spans),
            act_f1: f1(self.acts).filter(|_| predicted.acts),
        }
    }
}
