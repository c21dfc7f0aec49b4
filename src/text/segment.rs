//! Splits text into words, in any script.

use std::ops::Range;

use icu_properties::props::Script;
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use unicode_normalization::char::is_combining_mark;

use super::characters::{has_case, is_apostrophe, is_unspaced, script};

/// The maximum number of characters on each side of a position that are read to find its word.
const CONTEXT: usize = 40;

/// The words of `text`, as ICU finds them in any script.
pub(crate) fn words(text: &str) -> Vec<Range<usize>> {
    segments(text, WordSegmenter::new_auto(Default::default()))
}

/// The words of `text` by ICU's dictionaries. These keep a compound whole, which its model for Thai may split.
fn dictionary_words(text: &str) -> Vec<Range<usize>> {
    segments(text, WordSegmenter::new_dictionary(Default::default()))
}

fn segments(text: &str, segmenter: WordSegmenterBorrowed<'_>) -> Vec<Range<usize>> {
    let breaks: Vec<usize> = segmenter.segment_str(text).collect();
    breaks
        .windows(2)
        .map(|ends| ends[0]..ends[1])
        .filter(|range| text[range.clone()].contains(char::is_alphanumeric))
        .collect()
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
