//! Adds the typing noise that a pack defines, and keeps the spans aligned with the text.

use icu_segmenter::WordSegmenter;
use unicode_normalization::UnicodeNormalization;

use super::postprocess::FinishedText;
use crate::nlg::compile::{CompiledPack, TypingRules};
use crate::random::{Draw, Rng};
use crate::text::{is_full_stop, match_key};

/// A typo in a shorter word could turn it into another word, such as "not" into "now".
const MIN_TYPO_LETTERS: usize = 6;
/// The most words that an abbreviation may stand for.
const MAX_ABBREVIATED: usize = 4;

/// How often a user who abbreviates does so, where a word has an abbreviation.
const ABBREVIATION_RATE: f64 = 0.8;

/// How one user types, throughout a dialogue.
#[derive(Clone, Copy)]
pub(super) struct TypingStyle {
    pub lower_case: bool,
    pub no_full_stop: bool,
    /// Whether the user leaves out diacritics.
    pub no_marks: bool,
    pub abbreviates: bool,
}

impl TypingStyle {
    pub fn draw(typing: &TypingRules, rng: &mut Rng) -> Self {
        let [lower_case, no_full_stop, no_marks, abbreviates] =
            [typing.lower_case, typing.no_full_stop, typing.no_marks, typing.abbreviates]
                .map(|share| rng.chance(share));
        Self { lower_case, no_full_stop, no_marks, abbreviates }
    }

    /// Adds noise to a turn. A value may lose its capitals and diacritics, but is never abbreviated or mistyped.
    pub fn apply(self, compiled: &CompiledPack, clean: &FinishedText, rng: &mut Rng) -> FinishedText {
        let mut typed = FinishedText::default();
        let mut from = 0;
        for (id, range) in &clean.spans {
            self.retype_words(compiled, &clean.text[from..range.start], &mut typed.text, rng);
            let start = typed.text.len();
            self.push_retyped(compiled, &clean.text[range.clone()], &mut typed.text);
            typed.spans.push((*id, start..typed.text.len()));
            from = range.end;
        }
        let rest = &clean.text[from..];
        self.retype_words(
            compiled,
            if self.no_full_stop { rest.trim_end_matches(is_full_stop) } else { rest },
            &mut typed.text,
            rng,
        );
        typed
    }

    fn retype_words(self, compiled: &CompiledPack, text: &str, out: &mut String, rng: &mut Rng) {
        let typing = &compiled.typing;
        let breaks: Vec<usize> = WordSegmenter::new_auto(Default::default()).segment_str(text).collect();
        let mut at = 0;
        while at + 1 < breaks.len() {
            // The spaces between words are segments too.
            let ends = (at + 1..breaks.len().min(at + 2 * MAX_ABBREVIATED)).rev().filter(|_| self.abbreviates);
            let short = ends
                .into_iter()
                .find_map(|end| Some((end, typing.abbreviations.get(&match_key(&text[breaks[at]..breaks[end]]))?)));
            let word = &text[breaks[at]..breaks[at + 1]];
            match short
                .filter(|_| rng.chance(ABBREVIATION_RATE))
                .and_then(|(end, choices)| Some((end, rng.pick(choices)?)))
            {
                Some((end, short)) => {
                    self.push_retyped(compiled, short, out);
                    at = end;
                }
                None => {
                    self.push_retyped(
                        compiled,
                        &if rng.chance(typing.slips) { typo(word, rng) } else { word.into() },
                        out,
                    );
                    at += 1;
                }
            }
        }
    }

    /// Appends `text` to `out` with the user's letter case and diacritics.
    fn push_retyped(self, compiled: &CompiledPack, text: &str, out: &mut String) {
        let typing = &compiled.typing;
        let text = if self.lower_case { compiled.casing.lower(text) } else { text.to_owned() };
        for c in text.chars() {
            let lower = c.to_lowercase().next().unwrap_or(c);
            match typing.letters.get(&lower).filter(|_| self.no_marks) {
                Some(plain) if lower == c => out.push_str(plain),
                Some(plain) => out.push_str(&plain.to_uppercase()),
                None if self.no_marks && typing.strips_all => {
                    out.extend(c.nfd().filter(|&part| !matches!(part, '\u{300}'..='\u{36f}')).nfc())
                }
                None => out.push(c),
            }
        }
    }
}

/// Swaps, drops or doubles a letter inside a long word.
fn typo(word: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    if letters.len() >= MIN_TYPO_LETTERS
        && letters.iter().all(|&c| c.is_alphabetic() && !unicode_normalization::char::is_combining_mark(c))
    {
        let at = 2 + rng.below(letters.len() - 3);
        match rng.below(3) {
            0 => letters.swap(at, at + 1),
            1 => drop(letters.remove(at)),
            _ => letters.insert(at, letters[at]),
        }
    }
    letters.into_iter().collect()
}
