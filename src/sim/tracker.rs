//! The dialogue state, which follows from the acts alone.

use smallvec::SmallVec;

use crate::dialogue::{Act, Item, Move, State, TemplateKey, Values};
use crate::schema::Schema;

#[derive(Clone)]
pub(crate) struct StateTracker<'a> {
    schema: &'a Schema,
    /// The services that have come up.
    states: SmallVec<[(usize, State); 3]>,
    empty: State,
    /// What enters the state if the user selects the entity on offer.
    offered: Values,
    /// What enters it if the user says yes to a confirmation or a counter-offer.
    proposed: Values,
}

impl<'a> StateTracker<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        Self {
            schema,
            states: SmallVec::new(),
            empty: State::default(),
            offered: Values::default(),
            proposed: Values::default(),
        }
    }

    pub fn state(&self, service: usize) -> &State {
        self.states.iter().find(|(known, _)| *known == service).map_or(&self.empty, |(_, state)| state)
    }

    /// Applies a user's turn, and returns the state of each service in it.
    pub fn hear_user(&mut self, moves: &[Move]) -> SmallVec<[State; 1]> {
        let mut snapshots = SmallVec::new();
        for frame in moves.chunk_by(|a, b| a.service == b.service) {
            let at = self.states.iter().position(|(known, _)| *known == frame[0].service).unwrap_or_else(|| {
                self.states.push((frame[0].service, State::default()));
                self.states.len() - 1
            });
            let state = &mut self.states[at].1;
            for said in frame {
                let mut take =
                    |values: &Values| values.0.iter().for_each(|(slot, value)| state.values.set(*slot, value.clone()));
                match said.template_key.acts() {
                    [Act::Select] => take(&self.offered),
                    [Act::Affirm] => take(&self.proposed),
                    [Act::InformIntent | Act::AffirmIntent] => state.intent = Some(said.intent),
                    [Act::NegateIntent] | [Act::Negate, Act::ThankYou] => state.intent = None,
                    _ => {}
                }
                let parameters = self.schema.services[said.service].parameters;
                // Picking one member of a list only tells which was meant.
                let slots = &self.schema.services[said.service].slots;
                let is_whole = |item: &Item| item.is_list() || !slots[item.slot].is_list();
                let has_values = said.template_key.item_act().is_some_and(|act| !act.is_valueless());
                for item in said.items.iter().filter(|item| has_values && parameters.has(item.slot) && is_whole(item)) {
                    state.values.set(item.slot, item.value.clone());
                }
            }
            snapshots.push(state.clone());
        }
        snapshots
    }

    pub fn hear_system(&mut self, moves: &[Move]) {
        for said in moves {
            let service = &self.schema.services[said.service];
            let values = said.items.iter().map(|item| (item.slot, item.value.clone()));
            match said.template_key {
                TemplateKey::Result if service.policy.is_some() => self.offered = Values::default(),
                TemplateKey::Offer | TemplateKey::Another | TemplateKey::Result => {
                    let offers = &service.intents[said.intent].plan.offers;
                    self.offered = Values(
                        values.filter(|(slot, _)| offers.contains(slot) && service.parameters.has(*slot)).collect(),
                    );
                }
                TemplateKey::Confirm | TemplateKey::CounterOffer => self.proposed = Values(values.collect()),
                _ => {}
            }
        }
    }
}
