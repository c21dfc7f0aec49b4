//! The words and word pairs of a turn, with its values masked.

use std::collections::HashSet;
use std::ops::Range;

use crate::dialogue::record::Turn;
use crate::text;

/// How often a word must be seen to count as a sign.
pub(super) const SEEN: u32 = 5;
/// The share of a word's turns that must have a trait for it to speak for the trait, and to prove it.
pub(super) const SUPPORTS: f64 = 0.7;

/// What stands for a value among the words.
pub(super) const VALUE: &str = "\u{fffc}";

pub(crate) fn spans(turn: &Turn) -> Vec<Range<usize>> {
    turn.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(&turn.utterance)).collect()
}

/// The words of a turn in lower case, with a mark in the place of each value.
pub(super) fn tokens(turn: &Turn) -> Vec<String> {
    let spans = spans(turn);
    let token = |range: Range<usize>| match spans.iter().any(|span| text::overlap(span, &range)) {
        true => VALUE.into(),
        false => text::lower(&turn.utterance[range]),
    };
    let mut tokens: Vec<String> = text::words(&turn.utterance).into_iter().map(token).collect();
    tokens.dedup_by(|a, b| a == VALUE && b == VALUE);
    tokens
}

/// Its words, and each pair of neighbours.
pub(super) fn features(turn: &Turn) -> HashSet<String> {
    let tokens = tokens(turn);
    tokens.windows(2).map(|pair| pair.join(" ")).chain(tokens.iter().filter(|token| *token != VALUE).cloned()).collect()
}
