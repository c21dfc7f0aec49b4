//! Matches words that differ only by an ending or a clitic.

use std::ops::Range;

use crate::text::{self, Folded, match_key};

/// How many letters of a word may be an ending or a clitic.
const AFFIX: usize = 3;

pub(crate) fn stems(words: &str) -> Vec<String> {
    text::words(words).into_iter().map(|range| match_key(&words[range])).collect()
}

/// Whether two words differ only by an ending, or by a clitic in front.
pub(crate) fn is_inflection(a: &str, b: &str) -> bool {
    let (long, short) = (a.chars().count().max(b.chars().count()), a.chars().count().min(b.chars().count()));
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let shared = if a.ends_with(b) || b.ends_with(a) { short } else { shared };
    a == b || shared >= 4 && shared + AFFIX >= long && !a.contains(char::is_numeric)
}

pub(crate) fn are_alike(a: &str, b: &str) -> bool {
    let (a, b) = (stems(a), stems(b));
    a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| is_inflection(a, b))
}

/// The range of `words` in `text` if they occur exactly once outside `taken`, as whole words or after a clitic.
pub(crate) fn only_place(text: &str, words: &str, taken: &[Range<usize>]) -> Option<Range<usize>> {
    let mut found =
        Folded::new(text).find(words).filter(|range| !taken.iter().any(|other| text::overlap(other, range)));
    found.next().filter(|_| found.next().is_none())
}
