//! Compares the words of a new text with those of an old text for the same labels, and with the training dialogues.

use std::collections::BTreeSet;

use super::example::Example;
use super::features::VALUE;
use super::lexicon::{Lexicon, bigrams, introductions, is_word, prefix, stem};
use crate::dialogue::Speaker;
use crate::{Str, text};

/// A word belongs to other styles of address if its absence from a style has a lower probability than this.
const STYLE_CHANCE: f32 = 0.02;

/// How the words of a new text differ from those of the old one.
pub(super) struct WordChanges<'e> {
    /// The words that only the new text has, and those that only the old text has.
    pub added: Vec<&'e str>,
    pub removed: Vec<&'e str>,
    /// The added words of which no form is in the old text or has been used with these labels.
    pub unusual: BTreeSet<&'e str>,
    /// How many of those the reader has never seen.
    pub unknown: usize,
    /// Whether one of the last two words is unusual, and no function word. An added fact usually comes last.
    pub ends_unusually: bool,
    /// Whether a clause ends with an unknown word.
    pub has_unknown_clause_end: bool,
    /// Whether two adjacent words are new, and the speaker has never used them together with these labels.
    pub has_unusual_bigram: bool,
    /// Whether the word before a value has never been before a value of that slot, as in "not Friday" or "before 5".
    pub has_unusual_introduction: bool,
    /// The shares of the old text's words, and of its pairs of words, that the new text keeps.
    pub kept_words: f32,
    pub kept_bigrams: f32,
}

fn is_content(token: &str) -> bool {
    is_word(token) || token.starts_with(VALUE)
}

fn is_pause(token: &Str) -> bool {
    token.starts_with(|c| text::is_comma(c) || text::ends_sentence(c) || c == ':')
}

/// The pairs of stems of the words and values in `tokens` that have no punctuation between them.
fn adjacent_stems(tokens: &[Str]) -> impl Iterator<Item = (&str, &str)> {
    bigrams(tokens.iter().map(|token| stem(token))).filter(|(first, second)| is_content(first) && is_content(second))
}

impl<'e> WordChanges<'e> {
    pub fn new(lexicon: &Lexicon, old: &'e Example, new: &'e Example) -> Self {
        // An interjection before the turn, such as "Oh,", adds no fact. The margins show if it is a yes or a no.
        let tokens = match &new.tokens[..] {
            [word, mark, rest @ ..] if is_word(word) && is_pause(mark) && rest.len() > 1 => {
                if old.tokens.first() == Some(word) { &new.tokens } else { rest }
            }
            all => all,
        };
        let [before, after] = [&old.tokens[..], tokens]
            .map(|tokens| Vec::from_iter(tokens.iter().map(Str::as_str).filter(|token| is_content(token))));
        let only_in = |own: &[&'e str], other: &[&str]| {
            own.iter().copied().filter(|word| is_word(word) && !other.contains(word)).collect::<Vec<_>>()
        };
        let (added, removed) = (only_in(&after, &before), only_in(&before, &after));
        let is_unusual = |word: &&str| before.iter().all(|own| stem(own) != stem(word)) && !lexicon.fits(word, new);
        let unusual: BTreeSet<&str> = added.iter().copied().filter(is_unusual).collect();
        let is_unknown = |word: &str| unusual.contains(word) && !lexicon.knows(word);
        let is_claim = |word: &&str| unusual.contains(word) && !lexicon.is_function_word(word);
        let [old_pairs, new_pairs] = [&before, &after].map(|own| BTreeSet::from_iter(bigrams(own.iter().copied())));
        Self {
            unknown: unusual.iter().filter(|word| is_unknown(word)).count(),
            ends_unusually: after.iter().rev().take(2).any(is_claim),
            has_unknown_clause_end: tokens
                .split(is_pause)
                .any(|own| matches!(own, [_, _, .., last] if is_unknown(last))),
            has_unusual_bigram: adjacent_stems(tokens)
                .any(|pair| adjacent_stems(&old.tokens).all(|own| own != pair) && !lexicon.fits_bigram(pair, new)),
            has_unusual_introduction: introductions(new)
                .any(|key| introductions(old).all(|own| own != key) && !lexicon.knows_introduction(key)),
            kept_words: 1.0 - removed.len() as f32 / before.len().max(1) as f32,
            kept_bigrams: old_pairs.intersection(&new_pairs).count() as f32 / old_pairs.len() as f32,
            added,
            removed,
            unusual,
        }
    }

    /// Whether an added word seems to belong to another style of address, as a verb with another gender does.
    pub fn changes_address(&self, lexicon: &Lexicon, speaker: Speaker, address: &str) -> bool {
        self.added.iter().any(|word| {
            let [own, any] = [Some(speaker), None].map(|by| lexicon.chance_of_absence(word, by, address));
            // Less evidence is enough if the word replaces another form of itself.
            let is_other_form = |chance: f32| {
                let mut forms = self.removed.iter().filter(|old| prefix(old, 4) == prefix(word, 4));
                forms.any(|old| chance < 0.5 || lexicon.chance_of_restriction(old, speaker) < 0.3)
            };
            [own, any].into_iter().flatten().any(|chance| chance < STYLE_CHANCE) || own.is_some_and(is_other_form)
        })
    }
}
