//! The system's policy for a stateful service. It identifies the customer, collects and resolves the
//! values of a request, checks each rule as soon as it can, and calls after a confirmation.

use std::sync::Arc;

use super::lookups::Lookups;
use super::resolve::Resolution;
use crate::Result;
use crate::backend::Backend;
use crate::backend::records::{Candidate, RecordBackend, Remedy, Selection, selected_slots};
use crate::dialogue::record::Refusal;
use crate::dialogue::{Act, Call, CallResult, Item, Move, Speaker, TemplateKey, Turn, Values};
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{IntentKind, SlotId, SlotSet, ValueSource};
use crate::sim::policy::{Observation, SystemPolicy};

/// The most candidates that are listed in one turn.
const PAGE: usize = 3;

/// What the assistant is waiting for.
#[derive(Clone)]
enum Phase {
    /// A request, or the end of the dialogue.
    Open,
    /// The values that it asked for.
    Asking,
    /// A choice for the member at `position` of `slot`. `rest` are the options not yet listed.
    Choosing {
        template_key: TemplateKey,
        slot: SlotId,
        position: usize,
        rest: Vec<Item>,
    },
    Confirming,
    /// A yes or no to another intent, which would keep these selections.
    Proposing(Vec<Selection>),
    /// A reaction to the answer of a lookup.
    Answered,
}

#[derive(Clone)]
pub(in crate::sim) struct Assistant<'a> {
    /// The service's position in the schema.
    pub service: usize,
    lookups: Lookups<'a>,
    identified: bool,
    phase: Phase,
    intent: usize,
    /// What the customer has said for the request, and the slots that the customer does not know.
    heard: Vec<Item>,
    forgotten: SlotSet,
    /// The values that are resolved so far, in the order of the intent's slots.
    selections: Vec<Selection>,
    /// The rules that these values are known to obey.
    passed: Vec<usize>,
    refusal: Option<Arc<Refusal>>,
    /// What the last call gave to tell.
    told: Vec<Item>,
    /// The moves of the turn that is being made, and its call of the customer's intent.
    said: Vec<Move>,
    call: Option<Call>,
}

impl<'a> Assistant<'a> {
    pub fn new(service: usize, backend: RecordBackend<'a>) -> Self {
        Self {
            service,
            identified: backend.logic.identify.is_empty(),
            lookups: Lookups::new(backend),
            phase: Phase::Open,
            intent: 0,
            heard: Vec::new(),
            forgotten: SlotSet::default(),
            selections: Vec::new(),
            passed: Vec::new(),
            refusal: None,
            told: Vec::new(),
            said: Vec::new(),
            call: None,
        }
    }

    fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        self.said.push(Move::new(template_key, self.service, self.intent, items));
    }

    /// The records that the calls so far have changed.
    pub fn changed_records(&self) -> Json {
        self.lookups.backend.runtime.final_state()
    }
}

impl SystemPolicy for Assistant<'_> {
    /// The assistant calls its own records, because it must also know which of them each call has read.
    fn respond(&mut self, observation: Observation<'_>, _: &mut dyn Backend, rng: &mut Rng) -> Result<Turn> {
        let service = self.service;
        let heard = || observation.heard.iter().filter(|said| said.service == service);
        let has = |template_key: TemplateKey| heard().any(|said| said.template_key == template_key);
        let questions: Vec<SlotId> = heard()
            .filter(|said| said.template_key == TemplateKey::Question)
            .flat_map(|said| &said.items)
            .map(|item| item.slot)
            .collect();
        let informs = heard().filter(|said| self.take_in(said)).count() > 0;
        let hand_over = self.lookups.backend.logic.hand_over;
        match &self.phase {
            _ if has(TemplateKey::AcceptIntent) && Some(self.intent) == hand_over => self.hand_over()?,
            _ if has(TemplateKey::Insist) && self.refusal.is_some() => {
                self.say_refusal();
                self.offer_hand_over();
            }
            _ if informs => self.advance(rng)?,
            Phase::Asking if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.advance(rng)?;
            }
            _ if has(TemplateKey::Other) => {
                self.say(TemplateKey::CantHelp, Vec::new());
                self.offer_hand_over();
            }
            Phase::Confirming if has(TemplateKey::Affirm) => self.carry_out(&questions, rng)?,
            Phase::Choosing { template_key, slot, position, rest }
                if has(TemplateKey::Alternatives) && !rest.is_empty() =>
            {
                self.list(*template_key, *slot, *position, rest.clone())
            }
            _ if self.told.iter().any(|item| questions.contains(&item.slot)) => {
                self.tell(TemplateKey::Inform, &questions)
            }
            Phase::Answered if has(TemplateKey::Acknowledge) => self.propose(rng)?,
            _ => self.offer_more(),
        }
        let (call, calls) = (self.call.take(), std::mem::take(&mut self.lookups.calls));
        Ok(Turn { call, calls, ..Turn::new(Speaker::System, std::mem::take(&mut self.said)) })
    }
}

impl Assistant<'_> {
    /// Notes what a move adds to the request. Returns whether it adds anything.
    fn take_in(&mut self, said: &Move) -> bool {
        if said.template_key.starts_intent() && !matches!(said.template_key, TemplateKey::Retry | TemplateKey::Insist) {
            self.selections = match std::mem::replace(&mut self.phase, Phase::Open) {
                Phase::Proposing(kept) if said.template_key == TemplateKey::AcceptIntent => kept,
                _ => Vec::new(),
            };
            self.heard = self.selections.drain(..).map(|kept| self.lookups.backend.state(&kept)).collect();
            (self.intent, self.forgotten, self.passed, self.told) =
                (said.intent, SlotSet::default(), Vec::new(), Vec::new());
        }
        for item in &said.items {
            let mut item = item.clone();
            match (said.template_key.item_act(), &self.phase) {
                (Some(Act::DontKnow), _) => self.forgotten.add(item.slot),
                (Some(Act::Select), &Phase::Choosing { slot, position, .. }) if slot == item.slot => {
                    // The customer has picked one of the assistant's own options, whose ids it knows.
                    item = Item::new(slot, said.items[0].value.clone());
                    if let Some(list) = self.heard.iter().find(|list| list.slot == slot && list.is_list()) {
                        let mut members = list.members().to_vec();
                        members[position] = item;
                        item = self.lookups.backend.whole_item(slot, members);
                    }
                    self.set(item);
                }
                (Some(Act::Inform), _) => self.set(item),
                _ => {}
            }
        }
        said.template_key.starts_intent() || !said.items.is_empty() && said.template_key != TemplateKey::Question
    }

    fn set(&mut self, item: Item) {
        self.unset(item.slot);
        self.heard.push(item);
    }

    fn unset(&mut self, slot: SlotId) {
        self.heard.retain(|item| item.slot != slot);
        if let Some(at) = self.selections.iter().position(|selection| selection.slot == slot) {
            self.selections.truncate(at);
            self.passed.clear();
        }
    }

    fn ask(&mut self, template_key: TemplateKey, slots: impl IntoIterator<Item = SlotId>) {
        self.phase = Phase::Asking;
        self.say(template_key, slots.into_iter().map(Item::request).collect());
    }

    /// Identifies the customer. Returns false if it has to ask for something first.
    fn identify(&mut self) -> Result<bool> {
        let (service, logic) = (self.lookups.backend.service, self.lookups.backend.logic);
        let needs = |intent: usize| service.intents[intent].plan.needs.iter().copied();
        let has = |slot: &SlotId| self.heard.iter().any(|item| item.slot == *slot);
        let open = logic.identify.iter().copied().filter(|&intent| !needs(intent).any(|slot| self.forgotten.has(slot)));
        let complete = open.clone().find(|&intent| needs(intent).all(|slot| has(&slot)));
        let Some(intent) = complete else {
            let missing: Vec<SlotId> = open.take(1).flat_map(needs).filter(|slot| !has(slot)).collect();
            match missing.is_empty() {
                true => self.fail(),
                false => self.ask(TemplateKey::Identify, missing),
            }
            return Ok(false);
        };
        let heard = needs(intent).filter_map(|slot| self.heard.iter().find(|item| item.slot == slot));
        let stated =
            |item: &Item| Selection::new(item.slot, [Candidate::plain(service.slots[item.slot].to_json(&item.value))]);
        let identity: Vec<Selection> = heard.map(stated).collect();
        self.lookups.backend.bind(intent, &identity);
        let arguments = self.lookups.backend.arguments(intent)?;
        self.identified = self.lookups.call(intent, arguments)?.broken.is_none();
        if self.identified {
            self.lookups.identity = identity;
        } else {
            needs(intent).for_each(|slot| self.unset(slot));
            self.say(TemplateKey::NotFound, Vec::new());
            self.ask(TemplateKey::Ask, needs(intent));
        }
        Ok(self.identified)
    }

    /// Takes the request as far as it can go without the customer.
    fn advance(&mut self, rng: &mut Rng) -> Result<()> {
        if !self.identified && !self.lookups.backend.logic.intents[self.intent].anonymous && !self.identify()? {
            return Ok(());
        }
        let (intent, procedure) = (self.intent, &self.lookups.backend.logic.intents[self.intent]);
        loop {
            if let Some(rule) = self.broken_rule()? {
                return self.refuse(rule);
            }
            let Some(&slot) = procedure.asked.get(self.selections.len()) else { break };
            match self.settle(slot, rng)? {
                Some(selection) => self.selections.push(selection),
                None => return Ok(()),
            }
        }
        if self.lookups.backend.service.intents[intent].kind != IntentKind::Transaction {
            return self.carry_out(&[], rng);
        }
        let mut items = Vec::new();
        for (at, selection) in self.selections.iter().enumerate() {
            if !selection.members.is_empty() && self.lookups.identity.iter().all(|known| known.slot != selection.slot) {
                items.push(self.lookups.repeat(intent, at, &self.selections)?);
            }
        }
        // The records behind the computed arguments are looked up now, so that the call can follow the yes at once.
        let computed = self.lookups.need(intent, &self.selections, |backend| {
            backend.arguments(intent)?;
            backend.told(&procedure.confirms, &Json::Null)
        })?;
        if !computed.is_empty() {
            self.say(TemplateKey::Inform, computed);
        }
        self.phase = Phase::Confirming;
        self.say(TemplateKey::Confirm, items);
        Ok(())
    }

    /// The first rule that the values so far break, among those that the assistant can check.
    fn broken_rule(&mut self) -> Result<Option<usize>> {
        let (intent, logic, known) = (self.intent, self.lookups.backend.logic, selected_slots(&self.selections));
        for (rule, check) in logic.intents[intent].checks.iter().enumerate() {
            if !check.precheck || !known.covers(check.needs) || self.passed.contains(&rule) {
                continue;
            }
            self.lookups.backend.bind(intent, &self.selections);
            match self.lookups.find_out(&self.selections, |backend| backend.holds(intent, rule))? {
                Some(false) => return Ok(Some(rule)),
                None if logic.program.tools[intent].rules[rule].error.is_none() => {
                    return Err(self.lookups.cannot_know(intent));
                }
                // If the assistant cannot see the records, the service applies the rule.
                _ => self.passed.push(rule),
            }
        }
        Ok(None)
    }

    /// The value of the next slot, or `None` if the assistant has had to ask.
    fn settle(&mut self, slot: SlotId, rng: &mut Rng) -> Result<Option<Selection>> {
        let (service, intent) = (self.lookups.backend.service, self.intent);
        let (logic, known) = (&self.lookups.backend.logic.slots[slot], &service.intents[intent]);
        if logic.condition.is_some() && !self.lookups.need(intent, &self.selections, |backend| backend.applies(slot))? {
            return Ok(Some(self.lookups.backend.default(intent, slot)));
        }
        if let Some(said) = self.heard.iter().find(|item| item.slot == slot) {
            match self.lookups.resolve(intent, said, &self.selections)? {
                Resolution::Resolved(selection) => return Ok(Some(selection)),
                Resolution::Ambiguous(position, matches) => {
                    let options = self.lookups.list(intent, slot, &matches, &self.selections, false)?;
                    self.list(TemplateKey::Which, slot, position, options);
                }
                Resolution::NotFound => {
                    self.unset(slot);
                    self.say(TemplateKey::NotFound, Vec::new());
                    self.ask(TemplateKey::Ask, [slot]);
                }
            }
            return Ok(None);
        }
        if let Some(given) = self.lookups.identity.iter().find(|selection| selection.slot == slot) {
            return Ok(Some(given.clone()));
        }
        if known.plan.wishes.contains(&slot) {
            return Ok(Some(self.lookups.backend.default(intent, slot)));
        }
        // A confirmation follows, so the only candidate need not be asked for, unless the request is about it.
        let may_assume =
            known.kind == IntentKind::Transaction && !self.selections.is_empty() && service.slots[slot].per.is_none();
        if matches!(logic.source, ValueSource::OneOf(_)) && (logic.offered || may_assume) {
            let options = self.lookups.options(intent, slot, &self.selections)?;
            match options.len() {
                0 => self.fail(),
                1 if may_assume && !logic.offered => return Ok(Some(Selection::new(slot, options))),
                _ if logic.offered => {
                    let options = self.lookups.list(intent, slot, &options, &self.selections, true)?;
                    self.list(TemplateKey::Options, slot, 0, options);
                }
                _ => self.ask(TemplateKey::Ask, [slot]),
            }
            return Ok(None);
        }
        let is_open = |other: &SlotId| {
            let plain = matches!(self.lookups.backend.logic.slots[*other].source, ValueSource::Pool)
                && service.slots[*other].per.is_none()
                && self.lookups.backend.logic.slots[*other].condition.is_none();
            plain && known.plan.needs.contains(other) && self.heard.iter().all(|item| item.slot != *other)
        };
        let next = self.lookups.backend.logic.intents[intent].asked.get(self.selections.len() + 1).copied();
        let second = next.filter(|next| is_open(&slot) && is_open(next) && rng.chance(0.35));
        self.ask(TemplateKey::Ask, [slot].into_iter().chain(second));
        Ok(None)
    }

    fn list(&mut self, template_key: TemplateKey, slot: SlotId, position: usize, mut options: Vec<Item>) {
        let rest = options.split_off(if options.len() > PAGE + 1 { PAGE } else { options.len() });
        self.phase = Phase::Choosing { template_key, slot, position, rest };
        self.say(template_key, options);
    }

    /// Calls the intent, and tells what came of it.
    fn carry_out(&mut self, questions: &[SlotId], rng: &mut Rng) -> Result<()> {
        let (intent, known) = (self.intent, &self.lookups.backend.service.intents[self.intent]);
        let arguments = self.lookups.need(intent, &self.selections, |backend| backend.arguments(intent))?;
        let slots = &self.lookups.backend.service.slots;
        let parameters = Values(arguments.iter().map(|(slot, value)| (*slot, slots[*slot].canonical(value))).collect());
        let reply = self.lookups.call(intent, arguments)?;
        let mut call = Call { intent, parameters, results: Vec::new() };
        if let Some(rule) = reply.broken {
            self.call = Some(call);
            return self.refuse(rule);
        }
        let tells = &self.lookups.backend.logic.intents[intent].tells;
        let told = self.lookups.find_out(&self.selections, |backend| backend.told(tells, &reply.result))?;
        self.told = told.ok_or_else(|| self.lookups.cannot_know(intent))?;
        let mut own = call.parameters.clone();
        self.told.iter().for_each(|item| own.set(item.slot, item.value.clone()));
        call.results.push(CallResult { row: None, own });
        self.call = Some(call);
        if known.kind == IntentKind::Transaction {
            let extras = known.plan.details.iter().copied().filter(|slot| questions.contains(slot) || rng.chance(0.4));
            let slots: Vec<SlotId> = known.plan.offers.iter().copied().chain(extras).collect();
            self.phase = Phase::Open;
            self.say(TemplateKey::Success, Vec::new());
            self.tell(TemplateKey::Inform, &slots);
        } else if self.told.iter().any(|item| known.plan.offers.contains(&item.slot)) {
            self.phase = Phase::Answered;
            self.tell(TemplateKey::Result, &known.plan.offers);
        } else {
            self.say(TemplateKey::NotFound, Vec::new());
            self.offer_more();
        }
        Ok(())
    }

    fn tell(&mut self, template_key: TemplateKey, slots: &[SlotId]) {
        let items: Vec<Item> = self.told.iter().filter(|item| slots.contains(&item.slot)).cloned().collect();
        if !items.is_empty() {
            self.say(template_key, items);
        }
    }

    /// Says why the request cannot be met, and offers what is possible.
    fn refuse(&mut self, rule: usize) -> Result<()> {
        let (intent, service, logic) = (self.intent, self.lookups.backend.service, self.lookups.backend.logic);
        let (broken, check) = (&logic.program.tools[intent].rules[rule], &logic.intents[intent].checks[rule]);
        let Some(reason) = &check.reason else {
            self.fail();
            return Ok(());
        };
        let known = &service.intents[intent];
        let request =
            if known.description.is_empty() { known.name.replace('_', " ").into() } else { known.description.clone() };
        let backend = &mut self.lookups.backend;
        backend.runtime.refusal =
            Json::object([("intent".into(), Json::Text(request)), ("reason".into(), Json::Text(reason.clone()))]);
        backend.bind(intent, &self.selections);
        let used = check.tells.iter().fold(broken.condition.uses.slots, |slots, (_, told)| slots | told.uses.slots);
        let arguments = backend.runtime.values((0..service.slots.len()).filter(|slot| used >> slot & 1 == 1))?;
        self.refusal = Some(Arc::new(Refusal {
            intent: known.name.clone(),
            rule: broken.name.clone(),
            arguments: backend.named(&arguments),
        }));
        self.say_refusal();
        self.lookups.backend.bind(intent, &self.selections);
        let told = self.lookups.find_out(&self.selections, |backend| backend.told(&check.tells, &Json::Null))?;
        told.into_iter().filter(|items| !items.is_empty()).for_each(|items| self.say(TemplateKey::Inform, items));
        let selections = &self.selections;
        match self.lookups.find_out(selections, |backend| backend.remedy(intent, rule, selections))? {
            Some(Remedy::Values(slot, position, options)) => {
                // The other members stay as they were resolved.
                let resolved = selections
                    .iter()
                    .find(|selection| selection.slot == slot)
                    .map(|selection| self.lookups.backend.state(selection));
                let options = self.lookups.list(intent, slot, &options, selections, true)?;
                resolved.into_iter().for_each(|item| self.set(item));
                self.list(TemplateKey::Options, slot, position, options);
            }
            Some(Remedy::Intent(other, kept)) => self.offer_intent(other, kept),
            Some(Remedy::Ask(slot)) => self.ask(TemplateKey::Ask, [slot]),
            None if let Some(slot) = check.other_value => self.ask(TemplateKey::Ask, [slot]),
            Some(Remedy::None) | None => self.offer_hand_over(),
        }
        Ok(())
    }

    fn say_refusal(&mut self) {
        let refusal = self.refusal.clone();
        self.said.push(Move { refusal, ..Move::new(TemplateKey::Deny, self.service, self.intent, Vec::new()) });
    }

    fn offer_intent(&mut self, intent: usize, kept: Vec<Selection>) {
        self.phase = Phase::Proposing(kept);
        self.said.push(Move::new(TemplateKey::OfferIntent, self.service, intent, Vec::new()));
    }

    fn offer_hand_over(&mut self) {
        match self.lookups.backend.logic.hand_over {
            Some(intent) => self.offer_intent(intent, Vec::new()),
            None => self.offer_more(),
        }
    }

    fn hand_over(&mut self) -> Result<()> {
        let intent = self.intent;
        let arguments = self.lookups.need(intent, &[], |backend| backend.arguments(intent))?;
        self.lookups.call(intent, arguments)?;
        self.say(TemplateKey::HandOver, Vec::new());
        self.say(TemplateKey::Farewell, Vec::new());
        Ok(())
    }

    /// After an answer, may propose an intent that follows from it and that the rules allow.
    fn propose(&mut self, rng: &mut Rng) -> Result<()> {
        if let Some(&next) =
            rng.pick(&self.lookups.backend.service.intents[self.intent].plan.next).filter(|_| rng.chance(0.6))
        {
            let kept = self.lookups.backend.shared(next, &self.selections);
            if self.lookups.find_out(&kept, |backend| backend.allows(next, &kept))? == Some(true) {
                self.offer_intent(next, kept);
                return Ok(());
            }
        }
        self.offer_more();
        Ok(())
    }

    fn fail(&mut self) {
        self.say(TemplateKey::Failure, Vec::new());
        self.offer_more();
    }

    fn offer_more(&mut self) {
        self.phase = Phase::Open;
        self.say(TemplateKey::More, Vec::new());
    }
}
