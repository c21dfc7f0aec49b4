//! The tokens and the spans of a turn.

use std::ops::Range;

use crate::dialogue::record::Turn;
use crate::text;

/// The token that replaces a slot value.
pub(super) const VALUE: &str = "\u{fffc}";

/// The byte ranges of the slot values in a turn.
pub(crate) fn spans(turn: &Turn) -> Vec<Range<usize>> {
    turn.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(&turn.utterance)).collect()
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
