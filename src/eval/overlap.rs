//! How much of one set of dialogues is also in another.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::hashes::{self, TurnHashes};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::random::mix_text;

/// How often each hash occurs.
#[derive(Default)]
struct HashCounts(HashMap<u64, u64>);

impl HashCounts {
    fn add(&mut self, hashes: impl IntoIterator<Item = u64>) {
        hashes.into_iter().for_each(|hash| *self.0.entry(hash).or_default() += 1);
    }

    fn within(&self, other: &Self) -> Share {
        let shared = self.0.iter().filter(|(hash, _)| other.0.contains_key(hash)).map(|(_, count)| count).sum();
        Share::new(shared, self.0.values().sum())
    }
}

/// A count, and its percentage of a total.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Share {
    /// The count.
    pub count: u64,
    /// The total.
    pub of: u64,
    /// The percentage, or `None` if the total is zero.
    pub percent: Option<f64>,
}

impl Share {
    pub(super) fn new(count: u64, of: u64) -> Self {
        Self { count, of, percent: super::percent(count as f64, of as f64) }
    }
}

/// What a held-out set shares with the training set.
#[derive(Clone, Debug, Serialize)]
pub struct Overlap {
    /// Dialogues with the same words.
    pub dialogues: Share,
    /// Dialogues with the same acts and slots in every turn.
    pub flows: Share,
    /// User turns with the same words.
    pub utterances: Share,
    /// User turns that differ only in their values.
    pub patterns: Share,
    /// Uses of a template in user turns.
    pub wordings: Share,
    /// Values, each counted once in a dialogue.
    pub values: Share,
    /// Services, each counted once in a dialogue.
    pub services: Share,
}

/// The hashes of one dialogue, for each field of [`Overlap`] in turn.
#[derive(Serialize, Deserialize)]
pub(super) struct DialogueHashes([Vec<u64>; 7]);

impl DialogueHashes {
    pub fn new(dialogue: &Dialogue, turns: &TurnHashes) -> Self {
        let of_user = |all: &[u64]| {
            dialogue
                .turns
                .iter()
                .zip(all)
                .filter(|(turn, _)| turn.speaker == Speaker::User)
                .map(|(_, hash)| *hash)
                .collect()
        };
        let mut values =
            Vec::from_iter(dialogue.turns.iter().flat_map(hashes::values).map(|(.., value)| value.as_str()));
        values.sort_unstable_by_key(|value| (value.len(), *value));
        values.dedup();
        let mut values = Vec::from_iter(values.into_iter().map(|value| hashes::letters(0, value)));
        values.sort_unstable();
        values.dedup();
        Self([
            vec![turns.text()],
            vec![hashes::whole(dialogue, hashes::annotation)],
            of_user(&turns.texts),
            of_user(&turns.patterns),
            hashes::user_turns(dialogue).flat_map(hashes::wordings).collect(),
            values,
            hashes::services(dialogue).into_iter().map(|name| mix_text(0, name)).collect(),
        ])
    }
}

/// The hashes of a set of dialogues.
#[derive(Default)]
pub(super) struct DatasetHashes([HashCounts; 7]);

impl DatasetHashes {
    pub fn add(&mut self, dialogue: DialogueHashes) {
        self.0.iter_mut().zip(dialogue.0).for_each(|(counts, hashes)| counts.add(hashes));
    }

    pub fn within(&self, train: &Self) -> Overlap {
        let [dialogues, flows, utterances, patterns, wordings, values, services] =
            std::array::from_fn(|at| self.0[at].within(&train.0[at]));
        Overlap { dialogues, flows, utterances, patterns, wordings, values, services }
    }
}
