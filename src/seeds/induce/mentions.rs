//! The places where the seeds state the values of text slots, with the words around each.

use std::ops::Range;

use foldhash::HashSet;

use crate::Str;
use crate::dialogue::Speaker;
use crate::nlg::{GAP, Glossary};
use crate::nlu::{LabelledTurn, SlotMention};
use crate::schema::SlotId;
use crate::text::{self, match_key};

/// The maximum number of letters in a word that is taken for a preposition.
const MAX_PREPOSITION: usize = 3;

/// A service and one of its slots.
pub(crate) type SlotAt = (usize, SlotId);

/// What comes directly before a value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Before {
    /// The start of the turn, or punctuation.
    Nothing,
    Preposition(String),
    Word(String),
    /// The value of this slot.
    Value(usize),
}

/// The short words with which the pack's phrases begin, and the variants that its join rules make of them.
pub(super) struct Prepositions(Option<HashSet<String>>);

impl Prepositions {
    pub fn new(glossary: &Glossary) -> Self {
        let is_phrase = |key: &str| {
            ["values.", "dates.", "times.", "joins."].iter().any(|section| key.starts_with(section))
                || key.ends_with(".phrase")
        };
        let rows = glossary.rows.iter().filter(|row| is_phrase(&row.key));
        let first_words = rows.filter_map(|row| {
            let text = glossary.expansions(&row.text).into_iter().next()?;
            let is_join = row.key.starts_with("joins.") && row.key.ends_with(".becomes");
            text.split_once([' ', GAP, '[']).map(|(word, _)| word.to_owned()).or(is_join.then_some(text))
        });
        Self(glossary.has("user.intent").then(|| first_words.collect()))
    }

    /// Without a pack, every short word counts.
    pub fn has(&self, word: &str) -> bool {
        word.chars().count() <= MAX_PREPOSITION && self.0.as_ref().is_none_or(|known| known.contains(word))
    }

    /// What comes before the byte `at` of `turn`.
    pub fn before(&self, turn: &LabelledTurn, at: usize) -> Before {
        let text = turn.text[..at].trim_end_matches(' ');
        let ends_here = |item: &&SlotMention| item.range.as_ref().is_some_and(|range| range.end == text.len());
        if let Some(item) = turn.mentions().map(|(_, item)| item).find(ends_here) {
            return Before::Value(item.slot);
        }
        match match_key(&text[text.trim_end_matches(text::is_word_character).len()..]) {
            word if word.is_empty() => Before::Nothing,
            word if self.has(&word) => Before::Preposition(word),
            word => Before::Word(word),
        }
    }
}

/// A value in a seed's text.
pub(super) struct Mention {
    /// The numbers of its turn, of its move in that turn, and of its item in that move.
    pub position: (usize, usize, usize),
    pub at: SlotAt,
    pub dialogue: usize,
    pub speaker: Speaker,
    pub said: Str,
    /// The words of its label, if the text has another form of them.
    pub label: Option<Str>,
    pub before: Before,
    /// The letters that are attached to its end.
    pub suffix: String,
    /// The word after it, if only a space is between them.
    pub next: String,
    /// Whether it starts a sentence.
    pub opens: bool,
    /// Whether its turn has capital letters.
    pub has_capitals: bool,
    /// The canonical value. At first it is the label, if there is one. Later, `None` means that it is unknown.
    pub value: Option<Str>,
    /// The form that a template needs in this place. `None` is the base form.
    pub form: Option<Str>,
}

impl Mention {
    /// The mentions of `turns` that have a span, in the slots that pass `test`.
    pub fn all(turns: &[LabelledTurn], prepositions: &Prepositions, test: impl Fn(SlotAt) -> bool) -> Vec<Self> {
        let mut all = Vec::new();
        for (number, turn) in turns.iter().enumerate() {
            for (move_number, turn_move) in turn.moves.iter().enumerate() {
                for (item_number, item) in turn_move.items.iter().enumerate() {
                    let at = (turn_move.service, item.slot);
                    let Some(range) = item.range.as_ref().filter(|_| item.has_value() && test(at)) else { continue };
                    let letters = |text: &str| -> String {
                        text.chars().take_while(|&c| c.is_alphabetic() || text::is_apostrophe(c) || c == '-').collect()
                    };
                    let rest = &turn.text[range.end..];
                    all.push(Self {
                        position: (number, move_number, item_number),
                        at,
                        dialogue: turn.dialogue,
                        speaker: turn.speaker,
                        said: item.said.clone(),
                        label: item.label.clone(),
                        before: prepositions.before(turn, range.start),
                        suffix: letters(rest),
                        next: match_key(&rest.strip_prefix(' ').map(letters).unwrap_or_default()),
                        opens: turn.opens_sentence(range.start),
                        has_capitals: turn.text.contains(char::is_uppercase),
                        value: item.value.clone(),
                        form: None,
                    });
                }
            }
        }
        all
    }

    /// The word before it, if that is no preposition.
    pub fn word_before(&self) -> Option<&str> {
        if let Before::Word(word) = &self.before { Some(word) } else { None }
    }

    pub fn follows_preposition(&self) -> bool {
        matches!(self.before, Before::Preposition(_))
    }

    /// Whether it has a capital letter that does not just start a sentence.
    pub fn is_name(&self) -> bool {
        self.said.chars().skip(usize::from(self.opens)).any(char::is_uppercase)
    }
}

/// The last word of `text`, if only spaces follow it.
pub(super) fn last_word(text: &str) -> Option<Range<usize>> {
    let text = text.trim_end_matches(' ');
    let start = text.trim_end_matches(|c: char| text::is_word_character(c) && !c.is_numeric() || c == '\'').len();
    (start < text.len()).then_some(start..text.len())
}
