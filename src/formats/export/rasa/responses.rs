//! Chooses the assistant's responses from the system's turns.
//!
//! A value that the form has filled becomes `{slot}`. Any other value is the result of a call, which the assistant
//! cannot make without an action server, so it stays in the text as a sample.

use std::collections::BTreeMap;
use std::ops::Range;

use super::entities::{Entities, user_slots};
use super::tasks::{Task, TaskKey, frames, has_result};
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::formats::export::labels::{self, plain};
use crate::formats::export::writer::Encoding;
use crate::schema::{SlotId, Type};

/// The number of turns that are kept for one purpose and one set of slots.
const MAX_CANDIDATES: usize = 20;
/// The maximum number of variants of one response.
const MAX_VARIANTS: usize = 3;

/// What a response is for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    /// It asks for a slot of a service.
    Ask(Str, Str),
    Confirm(TaskKey),
    Result(TaskKey),
    /// It offers to carry out the intent.
    Offer(TaskKey),
    /// It answers a question about the slot with this plain name.
    Answer(String),
    /// It has only this act.
    Act(&'static str),
}

pub(super) const GREET: Purpose = Purpose::Act("greet");
pub(super) const ANYTHING_ELSE: Purpose = Purpose::Act("anything_else");
pub(super) const GOODBYE: Purpose = Purpose::Act("goodbye");
/// Rasa says `utter_default` when no rule applies.
pub(super) const DEFAULT: Purpose = Purpose::Act("default");

/// A value that a turn states.
struct StatedValue {
    slot: Option<SlotId>,
    canonical: Str,
    /// Where it is in the text, unless the words only imply it or the slot has several values.
    bytes: Option<Range<usize>>,
}

struct Candidate {
    text: String,
    values: Vec<StatedValue>,
    /// Whether it follows thanks or a no, so that it may begin with "You're welcome" or "Sorry".
    is_reaction: bool,
}

/// The variants of a response.
pub(super) struct Response {
    pub texts: Vec<String>,
    /// Whether they state a result from one of the dialogues.
    pub has_samples: bool,
}

/// For each stated value: its slot, whether it has a span, and whether it is a default or the number one.
type Shape = Vec<(Option<SlotId>, bool, bool)>;

#[derive(Default)]
pub(super) struct Responses {
    /// They are grouped by `is_reaction` and by shape, so that a rare kind of turn is kept too.
    candidates: BTreeMap<Purpose, BTreeMap<(bool, Shape), Vec<Candidate>>>,
    /// By service and slot: how often the system used each expression for its default value.
    default_words: BTreeMap<(Str, SlotId), BTreeMap<Str, usize>>,
}

/// What the system's `frame` could be a response for, while `active` is the user's intent.
fn purpose(frame: &Frame, active: Option<&Str>) -> Option<Purpose> {
    let first = frame.actions.first()?;
    let only = |acts: &[Act]| frame.actions.iter().all(|action| acts.contains(&action.act));
    let has_one_slot = !first.slot.is_empty() && frame.actions.iter().all(|action| action.slot == first.slot);
    let key = |intent: &Str| (frame.service.clone(), intent.clone());
    let reports = [Act::NotifySuccess, Act::Offer, Act::Inform, Act::InformCount];
    Some(match () {
        () if only(&[Act::Request]) && has_one_slot => Purpose::Ask(frame.service.clone(), first.slot.clone()),
        () if only(&[Act::Confirm, Act::Inform]) && frame.has(Act::Confirm) => Purpose::Confirm(key(active?)),
        () if only(&reports) && active.is_some_and(|it| has_result(frame, it)) => Purpose::Result(key(active?)),
        () if only(&[Act::OfferIntent]) => Purpose::Offer(key(first.subject())),
        () if only(&[Act::Inform]) && has_one_slot => Purpose::Answer(plain(&first.slot)),
        () if only(&[Act::ReqMore]) => ANYTHING_ELSE,
        () if only(&[Act::Greeting, Act::ReqMore]) => GREET,
        () if only(&[Act::Goodbye]) => GOODBYE,
        () if only(&[Act::CantUnderstand]) => DEFAULT,
        () => return None,
    })
}

impl Responses {
    pub fn add(&mut self, dialogue: &Dialogue, job: &mut Encoding<'_>) {
        for (at, frame, active) in frames(dialogue) {
            let (turn, service) = (&dialogue.turns[at], job.service(&frame.service));
            // Rasa would take the braces of a text for a slot.
            let text = &turn.utterance;
            let is_usable = turn.speaker == Speaker::System && turn.frames.len() == 1 && !text.contains(['{', '}']);
            let Some(purpose) = purpose(frame, active).filter(|_| is_usable && !text.trim().is_empty()) else {
                continue;
            };
            let (mentions, mut values, mut shape) = (labels::mentions(turn, job), Vec::new(), Shape::new());
            for action in frame.actions.iter().filter(|action| action.act != Act::OfferIntent) {
                let (slot, Some(canonical)) = (service.slot(&action.slot), action.canonical().first()) else {
                    continue;
                };
                if action.act == Act::Request && slot.is_some_and(|slot| service.slots[slot].categorical) {
                    continue;
                }
                let bytes = match Vec::from_iter(mentions.iter().filter(|mention| *mention.slot == action.slot))[..] {
                    [mention] if action.values.len() == 1 => Some(mention.bytes.clone()),
                    _ => None,
                };
                let mut optional = service.intents.iter().flat_map(|intent| &intent.optional);
                let is_default = optional.any(|(id, value)| Some(*id) == slot && value.as_ref() == Some(canonical));
                if let Some((slot, bytes)) = slot.zip(bytes.clone()).filter(|_| is_default) {
                    let words = self.default_words.entry((service.name.clone(), slot)).or_default();
                    *words.entry(text[bytes].into()).or_default() += 1;
                }
                shape.push((slot, bytes.is_some(), is_default || canonical == "1"));
                values.push(StatedValue { slot, canonical: canonical.clone(), bytes });
            }
            shape.sort_unstable();
            let mut before = dialogue.turns[..at].last().into_iter().flat_map(Turn::actions);
            let is_reaction = before.any(|it| matches!(it.act, Act::ThankYou | Act::Negate | Act::NegateIntent));
            let known = self.candidates.entry(purpose).or_default().entry((is_reaction, shape)).or_default();
            if known.len() < MAX_CANDIDATES && known.iter().all(|candidate| candidate.text != *text) {
                known.push(Candidate { text: text.clone(), values, is_reaction });
            }
        }
    }

    /// The words that the system uses most for the default value of `slot`, such as "today".
    pub fn default_words(&self, service: &Str, slot: SlotId) -> Option<&Str> {
        let words = self.default_words.get(&(service.clone(), slot))?;
        words.iter().max_by_key(|(_, count)| **count).map(|(words, _)| words)
    }

    /// The best turns for `purpose`. If they follow the form of a `task`, they state the values of its slots.
    pub fn best(&self, purpose: &Purpose, task: Option<&Task<'_>>, entities: &Entities) -> Option<Response> {
        let candidates = self.candidates.get(purpose)?.values().flatten();
        let is_confirmation = matches!(purpose, Purpose::Confirm(_));
        let mut rated: Vec<(Cost, String)> = match task {
            Some(task) => candidates.filter_map(|it| self.template(it, task, is_confirmation, entities)).collect(),
            None => candidates.map(|it| (Cost { samples: it.values.len(), ..Cost::of(it) }, it.text.clone())).collect(),
        };
        // A longer text is more likely to have words that fit only its own dialogue.
        rated.sort_by_key(|(cost, text)| (*cost, text.len()));
        let (best, mut texts) = (rated.first()?.0, Vec::new());
        for (_, text) in rated.into_iter().take_while(|(cost, _)| *cost == best) {
            if texts.len() < MAX_VARIANTS && !texts.contains(&text) {
                texts.push(text);
            }
        }
        Some(Response { texts, has_samples: best.samples > 0 })
    }

    /// The text of `candidate` with `{slot}` for the values of `task`. There is none if the text would state a value
    /// that the user may have given differently.
    fn template(
        &self,
        candidate: &Candidate,
        task: &Task<'_>,
        is_confirmation: bool,
        entities: &Entities,
    ) -> Option<(Cost, String)> {
        let (service, mut cost, mut places) = (task.service, Cost::of(candidate), Vec::new());
        for StatedValue { slot, canonical, bytes } in &candidate.values {
            match *slot {
                Some(slot) if task.filled().any(|filled| filled == slot) => {
                    let bytes = bytes.clone()?;
                    // The words around a value may fit only that value: "one ticket", or "on" before a date.
                    let is_singular = service.slots[slot].kind == Type::Number && canonical == "1";
                    let words = self.default_words(&service.name, slot);
                    cost.awkward +=
                        usize::from(words.map_or(is_singular, |words| *words != candidate.text[bytes.clone()]));
                    places.push((bytes, &entities.of(service, slot).slot));
                }
                Some(slot) if is_confirmation && user_slots(service).any(|(id, _)| id == slot) => return None,
                Some(slot) if task.intent.parameters().any(|parameter| parameter == slot) => return None,
                _ => cost.samples += 1,
            }
        }
        if is_confirmation {
            cost.missing =
                task.filled().filter(|slot| candidate.values.iter().all(|it| it.slot != Some(*slot))).count();
        }
        places.sort_by_key(|(bytes, _)| std::cmp::Reverse(bytes.start));
        places.dedup();
        let mut text = candidate.text.clone();
        places.into_iter().for_each(|(bytes, slot)| text.replace_range(bytes, &format!("{{{slot}}}")));
        Some((cost, text))
    }
}

/// How badly a turn serves as a response. The first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The slots that a confirmation leaves out.
    missing: usize,
    samples: usize,
    /// The slots whose surrounding words may not fit other values.
    awkward: usize,
    is_reaction: bool,
}

impl Cost {
    fn of(candidate: &Candidate) -> Self {
        Self { is_reaction: candidate.is_reaction, ..Self::default() }
    }
}
