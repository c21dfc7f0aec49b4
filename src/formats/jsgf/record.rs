//! Fills patterns with values, and writes them as dialogues of one turn.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use serde_json::{Value, json};
use smallvec::SmallVec;

use super::intent::Intent;
use super::link::{Filling, Rules};
use super::network::{Mark, Piece};
use super::sample::Walk;
use crate::dialogue::record::{Action, Dialogue, Frame, Span, State, Turn};
use crate::dialogue::{Act, Speaker};
use crate::input::Source;
use crate::schema::{DONTCARE, MAX_SLOTS, Schema};
use crate::text::{code_points, ends_sentence, is_comma};
use crate::{Pairs, Place, Result, Str};

/// The services of `intents`. A slot is required if every pattern in every language has it.
pub(super) fn schema(intents: &[Intent], rules: &Rules) -> Result<Schema> {
    let mut services: BTreeMap<&Str, (BTreeSet<&Str>, BTreeMap<&Str, Vec<&Intent>>)> = BTreeMap::new();
    for intent in intents {
        let (slots, named) = services.entry(&intent.service).or_default();
        slots.extend(intent.slots(rules));
        named.entry(&intent.name).or_default().push(intent);
        if slots.len().max(named.len()) > MAX_SLOTS {
            let problem = format!("`{}` has more than {MAX_SLOTS} slots or intents; split the grammar", intent.service);
            return Err(intent.place.error(problem));
        }
    }
    let written = services.iter().map(|(name, (slots, named))| {
        let slots = slots.iter().map(|name| json!({"name": name, "is_categorical": false}));
        let intents = named.iter().map(|(name, versions)| {
            let slots: BTreeSet<&Str> = versions.iter().flat_map(|intent| intent.slots(rules)).collect();
            let (required, optional): (Vec<&Str>, Vec<&Str>) =
                slots.iter().partition(|slot| versions.iter().all(|intent| intent.requires(slot, rules)));
            let optional: Pairs<&str> = optional.into_iter().map(|slot| (slot.clone(), DONTCARE)).collect();
            json!({"name": name, "required_slots": required, "optional_slots": optional})
        });
        json!({"service_name": name, "slots": slots.collect::<Value>(), "intents": intents.collect::<Value>()})
    });
    let place = Place { file: "the schema of the grammars".into(), line: 0 };
    Schema::declared_in(Source::made(place, "json", written.collect::<Value>().to_string()))
}

/// One intent's part of the output.
struct Part<'a> {
    walk: Walk<'a>,
    /// The utterances of the pattern at hand that are still to come.
    left: Range<u64>,
    wording: Option<&'a Str>,
    /// For each value in the pattern, where in its file it starts.
    starts: Vec<u64>,
}

/// Utterances, from each intent in turn.
pub(super) struct Utterances<'a> {
    rules: &'a Rules,
    parts: VecDeque<Part<'a>>,
    /// For each file, its values in the order of use, and the next one.
    lists: Vec<(Vec<&'a Str>, u64)>,
    count: u64,
}

impl<'a> Utterances<'a> {
    pub fn new(rules: &'a Rules, walks: impl Iterator<Item = Walk<'a>>, seed: u64) -> Self {
        let shuffled = |(values, list): (&'a Vec<Str>, u64)| {
            let mut values: Vec<&Str> = values.iter().collect();
            rand::seq::SliceRandom::shuffle(&mut values[..], &mut crate::random::stream(&[seed, 2, list]));
            (values, 0)
        };
        let parts = walks.map(|walk| Part { walk, left: 0..0, wording: None, starts: Vec::new() }).collect();
        Self { rules, parts, lists: rules.lists.iter().zip(0..).map(shuffled).collect(), count: 0 }
    }

    /// Moves `part` to its next pattern, which takes its values from where the last pattern left off.
    fn advance(&mut self, part: &mut Part<'a>) -> Option<u64> {
        let (wanted, wording) = part.walk.advance()?;
        (part.left, part.wording) = (0..wanted, wording);
        part.starts.clear();
        let mut seen: SmallVec<[(u32, u64); 8]> = SmallVec::new();
        for (piece, _) in &part.walk.pattern {
            let &Piece::Value(list) = piece else { continue };
            // A file that stands twice starts one value further on, so that the two differ.
            let start =
                seen.iter().rfind(|(other, _)| *other == list).map(|(_, start)| start + 1).unwrap_or_else(|| {
                    let (values, next) = &mut self.lists[list as usize];
                    std::mem::replace(next, (*next + wanted) % values.len() as u64)
                });
            seen.push((list, start));
            part.starts.push(start);
        }
        part.left.next()
    }

    /// The utterance numbered `index` of the pattern at hand, and the bytes of each slot's words.
    fn words(&self, part: &Part<'a>, index: u64) -> (String, SmallVec<[(u32, Range<usize>); 4]>) {
        let (mut text, mut spans) = (String::with_capacity(128), SmallVec::<[(u32, Range<usize>); 4]>::new());
        let (mut starts, mut place) = (part.starts.iter(), 1u64);
        for &(piece, mark) in &part.walk.pattern {
            let words = match piece {
                Piece::Word(word) => &self.rules.words[word],
                Piece::Value(list) => {
                    // A digit of `index`, moved on by the lower ones: all values change at each step, and no
                    // combination comes twice.
                    let (values, start) = (&self.lists[list as usize].0, starts.next().unwrap_or(&0));
                    let digit = start + index / place + index % place;
                    place = place.saturating_mul(values.len() as u64);
                    values[(digit % values.len() as u64) as usize]
                }
            };
            if needs_space(&text, words) {
                text.push(' ');
            }
            let range = text.len()..text.len() + words.len();
            text.push_str(words);
            match (mark, spans.last_mut()) {
                (Mark::Begin(filling), _) => spans.push((filling, range)),
                (Mark::Inside, Some((_, span))) => span.end = range.end,
                _ => {}
            }
        }
        (text, spans)
    }

    fn dialogue(&self, part: &Part<'a>, index: u64) -> Dialogue {
        let (Intent { language, service, name, .. }, (text, spans)) = (part.walk.intent, self.words(part, index));
        let mut state = State { active_intent: name.clone(), ..State::default() };
        let (mut actions, mut slots) = (Vec::with_capacity(1 + spans.len()), Vec::with_capacity(spans.len()));
        actions.push(Action::with(Act::InformIntent, "intent".into(), name.clone(), name.clone()));
        for (filling, range) in spans {
            let (Filling { slot, canonical }, said) = (&self.rules.fillings[filling], Str::new(&text[range.clone()]));
            let canonical = canonical.as_ref().unwrap_or(&said).clone();
            slots.push(Span::over(slot.clone(), code_points(&text, &range)));
            actions.push(Action::with(Act::Inform, slot.clone(), said.clone(), canonical.clone()));
            if let Some(at) = state.slot_values.0.iter().position(|(other, _)| other == slot) {
                let forms = &mut state.slot_values.0[at].1;
                forms.retain(|form| *form != said);
                forms.push(said);
                state.canonical_values.0[at].1 = canonical;
            } else {
                state.slot_values.0.push((slot.clone(), [said].into()));
                state.canonical_values.0.push((slot.clone(), canonical));
            }
        }
        let frame = Frame { service: service.clone(), actions, slots, state: Some(state), ..Frame::default() };
        let (source, wordings) = (Some("grammar".into()), part.wording.into_iter().cloned().collect());
        let turn = Turn { source, wordings, ..Turn::new(Speaker::User, text, vec![frame]) };
        let id = smol_str::format_smolstr!("{}", self.count);
        Dialogue { language: language.clone(), ..Dialogue::new(id, vec![service.clone()], vec![turn]) }
    }
}

impl Iterator for Utterances<'_> {
    type Item = Dialogue;

    fn next(&mut self) -> Option<Dialogue> {
        loop {
            let mut part = self.parts.pop_front()?;
            let Some(index) = part.left.next().or_else(|| self.advance(&mut part)) else { continue };
            let dialogue = self.dialogue(&part, index);
            self.count += 1;
            self.parts.push_back(part);
            return Some(dialogue);
        }
    }
}

/// Whether a space goes between `text` and `words`: not before a stop or comma, nor within a script that has none.
fn needs_space(text: &str, words: &str) -> bool {
    let unspaced = |c: char| {
        matches!(c, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3000}'..='\u{30ff}'
            | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
    };
    let joined = text.ends_with(unspaced) && words.starts_with(unspaced);
    !(text.is_empty() || joined || words.chars().all(|c| ends_sentence(c) || is_comma(c)))
}
