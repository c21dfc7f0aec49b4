//! Text in any language: case, comparison, word edges, search and punctuation.
//!
//! Ranges are in bytes unless they say otherwise. What differs by language comes from ICU or from
//! `templates/orthography.yaml`.

mod case;
mod characters;
mod edges;
mod fold;
mod orthography;
mod punctuation;
mod search;
mod segment;

use std::ops::Range;

pub(crate) use case::Casing;
pub(crate) use characters::{is_apostrophe, is_small_letter, is_unspaced, is_word_character};
pub(crate) use edges::splits_word;
pub(crate) use fold::{ascii_digit, fold as fold_character, is_same, match_key, unaccented};
pub(crate) use orthography::Orthography;
pub(crate) use punctuation::{ends_sentence, is_comma, is_full_stop, is_question, is_question_mark, needs_space};
pub(crate) use search::{Folded, Gazetteer};
pub(crate) use segment::{word_breaks, words};

pub(crate) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The `items` whose range overlaps no longer or earlier one, in text order. Those with equal ranges keep their order.
pub(crate) fn outermost<T>(mut items: Vec<T>, range: impl Fn(&T) -> &Range<usize>) -> Vec<T> {
    items.sort_by_key(|item| (std::cmp::Reverse(range(item).len()), range(item).start));
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if kept.iter().all(|other| range(other) == range(&item) || !overlap(range(other), range(&item))) {
            kept.push(item);
        }
    }
    kept.sort_by_key(|item| range(item).start);
    kept
}

/// Converts a `range` of bytes into a range of code points.
pub(crate) fn code_points(text: &str, range: &Range<usize>) -> Range<usize> {
    let start = text[..range.start].chars().count();
    start..start + text[range.clone()].chars().count()
}

/// The longest runs of characters that pass `test`.
pub(crate) fn runs(text: &str, test: fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(test)?;
        from = text[start..].find(|c| !test(c)).map_or(text.len(), |length| start + length);
        Some(start..from)
    })
}

/// `text` without its pairs of square brackets, and the ranges that they enclosed.
pub(crate) fn unbracketed(mut text: &str) -> (String, Vec<Range<usize>>) {
    let (mut plain, mut ranges) = (String::new(), Vec::new());
    while let Some((before, (inside, after))) =
        text.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    {
        plain.push_str(before);
        ranges.extend((!inside.trim().is_empty()).then_some(plain.len()..plain.len() + inside.trim().len()));
        plain.push_str(inside.trim());
        text = after;
    }
    (plain + text, ranges)
}
