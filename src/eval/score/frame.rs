//! The scores of one frame, and their sums.

use serde::Serialize;

use super::fuzzy::similarity;
use crate::Str;
use crate::dialogue::record::{Frame, State};
use crate::eval::{Matches, marks, percent};
use crate::schema::{Service, Slot};

/// Scores in percent. One that the gold dialogues have no labels for is `None`.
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

fn slot_score(slot: &Slot, gold: &State, predicted: &State, exact: bool) -> f64 {
    match (forms(gold, slot), forms(predicted, slot)) {
        ([], []) => 1.0,
        ([], _) | (_, []) => 0.0,
        ([gold, ..], [guess, ..]) if slot.categorical => f64::from(gold == guess),
        (gold, [guess, ..]) if exact => f64::from(gold.contains(guess)),
        (gold, [guess, ..]) => gold.iter().map(|form| similarity(form, guess)).fold(0.0, f64::max),
    }
}

fn forms<'a>(state: &'a State, slot: &Slot) -> &'a [Str] {
    state.slot_values.get(&slot.name).map_or(&[], |forms| forms)
}

impl Sums {
    /// Scores a frame. One that only the prediction has counts against spans and acts alone.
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
            let free = frame.iter().flat_map(|frame| &frame.slots).filter(|span| !categorical(&span.slot));
            free.filter_map(|span| Some((span.slot.clone(), span.start?, span.exclusive_end?))).collect()
        };
        let words = |frame| -> Vec<(Str, String)> {
            let said = |(slot, start, end)| (slot, utterance.chars().take(end).skip(start).collect());
            spans(frame).into_iter().map(said).collect()
        };
        let acts = |frame: Option<&Frame>| frame.iter().flat_map(|frame| &frame.actions).map(marks::label).collect();
        let mut sums = Self {
            frames: usize::from(gold.is_some()),
            tagging: Mean::of(gold.map(|_| Matches::of(words(gold), words(Some(predicted))).f1().unwrap_or(1.0))),
            spans: Matches::of(spans(gold), spans(Some(predicted))),
            acts: Matches::of(acts(gold), acts(Some(predicted))),
            ..Self::default()
        };
        if let Some(gold) = gold.and_then(|frame| frame.state.as_ref()) {
            sums.track(gold, predicted.state.as_ref().unwrap_or(&State::default()), slots, exact);
        }
        sums
    }

    fn track(&mut self, gold: &State, predicted: &State, slots: &[Slot], exact: bool) {
        let scores: Vec<f64> = slots.iter().map(|slot| slot_score(slot, gold, predicted, exact)).collect();
        let active = slots.iter().zip(&scores).filter(|(slot, _)| !forms(gold, slot).is_empty());
        let is_known = |name| slots.iter().any(|slot| slot.name == name) || gold.slot_values.get(name).is_some();
        let invents = predicted.slot_values.0.iter().any(|(name, forms)| !forms.is_empty() && !is_known(name.as_str()));
        self.joint = Mean::of((!scores.is_empty()).then(|| if invents { 0.0 } else { scores.iter().product() }));
        self.average = Mean::of(Mean::of(active.map(|(_, score)| *score)).value());
        self.intent = Mean::of([f64::from(gold.active_intent == predicted.active_intent)]);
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

    pub fn scores(&self) -> Scores {
        let mean = |mean: Mean| percent(mean.sum, mean.count);
        let f1 = |matches: Matches| percent(matches.f1().filter(|_| matches.gold > 0)?, 1.0);
        Scores {
            frames: self.frames,
            joint_goal_accuracy: mean(self.joint),
            average_goal_accuracy: mean(self.average),
            active_intent_accuracy: mean(self.intent),
            requested_slots_f1: mean(self.requested),
            slot_tagging_f1: mean(self.tagging),
            span_f1: f1(self.spans),
            act_f1: f1(self.acts),
        }
    }
}
