//! Measures whether generated dialogues help, by training a small model with and without them.

mod acts;
mod example;
mod interval;
mod leaks;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::overlap::{DatasetHashes, DialogueHashes, Overlap};
use super::{Matches, hashes};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, translation_key};
use crate::formats::{Corpus, DialogueStream, Numbered};
use crate::nlu::Tagger;
use crate::{Place, Result, parallel};
use example::{ProbeExample, Unlabelled, examples};
use interval::{ProbeCounts, measure};
use leaks::Relations;

pub use interval::Measure;

/// The tagger repeats a small training set until it has this many turns.
const MIN_TURNS: usize = 3000;

/// What to train and test on.
#[derive(Clone, Debug, Default)]
pub struct ProbeSettings {
    /// Real dialogues to train on.
    pub train: Vec<PathBuf>,
    /// Generated dialogues to add to them.
    pub generated: Vec<PathBuf>,
    /// Real dialogues to test on.
    pub test: Vec<PathBuf>,
    /// The maximum number of dialogues to take from each generated file.
    pub limit: usize,
    /// Schema files to use in place of those stored with the dialogues.
    pub schemas: Vec<PathBuf>,
}

/// The probe's scores. A score is `None` if the test set has no labels for it.
#[derive(Clone, Debug, Serialize)]
pub struct ProbeResult {
    /// The number of real training dialogues.
    pub train_dialogues: usize,
    /// The number of generated training dialogues.
    pub generated_dialogues: usize,
    /// The number of test dialogues.
    pub test_dialogues: usize,
    /// The number of user turns in the test dialogues.
    pub test_turns: usize,
    /// The F1 of spans with their slots.
    pub slot_f1: Option<Measure>,
    /// The F1 of acts, each with its slot or intent.
    pub act_f1: Option<Measure>,
    /// The percentage of turns in which every span and act is correct.
    pub frame_accuracy: Option<Measure>,
    /// What the test set shares with all the training data.
    pub overlap: Overlap,
}

/// Trains on the real dialogues, and again with the generated ones, and tests both models.
pub fn probe(settings: &ProbeSettings) -> Result<ProbeResult> {
    let mut unlabelled = Unlabelled::default();
    let [real, generated, test] =
        [&settings.train, &settings.generated, &settings.test].map(|files| open(files, settings, &mut unlabelled));
    // Most corpora do not label these acts, so a model that predicts them would lose points.
    unlabelled.acts = vec![Act::Greeting, Act::CantUnderstand, Act::Other];
    let mut real = real?;
    for (_, dialogues) in &mut real {
        let all: Vec<Numbered> = dialogues.collect::<Result<_>>()?;
        let actions = all.iter().flat_map(|(_, dialogue)| &dialogue.turns).flat_map(Turn::actions);
        actions.for_each(|action| unlabelled.acts.retain(|act| *act != action.act));
        *dialogues = DialogueStream::of(all.into_iter().map(Ok));
    }
    let (mut trained, mut tested) = (DatasetHashes::default(), DatasetHashes::default());
    let real = read(real, usize::MAX, &unlabelled, &mut trained)?;
    let generated = read(generated?, settings.limit, &unlabelled, &mut trained)?;
    let test = read(test?, usize::MAX, &unlabelled, &mut tested)?;
    leaks::refuse_copies(real.relations.iter().chain(&generated.relations), &test.relations)?;
    settings.generated.iter().try_for_each(|file| leaks::refuse_seeded(file, &settings.test))?;

    // A dialogue and its translations form one group, because they are not independent samples.
    let mut groups: BTreeMap<u64, Vec<&ProbeExample>> = BTreeMap::new();
    for (at, (key, examples)) in test.examples.iter().enumerate() {
        groups.entry(key.unwrap_or(at as u64)).or_default().extend(examples);
    }
    let test_groups = Vec::from_iter(groups.into_values());
    let mut sets = vec![Vec::from_iter(real.turns())];
    sets.extend((!generated.examples.is_empty()).then(|| real.turns().chain(generated.turns()).collect()));
    let counts = train_and_test(&sets, &test_groups)?;
    let (real_only, both) = (&counts[0], counts.get(1).map(Vec::as_slice));
    Ok(ProbeResult {
        train_dialogues: real.examples.len(),
        generated_dialogues: generated.examples.len(),
        test_dialogues: test.examples.len(),
        test_turns: test.turns().count(),
        slot_f1: measure(real_only, both, ProbeCounts::slot_f1),
        act_f1: measure(real_only, both, ProbeCounts::act_f1),
        frame_accuracy: measure(real_only, both, ProbeCounts::frame_accuracy),
        overlap: tested.within(&trained),
    })
}

/// Opens `files`. Adds their categorical slots to `unlabelled`, because real corpora mark no spans for those.
fn open<'a>(
    files: &'a [PathBuf],
    settings: &ProbeSettings,
    unlabelled: &mut Unlabelled,
) -> Result<Vec<(&'a PathBuf, DialogueStream)>> {
    let open = |file: &'a PathBuf| {
        let mut corpus = Corpus::open(file)?;
        for service in super::declared(&mut corpus, &settings.schemas)?.iter().flat_map(|schema| &schema.services) {
            let categorical = service.slots.iter().filter(|slot| slot.categorical);
            unlabelled.slots.extend(categorical.map(|slot| (service.name.clone(), slot.name.clone())));
        }
        Ok((file, corpus.dialogues))
    };
    files.iter().map(open).collect()
}

/// What the probe keeps of some dialogues. Each list has an entry for each dialogue.
#[derive(Default)]
struct ProbeSet {
    relations: Vec<(Place, Relations)>,
    /// The translation key, and the user's turns.
    examples: Vec<(Option<u64>, Vec<ProbeExample>)>,
}

impl ProbeSet {
    fn turns(&self) -> impl Iterator<Item = &ProbeExample> {
        self.examples.iter().flat_map(|(_, examples)| examples)
    }
}

/// Reads up to `limit` dialogues from each of `files`, and adds them to `dataset`.
fn read(
    files: Vec<(&PathBuf, DialogueStream)>,
    limit: usize,
    unlabelled: &Unlabelled,
    dataset: &mut DatasetHashes,
) -> Result<ProbeSet> {
    let is_labelled = |turn: &Turn| {
        !turn.utterance.trim().is_empty() && (turn.actions().next().is_some() || !hashes::spans(turn).is_empty())
    };
    let digest = |read: Result<Numbered>| {
        let (place, dialogue) = read?;
        let turns = hashes::TurnHashes::of(&dialogue);
        let (relations, own) = (leaks::relation_hashes(&dialogue, &turns), examples(&dialogue, unlabelled));
        let has_labels = hashes::user_turns(&dialogue).any(is_labelled);
        Ok(((place, relations), (translation_key(&dialogue), own), DialogueHashes::new(&dialogue, &turns), has_labels))
    };
    let mut set = ProbeSet::default();
    for (file, dialogues) in files {
        let mut has_any_labels = false;
        std::thread::scope(|scope| {
            dialogues.map_parallel(scope, &digest).take(limit).try_for_each(|digested| {
                let (relations, examples, hashes, has_labels) = digested?;
                set.relations.push(relations);
                set.examples.push(examples);
                dataset.add(hashes);
                has_any_labels |= has_labels;
                Result::<()>::Ok(())
            })
        })?;
        if !has_any_labels {
            let message = "no user turn here has acts or spans; the probe needs labelled dialogues";
            return Err(Place::file(file).error(message));
        }
    }
    Ok(set)
}

/// Trains a model on each of the `sets`, and counts its correct predictions in each group of test turns.
fn train_and_test(sets: &[Vec<&ProbeExample>], test_groups: &[Vec<&ProbeExample>]) -> Result<Vec<Vec<ProbeCounts>>> {
    let test = test_groups.concat();
    let chunks = parallel::collect(sets, |train| {
        let tagger = Tagger::train(train.iter().map(|example| &example.tagged), MIN_TURNS);
        Ok(Vec::from_iter(test.iter().map(|example| tagger.tag(&example.tagged))))
    })?;
    let count = |(train, chunks): (&Vec<&ProbeExample>, Vec<_>)| {
        let mut counts = test.iter().zip(chunks).zip(acts::predict(train, &test)?).map(|((gold, chunks), acts)| {
            ProbeCounts::turn(Matches::of(gold.tagged.chunks.clone(), chunks), Matches::of(gold.acts.clone(), acts))
        });
        Ok(test_groups.iter().map(|group| ProbeCounts::sum(counts.by_ref().take(group.len()))).collect())
    };
    sets.iter().zip(chunks).map(count).collect()
}
