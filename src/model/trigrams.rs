//! A line as triples of neighbouring words. A model that cannot check its own words is held to known triples.

use std::ops::Range;

use crate::{Str, text};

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

/// The two words of its sentence that come before a word after `words`.
pub(crate) fn context(words: &[Word]) -> [&str; 2] {
    let sentence = words.iter().rev().map(|(_, word)| word.as_str());
    let mut before = sentence.take_while(|word| !word.chars().all(text::ends_sentence));
    let last = before.next();
    [last.and_then(|_| before.next()).unwrap_or(EDGE), last.unwrap_or(EDGE)]
}

/// Each word after the two before it. A line that is `whole` ends a sentence, with a mark or without.
pub(crate) fn trigrams(words: &[Word], whole: bool) -> Vec<[Str; 3]> {
    let trigram = |at: usize| {
        let [first, second] = context(&words[..at]);
        [first, second, words.get(at).map_or(EDGE, |(_, word)| word)].map(Str::from)
    };
    (0..words.len() + usize::from(whole && context(words)[1] != EDGE)).map(trigram).collect()
}
