//! A seed as a sequence of words and slots.

use std::ops::Range;

use foldhash::HashSet;

use super::affix::Affixes;
use crate::Str;
use crate::formats::{Entity, Sentence};
use crate::random::mix_text;
use crate::text::{self, Casing, ends_sentence, is_comma, is_unspaced, match_key, unaccented};

/// A value in a seed, with the letters that are attached to it.
#[derive(Debug)]
pub(super) struct Mention {
    pub entity: Entity,
    /// What is attached before the label.
    pub before: Str,
    /// The labelled words are the prefix, the stem and the suffix.
    pub prefix: Str,
    pub stem: Str,
    pub suffix: Str,
    /// What is attached after the label.
    pub after: Str,
}

impl Mention {
    /// All that is attached before the stem.
    pub fn prefixes(&self) -> String {
        format!("{}{}", self.before, self.prefix)
    }

    /// All that is attached after the stem.
    pub fn suffixes(&self) -> String {
        format!("{}{}", self.suffix, self.after)
    }
}

#[derive(Debug)]
pub(super) enum Content {
    /// A word or a punctuation mark.
    Word(Str),
    Value(Box<Mention>),
}

#[derive(Debug)]
pub(super) struct Token {
    pub content: Content,
    /// Whether a space comes before it, unless it starts the sentence.
    pub spaced: bool,
    /// It is the same for all spellings of a word, and for all values of a slot in one role.
    pub key: u64,
}

impl Token {
    pub fn mention(&self) -> Option<&Mention> {
        match &self.content {
            Content::Value(mention) => Some(mention),
            Content::Word(_) => None,
        }
    }

    pub fn word(&self) -> Option<&Str> {
        match &self.content {
            Content::Word(word) => Some(word),
            Content::Value(_) => None,
        }
    }
}

/// The [`Token::key`] of a word.
pub(super) fn word_key(word: &str) -> u64 {
    mix_text(0, &match_key(&unaccented(word)))
}

/// A seed that is split into tokens.
#[derive(Debug)]
pub(super) struct Pattern {
    /// The index of its intent.
    pub intent: usize,
    pub tokens: Vec<Token>,
    /// The punctuation before the first token, and after the last.
    pub marks: [Str; 2],
    pub is_capitalized: bool,
}

/// Splits seeds into tokens.
pub(super) struct PatternParser<'a> {
    affixes: Affixes,
    casing: &'a Casing,
    /// The words that always have a capital in the middle of a sentence.
    proper: HashSet<&'a str>,
}

fn is_pause(c: char) -> bool {
    ends_sentence(c) || is_comma(c) || matches!(c, ';' | ':')
}

/// The words and punctuation marks in this part of `text`.
fn word_ranges(text: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    for run in text::runs(&text[part.clone()], |c| !c.is_whitespace()) {
        let (start, chunk) = (part.start + run.start, &text[part.clone()][run]);
        let mut cuts = vec![0, chunk.trim_end_matches(is_pause).len(), chunk.len()];
        if chunk.contains(is_unspaced) {
            cuts.extend(text::words(chunk).into_iter().flat_map(|word| [word.start, word.end]));
        }
        cuts.sort_unstable();
        cuts.dedup();
        ranges.extend(cuts.windows(2).map(|ends| start + ends[0]..start + ends[1]));
    }
    ranges
}

impl<'a> PatternParser<'a> {
    pub fn new(seeds: &'a [Sentence], affixes: Affixes, casing: &'a Casing) -> Self {
        let mut proper = HashSet::default();
        let mut lower = HashSet::default();
        for seed in seeds {
            let words: Vec<&str> = seed.text.split(' ').collect();
            for pair in words.windows(2).filter(|pair| !pair[0].ends_with(ends_sentence)) {
                let word = pair[1].trim_end_matches(is_pause);
                let set = if word.starts_with(char::is_uppercase) { &mut proper } else { &mut lower };
                set.insert(word);
            }
        }
        proper.retain(|word| !lower.contains(casing.decapitalize(word).as_str()));
        Self { affixes, casing, proper }
    }

    pub fn parse(&self, seed: &Sentence, intent: usize) -> Pattern {
        let text = seed.text.as_str();
        let start = text.len() - text.trim_start_matches(['¿', '¡']).len();
        let end = text.trim_end_matches(|c| ends_sentence(c) || c == ' ').len();
        let start = seed.entities.first().map_or(start, |first| first.bytes.start.min(start));
        let end = seed.entities.last().map_or(end, |last| last.bytes.end.max(end)).max(start);
        let is_spaced =
            |at: usize| if at == start { !text[at..].starts_with(is_unspaced) } else { text[..at].ends_with(' ') };
        let is_affix = |range: &Range<usize>| {
            !text[range.clone()].contains(is_unspaced) && !text[range.clone()].chars().all(is_pause)
        };

        let mut tokens = Vec::new();
        let push_words = |tokens: &mut Vec<Token>, words: Vec<Range<usize>>| {
            tokens.extend(words.into_iter().map(|range| {
                let word = &text[range.clone()];
                let is_plain = range.start > start || self.proper.contains(word);
                let word: Str = if is_plain { word.into() } else { self.casing.decapitalize(word).into() };
                Token { key: word_key(&word), content: Content::Word(word), spaced: is_spaced(range.start) }
            }));
        };
        let gap_end = |next: usize| seed.entities.get(next).map_or(end, |entity| entity.bytes.start);
        let mut words = word_ranges(text, start..gap_end(0));
        for (index, entity) in seed.entities.iter().enumerate() {
            let bytes = &entity.bytes;
            let before =
                words.pop_if(|last| last.end == bytes.start && is_affix(last)).unwrap_or(bytes.start..bytes.start);
            push_words(&mut tokens, words);
            words = word_ranges(text, bytes.end..gap_end(index + 1));
            let is_attached = words.first().is_some_and(|first| first.start == bytes.end && is_affix(first));
            let after = if is_attached { &text[words.remove(0)] } else { "" };
            let [prefix, stem, suffix] = self.affixes.split(&text[bytes.clone()]).map(Str::from);
            let (spaced, before) = (is_spaced(before.start), &text[before]);
            let before = if tokens.is_empty() { self.casing.decapitalize(before).into() } else { before.into() };
            let key = mix_text(mix_text(1, &entity.slot), entity.role.as_deref().unwrap_or_default());
            let mention = Mention { entity: entity.clone(), before, prefix, stem, suffix, after: after.into() };
            tokens.push(Token { content: Content::Value(Box::new(mention)), spaced, key });
        }
        push_words(&mut tokens, words);
        let marks = [&text[..start], &text[end..]].map(Str::from);
        Pattern { intent, tokens, marks, is_capitalized: text[start..].starts_with(char::is_uppercase) }
    }
}
