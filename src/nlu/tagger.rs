//! Tags the values of a turn with their slots, by a sequence model of BIO tags.

use indexmap::IndexSet;

use super::sequence_model::SequenceModel;
use crate::random::{mix, mix_text};
use crate::{Str, text};

/// A span in tokens: its start, its exclusive end, and its slot.
pub(crate) type Chunk = (usize, usize, Str);

/// A turn as the tagger sees it.
#[derive(Default)]
pub(crate) struct TaggerInput {
    pub tokens: Vec<Str>,
    pub service: Str,
    /// The slots that the other speaker asked for in the last turn.
    pub asked: Vec<Str>,
    /// Further features of each token. It may be empty.
    pub hints: Vec<Vec<String>>,
    /// The correct spans, if it is a training example.
    pub chunks: Vec<Chunk>,
}

impl TaggerInput {
    /// The hashes of the features of each token.
    fn features(&self) -> impl Iterator<Item = Vec<u64>> {
        let words =
            Vec::from_iter(self.tokens.iter().map(|token| text::match_key(token).replace(char::is_numeric, "0")));
        let service = mix_text(0, &self.service);
        self.tokens.iter().enumerate().map(move |(at, token)| {
            // A word is empty outside the turn.
            let word = |by| at.checked_add_signed(by).and_then(|at| words.get(at)).map_or("", String::as_str);
            let [second_last, last, this, next, second_next] = [-2, -1, 0, 1, 2].map(|by| mix_text(0, word(by)));
            let shape = match token.chars().next().unwrap_or_default() {
                c if c.is_uppercase() && word(-1).chars().all(text::ends_sentence) => "opening",
                c if c.is_uppercase() => "capital",
                c if c.is_numeric() => "number",
                c if c.is_alphabetic() => "word",
                _ => "sign",
            };
            let (shape, letters) = (mix_text(0, shape), || word(0).chars().map(u64::from));
            let [head, tail] = [letters().take(3).fold(0, mix), letters().rev().take(3).fold(0, mix)];
            let pairs = [(last, this), (second_last, last), (last, shape), (service, shape)].map(|(a, b)| mix(a, b));
            let own = [service, this, last, second_last, next, second_next, head, tail, shape].into_iter().chain(pairs);
            let asked = self.asked.iter().map(|slot| mix_text(shape, slot));
            let hints = self.hints.get(at).into_iter().flatten().map(|hint| mix_text(!shape, hint));
            own.zip(0..).map(|(hash, kind)| mix(kind, hash)).chain(asked).chain(hints).collect()
        })
    }
}

/// A trained model. Its label 0 is outside any span. Slot number `n` begins with the label `2n + 1`, and continues
/// with the next label.
#[derive(Default)]
pub(crate) struct Tagger {
    model: SequenceModel,
    slots: IndexSet<Str>,
}

impl Tagger {
    /// Trains on `examples`. A small set is repeated until it has `min_turns`.
    pub fn train<'a>(examples: impl IntoIterator<Item = &'a TaggerInput>, min_turns: usize) -> Self {
        let (Self { mut model, mut slots }, mut sequences) = (Self::default(), Vec::new());
        for example in examples {
            let mut labels = vec![0; example.tokens.len()];
            for (start, end, slot) in &example.chunks {
                let begins = 2 * slots.insert_full(slot.clone()).0 as u32 + 1;
                labels[*start..*end].fill(begins + 1);
                labels[*start] = begins;
            }
            sequences.push(model.add(example.features().zip(labels)));
        }
        if !slots.is_empty() {
            model.train(&sequences, min_turns.div_ceil(sequences.len()));
        }
        Self { model, slots }
    }

    /// The spans of `turn`.
    pub fn tag(&self, turn: &TaggerInput) -> Vec<Chunk> {
        let labels = if self.slots.is_empty() { Vec::new() } else { self.model.predict(turn.features()) };
        let mut found: Vec<Chunk> = Vec::new();
        for (at, label) in labels.into_iter().enumerate().filter(|(_, label)| *label > 0) {
            let slot = &self.slots[(label as usize - 1) / 2];
            match found.last_mut() {
                Some((_, end, open)) if label % 2 == 0 && *end == at && open == slot => *end += 1,
                _ => found.push((at, at + 1, slot.clone())),
            }
        }
        found
    }
}

/// Converts spans to chunks of the tokens at `ranges`. The spans must be in the order of the text.
pub(crate) fn chunks_of<'s>(
    ranges: &[std::ops::Range<usize>],
    spans: impl Iterator<Item = (std::ops::Range<usize>, &'s Str)>,
) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for (span, slot) in spans {
        let start = ranges.partition_point(|token| token.end <= span.start).max(chunks.last().map_or(0, |last| last.1));
        let end = ranges.partition_point(|token| token.start < span.end);
        chunks.extend((start < end).then(|| (start, end, slot.clone())));
    }
    chunks
}
