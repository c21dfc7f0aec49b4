//! The system: a state machine that sees only the user's acts, the state and the results of its calls.

pub(super) mod action;

use super::confirm;
use crate::backend::records::RecordBackend;
use crate::backend::{Backend, ServiceRequest, ServiceResponse};
use crate::dialogue::{Act, Call, CallResult, Customer, Item, Move, Speaker, TemplateKey, Turn, Values};
use crate::goal::Rates;
use crate::random::{Draw, Rng, mix_text};
use crate::schema::{Compare, Intent, IntentKind, Schema, Service, SlotId, SlotSet, Type};
use crate::sim::policy::{Observation, SystemPolicy};
use crate::sim::stateful::Assistant;
use crate::{Result, Str};

/// The most slots that the system asks for in one turn.
const MAX_ASKED: usize = 3;

/// What the system is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum SystemPhase {
    /// A task, or the end.
    Open,
    /// The values that it asked for.
    Asking,
    /// A reaction to an entity or to an answer.
    Offering,
    /// A yes or no to the next intent.
    Proposing,
    /// A yes or no to a transaction.
    Confirming,
    /// A yes or no to a counter-offer.
    Countering,
}

/// How much the system says. It varies this when a pack has no templates for a turn.
#[derive(Clone, Copy, PartialEq)]
enum SystemStyle {
    Usual,
    /// An offer has nothing extra.
    Plain,
    /// An offer repeats some of what was asked for.
    Echoing,
    /// An offer has only what a later step needs, and a confirmation only some of the values.
    Terse,
}

/// The styles that are tried in turn for an exchange that cannot be realized.
const STYLES: [SystemStyle; 7] = [
    SystemStyle::Plain,
    SystemStyle::Usual,
    SystemStyle::Echoing,
    SystemStyle::Plain,
    SystemStyle::Echoing,
    SystemStyle::Usual,
    SystemStyle::Terse,
];

/// The result that the user has selected for a later step.
#[derive(Clone)]
struct Selected {
    result: CallResult,
    /// The values by which it was offered.
    values: Values,
}

/// The built-in system policy. It asks for missing values, offers results, and confirms a transaction before the call.
#[derive(Clone)]
pub struct RuleBasedSystem<'a> {
    schema: &'a Schema,
    rates: &'a Rates,
    phase: SystemPhase,
    service: usize,
    intent: usize,
    /// The parameters and the results of the last call.
    parameters: Values,
    results: Vec<CallResult>,
    /// The position of the result under discussion.
    current: usize,
    /// The entities of this search that have been offered.
    offered: Vec<u64>,
    selected: Option<Selected>,
    asked_optional: bool,
    /// The values of the transaction that the system has already put to the user.
    confirmed: Vec<Item>,
    style: SystemStyle,
    /// How often in a row the user was not understood.
    misheard: usize,
    /// The policy for each stateful service, with the records of the customer.
    assistants: Vec<Assistant<'a>>,
    /// The moves and the call of the turn that is being made.
    moves: Vec<Move>,
    call: Option<Call>,
}

impl SystemPolicy for RuleBasedSystem<'_> {
    fn respond(&mut self, observation: Observation<'_>, backend: &mut dyn Backend, rng: &mut Rng) -> Result<Turn> {
        let (heard, has) = (observation.heard, |template_key: TemplateKey| observation.has(template_key));
        if let Some(last) = heard.last().filter(|last| last.service != self.service) {
            (self.service, self.intent, self.selected) = (last.service, last.intent, None);
        }
        if self.mishears(heard, rng) {
            self.say(TemplateKey::CantUnderstand, Vec::new());
            return Ok(self.take_turn());
        }
        let (service, state) = (self.service, observation.state(self.service));
        let assistant = self.assistants.iter().position(|assistant| assistant.service == service);
        for said in heard.iter().filter(|said| said.service == service && assistant.is_none()) {
            self.note(said, backend);
        }
        let questions = heard.iter().find(|said| said.template_key.is_question()).map_or(&[][..], |said| &said.items);
        let informs = heard
            .iter()
            .any(|said| said.template_key.starts_intent() || said.template_key.item_act() == Some(Act::Inform));
        if has(TemplateKey::Hello) && informs && rng.chance(0.4) {
            self.say(TemplateKey::Greet, Vec::new());
        }
        match self.phase {
            _ if has(TemplateKey::Bye) || has(TemplateKey::NothingElse) => self.say(TemplateKey::Farewell, Vec::new()),
            _ if let Some(position) = assistant.filter(|_| informs || !has(TemplateKey::Hello)) => {
                let mut turn = self.assistants[position].respond(observation, backend, rng)?;
                turn.moves.splice(..0, self.moves.drain(..));
                return Ok(turn);
            }
            _ if informs => self.advance(observation, backend, rng)?,
            _ if has(TemplateKey::Hello) => self.say(TemplateKey::Welcome, Vec::new()),
            SystemPhase::Asking if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.advance(observation, backend, rng)?;
            }
            _ if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.offer_more();
            }
            SystemPhase::Confirming | SystemPhase::Countering
                if has(TemplateKey::Affirm) || has(TemplateKey::Accept) =>
            {
                self.transact(state, questions, backend, rng)?
            }
            _ if let [guess] = questions
                && !guess.value.is_empty() =>
            {
                self.answer_guess(guess)
            }
            _ if !questions.is_empty() => self.inform(questions.iter().map(|item| item.slot), questions.len() == 1),
            SystemPhase::Offering if has(TemplateKey::GiveUp) => self.offer_more(),
            SystemPhase::Offering if has(TemplateKey::TooExpensive) => self.offer_cheaper(rng),
            SystemPhase::Offering if has(TemplateKey::Alternatives) || has(TemplateKey::Decline) => {
                self.offer_next(rng)
            }
            SystemPhase::Offering if heard.iter().any(|said| said.template_key.is_selection()) => self.propose(rng),
            _ => self.offer_more(),
        }
        Ok(self.take_turn())
    }

    fn vary(&mut self, failures: usize) {
        self.style = STYLES[failures % STYLES.len()];
    }
}

impl<'a> RuleBasedSystem<'a> {
    /// Of the `customers`, it uses only the keys, to open their records.
    pub(in crate::sim) fn new(schema: &'a Schema, customers: &[Customer], rates: &'a Rates) -> Self {
        let assistant = |Customer { service, key, .. }: &Customer| {
            RecordBackend::new(&schema.services[*service], key.clone()).map(|backend| Assistant::new(*service, backend))
        };
        Self {
            schema,
            rates,
            phase: SystemPhase::Open,
            service: 0,
            intent: 0,
            parameters: Values::default(),
            results: Vec::new(),
            current: 0,
            offered: Vec::new(),
            selected: None,
            asked_optional: false,
            confirmed: Vec::new(),
            style: SystemStyle::Usual,
            misheard: 0,
            assistants: customers.iter().filter_map(assistant).collect(),
            moves: Vec::new(),
            call: None,
        }
    }

    /// The records of a stateful service that the calls so far have changed.
    pub(in crate::sim) fn changed_records(&self, service: usize) -> Option<crate::rules::Json> {
        self.assistants.iter().find(|assistant| assistant.service == service).map(Assistant::changed_records)
    }

    fn active(&self) -> (&'a Service, &'a Intent) {
        let service = &self.schema.services[self.service];
        (service, &service.intents[self.intent])
    }

    fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        self.moves.push(Move::new(template_key, self.service, self.intent, items));
    }

    fn take_turn(&mut self) -> Turn {
        Turn { call: self.call.take(), ..Turn::new(Speaker::System, std::mem::take(&mut self.moves)) }
    }

    /// Calls the active intent, and adds the call to the turn. The results move from the response to `self.results`.
    fn call(&mut self, parameters: Values, backend: &mut dyn Backend, rng: &mut Rng) -> Result<ServiceResponse> {
        let is_unchanged = |selected: &&Selected| {
            selected.values.0.iter().all(|(slot, value)| parameters.get(*slot).is_none_or(|given| given == value))
        };
        let selected = self.selected.as_ref().filter(is_unchanged).map(|selected| &selected.result);
        let request = ServiceRequest { service: self.service, intent: self.intent, parameters: &parameters, selected };
        let mut response = backend.call(request, rng)?;
        (self.results, self.current) = (std::mem::take(&mut response.results), 0);
        self.parameters.clone_from(&parameters);
        self.call = Some(Call { intent: self.intent, parameters, results: self.results.clone() });
        Ok(response)
    }

    /// Decides whether the system fails to understand a turn that only states values.
    fn mishears(&mut self, heard: &[Move], rng: &mut Rng) -> bool {
        use TemplateKey::{Answer, Hello, Intent, NextIntent, Repeat};
        let mishears =
            heard.iter().all(|said| matches!(said.template_key, Hello | Repeat | Intent | NextIntent | Answer))
                && heard.iter().any(|said| !said.items.is_empty())
                && self.misheard < 2
                && rng.chance(self.rates.misheard);
        self.misheard = if mishears { self.misheard + 1 } else { 0 };
        mishears
    }

    /// Notes a selection or a new intent.
    fn note(&mut self, said: &Move, backend: &mut dyn Backend) {
        let (service, intent) = self.active();
        if let (TemplateKey::Choose, [item]) = (said.template_key, &said.items[..]) {
            self.current =
                self.results.iter().position(|result| result.get(service, item.slot) == Some(&item.value)).unwrap_or(0);
        }
        if let Some(result) = self.results.get(self.current).filter(|_| said.template_key.is_selection()) {
            let (parameters, selected) = (&self.parameters, Some(result));
            backend.select(ServiceRequest { service: self.service, intent: self.intent, parameters, selected });
            if result.row.is_some() || intent.kind == IntentKind::Search {
                let values =
                    intent.plan.offers.iter().filter_map(|&slot| Some((slot, result.get(service, slot)?.clone())));
                self.selected = Some(Selected { result: result.clone(), values: Values(values.collect()) });
            }
        }
        if said.template_key.starts_intent() && said.template_key != TemplateKey::Retry {
            let continues = service.intents[said.intent].plan.continues && intent.plan.next.contains(&said.intent);
            self.selected = self.selected.take().filter(|_| continues);
            (self.intent, self.asked_optional) = (said.intent, false);
            self.offered.clear();
            self.confirmed.clear();
        }
    }

    /// Asks for missing values. With none missing, it searches or asks for a confirmation.
    fn advance(&mut self, observation: Observation<'_>, backend: &mut dyn Backend, rng: &mut Rng) -> Result<()> {
        let (intent, state) = (self.active().1, observation.state(self.service));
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
            let rate = self.rates.asks_optional * if blank { 3.86 } else { 1.0 };
            missing.extend(rng.pick(&open).filter(|_| rng.chance(rate)));
        }
        if !missing.is_empty() {
            // The system mostly asks in the order of the schema.
            if missing.len() > 1 && rng.chance(0.25) {
                let at = rng.below(missing.len() - 1);
                missing.swap(at, at + 1);
            }
            missing.truncate(1 + (1..MAX_ASKED).take_while(|_| rng.chance(self.rates.asks_together)).count());
            self.phase = SystemPhase::Asking;
            self.say(TemplateKey::Ask, missing.into_iter().map(Item::request).collect());
            return Ok(());
        }
        let parameters = state.arguments(intent);
        if intent.kind != IntentKind::Transaction {
            return self.search(parameters, backend, rng);
        }
        self.confirm(parameters, observation, rng);
        Ok(())
    }

    /// Asks the user to confirm a transaction with these `parameters`.
    fn confirm(&mut self, parameters: Values, observation: Observation<'_>, rng: &mut Rng) {
        let ((service, intent), state) = (self.active(), observation.state(self.service));
        // A value that only narrowed the search is not part of the booking.
        let booked = |slot: SlotId| {
            self.selected.is_none()
                || !service.table.has(slot)
                || intent.plan.needs.contains(&slot)
                || intent.default(slot).is_some()
        };
        let own = |slot: SlotId| self.selected.as_ref().is_some_and(|selected| selected.values.get(slot).is_some());
        let item = |(slot, value): (SlotId, Str)| Item {
            bound: service.slots[slot].compare != Compare::Equal && !own(slot),
            ..Item::new(slot, value)
        };
        let all: Vec<Item> = parameters.0.into_iter().filter(|(slot, _)| booked(*slot)).map(item).collect();
        let (mut items, may_shorten) = (all.clone(), intent.plan.optional.short_confirmation);
        match self.style {
            _ if intent.plan.confirms_all => {}
            SystemStyle::Terse => items.retain(|_| rng.chance(0.6)),
            SystemStyle::Echoing => items.retain(|item| state.get(item.slot).is_some()),
            _ if may_shorten && !self.confirmed.is_empty() => items = confirm::changed(items, &self.confirmed),
            _ if may_shorten && rng.chance(self.rates.confirms_briefly) => {
                items = confirm::shortened(items, service, observation.heard, rng)
            }
            _ => {}
        }
        self.say(TemplateKey::Confirm, if items.is_empty() { all.clone() } else { items });
        (self.phase, self.confirmed) = (SystemPhase::Confirming, all);
    }

    fn search(&mut self, parameters: Values, backend: &mut dyn Backend, rng: &mut Rng) -> Result<()> {
        let (service, intent) = self.active();
        let count = self.call(parameters, backend, rng)?.count;
        self.phase = SystemPhase::Offering;
        if self.results.is_empty() {
            let stated = self
                .parameters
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
            self.offer(TemplateKey::Result, None, rng);
        } else {
            if let Some(count) = count.filter(|_| rng.chance(0.5)) {
                self.moves.push(Move { count, ..Move::new(TemplateKey::Count, self.service, self.intent, Vec::new()) });
            }
            self.current = self.next_unoffered().unwrap_or(0);
            let lists_options = self.rates.choices.get(&(self.service, self.intent)).copied().unwrap_or(0.15);
            match intent.plan.offers[..] {
                [slot] if self.offered.is_empty() && self.results.len() > 1 && rng.chance(lists_options) => {
                    let shown = if count == Some(3) || rng.chance(0.4) { 3 } else { 2 };
                    let options = self
                        .results
                        .iter()
                        .take(shown)
                        .filter_map(|result| Some(Item::new(slot, result.get(service, slot)?.clone())));
                    self.say(TemplateKey::Choice, options.collect());
                }
                _ => self.offer(TemplateKey::Offer, None, rng),
            }
        }
        Ok(())
    }

    /// A number that two results share if they are the same entity.
    fn entity(&self, result: &CallResult) -> u64 {
        let (service, intent) = self.active();
        match result.row {
            Some(row) => service.table.identity(row, &intent.plan.offers),
            None => intent
                .plan
                .offers
                .iter()
                .filter_map(|&slot| result.own.get(slot))
                .fold(0, |hash, value| mix_text(hash, value)),
        }
    }

    /// The first result that has not been offered.
    fn next_unoffered(&self) -> Option<usize> {
        self.results.iter().position(|result| !self.offered.contains(&self.entity(result)))
    }

    /// Offers the current result. The offer has the slot `also`, whatever else it has.
    fn offer(&mut self, template_key: TemplateKey, also: Option<SlotId>, rng: &mut Rng) {
        let (service, intent) = self.active();
        let mut slots = intent.plan.offers.clone();
        let needed = |slot: SlotId| {
            intent.plan.passed_on.contains(&slot)
                || intent.plan.next.iter().any(|&next| service.intents[next].plan.needs.contains(&slot))
        };
        match self.style {
            SystemStyle::Terse => slots.retain(|&slot| slot == intent.plan.offers[0] || needed(slot)),
            SystemStyle::Echoing => {
                slots.extend(intent.parameters().filter(|slot| {
                    intent.results.contains(slot) && !intent.plan.offers.contains(slot) && rng.chance(0.6)
                }))
            }
            _ => {}
        }
        slots.extend(also.filter(|slot| !slots.contains(slot)));
        for chance in [0.6, 0.25].into_iter().filter(|_| self.style == SystemStyle::Usual) {
            let extra = rng
                .pick(&intent.plan.extras)
                .filter(|slot| !slots.contains(slot) && slots.len() < 4 && rng.chance(chance));
            slots.extend(extra);
        }
        let result = &self.results[self.current];
        let items =
            slots.into_iter().filter_map(|slot| Some(Item::new(slot, result.get(service, slot)?.clone()))).collect();
        self.offered.push(self.entity(result));
        self.say(template_key, items);
    }

    fn offer_next(&mut self, rng: &mut Rng) {
        if let Some(next) = self.next_unoffered() {
            self.current = next;
            self.offer(TemplateKey::Another, None, rng);
        } else {
            self.say(TemplateKey::NoMore, Vec::new());
            self.say(TemplateKey::More, Vec::new());
        }
    }

    /// Offers a result that is cheaper than the current one, with its price, or says that there is none.
    fn offer_cheaper(&mut self, rng: &mut Rng) {
        let service = self.active().0;
        let slot = service.price();
        let price = |at: usize| Type::Money.rank(self.results[at].get(service, slot?)?);
        let cheaper = (0..self.results.len()).filter(|&at| price(at).is_some() && price(at) < price(self.current));
        match cheaper.min_by_key(|&at| self.offered.contains(&self.entity(&self.results[at]))) {
            Some(next) => {
                self.current = next;
                self.offer(TemplateKey::Another, slot, rng);
            }
            None => {
                self.say(TemplateKey::NoCheaper, Vec::new());
                self.say(TemplateKey::More, Vec::new());
            }
        }
    }

    /// Says whether the user's guess is right, and tells the value.
    fn answer_guess(&mut self, guess: &Item) {
        if let Some(value) = self.results.get(self.current).and_then(|result| result.get(self.active().0, guess.slot)) {
            self.say(if *value == guess.value { TemplateKey::RightGuess } else { TemplateKey::WrongGuess }, Vec::new());
        }
        self.inform([guess.slot].into_iter(), false);
    }

    /// Tells what the entity under discussion has for `slots`.
    fn inform(&mut self, slots: impl Iterator<Item = SlotId>, asked: bool) {
        let (service, result) = (self.active().0, self.results.get(self.current));
        let known = |slot: SlotId| Some(Item { asked, ..Item::new(slot, result?.get(service, slot)?.clone()) });
        let items: Vec<Item> = slots.filter_map(known).collect();
        if !items.is_empty() {
            self.say(TemplateKey::Inform, items);
        } else if self.moves.is_empty() {
            self.say(TemplateKey::CantHelp, Vec::new());
            // An offer stays open.
            if self.phase != SystemPhase::Offering {
                self.offer_more();
            }
        }
    }

    /// After a selection, may propose an intent that follows from it.
    fn propose(&mut self, rng: &mut Rng) {
        match rng.pick(&self.active().1.plan.next).filter(|_| rng.chance(0.85)) {
            Some(&next) => {
                self.phase = SystemPhase::Proposing;
                self.moves.push(Move::new(TemplateKey::OfferIntent, self.service, next, Vec::new()));
            }
            None => self.offer_more(),
        }
    }

    fn offer_more(&mut self) {
        self.phase = SystemPhase::Open;
        self.say(TemplateKey::More, Vec::new());
    }

    fn transact(&mut self, state: &Values, questions: &[Item], backend: &mut dyn Backend, rng: &mut Rng) -> Result<()> {
        let intent = self.active().1;
        let response = self.call(state.arguments(intent), backend, rng)?;
        let asked = questions.iter().map(|item| item.slot);
        if let Some(offer) = response.counter_offer {
            self.say(TemplateKey::Failure, Vec::new());
            self.say(TemplateKey::CounterOffer, vec![offer]);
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
        Ok(())
    }
}
