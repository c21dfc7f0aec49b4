//! The system: a state machine that sees only the user's acts, the state and the services.

use rand::RngExt;

use crate::Result;
use crate::backend::records::RecordBackend;
use crate::backend::{Fact, TableBackend};
use crate::dialogue::{Call, CallResult, Customer, Item, Move, Speaker, TemplateKey, Turn, Values};
use crate::goal::{Rates, neighbour};
use crate::random::{Draw, Rng};
use crate::schema::{Compare, IntentKind, Schema, SlotId, SlotSet};
use crate::sim::stateful::Assistant;
use crate::sim::tracker::StateTracker;

/// What the system is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum SystemPhase {
    /// A task, or the end.
    Open,
    /// The values that it asked for.
    Asking,
    /// A verdict on an entity, or on an answer.
    Offering,
    /// A yes or no to the next intent.
    Proposing,
    /// A yes or no to a transaction.
    Confirming,
    /// A yes or no to a counter-offer.
    Countering,
}

/// How much the system says. It varies this where the usual has no words.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SystemStyle {
    Usual,
    /// An offer has nothing extra.
    Plain,
    /// An offer repeats some of what was asked for.
    Echoing,
    /// An offer has only what a later step needs, and a confirmation only some of the values.
    Terse,
}

/// A value that is not to be had, as the goal has it.
#[derive(Clone, Copy)]
pub(crate) struct UnavailableValue {
    pub slot: SlotId,
    /// Whether the service has something near it to offer.
    pub counter: bool,
}

#[derive(Clone)]
pub(crate) struct RuleBasedSystem<'a> {
    schema: &'a Schema,
    rates: &'a Rates,
    salt: u64,
    phase: SystemPhase,
    service: usize,
    intent: usize,
    /// The results of the last call, and which of them is under discussion.
    results: Vec<CallResult>,
    focus: usize,
    /// The entities of this search that the user has heard of.
    offered: Vec<u64>,
    /// The parameters of that call.
    parameters: Values,
    /// The results that later ones must agree with.
    facts: Vec<Fact<'a>>,
    /// Which of them is the row that the user selected, and the values by which it was offered.
    chosen: Option<(usize, Values)>,
    asked_optional: bool,
    pub manner: SystemStyle,
    /// Whether this transaction has failed once, after which its fallback must not.
    has_refused: bool,
    /// How often in a row the user was not understood.
    misheard: usize,
    /// The policy for each stateful service, with the records of the customer.
    assistants: Vec<Assistant<'a>>,
    /// The moves and the call of the turn being made.
    said: Vec<Move>,
    call: Option<Call>,
}

impl<'a> RuleBasedSystem<'a> {
    pub fn new(schema: &'a Schema, customers: &[Customer], rates: &'a Rates, rng: &mut Rng) -> Self {
        let assistant = |Customer { service, key, .. }: &Customer| {
            RecordBackend::new(&schema.services[*service], key.clone()).map(|backend| Assistant::new(*service, backend))
        };
        Self {
            assistants: customers.iter().filter_map(assistant).collect(),
            schema,
            rates,
            salt: rng.random(),
            phase: SystemPhase::Open,
            service: 0,
            intent: 0,
            results: Vec::new(),
            focus: 0,
            offered: Vec::new(),
            parameters: Values::default(),
            facts: Vec::new(),
            chosen: None,
            asked_optional: false,
            manner: SystemStyle::Usual,
            has_refused: false,
            misheard: 0,
            said: Vec::new(),
            call: None,
        }
    }

    /// The entity under discussion.
    pub fn focus(&self) -> Option<&CallResult> {
        self.results.get(self.focus)
    }

    fn backend(&self) -> TableBackend<'a, '_> {
        let service = &self.schema.services[self.service];
        TableBackend { service, intent: &service.intents[self.intent], salt: self.salt, facts: &self.facts }
    }

    /// Keeps the result under discussion for the rest of the dialogue.
    fn remember(&mut self) {
        let TableBackend { service, intent, .. } = self.backend();
        let fact =
            |result: &CallResult| Fact { service, intent, parameters: self.parameters.clone(), result: result.clone() };
        let fact = self.focus().map(fact);
        self.facts.extend(fact);
    }

    /// Adds the call to the turn being made, with the present results.
    fn record_call(&mut self, parameters: Values) {
        self.parameters.clone_from(&parameters);
        self.call = Some(Call { intent: self.intent, parameters, results: self.results.clone() });
    }

    fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        self.said.push(Move::new(template_key, self.service, self.intent, items));
    }

    /// Answers a user's turn. `failing` is what the service cannot honour, should it be called.
    pub fn reply(
        &mut self,
        heard: &[Move],
        tracker: &StateTracker<'_>,
        failing: Option<UnavailableValue>,
        rng: &mut Rng,
    ) -> Result<Turn> {
        let has = |template_key: TemplateKey| heard.iter().any(|said| said.template_key == template_key);
        if let Some(last) = heard.last().filter(|last| last.service != self.service) {
            (self.service, self.intent, self.chosen) = (last.service, last.intent, None);
        }
        let state = &tracker.state(self.service).values;
        let plain = heard.iter().all(|said| {
            matches!(
                said.template_key,
                TemplateKey::Hello
                    | TemplateKey::Repeat
                    | TemplateKey::Intent
                    | TemplateKey::NextIntent
                    | TemplateKey::Answer
            )
        });
        if plain
            && heard.iter().any(|said| !said.items.is_empty())
            && self.misheard < 2
            && rng.chance(self.rates.misheard)
        {
            self.misheard += 1;
            self.say(TemplateKey::CantUnderstand, Vec::new());
            return Ok(Turn::new(Speaker::System, std::mem::take(&mut self.said)));
        }
        self.misheard = 0;
        let service = self.service;
        let assistant = self.assistants.iter().position(|assistant| assistant.service == service);
        heard.iter().filter(|said| said.service == service && assistant.is_none()).for_each(|said| self.note(said));
        let questions =
            heard.iter().find(|said| said.template_key == TemplateKey::Question).map_or(&[][..], |said| &said.items);
        let informs = heard.iter().any(|said| {
            said.template_key.starts_intent() || said.template_key.item_act() == Some(crate::dialogue::Act::Inform)
        });
        if has(TemplateKey::Hello) && informs && rng.chance(0.4) {
            self.say(TemplateKey::Greet, Vec::new());
        }
        match self.phase {
            _ if has(TemplateKey::Bye) || has(TemplateKey::NothingElse) => self.say(TemplateKey::Farewell, Vec::new()),
            _ if let Some(at) = assistant.filter(|_| informs || !has(TemplateKey::Hello)) => {
                let mut turn = self.assistants[at].reply(heard, rng)?;
                turn.moves.splice(..0, self.said.drain(..));
                return Ok(turn);
            }
            _ if informs => self.advance(state, rng),
            _ if has(TemplateKey::Hello) => self.say(TemplateKey::Welcome, Vec::new()),
            SystemPhase::Asking if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.advance(state, rng);
            }
            _ if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.offer_more();
            }
            SystemPhase::Confirming | SystemPhase::Countering
                if has(TemplateKey::Affirm) || has(TemplateKey::Accept) =>
            {
                self.transact(state, questions, failing, rng)
            }
            _ if !questions.is_empty() => self.inform(questions.iter().map(|item| item.slot), questions.len() == 1),
            SystemPhase::Offering if has(TemplateKey::GiveUp) => self.offer_more(),
            SystemPhase::Offering if has(TemplateKey::Alternatives) || has(TemplateKey::Decline) => {
                self.offer_next(rng)
            }
            SystemPhase::Offering if heard.iter().any(|said| is_selection(said.template_key)) => self.propose(rng),
            _ => self.offer_more(),
        }
        Ok(Turn { call: self.call.take(), ..Turn::new(Speaker::System, std::mem::take(&mut self.said)) })
    }

    /// Takes in a selection or a new intent.
    fn note(&mut self, said: &Move) {
        let TableBackend { service, intent, .. } = self.backend();
        if let (TemplateKey::Choose, [item]) = (said.template_key, &said.items[..]) {
            self.focus =
                self.results.iter().position(|found| found.get(service, item.slot) == Some(&item.value)).unwrap_or(0);
        }
        if is_selection(said.template_key) {
            let values = |found: &CallResult| {
                Values(
                    intent
                        .plan
                        .offers
                        .iter()
                        .filter_map(|&slot| Some((slot, found.get(service, slot)?.clone())))
                        .collect(),
                )
            };
            let offered = self.focus().filter(|found| found.row.is_some()).map(values);
            self.chosen = offered.map(|values| (self.facts.len(), values)).or(self.chosen.take());
            self.remember();
        }
        if said.template_key.starts_intent() && said.template_key != TemplateKey::Retry {
            self.chosen = self
                .chosen
                .take()
                .filter(|_| service.intents[said.intent].plan.continues && intent.plan.next.contains(&said.intent));
            (self.intent, self.asked_optional, self.has_refused) = (said.intent, false, false);
            self.offered.clear();
        }
    }

    /// Asks for what is missing, or else goes ahead.
    fn advance(&mut self, state: &Values, rng: &mut Rng) {
        let TableBackend { service, intent, .. } = self.backend();
        let mut missing: Vec<SlotId> =
            intent.plan.needs.iter().copied().filter(|&slot| state.definite(slot).is_none()).collect();
        if missing.is_empty() && intent.kind == IntentKind::Search && !std::mem::replace(&mut self.asked_optional, true)
        {
            let open: Vec<SlotId> = intent
                .plan
                .wishes
                .iter()
                .copied()
                .filter(|&slot| state.get(slot).is_none() && intent.default(slot).is_none())
                .collect();
            let blank = intent.parameters().all(|slot| state.get(slot).is_none());
            missing.extend(rng.pick(&open).filter(|_| rng.chance(if blank { 0.85 } else { 0.22 })));
        }
        if !missing.is_empty() {
            // Mostly in the order of the schema, which is the order in which its author thinks.
            if missing.len() > 1 && rng.chance(0.25) {
                let at = rng.below(missing.len() - 1);
                missing.swap(at, at + 1);
            }
            missing.truncate(if rng.chance(0.3) { 2 } else { 1 });
            self.phase = SystemPhase::Asking;
            return self.say(TemplateKey::Ask, missing.into_iter().map(Item::request).collect());
        }
        let parameters = self.backend().parameters(state);
        if intent.kind != IntentKind::Transaction {
            return self.search(parameters, rng);
        }
        // What merely narrowed the search is no part of the booking.
        let booked = |slot: SlotId| {
            self.chosen.is_none()
                || !service.table.has(slot)
                || intent.plan.needs.contains(&slot)
                || intent.default(slot).is_some()
        };
        let own = |slot: SlotId| self.chosen.as_ref().is_some_and(|(_, values)| values.get(slot).is_some());
        let item = |(slot, value): (SlotId, crate::Str)| Item {
            bound: service.slots[slot].compare != Compare::Equal && !own(slot),
            ..Item::new(slot, value)
        };
        let mut spoken = |slot: SlotId| match self.manner {
            SystemStyle::Terse => rng.chance(0.6),
            SystemStyle::Echoing => state.get(slot).is_some(),
            _ => true,
        };
        let items = parameters.0.into_iter().filter(|(slot, _)| booked(*slot) && spoken(*slot)).map(item).collect();
        self.phase = SystemPhase::Confirming;
        self.say(TemplateKey::Confirm, items);
    }

    fn search(&mut self, parameters: Values, rng: &mut Rng) {
        let backend @ TableBackend { service, intent, .. } = self.backend();
        let (results, count) = backend.find(&parameters);
        (self.results, self.focus, self.phase) = (results, 0, SystemPhase::Offering);
        if self.results.is_empty() {
            let stated = parameters
                .0
                .iter()
                .filter(|(slot, value)| service.table.has(*slot) && intent.default(*slot) != Some(value));
            let items: Vec<Item> = stated
                .map(|(slot, value)| Item {
                    bound: service.slots[*slot].compare != Compare::Equal,
                    ..Item::new(*slot, value.clone())
                })
                .collect();
            let repeats = items.len() <= 3 && rng.chance(0.5);
            self.say(TemplateKey::NoResult, if repeats { items } else { Vec::new() });
            self.offer_more();
        } else if intent.kind == IntentKind::Lookup {
            self.offer(TemplateKey::Result, rng);
        } else {
            if let Some(count) = count.filter(|_| rng.chance(0.5)) {
                self.said.push(Move { count, ..Move::new(TemplateKey::Count, self.service, self.intent, Vec::new()) });
            }
            self.focus = self.unheard().unwrap_or(0);
            match intent.plan.offers[..] {
                [slot] if self.offered.is_empty() && self.results.len() > 1 && rng.chance(0.15) => {
                    let shown = if count == Some(3) || rng.chance(0.4) { 3 } else { 2 };
                    let options = self
                        .results
                        .iter()
                        .take(shown)
                        .filter_map(|found| Some(Item::new(slot, found.get(service, slot)?.clone())));
                    self.say(TemplateKey::Choice, options.collect());
                }
                _ => self.offer(TemplateKey::Offer, rng),
            }
        }
        self.record_call(parameters);
        if intent.kind == IntentKind::Lookup {
            self.remember();
        }
    }

    fn entity(&self, found: &CallResult) -> u64 {
        let TableBackend { service, intent, .. } = self.backend();
        found.row.map_or(0, |row| service.table.identity(row, &intent.plan.offers))
    }

    fn unheard(&self) -> Option<usize> {
        self.results.iter().position(|found| !self.offered.contains(&self.entity(found)))
    }

    fn offer(&mut self, template_key: TemplateKey, rng: &mut Rng) {
        let TableBackend { service, intent, .. } = self.backend();
        let mut slots = intent.plan.offers.clone();
        let needed = |slot: SlotId| {
            intent.plan.passed_on.contains(&slot)
                || intent.plan.next.iter().any(|&next| service.intents[next].plan.needs.contains(&slot))
        };
        match self.manner {
            SystemStyle::Terse => slots.retain(|&slot| slot == intent.plan.offers[0] || needed(slot)),
            SystemStyle::Echoing => {
                slots.extend(intent.parameters().filter(|slot| {
                    intent.results.contains(slot) && !intent.plan.offers.contains(slot) && rng.chance(0.6)
                }))
            }
            _ => {}
        }
        for chance in [0.6, 0.25].into_iter().filter(|_| self.manner == SystemStyle::Usual) {
            let extra = rng
                .pick(&intent.plan.extras)
                .filter(|slot| !slots.contains(slot) && slots.len() < 4 && rng.chance(chance));
            slots.extend(extra);
        }
        let found = &self.results[self.focus];
        let items =
            slots.into_iter().filter_map(|slot| Some(Item::new(slot, found.get(service, slot)?.clone()))).collect();
        self.offered.push(self.entity(found));
        self.say(template_key, items);
    }

    fn offer_next(&mut self, rng: &mut Rng) {
        if let Some(next) = self.unheard() {
            self.focus = next;
            self.offer(TemplateKey::Another, rng);
        } else {
            self.say(TemplateKey::NoMore, Vec::new());
            self.say(TemplateKey::More, Vec::new());
        }
    }

    /// Tells what the entity under discussion has for `slots`.
    fn inform(&mut self, slots: impl Iterator<Item = SlotId>, asked: bool) {
        let service = self.backend().service;
        let known = |slot: SlotId| Some(Item { asked, ..Item::new(slot, self.focus()?.get(service, slot)?.clone()) });
        let items: Vec<Item> = slots.filter_map(known).collect();
        if !items.is_empty() {
            self.say(TemplateKey::Inform, items);
        } else if self.said.is_empty() {
            self.say(TemplateKey::CantHelp, Vec::new());
            self.offer_more();
        }
    }

    fn propose(&mut self, rng: &mut Rng) {
        match rng.pick(&self.backend().intent.plan.next).filter(|_| rng.chance(0.85)) {
            Some(&next) => {
                self.phase = SystemPhase::Proposing;
                self.said.push(Move::new(TemplateKey::OfferIntent, self.service, next, Vec::new()));
            }
            None => self.offer_more(),
        }
    }

    fn offer_more(&mut self) {
        self.phase = SystemPhase::Open;
        self.say(TemplateKey::More, Vec::new());
    }

    fn transact(&mut self, state: &Values, questions: &[Item], failing: Option<UnavailableValue>, rng: &mut Rng) {
        let TableBackend { service, intent, .. } = self.backend();
        let parameters = self.backend().parameters(state);
        let still = |(_, values): &&(usize, Values)| {
            values.0.iter().all(|(slot, value)| parameters.get(*slot).is_none_or(|given| given == value))
        };
        let chosen = self.chosen.as_ref().filter(still).map(|(at, _)| &self.facts[*at]);
        let refused = failing.is_some() || !self.has_refused && rng.chance(self.rates.refused);
        self.has_refused |= refused;
        let counter = failing.filter(|failing| failing.counter).and_then(|UnavailableValue { slot, .. }| {
            Some((slot, neighbour(service, self.service, slot, &parameters, rng)?))
        });
        let mut booked = parameters.clone();
        if let Some((slot, value)) = &counter {
            booked.set(*slot, value.clone());
        }
        let mut found = self.backend().transact(&booked, chosen).filter(|_| !refused || counter.is_some());
        if let (Some(found), Some(_)) = (&mut found, &counter) {
            // Nothing is booked yet, so there is no reference to give.
            found.own.0.retain(|(slot, _)| intent.takes(*slot));
        }
        let counter = counter.filter(|(slot, _)| found.is_some() && intent.results.contains(slot));
        (self.results, self.focus) = (found.filter(|_| !refused || counter.is_some()).into_iter().collect(), 0);
        let asked = questions.iter().map(|item| item.slot);
        if let Some((slot, value)) = counter {
            self.say(TemplateKey::Failure, Vec::new());
            self.say(TemplateKey::CounterOffer, vec![Item::new(slot, value)]);
            self.phase = SystemPhase::Countering;
        } else if self.results.is_empty() {
            self.say(TemplateKey::Failure, Vec::new());
            self.offer_more();
        } else {
            self.say(TemplateKey::Success, Vec::new());
            let wanted: SlotSet = asked.clone().collect();
            let unasked = |&slot: &SlotId| !wanted.has(slot) && !intent.plan.passed_on.contains(&slot);
            let extras = intent.plan.extras.iter().copied().filter(|slot| unasked(slot) && rng.chance(0.5)).take(2);
            let passed_on = |slot: &SlotId| !wanted.has(*slot) && intent.plan.passed_on.contains(slot);
            let extras = intent.plan.extras.iter().copied().filter(passed_on).chain(extras);
            self.inform(asked.chain(extras.collect::<Vec<_>>()), false);
            self.phase = SystemPhase::Open;
        }
        self.record_call(parameters);
        if self.said.iter().any(|said| said.template_key == TemplateKey::Success) {
            self.remember();
        }
    }
}

fn is_selection(template_key: TemplateKey) -> bool {
    matches!(template_key, TemplateKey::Select | TemplateKey::Settle | TemplateKey::Choose | TemplateKey::Acknowledge)
}
