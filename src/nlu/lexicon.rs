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

/// The statistics of the words of one language.
#[derive(Default)]
pub(super) struct Lexicon {
    label_sets: IndexSet<Vec<Label>>,
    /// The indexes of the label sets with which each speaker has used a stem.
    usage: HashMap<Str, [BTreeSet<usize>; 2]>,
    bigrams: HashSet<u64>,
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
        self.bigrams.extend(bigrams(example.tokens.iter().map(Str::as_str)).map(bigram_hash));
    }

    /// Whether a form of `word` has occurred.
    pub fn knows(&self, word: &str) -> bool {
        self.usage.contains_key(stem(word))
    }

    pub fn knows_bigram(&self, bigram: (&str, &str)) -> bool {
        self.bigrams.contains(&bigram_hash(bigram))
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
        let mut sets = self.usage.get(stem(word)).into_iter().flat_map(|sets| &sets[example.speaker as usize]);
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

    /// The probability that it is by chance that `speaker` uses `word` in no more styles than they do.
    pub fn chance_of_restriction(&self, word: &str, speaker: Speaker) -> f32 {
        let counts = self.counts_by_style(word, Some(speaker));
        self.chance_of_staying_in(&counts, |style| counts.get(style).is_some_and(|count| *count > 0.0))
    }
}
