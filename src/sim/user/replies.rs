//! The user's replies: one function for each thing that the system can do.

use super::policy::{AgendaUser, UserContext, UserPhase};
use crate::Str;
use crate::dialogue::{Item, Move, Outcome, TemplateKey, Values};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, SlotId, Type};

/// The most offers that a user skips in one step.
const MAX_PASSED: usize = 4;

impl AgendaUser<'_> {
    /// Says the last turn again, because the system did not understand it.
    pub(super) fn repeat(&mut self, before: &[Move], context: &mut UserContext<'_>) {
        if self.maybe_give_up(10.0, context) {
            return;
        }
        if context.rng.chance(0.4) {
            self.say(TemplateKey::Repeat, Vec::new());
        }
        for said in before.iter().filter(|said| !matches!(said.template_key, TemplateKey::Hello | TemplateKey::Repeat))
        {
            let template_key =
                if said.template_key == TemplateKey::NextIntent { TemplateKey::Intent } else { said.template_key };
            self.say(template_key, said.items.iter().map(|item| Item { slip: None, ..item.clone() }).collect());
        }
    }

    /// Gives the values that the system has `asked` for.
    pub(super) fn answer(&mut self, asked: &[Item], context: &mut UserContext<'_>) {
        let needed = self.agenda.intent(self.task()).plan.needs.contains(&asked[0].slot);
        if self.maybe_give_up(1.0, context) || needed && self.maybe_go_off_topic(0.3, context) {
            return;
        }
        let answered = if context.rng.chance(0.15 * (1.0 - self.goal.profile.verbosity)) { 1 } else { asked.len() };
        let (state, style, task) = (self.state(context), self.style(), &self.goal.tasks[self.task_index]);
        let mut items: Vec<Item> = asked[..answered]
            .iter()
            .map(|item| Item { asked: asked.len() == 1, ..self.agenda.inform(task, item.slot, context.rng) })
            .collect();
        self.agenda.volunteer(task, state, style, &mut items, context.rng);
        self.say(TemplateKey::Answer, items);
    }

    /// The unsaid constraints that the offer does not meet, and any change of mind. `state` is given if
    /// one entity is on offer.
    fn objections(&mut self, state: Option<&Values>, rng: &mut Rng) -> Vec<Item> {
        let task = &self.goal.tasks[self.task_index];
        let unmet = self
            .agenda
            .unmet(|slot, wanted| state.is_some_and(|state| self.agenda.entity_meets(task, state, slot, wanted)));
        let mut items = self.agenda.inform_all(task, unmet, rng);
        items.extend(self.agenda.change_mind(task, rng));
        items
    }

    /// Whether the system can be expected to tell `slot`, now or with the transaction that is being confirmed.
    pub(in crate::sim) fn can_ask(&self, slot: SlotId, state: &Values) -> bool {
        let intent = self.agenda.intent(self.task());
        let is_booking = intent.kind == IntentKind::Transaction && self.phase == UserPhase::Working;
        intent.plan.details.contains(&slot) && self.agenda.is_answerable(self.task(), state, slot, is_booking)
    }

    /// Up to two details that the user can ask about now.
    pub(super) fn open_questions(&self, context: &UserContext<'_>) -> Vec<Item> {
        let is_open = |slot: &SlotId| self.agenda.told.get(*slot).is_none() && self.can_ask(*slot, self.state(context));
        self.agenda.questions.iter().copied().filter(is_open).take(2).map(Item::request).collect()
    }

    /// Asks about one or two details with this `chance`. Returns whether it did.
    fn maybe_ask(&mut self, chance: f64, context: &mut UserContext<'_>) -> bool {
        let mut items = self.open_questions(context);
        items.truncate(if !context.rng.chance(chance) {
            0
        } else {
            1 + usize::from(context.rng.chance(0.3 + self.goal.profile.verbosity / 2.0))
        });
        let asks = !items.is_empty();
        match items[..] {
            [] => {}
            [Item { slot, .. }] if let Some(guess) = self.guess(slot, context) => {
                self.say(TemplateKey::Guess, vec![guess])
            }
            _ => self.say(TemplateKey::Question, items),
        }
        asks
    }

    /// May guess the value of `slot`. A guess about a price has no value: it only asks whether the price is high.
    fn guess(&self, slot: SlotId, context: &mut UserContext<'_>) -> Option<Item> {
        let (service, intent) = (self.agenda.service, self.agenda.intent(self.task()));
        if !intent.plan.optional.guesses.has(slot) || !context.rng.chance(self.rates.guesses) {
            return None;
        }
        let value = match service.slots[slot].kind {
            Type::Money => Str::default(),
            // The guess comes from any row that fits the search, so it does not contradict what the user asked for.
            _ if service.table.has(slot) => {
                let arguments = self.state(context).arguments(intent);
                let filters = arguments.0.iter().map(|(slot, value)| service.filter(*slot, value));
                let mut rows = service.table.matching(filters, rand::RngExt::random(context.rng));
                rows.find_map(|row| service.table.cell(row, slot))?.clone()
            }
            _ => service.slots[slot].pool.draw(context.rng),
        };
        Some(Item::new(slot, value))
    }

    /// Whether the user has just heard a price, and has not said how much they will pay.
    fn may_want_cheaper(&self, context: &UserContext<'_>) -> bool {
        let (service, intent) = (self.agenda.service, self.agenda.intent(self.task()));
        intent.plan.optional.cheaper.is_some_and(|price| {
            let has_budget =
                |slot: SlotId| service.slots[slot].shown_as == price && self.state(context).definite(slot).is_some();
            let mut heard = context.observation.heard.iter().flat_map(|said| &said.items);
            heard.any(|item| item.slot == price && Type::Money.rank(&item.value) > Some(0.0))
                && !intent.parameters().any(has_budget)
        })
    }

    /// Reacts to an offered entity. `is_new` is false after the answer to a question about it.
    pub(super) fn answer_offer(&mut self, is_new: bool, context: &mut UserContext<'_>) {
        let is_last_step = self.agenda.step + 1 == self.task().intents.len();
        if is_new && context.rng.chance(0.2) && self.maybe_ask(1.0, context) {
            return;
        }
        let items = self.objections(Some(self.state(context)), context.rng);
        if !items.is_empty() {
            (self.agenda.passed, self.agenda.count) = (0, None);
            return self.say(TemplateKey::Change, items);
        }
        let profile = &self.goal.profile;
        // A user who skipped this offer, which meets a constraint that is still unsaid, might be offered it again.
        let has_others = self.agenda.count.is_none_or(|count| self.agenda.passed + 1 < count)
            && self.agenda.unmet(|_, _| false).is_empty();
        let wants_another = (0.5 - 0.45 * profile.flexibility) * if is_new { 1.0 } else { 0.6 };
        if has_others
            && self.agenda.passed == 0
            && self.may_want_cheaper(context)
            && context.rng.chance(self.rates.wants_cheaper)
        {
            // The user asks for no further option, which might cost more again.
            self.agenda.passed = MAX_PASSED;
            self.say(TemplateKey::TooExpensive, Vec::new());
        } else if has_others
            && self.agenda.passed < 1 + ((MAX_PASSED - 1) as f64 * profile.patience) as usize
            && context.rng.chance(wants_another)
        {
            self.agenda.passed += 1;
            let declines = context.rng.chance(0.2);
            if declines {
                self.say(TemplateKey::Decline, Vec::new());
            }
            if !declines || context.rng.chance(0.7) {
                self.say(TemplateKey::Alternatives, Vec::new());
            }
        } else if self.agenda.passed > 0 && context.rng.chance(self.rates.cancels) {
            self.say(TemplateKey::Decline, Vec::new());
            self.say(TemplateKey::GiveUp, Vec::new());
            self.end_task(Outcome::Declined);
        } else if !self.maybe_ask(if is_last_step || !self.can_ask_later() { 1.0 } else { 0.5 }, context) {
            self.select(TemplateKey::Select, context);
        }
    }

    /// Whether the last step of the task can answer all the user's questions.
    fn can_ask_later(&self) -> bool {
        let last = self.task().intents.last().map(|&intent| &self.agenda.service.intents[intent].plan);
        last.is_some_and(|plan| self.agenda.questions.iter().all(|slot| plan.details.contains(slot)))
    }

    fn select(&mut self, template_key: TemplateKey, context: &mut UserContext<'_>) {
        self.say(template_key, Vec::new());
        self.end_step(context);
        self.maybe_continue(0.3 + 0.4 * self.goal.profile.verbosity, context);
    }

    /// Picks one of several `options`.
    pub(super) fn choose(&mut self, options: &[Item], context: &mut UserContext<'_>) {
        let items = self.objections(None, context.rng);
        if !items.is_empty() {
            self.agenda.count = None;
            return self.say(TemplateKey::Change, items);
        }
        let choice = options[context.rng.below(options.len())].clone();
        self.agenda.told.set(choice.slot, choice.value.clone());
        self.say(TemplateKey::Choose, vec![choice]);
        self.end_step(context);
        if !self.maybe_ask(1.0, context) {
            self.maybe_continue(0.3 + 0.4 * self.goal.profile.verbosity, context);
        }
    }

    /// The system has no further option, so the user takes the last one or drops the task.
    pub(super) fn take_last_offer(&mut self, context: &mut UserContext<'_>) {
        if context.rng.chance(0.5 + self.goal.profile.flexibility / 2.0) {
            self.select(TemplateKey::Settle, context);
        } else {
            self.end_task(Outcome::Declined);
            self.answer_anything_else(context);
        }
    }

    /// Reacts to the answer of a lookup.
    pub(super) fn answer_result(&mut self, context: &mut UserContext<'_>) {
        let task = &self.goal.tasks[self.task_index];
        let items = self.agenda.change_mind(task, context.rng);
        if !items.is_empty() {
            let asks_again = self.rates.asks_again > 0.0 && context.rng.chance(self.rates.asks_again);
            return self.say(if asks_again { TemplateKey::Change } else { TemplateKey::Instead }, items);
        }
        if self.maybe_ask(1.0, context) {
            return;
        }
        if self.agenda.step + 1 == self.task().intents.len() && context.rng.chance(self.rates.thanks_for_answer) {
            self.end_task(Outcome::Success);
            self.conclude(context);
        } else {
            self.select(TemplateKey::Acknowledge, context);
        }
    }

    pub(super) fn answer_offered_intent(&mut self, offered: usize, context: &mut UserContext<'_>) {
        if self.phase == UserPhase::Between && self.task().intents[self.agenda.step + 1] == offered {
            return self.begin_step(TemplateKey::AcceptIntent, context);
        }
        self.moves.push(Move::new(TemplateKey::DeclineIntent, self.task().service, offered, Vec::new()));
        self.maybe_continue(if self.phase == UserPhase::Between { 1.0 } else { 0.5 }, context);
    }

    pub(super) fn answer_confirmation(&mut self, items: &[Item], context: &mut UserContext<'_>) {
        let task = &self.goal.tasks[self.task_index];
        let is_confirmed =
            |slot: SlotId, wanted: &Str| items.iter().any(|item| item.slot == slot && item.value == *wanted);
        let mut corrections = self.agenda.inform_all(task, self.agenda.unmet(is_confirmed), context.rng);
        if corrections.is_empty() {
            corrections.extend(self.agenda.change_mind(task, context.rng));
        }
        if !corrections.is_empty() {
            self.say(TemplateKey::Amend, corrections);
        } else if self.agenda.to_fail.is_none() && context.rng.chance(self.rates.cancels) {
            self.say(TemplateKey::Cancel, Vec::new());
            self.end_task(Outcome::Declined);
        } else {
            self.say(TemplateKey::Affirm, Vec::new());
            self.maybe_ask(0.6, context);
        }
    }

    pub(super) fn answer_counter_offer(&mut self, offer: &Item, context: &mut UserContext<'_>) {
        let (state, task) = (self.state(context), &self.goal.tasks[self.task_index]);
        if task.constraint(offer.slot).is_some_and(|own| own.allows_counter_offer(&offer.value)) {
            self.agenda.to_fail = None;
            self.agenda.wanted.set(offer.slot, offer.value.clone());
            self.say(TemplateKey::Accept, Vec::new());
        } else if let Some(item) = self.agenda.fall_back(task, state, context.rng) {
            self.say(TemplateKey::Amend, vec![item]);
        } else {
            self.say(TemplateKey::Refuse, Vec::new());
            self.end_task(Outcome::Refused);
            if !self.has_next_task() && context.rng.chance(0.4) {
                self.say(TemplateKey::Bye, Vec::new());
            }
        }
    }

    /// After a failure or a refusal, the user tries another value, or else drops the task.
    pub(super) fn fall_back(&mut self, context: &mut UserContext<'_>) {
        let (state, task) = (self.state(context), &self.goal.tasks[self.task_index]);
        match self.agenda.fall_back(task, state, context.rng) {
            Some(item) => {
                let retries = !context.observation.has(TemplateKey::Ask) && context.rng.chance(0.5);
                self.say(if retries { TemplateKey::Retry } else { TemplateKey::Instead }, vec![item]);
            }
            None => {
                self.say(TemplateKey::GiveUp, Vec::new());
                self.end_task(Outcome::Refused);
            }
        }
    }

    /// After a task has ended, the user asks the last questions, and then thanks, begins the next task or leaves.
    pub(super) fn conclude(&mut self, context: &mut UserContext<'_>) {
        if self.maybe_ask(1.0, context) {
            return;
        }
        if self.has_next_task() && context.rng.chance(0.35) {
            return self.next_task(context);
        }
        self.say(TemplateKey::Thanks, Vec::new());
        self.maybe_continue(0.5, context);
    }
}
