//! A line as pairs of neighbouring words. A model that cannot check its own words is held to known pairs.

use std::ops::Range;

use crate::Str;
use crate::text;

/// What stands before a sentence, and after a last one that has no mark.
pub(crate) const EDGE: &str = "";

/// A word, a value or a mark, with the byte at which it starts.
pub(crate) type Word = (usize, Str);

/// The words of `line`. Each of `values` is one word, with the name that it is given.
pub(crate) fn words(line: &str, values: &[(Range<usize>, Str)]) -> Vec<Word> {
    let mut taken = values.to_vec();
    let is_free =
        |range: &Range<usize>, taken: &[(Range<usize>, Str)]| !taken.iter().any(|(own, _)| text::overlap(own, range));
    let plain = text::words(line).into_iter().filter(|range| is_free(range, values));
    taken.extend(plain.map(|range| (range.clone(), line[range].into())));
    let marks = line.char_indices().filter(|&(at, c)| !c.is_whitespace() && is_free(&(at..at + 1), &taken));
    let mut words: Vec<Word> = marks.map(|(at, c)| (at, std::iter::once(c).collect())).collect();
    words.extend(taken.into_iter().map(|(range, name)| (range.start, name)));
    words.sort();
    words
}

/// What a word that comes after `word` follows.
pub(crate) fn lead(word: &str) -> &str {
    if word.chars().all(text::ends_sentence) { EDGE } else { word }
}

/// Each word after the one before it. A line that is `whole` ends a sentence, with a mark or without.
pub(crate) fn pairs(words: &[Word], whole: bool) -> Vec<[Str; 2]> {
    let is_open = whole && words.last().is_some_and(|(_, last)| lead(last) != EDGE);
    let all = words.iter().map(|(_, word)| word.as_str()).chain(is_open.then_some(EDGE));
    all.scan(EDGE, |before, word| Some([std::mem::replace(before, lead(word)).into(), word.into()])).collect()
}
