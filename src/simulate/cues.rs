//! What each sentence of an assistant's turn does, as far as its wording shows that.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex, RegexBuilder};
use serde::{Deserialize, Deserializer};

use crate::text;

/// Only this many bytes at the end of a turn are read.
const MAX_BYTES: usize = 8000;

static LIST_MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*(?:[-*+•]|\d{1,2}[.)]|#{1,6}|>)\s+").expect("the pattern is valid"));
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[*`]+|\b__|__\b").expect("the pattern is valid"));
/// The start of a tool call in JSON, and a field of a JSON object.
static JSON_FIELD: LazyLock<Regex> = LazyLock::new(|| {
    let call = r#""name"\s*:\s*"[^"]*"\s*,\s*"(?:arguments|parameters)"\s*:"#;
    let field = r#""([\w ]+)"\s*:\s*(?:null|"([^"\n]*)"|([^"\s,\[\]{}]*)),?"#;
    Regex::new(&format!("{call}|{field}")).expect("the pattern is valid")
});

/// The most words of the label and of the value in a line such as "Pickup time: 7 pm".
const MAX_LABEL_WORDS: usize = 3;
const MAX_VALUE_WORDS: usize = 6;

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

    /// `sentence` without the matches for which `is_removed` holds.
    pub fn remove(&self, sentence: &str, is_removed: impl Fn(&str) -> bool) -> String {
        let keep = |found: &Captures<'_>| if is_removed(&found[0]) { " ".to_owned() } else { found[0].to_owned() };
        self.0.replace_all(&sentence.replace('’', "'"), keep).into_owned()
    }
}

/// The patterns of one language. `cues.yaml` describes them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    asks: Pattern,
    advises: Pattern,
    open: Pattern,
    confirms: Pattern,
    pub verifies: Pattern,
    proposes: Pattern,
    offers_more: Pattern,
    hands_over: Pattern,
    pub refuses: Pattern,
    pub succeeds: Pattern,
    pub of_others: Option<Pattern>,
    pub function_words: String,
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
    pub fn of(tag: &str) -> Option<Self> {
        let mut all: serde_yaml::Mapping =
            serde_yaml::from_str(include_str!("cues.yaml")).expect("the bundled cues are valid");
        Some(serde_yaml::from_value(all.remove(tag.split('-').next()?)?).expect("the bundled cues are valid"))
    }

    pub fn kind(&self, sentence: &str) -> SentenceKind {
        let is_question = text::is_question(sentence);
        match () {
            () if !is_question && !self.asks.fits(sentence) => SentenceKind::Statement,
            () if self.hands_over.fits(sentence) => SentenceKind::HandOver,
            () if self.confirms.fits(sentence) && !self.open.fits(sentence) => SentenceKind::Confirmation,
            () if self.offers_more.fits(sentence) => SentenceKind::OfferOfMore,
            () if self.open.fits(sentence) => SentenceKind::Request,
            () if !is_question && self.advises.fits(sentence) && !self.verifies.fits(sentence) => {
                SentenceKind::Statement
            }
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

impl Sentence {
    /// The ranges of the label and the value in `text`, if the sentence has the form "label: value".
    pub fn field(&self, text: &str) -> Option<(Range<usize>, Range<usize>)> {
        let (label, value) = text[self.range.clone()].split_once([':', '：'])?;
        let is_short = |words: &str, most: usize| (1..=most).contains(&text::words(words).len());
        let Range { start, end } = self.range;
        (is_short(label, MAX_LABEL_WORDS) && is_short(value, MAX_VALUE_WORDS))
            .then(|| (start..start + label.len(), end - value.trim_start().len()..end))
            .filter(|_| !label.ends_with(char::is_numeric) && !text::is_question(value))
    }
}

/// `utterance` with each field of JSON as a list item. The names of tools and the fields with no value are left out.
fn json_as_list(utterance: &str) -> Cow<'_, str> {
    JSON_FIELD.replace_all(utterance, |field: &Captures<'_>| match field.get(2).or(field.get(3)) {
        Some(value) if !value.is_empty() => format!("\n- {}: {}\n", field[1].replace('_', " "), value.as_str()),
        _ => "\n".to_owned(),
    })
}

/// `utterance` on one line and without Markdown or JSON, and its sentences.
pub(super) fn plain_text(utterance: &str) -> (String, Vec<Sentence>) {
    let (mut plain, mut sentences) = (String::new(), Vec::new());
    let utterance = &utterance[utterance.ceil_char_boundary(utterance.len().saturating_sub(MAX_BYTES))..];
    for line in json_as_list(utterance).lines() {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cues_of_every_language_compile() {
        let all: serde_yaml::Mapping = serde_yaml::from_str(include_str!("cues.yaml")).unwrap();
        assert!(all.keys().all(|tag| Cues::of(tag.as_str().unwrap()).is_some()));
    }
}
