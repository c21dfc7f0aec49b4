//! Measures whether generated dialogues help, by training a small model with and without them.

mod acts;
mod example;
mod interval;
mod leaks;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::overlap::{DatasetHashes, Overlap};
use super::{Matches, hashes};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, translation_key};
use crate::formats::{Corpus, Numbered};
use crate::nlu::Tagger;
use crate::{Place, Result};
use example::{ProbeExample, Unlabelled, examples};
use interval::{ProbeCounts, measure};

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
    let real = read(&settings.train, usize::MAX, settings, &mut unlabelled)?;
    let generated = read(&settings.generated, settings.limit, settings, &mut unlabelled)?;
    let test = read(&settings.test, usize::MAX, settings, &mut unlabelled)?;
    leaks::refuse_copies(real.iter().chain(&generated), &test)?;
    settings.generated.iter().try_for_each(|file| leaks::refuse_seeded(file, &settings.test))?;

    // Most corpora do not label these acts, so a model that predicts them would lose points.
    let labelled = |act: &Act| {
        real.iter().flat_map(|(_, dialogue)| &dialogue.turns).flat_map(|turn| &turn.frames).any(|frame| frame.has(*act))
    };
    unlabelled.acts =
        [Act::Greeting, Act::CantUnderstand, Act::Other].into_iter().filter(|act| !labelled(act)).collect();
    let turns = |set: &[Numbered]| Vec::from_iter(set.iter().flat_map(|(_, dialogue)| examples(dialogue, &unlabelled)));
    let (real_turns, generated_turns) = (turns(&real), turns(&generated));
    let test_groups = test_groups(&test, &unlabelled);

    let (real_only, both) = in_parallel(
        || train_and_test(&Vec::from_iter(&real_turns), &test_groups),
        || {
            (!generated.is_empty())
                .then(|| train_and_test(&Vec::from_iter(real_turns.iter().chain(&generated_turns)), &test_groups))
        },
    );
    let (real_only, both) = (real_only?, both.transpose()?);
    let (mut trained, mut tested) = (DatasetHashes::default(), DatasetHashes::default());
    real.iter().chain(&generated).for_each(|(_, dialogue)| trained.add(dialogue));
    test.iter().for_each(|(_, dialogue)| tested.add(dialogue));
    Ok(ProbeResult {
        train_dialogues: real.len(),
        generated_dialogues: generated.len(),
        test_dialogues: test.len(),
        test_turns: test_groups.iter().map(Vec::len).sum(),
        slot_f1: measure(&real_only, both.as_deref(), ProbeCounts::slot_f1),
        act_f1: measure(&real_only, both.as_deref(), ProbeCounts::act_f1),
        frame_accuracy: measure(&real_only, both.as_deref(), ProbeCounts::frame_accuracy),
        overlap: tested.within(&trained),
    })
}

/// Reads the dialogues of `files`. Adds their categorical slots to `unlabelled`, because real corpora mark no spans
/// for those.
fn read(
    files: &[PathBuf],
    limit: usize,
    settings: &ProbeSettings,
    unlabelled: &mut Unlabelled,
) -> Result<Vec<Numbered>> {
    let mut all = Vec::new();
    for file in files {
        let mut corpus = Corpus::open(file)?;
        for service in super::declared(&mut corpus, &settings.schemas)?.iter().flat_map(|schema| &schema.services) {
            let categorical = service.slots.iter().filter(|slot| slot.categorical);
            unlabelled.slots.extend(categorical.map(|slot| (service.name.clone(), slot.name.clone())));
        }
        let dialogues: Vec<Numbered> = corpus.take(limit).collect::<Result<_>>()?;
        let labelled = |turn: &Turn| {
            !turn.utterance.trim().is_empty() && (turn.actions().next().is_some() || !hashes::spans(turn).is_empty())
        };
        if !dialogues.iter().any(|(_, dialogue)| hashes::user_turns(dialogue).any(labelled)) {
            return Err(
                Place::file(file).error("no user turn here has acts or spans; the probe needs labelled dialogues")
            );
        }
        all.extend(dialogues);
    }
    Ok(all)
}

/// Groups the test turns by dialogue. A dialogue and its translations form one group, because they are not
/// independent samples.
fn test_groups(test: &[Numbered], unlabelled: &Unlabelled) -> Vec<Vec<ProbeExample>> {
    let mut test_groups: BTreeMap<u64, Vec<ProbeExample>> = BTreeMap::new();
    for (at, (_, dialogue)) in test.iter().enumerate() {
        test_groups
            .entry(translation_key(dialogue).unwrap_or(at as u64))
            .or_default()
            .extend(examples(dialogue, unlabelled));
    }
    test_groups.into_values().collect()
}

/// Trains a model, and counts its correct predictions in each group of test turns.
fn train_and_test(train: &[&ProbeExample], test_groups: &[Vec<ProbeExample>]) -> Result<Vec<ProbeCounts>> {
    let test: Vec<&ProbeExample> = test_groups.iter().flatten().collect();
    let [tagged_train, tagged_test] = [train, &test].map(|set| Vec::from_iter(set.iter().map(|own| &own.tagged)));
    let (chunks, acts) =
        in_parallel(|| Tagger::train(&tagged_train, MIN_TURNS)?.tag(&tagged_test), || acts::predict(train, &test));
    let mut counts = test.iter().zip(chunks?).zip(acts).map(|((gold, chunks), acts)| {
        ProbeCounts::turn(Matches::of(gold.tagged.chunks.clone(), chunks), Matches::of(gold.acts.clone(), acts))
    });
    Ok(test_groups.iter().map(|group| ProbeCounts::sum(counts.by_ref().take(group.len()))).collect())
}

/// Runs two functions in parallel.
fn in_parallel<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        (one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), other)
    })
}
