//! Control and private-use characters that mark spans, placeholders and sentences until post-processing removes them.

/// The end of a span. Its start is [`open`].
pub(super) const CLOSE: char = '\u{1}';
/// The start of a placeholder, in the dialogue's language and in the one mixed into it.
pub(super) const PLACEHOLDER_START: char = '\u{2}';
pub(super) const MIXED_PLACEHOLDER_START: char = '\u{3}';
/// The start of a sentence.
pub(super) const SENTENCE: char = '\u{4}';
/// What follows keeps its case, even at the start of a sentence.
pub(super) const KEEP_CASE: char = '\u{5}';
/// The end of a placeholder, in the dialogue's language and in the one mixed into it. Only a language with rules for
/// suffixes marks it.
pub(super) const PLACEHOLDER_END: char = '\u{6}';
pub(super) const MIXED_PLACEHOLDER_END: char = '\u{7}';
const FIRST_OPEN: u32 = 0xe000;

/// The start of the span of item number `id`.
pub(super) fn open(id: usize) -> char {
    char::from_u32(FIRST_OPEN + id as u32).unwrap_or(CLOSE)
}

/// The item whose span `mark` opens.
pub(super) fn opened(mark: char) -> Option<usize> {
    matches!(mark, '\u{e000}'..='\u{f8ff}').then(|| (mark as u32 - FIRST_OPEN) as usize)
}

pub(super) fn is_mark(c: char) -> bool {
    c < ' ' || opened(c).is_some()
}
