//! The user's policy for one task of a stateful service. It follows the requests that the goal plans.

use crate::dialogue::{Ending, Item, Move, Request, Task, TemplateKey, Wish};
use crate::goal::Rates;
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, Service, SlotId, SlotSet, ValueSource};
use crate::sim::policy::{Observation, UserPolicy};
use crate::sim::slip::slip;
use crate::{Result, Str};

/// The most values that a customer volunteers in one turn.
const MAX_VOLUNTEERED: usize = 3;

#[derive(Clone)]
pub(crate) struct CustomerPolicy<'a> {
    service: &'a Service,
    rates: &'a Rates,
    task: Task,
    /// What the customer says to be identified.
    identity: Vec<Wish>,
    verbosity: f64,
    /// Whether no task follows, so that the dialogue may end with a hand-over.
    is_last: bool,
    /// The request under way, and the slots that have been stated for it.
    at: usize,
    stated: SlotSet,
    /// The slots whose mistyped value has been said, and those that the assistant has told.
    mistyped: SlotSet,
    told: SlotSet,
    has_insisted: bool,
    said: Vec<Move>,
}

impl<'a> CustomerPolicy<'a> {
    pub fn new(
        service: &'a Service,
        rates: &'a Rates,
        task: Task,
        identity: Vec<Wish>,
        verbosity: f64,
        is_last: bool,
    ) -> Self {
        let none = SlotSet::default();
        Self {
            service,
            rates,
            task,
            identity,
            verbosity,
            is_last,
            at: 0,
            stated: none,
            mistyped: none,
            told: none,
            has_insisted: false,
            said: Vec::new(),
        }
    }

    /// Whether a user can do without this policy in `service`: every value is chosen freely and said as it
    /// is, and a refusal leads to no other intent.
    pub fn is_optional(service: &Service) -> bool {
        service.logic.as_ref().is_some_and(|logic| {
            let is_plain = |&slot: &SlotId| {
                matches!(logic.slots[slot].source, ValueSource::Pool) && !service.slots[slot].is_list()
            };
            logic.identify.is_empty()
                && logic.hand_over.is_none()
                && logic.intents.iter().all(|procedure| {
                    procedure.asked.iter().all(is_plain)
                        && procedure.checks.iter().all(|check| check.other_intents.is_empty())
                })
        })
    }

    /// The intent of the request under way.
    pub fn intent(&self) -> usize {
        self.request().intent
    }

    /// The position of the request under way in the plan.
    pub fn position(&self) -> usize {
        self.at
    }

    /// Goes on to the next request, without a word.
    pub fn skip(&mut self) {
        self.at += 1;
    }

    /// Makes the customer give `slot` without a typing mistake from now on, and as `item` if there is one.
    pub fn correct(&mut self, slot: SlotId, item: Option<Item>) {
        self.mistyped.add(slot);
        let wish = self.task.plan[self.at].wishes.iter_mut().find(|wish| wish.item.slot == slot);
        wish.zip(item).into_iter().for_each(|(wish, item)| wish.item = item);
    }

    fn request(&self) -> &Request {
        &self.task.plan[self.at]
    }

    fn next(&self) -> Option<&Request> {
        self.task.plan.get(self.at + 1)
    }

    pub fn wish(&self, slot: SlotId) -> Option<&Wish> {
        self.identity.iter().chain(&self.request().wishes).find(|wish| wish.item.slot == slot)
    }

    fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        self.said.push(Move::new(template_key, self.task.service, self.intent(), items));
    }

    /// Opens the task with a move of this kind. A customer who is not yet identified may add what that needs.
    pub fn open(&mut self, template_key: TemplateKey, is_identified: bool, rng: &mut Rng) -> Vec<Move> {
        self.begin(template_key, SlotSet::default(), rng);
        let is_anonymous = self.service.logic.as_ref().is_some_and(|logic| logic.intents[self.intent()].anonymous);
        if !is_identified && !is_anonymous && !self.identity.is_empty() && rng.chance(0.1 + 0.45 * self.verbosity) {
            let slots: Vec<SlotId> = self.identity.iter().map(|wish| wish.item.slot).collect();
            let items = self.state(&slots);
            self.say(TemplateKey::Answer, items);
        }
        std::mem::take(&mut self.said)
    }

    /// Begins the next request with a move of this kind. The assistant already has the slots in `kept`.
    pub fn begin_next(&mut self, template_key: TemplateKey, kept: SlotSet, rng: &mut Rng) -> Vec<Move> {
        self.at += 1;
        self.begin(template_key, kept, rng);
        std::mem::take(&mut self.said)
    }

    /// Names the intent of the request under way. The assistant already has the slots in `kept`.
    fn begin(&mut self, template_key: TemplateKey, kept: SlotSet, rng: &mut Rng) {
        (self.stated, self.told) = (kept, SlotSet::default());
        let slots = self.volunteer(Vec::new(), rng);
        let mut items = self.state(&slots);
        self.add_slip(&mut items, rng);
        self.say(template_key, items);
    }

    /// May make the customer misspeak the last of `items`, if it is a single value of the slot's own.
    fn add_slip(&self, items: &mut [Item], rng: &mut Rng) {
        let is_plain = |item: &&mut Item| {
            let source = self.service.logic.as_ref().map(|logic| &logic.slots[item.slot].source);
            item.parts.is_none() && matches!(source, Some(ValueSource::Pool))
        };
        if let Some(item) = items.last_mut().filter(is_plain).filter(|_| rng.chance(self.rates.corrects)) {
            let is_wanted =
                |other: &Str| self.task.constraints.iter().any(|constraint| constraint.values.contains(other));
            item.slip = slip(&self.service.slots[item.slot], item, is_wanted, rng);
        }
    }

    /// Adds to `slots` others that the customer gives unasked. The assistant never asks for an
    /// optional one, so those are always among them.
    fn volunteer(&self, mut slots: Vec<SlotId>, rng: &mut Rng) -> Vec<SlotId> {
        let (optional, is_opening) = (&self.service.intents[self.intent()].plan.wishes, slots.is_empty());
        let mut chance = if is_opening { 0.4 + 0.55 * self.verbosity } else { 0.5 * self.verbosity };
        let mut goes_on = true;
        for wish in &self.request().wishes {
            let slot = wish.item.slot;
            if self.stated.has(slot)
                || slots.contains(&slot)
                || self.identity.iter().any(|known| known.item.slot == slot)
            {
                continue;
            }
            let offered = self.service.logic.as_ref().is_some_and(|logic| logic.slots[slot].offered);
            goes_on &= !offered && !wish.forgotten && slots.len() < MAX_VOLUNTEERED && rng.chance(chance);
            chance = 0.15 + 0.65 * self.verbosity;
            slots.extend((goes_on || optional.contains(&slot)).then_some(slot));
        }
        slots
    }

    /// The items that state `slots`. Values that go with the members of a list are said beside those members.
    pub fn state(&mut self, slots: &[SlotId]) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        for &slot in slots {
            let Some(Wish { item, first, .. }) = self.wish(slot).cloned() else { continue };
            let list = self.service.slots[slot]
                .per
                .filter(|list| item.members().len() > 1 && items.iter().all(|said| said.slot != *list));
            items.extend(list.and_then(|list| self.wish(list)).map(|wish| wish.item.clone()));
            items.push(first.filter(|_| !self.mistyped.has(slot)).unwrap_or(item));
            self.mistyped.add(slot);
            self.stated.add(slot);
        }
        items
    }
}

impl UserPolicy for CustomerPolicy<'_> {
    /// Returns no moves if the task is over and the customer has nothing to add.
    fn respond(&mut self, observation: Observation<'_>, rng: &mut Rng) -> Result<Vec<Move>> {
        Ok(self.reply(observation.heard, rng))
    }

    fn into_tasks(self) -> Vec<Task> {
        vec![self.task]
    }
}

impl CustomerPolicy<'_> {
    /// The reply to the assistant's moves.
    pub fn reply(&mut self, heard: &[Move], rng: &mut Rng) -> Vec<Move> {
        let [.., last] = heard else { return self.open(TemplateKey::Intent, false, rng) };
        let telling =
            heard.iter().filter(|said| matches!(said.template_key, TemplateKey::Inform | TemplateKey::Result));
        telling.flat_map(|said| &said.items).for_each(|item| self.told.add(item.slot));
        match last.template_key {
            _ if heard.iter().any(|said| said.template_key == TemplateKey::Deny) => self.after_refusal(last, rng),
            TemplateKey::Ask | TemplateKey::Identify => self.answer(&last.items, rng),
            TemplateKey::Which | TemplateKey::Options => self.choose(last),
            TemplateKey::Confirm => self.weigh_confirmation(rng),
            TemplateKey::OfferIntent if self.next().is_some_and(|next| next.intent == last.intent) => {
                self.accept_intent(rng)
            }
            TemplateKey::OfferIntent => {
                self.said.push(Move::new(TemplateKey::DeclineIntent, last.service, last.intent, Vec::new()))
            }
            _ if self.ask(rng) => {}
            TemplateKey::Result | TemplateKey::Inform if self.is_lookup() && rng.chance(0.5) => {
                self.say(TemplateKey::Acknowledge, Vec::new())
            }
            _ if self.next().is_some() => return self.begin_next(TemplateKey::NextIntent, SlotSet::default(), rng),
            _ => {}
        }
        std::mem::take(&mut self.said)
    }

    fn is_lookup(&self) -> bool {
        self.service.intents[self.intent()].kind == IntentKind::Lookup
    }

    /// Asks about the details that have not been told. Returns whether there was any.
    fn ask(&mut self, rng: &mut Rng) -> bool {
        let open = self.request().questions.iter().copied().filter(|&slot| !self.told.has(slot));
        let items: Vec<Item> = open.take(1 + usize::from(rng.chance(self.verbosity))).map(Item::request).collect();
        items.iter().for_each(|item| self.told.add(item.slot));
        let asks = !items.is_empty();
        if asks {
            self.say(TemplateKey::Question, items);
        }
        asks
    }

    fn answer(&mut self, asked: &[Item], rng: &mut Rng) {
        let slots: Vec<SlotId> = asked.iter().map(|item| item.slot).collect();
        let is_identity = self.identity.iter().any(|wish| slots.contains(&wish.item.slot));
        if self.request().ending == Ending::GivenUp && !is_identity {
            return self.say(TemplateKey::GiveUp, Vec::new());
        }
        let unknown: Vec<Item> =
            asked.iter().filter(|item| self.wish(item.slot).is_none_or(|wish| wish.forgotten)).cloned().collect();
        let forgets = !unknown.is_empty();
        if forgets {
            self.say(TemplateKey::Forgot, unknown);
        }
        let slots = if is_identity || forgets { slots } else { self.volunteer(slots, rng) };
        let mut items = self.state(&slots);
        self.add_slip(&mut items, rng);
        if let [only] = &mut items[..] {
            only.asked = !forgets;
        }
        if !items.is_empty() {
            self.say(TemplateKey::Answer, items);
        }
    }

    /// Picks the option that the goal has, or asks for more of them.
    fn choose(&mut self, listed: &Move) {
        let wanted = self.wish(listed.items[0].slot).map_or(&[][..], |wish| wish.item.members());
        match listed.items.iter().find(|option| wanted.iter().any(|member| member.value == option.value)).cloned() {
            Some(option) => self.say(
                if listed.template_key == TemplateKey::Which { TemplateKey::Clarify } else { TemplateKey::Choose },
                vec![option],
            ),
            None => self.say(TemplateKey::Alternatives, Vec::new()),
        }
    }

    fn weigh_confirmation(&mut self, rng: &mut Rng) {
        match self.request().ending {
            Ending::Cancelled => self.say(TemplateKey::Cancel, Vec::new()),
            Ending::GivenUp => self.say(TemplateKey::GiveUp, Vec::new()),
            Ending::Amended => {
                let items = self.change(|_| true);
                self.say(TemplateKey::Amend, items);
            }
            Ending::Done | Ending::Refused => {
                self.say(TemplateKey::Affirm, Vec::new());
                if rng.chance(0.5) {
                    self.ask(rng);
                }
            }
        }
    }

    /// Goes on to the next request of the same intent. Returns the items that state what differs in
    /// it, among the slots that pass `matters`.
    pub fn change(&mut self, matters: impl Fn(SlotId) -> bool) -> Vec<Item> {
        self.at += 1;
        let before = &self.task.plan[self.at - 1].wishes;
        let differs =
            |item: &&Item| before.iter().all(|old| old.item.slot != item.slot || old.item.value != item.value);
        let changed = self.request().wishes.iter().map(|wish| &wish.item).filter(differs).map(|item| item.slot);
        let slots: Vec<SlotId> = changed.filter(|&slot| matters(slot)).collect();
        self.state(&slots)
    }

    fn accept_intent(&mut self, rng: &mut Rng) {
        let before: SlotSet = self.request().wishes.iter().map(|wish| wish.item.slot).collect();
        self.at += 1;
        let kept = self
            .request()
            .wishes
            .iter()
            .map(|wish| wish.item.slot)
            .filter(|&slot| before.has(slot) && self.stated.has(slot));
        self.begin(TemplateKey::AcceptIntent, kept.collect(), rng);
    }

    /// Takes the fallback that the goal has. With none, the customer insists, is handed over, or lets it go.
    fn after_refusal(&mut self, last: &Move, rng: &mut Rng) {
        let hand_over = self.service.logic.as_ref().and_then(|logic| logic.hand_over);
        match self.next().map(|next| next.intent) {
            Some(intent) if intent == self.intent() => {
                let (stated, asked) = (self.stated, last.items.first().map(|item| item.slot));
                let items = self.change(|slot| stated.has(slot) || Some(slot) == asked);
                let option = items
                    .first()
                    .filter(|item| items.len() == 1 && !item.is_list() && last.template_key == TemplateKey::Options);
                match option.and_then(|item| last.items.iter().find(|option| option.value == item.value)) {
                    Some(option) => self.say(TemplateKey::Choose, vec![option.clone()]),
                    None if asked.is_some() => self.say(TemplateKey::Instead, items),
                    None => self.say(TemplateKey::Retry, items),
                }
            }
            Some(intent) if last.template_key == TemplateKey::OfferIntent && last.intent == intent => {
                self.accept_intent(rng)
            }
            Some(_) => {
                self.at += 1;
                self.begin(TemplateKey::NextIntent, SlotSet::default(), rng);
            }
            None if !self.has_insisted && rng.chance(self.rates.insists) => {
                self.has_insisted = true;
                self.say(TemplateKey::Insist, Vec::new());
            }
            None if last.template_key == TemplateKey::OfferIntent => {
                let accepts = Some(last.intent) == hand_over && self.is_last && (self.has_insisted || rng.chance(0.5));
                let template_key = if accepts { TemplateKey::AcceptIntent } else { TemplateKey::DeclineIntent };
                self.said.push(Move::new(template_key, last.service, last.intent, Vec::new()));
            }
            None => self.say(TemplateKey::GiveUp, Vec::new()),
        }
    }
}
