//! Free words that must have each of some values once, and no other number or markup.

use std::ops::Range;

use crate::Str;
use crate::model::request::LineShape;
use crate::model::trigrams::{self, context};
use crate::text::{self, Folded};

/// What a model may write only inside a value, or if the line that it rewords has it.
const MARKUP: [char; 13] = ['{', '}', '[', ']', '<', '>', '|', '*', '`', '\\', '"', '#', '\u{fffd}'];

pub(super) struct Prose {
    /// The longest first, for "north" may be part of a hotel's name.
    pub values: Vec<Str>,
    like: Str,
    triples: Vec<[Str; 3]>,
    /// The byte that ends it, unless the reply ends with it.
    pub end: Option<u8>,
}

/// Where the values stand in a text.
struct Tally {
    placed: Vec<Range<usize>>,
    /// Those beyond the number that was asked for.
    extra: Vec<Range<usize>>,
    /// The values that are yet to come.
    missing: Vec<usize>,
}

/// The text of `bytes` without a last character that is unfinished, unless they are no UTF-8.
fn characters(bytes: &[u8]) -> Option<&str> {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => str::from_utf8(&bytes[..error.valid_up_to()]).ok(),
        whole => whole.ok(),
    }
}

impl Prose {
    pub fn new(line: &LineShape, end: Option<u8>) -> Self {
        let mut values: Vec<Str> = line.values.iter().filter(|value| !value.trim().is_empty()).cloned().collect();
        values.sort_by_key(|value| std::cmp::Reverse(value.len()));
        Self { values, like: line.like.clone(), triples: line.triples.clone(), end }
    }

    /// Finds them as the check of a rewrite does: whole, and in any letter case.
    fn tally(&self, words: &str) -> Tally {
        let (folded, mut tally) = (Folded::new(words), Tally { placed: vec![], extra: vec![], missing: vec![] });
        let is_free =
            |range: &Range<usize>, placed: &[Range<usize>]| !placed.iter().any(|own| text::overlap(own, range));
        for (at, value) in self.values.iter().enumerate() {
            match folded.find(value).find(|range| is_free(range, &tally.placed)) {
                Some(range) => tally.placed.push(range),
                None => tally.missing.push(at),
            }
        }
        let again = self.values.iter().flat_map(|value| folded.find(value));
        tally.extra = again.filter(|range| is_free(range, &tally.placed)).collect();
        tally
    }

    /// The places in `values` of those that `bytes` lack.
    pub fn missing(&self, bytes: &[u8]) -> Vec<usize> {
        self.tally(characters(bytes).unwrap_or_default()).missing
    }

    /// Whether all that is wrong with `words` lies in `excused`.
    fn is_clean(&self, words: &str, tally: &Tally, excused: &Range<usize>) -> bool {
        let is_inside = |part: &Range<usize>, whole: &Range<usize>| whole.start <= part.start && part.end <= whole.end;
        let is_value = |part: &Range<usize>| tally.placed.iter().chain([excused]).any(|whole| is_inside(part, whole));
        // A number or a mark that the old line has outside its values may stay.
        let is_old = |part: &Range<usize>, test: fn(char) -> bool| {
            let (own, values) = (&words[part.clone()], self.tally(&self.like).placed);
            let is_same = |old: &str| old == own || part.end == excused.end && old.starts_with(own);
            text::runs(&self.like, test)
                .any(|old| is_same(&self.like[old.clone()]) && !values.iter().any(|value| text::overlap(value, &old)))
        };
        let marks = words.match_indices(MARKUP).map(|(at, mark)| at..at + mark.len());
        tally.extra.iter().all(|part| is_inside(part, excused))
            && (self.like.is_empty()
                || text::runs(words, char::is_numeric).all(|part| is_value(&part) || is_old(&part, char::is_numeric)))
            && marks.into_iter().all(|part| is_value(&part) || is_old(&part, |c| MARKUP.contains(&c)))
    }

    /// Whether a line can begin with `bytes`.
    pub fn allows(&self, bytes: &[u8]) -> bool {
        let Some(words) = characters(bytes) else { return false };
        // A model that may not write what it wants would fill the line with spaces.
        let is_padded = words.contains("  ") && !self.values.iter().any(|value| value.contains("  "));
        if is_padded || words.contains(char::is_control) {
            return false;
        }
        let (tally, end) = (self.tally(words), words.len());
        // Its end may be the start of a value: "7" of "7:30", or a second "North" of "North Star".
        let begins = |start: usize| {
            let (begun, missing) = (text::lower(&words[start..]), self.tally(&words[..start]).missing);
            !text::splits_word(words, start)
                && missing.iter().any(|&at| text::lower(&self.values[at]).starts_with(&begun))
        };
        let longest = self.values.first().map_or(0, Str::len);
        let mut starts = words.char_indices().map(|(start, _)| start).filter(|start| end - start <= longest);
        self.is_clean(words, &tally, &(end..end))
            || starts.any(|start| begins(start) && self.is_clean(words, &tally, &(start..end)))
    }

    /// Whether `bytes`, which it allows, are a whole line.
    pub fn is_whole(&self, bytes: &[u8]) -> bool {
        str::from_utf8(bytes).is_ok_and(|words| {
            let tally = self.tally(words);
            words.contains(char::is_alphanumeric) && tally.missing.is_empty() && self.is_clean(words, &tally, &(0..0))
        })
    }

    /// Whether `bytes` keep to the triples of words, if it has any: as a `whole` line, or as the start of one.
    pub fn is_usual(&self, bytes: &[u8], whole: bool) -> bool {
        let Some(line) = characters(bytes).filter(|_| !self.triples.is_empty()) else { return true };
        let named = |range: Range<usize>| (range.clone(), line[range].into());
        let words = trigrams::words(line, &self.tally(line).placed.into_iter().map(named).collect::<Vec<_>>());
        let triples = trigrams::trigrams(&words, whole);
        let known = triples.iter().take_while(|triple| self.triples.binary_search(triple).is_ok()).count();
        // The line from some word on may be the start of one word, or of a value.
        let begins = |at: usize| {
            let (before, begun) =
                (context(&words[..at]), &bytes[words.get(at).map_or(line.len(), |(start, _)| *start)..]);
            let next = self.triples.partition_point(|[a, b, c]| ([a.as_str(), b], c.as_bytes()) < (before, begun));
            self.triples.get(next).is_some_and(|[a, b, c]| [a.as_str(), b] == before && c.as_bytes().starts_with(begun))
        };
        let is_loose =
            |(at, mark): (usize, &str)| line[..at].ends_with(' ') && !self.like.contains(&format!(" {mark}"));
        let mut marks = line.match_indices(|c| text::is_comma(c) || text::ends_sentence(c));
        !marks.any(is_loose)
            && (known == triples.len() && line.len() == bytes.len() || !whole && (0..=known).rev().any(begins))
    }

    /// The rest of the old line, if `bytes` are so far a copy of it.
    pub fn rest_of_copy(&self, bytes: &[u8]) -> &[u8] {
        self.like.as_bytes().strip_prefix(bytes).unwrap_or_default()
    }

    /// Whether it has run on for so long that it is no rewording.
    pub fn is_overlong(&self, bytes: &[u8]) -> bool {
        !self.like.is_empty() && String::from_utf8_lossy(bytes).chars().count() > self.like.chars().count() * 3 / 2 + 30
    }
}
