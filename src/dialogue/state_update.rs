//! Runs the state tracker on a record, and writes each state with the words that were used for its values.

use super::act::{Act, Speaker};
use super::outline::{self, Values};
use super::record::{Action, Dialogue, Few, Frame, NO_INTENT, State, add_form};
use super::tracker::{Label, ServiceTracker};
use crate::Str;
use crate::schema::{DONTCARE, Schema, Service};

/// Numbers names as the schema does. A name that the schema lacks gets a further number, so that it
/// stays in the state and the validator can report it.
struct Numbering(Vec<Str>);

impl Numbering {
    fn number(&mut self, name: &Str) -> usize {
        self.0.iter().position(|other| other == name).unwrap_or_else(|| {
            self.0.push(name.clone());
            self.0.len() - 1
        })
    }
}

/// What has been said about one service.
struct RecordTracker<'a> {
    service: &'a Service,
    tracker: ServiceTracker,
    slots: Numbering,
    intents: Numbering,
    /// Each slot and canonical value that was mentioned, with the words for it.
    mentions: Vec<(Str, Str, Str)>,
}

/// Gives each user frame the state that follows from the acts so far. With `keep_values`, a stored
/// state keeps its canonical values, and only the words for them are updated.
pub fn update_states(dialogue: &mut Dialogue, schema: &Schema, keep_values: bool) {
    let mut trackers: Vec<RecordTracker<'_>> = Vec::new();
    for turn in &mut dialogue.turns {
        for frame in &mut turn.frames {
            let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
            let at = trackers.iter().position(|other| other.service.name == service.name).unwrap_or(trackers.len());
            trackers.extend((at == trackers.len()).then(|| RecordTracker::new(service)));
            let is_complete = |state: &State| state.canonical_values.0.len() == state.slot_values.0.len();
            let kept = frame.state.take().filter(|state| keep_values && is_complete(state));
            let whole = frame.with_whole_lists(service);
            let Some(mut state) = trackers[at].apply(turn.speaker, whole.as_ref().unwrap_or(frame), kept) else {
                continue;
            };
            let forms = |(slot, value): &(Str, Str)| (slot.clone(), trackers[at].forms(slot, value, &trackers));
            state.slot_values = state.canonical_values.0.iter().map(forms).collect();
            frame.state = Some(state);
        }
    }
}

impl<'a> RecordTracker<'a> {
    fn new(service: &'a Service) -> Self {
        Self {
            service,
            tracker: ServiceTracker::default(),
            slots: Numbering(service.slots.iter().map(|slot| slot.name.clone()).collect()),
            intents: Numbering(service.intents.iter().map(|intent| intent.name.clone()).collect()),
            mentions: Vec::new(),
        }
    }

    fn label<'f>(&mut self, action: &'f Action) -> Label<'f> {
        match (action.act, action.canonical()) {
            (act @ (Act::InformIntent | Act::OfferIntent), [name]) => Label::Intent(act, self.intents.number(name)),
            (act, [value]) if act.is_about_slots() => Label::Value(act, self.slots.number(&action.slot), value),
            // A bare SELECT accepts the offer, but one that names a slot does not.
            (Act::Select, _) if !action.slot.is_empty() => Label::Bare(Act::Other),
            (act, _) => Label::Bare(act),
        }
    }

    /// Applies a frame. For a user frame, returns the state without its words: the `kept` one, if there is one.
    fn apply(&mut self, speaker: Speaker, frame: &Frame, kept: Option<State>) -> Option<State> {
        for action in frame.actions.iter().filter(|action| action.act.is_about_slots()) {
            let said = action.canonical().iter().zip(&action.values);
            self.mentions.extend(said.map(|(value, words)| (action.slot.clone(), value.clone(), words.clone())));
        }
        let labels: Vec<Label<'_>> = frame.actions.iter().map(|action| self.label(action)).collect();
        if speaker == Speaker::System {
            self.tracker.apply_system(self.service, labels.into_iter());
            return None;
        }
        if let Some(State { active_intent, canonical_values, .. }) = &kept {
            let has_intent = active_intent != NO_INTENT && !active_intent.is_empty();
            let values = canonical_values.0.iter().map(|(slot, value)| (self.slots.number(slot), value.clone()));
            let values = Values(values.collect());
            self.tracker.state =
                outline::State { intent: has_intent.then(|| self.intents.number(active_intent)), values };
            return kept;
        }
        self.tracker.apply_user(self.service, labels.into_iter());
        let outline::State { intent, values } = &self.tracker.state;
        let requests = frame.actions.iter().filter(|action| action.act == Act::Request);
        Some(State {
            active_intent: intent.map_or(NO_INTENT.into(), |intent| self.intents.0[intent].clone()),
            requested_slots: requests.map(|action| action.slot.clone()).collect(),
            canonical_values: values
                .0
                .iter()
                .map(|(slot, value)| (self.slots.0[*slot].clone(), value.clone()))
                .collect(),
            ..State::default()
        })
    }

    /// The words that the state lists for `value`.
    fn forms(&self, slot: &Str, value: &Str, all: &[Self]) -> Few<Str> {
        let mut forms = Few::new();
        if value != DONTCARE && self.service.slot(slot).is_some_and(|slot| !self.service.slots[slot].categorical) {
            for (.., words) in self.mentions.iter().filter(|(of, said, _)| of == slot && said == value) {
                add_form(&mut forms, words);
            }
            // A value that was carried over without being said keeps the words that it had under another slot.
            if forms.is_empty() {
                let elsewhere = all.iter().flat_map(|other| &other.mentions).rfind(|(_, said, _)| said == value);
                forms.extend(elsewhere.map(|(.., words)| words.clone()));
            }
        }
        if forms.is_empty() { [value.clone()].into() } else { forms }
    }
}
