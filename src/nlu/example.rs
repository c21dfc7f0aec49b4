//! Converts a labelled turn to the form that the reader learns from: delexicalized tokens, and the labels that those
//! tokens must express.

use std::fmt;
use std::ops::Range;

use smol_str::format_smolstr;

use super::features::{VALUE, token_ranges};
use super::linear::Features;
use super::mentions::MentionFinder;
use crate::Str;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlg::CompiledPack;
use crate::random::{mix, mix_text};
use crate::schema::value::truth;
use crate::schema::{DONTCARE, Schema, SlotRef, Type};
use crate::text::{self, Folded};

/// Something that the words of a turn express outside its spans.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Label {
    /// An act. Acts that differ only in the question that they answer are one label.
    Act(Act),
    /// The intent that is asked for or offered.
    Intent(Str),
    /// A slot that is requested.
    Asks(Str),
    /// A slot whose value is categorical, or is given by a reference or as "any".
    States(Str),
}

impl Label {
    /// The label of `act`. The words "yes, please" can be any of three acts, and "no" either of two.
    pub fn of_act(act: Act, speaker: Speaker) -> Self {
        Self::Act(match act {
            Act::AffirmIntent | Act::Select if speaker == Speaker::User => Act::Affirm,
            Act::NegateIntent => Act::Negate,
            _ => act,
        })
    }

    /// Whether it is a greeting, thanks or a goodbye, which corpora do not label consistently.
    pub fn is_courtesy(&self) -> bool {
        matches!(self, Self::Act(Act::Greeting | Act::ThankYou | Act::Goodbye))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(Act::Affirm) => f.write_str("a yes"),
            Self::Act(Act::Negate) => f.write_str("a no"),
            Self::Act(act) => write!(f, "{act}"),
            Self::Intent(intent) => write!(f, "the intent {intent}"),
            Self::Asks(slot) => write!(f, "a request for {slot}"),
            Self::States(slot) => write!(f, "a value of {slot}"),
        }
    }
}

/// A value whose place in the text is known.
#[derive(Clone, Debug)]
pub(crate) struct PlacedValue {
    pub slot: Str,
    pub canonical: Str,
    pub range: Range<usize>,
    /// The index of the token that replaces it.
    pub token: usize,
    /// Whether the slot is categorical or a count. Most corpora mark no span for those.
    pub is_categorical: bool,
}

/// A labelled turn, as the reader sees it.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub speaker: Speaker,
    pub service: Str,
    /// The words and punctuation marks, case-folded. Each placed value is one token: [`VALUE`] and its slot.
    pub tokens: Vec<Str>,
    /// The words of the categorical values. They tell the reader what an inflected or unmarked value looks like.
    pub value_words: Vec<Str>,
    /// The labels, sorted.
    pub labels: Vec<Label>,
    /// The placed values, in the order of the text.
    pub placed: Vec<PlacedValue>,
    /// Each slot of a [`Label::States`] with its value, unless that is a number.
    pub stated: Vec<(Str, Str)>,
    /// Whether the turn denies or refuses something. It is `None` if the turn can be said either way, as "any" can.
    pub is_negative: Option<bool>,
    /// Whether the record says that its words come from a pack.
    pub is_template: bool,
}

/// The form in which a token is a feature: in lower case, and with a number as `0`.
pub(super) fn normalized(token: &str) -> Str {
    if token.starts_with(char::is_numeric) { "0".into() } else { text::match_key(token).into() }
}

/// The hash of a token, which is the same for all values.
pub(super) fn token_hash(token: &str) -> u64 {
    mix_text(0, if token.starts_with(VALUE) { VALUE } else { token })
}

/// The features of delexicalized `tokens` and of the words of their categorical values.
pub(super) fn text_features(tokens: &[Str], value_words: &[Str]) -> Features {
    let mut features = Features::default();
    for token in tokens.iter().chain(value_words) {
        features.words.push(mix_text(1, token));
        if !token.starts_with(VALUE) {
            features.add_ngrams(token);
        }
    }
    let hashes: Vec<u64> = [0].into_iter().chain(tokens.iter().map(|token| token_hash(token))).chain([0]).collect();
    features.words.extend(hashes.windows(2).map(|pair| mix(pair[0], pair[1])));
    features
}

impl Example {
    pub fn features(&self) -> Features {
        text_features(&self.tokens, &self.value_words)
    }

    /// The features of each clause, if the turn has several.
    pub fn clause_features(&self) -> Vec<Features> {
        let ends_clause = |token: &Str| token.starts_with(|c| text::ends_sentence(c) || text::is_comma(c));
        let clauses = Vec::from_iter(self.tokens.split_inclusive(ends_clause).filter(|own| !ends_clause(&own[0])));
        if clauses.len() < 2 { Vec::new() } else { clauses.iter().map(|own| text_features(own, &[])).collect() }
    }

    /// The features of the words around a value, which show its role, such as origin or destination.
    pub fn role_features(&self, value: &PlacedValue) -> Features {
        let near = |by: isize| value.token.checked_add_signed(by).and_then(|at| self.tokens.get(at));
        let [second_last, last, next] = [-2, -1, 1].map(|by| near(by).map_or(0, |token| token_hash(token)));
        let words = self.tokens.iter().filter(|token| !token.starts_with(VALUE)).map(|token| mix_text(1, token));
        let ngrams = vec![mix(2, last), mix(3, next), mix(4, second_last), mix(mix(5, second_last), last)];
        Features { ngrams, words: words.collect(), context: Vec::new() }
    }

    /// A hash of the speaker and the service.
    pub fn group(&self) -> u64 {
        mix_text(self.speaker as u64, &self.service)
    }

    /// A hash of the slots that have a span in any corpus.
    pub fn spanned_slots(&self) -> u64 {
        let spanned = self.placed.iter().filter(|value| !value.is_categorical);
        spanned.fold(0, |sum, value| sum.wrapping_add(mix_text(0, &value.slot)))
    }

    /// A hash that is equal for turns that differ only in the values of their spans.
    pub fn key(&self) -> u64 {
        let labels = self.labels.iter().map(|label| match label {
            Label::Act(act) => *act as u64,
            Label::Intent(name) => mix_text(1, name),
            Label::Asks(slot) => mix_text(2, slot),
            Label::States(slot) => mix_text(3, slot),
        });
        let words = self.tokens.iter().chain(&self.value_words).chain(self.stated.iter().map(|(_, value)| value));
        labels.fold(words.fold(self.group(), |hash, word| mix_text(hash, word)), mix)
    }
}

/// Makes the examples of one schema and language.
pub(crate) struct Encoder<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    pub mentions: MentionFinder<'a>,
}

impl<'a> Encoder<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        Self { schema, compiled, mentions: MentionFinder::new(schema, compiled) }
    }

    /// The slot of `service` that is called `slot`.
    pub fn slot_ref(&self, service: &str, slot: &str) -> Option<SlotRef> {
        let service = self.schema.service(service)?;
        Some(SlotRef { service, slot: self.schema.services[service].slot(slot)? })
    }

    /// Adds the values of `frame` that have a span, and then those without one whose words are in `text`.
    fn place_values(&self, text: &str, frame: &Frame, placed: &mut Vec<PlacedValue>) {
        let mut place = |slot: &Str, canonical: &Str, ranges: &mut dyn Iterator<Item = Range<usize>>| {
            let at = self.slot_ref(&frame.service, slot);
            let is_categorical =
                at.map_or(slot == "count", |at| self.schema.services[at.service].slots[at.slot].categorical);
            let mut free = ranges.filter(|range| placed.iter().all(|other| !text::overlap(&other.range, range)));
            let range = free.next();
            let (slot, canonical) = (slot.clone(), canonical.clone());
            placed.extend(range.map(|range| PlacedValue { slot, canonical, range, token: 0, is_categorical }));
        };
        for (span, range) in frame.slots.iter().filter_map(|span| Some((span, span.bytes(text)?))) {
            let said = &text[range.clone()];
            let actions = frame.actions.iter().filter(|action| action.slot == span.slot);
            let mut values = actions.flat_map(|action| action.values.iter().zip(action.canonical()));
            let canonical =
                values.find(|(words, _)| *words == said).map_or_else(|| said.into(), |(_, own)| own.clone());
            place(&span.slot, &canonical, &mut [range].into_iter());
        }
        let has_entry = |action: &Action| frame.slots.iter().any(|span| span.slot == action.slot);
        let gives_value = |action: &&Action| action.act.is_about_slots() || action.act == Act::InformCount;
        let unmarked = frame.actions.iter().filter(gives_value).filter(|action| !has_entry(action));
        for action in unmarked.filter(|action| !action.act.is_valueless()) {
            let at = self.slot_ref(&frame.service, &action.slot);
            for (said, canonical) in action.values.iter().zip(action.canonical()) {
                if said != DONTCARE && !self.is_yes_no(at, canonical) {
                    let folded = Folded::with(text, &self.compiled.orthography);
                    let other_forms = std::iter::once_with(|| at.map(|at| self.mentions.forms(at, canonical).to_vec()));
                    let forms = [said.clone()].into_iter().chain(other_forms.flatten().flatten());
                    place(&action.slot, canonical, &mut forms.flat_map(|form| folded.find(&form)));
                }
            }
        }
    }

    fn is_yes_no(&self, at: Option<SlotRef>, value: &str) -> bool {
        let by_value = || value.starts_with(char::is_alphabetic) && truth(value).is_some();
        at.is_some_and(|at| self.schema.services[at.service].slots[at.slot].kind == Type::YesNo) || by_value()
    }

    pub fn encode(&self, turn: &Turn) -> Example {
        let (text, mut placed) = (turn.utterance.as_str(), Vec::new());
        turn.frames.iter().for_each(|frame| self.place_values(text, frame, &mut placed));
        placed.sort_by_key(|value| value.range.start);

        let tokenize = |part: &'_ str| -> Vec<Str> {
            token_ranges(part).into_iter().map(|range| normalized(&part[range])).collect()
        };
        let (mut tokens, mut value_words, mut from) = (Vec::new(), Vec::new(), 0);
        for value in &mut placed {
            tokens.extend(tokenize(&text[from..value.range.start]));
            (value.token, from) = (tokens.len(), value.range.end);
            tokens.push(format_smolstr!("{VALUE}{}", value.slot));
            if value.is_categorical && !value.canonical.starts_with(char::is_numeric) {
                value_words.extend(tokenize(&text[value.range.clone()]));
            }
        }
        tokens.extend(tokenize(&text[from..]));

        let (mut labels, mut stated) = (Vec::new(), Vec::new());
        for (frame, action) in turn.frames.iter().flat_map(|frame| frame.actions.iter().map(move |own| (frame, own))) {
            let (slot, value) = (action.slot.clone(), action.canonical().first());
            labels.push(Label::of_act(action.act, turn.speaker));
            let has_span = placed.iter().any(|own| own.slot == slot && !own.is_categorical);
            match action.act {
                Act::InformIntent | Act::OfferIntent => labels.extend(value.cloned().map(Label::Intent)),
                act if slot.is_empty() || has_span || !act.is_about_slots() => {}
                act if act.is_valueless() => labels.push(Label::Asks(slot)),
                _ => {
                    let source =
                        frame.slots.iter().find_map(|span| span.copy_from.as_ref().filter(|_| span.slot == slot));
                    let value = match source {
                        Some(source) => Some(format_smolstr!("the value of {source}")),
                        None => value.filter(|value| !value.starts_with(char::is_numeric)).cloned(),
                    };
                    stated.extend(value.map(|value| (slot.clone(), value)));
                    labels.push(Label::States(slot));
                }
            }
        }
        labels.sort();
        labels.dedup();
        let has = |acts: &[Act]| turn.actions().any(|action| acts.contains(&action.act));
        let denies = has(&[Act::Negate, Act::NegateIntent, Act::NotifyFailure, Act::DontKnow])
            || stated.iter().any(|(_, value)| truth(value) == Some(false));
        let is_open = has(&[Act::RequestAlts, Act::CantUnderstand, Act::Other])
            || stated.iter().any(|(_, value)| value == DONTCARE);
        let is_negative = (denies || !is_open).then_some(denies);
        let frame = turn.frames.iter().find(|frame| !frame.actions.is_empty()).or(turn.frames.first());
        let service = frame.map(|frame| frame.service.clone()).unwrap_or_default();
        let is_template = turn.source.as_deref() == Some("template");
        Example {
            speaker: turn.speaker,
            service,
            tokens,
            value_words,
            labels,
            placed,
            stated,
            is_negative,
            is_template,
        }
    }
}
