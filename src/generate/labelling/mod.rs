//! Labels a dialogue that has only words. The reader predicts the labels, and a model can then choose better ones.

mod menu;
mod task;

use std::collections::{BTreeMap, BTreeSet};

use super::job::ModelJob;
use super::outline::Generator;
use super::training::{TrainingData, training_indexes};
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker, update_states};
use crate::model::Stop;
use crate::nlu::{Encoder, Expected, Labeller, Origin, Reading};
use menu::label_text;
use task::LabelTask;

/// How many dialogues the labeller learns from, for each intent.
pub(crate) const LABELLER_DIALOGUES: u64 = 25;
/// The most turns that one request labels.
const MAX_TURNS: usize = 80;
/// The confidence of the model's labels if the reader has others.
const MODEL_ALONE: f32 = 0.85;
/// With this confidence, the reader is sure of its labels.
const READER_IS_SURE: f32 = 0.8;

fn train<'a>(encoder: Encoder<'a>, generated: impl Iterator<Item = Dialogue>, seeds: &[Dialogue]) -> Labeller<'a> {
    let language = &encoder.compiled.language;
    let seeds = seeds.iter().filter(|seed| seed.language.as_ref().is_none_or(|own| own == language));
    let seeds = seeds.map(|seed| (seed.turns.clone(), Origin::Seed));
    Labeller::train(encoder, generated.map(|own| (own.turns, Origin::Generated)).chain(seeds))
}

impl Generator {
    /// Trains a labeller for the language number `language`, on generated dialogues and on the seeds.
    pub(crate) fn labeller(&self, language: usize) -> Labeller<'_> {
        let indexes = training_indexes(&self.schema, LABELLER_DIALOGUES);
        let generated = indexes.filter_map(|index| self.draft(index, 0).ok()?.into_iter().nth(language));
        train(Encoder::new(&self.schema, &self.compiled_packs[language]), generated, &self.seeds.dialogues)
    }
}

impl TrainingData {
    /// Trains a labeller on these dialogues.
    pub fn labeller(&self) -> Labeller<'_> {
        train(self.encoder(), self.generated.iter().cloned(), &self.seeds)
    }
}

/// How the labels of two frames of one turn compare.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Agreement {
    Same,
    /// They differ only in acts that have the same words, and that depend on the turn before. The reader knows these
    /// conventions better than a model does.
    SameMeaning,
    Different,
}

impl Agreement {
    /// Compares two frames. Corpora label greetings inconsistently, so a difference in those does not count.
    pub fn of(frames: [&Frame; 2]) -> Self {
        let are_equal = |merges: bool| {
            let [first, second] = frames.map(|frame| {
                let actions = frame.actions.iter().filter(|action| action.act != Act::Greeting);
                BTreeSet::from_iter(actions.map(|action| {
                    let act = match action.act {
                        Act::AffirmIntent | Act::Select if merges && action.values.is_empty() => Act::Affirm,
                        Act::NegateIntent if merges => Act::Negate,
                        Act::Offer | Act::Select if merges => Act::Inform,
                        act => act,
                    };
                    (act, &action.slot, action.canonical())
                }))
            });
            first == second
        };
        match () {
            () if are_equal(false) => Self::Same,
            () if are_equal(true) => Self::SameMeaning,
            () => Self::Different,
        }
    }
}

/// Lets the model choose labels for the turns at the positions `lines`. `readings` are the reader's, for the last of
/// `turns`. A turn is missing in the result if no answer was usable.
pub(super) fn choose_labels(
    labeller: &Labeller<'_>,
    examples: &[&Dialogue],
    (turns, readings): (&[Turn], &[Reading]),
    lines: &[usize],
    job: &mut ModelJob<'_>,
) -> Result<BTreeMap<usize, Frame>, Stop> {
    let mut task = LabelTask { labeller, examples, turns, readings, chosen: BTreeMap::new() };
    lines.chunks(MAX_TURNS).try_for_each(|batch| job.write(&mut task, batch.into()))?;
    Ok(task.chosen)
}

/// Gives `reading` the labels that the model has `chosen`. Other labels of the reader leave a doubt if their confidence
/// is at least `min_confidence`.
fn adopt(labeller: &Labeller<'_>, reading: &mut Reading, chosen: Option<Frame>, min_confidence: f32) {
    let Some(frame) = chosen else {
        return reading.weigh(0.5, || "the model gave no usable labels, so these are the reader's".into());
    };
    match Agreement::of([&frame, &reading.frame]) {
        Agreement::Same => (reading.frame, reading.confidence, reading.doubt) = (frame, 1.0, None),
        Agreement::SameMeaning => return,
        Agreement::Different => {
            let (own, counts) = (std::mem::replace(&mut reading.frame, frame), reading.confidence >= min_confidence);
            let own = Vec::from_iter(own.actions.iter().map(label_text)).join(", ");
            (reading.confidence, reading.doubt) = (MODEL_ALONE, None);
            if counts {
                let own = if own.is_empty() { "nothing" } else { &own };
                reading.weigh(0.5, || format!("the model chose these labels, but the reader found: {own}"));
            }
        }
    }
    labeller.check_canonical(reading);
}

/// Sets the services and the states of `dialogue` from the acts of its turns.
pub(super) fn complete_labels(dialogue: &mut Dialogue, labeller: &Labeller<'_>) {
    let services = dialogue.turns.iter().flat_map(|turn| &turn.frames).map(|frame| frame.service.clone());
    dialogue.services = indexmap::IndexSet::<Str>::from_iter(services).into_iter().collect();
    update_states(dialogue, labeller.schema(), false);
}

/// Gives `dialogue` its labels, services and states, and returns the reading of each turn. With a `job`, the model
/// chooses the labels of the turns that the reader doubts. Such a turn stays doubtful unless the two agree.
pub(crate) fn label_dialogue(
    labeller: &Labeller<'_>,
    dialogue: &mut Dialogue,
    expected: &Expected,
    job: Option<&mut ModelJob<'_>>,
) -> Result<Vec<Reading>, Stop> {
    let mut readings = labeller.label(&mut dialogue.turns, expected)?;
    if let Some(job) = job {
        let doubtful = Vec::from_iter((0..readings.len()).filter(|&at| readings[at].doubt.is_some()));
        let mut chosen = choose_labels(labeller, &[], (&dialogue.turns, &readings), &doubtful, job)?;
        for at in doubtful {
            adopt(labeller, &mut readings[at], chosen.remove(&at), 0.0);
            dialogue.turns[at].frames = vec![readings[at].frame.clone()];
        }
    }
    complete_labels(dialogue, labeller);
    Ok(readings)
}

/// Reads one turn that follows the labelled turns of `history`. With a `job`, the model chooses the labels, and is
/// shown the labelled `examples`.
pub(crate) fn label_turn(
    labeller: &Labeller<'_>,
    history: &[Turn],
    speaker: Speaker,
    utterance: &str,
    expected: &Expected,
    examples: &[&Dialogue],
    job: Option<&mut ModelJob<'_>>,
) -> Result<Reading, Stop> {
    let mut readings = [labeller.read_turn(history, speaker, utterance, expected)?];
    if let Some(job) = job {
        let turn = Turn::new(speaker, utterance.into(), vec![readings[0].frame.clone()]);
        let (turns, at) = ([history, &[turn]].concat(), history.len());
        let chosen = choose_labels(labeller, examples, (&turns, &readings), &[at], job)?.remove(&at);
        adopt(labeller, &mut readings[0], chosen, READER_IS_SURE);
    }
    let [reading] = readings;
    Ok(reading)
}
