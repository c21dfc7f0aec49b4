//! A uniform sample of a stream of dialogues. A dialogue and its translations stay together.

use std::collections::BTreeMap;

use crate::dialogue::record::Dialogue;

/// Keeps the dialogues with the smallest keys. The keys are hashes, so the choice is random.
pub(super) struct Sample {
    max_size: usize,
    size: usize,
    /// The smallest key that has been dropped.
    min_dropped: Option<u64>,
    /// By key: the position of a dialogue in the file, and the dialogue with its translations.
    kept: BTreeMap<u64, (u64, Vec<Dialogue>)>,
}

impl Sample {
    pub fn new(max_size: usize) -> Self {
        Self { max_size, size: 0, min_dropped: None, kept: BTreeMap::new() }
    }

    pub fn offer(&mut self, key: u64, position: u64, mut dialogue: Dialogue) {
        if self.min_dropped.is_some_and(|min_dropped| key >= min_dropped) {
            return;
        }
        dialogue.turns.iter_mut().for_each(|turn| turn.wordings = Vec::new());
        self.kept.entry(key).or_insert((position, Vec::new())).1.push(dialogue);
        self.size += 1;
        if self.size > self.max_size
            && let Some((key, (_, dropped))) = self.kept.pop_last()
        {
            self.size -= dropped.len();
            self.min_dropped = Some(key);
        }
    }

    /// Each dialogue with its translations, in a random order.
    pub fn shuffled(&self) -> impl ExactSizeIterator<Item = &[Dialogue]> {
        self.kept.values().map(|(_, versions)| &versions[..])
    }

    /// The same, in the order of the file.
    pub fn in_order(&self) -> Vec<&[Dialogue]> {
        let mut kept: Vec<_> = self.kept.values().collect();
        kept.sort_by_key(|(position, _)| *position);
        kept.into_iter().map(|(_, versions)| &versions[..]).collect()
    }
}
