//! Works out the states of a record from its acts.

use super::act::{Act, Speaker};
use super::record::{Action, Dialogue, Few, Frame, NO_INTENT, State};
use crate::Str;
use crate::schema::{DONTCARE, Schema, Service};

/// What has been said about one service.
#[derive(Default)]
struct ServiceState {
    state: State,
    /// Slots, canonical values, and the words for them.
    heard: Vec<(Str, Str, Str)>,
    offered: Vec<(Str, Str)>,
    proposed: Vec<(Str, Str)>,
    offered_intent: Str,
}

fn values(frame: &Frame, act: Act) -> impl Iterator<Item = (Str, Str)> {
    let single = frame.actions.iter().filter(move |action| action.act == act && action.values.len() == 1);
    single.map(|action| (action.slot.clone(), action.canonical()[0].clone()))
}

/// Gives each user's frame the state that the acts so far lead to. With `keep`, the canonical values
/// that a state has stay, and only the words for them are brought up to date.
pub fn update_states(dialogue: &mut Dialogue, schema: &Schema, keep: bool) {
    let mut memories: Vec<(Str, ServiceState)> = Vec::new();
    for turn in &mut dialogue.turns {
        for frame in &mut turn.frames {
            let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
            let at = memories.iter().position(|(name, _)| *name == frame.service).unwrap_or(memories.len());
            memories.extend((at == memories.len()).then(|| (frame.service.clone(), ServiceState::default())));
            let (memory, stored) = (&mut memories[at].1, frame.state.take());
            let whole = frame.with_whole_lists(service);
            let acts = whole.as_ref().unwrap_or(frame);
            for action in acts.actions.iter().filter(|action| action.act.is_about_slots()) {
                let said = action.canonical().iter().zip(&action.values);
                memory.heard.extend(said.map(|(value, words)| (action.slot.clone(), value.clone(), words.clone())));
            }
            if turn.speaker == Speaker::System {
                memory.hear_system(acts, service);
                continue;
            }
            match stored.filter(|state| keep && state.canonical_values.0.len() == state.slot_values.0.len()) {
                Some(state) => memory.state = state,
                None => memory.hear_user(acts, service),
            }
            let memory = &memories[at].1;
            let forms = |(slot, value): &(Str, Str)| (slot.clone(), memory.forms(service, slot, value, &memories));
            let slot_values = memory.state.canonical_values.0.iter().map(forms).collect();
            frame.state = Some(State { slot_values, ..memory.state.clone() });
        }
    }
}

impl ServiceState {
    fn hear_system(&mut self, frame: &Frame, service: &Service) {
        let counters = frame.has(Act::NotifyFailure) && frame.has(Act::Offer);
        self.proposed = values(frame, if counters { Act::Offer } else { Act::Confirm }).collect();
        // A stateful service offers only answers, and taking note of one settles no value.
        if frame.has(Act::Offer) && !counters && service.policy.is_none() {
            self.offered = values(frame, Act::Offer).collect();
        }
        self.offered_intent = values(frame, Act::OfferIntent).next().map(|(_, intent)| intent).unwrap_or_default();
    }

    fn hear_user(&mut self, frame: &Frame, service: &Service) {
        let state = &mut self.state;
        let drops = frame.has(Act::NegateIntent) || frame.has(Act::Negate) && frame.has(Act::ThankYou);
        state.active_intent = match values(frame, Act::InformIntent).last() {
            Some((_, intent)) => intent,
            None if frame.has(Act::AffirmIntent) && !self.offered_intent.is_empty() => self.offered_intent.clone(),
            None if drops || state.active_intent.is_empty() => NO_INTENT.into(),
            None => state.active_intent.clone(),
        };
        let asked = |action: &&Action| action.act == Act::Request;
        state.requested_slots = frame.actions.iter().filter(asked).map(|action| action.slot.clone()).collect();
        let selects = frame.actions.iter().any(|action| action.act == Act::Select && action.slot.is_empty());
        let taken =
            self.offered.iter().filter(|_| selects).chain(self.proposed.iter().filter(|_| frame.has(Act::Affirm)));
        let is_parameter = |(slot, _): &(Str, Str)| service.slot(slot).is_some_and(|slot| service.parameters.has(slot));
        for (slot, value) in
            taken.cloned().chain(values(frame, Act::Select)).filter(is_parameter).chain(values(frame, Act::Inform))
        {
            match state.canonical_values.0.iter_mut().find(|(known, _)| *known == slot) {
                Some((_, old)) => *old = value,
                None => state.canonical_values.0.push((slot, value)),
            }
        }
    }

    fn forms(&self, service: &Service, slot: &Str, value: &Str, all: &[(Str, ServiceState)]) -> Few<Str> {
        let mut forms = Few::new();
        if value != DONTCARE && service.slot(slot).is_some_and(|slot| !service.slots[slot].categorical) {
            for (.., words) in self.heard.iter().filter(|(of, said, _)| of == slot && said == value) {
                super::record::add_form(&mut forms, words);
            }
            // A value that carried over unsaid has the words that it had under another slot.
            if forms.is_empty() {
                let elsewhere = all.iter().flat_map(|(_, memory)| &memory.heard).rfind(|(_, said, _)| said == value);
                forms.extend(elsewhere.map(|(.., words)| words.clone()));
            }
        }
        if forms.is_empty() { [value.clone()].into() } else { forms }
    }
}
