//! How each word is used in the training dialogues: by which speaker, with which labels, next to which words, and in
//! which styles of address.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use icu_properties::props::Script;
use indexmap::IndexSet;

use super::example::{Example, Label};
use super::features::VALUE;
use super::language::scripts;
use crate::Str;
use crate::dialogue::Speaker;
use crate::random::{mix, mix_text};

/// Words that begin with the same letters, up to this number, count as forms of one word.
const STEM: usize = 5;
/// A word that occurs with at least this many sets of labels is a function word.
const FUNCTION_WORD_SETS: usize = 12;
/// An ending shows a style of address only if this many words have it.
const MIN_ENDING_WORDS: usize = 4;

/// The first `letters` characters of `word`.
pub(super) fn prefix(word: &str, letters: usize) -> &str {
    word.char_indices().nth(letters).map_or(word, |(end, _)| &word[..end])
}

/// The part that the forms of a word share. All values have the same stem.
pub(super) fn stem(token: &str) -> &str {
    if token.starts_with(VALUE) { VALUE } else { prefix(token, STEM) }
}

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// Each pair of adjacent tokens. An empty token stands before the first and after the last.
pub(super) fn bigrams<'t>(tokens: impl Iterator<Item = &'t str> + Clone) -> impl Iterator<Item = (&'t str, &'t str)> {
    [""].into_iter().chain(tokens.clone()).zip(tokens.chain([""]))
}

fn bigram_hash((first, second): (&str, &str)) -> u64 {
    mix(mix_text(0, stem(first)), mix_text(1, stem(second)))
}

/// A hash of each word of `example` that is directly before a value, together with the slot of that value.
pub(super) fn introductions(example: &Example) -> impl Iterator<Item = u64> {
    let pairs = example.tokens.windows(2).filter(|pair| is_word(&pair[0]) && pair[1].starts_with(VALUE));
    pairs.map(|pair| mix_text(mix_text(0, stem(&pair[0])), &pair[1]))
}

/// The indexes of the label sets with which each speaker has used something.
type Usage = [BTreeSet<usize>; 2];

/// The statistics of the words of one language.
#[derive(Default)]
pub(super) struct Lexicon {
    label_sets: IndexSet<Vec<Label>>,
    /// The usage of each stem, and of each pair of stems.
    usage: HashMap<Str, Usage>,
    bigrams: HashMap<u64, Usage>,
    introductions: HashSet<u64>,
    /// The [`Example::key`] of each turn that was learned.
    learned: HashSet<u64>,
    /// The number of turns in each style of address.
    styles: indexmap::IndexMap<Str, f32>,
    /// How often each speaker has used a word in each style, by the index of the style.
    style_counts: HashMap<Str, Vec<[f32; 2]>>,
    scripts: Vec<Script>,
}

impl Lexicon {
    /// Learns from a turn of a dialogue that has the style `address`.
    pub fn learn(&mut self, example: &Example, address: Option<&Str>) {
        let (speaker, words) = (example.speaker as usize, || example.tokens.iter().filter(|token| is_word(token)));
        if let Some(address) = address {
            let entry = self.styles.entry(address.clone());
            let style = entry.index();
            *entry.or_default() += 1.0;
            for word in words() {
                let counts = self.style_counts.entry(word.clone()).or_default();
                counts.resize(counts.len().max(style + 1), [0.0; 2]);
                counts[style][speaker] += 1.0;
            }
        }
        if example.labels.is_empty() || !self.learned.insert(example.key()) {
            return;
        }
        let (set, _) = self.label_sets.insert_full(example.labels.clone());
        for word in words() {
            let usage = self.usage.entry(stem(word).into()).or_insert_with(|| {
                scripts(word).for_each(|own| self.scripts.extend((!self.scripts.contains(&own)).then_some(own)));
                Default::default()
            });
            usage[speaker].insert(set);
        }
        for bigram in bigrams(example.tokens.iter().map(Str::as_str)) {
            self.bigrams.entry(bigram_hash(bigram)).or_default()[speaker].insert(set);
        }
        self.introductions.extend(introductions(example));
    }

    /// Whether a form of `word` has occurred.
    pub fn knows(&self, word: &str) -> bool {
        self.usage.contains_key(stem(word))
    }

    /// Whether one of the [`introductions`] of a turn has occurred.
    pub fn knows_introduction(&self, introduction: u64) -> bool {
        self.introductions.contains(&introduction)
    }

    pub fn knows_script(&self, word: &str) -> bool {
        scripts(word).all(|script| self.scripts.contains(&script))
    }

    /// Whether `word` occurs with so many labels that it says little about them.
    pub fn is_function_word(&self, word: &str) -> bool {
        self.usage.get(stem(word)).is_some_and(|[user, system]| user.union(system).count() >= FUNCTION_WORD_SETS)
    }

    /// Whether the speaker of `example` has used a form of `word` in a turn with no other labels than its own.
    pub fn fits(&self, word: &str, example: &Example) -> bool {
        self.usage_fits(self.usage.get(stem(word)), example)
    }

    /// The same for two adjacent tokens.
    pub fn fits_bigram(&self, bigram: (&str, &str), example: &Example) -> bool {
        self.usage_fits(self.bigrams.get(&bigram_hash(bigram)), example)
    }

    fn usage_fits(&self, usage: Option<&Usage>, example: &Example) -> bool {
        let mut sets = usage.into_iter().flat_map(|sets| &sets[example.speaker as usize]);
        sets.any(|&set| self.label_sets[set].iter().all(|label| example.labels.contains(label)))
    }

    /// How often `word` occurs in each style: said by `speaker`, or else by anyone.
    fn counts_by_style(&self, word: &str, speaker: Option<Speaker>) -> Vec<f32> {
        let count = |counts: &[f32; 2]| speaker.map_or(counts[0] + counts[1], |speaker| counts[speaker as usize]);
        self.style_counts.get(word).into_iter().flatten().map(count).collect()
    }

    /// The probability that a word which suits every style would occur as often as `counts` say, and only in the
    /// styles that are `allowed`.
    fn chance_of_staying_in(&self, counts: &[f32], allowed: impl Fn(usize) -> bool) -> f32 {
        let turns = self.styles.values().enumerate().filter(|(style, _)| allowed(*style)).map(|(_, turns)| turns);
        (turns.sum::<f32>() / self.styles.values().sum::<f32>().max(1.0)).powf(counts.iter().sum())
    }

    /// The probability that it is by chance that `word` never occurs in the style `address`. It is `None` if it does
    /// occur in that style, or if the style is unknown.
    pub fn chance_of_absence(&self, word: &str, speaker: Option<Speaker>, address: &str) -> Option<f32> {
        let (own, counts) = (self.styles.get_index_of(address)?, self.counts_by_style(word, speaker));
        let is_absent = counts.get(own).is_none_or(|count| *count == 0.0);
        is_absent.then(|| self.chance_of_staying_in(&counts, |style| style != own))
    }

    /// Whether `speaker` has never used `word`, and many words with its ending occur only in other styles than
    /// `address`. The ending of a verb often shows a gender or a formal address.
    pub fn has_ending_of_other_style(&self, word: &str, speaker: Speaker, address: &str) -> bool {
        let is_used = |counts: &[[f32; 2]]| counts.iter().any(|count| count[speaker as usize] > 0.0);
        let is_new = word.chars().count() > 3 && !self.style_counts.get(word).is_some_and(|counts| is_used(counts));
        let Some(style) = self.styles.get_index_of(address).filter(|_| is_new) else { return false };
        let ending = word.char_indices().nth_back(1).map_or(word, |(start, _)| &word[start..]);
        let alike = self.style_counts.iter().filter(|(other, counts)| other.ends_with(ending) && is_used(counts));
        let (own, others): (Vec<_>, Vec<_>) =
            alike.partition(|(_, counts)| counts.get(style..=style).is_some_and(is_used));
        others.len() >= MIN_ENDING_WORDS && others.len() as f32 > 0.7 * own.len() as f32
    }

    /// The probability that it is by chance that `speaker` uses `word` in no more styles than they do.
    pub fn chance_of_restriction(&self, word: &str, speaker: Speaker) -> f32 {
        let counts = self.counts_by_style(word, Some(speaker));
        self.chance_of_staying_in(&counts, |style| counts.get(style).is_some_and(|count| *count > 0.0))
    }
}
