//! The user, and the way through the steps and tasks of a goal.

use super::agenda::{Agenda, UserStyle};
use crate::dialogue::{Act, CallResult, Firmness, Goal, Item, Move, Outcome, Task, TemplateKey, Turn, Values};
use crate::goal::{Progress, Rates, settle_step, settle_task};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, Schema, SlotRef, Type};
use crate::sim::stateful::CustomerPolicy;
use crate::sim::system::UnavailableValue;
use crate::sim::tracker::StateTracker;

/// How far the user is with the present step.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UserPhase {
    /// The task has not been named yet.
    Before,
    Working,
    /// The step is done, and another follows.
    Between,
    /// The task has its outcome.
    Over,
}

#[derive(Clone)]
pub(crate) struct AgendaUser<'a> {
    pub schema: &'a Schema,
    pub rates: &'a Rates,
    pub goal: Goal,
    /// The task under way.
    pub at: usize,
    pub stage: UserPhase,
    pub agenda: Agenda<'a>,
    /// The details that earlier tasks brought up.
    pub learned: Vec<(SlotRef, crate::Str)>,
    /// The policy for the task under way, if its service is stateful.
    pub customer: Option<CustomerPolicy<'a>>,
    pub has_strayed: bool,
    pub eager: bool,
    pub said: Vec<Move>,
}

/// What the user has to go on in one turn.
pub(crate) struct UserContext<'a> {
    pub tracker: &'a StateTracker<'a>,
    /// The entity under discussion. The user asks only about what it has, since an unknown cell is
    /// never stated.
    pub focus: Option<&'a CallResult>,
    /// The results behind a choice, in its order.
    pub results: &'a [CallResult],
    pub rng: &'a mut Rng,
}

impl<'a> AgendaUser<'a> {
    pub fn new(schema: &'a Schema, goal: Goal, rates: &'a Rates) -> Self {
        let agenda = Agenda::new(&schema.services[goal.tasks[0].service], &goal.tasks[0]);
        Self {
            schema,
            rates,
            goal,
            at: 0,
            stage: UserPhase::Before,
            agenda,
            learned: Vec::new(),
            customer: None,
            has_strayed: false,
            eager: false,
            said: Vec::new(),
        }
    }

    pub fn into_goal(self) -> Goal {
        self.goal
    }

    /// The value that the goal says is not to be had.
    pub fn failing(&self) -> Option<UnavailableValue> {
        let wish = self.task().constraint(self.agenda.to_fail?).filter(|_| self.customer.is_none())?;
        Some(UnavailableValue {
            slot: wish.slot,
            counter: wish.firmness != Firmness::OneOf || self.goal.profile.patience > 0.65,
        })
    }

    pub fn task(&self) -> &Task {
        &self.goal.tasks[self.at]
    }

    pub fn state<'s>(&self, scene: &UserContext<'s>) -> &'s Values {
        &scene.tracker.state(self.task().service).values
    }

    pub fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        let intent = self.customer.as_ref().map_or(self.task().intents[self.agenda.step], CustomerPolicy::intent);
        self.said.push(Move::new(template_key, self.task().service, intent, items));
    }

    pub fn speak(
        &mut self,
        turns: &[Turn],
        tracker: &StateTracker<'_>,
        focus: Option<&CallResult>,
        rng: &mut Rng,
    ) -> Vec<Move> {
        let results = turns.last().and_then(|turn| turn.call.as_ref()).map_or(&[][..], |call| &call.results);
        let scene = &mut UserContext { tracker, focus, results, rng };
        let heard = turns.last().map_or(&[][..], |turn| &turn.moves);
        heard.iter().for_each(|said| self.take_in(said));
        let has = |template_key: TemplateKey| heard.iter().any(|said| said.template_key == template_key);
        let (template_key, items, intent) = heard
            .last()
            .map_or((TemplateKey::Welcome, &[][..], 0), |last| (last.template_key, &last.items[..], last.intent));
        match template_key {
            TemplateKey::Welcome => self.open(turns.is_empty(), scene),
            TemplateKey::CantUnderstand => self.repeat(&turns[turns.len() - 2].moves, scene),
            _ if let Some(customer) = &mut self.customer => match customer.respond(heard, scene.rng) {
                Some(moves) => self.said = moves,
                None if template_key == TemplateKey::More => self.go_on(scene),
                None => self.conclude(self.task().outcome, scene),
            },
            TemplateKey::Ask => self.answer(items, scene),
            TemplateKey::Choice => self.choose(items, scene),
            TemplateKey::OfferIntent => self.weigh_intent(intent, scene),
            TemplateKey::Confirm => self.weigh_confirmation(items, scene),
            TemplateKey::CounterOffer => self.weigh_counter_offer(&items[0], scene),
            _ if has(TemplateKey::Success) => self.conclude(Outcome::Success, scene),
            TemplateKey::More if has(TemplateKey::NoResult) => self.fall_back(Outcome::NoMatch, scene),
            TemplateKey::More if has(TemplateKey::Failure) => self.fall_back(Outcome::Refused, scene),
            TemplateKey::More if has(TemplateKey::NoMore) => self.settle(scene),
            TemplateKey::More => self.go_on(scene),
            _ if self.stage == UserPhase::Between => self.next_step(scene),
            _ if self.stage == UserPhase::Over => self.conclude(self.task().outcome, scene),
            _ if self.agenda.intent(self.task()).kind == IntentKind::Lookup => self.weigh_answer(scene),
            _ => self.weigh_offer(template_key != TemplateKey::Inform, scene),
        }
        std::mem::take(&mut self.said)
    }

    fn take_in(&mut self, said: &Move) {
        if said.template_key == TemplateKey::Count {
            self.agenda.count = Some(said.count);
        }
        if matches!(
            said.template_key,
            TemplateKey::Choice | TemplateKey::Offer | TemplateKey::Another | TemplateKey::Result
        ) {
            self.agenda.told.0.clear();
        }
        if matches!(said.template_key.item_act(), Some(Act::Offer | Act::Inform))
            && said.template_key != TemplateKey::CounterOffer
        {
            said.items.iter().for_each(|item| self.agenda.told.set(item.slot, item.value.clone()));
        }
    }

    fn open(&mut self, first: bool, scene: &mut UserContext<'_>) {
        if first && scene.rng.chance(self.rates.greets) {
            self.say(TemplateKey::Hello, Vec::new());
            if scene.rng.chance(0.3 * (1.0 - self.goal.profile.verbosity)) {
                return;
            }
        }
        self.begin_step(0, TemplateKey::Intent, scene);
    }

    /// Has the user try another way after `failures` turns that had no words: saying more at once,
    /// and at last asking nothing.
    pub fn try_harder(&mut self, failures: usize) {
        self.eager = failures % 2 == 1;
        if failures > 14 {
            self.agenda.questions.clear();
        }
    }

    pub fn manner(&self) -> UserStyle {
        UserStyle {
            verbosity: if self.eager { 0.9 } else { self.goal.profile.verbosity },
            corrects: self.rates.corrects,
        }
    }

    /// Hands a task of a stateful service to its own policy. Returns false for any other task.
    fn begin_stateful(&mut self, template_key: TemplateKey, rng: &mut Rng) -> bool {
        let (task, goal) = (self.task(), &self.goal);
        self.customer = goal.customers.iter().find(|customer| customer.service == task.service).map(|customer| {
            let (service, identity) = (&self.schema.services[task.service], customer.identity.clone());
            CustomerPolicy::new(
                service,
                self.rates,
                task.clone(),
                identity,
                self.manner().verbosity,
                !self.has_next_task(),
            )
        });
        let service = self.task().service;
        let is_identified = self.goal.tasks[..self.at].iter().any(|earlier| earlier.service == service);
        let Some(customer) = &mut self.customer else { return false };
        self.said.extend(customer.open(template_key, is_identified, rng));
        // The goal has settled the outcome, and the policy asks its own questions.
        self.stage = UserPhase::Over;
        self.agenda.questions.clear();
        true
    }

    pub fn begin_step(&mut self, step: usize, template_key: TemplateKey, scene: &mut UserContext<'_>) {
        if self.begin_stateful(template_key, scene.rng) {
            return;
        }
        // A selection in this very turn has not reached the tracker yet.
        let mut state = self.state(scene).clone();
        if self.said.iter().any(|said| {
            said.service == self.task().service
                && matches!(
                    said.template_key,
                    TemplateKey::Select | TemplateKey::Settle | TemplateKey::Choose | TemplateKey::Acknowledge
                )
        }) {
            let offers = &self.agenda.intent(self.task()).plan.offers;
            self.agenda
                .told
                .0
                .iter()
                .filter(|(slot, _)| offers.contains(slot))
                .for_each(|(slot, value)| state.set(*slot, value.clone()));
        }
        let (manner, task) = (self.manner(), &mut self.goal.tasks[self.at]);
        if step > 0 {
            self.agenda.accept();
            let progress = Progress { state: &state, told: &self.agenda.accepted, row: self.agenda.row };
            settle_step(self.schema, task, step, progress, scene.rng);
            self.agenda.to_fail = self.agenda.to_fail.and(task.fails_first);
        }
        self.agenda.begin(task, step, &state, scene.rng);
        let mut items = Vec::new();
        self.agenda.volunteer(task, &state, manner, &mut items, scene.rng);
        self.stage = UserPhase::Working;
        self.say(template_key, items);
    }

    fn next_step(&mut self, scene: &mut UserContext<'_>) {
        let step = self.agenda.step + 1;
        let continues = self.agenda.service.intents[self.task().intents[step]].plan.continues;
        self.begin_step(step, if continues { TemplateKey::FollowIntent } else { TemplateKey::NextIntent }, scene);
    }

    pub fn has_next_task(&self) -> bool {
        self.at + 1 < self.goal.tasks.len()
    }

    pub fn next_task(&mut self, scene: &mut UserContext<'_>) {
        let done = self.task().service;
        let (succeeded, slots) = (self.task().outcome == Outcome::Success, &self.agenda.service.slots);
        let mut values = Values::default();
        if succeeded {
            values = self.state(scene).clone();
            self.agenda.accept();
        }
        self.agenda.accepted.0.iter().for_each(|(slot, value)| {
            // What the user has asked for since then replaces what an earlier step told.
            if values.definite(*slot).is_none() || self.agenda.told.get(*slot).is_some() {
                values.set(*slot, value.clone());
            }
        });
        // An identifier stays valid whatever became of the task, and throughout later ones.
        let is_identifier = |slot: usize| slots[slot].kind == Type::Identifier;
        values.0.retain(|(slot, value)| value != crate::schema::DONTCARE && (succeeded || is_identifier(*slot)));
        self.learned.retain(|(at, _)| at.service != done || is_identifier(at.slot) && values.get(at.slot).is_none());
        self.learned.extend(values.0.into_iter().map(|(slot, value)| (SlotRef { service: done, slot }, value)));
        self.at += 1;
        let (task, learned) = (&mut self.goal.tasks[self.at], &self.learned);
        if task.plan.is_empty() {
            settle_task(
                self.schema,
                task,
                |wanted| learned.iter().find(|(at, _)| *at == wanted).map(|(_, value)| value.clone()),
                scene.rng,
            );
        }
        let (service, intent) = (task.service, task.intents[0]);
        self.agenda = Agenda::new(&self.schema.services[service], task);
        // Thanks go with the new task, as in the SGD corpus; a verdict stays with the old one.
        if let [thanks @ Move { template_key: TemplateKey::Thanks, .. }] = &mut self.said[..] {
            (thanks.service, thanks.intent) = (service, intent);
        }
        self.begin_step(0, TemplateKey::NextIntent, scene);
    }

    pub fn end_task(&mut self, outcome: Outcome) {
        self.stage = UserPhase::Over;
        self.goal.tasks[self.at].outcome = outcome;
    }

    /// Ends the step under way with the `chosen` result, and with it the task if it was the last.
    pub fn end_step(&mut self, chosen: Option<&CallResult>) {
        self.agenda.row = chosen.and_then(|found| found.row).or(self.agenda.row);
        if self.agenda.step + 1 < self.task().intents.len() {
            self.stage = UserPhase::Between
        } else {
            self.end_task(Outcome::Success)
        }
    }

    /// After a verdict, the user may go straight on, or leave it to the system.
    pub fn press_on(&mut self, chance: f64, scene: &mut UserContext<'_>) {
        let same_service = self.stage == UserPhase::Over
            && self.has_next_task()
            && self.goal.tasks[self.at + 1].service == self.task().service;
        if same_service || !scene.rng.chance(chance) {
            return;
        }
        match self.stage {
            UserPhase::Between => self.next_step(scene),
            _ if self.has_next_task() => self.next_task(scene),
            _ => self.say(TemplateKey::Bye, Vec::new()),
        }
    }

    /// The answer to "anything else?".
    pub fn go_on(&mut self, scene: &mut UserContext<'_>) {
        let stage = self.stage;
        match stage {
            UserPhase::Between => self.next_step(scene),
            _ if self.strays(3.0, scene) => {}
            _ if self.has_next_task() => self.next_task(scene),
            _ => {
                self.say(TemplateKey::NothingElse, Vec::new());
                if scene.rng.chance(0.12) {
                    self.say(TemplateKey::Bye, Vec::new());
                }
            }
        }
    }

    pub fn strays(&mut self, weight: f64, scene: &mut UserContext<'_>) -> bool {
        let strays = !self.has_strayed && scene.rng.chance(self.rates.out_of_scope * weight);
        if strays {
            self.has_strayed = true;
            self.say(TemplateKey::Other, Vec::new());
        }
        strays
    }

    pub fn gives_up(&mut self, weight: f64, scene: &mut UserContext<'_>) -> bool {
        let gives_up = self.stage == UserPhase::Working
            && scene.rng.chance(self.rates.gives_up * weight * (1.0 - self.goal.profile.patience));
        if gives_up {
            self.say(TemplateKey::GiveUp, Vec::new());
            self.end_task(Outcome::GaveUp);
            if scene.rng.chance(0.5) {
                self.say(TemplateKey::Bye, Vec::new());
            }
        }
        gives_up
    }
}
