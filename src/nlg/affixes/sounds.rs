//! Tests on how a word sounds at the edge that touches an affix.

use std::borrow::Cow;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::Str;
use crate::text::{Casing, is_word_character};

/// The edge of a word. A prefix touches its start, and a suffix its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edge {
    Start,
    End,
}

impl Edge {
    /// The number of bytes at this edge of `text` that spell `letters`. A small letter also matches its capital.
    pub fn matched(self, text: &str, letters: &str) -> Option<usize> {
        fn length(mut text: impl Iterator<Item = char>, letters: impl Iterator<Item = char>) -> Option<usize> {
            let fits =
                |c: char, letter: char| c == letter || c.is_uppercase() && c.to_lowercase().next() == Some(letter);
            letters.map(|letter| text.next().filter(|&c| fits(c, letter)).map(char::len_utf8)).sum()
        }
        match self {
            Self::Start => length(text.chars(), letters.chars()),
            Self::End => length(text.chars().rev(), letters.chars().rev()),
        }
    }

    /// `text` without `length` bytes at this edge.
    fn cut(self, text: &str, length: usize) -> &str {
        match self {
            Self::Start => &text[length..],
            Self::End => &text[..text.len() - length],
        }
    }

    /// The character nearest to this edge that passes `test`.
    fn nearest(self, text: &str, test: impl FnMut(&char) -> bool) -> Option<char> {
        match self {
            Self::Start => text.chars().find(test),
            Self::End => text.chars().rev().find(test),
        }
    }

    /// The word at this edge of `text`.
    pub fn word(self, text: &str) -> &str {
        match self {
            Self::Start => text.split(' ').next(),
            Self::End => text.rsplit(' ').next(),
        }
        .unwrap_or_default()
    }
}

/// `text` with each Hangul syllable as its letters, so that a rule can test the final consonant.
pub(super) fn as_letters(text: &str) -> Cow<'_, str> {
    let is_hangul = |c: char| matches!(c, '\u{3131}'..='\u{318e}' | '\u{ac00}'..='\u{d7a3}');
    if !text.contains(is_hangul) {
        return text.into();
    }
    let mut letters = String::new();
    text.chars().for_each(|c| if is_hangul(c) { letters.extend(c.nfkd()) } else { letters.push(c) });
    letters.into()
}

/// The word next to an affix.
pub(super) struct Neighbour<'a> {
    pub edge: Edge,
    /// The text on that side, as it is written.
    pub written: &'a str,
    /// The word as it is pronounced, in lower case.
    pub spoken: String,
    /// Whether the word has a capital, a digit or a sign.
    pub is_name: bool,
}

/// A property of the word next to an affix.
#[derive(Clone, Debug)]
pub(super) enum Sound {
    /// It is pronounced with one of these letters or groups of letters at the edge.
    Letters(Vec<Str>),
    /// Of all vowels that take part in harmony, the one nearest to the edge is one of these.
    Harmony(Vec<char>),
    Name,
    /// The written text matches.
    Pattern(Regex),
}

/// How the words of a language are pronounced, as far as affixes depend on it.
#[derive(Debug, Default)]
pub(super) struct Phonology {
    /// The vowels that take part in harmony. All others are neutral.
    pub vowels: Vec<char>,
    /// Written text and how it is read, with the longest text first.
    pub pronunciations: Vec<(Str, Str)>,
    pub casing: Casing,
}

impl Phonology {
    /// The word at `edge` of `text`, as it is pronounced. Quotes and other signs that are not read are skipped.
    pub fn pronounce(&self, edge: Edge, mut text: &str) -> String {
        let spoken = loop {
            // The first digits of a number do not decide how its start is read, but its last digits decide the end.
            let splits_number = |written: &str, length: usize| {
                edge == Edge::Start
                    && written.ends_with(char::is_numeric)
                    && text[length..].starts_with(char::is_numeric)
            };
            let known = self.pronunciations.iter().find_map(|(written, read)| {
                edge.matched(text, written).filter(|&length| !splits_number(written, length)).zip(Some(read))
            });
            match (known, edge.nearest(text, |_| true)) {
                (Some((length, read)), _) if read.is_empty() => text = edge.cut(text, length),
                (Some((length, read)), _) => {
                    let rest = edge.word(edge.cut(text, length));
                    break Cow::Owned(if edge == Edge::Start { [read, rest] } else { [rest, read] }.concat());
                }
                (None, Some(sign)) if !is_word_character(sign) => text = edge.cut(text, sign.len_utf8()),
                (None, _) => break Cow::Borrowed(edge.word(text)),
            }
        };
        as_letters(&self.casing.lower(&spoken)).into_owned()
    }

    pub fn has(&self, word: &Neighbour<'_>, sound: &Sound) -> bool {
        match sound {
            Sound::Letters(groups) => groups.iter().any(|letters| match word.edge {
                Edge::Start => word.spoken.starts_with(letters.as_str()),
                Edge::End => word.spoken.ends_with(letters.as_str()),
            }),
            Sound::Harmony(vowels) => {
                word.edge.nearest(&word.spoken, |c| self.vowels.contains(c)).is_some_and(|c| vowels.contains(&c))
            }
            Sound::Name => word.is_name,
            Sound::Pattern(pattern) => pattern.is_match(word.written),
        }
    }
}
