//! Changes the case of text that is written out, by the rules of its language.

use icu_casemap::CaseMapper;
use icu_casemap::options::{LeadingAdjustment, TitlecaseOptions, TrailingCase};
use icu_locale_core::{LanguageIdentifier, Locale};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::characters::is_word_character;

/// The case rules of one language. To compare two texts, use [`super::lower`] instead.
#[derive(Clone, Debug)]
pub(crate) struct Casing {
    language: LanguageIdentifier,
    /// Whether ASCII letters follow the rules of ASCII, so that ICU is not needed for them.
    plain_ascii: bool,
}

impl Casing {
    /// The rules for a language tag. An unknown tag gets Unicode's default rules.
    pub fn new(tag: &str) -> Self {
        let language = Locale::try_from_str(tag).map_or(LanguageIdentifier::UNKNOWN, |locale| locale.id);
        let casing = Self { language, plain_ascii: false };
        // The dotted capital I and the digraph IJ are the only rules that affect ASCII text.
        Self { plain_ascii: casing.capitalize("ij") == "Ij", ..casing }
    }

    pub fn lower(&self, text: &str) -> String {
        if self.plain_ascii && text.is_ascii() {
            return text.to_ascii_lowercase();
        }
        // The default rules would give an i with a second dot, which nobody types.
        composed(CaseMapper::new().lowercase_to_string(&text.replace('İ', "i"), &self.language).into())
    }

    pub fn upper(&self, text: &str) -> String {
        composed(CaseMapper::new().uppercase_to_string(text, &self.language).into())
    }

    /// `text` as it is written at the start of a sentence. Text in a script without capitals is not changed.
    pub fn capitalize(&self, text: &str) -> String {
        let mut options = TitlecaseOptions::default();
        options.leading_adjustment = Some(LeadingAdjustment::None);
        options.trailing_case = Some(TrailingCase::Unchanged);
        let mapper = CaseMapper::new();
        composed(mapper.titlecase_segment_with_only_case_data_to_string(text, &self.language, options).into())
    }

    /// Appends the first letter of `text` as a capital, and returns how many bytes of `text` that used.
    pub fn push_capital(&self, out: &mut String, text: &str) -> usize {
        if let Some(&first) = text.as_bytes().first().filter(|first| self.plain_ascii && first.is_ascii()) {
            out.push(first.to_ascii_uppercase().into());
            return 1;
        }
        // A capital may be a digraph with accents.
        let letters = text.chars().take(4).enumerate().take_while(|&(at, c)| at == 0 || is_word_character(c));
        let end = letters.map(|(_, c)| c.len_utf8()).sum();
        out.push_str(&self.capitalize(&text[..end]));
        end
    }

    /// `text`, which started a sentence, as it is written in the middle of one.
    pub fn decapitalize(&self, text: &str) -> String {
        let (word, rest) = text.split_at(text.find(|c| !is_word_character(c)).unwrap_or(text.len()));
        if self.is_capitalized(word) { self.lower(word) + rest } else { text.into() }
    }

    /// Whether `word` has no capitals, except possibly the first letter as at the start of a sentence.
    pub fn is_capitalized(&self, word: &str) -> bool {
        word.chars().skip(1).all(|c| !c.is_uppercase()) || self.capitalize(&self.lower(word)) == word
    }
}

impl Default for Casing {
    fn default() -> Self {
        Self::new("und")
    }
}

fn composed(text: String) -> String {
    if is_nfc(&text) { text } else { text.nfc().collect() }
}
