//! Normalizes the text and the names in users' files.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Str;

/// Whether `c` is not allowed in a dialogue: a control, private-use or non-character code point.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fdd0}'..='\u{fdef}' | '\u{feff}')
}

/// `text` in NFC, without unprintable characters.
pub(crate) fn normal(text: &str) -> Cow<'_, str> {
    if is_nfc(text) && !text.contains(is_unprintable) {
        return text.into();
    }
    let spaced = text.chars().map(|c| if c.is_control() && c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !is_unprintable(c)).nfc().collect::<String>().into()
}

/// Whether `text` is printable ASCII with single spaces between its words. [`tidy`] does not change such a text.
pub(crate) fn is_plain_ascii(text: &str) -> bool {
    let step = |(plain, after_space): (bool, bool), byte: u8| {
        (plain & (byte.is_ascii_graphic() | (byte == b' ') & !after_space), byte == b' ')
    };
    text.is_empty() || text.bytes().fold((true, true), step) == (true, false)
}

/// `text` after [`normal`], on one line and with single spaces.
pub(crate) fn tidy(text: &str) -> Str {
    if is_plain_ascii(text) {
        return text.into();
    }
    normal(text).split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// A name without its case and punctuation, so that `leaveAt` matches `leave_at`.
pub(crate) fn fold(name: &str) -> String {
    let kept = |c: &char| !c.is_whitespace() && !c.is_ascii_punctuation();
    normal(name).chars().filter(kept).flat_map(char::to_lowercase).collect()
}
