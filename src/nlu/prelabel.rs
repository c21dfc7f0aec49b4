//! Labels a chat log wherever a known value or wording matches. What is known comes from the seeds,
//! the tables, and a sample of generated dialogues.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashMap;

use crate::Str;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::{Schema, Type};
use crate::text::{self, Casing, Folded, Gazetteer, Orthography, ends_sentence, lower};

/// How often each of some readings was seen.
pub(crate) type Votes<T> = BTreeMap<T, u32>;
/// A service, a slot and a canonical value.
pub(crate) type SlotValue = (Str, Str, Str);
/// The service, and the acts that have no place in the text, each with its slot and value.
type TurnLabels = (Str, Vec<(Act, Str, Option<Str>)>);

#[derive(Default)]
pub(crate) struct Prelabeler {
    /// By the words that say them.
    pub values: BTreeMap<Str, Votes<SlotValue>>,
    /// By slot and the word before its value.
    leads: Votes<(Str, String)>,
    /// By whether the user speaks, and the words outside values.
    wordings: HashMap<(bool, String), Votes<TurnLabels>>,
    /// The act under which the system states a slot.
    acts: HashMap<Str, Votes<Act>>,
}

/// Finds the known values in one language.
pub(crate) struct Finder {
    pub values: Gazetteer<Votes<SlotValue>>,
    pub casing: Casing,
    pub orthography: Orthography,
}

/// The words of `part` of `words`, with a mark in the place of each of the `values`.
fn masked(words: &str, part: Range<usize>, values: &[Range<usize>]) -> String {
    let all = text::words(&words[part.clone()]).into_iter().map(|word| part.start + word.start..part.start + word.end);
    let mut kept: Vec<String> = all
        .map(
            |word| {
                if values.iter().any(|value| text::overlap(value, &word)) { "_".into() } else { lower(&words[word]) }
            },
        )
        .collect();
    kept.dedup();
    kept.join(" ")
}

fn word_before(words: &str, at: usize) -> String {
    lower(words[..at].split_whitespace().next_back().unwrap_or_default())
}

fn commonest<T>(votes: &Votes<T>, bonus: impl Fn(&T) -> u64) -> Option<&T> {
    votes.iter().max_by_key(|(reading, count)| (bonus(reading), **count)).map(|(reading, _)| reading)
}

impl Prelabeler {
    pub fn add(&mut self, turn: &Turn, schema: &Schema) {
        let [frame] = &turn.frames[..] else { return };
        let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { return };
        let (words, mut places, mut acts) = (&turn.utterance, Vec::new(), Vec::new());
        for action in &frame.actions {
            let place = frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.bytes(words));
            let Some((place, slot)) = place.zip(service.slot(&action.slot)).filter(|_| action.values.len() == 1) else {
                acts.push((action.act, action.slot.clone(), action.canonical().first().cloned()));
                continue;
            };
            // A log has its own "today", so the day that a date means is left to the person.
            let value =
                if service.slots[slot].kind == Type::Date { Str::default() } else { action.canonical()[0].clone() };
            *self
                .values
                .entry(words[place.clone()].into())
                .or_default()
                .entry((frame.service.clone(), action.slot.clone(), value))
                .or_default() += 1;
            *self.leads.entry((action.slot.clone(), word_before(words, place.start))).or_default() += 1;
            if turn.speaker == Speaker::System {
                *self.acts.entry(action.slot.clone()).or_default().entry(action.act).or_default() += 1;
            }
            places.push(place);
        }
        if frame.slots.len() == places.len() {
            let key = (turn.speaker == Speaker::User, masked(words, 0..words.len(), &places));
            *self.wordings.entry(key).or_default().entry((frame.service.clone(), acts)).or_default() += 1;
        }
    }

    /// The known values in `words`, the longest first. A short number counts only where its slot
    /// was asked for, or the word before it is known to lead to it.
    fn values<'f>(
        &self,
        finder: &'f Finder,
        words: &str,
        service: &Str,
        asked: &[Str],
    ) -> Vec<(Range<usize>, &'f SlotValue)> {
        // For each place and value, whether a known form has just these letters, and how often it was seen.
        let mut places: BTreeMap<(usize, Reverse<usize>), BTreeMap<&SlotValue, (bool, u32)>> = BTreeMap::new();
        for (range, form, votes) in finder.values.find(&Folded::with(words, &finder.orthography)) {
            let same_letters = finder.casing.lower(form) == finder.casing.lower(&words[range.clone()]);
            for (value, count) in votes {
                let sum = places.entry((range.start, Reverse(range.end))).or_default().entry(value).or_default();
                *sum = (sum.0 || same_letters, sum.1 + count);
            }
        }
        let mut found = Vec::<(Range<usize>, &SlotValue)>::new();
        for ((start, Reverse(end)), values) in places {
            let led = |slot: &Str| self.leads.get(&(slot.clone(), word_before(words, start))).copied().unwrap_or(0);
            let best = values.into_iter().max_by_key(|&((of, slot, _), (same_letters, count))| {
                (asked.contains(slot), of == service, led(slot), same_letters, count)
            });
            let counts = |(_, slot, value): &&SlotValue| {
                end - start > 5 || value.contains(char::is_alphabetic) || asked.contains(slot) || led(slot) > 5
            };
            if found.last().is_none_or(|(last, _)| last.end <= start) {
                found.extend(best.map(|(value, _)| value).filter(counts).map(|value| (start..end, value)));
            }
        }
        found
    }

    pub fn label(&self, finder: &Finder, turn: &mut Turn, service: &mut Str, asked: &[Str], schema: &Schema) {
        let (words, is_user) = (&turn.utterance, turn.speaker == Speaker::User);
        let values = self.values(finder, words, service, asked);
        let places: Vec<Range<usize>> = values.iter().map(|(range, _)| range.clone()).collect();
        let read = |part: Range<usize>| {
            commonest(self.wordings.get(&(is_user, masked(words, part, &places)))?, |(of, _)| u64::from(of == service))
        };
        let sentences = || text::runs(words, |c| !ends_sentence(c)).filter_map(&read).collect();
        let readings: Vec<&TurnLabels> = read(0..words.len()).map_or_else(sentences, |whole| vec![whole]);
        let named =
            readings.iter().find(|(_, acts)| acts.iter().any(|(act, ..)| *act == Act::InformIntent)).map(|(of, _)| of);
        let by_values =
            values.first().map(|(_, (of, ..))| of).filter(|_| values.iter().all(|(_, (of, ..))| of != service));
        *service = named.or(by_values).unwrap_or(service).clone();
        let service = &*service;
        let mut frame = Frame { service: service.clone(), ..Frame::default() };
        let has_slot = |slot: &str| schema.service(service).is_some_and(|id| schema.services[id].slot(slot).is_some());
        let acts = readings
            .iter()
            .flat_map(|(of, acts)| acts.iter().filter(move |(_, slot, _)| of == service || slot.is_empty()));
        for (act, slot, value) in acts {
            let action = Action {
                act: *act,
                slot: slot.clone(),
                values: value.iter().cloned().collect(),
                canonical_values: value.iter().cloned().collect(),
            };
            frame.actions.extend((!frame.actions.contains(&action)).then_some(action));
        }
        for (range, (_, slot, value)) in values.iter().filter(|(_, (_, slot, _))| has_slot(slot)) {
            let act = self
                .acts
                .get(slot)
                .filter(|_| !is_user)
                .and_then(|votes| commonest(votes, |_| 0))
                .map_or(Act::Inform, |act| *act);
            let said: Str = words[range.clone()].into();
            frame.actions.push(Action::with(
                act,
                slot.clone(),
                said.clone(),
                if value.is_empty() { said } else { value.clone() },
            ));
            frame.slots.push(Span::over(slot.clone(), text::code_points(words, range)));
        }
        turn.frames = vec![frame];
    }
}
