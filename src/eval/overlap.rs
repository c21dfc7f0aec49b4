//! How much of one set of dialogues is also in another.

use foldhash::HashMap;
use serde::Serialize;

use super::hashes;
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

/// The hashes of a set of dialogues.
#[derive(Default)]
pub(super) struct DatasetHashes {
    dialogues: HashCounts,
    flows: HashCounts,
    utterances: HashCounts,
    patterns: HashCounts,
    wordings: HashCounts,
    values: HashCounts,
    services: HashCounts,
}

impl DatasetHashes {
    pub fn add(&mut self, dialogue: &Dialogue) {
        self.dialogues.add([hashes::whole(dialogue, hashes::text)]);
        self.flows.add([hashes::whole(dialogue, hashes::annotation)]);
        self.utterances.add(hashes::user_turns(dialogue).map(hashes::text));
        self.patterns.add(hashes::user_turns(dialogue).map(hashes::pattern));
        self.wordings.add(hashes::user_turns(dialogue).flat_map(hashes::wordings));
        let values = dialogue.turns.iter().flat_map(hashes::values).map(|(.., value)| hashes::letters(0, value));
        self.values.add(values.collect::<foldhash::HashSet<u64>>());
        self.services.add(hashes::services(dialogue).into_iter().map(|name| mix_text(0, name)));
    }

    pub fn within(&self, train: &Self) -> Overlap {
        Overlap {
            dialogues: self.dialogues.within(&train.dialogues),
            flows: self.flows.within(&train.flows),
            utterances: self.utterances.within(&train.utterances),
            patterns: self.patterns.within(&train.patterns),
            wordings: self.wordings.within(&train.wordings),
            values: self.values.within(&train.values),
            services: self.services.within(&train.services),
        }
    }
}
