//! A [`Reader`] that labels a turn where it matches known values and sentences. It is trained on seeds, tables and
//! generated dialogues.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashMap;

use super::reader::Reader;
use crate::Str;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlg::is_native;
use crate::schema::{Schema, Type};
use crate::text::{self, Casing, Folded, Gazetteer, Orthography, ends_sentence, match_key};

/// How often each alternative was seen.
type Votes<T> = BTreeMap<T, u32>;
/// A service, a slot and a canonical value.
type SlotValue = (Str, Str, Str);
/// The service, and the acts that have no span, each with its slot and value.
type TurnLabels = (Str, Vec<(Act, Str, Option<Str>)>);

/// Counts the values and sentences of labelled turns.
#[derive(Default)]
pub(crate) struct Prelabeler {
    /// The slot values, by surface form.
    values: BTreeMap<Str, Votes<SlotValue>>,
    /// How often each word came directly before a value of each slot.
    preceding_words: Votes<(Str, String)>,
    /// The labels of whole turns, by whether the user speaks and by the text with its values masked.
    sentences: HashMap<(bool, String), Votes<TurnLabels>>,
    /// The act under which the system states a slot.
    acts: HashMap<Str, Votes<Act>>,
}

/// A trained [`Prelabeler`] for one schema and language.
pub(crate) struct LookupReader<'a> {
    schema: &'a Schema,
    known: Prelabeler,
    values: Gazetteer<Votes<SlotValue>>,
    casing: Casing,
    orthography: Orthography,
}

/// The words of `part` of `words`, with a mark in the place of each of the `values`.
fn masked(words: &str, part: Range<usize>, values: &[Range<usize>]) -> String {
    let all = text::words(&words[part.clone()]).into_iter().map(|word| part.start + word.start..part.start + word.end);
    let mut kept: Vec<String> =
        all.map(|word| {
            if values.iter().any(|value| text::overlap(value, &word)) { "_".into() } else { match_key(&words[word]) }
        })
        .collect();
    kept.dedup();
    kept.join(" ")
}

fn word_before(words: &str, at: usize) -> String {
    match_key(words[..at].split_whitespace().next_back().unwrap_or_default())
}

fn most_frequent<T>(votes: &Votes<T>, bonus: impl Fn(&T) -> u64) -> Option<&T> {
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
            // The date of a log is unknown, so the canonical value of a date is left for a person to fill in.
            let value =
                if service.slots[slot].kind == Type::Date { Str::default() } else { action.canonical()[0].clone() };
            *self
                .values
                .entry(words[place.clone()].into())
                .or_default()
                .entry((frame.service.clone(), action.slot.clone(), value))
                .or_default() += 1;
            *self.preceding_words.entry((action.slot.clone(), word_before(words, place.start))).or_default() += 1;
            if turn.speaker == Speaker::System {
                *self.acts.entry(action.slot.clone()).or_default().entry(action.act).or_default() += 1;
            }
            places.push(place);
        }
        if frame.slots.len() == places.len() {
            let key = (turn.speaker == Speaker::User, masked(words, 0..words.len(), &places));
            *self.sentences.entry(key).or_default().entry((frame.service.clone(), acts)).or_default() += 1;
        }
    }

    /// Ends the training, and adds the values that `schema` lists if they are in `language`.
    pub fn into_reader<'a>(mut self, schema: &'a Schema, language: &str, orthography: Orthography) -> LookupReader<'a> {
        for service in schema.services.iter().filter(|service| is_native(service, language)) {
            let slots =
                service.slots.iter().filter(|slot| matches!(slot.kind, Type::Text | Type::Category | Type::Identifier));
            for (slot, value) in slots.flat_map(|slot| slot.pool.listed().iter().map(move |value| (slot, value))) {
                let votes = self.values.entry(value.clone()).or_default();
                votes.entry((service.name.clone(), slot.name.clone(), value.clone())).or_default();
            }
        }
        let values = Gazetteer::new(std::mem::take(&mut self.values));
        LookupReader { schema, known: self, values, casing: Casing::new(language), orthography }
    }
}

impl LookupReader<'_> {
    /// The known values in `words`, preferring longer matches. A short number counts only if its slot was asked for, or
    /// if the word before it often precedes that slot.
    fn find_values(&self, words: &str, service: &Str, asked: &[Str]) -> Vec<(Range<usize>, &SlotValue)> {
        /// For each value: whether a known form matches apart from case, and how often it was seen.
        type Evidence<'a> = BTreeMap<&'a SlotValue, (bool, u32)>;
        let mut places: BTreeMap<(usize, Reverse<usize>), Evidence<'_>> = BTreeMap::new();
        for (range, form, votes) in self.values.find(&Folded::with(words, &self.orthography)) {
            let same_letters = self.casing.lower(form) == self.casing.lower(&words[range.clone()]);
            for (value, count) in votes {
                let sum = places.entry((range.start, Reverse(range.end))).or_default().entry(value).or_default();
                *sum = (sum.0 || same_letters, sum.1 + count);
            }
        }
        let mut found = Vec::<(Range<usize>, &SlotValue)>::new();
        for ((start, Reverse(end)), values) in places {
            let times_preceded = |slot: &Str| {
                self.known.preceding_words.get(&(slot.clone(), word_before(words, start))).copied().unwrap_or(0)
            };
            let best = values.into_iter().max_by_key(|&((of, slot, _), (same_letters, count))| {
                (asked.contains(slot), of == service, times_preceded(slot), same_letters, count)
            });
            let counts = |(_, slot, value): &&SlotValue| {
                end - start > 5
                    || value.contains(char::is_alphabetic)
                    || asked.contains(slot)
                    || times_preceded(slot) > 5
            };
            if found.last().is_none_or(|(last, _)| last.end <= start) {
                found.extend(best.map(|(value, _)| value).filter(counts).map(|value| (start..end, value)));
            }
        }
        found
    }
}

impl Reader for LookupReader<'_> {
    fn read(&self, history: &[Turn], speaker: Speaker, words: &str) -> Vec<Frame> {
        let (schema, is_user, previous) = (self.schema, speaker == Speaker::User, history.last());
        let service =
            previous.and_then(|turn| turn.frames.last()).map_or(&schema.services[0].name, |frame| &frame.service);
        let requests = previous.into_iter().flat_map(Turn::actions).filter(|action| action.act == Act::Request);
        let asked: Vec<Str> = requests.map(|action| action.slot.clone()).collect();
        let values = self.find_values(words, service, &asked);
        let places: Vec<Range<usize>> = values.iter().map(|(range, _)| range.clone()).collect();
        let read = |part: Range<usize>| {
            most_frequent(self.known.sentences.get(&(is_user, masked(words, part, &places)))?, |(of, _)| {
                u64::from(of == service)
            })
        };
        let sentences = || text::runs(words, |c| !ends_sentence(c)).filter_map(&read).collect();
        let readings: Vec<&TurnLabels> = read(0..words.len()).map_or_else(sentences, |whole| vec![whole]);
        let named =
            readings.iter().find(|(_, acts)| acts.iter().any(|(act, ..)| *act == Act::InformIntent)).map(|(of, _)| of);
        let by_values =
            values.first().map(|(_, (of, ..))| of).filter(|_| values.iter().all(|(_, (of, ..))| of != service));
        let service = named.or(by_values).unwrap_or(service);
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
                .known
                .acts
                .get(slot)
                .filter(|_| !is_user)
                .and_then(|votes| most_frequent(votes, |_| 0))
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
        vec![frame]
    }
}
