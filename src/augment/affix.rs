//! Finds the affixes inside values, and decides which values can take an affix.
//!
//! The form of an affix often depends on the sounds next to it. Nothing is known about the rules of the language, so
//! a value replaces another one only if those sounds are the same.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::kinds::KINDS;
use crate::formats::Sentence;
use crate::text::{is_small_letter, is_word_character, unaccented};

/// The language attaches affixes if at least one in this many values has one, and at least this many values do.
const MIN_SHARE: usize = 10;
const MIN_COUNT: usize = 3;

/// A prefix before a capital, as in `eKapa` or `I-Peru`.
static PREFIX: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:(\p{Ll}{1,4}-?)\p{Lu}|(\p{Lu}-?)\p{Lu}\p{Ll})").expect("the pattern is valid"));
/// A suffix after an apostrophe, as in `Oslo'da`.
static SUFFIX: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w(['’]\p{Ll}+)$").expect("the pattern is valid"));

/// The sides on which the values of a language have affixes.
#[derive(Clone, Copy)]
pub(super) struct Affixes {
    prefixes: bool,
    suffixes: bool,
}

impl Affixes {
    pub fn learn(seeds: &[Sentence]) -> Self {
        let (mut values, mut prefixes, mut suffixes, mut outside) = (0, 0, 0, false);
        for (text, bytes) in seeds.iter().flat_map(|seed| seed.entities.iter().map(|it| (&seed.text, &it.bytes))) {
            let follows_prefix = text[..bytes.start].trim_end_matches('-').ends_with(is_small_letter);
            values += 1;
            outside |= follows_prefix;
            prefixes += usize::from(follows_prefix || PREFIX.is_match(&text[bytes.clone()]));
            suffixes += usize::from(SUFFIX.is_match(&text[bytes.clone()]));
        }
        let is_usual = |count: usize| count >= MIN_COUNT && count * MIN_SHARE >= values;
        // Names such as "iPhone" have no prefix, so more evidence is needed if no label leaves one out.
        let named: foldhash::HashSet<_> = seeds
            .iter()
            .flat_map(|seed| seed.entities.iter().filter(|it| PREFIX.is_match(&seed.text[it.bytes.clone()])))
            .map(|entity| &entity.slot)
            .collect();
        Self { prefixes: is_usual(prefixes) && (outside || named.len() > 1), suffixes: is_usual(suffixes) }
    }

    /// The prefix, stem and suffix of `value`.
    pub fn split(self, value: &str) -> [&str; 3] {
        let prefix = self.prefixes.then(|| PREFIX.captures(value)).flatten();
        let start = prefix.and_then(|found| found.get(1).or(found.get(2))).map_or(0, |prefix| prefix.end());
        let suffix = self.suffixes.then(|| SUFFIX.captures(value)?.get(1)).flatten();
        let end = suffix.map_or(value.len(), |suffix| suffix.start());
        [&value[..start], &value[start..end], &value[end..]]
    }
}

fn is_vowel(letter: char) -> bool {
    unaccented(letter.encode_utf8(&mut [0; 4])).starts_with(|c| KINDS.vowels.contains(c))
}

/// What a suffix can depend on: the last vowel, and the class of the last sound. For a number it is the last digit that
/// is not zero and the zeros after it. In a script whose vowels are not known, it is the last letter.
fn ending(stem: &str) -> (String, Option<bool>) {
    let stem = stem.to_lowercase();
    let Some(last) = stem.chars().rfind(|c| c.is_alphanumeric()) else { return Default::default() };
    if last.is_numeric() {
        let start = stem.rfind(|c: char| c.is_numeric() && c != '0').unwrap_or(0);
        return (stem[start..].into(), None);
    }
    let word = stem.rsplit(' ').next().unwrap_or_default();
    match word.chars().rfind(|&c| is_vowel(c)) {
        Some(vowel) => (vowel.into(), (!is_vowel(last)).then(|| KINDS.voiceless.contains(last))),
        None => (stem.nfd().last().into_iter().collect(), None),
    }
}

/// Whether `new` can take the `suffix` that `old` has.
pub(super) fn takes_suffix(suffix: &str, old: &str, new: &str) -> bool {
    // A value that the seeds write without an apostrophe may have this suffix already.
    let letters = suffix.trim_start_matches(['\'', '’']);
    let has_it = letters.len() < suffix.len() && letters.chars().count() > 1 && new.ends_with(letters);
    !suffix.contains(is_word_character) || ending(old) == ending(new) && !has_it
}

/// Whether `new` can take the `prefix` that `old` has. A prefix that ends in a hyphen or is in a script without
/// capitals fits any value.
pub(super) fn takes_prefix(prefix: &str, old: &str, new: &str) -> bool {
    let start = |stem: &str| stem.chars().flat_map(char::to_lowercase).next().map(|c| (c.is_numeric(), is_vowel(c)));
    let is_bound = prefix.trim_end_matches(['\'', '’']).ends_with(|c: char| is_small_letter(c) || c.is_uppercase());
    !is_bound || start(old) == start(new)
}
