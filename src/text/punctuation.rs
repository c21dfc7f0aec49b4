//! The punctuation of each script, and the spaces around it.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use unicode_normalization::char::is_combining_mark;

use super::characters::is_unspaced;
use super::orthography::Orthography;

pub(crate) fn ends_sentence(c: char) -> bool {
    is_full_stop(c) || is_question_mark(c) || matches!(c, '!' | '！')
}

pub(crate) fn is_full_stop(c: char) -> bool {
    matches!(c, '.' | '。' | '｡' | '।' | '॥' | '።' | '۔' | '։' | '។' | '။' | '།')
}

pub(crate) fn is_question_mark(c: char) -> bool {
    matches!(c, '?' | '？' | '؟' | '፧')
}

/// Whether `text` is a question. Greek marks one with a semicolon, and Armenian with a mark inside a word.
pub(crate) fn is_question(text: &str) -> bool {
    let is_greek = |c: char| matches!(c, '\u{386}'..='\u{3ce}');
    text.contains(|c| is_question_mark(c) || c == '՞') || text.contains(';') && text.contains(is_greek)
}

pub(crate) fn is_comma(c: char) -> bool {
    matches!(c, ',' | '，' | '،' | '、' | '፣' | '၊' | '՝')
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

/// Each of these opens a quotation in one language and closes it in another, or does both.
fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

fn is_closing(c: char) -> bool {
    ends_sentence(c)
        || is_comma(c)
        || matches!(c, ';' | ':' | '…' | '%' | '؛' | '٪' | '፤' | '፥' | '፦' | '៕')
        || category(c) == GeneralCategory::ClosePunctuation
}

fn is_opening(c: char) -> bool {
    matches!(c, '¿' | '¡') || category(c) == GeneralCategory::OpenPunctuation
}

/// Whether a space goes between `text` and the `words` that follow it.
pub(crate) fn needs_space(text: &str, words: &str, orthography: &Orthography) -> bool {
    let (Some(last), Some(next)) = (text.chars().next_back(), words.chars().next()) else { return false };
    if last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric() {
        return true;
    }
    let is_quoting = || text.matches(is_double_quote).count() % 2 == 1;
    let opens = if is_double_quote(last) { is_quoting() } else { is_opening(last) };
    let closes = words.chars().all(|c| if is_double_quote(c) { is_quoting() } else { is_closing(c) });
    // Full-width punctuation includes its own spacing.
    let is_wide_sign = |c: char| c >= '\u{3000}' && is_unspaced(c) && !c.is_alphanumeric();
    let joined = opens && !orthography.is_spaced(last)
        || closes && !orthography.is_spaced(next)
        || is_unspaced(last) && is_unspaced(next)
        || is_wide_sign(last)
        || is_wide_sign(next);
    // Without a space, a combining mark would join the letter before it, and the text might not be in NFC.
    !joined || is_combining_mark(next)
}
