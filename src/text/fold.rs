//! Normalizes texts for comparison.

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

/// The comparison key of `text`: lower case, with one letter for each group that people type interchangeably.
///
/// It is the same in every language, and is not a correct spelling. For output, use [`super::Casing`].
pub(crate) fn match_key(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.chars().flat_map(fold).collect() }
}

/// `text` without the accents and tone marks of the Latin, Greek and Cyrillic scripts. It is borrowed if it has none.
pub(crate) fn unaccented(text: &str) -> Cow<'_, str> {
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    if text.is_ascii() || !text.nfd().any(|c| is_accent(&c)) {
        return text.into();
    }
    text.nfd().filter(|c| !is_accent(c)).nfc().collect::<String>().into()
}

/// Whether two texts are equal once they are folded by [`match_key`].
pub(crate) fn is_same(a: &str, b: &str) -> bool {
    a.chars().flat_map(fold).eq(b.chars().flat_map(fold)) && !differ_in_dots(a, b)
}

/// Whether one text has alef maksura where the other has Arabic yeh. Farsi yeh matches both, so all three fold to
/// one letter, but the difference between these two distinguishes Arabic words.
pub(super) fn differ_in_dots(a: &str, b: &str) -> bool {
    fn yehs(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| matches!(c, 'ي' | 'ى' | 'ی'))
    }
    yehs(a).zip(yehs(b)).any(|pair| matches!(pair, ('ي', 'ى') | ('ى', 'ي')))
}

/// The comparison key of `c`, which has up to two characters.
pub(crate) fn fold(c: char) -> impl Iterator<Item = char> {
    let first = if c.is_ascii() { Some(c.to_ascii_lowercase()) } else { fold_non_ascii(c) };
    first.into_iter().chain(matches!(c, 'ß' | 'ẞ').then_some('s'))
}

fn fold_non_ascii(c: char) -> Option<char> {
    Some(match CaseMapper::new().simple_fold(c) {
        c if is_invisible(c) => return None,
        // The dot that lower-casing leaves of İ, Hebrew and Arabic vowel points, tatweel, and nukta.
        '\u{307}' | '\u{591}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}' => return None,
        '\u{64b}'..='\u{655}' | '\u{670}' | 'ـ' | '\u{93c}' => return None,
        '’' | '‘' | 'ʼ' | 'ʻ' | '´' | '׳' => '\'',
        '״' => '"',
        '‐' | '‑' | '־' => '-',
        // People type a space for the zero-width non-joiner.
        '\u{200c}' | '\u{a0}' | '\u{202f}' => ' ',
        // The capital I is the capital of i in most languages, and of ı in some.
        'ı' | 'İ' => 'i',
        'ß' => 's',
        'ş' => 'ș',
        'ţ' => 'ț',
        'ð' => 'đ',
        'ё' => 'е',
        'ґ' => 'г',
        'أ' | 'إ' | 'آ' | 'ٱ' => 'ا',
        'ی' | 'ى' => 'ي',
        'ک' | 'ڪ' => 'ك',
        'ګ' => 'گ',
        'ة' | 'ۃ' | 'ۀ' | 'ہ' | 'ھ' | 'ە' => 'ه',
        '\u{901}' => '\u{902}',
        'ৰ' => 'র',
        // Greek in capitals has no accents.
        c @ '\u{390}'..='\u{3ce}' => base_letter(c),
        c @ 'ａ'..='ｚ' => char::from_u32(c as u32 - 'ａ' as u32 + 'a' as u32)?,
        c => ascii_digit(c).unwrap_or(c),
    })
}

/// Whether `c` is a soft hyphen, a direction mark or a joiner, which are invisible.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200d}'..='\u{200f}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
}

fn base_letter(c: char) -> char {
    let mut base = None;
    decompose_canonical(c, |part| base = base.or(Some(part)));
    base.unwrap_or(c)
}

/// The ASCII digit for a decimal digit of any script. Unicode keeps each script's ten digits in a row.
pub(crate) fn ascii_digit(c: char) -> Option<char> {
    let is_digit =
        |&code: &u32| CodePointMapData::<GeneralCategory>::new().get32(code) == GeneralCategory::DecimalNumber;
    let position = (0..=c as u32).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(position as u32 % 10, 10)
}
