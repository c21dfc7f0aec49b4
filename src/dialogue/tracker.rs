//! The dialogue state tracker. The state follows from the acts alone.

use smallvec::SmallVec;

use super::act::Act;
use super::item::Item;
use super::outline::{Move, State, Values};
use crate::Str;
use crate::schema::{Schema, Service, SlotId};

/// An act of a frame, with all that the state update needs to know of it.
#[derive(Clone, Copy)]
pub(super) enum Label<'a> {
    Bare(Act),
    Intent(Act, usize),
    Value(Act, SlotId, &'a Str),
}

/// The state of one service, and what the system has put to the user.
#[derive(Clone, Default)]
pub(super) struct ServiceTracker {
    pub state: State,
    /// The values that enter the state if the user selects the offered entity.
    offered: Values,
    /// The values that enter the state if the user affirms a confirmation or a counter-offer.
    proposed: Values,
    offered_intent: Option<usize>,
}

impl ServiceTracker {
    pub fn apply_system<'a>(&mut self, service: &Service, labels: impl Iterator<Item = Label<'a>>) {
        // A schema that was read without its data does not say which slots identify an offer.
        let intent = self.state.intent.and_then(|intent| service.intents.get(intent));
        let identifying = intent.map_or(&[][..], |intent| &intent.plan.offers);
        let (mut offered, mut has_failed) = (None::<Values>, false);
        self.proposed.0.clear();
        self.offered_intent = None;
        for label in labels {
            match label {
                Label::Bare(Act::NotifyFailure) | Label::Value(Act::NotifyFailure, ..) => has_failed = true,
                Label::Intent(Act::OfferIntent, intent) => self.offered_intent = self.offered_intent.or(Some(intent)),
                Label::Value(Act::Confirm, slot, value) if is_parameter(service, slot) => {
                    self.proposed.0.push((slot, value.clone()))
                }
                Label::Value(Act::Offer, slot, value) => {
                    offered.get_or_insert_default().0.extend(is_parameter(service, slot).then(|| (slot, value.clone())))
                }
                _ => {}
            }
        }
        match offered {
            Some(counter_offer) if has_failed => self.proposed = counter_offer,
            // A stateful service offers only answers. Acknowledging an answer adds no value to the state.
            Some(mut offered) if service.policy.is_none() => {
                offered.0.retain(|(slot, _)| identifying.is_empty() || identifying.contains(slot));
                self.offered = offered;
            }
            _ => {}
        }
    }

    pub fn apply_user<'a>(&mut self, service: &Service, labels: impl Iterator<Item = Label<'a>> + Clone) {
        let values = &mut self.state.values;
        let (mut new_intent, mut drops_intent, mut negates, mut thanks) = (None, false, false, false);
        for label in labels.clone() {
            match label {
                Label::Intent(Act::InformIntent, intent) => new_intent = Some(intent),
                Label::Bare(Act::AffirmIntent) => new_intent = new_intent.or(self.offered_intent),
                Label::Bare(Act::NegateIntent) => drops_intent = true,
                Label::Bare(Act::Negate) => negates = true,
                Label::Bare(Act::ThankYou) => thanks = true,
                Label::Bare(Act::Select) => values.merge(&self.offered),
                Label::Bare(Act::Affirm) => values.merge(&self.proposed),
                Label::Value(Act::Select, slot, value) if is_parameter(service, slot) => {
                    values.set(slot, value.clone())
                }
                _ => {}
            }
        }
        // A stated value replaces one that the same turn accepts.
        for label in labels {
            if let Label::Value(Act::Inform, slot, value) = label {
                values.set(slot, value.clone());
            }
        }
        self.state.intent = new_intent.or(self.state.intent.filter(|_| !(drops_intent || negates && thanks)));
    }
}

fn is_parameter(service: &Service, slot: SlotId) -> bool {
    slot < service.slots.len() && service.parameters.has(slot)
}

/// Tracks the state of every service from the moves of an outline.
#[derive(Clone)]
pub(crate) struct StateTracker<'a> {
    schema: &'a Schema,
    /// The services that have been mentioned.
    services: SmallVec<[(usize, ServiceTracker); 2]>,
    empty: State,
}

impl<'a> StateTracker<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        Self { schema, services: SmallVec::new(), empty: State::default() }
    }

    pub fn state(&self, service: usize) -> &State {
        self.services.iter().find(|(id, _)| *id == service).map_or(&self.empty, |(_, tracker)| &tracker.state)
    }

    fn tracker(&mut self, service: usize) -> &mut ServiceTracker {
        let position = self.services.iter().position(|(id, _)| *id == service).unwrap_or_else(|| {
            self.services.push((service, ServiceTracker::default()));
            self.services.len() - 1
        });
        &mut self.services[position].1
    }

    /// Applies a user's turn, and returns the state of each service in it.
    pub fn apply_user(&mut self, moves: &[Move]) -> SmallVec<[State; 1]> {
        let apply = |frame: &[Move]| {
            let (service, tracker) = (&self.schema.services[frame[0].service], self.tracker(frame[0].service));
            tracker.apply_user(service, labels(service, frame));
            tracker.state.clone()
        };
        moves.chunk_by(|a, b| a.service == b.service).map(apply).collect()
    }

    pub fn apply_system(&mut self, moves: &[Move]) {
        for frame in moves.chunk_by(|a, b| a.service == b.service) {
            let service = &self.schema.services[frame[0].service];
            self.tracker(frame[0].service).apply_system(service, labels(service, frame));
        }
    }
}

fn labels<'a>(service: &'a Service, moves: &'a [Move]) -> impl Iterator<Item = Label<'a>> + Clone {
    moves.iter().flat_map(move |said| {
        let acts = said.template_key.acts().iter().map(move |&act| match act {
            Act::InformIntent | Act::OfferIntent => Label::Intent(act, said.intent),
            _ => Label::Bare(act),
        });
        // Picking one member of a list only tells which member was meant.
        let is_whole = move |item: &&Item| item.is_list() || !service.slots[item.slot].is_list();
        let act = said.template_key.item_act().filter(|act| !act.is_valueless());
        let items = said.items.iter().filter(is_whole);
        acts.chain(items.filter_map(move |item| Some(Label::Value(act?, item.slot, &item.value))))
    })
}
