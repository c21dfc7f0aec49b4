//! Finds the known values in a turn: those of the tables, of the training dialogues and of the earlier turns.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::candidate::ValueCandidate;
use super::context::TurnContext;
use super::services::tokens;
use super::training::TrainingTurn;
use crate::Str;
use crate::dialogue::record::{Action, Frame};
use crate::nlu::example::Encoder;
use crate::schema::{DONTCARE, Slot, SlotRef, Type};
use crate::text::{self, Folded, Gazetteer};

/// A word that fewer training turns have outside values is taken to be part of a value.
const MIN_PLAIN_TURNS: u32 = 3;

/// What the caller knows about a dialogue before it is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Expected {
    /// The services that it may use. If there are none, it may use any.
    pub services: Vec<usize>,
    /// Values of the schema that may be said, such as those of the goal. They are found in all their forms.
    pub values: Vec<(SlotRef, Str)>,
    /// Descriptions that may be said, each with its slot, its words and the canonical value that it means.
    pub phrases: Vec<(SlotRef, Str, Str)>,
}

/// What some words meant in the training dialogues.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Meaning {
    service: Str,
    slot: Str,
    canonical: Option<Str>,
    /// The type of the slot if it is a date or a time. Such words can be the value of any slot of that type.
    shared_as: Option<&'static str>,
}

/// How likely a candidate is: whether its known form differs from the words only in case, and how often it was seen.
type Likelihood = (bool, u32);

pub(super) struct KnownValues {
    seen: Gazetteer<(Meaning, u32)>,
    /// For each token, the number of distinct training turns that have it outside values.
    plain_words: HashMap<Str, u32>,
}

/// Each value of `frame`, with its slot, its words and its canonical form.
fn stated(frame: &Frame) -> impl Iterator<Item = (&Str, &Str, &Str)> {
    let gives_value = |action: &&Action| action.act.is_about_slots() && !action.act.is_valueless();
    let values = frame.actions.iter().filter(gives_value).flat_map(|action| {
        action.values.iter().zip(action.canonical()).map(move |(said, canonical)| (&action.slot, said, canonical))
    });
    values.filter(|(_, said, _)| *said != DONTCARE)
}

impl KnownValues {
    pub fn new(encoder: &Encoder<'_>, turns: &[TrainingTurn]) -> Self {
        let mut counts: BTreeMap<(Str, Meaning), u32> = BTreeMap::new();
        let (mut plain_words, mut distinct) = (HashMap::<Str, u32>::default(), HashSet::default());
        for own in turns {
            let (turn, example) = (own.turn(), &own.example);
            for value in &example.placed {
                let at = encoder.slot_ref(&example.service, &value.slot);
                let kind = at.map_or(Type::Number, |at| encoder.schema.services[at.service].slots[at.slot].kind);
                // "Tomorrow" and "my last order" mean something else in each dialogue.
                let is_described =
                    turn.frames.iter().flat_map(|frame| &frame.descriptions).any(|d| d.slot == value.slot);
                let is_lasting = kind != Type::Date && !is_described && kind.is_canonical(&value.canonical);
                let shared_as = matches!(kind, Type::Date | Type::Time).then(|| kind.name());
                let canonical = is_lasting.then(|| value.canonical.clone());
                let meaning =
                    Meaning { service: example.service.clone(), slot: value.slot.clone(), canonical, shared_as };
                *counts.entry((turn.utterance[value.range.clone()].into(), meaning)).or_default() += 1;
            }
            if distinct.insert(&example.tokens) {
                HashSet::from_iter(&example.tokens).into_iter().for_each(|token| {
                    *plain_words.entry(token.clone()).or_default() += 1;
                });
            }
        }
        for service in &encoder.schema.services {
            for slot in service.slots.iter().filter(|slot| slot.kind != Type::YesNo) {
                for value in &slot.allowed {
                    let (service, slot, canonical) = (service.name.clone(), slot.name.clone(), Some(value.clone()));
                    counts.entry((value.clone(), Meaning { service, slot, canonical, shared_as: None })).or_default();
                }
            }
        }
        let seen = Gazetteer::new(counts.into_iter().map(|((words, meaning), count)| (words, (meaning, count))));
        Self { seen, plain_words }
    }

    /// The number of distinct training turns that have the normalized `token` outside values.
    pub fn plain_turns(&self, token: &str) -> u32 {
        self.plain_words.get(token).copied().unwrap_or(0)
    }

    /// Whether `words` are probably a value, because they have a word that is rare outside values.
    pub fn is_distinctive(&self, words: &str) -> bool {
        tokens(words).any(|token| token.starts_with(char::is_alphabetic) && self.plain_turns(&token) < MIN_PLAIN_TURNS)
    }

    /// The known values in a turn of the service number `service`, in the order of the text. Values inside a longer one
    /// are left out. Of the values with the same range, the most likely one is first.
    pub fn find(
        &self,
        encoder: &Encoder<'_>,
        context: &TurnContext<'_>,
        service: usize,
        expected: &Expected,
    ) -> Vec<ValueCandidate> {
        let (text, slots) = (context.text, &encoder.schema.services[service].slots);
        let (folded, casing) = (Folded::with(text, &encoder.compiled.orthography), &encoder.compiled.casing);
        let mut all: Vec<(Likelihood, ValueCandidate)> = Vec::new();
        let mut add = |range: Range<usize>, form: &str, count: u32, slot: &Str, canonical: Option<Str>| {
            // A search also finds a letter without its dot, for example.
            let has_same_letters = casing.lower(form) == casing.lower(&text[range.clone()]);
            all.push((
                (has_same_letters, count),
                ValueCandidate { range, slot: slot.clone(), canonical, is_earlier: false },
            ));
        };
        for (range, form, (meaning, count)) in self.seen.find(&folded) {
            if meaning.service == *context.service {
                add(range.clone(), form, *count, &meaning.slot, meaning.canonical.clone());
            }
            // A bare number is a date or a time only by its context.
            let is_shared =
                |slot: &&Slot| meaning.shared_as == Some(slot.kind.name()) && !form.chars().all(char::is_numeric);
            for slot in slots.iter().filter(is_shared) {
                add(range.clone(), form, 0, &slot.name, meaning.canonical.clone());
            }
        }
        let values = Vec::from_iter(expected.values.iter().filter(|(at, _)| at.service == service).cloned());
        for mention in encoder.mentions.find(text, &[service], &values) {
            for reading @ (at, value) in &mention.readings {
                let count = if values.contains(reading) { u32::MAX } else { 0 };
                let canonical = encoder.mentions.canonical(*at, value);
                let form = if count == 0 { &canonical } else { &text[mention.range.clone()] };
                add(mention.range.clone(), form, count, &slots[at.slot].name, Some(canonical.clone()));
            }
        }
        for (at, words, canonical) in expected.phrases.iter().filter(|(at, ..)| at.service == service) {
            folded
                .find(words)
                .for_each(|range| add(range, words, u32::MAX, &slots[at.slot].name, Some(canonical.clone())));
        }
        let frames = context.recent_frames().filter(|frame| frame.service == *context.service);
        let earlier: Vec<(&Str, &Str, &Str)> = frames.flat_map(stated).collect();
        for (age, &(slot, said, canonical)) in (1..).zip(earlier.iter().rev()) {
            let canonical = (said != canonical).then(|| canonical.clone());
            folded.find(said).for_each(|range| add(range, said, u32::MAX - age, slot, canonical.clone()));
        }
        let mut found = outermost(all);
        for value in &mut found {
            let said = &text[value.range.clone()];
            let is_same = |&(slot, words, canonical): &(&Str, &Str, &Str)| {
                *slot == value.slot && (value.canonical.as_ref() == Some(canonical) || text::is_same(words, said))
            };
            value.is_earlier = earlier.iter().any(is_same);
        }
        found
    }
}

/// The values that overlap no longer one, with each range and slot once.
fn outermost(mut all: Vec<(Likelihood, ValueCandidate)>) -> Vec<ValueCandidate> {
    all.sort_by_key(|(likelihood, _)| Reverse(*likelihood));
    let mut kept: Vec<ValueCandidate> = Vec::new();
    for (_, value) in text::outermost(all, |(_, value)| &value.range) {
        match kept.iter_mut().find(|other| (&other.range, &other.slot) == (&value.range, &value.slot)) {
            Some(same) => same.canonical = same.canonical.take().or(value.canonical),
            None => kept.push(value),
        }
    }
    kept
}
