//! An even sample of a stream of dialogues, in which translations stay together.

use std::collections::BTreeMap;

use crate::dialogue::record::Dialogue;

/// Keeps the dialogues whose keys, which are hashes, are the smallest.
pub(super) struct Sample {
    most: usize,
    size: usize,
    /// The least key that has been dropped.
    bar: Option<u64>,
    /// Each dialogue with its translations, after its place in the file.
    kept: BTreeMap<u64, (u64, Vec<Dialogue>)>,
}

impl Sample {
    pub fn new(most: usize) -> Self {
        Self { most, size: 0, bar: None, kept: BTreeMap::new() }
    }

    pub fn offer(&mut self, key: u64, position: u64, mut dialogue: Dialogue) {
        if self.bar.is_some_and(|bar| key >= bar) {
            return;
        }
        for turn in &mut dialogue.turns {
            turn.wordings = Vec::new();
            turn.frames.iter_mut().for_each(|frame| frame.service_results = None);
        }
        self.kept.entry(key).or_insert((position, Vec::new())).1.push(dialogue);
        self.size += 1;
        if self.size > self.most
            && let Some((key, (_, dropped))) = self.kept.pop_last()
        {
            self.size -= dropped.len();
            self.bar = Some(key);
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
