//! The constraint on free text: it must contain each of its values once, and no other number or markup.

use std::ops::Range;

use crate::Str;
use crate::model::request::LineShape;
use crate::text::{self, Folded};

/// What a model may write only inside a value, or if the line that it rewords has it.
const MARKUP: [char; 13] = ['{', '}', '[', ']', '<', '>', '|', '*', '`', '\\', '"', '#', '\u{fffd}'];

pub(super) struct FreeText {
    /// The required values. The longest is first, because a value such as "north" may be part of a hotel's name.
    pub values: Vec<Str>,
    like: Str,
    /// The byte that ends the text, or `None` if the text ends the reply.
    pub end: Option<u8>,
}

/// Where the values occur in a text.
struct ValueMatches {
    placed: Vec<Range<usize>>,
    /// The occurrences beyond the required number.
    extra: Vec<Range<usize>>,
    /// The indexes of the values that do not occur.
    missing: Vec<usize>,
}

/// Decodes `bytes`, ignoring an incomplete last character. Returns `None` if they are not UTF-8.
fn characters(bytes: &[u8]) -> Option<&str> {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => str::from_utf8(&bytes[..error.valid_up_to()]).ok(),
        whole => whole.ok(),
    }
}

impl FreeText {
    pub fn new(line: &LineShape, end: Option<u8>) -> Self {
        let mut values: Vec<Str> = line.values.iter().filter(|value| !value.trim().is_empty()).cloned().collect();
        values.sort_by_key(|value| std::cmp::Reverse(value.len()));
        Self { values, like: line.like.clone(), end }
    }

    /// Finds the values as the verifier does: as whole words, in any letter case.
    fn match_values(&self, words: &str) -> ValueMatches {
        let (folded, mut matches) =
            (Folded::new(words), ValueMatches { placed: vec![], extra: vec![], missing: vec![] });
        let is_free =
            |range: &Range<usize>, placed: &[Range<usize>]| !placed.iter().any(|own| text::overlap(own, range));
        for (at, value) in self.values.iter().enumerate() {
            match folded.find(value).find(|range| is_free(range, &matches.placed)) {
                Some(range) => matches.placed.push(range),
                None => matches.missing.push(at),
            }
        }
        let again = self.values.iter().flat_map(|value| folded.find(value));
        matches.extra = again.filter(|range| is_free(range, &matches.placed)).collect();
        matches
    }

    /// The indexes of the values that `bytes` do not contain.
    pub fn missing(&self, bytes: &[u8]) -> Vec<usize> {
        self.match_values(characters(bytes).unwrap_or_default()).missing
    }

    /// Whether `words` have no repeated value, new number or markup outside the range `ignored`.
    fn is_clean(&self, words: &str, matches: &ValueMatches, ignored: &Range<usize>) -> bool {
        let is_inside = |part: &Range<usize>, whole: &Range<usize>| whole.start <= part.start && part.end <= whole.end;
        let is_value = |part: &Range<usize>| matches.placed.iter().chain([ignored]).any(|whole| is_inside(part, whole));
        // A number or a mark that the old line has outside its values may stay.
        let is_old = |part: &Range<usize>, test: fn(char) -> bool| {
            let (own, values) = (&words[part.clone()], self.match_values(&self.like).placed);
            let is_same = |old: &str| old == own || part.end == ignored.end && old.starts_with(own);
            text::runs(&self.like, test)
                .any(|old| is_same(&self.like[old.clone()]) && !values.iter().any(|value| text::overlap(value, &old)))
        };
        let marks = words.match_indices(MARKUP).map(|(at, mark)| at..at + mark.len());
        matches.extra.iter().all(|part| is_inside(part, ignored))
            && (self.like.is_empty()
                || text::runs(words, char::is_numeric).all(|part| is_value(&part) || is_old(&part, char::is_numeric)))
            && marks.into_iter().all(|part| is_value(&part) || is_old(&part, |c| MARKUP.contains(&c)))
    }

    /// Whether a line can begin with `bytes`.
    pub fn allows(&self, bytes: &[u8]) -> bool {
        let Some(words) = characters(bytes) else { return false };
        // A model whose preferred tokens are forbidden tends to fill the line with spaces.
        let is_padded = words.contains("  ") && !self.values.iter().any(|value| value.contains("  "));
        if is_padded || words.contains(char::is_control) {
            return false;
        }
        let (matches, end) = (self.match_values(words), words.len());
        // Its end may be the start of a value: "7" of "7:30", or a second "North" of "North Star".
        let begins = |start: usize| {
            let (begun, missing) = (text::match_key(&words[start..]), self.match_values(&words[..start]).missing);
            !text::splits_word(words, start)
                && missing.iter().any(|&at| text::match_key(&self.values[at]).starts_with(&begun))
        };
        let longest = self.values.first().map_or(0, Str::len);
        let mut starts = words.char_indices().map(|(start, _)| start).filter(|start| end - start <= longest);
        self.is_clean(words, &matches, &(end..end))
            || starts.any(|start| begins(start) && self.is_clean(words, &matches, &(start..end)))
    }

    /// Whether `bytes` are a complete line. The caller must already have checked [`Self::allows`].
    pub fn is_whole(&self, bytes: &[u8]) -> bool {
        str::from_utf8(bytes).is_ok_and(|words| {
            let matches = self.match_values(words);
            words.contains(char::is_alphanumeric)
                && matches.missing.is_empty()
                && self.is_clean(words, &matches, &(0..0))
        })
    }

    /// The rest of the old line, if `bytes` are so far a copy of it.
    pub fn rest_of_copy(&self, bytes: &[u8]) -> &[u8] {
        self.like.as_bytes().strip_prefix(bytes).unwrap_or_default()
    }

    /// Whether the line is too long to be a rewrite of the original.
    pub fn is_overlong(&self, bytes: &[u8]) -> bool {
        !self.like.is_empty() && String::from_utf8_lossy(bytes).chars().count() > self.like.chars().count() * 3 / 2 + 30
    }
}
