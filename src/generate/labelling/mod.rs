//! Labels a dialogue that has only words. The reader predicts the labels, and a model can then choose better ones.

mod menu;
mod task;

use super::job::ModelJob;
use super::outline::Generator;
use super::training::{TrainingData, training_indexes};
use crate::Str;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Speaker, update_states};
use crate::model::Stop;
use crate::nlu::{Encoder, Expected, Labeller, Origin, Reading};
use task::LabelTask;

/// How many dialogues the labeller learns from, for each intent.
pub(crate) const LABELLER_DIALOGUES: u64 = 25;
/// The most turns that one request labels.
const MAX_TURNS: usize = 80;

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

/// Lets the model choose the labels of the last turns of `turns`, which have the reader's `readings`. A turn keeps the
/// reader's labels if no answer is usable.
fn choose(
    labeller: &Labeller<'_>,
    examples: &[&Dialogue],
    turns: &mut [Turn],
    readings: &mut [Reading],
    job: &mut ModelJob<'_>,
) -> Result<(), Stop> {
    let lines = Vec::from_iter(turns.len() - readings.len()..turns.len());
    let mut task = LabelTask { labeller, examples, turns, readings, accepted: Default::default() };
    lines.chunks(MAX_TURNS).try_for_each(|batch| job.write(&mut task, batch.into()))?;
    let accepted = task.accepted;
    for (_, reading) in lines.iter().zip(readings).filter(|(at, _)| !accepted.contains(at)) {
        reading.weigh(0.5, || "the model gave no usable labels, so these are the reader's".into());
    }
    Ok(())
}

/// Gives `dialogue` its labels, services and states, and returns the reading of each turn. With a `job`, the model
/// chooses the labels.
pub(crate) fn label_dialogue(
    labeller: &Labeller<'_>,
    dialogue: &mut Dialogue,
    expected: &Expected,
    job: Option<&mut ModelJob<'_>>,
) -> Result<Vec<Reading>, Stop> {
    let mut readings = labeller.label(&mut dialogue.turns, expected)?;
    job.map_or(Ok(()), |job| choose(labeller, &[], &mut dialogue.turns, &mut readings, job))?;
    let services = readings.iter().map(|reading| reading.frame.service.clone());
    dialogue.services = indexmap::IndexSet::<Str>::from_iter(services).into_iter().collect();
    update_states(dialogue, labeller.schema(), false);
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
        choose(labeller, examples, &mut [history, &[turn]].concat(), &mut readings, job)?;
    }
    let [reading] = readings;
    Ok(reading)
}
