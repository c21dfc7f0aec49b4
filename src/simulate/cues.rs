//! What each sentence of an assistant's turn does, as far as its wording shows that.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer};

use crate::text;

/// Only this many bytes at the end of a turn are read.
const MAX_BYTES: usize = 8000;

static LIST_MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*(?:[-*+•]|\d{1,2}[.)]|#{1,6}|>)\s+").expect("the pattern is valid"));
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[*`]+|\b__|__\b").expect("the pattern is valid"));
static CUES: LazyLock<HashMap<String, Cues>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("cues.yaml")).expect("the bundled cues are valid"));

pub(super) struct Pattern(Regex);

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pattern = String::deserialize(deserializer)?;
        RegexBuilder::new(&pattern).case_insensitive(true).build().map(Self).map_err(serde::de::Error::custom)
    }
}

impl Pattern {
    pub fn fits(&self, sentence: &str) -> bool {
        self.0.is_match(&sentence.replace('’', "'"))
    }
}

/// The patterns of one language. `cues.yaml` describes them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    asks: Pattern,
    open: Pattern,
    confirms: Pattern,
    pub verifies: Pattern,
    proposes: Pattern,
    offers_more: Pattern,
    hands_over: Pattern,
    pub refuses: Pattern,
    pub succeeds: Pattern,
    pub function_words: Vec<String>,
}

/// What a sentence asks of the customer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SentenceKind {
    Statement,
    /// It asks for a value.
    Request,
    Confirmation,
    Proposal,
    OfferOfMore,
    HandOver,
    /// It asks something, and only the labeller can tell what.
    Question,
}

impl Cues {
    /// The cues of the language `tag`, if there are any.
    pub fn of(tag: &str) -> Option<&'static Self> {
        CUES.get(tag.split('-').next()?)
    }

    pub fn kind(&self, sentence: &str) -> SentenceKind {
        let is_question = text::is_question(sentence);
        match () {
            () if !is_question && !self.asks.fits(sentence) => SentenceKind::Statement,
            () if self.hands_over.fits(sentence) => SentenceKind::HandOver,
            () if self.confirms.fits(sentence) && !self.open.fits(sentence) => SentenceKind::Confirmation,
            () if self.offers_more.fits(sentence) => SentenceKind::OfferOfMore,
            () if self.open.fits(sentence) => SentenceKind::Request,
            () if self.proposes.fits(sentence) => SentenceKind::Proposal,
            () if is_question => SentenceKind::Question,
            () => SentenceKind::Request,
        }
    }
}

/// A sentence, a list item or a table row.
pub(super) struct Sentence {
    pub range: Range<usize>,
    pub is_list_item: bool,
}

/// `utterance` on one line and without Markdown, and its sentences.
pub(super) fn plain_text(utterance: &str) -> (String, Vec<Sentence>) {
    let (mut plain, mut sentences) = (String::new(), Vec::new());
    for line in utterance[utterance.ceil_char_boundary(utterance.len().saturating_sub(MAX_BYTES))..].lines() {
        let (is_list_item, line) = (LIST_MARKER.is_match(line), LIST_MARKER.replace(line, ""));
        let line = crate::io::tidy(&EMPHASIS.replace_all(&line.replace('|', " "), ""));
        if !line.contains(char::is_alphanumeric) {
            continue;
        }
        // The mark keeps the end of one line from forming a value with the start of the next.
        let separator = if plain.ends_with(char::is_alphanumeric) { ". " } else { " " };
        plain.extend((!plain.is_empty()).then_some(separator));
        let (mut start, offset) = (0, plain.len());
        for (at, c) in line.char_indices() {
            let (end, rest) = (at + c.len_utf8(), &line[at + c.len_utf8()..]);
            let starts_next = rest.strip_prefix(' ').is_some_and(|next| !next.starts_with(char::is_lowercase));
            if rest.is_empty() || text::ends_sentence(c) && (starts_next || !c.is_ascii()) {
                sentences.push(Sentence { range: offset + start..offset + end, is_list_item });
                start = line.len() - rest.trim_start().len();
            }
        }
        plain.push_str(&line);
    }
    (plain, sentences)
}
