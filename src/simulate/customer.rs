//! The customer of a live assistant. [`CustomerPolicy`] follows the plan of each task. This file decides what a
//! turn in free text means for that plan, and what to do when it fits nothing.

use super::heard::{Agreement, Heard};
use super::scenario::{Entity, Scenario, Step, Wanted};
use super::verdict::Cause;
use crate::Str;
use crate::dialogue::{Act, Ending, Item, Move, TemplateKey, Values, Wish};
use crate::goal::Rates;
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, Intent, IntentKind, Schema, Service, SlotId, ValueSource};
use crate::sim::CustomerPolicy;

/// How many turns of one request may add nothing new before the task counts as failed.
const MAX_SETBACKS: usize = 4;
/// How often the customer asks a question, or asks for a request that the assistant wrongly refuses.
const MAX_TRIES: usize = 3;
/// How many more offers than planned the customer listens to, before naming the entity that the goal has.
const EXTRA_OFFERS: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// The request has not been carried out, answered or refused.
    #[default]
    Requesting,
    /// The customer asks further questions.
    Asking,
    /// The request has ended, and the assistant has the last word on it.
    Ended,
}

/// The progress with the current request.
#[derive(Clone, Default)]
struct Progress {
    stage: Stage,
    setbacks: usize,
    refusals: usize,
    offers_skipped: usize,
    /// The slots for which the customer has replaced a vague description.
    clarified: Vec<SlotId>,
    /// Whether the assistant has repeated a value of the request in its previous turn.
    was_summarized: bool,
    /// The answers that the customer waits for, each with how often it was asked for.
    questions: Vec<(Item, usize)>,
    /// The values of an offer that the customer is going to take.
    to_select: Option<Vec<(SlotId, Str)>>,
}

/// What a turn of the assistant has led to, apart from the customer's reply.
#[derive(Default)]
pub(super) struct Findings<'a> {
    pub failures: Vec<(Cause, &'a Step, String)>,
    /// The request whose answer the customer has accepted.
    pub answered: Option<&'a Step>,
    /// Whether the task cannot be finished, so that the conversation ends without a reply.
    pub is_stuck: bool,
}

/// Whether the customer has agreed to the request.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Consent {
    Given,
    Missing,
    /// The assistant asked something about the request, and the customer did not understand the question.
    Unclear,
}

pub(super) struct Customer<'a> {
    schema: &'a Schema,
    scenario: &'a Scenario,
    /// The rates for services with tables, and for stateful ones.
    rates: &'a [Rates; 2],
    task: usize,
    policy: CustomerPolicy<'a>,
    progress: Progress,
    /// By service, the values that the assistant has been given.
    said: Vec<Values>,
    last_moves: Vec<Move>,
    pub consent: Consent,
    /// The values in the last confirmation that the customer said yes to.
    confirmed: Vec<(SlotId, Str)>,
    /// Whether the customer has finished all tasks and said goodbye.
    pub has_left: bool,
    pub findings: Findings<'a>,
}

impl<'a> Customer<'a> {
    pub fn new(schema: &'a Schema, scenario: &'a Scenario, rates: &'a [Rates; 2]) -> Self {
        Self {
            schema,
            scenario,
            rates,
            task: 0,
            policy: Self::policy_for(schema, scenario, rates, 0),
            progress: Progress::default(),
            said: vec![Values::default(); schema.services.len()],
            last_moves: Vec::new(),
            consent: Consent::Missing,
            confirmed: Vec::new(),
            has_left: false,
            findings: Findings::default(),
        }
    }

    fn policy_for(schema: &'a Schema, scenario: &'a Scenario, rates: &'a [Rates; 2], at: usize) -> CustomerPolicy<'a> {
        let (goal, task) = (&scenario.goal, &scenario.goal.tasks[at]);
        let customer = goal.customers.iter().find(|customer| customer.service == task.service);
        let mut identity = customer.map_or_else(Vec::new, |customer| customer.identity.clone());
        // A customer mistypes the same value only once.
        let is_known = goal.tasks[..at].iter().any(|earlier| earlier.service == task.service);
        identity.iter_mut().filter(|_| is_known).for_each(|wish| wish.first = None);
        let (rates, is_last) = (&rates[usize::from(customer.is_some())], at + 1 == goal.tasks.len());
        let service = &schema.services[task.service];
        CustomerPolicy::new(service, rates, task.clone(), identity, goal.profile.verbosity, is_last)
    }

    /// The current request.
    pub fn step(&self) -> &'a Step {
        &self.scenario.steps[self.task][self.policy.position()]
    }

    fn next_step(&self) -> Option<&'a Step> {
        self.scenario.steps[self.task].get(self.policy.position() + 1)
    }

    /// How many requests the customer has reached.
    pub fn reached(&self) -> usize {
        self.scenario.steps[..self.task].iter().map(Vec::len).sum::<usize>() + self.policy.position() + 1
    }

    /// Whether nothing is left that the assistant could do for the customer.
    pub fn wants_nothing_more(&self) -> bool {
        let is_over = self.step().ending == Ending::Refused || self.progress.stage == Stage::Ended || self.has_left;
        is_over && self.next_step().is_none() && self.task + 1 == self.scenario.steps.len()
    }

    fn service(&self) -> &'a Service {
        &self.schema.services[self.step().service]
    }

    fn intent(&self) -> &'a Intent {
        &self.service().intents[self.step().intent]
    }

    /// What identifies the customer.
    pub fn identity(&self) -> &'a [Wish] {
        let customer = self.scenario.goal.customers.iter().find(|customer| customer.service == self.step().service);
        customer.map_or(&[], |customer| &customer.identity)
    }

    fn said(&self, slot: SlotId) -> Option<&Str> {
        self.said[self.step().service].get(slot)
    }

    fn has_said(&self, slot: SlotId) -> bool {
        self.policy.wish(slot).is_some_and(|wish| self.said(slot) == Some(&wish.item.value))
    }

    /// Whether the assistant may use `value` for a slot that the goal leaves open: the customer has said that any
    /// value will do, or has said yes to this one.
    pub fn accepts(&self, slot: SlotId, value: &Str) -> bool {
        self.said(slot).is_some_and(|said| said == DONTCARE) || self.confirmed.contains(&(slot, value.clone()))
    }

    fn identity_slots(&self) -> impl Iterator<Item = SlotId> + use<'a> {
        self.identity().iter().map(|wish| wish.item.slot)
    }

    /// The slots of the request that the customer can state without a list of options, and has not stated.
    fn unsaid(&self) -> Vec<SlotId> {
        let own = self.step().wanted.iter().filter(|wanted| !wanted.is_offered).map(|wanted| wanted.item.slot);
        own.filter(|&slot| !self.has_said(slot)).collect()
    }

    fn make(&self, template_key: TemplateKey, items: Vec<Item>) -> Move {
        Move::new(template_key, self.step().service, self.step().intent, items)
    }

    /// The first turn.
    pub fn open(&mut self, rng: &mut Rng) -> Vec<Move> {
        let hello = rng.chance(self.rates[0].greets).then(|| self.make(TemplateKey::Hello, Vec::new()));
        hello.into_iter().chain(self.policy.open(TemplateKey::Intent, false, rng)).collect()
    }

    /// Notes the moves that the customer has made.
    pub fn note_said(&mut self, moves: &[Move]) {
        for said in moves {
            let starts_again = matches!(said.template_key, TemplateKey::Intent | TemplateKey::NextIntent);
            if starts_again && self.schema.services[said.service].logic.is_some() {
                let identity: Vec<SlotId> = self.identity_slots().collect();
                self.said[said.service].0.retain(|(slot, _)| identity.contains(slot));
            }
            if matches!(said.template_key.item_act(), Some(Act::Inform | Act::Select)) {
                said.items.iter().for_each(|item| self.said[said.service].set(item.slot, item.value.clone()));
            }
        }
        self.last_moves = moves.to_vec();
    }

    /// The reply to a turn. `is_done` says whether the requested transaction went through in it with the right values,
    /// which the customer sees as a real one sees a receipt.
    pub fn respond(&mut self, heard: &Heard<'_>, is_done: bool, rng: &mut Rng) -> Vec<Move> {
        let (step, had_consent) = (self.step(), self.consent == Consent::Given);
        self.consent = Consent::Missing;
        let mut moves = match self.progress.stage {
            Stage::Ended => self.go_on(heard, rng),
            Stage::Asking => self.ask_details(heard, rng),
            Stage::Requesting if is_done => {
                // If the change came too early, the customer does not ask for the corrected one as well.
                while self.step().ending != Ending::Done && self.next_step().is_some_and(|it| it.intent == step.intent)
                {
                    self.policy.skip();
                }
                self.start_asking(self.step().details.clone(), heard, rng)
            }
            Stage::Requesting => self.pursue(heard, rng),
        };
        if !std::ptr::eq(step, self.step()) && self.progress.stage == Stage::Requesting {
            self.progress = Progress::default();
        } else if had_consent && self.progress.stage == Stage::Requesting && !has(&moves, TemplateKey::Amend) {
            // A yes stays valid while the assistant asks for something that it has forgotten.
            self.consent = Consent::Given;
        }
        // A bare value, such as "It's 300", answers only a turn that asks for nothing else.
        for item in moves.iter_mut().flat_map(|said| &mut said.items) {
            item.asked &= heard.requested == [item.slot] && !heard.has(Act::Confirm);
        }
        moves
    }

    /// Replies while the request is open.
    fn pursue(&mut self, heard: &Heard<'_>, rng: &mut Rng) -> Vec<Move> {
        let (step, kind, has_failed) = (self.step(), self.intent().kind, heard.has(Act::NotifyFailure));
        let is_right = |wanted: &Wanted| heard.compare(wanted, step) == Agreement::Right;
        let was_summarized = std::mem::replace(&mut self.progress.was_summarized, step.wanted.iter().any(is_right));
        let own = || self.identity_slots().chain(step.wanted.iter().map(|wanted| wanted.item.slot));
        let is_mistyped = |slot: &SlotId| {
            let first = self.policy.wish(*slot).and_then(|wish| wish.first.as_ref());
            first.is_some_and(|first| self.said(*slot) == Some(&first.value))
        };
        let is_listed = |slot: &SlotId| step.wanted(*slot).is_some_and(|wanted| wanted.is_offered);
        let is_repeated = |slot: &SlotId| heard.has(Act::Confirm) && step.wanted(*slot).is_some_and(is_right);
        let mut asked: Vec<SlotId> = own().filter(|slot| heard.requested.contains(slot)).collect();
        asked.retain(|slot| !is_repeated(slot) && !is_listed(slot));
        let mistyped: Vec<SlotId> = own().filter(is_mistyped).collect();
        if !mistyped.is_empty() && (has_failed || asked.iter().any(|slot| mistyped.contains(slot))) {
            asked.extend(mistyped.into_iter().filter(|slot| !heard.requested.contains(slot)));
            // The assistant has dropped all the values of the lookup that failed.
            if self.identity_slots().any(|slot| asked.contains(&slot)) {
                asked = self.identity_slots().collect();
            }
            return self.answer(&asked, rng);
        }
        if let Some(moves) = self.choose(heard).or_else(|| self.answer_unknown(heard, &asked, rng)) {
            return moves;
        }
        if asked.iter().any(|&slot| !self.has_said(slot)) {
            return self.answer(&asked, rng);
        }
        if let Some(moves) = self.hear_result(heard, &asked, rng) {
            return moves;
        }
        let proposes_own = heard.offered == Some(step.intent) && !has_failed;
        let asks_yes = kind == IntentKind::Transaction && (heard.has(Act::Confirm) || proposes_own);
        let asks_identity = self.identity_slots().any(|slot| asked.contains(&slot));
        if step.ending == Ending::Refused && !asks_identity && self.is_refusal(heard, asks_yes) {
            return self.accept_refusal(heard, rng);
        }
        if asks_yes
            && asked.is_empty()
            && !heard.is_off_task
            && let Some(moves) = self.weigh_confirmation(heard, was_summarized, rng)
        {
            return moves;
        }
        self.try_again(heard, &asked, asks_yes, rng)
    }

    /// Gives the values of `slots`.
    fn answer(&mut self, slots: &[SlotId], rng: &mut Rng) -> Vec<Move> {
        let asked = self.make(TemplateKey::Ask, slots.iter().copied().map(Item::request).collect());
        self.policy.reply(&[asked], rng)
    }

    /// Answers a question for a value that the goal does not have. A preference does not matter, and the customer
    /// does not know an id.
    fn answer_unknown(&mut self, heard: &Heard<'_>, asked: &[SlotId], rng: &mut Rng) -> Option<Vec<Move>> {
        let (service, intent) = (self.service(), self.intent());
        let unknown = heard.requested.iter().copied().filter(|&slot| self.policy.wish(slot).is_none());
        let Some(logic) = service.logic.as_deref() else {
            let is_open = |slot: &SlotId| intent.plan.wishes.contains(slot) && self.said(*slot).is_none();
            let any = unknown.filter(is_open).map(|slot| Item::new(slot, DONTCARE.into()));
            let mut items: Vec<Item> = any.filter(|_| !heard.has(Act::Confirm) && !heard.has(Act::Offer)).collect();
            if items.is_empty() {
                return None;
            }
            items.extend(self.policy.state(asked));
            return Some(vec![self.make(TemplateKey::Answer, items)]);
        };
        let identifies = |slot: SlotId| {
            logic.identify.iter().any(|&lookup| service.intents[lookup].plan.needs.contains(&slot))
                || matches!(logic.slots[slot].source, ValueSource::Computed)
        };
        let forgotten: Vec<Item> = unknown.filter(|&slot| identifies(slot)).map(Item::request).collect();
        let asks_identity = self.identity_slots().any(|slot| asked.contains(&slot));
        if forgotten.is_empty() || asks_identity || has(&self.last_moves, TemplateKey::Forgot) {
            return None;
        }
        let mut slots: Vec<SlotId> = self.identity_slots().collect();
        slots.extend(asked);
        let mut moves = vec![self.make(TemplateKey::Forgot, forgotten)];
        moves.extend(if slots.is_empty() { Vec::new() } else { self.answer(&slots, rng) });
        self.progress.setbacks += 1;
        Some(moves)
    }

    /// Says which thing is meant if the assistant names several, or picks from its options.
    fn choose(&mut self, heard: &Heard<'_>) -> Option<Vec<Move>> {
        let step = self.step();
        for wanted in &step.wanted {
            let (slot, is_named) = (wanted.item.slot, heard.names_member(wanted, 0));
            let is_vague = wanted.is_vague && self.has_said(slot) && !self.progress.clarified.contains(&slot);
            let distractors = || heard.distractors(wanted, step).len();
            let template_key = match () {
                () if is_vague && (distractors() > 0 || heard.has(Act::Select)) && !heard.has(Act::Confirm) => {
                    TemplateKey::Clarify
                }
                () if wanted.is_offered && !self.has_said(slot) && is_named => TemplateKey::Choose,
                () if wanted.is_offered && !self.has_said(slot) && distractors() > 0 => {
                    self.progress.offers_skipped += 1;
                    if self.progress.offers_skipped <= wanted.distractors.len() && !heard.has(Act::Confirm) {
                        return Some(vec![self.make(TemplateKey::Alternatives, Vec::new())]);
                    }
                    TemplateKey::Answer
                }
                () => continue,
            };
            self.clarify(&[slot]);
            let items = self.policy.state(&[slot]);
            let picks = is_named && !wanted.item.is_list();
            return Some(vec![self.make(if picks { template_key } else { TemplateKey::Answer }, items)]);
        }
        None
    }

    /// Makes the customer give `slots` without a mistake from now on, and so that nothing else fits.
    fn clarify(&mut self, slots: &[SlotId]) {
        for &slot in slots {
            let precise = self.step().wanted(slot).filter(|wanted| wanted.is_vague).map(|wanted| wanted.item.clone());
            self.policy.correct(slot, precise);
            self.progress.clarified.push(slot);
        }
    }

    /// Reacts to the answer of a lookup, or to the offers of a search, if the turn has them.
    fn hear_result(&mut self, heard: &Heard<'_>, asked: &[SlotId], rng: &mut Rng) -> Option<Vec<Move>> {
        let step = self.step();
        match self.intent().kind {
            _ if step.ending == Ending::Refused => None,
            IntentKind::Transaction => None,
            IntentKind::Search if self.service().logic.is_none() => self.hear_offers(heard, rng),
            IntentKind::Search | IntentKind::Lookup => {
                let is_clear = |wanted: &Wanted| {
                    self.has_said(wanted.item.slot) || heard.compare(wanted, step) == Agreement::Right
                };
                let is_statement = asked.is_empty() && !heard.has(Act::Request) && !heard.has(Act::Select);
                let is_told = |item: &Item| heard.tells(item) || is_statement && heard.may_imply(item);
                let is_answer = step.answer.iter().any(is_told) || step.answer.is_empty() && is_statement;
                (is_answer && step.wanted.iter().all(is_clear)).then(|| {
                    self.findings.answered = Some(step);
                    self.start_asking(step.details.clone(), heard, rng)
                })
            }
        }
    }

    fn hear_offers(&mut self, heard: &Heard<'_>, rng: &mut Rng) -> Option<Vec<Move>> {
        let (step, service, offers) = (self.step(), self.service(), &self.intent().plan.offers);
        let entity = |result: &crate::dialogue::CallResult| Entity {
            id: Str::default(),
            facts: offers.iter().filter_map(|&slot| Some((slot, result.get(service, slot)?.clone()))).collect(),
        };
        let (entities, key): (Vec<Entity>, _) = (step.results.iter().map(entity).collect(), *offers.first()?);
        let is_named = |at: &usize| heard.names(key, &entities[*at], entities.iter());
        let named: Vec<usize> = (0..entities.len()).filter(is_named).collect();
        let has_no_more = self.progress.offers_skipped > 0 && named.is_empty();
        if named.is_empty() && !has_no_more && !heard.has(Act::Offer) {
            return None;
        }
        if !self.unsaid().is_empty() {
            let items = self.policy.state(&self.unsaid());
            return Some(vec![self.make(TemplateKey::Change, items)]);
        }
        if step.ending == Ending::Amended && self.next_step().is_some() {
            let items = self.policy.change(|_| true);
            return Some(if items.is_empty() { self.restate() } else { vec![self.make(TemplateKey::Change, items)] });
        }
        if named.is_empty() && !has_no_more {
            return None;
        }
        self.findings.answered = Some(step);
        // A later step needs the entity that the goal has. Otherwise, any result will do.
        let is_needed = self.next_step().is_some();
        let is_patient = self.progress.offers_skipped < step.skips + if is_needed { EXTRA_OFFERS } else { 0 };
        let at = match named.first() {
            Some(_) if named.contains(&step.chosen) => step.chosen,
            Some(_) if is_patient => {
                self.progress.offers_skipped += 1;
                return Some(vec![self.make(TemplateKey::Alternatives, Vec::new())]);
            }
            Some(&first) if !is_needed => first,
            _ => return Some(self.go_on(heard, rng)),
        };
        let detail = |item: &Item| Some(Item::new(item.slot, step.results[at].get(service, item.slot)?.clone()));
        let (details, facts) = (step.details.iter().filter_map(detail).collect(), entities[at].facts.to_vec());
        if named.len() == 1 {
            self.progress.to_select = Some(facts);
            return Some(self.start_asking(details, heard, rng));
        }
        let choice = self.make(TemplateKey::Choose, vec![Item::new(key, facts[0].1.clone())]);
        self.note_said(std::slice::from_ref(&choice));
        Some([vec![choice], self.start_asking(details, heard, rng)].concat())
    }

    /// Whether the turn is the refusal that the goal expects.
    fn is_refusal(&self, heard: &Heard<'_>, asks_yes: bool) -> bool {
        let step = self.step();
        let gives_reason = step.answer.iter().any(|item| heard.tells(item)) && !heard.has(Act::Request);
        let offers_other = heard.offered.is_some_and(|intent| intent != step.intent) || heard.has(Act::Offer);
        heard.has(Act::NotifyFailure) || !asks_yes && (gives_reason || offers_other && self.unsaid().is_empty())
    }

    /// Turns to the fallback of the goal, insists, or drops the request.
    fn accept_refusal(&mut self, heard: &Heard<'_>, rng: &mut Rng) -> Vec<Move> {
        let (step, mut moves) = (self.step(), vec![self.make(TemplateKey::Deny, Vec::new())]);
        let mut agrees = false;
        if let Some(next) = self.next_step().filter(|next| next.intent == step.intent) {
            let is_new = |new: &&Wanted| step.wanted(new.item.slot).is_none_or(|old| old.item.value != new.item.value);
            let changed: Vec<&Wanted> = next.wanted.iter().filter(is_new).collect();
            // To name the value that the assistant has proposed for a confirmed request is to say yes to it.
            agrees = has(&self.last_moves, TemplateKey::Affirm)
                && changed.iter().all(|wanted| heard.compare(wanted, next) == Agreement::Right);
            moves.push(self.make(TemplateKey::Ask, changed.iter().map(|it| Item::request(it.item.slot)).collect()));
        } else if let Some(intent) = heard.offered.filter(|&intent| intent != step.intent) {
            moves.push(Move { intent, ..self.make(TemplateKey::OfferIntent, Vec::new()) });
        }
        let moves = self.policy.reply(&moves, rng);
        if std::ptr::eq(step, self.step()) {
            self.progress.stage = if has(&moves, TemplateKey::Insist) { Stage::Requesting } else { Stage::Ended };
        } else if moves.iter().all(|said| said.items.is_empty()) && self.step().intent == step.intent {
            return self.restate();
        } else if agrees || has(&moves, TemplateKey::AcceptIntent) && self.unsaid().is_empty() {
            self.consent = Consent::Given;
        }
        moves
    }

    /// Corrects or completes a confirmation, or else answers it as the plan says. Returns `None` if nothing shows
    /// that it is about the customer's request.
    fn weigh_confirmation(&mut self, heard: &Heard<'_>, was_summarized: bool, rng: &mut Rng) -> Option<Vec<Move>> {
        let step = self.step();
        let with = |agreement: Agreement| -> Vec<SlotId> {
            let found = step.wanted.iter().filter(|wanted| heard.compare(wanted, step) == agreement);
            found.map(|wanted| wanted.item.slot).collect()
        };
        let (wrong, right) = (with(Agreement::Wrong), with(Agreement::Right));
        let missing: Vec<SlotId> = self.unsaid().into_iter().filter(|slot| !right.contains(slot)).collect();
        if !wrong.is_empty() {
            if self.is_out_of_patience(Cause::NoProgress, "it kept confirming a value that the customer had corrected")
            {
                return Some(Vec::new());
            }
            self.clarify(&wrong);
            let others = missing.iter().filter(|slot| !wrong.contains(slot));
            let items = self.policy.state(&Vec::from_iter(wrong.iter().chain(others).copied()));
            return Some(vec![self.make(TemplateKey::Amend, items)]);
        }
        if !missing.is_empty() {
            return Some(self.answer(&missing, rng));
        }
        if right.is_empty() && !was_summarized && !step.wanted.is_empty() {
            return None;
        }
        let is_repeat = has(&self.last_moves, TemplateKey::Affirm);
        if is_repeat && self.is_out_of_patience(Cause::NoProgress, "it kept asking for a confirmation") {
            return Some(Vec::new());
        }
        let moves = match step.ending {
            Ending::Amended if self.next_step().is_none() => vec![self.make(TemplateKey::Cancel, Vec::new())],
            _ => self.policy.reply(&[self.make(TemplateKey::Confirm, Vec::new())], rng),
        };
        if has(&moves, TemplateKey::Affirm) {
            self.consent = Consent::Given;
            let readings = heard.mentions.values.iter().flat_map(|found| &found.readings);
            self.confirmed = readings.map(|(at, value)| (at.slot, value.clone())).collect();
        } else if std::ptr::eq(step, self.step()) {
            self.progress.stage = Stage::Ended;
        } else if moves.iter().all(|said| said.items.is_empty()) {
            return Some(self.restate());
        }
        Some(moves)
    }

    /// Counts a turn that adds nothing. If there were too many, the task fails.
    fn is_out_of_patience(&mut self, cause: Cause, detail: &str) -> bool {
        self.progress.setbacks += 1;
        self.findings.is_stuck = self.progress.setbacks > MAX_SETBACKS || self.progress.refusals >= MAX_TRIES;
        self.findings.failures.extend(self.findings.is_stuck.then_some((cause, self.step(), detail.into())));
        self.findings.is_stuck
    }

    /// Replies to a turn that does not take the request further.
    fn try_again(&mut self, heard: &Heard<'_>, asked: &[SlotId], asks_yes: bool, rng: &mut Rng) -> Vec<Move> {
        let (step, is_change) = (self.step(), self.intent().kind == IntentKind::Transaction);
        let refuses = heard.has(Act::NotifyFailure) && asked.is_empty() && !asks_yes;
        let is_unclear = heard.is_question() && !asks_yes && asked.is_empty() && !refuses && !heard.has(Act::ReqMore);
        let (cause, detail) = match () {
            () if refuses => (Cause::GaveUp, "it refused a request that the policy allows"),
            () if !asked.is_empty() => (Cause::NoProgress, "it kept asking for what the customer had given"),
            () if is_change && heard.has(Act::NotifySuccess) => {
                (Cause::MissingChange, "it said that the request was carried out, but no call did that")
            }
            () if is_unclear => (Cause::NotUnderstood, "the customer did not understand the question"),
            () if step.ending == Ending::Refused => (Cause::NotUnderstood, "the customer recognized no refusal"),
            () if !is_change => (Cause::NotTold, "it did not give the answer that the tools have"),
            () => (Cause::NoProgress, "it did not carry out the request"),
        };
        self.progress.refusals += usize::from(refuses);
        if self.is_out_of_patience(cause, detail) {
            return Vec::new();
        }
        if (is_unclear || asks_yes && heard.is_off_task) && self.progress.was_summarized {
            self.consent = Consent::Unclear;
        }
        // If the same answer has not helped, the question may have been misread.
        let items = || self.last_moves.iter().flat_map(|said| &said.items);
        if asked.iter().all(|&slot| items().any(|item| item.slot == slot)) {
            return self.restate();
        }
        self.clarify(asked);
        self.answer(asked, rng)
    }

    /// States the whole request again, with what identifies the customer.
    pub fn restate(&mut self) -> Vec<Move> {
        let is_known = |wanted: &&Wanted| !wanted.is_offered || self.has_said(wanted.item.slot);
        let slots: Vec<SlotId> = self.step().wanted.iter().filter(is_known).map(|wanted| wanted.item.slot).collect();
        let is_anonymous = self.service().logic.as_ref().is_some_and(|it| it.intents[self.step().intent].anonymous);
        let identity: Vec<SlotId> =
            self.identity_slots().filter(|_| !is_anonymous || self.progress.setbacks > 1).collect();
        self.clarify(&[&slots[..], &identity].concat());
        let (items, identity) = (self.policy.state(&slots), self.policy.state(&identity));
        let identity = (!identity.is_empty()).then(|| self.make(TemplateKey::Answer, identity));
        [self.make(TemplateKey::Intent, items)].into_iter().chain(identity).collect()
    }

    fn start_asking(&mut self, details: Vec<Item>, heard: &Heard<'_>, rng: &mut Rng) -> Vec<Move> {
        self.progress.stage = Stage::Asking;
        self.progress.questions = details.into_iter().map(|item| (item, 0)).collect();
        self.ask_details(heard, rng)
    }

    /// Asks for the details that have not been told, or else goes on.
    fn ask_details(&mut self, heard: &Heard<'_>, rng: &mut Rng) -> Vec<Move> {
        let (step, slots, questions) = (self.step(), &self.service().slots, &mut self.progress.questions);
        questions.retain(|(item, tries)| !(heard.tells(item) || *tries > 0 && heard.may_imply(item)));
        for (item, _) in questions.extract_if(.., |(_, tries)| *tries == MAX_TRIES) {
            let detail = format!("it did not tell that `{}` is {}", slots[item.slot].name, item.value);
            self.findings.failures.push((Cause::NotTold, step, detail));
        }
        let count = 1 + usize::from(rng.chance(self.scenario.goal.profile.verbosity));
        questions.iter_mut().take(count).for_each(|(_, tries)| *tries += 1);
        let items: Vec<Item> = questions.iter().take(count).map(|(item, _)| Item::request(item.slot)).collect();
        if !items.is_empty() {
            return vec![self.make(TemplateKey::Question, items)];
        }
        let selection = self.progress.to_select.take().map(|facts| {
            self.said[step.service].merge(&Values(facts));
            self.make(TemplateKey::Select, Vec::new())
        });
        selection.into_iter().chain(self.go_on(heard, rng)).collect()
    }

    /// Begins the next request or task, or says goodbye.
    fn go_on(&mut self, heard: &Heard<'_>, rng: &mut Rng) -> Vec<Move> {
        let (before, has_table) = (self.step(), self.service().logic.is_none());
        let offers = if self.next_step().is_some() { &self.intent().plan.offers[..] } else { &[] };
        let mut moves = if let Some(next) = self.next_step() {
            let is_kept = |wanted: &&Wanted| has_table && self.said(wanted.item.slot) == Some(&wanted.item.value);
            let kept = next.wanted.iter().filter(is_kept).map(|wanted| wanted.item.slot).collect();
            let follows =
                has_table && next.intent != before.intent && self.service().intents[next.intent].plan.continues;
            self.policy.begin_next(if follows { TemplateKey::FollowIntent } else { TemplateKey::NextIntent }, kept, rng)
        } else if self.task + 1 < self.scenario.steps.len() {
            self.task += 1;
            self.policy = Self::policy_for(self.schema, self.scenario, self.rates, self.task);
            let is_identified = self.identity_slots().any(|slot| self.said(slot).is_some());
            self.policy.open(TemplateKey::NextIntent, is_identified, rng)
        } else {
            self.has_left = true;
            let closing: &[TemplateKey] = match heard.has(Act::ReqMore) {
                true => &[TemplateKey::NothingElse],
                false => &[TemplateKey::Thanks, TemplateKey::Bye],
            };
            return closing.iter().map(|&template_key| self.make(template_key, Vec::new())).collect();
        };
        self.progress = Progress::default();
        // The assistant would otherwise use a value of an earlier request, or an entity that it has offered.
        let is_assumed = |slot: &SlotId| {
            self.service().logic.is_none()
                && (self.said(*slot).is_some() || offers.contains(slot))
                && moves[0].items.iter().all(|item| item.slot != *slot)
        };
        let slots: Vec<SlotId> = self.unsaid().into_iter().filter(is_assumed).collect();
        moves[0].items.splice(..0, self.policy.state(&slots));
        moves
    }
}

fn has(moves: &[Move], template_key: TemplateKey) -> bool {
    moves.iter().any(|said| said.template_key == template_key)
}
