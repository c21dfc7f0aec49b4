//! Predicts the labels of turns that have none: first the service, then the values, and then the acts.

mod acts;
mod candidate;
mod context;
mod known;
mod reading;
mod services;
mod spans;
mod training;

use super::example::Encoder;
use super::reader::Reader;
use super::turn_reader::Origin;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::{DONTCARE, Schema, Service, Slot, Type};
use crate::{Result, Str, text};
use acts::{ActClassifier, ActPrediction, Marked};
use context::{Next, TurnContext};
use reading::confidence_of;
use services::{ServiceClassifier, tokens};
use spans::SpanFinder;
use training::TrainingTurn;

pub(crate) use acts::COUNT;
pub(crate) use candidate::ValueCandidate;
pub(crate) use known::Expected;
pub(crate) use reading::{Reading, add_action, by_reference};

/// The confidence of a value that the tagger alone has found.
const UNKNOWN_VALUE: f32 = 0.85;
/// The confidence of a decision that may as well be wrong.
const GUESS: f32 = 0.5;
/// The start of a stated value that is a reference, as [`Encoder::encode`] writes it.
const REFERENCE: &str = "the value of ";

/// Labels the dialogues of one schema and language. Several threads may use it at once.
pub(crate) struct Labeller<'a> {
    encoder: Encoder<'a>,
    training: Vec<TrainingTurn>,
    services: ServiceClassifier,
    spans: SpanFinder,
    acts: ActClassifier,
    /// Whether the dialogues take place on the schema's `today`. If not, "tomorrow" has no canonical value.
    pub knows_today: bool,
}

/// The values of a turn.
struct TurnValues {
    /// The known values, some of which may be ordinary words.
    known: Vec<ValueCandidate>,
    /// The values that the turn is taken to have.
    chosen: Vec<ValueCandidate>,
}

fn slot_of<'s>(service: &'s Service, name: &str) -> Option<&'s Slot> {
    service.slot(name).map(|slot| &service.slots[slot])
}

impl<'a> Labeller<'a> {
    /// Learns from the labelled turns of `dialogues`. The parts that concern one service or label are trained when
    /// they are first needed.
    pub fn train(encoder: Encoder<'a>, dialogues: impl Iterator<Item = (Vec<Turn>, Origin)>) -> Self {
        let mut training: Vec<_> =
            dialogues.flat_map(|(turns, origin)| TrainingTurn::all(&encoder, turns, origin)).collect();
        training.extend(TrainingTurn::of_descriptions(&encoder));
        Self {
            services: ServiceClassifier::train(&training),
            spans: SpanFinder::new(&encoder, &training),
            acts: ActClassifier::train(encoder.schema, &training),
            knows_today: true,
            encoder,
            training,
        }
    }

    pub fn schema(&self) -> &'a Schema {
        self.encoder.schema
    }

    /// How much more `text` sounds like a user than like the system. It is near 1 or -1 if that is clear.
    pub fn user_margin(&self, text: &str) -> f32 {
        self.services.user_margin(text)
    }

    /// Reads a turn that follows the labelled turns of `history`.
    pub fn read_turn(
        &self,
        history: &[Turn],
        speaker: Speaker,
        utterance: &str,
        expected: &Expected,
    ) -> Result<Reading> {
        let current = history.iter().flat_map(|turn| &turn.frames).next_back().map(|frame| &frame.service);
        let service = self.choose_services(&[(speaker, utterance)], current, expected)[0];
        let name = &self.schema().services[service].name;
        let context = TurnContext { history, speaker, text: utterance, service: name, next: Next::Unknown };
        Ok(self.read_acts(&context, service, &self.read_values(&context, service, expected)?))
    }

    /// Replaces the frames of each of `turns`. The first pass reads the turns in order. The second pass also uses the
    /// reply to a turn, which often shows what was asked.
    pub fn label(&self, turns: &mut [Turn], expected: &Expected) -> Result<Vec<Reading>> {
        let words = Vec::from_iter(turns.iter().map(|turn| (turn.speaker, turn.utterance.as_str())));
        let (services, mut values, mut readings) =
            (self.choose_services(&words, None, expected), Vec::new(), Vec::new());
        for is_first in [true, false] {
            readings.clear();
            for (at, &service) in services.iter().enumerate() {
                let next = if is_first { Next::Unknown } else { turns.get(at + 1).map_or(Next::End, Next::Turn) };
                let (Turn { speaker, utterance, .. }, name) = (&turns[at], &self.schema().services[service].name);
                let context =
                    TurnContext { history: &turns[..at], speaker: *speaker, text: utterance, service: name, next };
                if is_first {
                    values.push(self.read_values(&context, service, expected)?);
                }
                let reading = self.read_acts(&context, service, &values[at]);
                turns[at].frames = vec![reading.frame.clone()];
                readings.push(reading);
            }
        }
        Ok(readings)
    }

    fn choose_services(&self, turns: &[(Speaker, &str)], current: Option<&Str>, expected: &Expected) -> Vec<usize> {
        let all = &self.schema().services;
        let ids = if expected.services.is_empty() { Vec::from_iter(0..all.len()) } else { expected.services.clone() };
        let names = Vec::from_iter(ids.iter().map(|&id| &all[id].name));
        let current = current.and_then(|current| names.iter().position(|name| *name == current));
        self.services.decode(turns, &names, current).into_iter().map(|at| ids[at]).collect()
    }

    fn read_values(&self, context: &TurnContext<'_>, service: usize, expected: &Expected) -> Result<TurnValues> {
        let known = self.spans.known.find(&self.encoder, context, service, expected);
        let mut chosen = self.spans.find(&self.encoder, context, service, &known, &self.training);
        let own = &self.schema().services[service];
        chosen.retain(|value| value.slot == COUNT || own.slot(&value.slot).is_some());
        Ok(TurnValues { known, chosen })
    }

    /// The value as the service takes it, if it is known or can be parsed.
    fn canonical(&self, text: &str, value: &ValueCandidate, service: &Service) -> Option<Str> {
        let said = &text[value.range.clone()];
        let Some(slot) = slot_of(service, &value.slot) else {
            return value.canonical.clone().or(Type::Number.is_canonical(said).then(|| said.into()));
        };
        let is_dated = slot.kind != Type::Date || self.knows_today;
        // Several words for an identifier are a description, such as "the blue lamp".
        let is_description = slot.kind == Type::Identifier && said.contains(' ') && said.contains(char::is_lowercase);
        let can_parse = !is_description && (is_dated || said.contains(char::is_numeric));
        let parsed = || can_parse.then(|| slot.read(said, self.schema().today).ok()).flatten();
        value.canonical.clone().filter(|_| is_dated).or_else(parsed)
    }

    /// The action for a value in `text`, and its span unless it is a count. If the canonical value is not known, the
    /// words take its place.
    pub fn action_of(&self, act: Act, text: &str, value: &ValueCandidate, service: &Service) -> (Action, Option<Span>) {
        let said: Str = text[value.range.clone()].into();
        let canonical = self.canonical(text, value, service).unwrap_or_else(|| said.clone());
        let span = act.is_about_slots().then(|| Span::over(value.slot.clone(), text::code_points(text, &value.range)));
        (Action::with(act, value.slot.clone(), said, canonical), span)
    }

    /// Doubts each value of `reading` whose canonical form is not one that its slot can have.
    pub fn check_canonical(&self, reading: &mut Reading) {
        let service = &self.schema().services[reading.service];
        let mut unknown = Vec::new();
        for action in &reading.frame.actions {
            let Some(slot) = slot_of(service, &action.slot).filter(|_| action.act.is_about_slots()) else { continue };
            let is_unknown = |value: &&Str| {
                let is_description =
                    slot.kind == Type::Identifier && value.contains(' ') && value.contains(char::is_lowercase);
                let is_unlisted = slot.categorical && !slot.allowed.is_empty() && !slot.allowed.contains(value);
                let is_unparsed = !slot.kind.is_canonical(value) && (slot.kind != Type::Date || self.knows_today);
                *value != DONTCARE && (is_description || is_unlisted || is_unparsed)
            };
            unknown.extend(action.canonical().iter().filter(is_unknown).map(|value| (value.clone(), &slot.name)));
        }
        for (value, slot) in unknown {
            reading.weigh(GUESS, || format!("it is not known which value of {slot} `{value}` means"));
        }
    }

    fn read_acts(&self, context: &TurnContext<'_>, id: usize, values: &TurnValues) -> Reading {
        let (text, service) = (context.text, &self.schema().services[id]);
        let mut candidates = values.chosen.clone();
        candidates.extend(values.known.iter().filter(|value| !values.chosen.contains(value)).cloned());
        let frame = Frame { service: service.name.clone(), ..Frame::default() };
        let mut reading = Reading { frame, service: id, confidence: 1.0, doubt: None, candidates };
        let is_familiar =
            |token: Str| token.starts_with(char::is_alphabetic) && self.spans.known.plain_turns(&token) > 0;
        if !values.chosen.is_empty() || tokens(text).any(is_familiar) {
            let is_categorical =
                |value: &ValueCandidate| slot_of(service, &value.slot).is_none_or(|slot| slot.categorical);
            let listed = context.listed_slot(self.schema(), &values.known);
            let is_example = |value: &ValueCandidate| {
                values
                    .known
                    .iter()
                    .any(|known| Some(&known.slot) == listed && text::overlap(&known.range, &value.range))
            };
            let marked = values.chosen.iter().filter(|value| !is_example(value)).map(|it| Marked {
                range: it.range.clone(),
                slot: &it.slot,
                is_categorical: is_categorical(it),
            });
            let acts =
                self.acts.predict((self.schema(), service), context, &Vec::from_iter(marked), &values.known, listed);
            reading.frame.actions.extend(acts.bare.iter().map(|&act| Action::bare(act)));
            reading.weigh(confidence_of(acts.lead), || "the acts are uncertain".into());
            // The categorical values and the counts that no act has taken yet.
            let is_free = |value: &&ValueCandidate| {
                let is_in_span =
                    |span: &ValueCandidate| !is_categorical(span) && text::overlap(&span.range, &value.range);
                is_categorical(value) && !values.chosen.iter().any(is_in_span)
            };
            let mut free: Vec<&ValueCandidate> = values.chosen.iter().chain(&values.known).filter(is_free).collect();
            for (act, subject) in &acts.subjects {
                self.add_subject(&mut reading, context, (*act, subject), &mut free, &acts);
            }
            for value in values.chosen.iter().filter(|value| !is_categorical(value)) {
                if !is_example(value) {
                    self.add_value(&mut reading, context, self.acts.span_act(&acts, context, &value.slot), value);
                } else if Some(&value.slot) == listed {
                    self.add_value(&mut reading, context, Act::Request, value);
                }
                reading.weigh(if values.known.contains(value) { 1.0 } else { UNKNOWN_VALUE }, String::new);
            }
            self.check_canonical(&mut reading);
        }
        if reading.frame.actions.is_empty() {
            (reading.confidence, reading.doubt) = (0.0, Some("the reader does not understand these words".into()));
        }
        reading
    }

    fn add_value(&self, reading: &mut Reading, context: &TurnContext<'_>, act: Act, value: &ValueCandidate) {
        let service = &self.schema().services[reading.service];
        let (action, span) = self.action_of(act, context.text, value, service);
        if !add_action(&mut reading.frame, (service, context.speaker), action, span) {
            reading.weigh(GUESS, || {
                format!("`{}` may be the value of {}", &context.text[value.range.clone()], value.slot)
            });
        }
    }

    /// Adds an act with its intent, or with a slot that has no span. A value that it takes is removed from `free`.
    fn add_subject(
        &self,
        reading: &mut Reading,
        context: &TurnContext<'_>,
        (act, subject): (Act, &Str),
        free: &mut Vec<&ValueCandidate>,
        acts: &ActPrediction,
    ) {
        if matches!(act, Act::InformIntent | Act::OfferIntent) {
            return reading.frame.actions.push(Action::with(act, "intent".into(), subject.clone(), subject.clone()));
        } else if act.is_valueless() {
            return reading.frame.actions.push(Action { slot: subject.clone(), ..Action::bare(act) });
        }
        let service = &self.schema().services[reading.service];
        let has_value = |value: &&&ValueCandidate| self.canonical(context.text, value, service).is_some();
        let own = || free.iter().filter(|value| value.slot == *subject);
        if let Some(&value) = own().find(has_value) {
            free.retain(|other| !text::overlap(&other.range, &value.range));
            return self.add_value(reading, context, act, value);
        }
        // Only "any" and a reference give a value without a span to a slot that is not categorical.
        let slot = slot_of(service, subject);
        let with_value = |value: &Str| match value.strip_prefix(REFERENCE) {
            Some(source) => by_reference(act, subject, source, context.history).map(|(it, span)| (it, Some(span))),
            None if value != DONTCARE && slot.is_some_and(|slot| !slot.allowed.contains(value)) => None,
            None => Some((Action::with(act, subject.clone(), value.clone(), value.clone()), None)),
        };
        let ranked = self.acts.rank_values(acts, subject);
        let mut options = ranked.into_iter().filter_map(|(value, margin)| Some((with_value(value)?, margin)));
        let Some(((action, span), margin)) = options.next() else {
            return reading.weigh(GUESS, || format!("a value of {subject} seems to be missing"));
        };
        let is_literal =
            slot.is_none_or(|slot| slot.kind != Type::YesNo) && action.values[0] != DONTCARE && span.is_none();
        let lead = margin - options.next().map_or(-1.0, |(_, second)| second);
        reading.weigh(if is_literal { GUESS } else { confidence_of(lead) }, || {
            format!("the value of {subject} is a guess")
        });
        add_action(&mut reading.frame, (service, context.speaker), action, span);
    }
}

impl Reader for Labeller<'_> {
    fn read(&self, history: &[Turn], speaker: Speaker, utterance: &str) -> Result<Vec<Frame>> {
        Ok(vec![self.read_turn(history, speaker, utterance, &Expected::default())?.frame])
    }
}
