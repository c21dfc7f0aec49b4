//! Splits text into words, in any script.

use std::ops::Range;

use icu_properties::props::Script;
use icu_segmenter::WordSegmenter;
use unicode_normalization::char::is_combining_mark;

use super::characters::{has_case, is_apostrophe, is_unspaced, script};

/// The maximum number of characters on each side of a position that are read to find its word.
const CONTEXT: usize = 40;

/// The words of `text`, as ICU finds them in any script.
pub(crate) fn words(text: &str) -> Vec<Range<usize>> {
    segments(text, word_breaks(text))
}

/// The offsets at which ICU divides `text` into words, spaces and punctuation, with both ends.
pub(crate) fn word_breaks(text: &str) -> Vec<usize> {
    if !text.is_ascii() {
        return WordSegmenter::new_auto(Default::default()).segment_str(text).collect();
    }
    // These are the rules of UAX 29 for ASCII. They are ten times as fast as ICU's tables.
    let bytes = text.as_bytes();
    let is_inside = |at: usize| match (bytes.get(at.wrapping_sub(1)), bytes[at], bytes.get(at + 1)) {
        (Some(b'0'..=b'9'), b'.' | b'\'' | b',' | b';', Some(b'0'..=b'9')) => true,
        (Some(before), b'.' | b'\'' | b':', Some(after)) => before.is_ascii_alphabetic() && after.is_ascii_alphabetic(),
        (_, byte, _) => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    let (mut breaks, mut last) = (Vec::with_capacity(bytes.len() / 2 + 2), (false, 0));
    for (at, &byte) in bytes.iter().enumerate() {
        let inside = byte.is_ascii_lowercase() || is_inside(at);
        if !(inside && last.0 || matches!((last.1, byte), (b' ', b' ') | (b'\r', b'\n'))) {
            breaks.push(at);
        }
        last = (inside, byte);
    }
    breaks.push(bytes.len());
    breaks
}

/// The words of `text` by ICU's dictionaries. These keep a compound whole, which its model for Thai may split.
fn dictionary_words(text: &str) -> Vec<Range<usize>> {
    segments(text, WordSegmenter::new_dictionary(Default::default()).segment_str(text).collect())
}

fn segments(text: &str, breaks: Vec<usize>) -> Vec<Range<usize>> {
    let mut words = Vec::with_capacity(breaks.len() / 2 + 1);
    let all = breaks.windows(2).map(|ends| ends[0]..ends[1]);
    words.extend(all.filter(|range| text[range.clone()].contains(char::is_alphanumeric)));
    words
}

/// The letters of one script that are on both sides of the byte `at`. It is empty if `at` is at an end of them.
pub(super) fn letters_across(text: &str, at: usize) -> Range<usize> {
    let is_shared = |script: Script| script == Script::Inherited || script == Script::Common;
    let Some(own) = text[..at].chars().rev().map_while(script).find(|&script| !is_shared(script)) else {
        return at..at;
    };
    let length = |chars: &mut dyn Iterator<Item = char>| -> usize {
        let fits = |&c: &char| script(c).is_some_and(|script| script == own || is_shared(script));
        chars.take(CONTEXT).take_while(fits).map(char::len_utf8).sum()
    };
    match length(&mut text[at..].chars()) {
        0 => at..at,
        after => at - length(&mut text[..at].chars().rev())..at + after,
    }
}

/// The letters before and after `range` that are in one word with it.
pub(super) fn affixes<'a>(text: &'a str, range: &Range<usize>) -> (&'a str, &'a str) {
    let word_across = |at: usize| {
        let run = letters_across(text, at);
        if !text[run.clone()].starts_with(is_unspaced) {
            return run;
        }
        // ICU splits a name that it does not know into pieces, and may join these to their neighbours.
        if dictionary_words(&text[range.clone()]).len() > 1 && !text[at..].starts_with(is_combining_mark) {
            return at..at;
        }
        let mut all =
            dictionary_words(&text[run.clone()]).into_iter().map(|word| run.start + word.start..run.start + word.end);
        all.find(|word| word.start < at && at < word.end).unwrap_or(at..at)
    };
    let mut end = word_across(range.end).end;
    if let Some(rest) = text[end..].strip_prefix(is_apostrophe).filter(|rest| rest.starts_with(has_case)) {
        end = text.len() - rest.trim_start_matches(has_case).len();
    }
    (&text[word_across(range.start).start..range.start], &text[range.end..end])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Draw, stream};

    #[test]
    fn ascii_is_divided_as_icu_divides_it() {
        let (rng, common) = (&mut stream(&[1]), b"aZ07 .,;:'_\r\n");
        for _ in 0..20_000 {
            let length = rng.below(9);
            let byte = |_| if rng.chance(0.9) { common[rng.below(common.len())] } else { rng.below(128) as u8 };
            let text: String = (0..length).map(byte).map(char::from).collect();
            let expected = Vec::from_iter(WordSegmenter::new_auto(Default::default()).segment_str(&text));
            assert_eq!(word_breaks(&text), expected, "{text:?}");
        }
    }
}
