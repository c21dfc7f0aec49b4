//! Decides which words of a turn are values, and of which slots. A tagger does so from the words around them, and from
//! the values that are known.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashSet;

use super::candidate::ValueCandidate;
use super::context::TurnContext;
use super::known::{Expected, KnownValues};
use super::training::TrainingTurn;
use crate::dialogue::Speaker;
use crate::nlu::example::{Encoder, normalized};
use crate::nlu::features::token_ranges;
use crate::nlu::tagger::{Tagger, TaggerInput, chunks_of};
use crate::nlu::turn_reader::Origin;
use crate::random::{Draw, stream};
use crate::schema::{Service, Type};
use crate::text;

/// The tagger sees each seed turn this many times as often as a generated one.
const SEED_REPEATS: usize = 4;
/// A service with fewer training turns has them repeated.
const MIN_TURNS: usize = 600;
/// This share of the known values is hidden from the tagger in training, because real values are often unknown.
const HIDDEN: f64 = 0.3;

/// The taggers of the services. Each is trained when it is first needed.
pub(super) struct SpanFinder {
    pub known: KnownValues,
    taggers: Vec<OnceLock<Tagger>>,
}

impl SpanFinder {
    pub fn new(encoder: &Encoder<'_>, training: &[TrainingTurn]) -> Self {
        let taggers = encoder.schema.services.iter().map(|_| OnceLock::new()).collect();
        Self { known: KnownValues::new(encoder, training), taggers }
    }

    /// The input of the tagger, and the range of each of its tokens. `own_turns` is 1 for a training turn, whose own
    /// words must not count as seen.
    fn input(
        &self,
        context: &TurnContext<'_>,
        known: &[ValueCandidate],
        own_turns: u32,
    ) -> (TaggerInput, Vec<Range<usize>>) {
        // A value may have a clitic or a suffix, so its ends also end tokens.
        let (text, mut ranges) = (context.text, token_ranges(context.text));
        for value in known {
            for edge in [value.range.start, value.range.end] {
                let split = ranges.iter().position(|token| token.start < edge && edge < token.end);
                if let Some(at) = split.filter(|_| self.known.is_distinctive(&text[value.range.clone()])) {
                    let end = std::mem::replace(&mut ranges[at].end, edge);
                    ranges.insert(at + 1, edge..end);
                }
            }
        }
        let asked = context.asked();
        let hints = |token: &Range<usize>| {
            let is_plain = self.known.plain_turns(&normalized(&text[token.clone()])) > own_turns;
            let mut hints = vec![format!("plain {is_plain}"), format!("{:?}", context.speaker)];
            for ValueCandidate { range, slot, is_earlier, .. } in
                known.iter().filter(|it| text::overlap(&it.range, token))
            {
                let is_inner = range.start < token.start;
                hints.push(format!("known {slot} {is_inner}"));
                hints.extend(is_earlier.then(|| format!("earlier {slot} {is_inner} {:?}", context.speaker)));
                hints.extend(asked.contains(slot).then(|| format!("answer {slot} {is_inner}")));
            }
            hints
        };
        let (hints, tokens) = ranges.iter().map(|token| (hints(token), text[token.clone()].into())).unzip();
        (TaggerInput { tokens, hints, asked, ..TaggerInput::default() }, ranges)
    }

    fn train(&self, encoder: &Encoder<'_>, service: usize, training: &[TrainingTurn]) -> Tagger {
        let (mut inputs, mut rng, mut seen) = (Vec::new(), stream(&[]), HashSet::default());
        let name = &encoder.schema.services[service].name;
        let turns = training.iter().filter(|own| own.example.service == *name && !own.is_description);
        for own in turns.filter(|own| seen.insert(&own.turn().utterance)) {
            let context = own.context();
            let known = self.known.find(encoder, &context, service, &Expected::default());
            for _ in 0..if own.origin == Origin::Seed { SEED_REPEATS } else { 1 } {
                let places = known.chunk_by(|a, b| a.range == b.range).filter(|_| !rng.chance(HIDDEN));
                let (input, ranges) = self.input(&context, &Vec::from_iter(places.flatten().cloned()), 1);
                let chunks = chunks_of(&ranges, own.example.placed.iter().map(|it| (it.range.clone(), &it.slot)));
                inputs.extend((!ranges.is_empty()).then_some(TaggerInput { chunks, ..input }));
            }
        }
        Tagger::train(&inputs, MIN_TURNS)
    }

    /// The values of a turn, in the order of the text. `known` has its known values.
    pub fn find(
        &self,
        encoder: &Encoder<'_>,
        context: &TurnContext<'_>,
        service: usize,
        known: &[ValueCandidate],
        training: &[TrainingTurn],
    ) -> Vec<ValueCandidate> {
        let (text, own) = (context.text, &encoder.schema.services[service]);
        let tagger = self.taggers[service].get_or_init(|| self.train(encoder, service, training));
        let (input, ranges) = self.input(context, known, 0);
        let is_distinctive = |value: &ValueCandidate| self.known.is_distinctive(&text[value.range.clone()]);
        let words = |range: &Range<usize>| text[range.clone()].split_whitespace().count();
        let mut values = Vec::new();
        for (start, end, slot) in tagger.tag(&input) {
            let range = ranges[start].start..ranges[end - 1].end;
            // The tagger may take a known value with an affix, or only a part of it.
            let is_meant = |value: &&ValueCandidate| {
                let is_part = value.range.start <= range.start && range.end <= value.range.end;
                let has_affix = text::overlap(&range, &value.range) && words(&value.range) == words(&range);
                value.slot == slot && (is_part || has_affix && is_distinctive(value))
            };
            let value = known.iter().find(is_meant).cloned().or_else(|| {
                let unknown =
                    ValueCandidate { range: range.clone(), slot: slot.clone(), canonical: None, is_earlier: false };
                self.bounded(unknown, text, own, known)
            });
            let Some(value) = value else { continue };
            values.retain(|other: &ValueCandidate| !text::overlap(&other.range, &value.range));
            values.push(value);
        }
        self.correct_slots(&mut values, context, own, known);
        // A name or a date that the tagger has missed still counts, preferably for a slot that had it or was asked for.
        let has_values =
            values.iter().any(|value| own.slot(&value.slot).is_some_and(|slot| !own.slots[slot].categorical));
        let is_missed = |value: &&ValueCandidate| match own.slot(&value.slot).map(|slot| own.slots[slot].kind) {
            Some(Type::Date) => {
                is_distinctive(value) || has_values && text[value.range.clone()].contains(char::is_alphabetic)
            }
            kind => kind.is_some_and(|kind| !kind.is_ordered()) && is_distinctive(value),
        };
        let mut missed: Vec<&ValueCandidate> = known.iter().filter(is_missed).collect();
        missed.sort_by_key(|value| (!input.asked.contains(&value.slot), !value.is_earlier));
        for value in missed {
            let is_taken =
                |other: &ValueCandidate| text::overlap(&other.range, &value.range) || other.slot == value.slot;
            values.extend((!values.iter().any(is_taken)).then(|| value.clone()));
        }
        values.sort_by_key(|value| value.range.start);
        values
    }

    /// What remains of a tagged `value` that is not known. Only free text may have a name of another slot in it, or go on
    /// after the end of a sentence. Any other such value is cut down to a known one, or is dropped.
    fn bounded(
        &self,
        value: ValueCandidate,
        text: &str,
        service: &Service,
        known: &[ValueCandidate],
    ) -> Option<ValueCandidate> {
        let slot_of = |value: &ValueCandidate| service.slot(&value.slot).map(|slot| &service.slots[slot]);
        let Some(slot) = slot_of(&value).filter(|slot| slot.categorical || slot.kind.is_ordered()) else {
            return Some(value);
        };
        let inside =
            || known.iter().filter(|it| value.range.start <= it.range.start && it.range.end <= value.range.end);
        let has_name = inside().any(|other| {
            let is_name = slot_of(other).is_some_and(|slot| !slot.kind.is_ordered());
            is_name && other.slot != value.slot && self.known.is_distinctive(&text[other.range.clone()])
        });
        let ends_sentence = |own: &ValueCandidate| {
            let rest = text[own.range.end..value.range.end].strip_prefix(text::ends_sentence);
            rest.is_some_and(|rest| rest.starts_with(char::is_whitespace))
        };
        match inside().find(|other| other.slot == value.slot) {
            Some(own) if has_name || ends_sentence(own) => Some(own.clone()),
            None if has_name && slot.categorical => None,
            _ => Some(value),
        }
    }

    /// Gives a tagged value another slot for which it is known, if that slot is free and clearly fits better. The tagger
    /// decides about each value from a few words around it, and does not see which slots the others have.
    fn correct_slots(
        &self,
        values: &mut [ValueCandidate],
        context: &TurnContext<'_>,
        service: &Service,
        known: &[ValueCandidate],
    ) {
        let slot_of = |value: &ValueCandidate| service.slot(&value.slot).map(|slot| &service.slots[slot]);
        for at in 0..values.len() {
            let value = &values[at];
            let Some(slot) = slot_of(value).filter(|slot| !slot.categorical && !slot.is_list()) else { continue };
            let is_second = values[..at].iter().any(|other| other.slot == value.slot);
            let is_name = !known.contains(value) && self.known.is_distinctive(&context.text[value.range.clone()]);
            let fits_better = |other: &&ValueCandidate| {
                let is_free = other.range == value.range && values.iter().all(|taken| taken.slot != other.slot);
                let has_same_type = slot_of(other).is_some_and(|own| own.kind == slot.kind && !own.categorical);
                // The system repeats what the user has said.
                let is_repeated = context.speaker == Speaker::System && other.is_earlier && !value.is_earlier;
                let is_parameter =
                    |it: &ValueCandidate| service.slot(&it.slot).is_some_and(|id| service.parameters.has(id));
                is_free
                    && match has_same_type {
                        true => is_parameter(other) && (is_second || is_repeated && is_parameter(value)),
                        false => is_name && slot.kind.is_ordered(),
                    }
            };
            if let Some(better) = known.iter().filter(fits_better).min_by_key(|other| !other.is_earlier) {
                values[at] = better.clone();
            }
        }
    }
}
