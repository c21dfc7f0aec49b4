//! The patterns of `patterns.yaml`, compiled for one language.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::nlg::{Pack, default_language};
use crate::schema::hints::Pattern;

/// An e-mail address, also one that is spelled out, a user's handle or a web address.
const ADDRESS: &str =
    r"[\w.+-]*@[\w.-]*\w|(?:https?://|www\.)\S*\w|[\w.]+ [\[(]?at[\])]? \w+(?: [\[(]?dot[\])]? \w+|\.[a-z]{2,})+";

#[derive(Deserialize)]
pub(super) struct Patterns {
    pub slots: SlotPatterns,
    languages: BTreeMap<String, Language>,
}

#[derive(Deserialize)]
pub(super) struct SlotPatterns {
    pub identifier: Pattern,
    pub secret: Pattern,
    pub person: Pattern,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Language {
    unspaced: bool,
    capital_nouns: bool,
    digits: String,
    ordinary: String,
    capitalized: String,
    street_word: Option<String>,
    #[serde(flatten)]
    triggers: BTreeMap<Position, String>,
}

/// On which side of a phrase a name may be, and what kind of name.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub(super) enum Position {
    BeforeName,
    AfterName,
    BeforeStreet,
    AfterStreet,
    BeforeUnknown,
    AfterUnknown,
}

pub(super) static PATTERNS: LazyLock<Patterns> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("patterns.yaml")).expect("the bundled patterns are valid"));

/// A phrase that occurs next to a name, such as "Mr" or "Lane".
pub(super) struct Trigger {
    pub position: Position,
    pub pattern: Regex,
    /// Whether its language has no spaces to show where a name ends.
    pub unspaced: bool,
}

pub(super) struct LanguagePatterns {
    pub triggers: Vec<Trigger>,
    /// Patterns that match a personal detail directly: an address, or digits written as words.
    pub details: Vec<Regex>,
    /// Whether the language gives all nouns a capital.
    pub capital_nouns: bool,
    pub ordinary: Vec<&'static str>,
    pub capitalized: Vec<&'static str>,
    /// For each language, the pattern of a number that is read out, that of one digit, and the digits.
    pub spelled: Vec<(Regex, Regex, Vec<&'static str>)>,
}

fn compile(pattern: &str, unspaced: bool) -> Regex {
    let edge = if unspaced { "" } else { r"\b" };
    Regex::new(&format!("(?i){edge}(?:{}){edge}", pattern.replace('\'', "['’]"))).expect("the pattern is valid")
}

impl LanguagePatterns {
    pub fn new(pack: &Pack) -> Self {
        let (triggers, ordinary, capitalized, spelled) = Default::default();
        let mut all = Self {
            triggers,
            details: vec![compile(ADDRESS, true)],
            capital_nouns: false,
            ordinary,
            capitalized,
            spelled,
        };
        for (_, language) in PATTERNS.languages.iter().filter(|(tag, _)| pack.serves(tag) || *tag == default_language())
        {
            let unspaced = language.unspaced;
            let trigger = |(&position, pattern): (_, &String)| Trigger {
                position,
                pattern: compile(pattern, unspaced),
                unspaced,
            };
            all.triggers.extend(language.triggers.iter().map(trigger));
            all.capital_nouns |= language.capital_nouns;
            all.ordinary.extend(language.ordinary.split_whitespace());
            all.capitalized.extend(language.capitalized.split_whitespace());
            let digit = language.digits.replace(' ', "|");
            let number = compile(&format!(r"(?:{digit})(?:[\s,-]*(?:{digit})){{2,}}"), unspaced);
            all.details.extend(language.street_word.iter().map(|word| compile(word, true)).chain([number.clone()]));
            all.spelled.push((number, compile(&digit, unspaced), language.digits.split(' ').collect()));
        }
        all
    }

    /// Where `text` has words such as "Street".
    pub fn street_words(&self, text: &str) -> Vec<Range<usize>> {
        let of_streets =
            |trigger: &&Trigger| matches!(trigger.position, Position::BeforeStreet | Position::AfterStreet);
        let found = self.triggers.iter().filter(of_streets).flat_map(|trigger| trigger.pattern.find_iter(text));
        found.map(|found| found.range()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_patterns_of_every_language_compile_and_match_its_digits() {
        for (tag, language) in &PATTERNS.languages {
            let patterns = LanguagePatterns::new(&Pack::empty(tag.into(), crate::Place::default()));
            assert!(patterns.details.iter().any(|pattern| pattern.is_match(&language.digits)), "{tag}");
        }
    }
}
