//! The two tokenizers that `config.yml` may name, and where they split a text.
//!
//! Rasa labels whole tokens. It trains an entity that starts or ends inside a token as no entity.

use std::ops::Range;

use icu_properties::props::{Alphabetic, GeneralCategory, GeneralCategoryGroup, JoinControl, LineBreak};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::text::overlap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tokenizer {
    /// Rasa's `WhitespaceTokenizer`.
    Whitespace,
    /// Rasa's `JiebaTokenizer` with a `token_pattern` that makes each character a token, except in
    /// runs of ASCII letters or digits.
    Characters,
}

/// Counts the characters of the examples, to choose their tokenizer.
#[derive(Default)]
pub(super) struct ScriptCounts {
    letters: u64,
    /// The letters that `WhitespaceTokenizer` cannot split into words, or that it drops as emoji.
    unsupported: u64,
}

impl ScriptCounts {
    pub fn of(text: &str) -> Self {
        let is_unspaced = |c: char| CodePointMapData::<LineBreak>::new().get(c) == LineBreak::ComplexContext;
        let mut counts = Self::default();
        for c in text.chars().filter(|c| c.is_alphabetic()) {
            counts.add(Self { letters: 1, unsupported: u64::from(!c.is_ascii() && (is_unspaced(c) || is_emoji(c))) });
        }
        counts
    }

    pub fn add(&mut self, other: Self) {
        self.letters += other.letters;
        self.unsupported += other.unsupported;
    }

    /// In the unsupported scripts words have few letters, and Latin names are common, so a fifth of the letters is
    /// enough.
    pub fn tokenizer(&self) -> Tokenizer {
        if 5 * self.unsupported > self.letters { Tokenizer::Characters } else { Tokenizer::Whitespace }
    }
}

/// Whether `c` matches `\w` in Python's `regex` package.
pub(super) fn is_word(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || c == '_';
    }
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    CodePointSetData::new::<Alphabetic>().contains(c)
        || CodePointSetData::new::<JoinControl>().contains(c)
        || GeneralCategoryGroup::Mark.contains(category)
        || matches!(category, GeneralCategory::DecimalNumber | GeneralCategory::ConnectorPunctuation)
}

/// Rasa's ranges for emoji, which also cover Han, kana and Hangul.
fn is_emoji(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{24c2}'..='\u{1f251}' | '\u{1f300}'..='\u{1f64f}' | '\u{1f680}'..='\u{1f6ff}')
}

/// For each position, where the pattern `class+(?=ahead)` ends if it matches there.
fn match_ends(
    chars: &[char],
    class: impl Fn(char) -> bool,
    ahead: impl Fn(Option<char>) -> bool,
) -> Vec<Option<usize>> {
    let mut ends = vec![None; chars.len() + 1];
    for at in (0..chars.len()).rev().filter(|&at| class(chars[at])) {
        ends[at] = ends[at + 1].or_else(|| ahead(chars.get(at + 1).copied()).then_some(at + 1));
    }
    ends
}

/// `text` with a space in place of the punctuation that `WhitespaceTokenizer` removes: at the end of a word, at its
/// start unless a digit follows, and inside it unless it may be part of a number or a URL.
fn without_punctuation(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_punctuation = |c: char| !is_word(c) && !"#@&".contains(c);
    let continues = |c: Option<char>| c.is_some_and(|c| !c.is_ascii_digit() && !c.is_whitespace());
    let trailing = match_ends(&chars, is_punctuation, |c| c.is_none_or(char::is_whitespace));
    let leading = match_ends(&chars, is_punctuation, continues);
    let inner = match_ends(&chars, |c| !is_word(c) && !".~:/?#[]()@!$&*+,;=-".contains(c), continues);
    let (mut kept, mut at) = (String::new(), 0);
    while let Some(&c) = chars.get(at) {
        let end = trailing[at]
            .or(leading[at + 1].filter(|_| c.is_whitespace()))
            .or(leading[at].filter(|_| at == 0))
            .or(inner[at].filter(|_| at > 0 && continues(Some(chars[at - 1]))));
        kept.push(if end.is_some() { ' ' } else { c });
        at = end.unwrap_or(at + 1);
    }
    kept
}

fn whitespace_tokens(text: &str) -> Vec<Range<usize>> {
    let (kept, mut end) = (without_punctuation(text), 0);
    // Python also splits at the ASCII separators.
    let words = kept.split(|c: char| c.is_whitespace() || matches!(c, '\u{1c}'..='\u{1f}'));
    let tokens = words.filter(|word| !word.chars().all(is_emoji)).filter_map(|word| {
        let start = end + text[end..].find(word)?;
        end = start + word.len();
        Some(start..end)
    });
    let mut tokens: Vec<_> = tokens.collect();
    tokens.extend(tokens.is_empty().then_some(0..text.len()));
    tokens
}

fn character_tokens(text: &str) -> Vec<Range<usize>> {
    let chars: Vec<(usize, char)> = text.char_indices().collect();
    let runs = chars.chunk_by(|(_, a), (_, b)| {
        a.is_ascii_alphabetic() && b.is_ascii_alphabetic() || a.is_ascii_digit() && b.is_ascii_digit()
    });
    let bytes = |run: &[(usize, char)]| run[0].0..run[0].0 + run.len() * run[0].1.len_utf8();
    runs.filter(|run| !run[0].1.is_whitespace()).map(bytes).collect()
}

impl Tokenizer {
    /// Each of `spans`, which are in order, widened or narrowed to the tokens that it touches. The result is
    /// `None` if a span touches no token, or if two spans share one.
    pub fn align(self, text: &str, spans: impl Iterator<Item = Range<usize>>) -> Option<Vec<Range<usize>>> {
        let mut spans = spans.peekable();
        if spans.peek().is_none() {
            return Some(Vec::new());
        }
        let tokens = if self == Self::Whitespace { whitespace_tokens(text) } else { character_tokens(text) };
        let cover = |span: Range<usize>| {
            let touched = |token: &&Range<usize>| overlap(token, &span);
            Some(tokens.iter().find(touched)?.start..tokens.iter().rfind(touched)?.end)
        };
        let aligned: Vec<_> = spans.map(cover).collect::<Option<_>>()?;
        aligned.is_sorted_by(|a, b| a.end <= b.start).then_some(aligned)
    }

    /// Its name in Rasa.
    pub fn name(self) -> &'static str {
        if self == Self::Whitespace { "WhitespaceTokenizer" } else { "JiebaTokenizer" }
    }

    /// The text of `config.yml`. `language` is a YAML scalar.
    pub fn config(self, language: &str, has_retrieval_intents: bool) -> String {
        let head = match self {
            Self::Whitespace => format!(include_str!("config/whitespace.yml"), language = language),
            Self::Characters => include_str!("config/characters.yml").into(),
        };
        let selector = if has_retrieval_intents { include_str!("config/selector.yml") } else { "" };
        head + include_str!("config/components.yml") + selector + include_str!("config/policies.yml")
    }
}
