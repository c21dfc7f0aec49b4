//! Classes of characters, in any script.

use icu_casemap::CaseMapper;
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_normalization::char::is_combining_mark;

/// Whether `c` would be a capital if it started a name. Georgian has lower-case letters, but names get no capital.
pub(crate) fn is_small_letter(c: char) -> bool {
    c.is_lowercase() && CaseMapper::new().simple_titlecase(c) != c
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

/// Whether `c` is a letter or a punctuation mark of a script that has no spaces between words.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{fff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3000}'..='\u{30ff}'
        | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// The script of a letter or mark. Scripts with case count as one, because people mix their letters in a word.
pub(super) fn script(c: char) -> Option<Script> {
    match c {
        _ if has_case(c) => Some(Script::Latin),
        _ if c.is_numeric() || !is_word_character(c) && c != '\u{200d}' => None,
        _ => Some(CodePointMapData::<Script>::new().get(c)),
    }
}
