//! The words and word pairs of a turn, with its values masked.

use std::collections::HashSet;
use std::ops::Range;

use crate::dialogue::record::Turn;
use crate::text;

/// How many turns must contain a word before it is used to predict anything.
pub(super) const MIN_TURNS: u32 = 5;
/// A word is weak evidence for a label if at least this share of the turns with the word have the label.
pub(super) const WEAK_EVIDENCE: f64 = 0.7;

/// The token that replaces a slot value.
pub(super) const VALUE: &str = "\u{fffc}";

/// The byte ranges of the slot values in a turn.
pub(crate) fn spans(turn: &Turn) -> Vec<Range<usize>> {
    turn.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(&turn.utterance)).collect()
}

/// The case-folded words of a turn, with [`VALUE`] in place of each slot value.
pub(super) fn tokens(turn: &Turn) -> Vec<String> {
    let spans = spans(turn);
    let token = |range: Range<usize>| match spans.iter().any(|span| text::overlap(span, &range)) {
        true => VALUE.into(),
        false => text::match_key(&turn.utterance[range]),
    };
    let mut tokens: Vec<String> = text::words(&turn.utterance).into_iter().map(token).collect();
    tokens.dedup_by(|a, b| a == VALUE && b == VALUE);
    tokens
}

/// The unigrams and bigrams of a turn.
pub(super) fn features(turn: &Turn) -> HashSet<String> {
    let tokens = tokens(turn);
    tokens.windows(2).map(|pair| pair.join(" ")).chain(tokens.iter().filter(|token| *token != VALUE).cloned()).collect()
}

/// Splits `text` into words, numbers and single punctuation marks.
pub(crate) fn token_ranges(text: &str) -> Vec<Range<usize>> {
    let mut boundaries: Vec<usize> = text::words(text).into_iter().flat_map(|word| [word.start, word.end]).collect();
    boundaries.extend(text::runs(text, char::is_numeric).flat_map(|number| [number.start, number.end]));
    let separators = text.match_indices(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    boundaries.extend(separators.flat_map(|(at, separator)| [at, at + separator.len()]).chain([0, text.len()]));
    boundaries.sort_unstable();
    boundaries.windows(2).map(|ends| ends[0]..ends[1]).filter(|range| !text[range.clone()].trim().is_empty()).collect()
}
