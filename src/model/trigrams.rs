//! Splits a line into word trigrams. A model that cannot check its own text is constrained to known trigrams.

use std::ops::Range;

use crate::{Str, text};

/// The marker before a sentence, and after a last sentence that has no final punctuation.
pub(crate) const EDGE: &str = "";

/// A word, a value or a punctuation mark, with its byte offset.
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

/// The last two words of the current sentence, which are the context of the next word.
pub(crate) fn context(words: &[Word]) -> [&str; 2] {
    let sentence = words.iter().rev().map(|(_, word)| word.as_str());
    let mut before = sentence.take_while(|word| !word.chars().all(text::ends_sentence));
    let last = before.next();
    [last.and_then(|_| before.next()).unwrap_or(EDGE), last.unwrap_or(EDGE)]
}

/// Each word with the two before it. If the line is `whole`, its last sentence ends even without punctuation.
pub(crate) fn trigrams(words: &[Word], whole: bool) -> Vec<[Str; 3]> {
    let trigram = |at: usize| {
        let [first, second] = context(&words[..at]);
        [first, second, words.get(at).map_or(EDGE, |(_, word)| word)].map(Str::from)
    };
    (0..words.len() + usize::from(whole && context(words)[1] != EDGE)).map(trigram).collect()
}
