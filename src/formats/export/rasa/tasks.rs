//! The intents that users ask for, each with the slots that its form must fill.

use std::collections::{BTreeMap, BTreeSet};

use super::entities::user_slots;
use super::intents;
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame};
use crate::dialogue::{Act, Speaker};
use crate::formats::export::labels::IntentNames;
use crate::schema::{DONTCARE, Intent, IntentKind, Schema, Service, SlotId};

/// The names of a service and of one of its intents.
pub(super) type TaskKey = (Str, Str);

/// What the dialogues show about each intent.
#[derive(Default)]
pub(super) struct TaskSurvey(BTreeMap<TaskKey, TaskCounts>);

#[derive(Default)]
struct TaskCounts {
    /// How often it was carried out, and how often each slot was given or confirmed before that.
    done: usize,
    slots: BTreeMap<Str, usize>,
    /// How often the system offered each other intent after it.
    offers: BTreeMap<Str, usize>,
}

/// An intent that the assistant carries out.
pub(super) struct Task<'a> {
    pub service: &'a Service,
    pub intent: &'a Intent,
    /// Its name in Rasa.
    pub name: String,
    /// The slots of its form. It has no form if there are none.
    pub asked: Vec<SlotId>,
    /// The slots that begin with a default value.
    pub defaults: Vec<(SlotId, &'a Str)>,
    /// The intent of the same service that is offered after its result.
    pub next: Option<Str>,
}

impl Task<'_> {
    pub fn key(&self) -> TaskKey {
        (self.service.name.clone(), self.intent.name.clone())
    }

    pub fn form(&self) -> Option<String> {
        (!self.asked.is_empty()).then(|| format!("{}_form", self.name.replace('/', "_")))
    }

    pub fn is_transaction(&self) -> bool {
        self.intent.kind == IntentKind::Transaction
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_transaction() && !self.asked.is_empty()
    }

    /// The slots that have a value when its form is complete.
    pub fn filled(&self) -> impl Iterator<Item = SlotId> {
        self.asked.iter().copied().chain(self.defaults.iter().map(|(slot, _)| *slot))
    }
}

/// Whether the system's `frame` reports that `intent` was carried out.
pub(super) fn has_result(frame: &Frame, intent: &str) -> bool {
    let is_called = match &frame.calls[..] {
        [] => frame.service_call.as_ref().is_some_and(|call| call.method == intent),
        calls => calls.iter().any(|call| call.name == intent && !call.failed),
    };
    (is_called || frame.has(Act::NotifySuccess)) && !frame.has(Act::NotifyFailure)
}

/// Each frame of `dialogue` with the position of its turn, and the active intent of its service if there is one.
pub(super) fn frames(dialogue: &Dialogue) -> impl Iterator<Item = (usize, &Frame, Option<&Str>)> {
    let mut active: BTreeMap<&Str, &Str> = BTreeMap::new();
    let all = dialogue.turns.iter().enumerate().flat_map(|(at, turn)| turn.frames.iter().map(move |frame| (at, frame)));
    all.map(move |(at, frame)| {
        active.extend(frame.state.as_ref().map(|state| (&frame.service, &state.active_intent)));
        (at, frame, active.get(&frame.service).copied())
    })
}

impl TaskSurvey {
    pub fn add(&mut self, dialogue: &Dialogue) {
        let mut given: BTreeSet<&Str> = BTreeSet::new();
        for (at, frame, active) in frames(dialogue) {
            let (key, is_user) =
                (|it: &Str| (frame.service.clone(), it.clone()), dialogue.turns[at].speaker == Speaker::User);
            if frame.has(Act::InformIntent) {
                given.clear();
            }
            for action in &frame.actions {
                if matches!(action.act, Act::InformIntent | Act::OfferIntent) {
                    self.0.entry(key(action.subject())).or_default();
                } else if action.act == if is_user { Act::Inform } else { Act::Confirm } {
                    given.insert(&action.slot);
                }
            }
            let Some((active, counts)) = active.and_then(|active| Some((active, self.0.get_mut(&key(active))?))) else {
                continue;
            };
            for offer in frame.actions.iter().filter(|it| it.act == Act::OfferIntent && !frame.has(Act::NotifyFailure))
            {
                *counts.offers.entry(offer.subject().clone()).or_default() += 1;
            }
            if has_result(frame, active) {
                counts.done += 1;
                std::mem::take(&mut given)
                    .into_iter()
                    .for_each(|slot| *counts.slots.entry(slot.clone()).or_default() += 1);
            }
        }
    }

    /// The intents of `schema` that a user asked for, or that the system offered.
    pub fn tasks<'a>(&self, schema: &'a Schema, names: &IntentNames) -> Vec<Task<'a>> {
        let task = |service: &'a Service, intent: &'a Intent| {
            let counts = self.0.get(&(service.name.clone(), intent.name.clone()))?;
            let (mut asked, mut defaults) = (required(service, intent, counts), Vec::new());
            for (slot, default) in intent.optional.iter().filter(|_| service.policy.is_none()) {
                match default.as_ref().filter(|value| *value != DONTCARE) {
                    // With a value from the start, the other intent's form would never ask for it.
                    Some(_) if service.intents.iter().any(|other| other.required.contains(slot)) => asked.push(*slot),
                    Some(value) => defaults.push((*slot, value)),
                    None => {}
                }
            }
            let offers = counts.offers.iter().filter(|(name, _)| **name != intent.name);
            let next = offers.max_by_key(|(_, count)| **count).map(|(name, _)| name.clone());
            Some(Task {
                service,
                intent,
                name: intents::name(names, &service.name, &intent.name),
                asked,
                defaults,
                next,
            })
        };
        let all =
            schema.services.iter().flat_map(|service| service.intents.iter().map(move |intent| (service, intent)));
        all.filter_map(|(service, intent)| task(service, intent)).collect()
    }
}

/// The slots that the user must give for `intent`. The parameters of a stateful intent are computed from other slots,
/// so the dialogues must show which those are. The slots that identify the customer come first.
fn required(service: &Service, intent: &Intent, counts: &TaskCounts) -> Vec<SlotId> {
    let Some(policy) = &service.policy else { return intent.required.clone() };
    let lookups = || policy.identify.iter().filter_map(|name| Some(&service.intents[service.intent(name)?].required));
    let is_anonymous = policy.anonymous.contains(&intent.name) || policy.hand_over.as_ref() == Some(&intent.name);
    let mut asked = lookups().next().filter(|_| !is_anonymous).cloned().unwrap_or_default();
    for (id, slot) in user_slots(service) {
        let is_usual = counts.slots.get(&slot.name).is_some_and(|count| 2 * count > counts.done);
        let is_needed = intent.required.contains(&id) || is_usual && lookups().all(|slots| !slots.contains(&id));
        if is_needed && !asked.contains(&id) {
            asked.push(id);
        }
    }
    asked
}
