//! Where words start and end, in any script.

use std::ops::Range;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use unicode_normalization::char::is_combining_mark;

use super::Orthography;

/// The most characters on each side of a position that are read to find its word.
const CONTEXT: usize = 40;
/// The fewest letters of a word that can follow an apostrophe. Shorter ones are endings, as in "I'm".
const MIN_AFTER_APOSTROPHE: usize = 3;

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

/// Whether `c` is a letter, a digit, or a mark that belongs to one.
pub(crate) fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c)
}

pub(crate) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

pub(super) fn has_case(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

/// Whether `c` is of a script that puts no spaces between words, or is the punctuation of one.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{fff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3000}'..='\u{30ff}'
        | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// The script of a letter or mark. Scripts with case count as one, as their letters get mixed up within words.
fn script(c: char) -> Option<Script> {
    match c {
        _ if has_case(c) => Some(Script::Latin),
        _ if c.is_numeric() || !is_word_character(c) && c != '\u{200d}' => None,
        _ => Some(CodePointMapData::<Script>::new().get(c)),
    }
}

/// The letters of one script that stand on both sides of the byte `at`. It is empty if `at` is at an end of them.
fn letters_across(text: &str, at: usize) -> Range<usize> {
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

/// Whether a number such as 7:30 goes on across the byte `at`.
fn splits_number(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let is_digit = |c: Option<char>| c.is_some_and(char::is_numeric);
    let is_sign = |c: Option<char>| matches!(c, Some('.' | ',' | ':' | '٫' | '٬'));
    let (a, b) = (before.next(), after.next());
    is_digit(a) && (is_digit(b) || is_sign(b) && is_digit(after.next()))
        || is_digit(b) && is_sign(a) && is_digit(before.next())
}

/// Whether a word or a number goes on across the byte `at`. The edge of a clitic is no split, and neither is a
/// position between two letters of a script without spaces.
pub(crate) fn splits_word(text: &str, at: usize) -> bool {
    let (word, orthography) = (letters_across(text, at), Orthography::common());
    let between_clusters = text[at..].starts_with(|c| is_unspaced(c) && !is_combining_mark(c));
    let is_edge = word.is_empty()
        || between_clusters
        || orthography.is_prefix(&text[word.start..at])
        || orthography.is_suffix(&text[at..word.end]);
    !is_edge || splits_number(text, at)
}

/// The letters before and after `range` that are in one word with it.
pub(super) fn affixes<'a>(text: &'a str, range: &Range<usize>) -> (&'a str, &'a str) {
    let word_across = |at: usize| {
        let run = letters_across(text, at);
        if !text[run.clone()].starts_with(is_unspaced) {
            return run;
        }
        // ICU cuts a name that it does not know into pieces, and may join these to their neighbours.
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

/// Whether `range` is whole words of `text`, apart from the prefixes and suffixes that the language allows.
pub(super) fn is_whole(text: &str, range: &Range<usize>, orthography: &Orthography) -> bool {
    let (stem, (prefix, suffix)) = (&text[range.clone()], affixes(text, range));
    let is_ending = text[..range.start].strip_suffix(is_apostrophe).is_some_and(|before| before.ends_with(has_case))
        && stem.starts_with(has_case)
        && stem.chars().count() < MIN_AFTER_APOSTROPHE;
    !is_ending
        && !splits_number(text, range.start)
        && !splits_number(text, range.end)
        && orthography.allows(prefix, stem, suffix)
}

/// Whether `range` can be a word by its characters alone: it splits no number, and no word of a script with case.
pub(super) fn may_be_whole(text: &str, range: &Range<usize>) -> bool {
    let splits =
        |at: usize| splits_number(text, at) || text[..at].ends_with(has_case) && text[at..].starts_with(has_case);
    !splits(range.start) && !splits(range.end)
}
