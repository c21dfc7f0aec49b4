//! The user's handlers: one for each thing that the system can do.

use super::policy::{AgendaUser, UserContext, UserPhase};
use crate::dialogue::{CallResult, Firmness, Item, Move, Outcome, TemplateKey};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, SlotId};

impl AgendaUser<'_> {
    pub fn repeat(&mut self, before: &[Move], scene: &mut UserContext<'_>) {
        if self.gives_up(10.0, scene) {
            return;
        }
        if scene.rng.chance(0.4) {
            self.say(TemplateKey::Repeat, Vec::new());
        }
        for said in before.iter().filter(|said| !matches!(said.template_key, TemplateKey::Hello | TemplateKey::Repeat))
        {
            let template_key =
                if said.template_key == TemplateKey::NextIntent { TemplateKey::Intent } else { said.template_key };
            self.say(template_key, said.items.iter().map(|item| Item { slip: None, ..item.clone() }).collect());
        }
    }

    pub fn answer(&mut self, asked: &[Item], scene: &mut UserContext<'_>) {
        let needed = self.agenda.intent(self.task()).plan.needs.contains(&asked[0].slot);
        if self.gives_up(1.0, scene) || needed && self.strays(0.3, scene) {
            return;
        }
        let answered = if scene.rng.chance(0.15 * (1.0 - self.goal.profile.verbosity)) { 1 } else { asked.len() };
        let (state, manner, task) = (self.state(scene), self.manner(), &self.goal.tasks[self.at]);
        let mut items: Vec<Item> = asked[..answered]
            .iter()
            .map(|item| Item { asked: asked.len() == 1, ..self.agenda.state(task, item.slot, scene.rng) })
            .collect();
        self.agenda.volunteer(task, state, manner, &mut items, scene.rng);
        self.say(TemplateKey::Answer, items);
    }

    /// A wish that the entity does not meet, or a change of mind.
    pub fn second_thoughts(&mut self, focus: Option<&CallResult>, rng: &mut Rng) -> Vec<Item> {
        let (service, task) = (self.agenda.service, &self.goal.tasks[self.at]);
        let row = focus.and_then(|found| found.row);
        let meets =
            |slot: SlotId, wanted: &crate::Str| row.and_then(|row| service.admits(row, slot, wanted)) == Some(true);
        let mut items = self.agenda.unmet(task, meets, rng);
        items.extend(self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, rng));
        items
    }

    /// Asks about up to two details, each with the given chance.
    pub fn ask(&mut self, chance: f64, scene: &mut UserContext<'_>) -> bool {
        let (agenda, intent) = (&self.agenda, self.agenda.intent(self.task()));
        let booking = intent.kind == IntentKind::Transaction && self.stage == UserPhase::Working;
        let known = |slot: SlotId| match scene.focus {
            // Before a booking is made there may be no entity yet, so only a full column is safe.
            _ if booking && agenda.service.table.is_full(slot) => true,
            _ if booking && agenda.step == 0 => false,
            focus => focus.is_some_and(|found| found.get(agenda.service, slot).is_some()),
        };
        let open = agenda
            .questions
            .iter()
            .copied()
            .filter(|&slot| intent.plan.details.contains(&slot) && agenda.told.get(slot).is_none() && known(slot));
        let mut items: Vec<Item> = open.take(2).map(Item::request).collect();
        items.truncate(if !scene.rng.chance(chance) {
            0
        } else {
            1 + usize::from(scene.rng.chance(0.3 + self.goal.profile.verbosity / 2.0))
        });
        let asks = !items.is_empty();
        if asks {
            self.say(TemplateKey::Question, items);
        }
        asks
    }

    pub fn weigh_offer(&mut self, fresh: bool, scene: &mut UserContext<'_>) {
        let last = self.agenda.step + 1 == self.task().intents.len();
        if fresh && scene.rng.chance(0.2) && self.ask(1.0, scene) {
            return;
        }
        let items = self.second_thoughts(scene.focus, scene.rng);
        if !items.is_empty() {
            (self.agenda.passed, self.agenda.count) = (0, None);
            return self.say(TemplateKey::Change, items);
        }
        let profile = &self.goal.profile;
        let others = self.agenda.count.is_none_or(|count| self.agenda.passed + 1 < count);
        let restless = (0.5 - 0.45 * profile.flexibility) * if fresh { 1.0 } else { 0.6 };
        if others && self.agenda.passed < 1 + (3.0 * profile.patience) as usize && scene.rng.chance(restless) {
            self.agenda.passed += 1;
            let declines = scene.rng.chance(0.2);
            if declines {
                self.say(TemplateKey::Decline, Vec::new());
            }
            if !declines || scene.rng.chance(0.7) {
                self.say(TemplateKey::Alternatives, Vec::new());
            }
        } else if self.agenda.passed > 0 && scene.rng.chance(self.rates.cancels) {
            self.say(TemplateKey::Decline, Vec::new());
            self.say(TemplateKey::GiveUp, Vec::new());
            self.end_task(Outcome::Declined);
        } else if !self.ask(if last || !self.later_steps_tell() { 1.0 } else { 0.5 }, scene) {
            self.select(TemplateKey::Select, scene);
        }
    }

    pub fn later_steps_tell(&self) -> bool {
        let last = self.task().intents.last().map(|&intent| &self.agenda.service.intents[intent].plan);
        last.is_some_and(|plan| self.agenda.questions.iter().all(|slot| plan.details.contains(slot)))
    }

    pub fn select(&mut self, template_key: TemplateKey, scene: &mut UserContext<'_>) {
        self.say(template_key, Vec::new());
        self.end_step(scene.focus);
        self.press_on(0.3 + 0.4 * self.goal.profile.verbosity, scene);
    }

    pub fn choose(&mut self, options: &[Item], scene: &mut UserContext<'_>) {
        let items = self.second_thoughts(None, scene.rng);
        if !items.is_empty() {
            self.agenda.count = None;
            return self.say(TemplateKey::Change, items);
        }
        let at = scene.rng.below(options.len());
        let pick = options[at].clone();
        self.agenda.told.set(pick.slot, pick.value.clone());
        self.say(TemplateKey::Choose, vec![pick]);
        let picked = scene.results.get(at);
        self.end_step(picked);
        if !self.ask(1.0, &mut UserContext { focus: picked, rng: scene.rng, ..*scene }) {
            self.press_on(0.3 + 0.4 * self.goal.profile.verbosity, scene);
        }
    }

    pub fn settle(&mut self, scene: &mut UserContext<'_>) {
        if scene.rng.chance(0.5 + self.goal.profile.flexibility / 2.0) {
            self.select(TemplateKey::Settle, scene);
        } else {
            self.end_task(Outcome::Declined);
            self.go_on(scene);
        }
    }

    pub fn weigh_answer(&mut self, scene: &mut UserContext<'_>) {
        let task = &self.goal.tasks[self.at];
        if let Some(item) = self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, scene.rng) {
            return self.say(
                if self.rates.asks_again > 0.0 && scene.rng.chance(self.rates.asks_again) {
                    TemplateKey::Change
                } else {
                    TemplateKey::Instead
                },
                vec![item],
            );
        }
        if self.ask(1.0, scene) {
            return;
        }
        if self.agenda.step + 1 == self.task().intents.len() && scene.rng.chance(0.4) {
            self.conclude(Outcome::Success, scene);
        } else {
            self.select(TemplateKey::Acknowledge, scene);
        }
    }

    pub fn weigh_intent(&mut self, offered: usize, scene: &mut UserContext<'_>) {
        if self.stage == UserPhase::Between && self.task().intents[self.agenda.step + 1] == offered {
            return self.begin_step(self.agenda.step + 1, TemplateKey::AcceptIntent, scene);
        }
        self.said.push(Move::new(TemplateKey::DeclineIntent, self.task().service, offered, Vec::new()));
        self.press_on(if self.stage == UserPhase::Between { 1.0 } else { 0.5 }, scene);
    }

    pub fn weigh_confirmation(&mut self, items: &[Item], scene: &mut UserContext<'_>) {
        let task = &self.goal.tasks[self.at];
        let confirmed =
            |slot: SlotId, wanted: &crate::Str| items.iter().any(|item| item.slot == slot && item.value == *wanted);
        let mut wrong = self.agenda.unmet(task, confirmed, scene.rng);
        if wrong.is_empty() {
            wrong.extend(self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, scene.rng));
        }
        if !wrong.is_empty() {
            self.say(TemplateKey::Amend, wrong);
        } else if self.agenda.to_fail.is_none() && scene.rng.chance(self.rates.cancels) {
            self.say(TemplateKey::Cancel, Vec::new());
            self.end_task(Outcome::Declined);
        } else {
            self.say(TemplateKey::Affirm, Vec::new());
            self.ask(0.6, scene);
        }
    }

    pub fn weigh_counter_offer(&mut self, offer: &Item, scene: &mut UserContext<'_>) {
        let (state, task) = (self.state(scene), &self.goal.tasks[self.at]);
        if task
            .constraint(offer.slot)
            .is_some_and(|wish| wish.firmness == Firmness::Flexible || wish.values.contains(&offer.value))
        {
            self.agenda.to_fail = None;
            self.agenda.wanted.set(offer.slot, offer.value.clone());
            self.say(TemplateKey::Accept, Vec::new());
        } else if let Some(item) = self.agenda.fallback(task, state, scene.rng) {
            self.say(TemplateKey::Amend, vec![item]);
        } else {
            self.say(TemplateKey::Refuse, Vec::new());
            self.end_task(Outcome::Refused);
            if !self.has_next_task() && scene.rng.chance(0.4) {
                self.say(TemplateKey::Bye, Vec::new());
            }
        }
    }

    /// After a failure: the fallback, or else the end of the task with `outcome`.
    pub fn fall_back(&mut self, outcome: Outcome, scene: &mut UserContext<'_>) {
        let (state, task) = (self.state(scene), &self.goal.tasks[self.at]);
        let planned = outcome == Outcome::NoMatch || self.agenda.to_fail.is_some();
        if let Some(item) = planned.then(|| self.agenda.fallback(task, state, scene.rng)).flatten() {
            self.say(if scene.rng.chance(0.5) { TemplateKey::Retry } else { TemplateKey::Instead }, vec![item]);
        } else {
            self.end_task(outcome);
            self.go_on(scene);
        }
    }

    /// The last questions, then thanks, the next task or goodbye.
    pub fn conclude(&mut self, outcome: Outcome, scene: &mut UserContext<'_>) {
        self.end_task(outcome);
        if self.ask(1.0, scene) {
            return;
        }
        if self.has_next_task() && scene.rng.chance(0.35) {
            return self.next_task(scene);
        }
        self.say(TemplateKey::Thanks, Vec::new());
        self.press_on(0.5, scene);
    }
}
