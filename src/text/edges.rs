//! Where words start and end, in any script.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::characters::{has_case, is_apostrophe, is_unspaced};
use super::orthography::Orthography;
use super::segment::{affixes, letters_across};

/// The minimum length of a word after an apostrophe. Anything shorter is a suffix, as in "I'm".
const MIN_AFTER_APOSTROPHE: usize = 3;

/// Whether a number such as 7:30 continues across the byte `at`.
fn splits_number(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let is_digit = |c: Option<char>| c.is_some_and(char::is_numeric);
    let is_sign = |c: Option<char>| matches!(c, Some('.' | ',' | ':' | '٫' | '٬'));
    let (a, b) = (before.next(), after.next());
    is_digit(a) && (is_digit(b) || is_sign(b) && is_digit(after.next()))
        || is_digit(b) && is_sign(a) && is_digit(before.next())
}

/// Whether a word or a number continues across the byte `at`. It does not at the edge of a clitic, or at a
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

/// Whether `range` can be a word judging only by characters: it splits no number and no word of a cased script.
pub(super) fn may_be_whole(text: &str, range: &Range<usize>) -> bool {
    let splits =
        |at: usize| splits_number(text, at) || text[..at].ends_with(has_case) && text[at..].starts_with(has_case);
    !splits(range.start) && !splits(range.end)
}
