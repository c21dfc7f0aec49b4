//! The affixes that a language attaches to words, and its spacing of punctuation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::characters::{is_apostrophe, is_small_letter};
use super::fold::match_key;
use super::segment;

/// In a script with capitals, a shorter word with a suffix is too often another word.
const MIN_STEM_LETTERS: usize = 4;

/// An entry of the file. Each string lists the affixes of one position, with spaces between them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(default)]
    prefixes: Vec<String>,
    #[serde(default)]
    suffixes: Vec<String>,
    #[serde(default)]
    spaced: String,
    #[serde(default)]
    default: bool,
}

impl Entry {
    fn has_capitals(&self) -> bool {
        self.prefixes.iter().chain(&self.suffixes).any(|list| list.contains(is_small_letter))
    }
}

static ENTRIES: LazyLock<BTreeMap<String, Entry>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../templates/orthography.yaml")).expect("the bundled file is valid")
});

/// Lists of affixes, of which a word takes at most one each, in this order.
type Positions = Vec<Vec<String>>;

/// The spelling rules of one language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Orthography {
    prefixes: Vec<Positions>,
    suffixes: Vec<Positions>,
    /// Affixes from a pack or a turn, as "prefix-" and "-suffix". They apply to a word of any length.
    added: Vec<String>,
    /// Whether the suffixes that follow an apostrophe are listed. If they are not, any may follow one.
    lists_apostrophes: bool,
    spaced: &'static str,
}

impl Orthography {
    /// The rules for a language tag. The default entries apply to an unlisted language, and to other scripts.
    pub fn new(tag: &str) -> Self {
        let own = ENTRIES.get(&tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase());
        let holds = |entry: &&Entry| entry.default && own.is_none_or(|own| own.has_capitals() && !entry.has_capitals());
        let defaults = ENTRIES.values().filter(holds);
        let entries: Vec<&Entry> = own.into_iter().chain(defaults).collect();
        let positions =
            |lists: &[String]| lists.iter().map(|list| list.split_whitespace().map(match_key).collect()).collect();
        Self {
            prefixes: entries.iter().map(|entry| positions(&entry.prefixes)).collect(),
            suffixes: entries.iter().map(|entry| positions(&entry.suffixes)).collect(),
            added: Vec::new(),
            lists_apostrophes: own.is_some_and(|own| own.suffixes.iter().any(|list| list.contains(is_apostrophe))),
            spaced: own.map_or("", |own| &own.spaced),
        }
    }

    /// The rules for text in an unknown language.
    pub fn common() -> &'static Self {
        static COMMON: LazyLock<Orthography> = LazyLock::new(|| Orthography::new(""));
        &COMMON
    }

    /// Also allows `prefix` before any word.
    pub fn add_prefix(&mut self, prefix: &str) {
        self.added.push(format!("{}-", match_key(prefix)));
    }

    /// Also allows `suffix` after any word.
    pub fn add_suffix(&mut self, suffix: &str) {
        self.added.push(format!("-{}", match_key(suffix)));
    }

    /// Also allows the letters that are attached to `range` in `text`.
    pub fn add_affixes_of(&mut self, text: &str, range: &Range<usize>) {
        let (prefix, suffix) = segment::affixes(text, range);
        self.add_prefix(prefix);
        self.add_suffix(suffix);
    }

    pub fn is_prefix(&self, letters: &str) -> bool {
        is_listed(&self.prefixes, letters)
    }

    /// Whether `letters` are a suffix, with or without an apostrophe before it.
    pub fn is_suffix(&self, letters: &str) -> bool {
        is_listed(&self.suffixes, letters)
            || letters.strip_prefix(is_apostrophe).is_some_and(|bare| is_listed(&self.suffixes, bare))
    }

    /// Whether `stem` is still the same word between `prefix` and `suffix`, each of which may be empty.
    pub(super) fn allows(&self, prefix: &str, stem: &str, suffix: &str) -> bool {
        let has_capitals = || stem.contains(|c: char| is_small_letter(c) || c.is_uppercase());
        let is_long = || !has_capitals() || stem.chars().count() >= MIN_STEM_LETTERS;
        let fits_before =
            || self.is_prefix(prefix) && is_long() || self.added.contains(&format!("{}-", match_key(prefix)));
        let fits_after = || {
            let listed = match suffix.starts_with(is_apostrophe) {
                true => !self.lists_apostrophes || self.is_suffix(suffix),
                false => self.is_suffix(suffix) && is_long(),
            };
            listed || self.added.contains(&format!("-{}", match_key(suffix)))
        };
        (prefix.is_empty() || fits_before()) && (suffix.is_empty() || fits_after())
    }

    /// Whether the language puts a space between the punctuation mark `c` and the words that it belongs to.
    pub(super) fn is_spaced(&self, c: char) -> bool {
        self.spaced.contains(c)
    }
}

fn is_listed(languages: &[Positions], letters: &str) -> bool {
    fn fits(positions: &[Vec<String>], letters: &str) -> bool {
        let Some((first, later)) = positions.split_first().filter(|_| !letters.is_empty()) else {
            return letters.is_empty();
        };
        fits(later, letters)
            || first.iter().filter_map(|affix| letters.strip_prefix(affix)).any(|rest| fits(later, rest))
    }
    let letters = match_key(letters);
    !letters.is_empty() && languages.iter().any(|positions| fits(positions, &letters))
}
