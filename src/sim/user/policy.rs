//! The user's progress through the tasks and steps of a goal.

use std::borrow::Cow;

use super::agenda::{Agenda, UserStyle};
use crate::dialogue::{Goal, Item, Move, Outcome, Task, TemplateKey, Values};
use crate::goal::{Progress, Rates, adjust_step, adjust_task, follow_day};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, IntentKind, Schema, SlotRef, Type};
use crate::sim::policy::{Observation, UserPolicy};
use crate::sim::stateful::CustomerPolicy;
use crate::{Result, Str};

/// After this many tries of an exchange that cannot be realized, the user drops all questions.
const FAILURES_BEFORE_NO_QUESTIONS: usize = 14;

/// How far the user is with the current task.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::sim) enum UserPhase {
    /// The user has not named the task yet.
    Before,
    /// A step is in progress.
    Working,
    /// The step is done, and another follows.
    Between,
    /// The task has its outcome.
    Over,
}

/// The built-in user policy. It keeps an agenda of what is still to be said and asked.
#[derive(Clone)]
pub struct AgendaUser<'a> {
    schema: &'a Schema,
    pub(super) rates: &'a Rates,
    pub(in crate::sim) goal: Goal,
    /// The outcome that the plan of each task leads to. A task gets it only when the user begins the plan.
    planned_outcomes: Vec<Outcome>,
    /// The position of the current task in the goal.
    pub(super) task_index: usize,
    pub(in crate::sim) phase: UserPhase,
    pub(super) agenda: Agenda<'a>,
    /// Whether the next step has been adjusted to the dialogue so far.
    is_next_adjusted: bool,
    /// The values from earlier tasks that later ones may carry over.
    learned: Vec<(SlotRef, Str)>,
    /// The policy for the current task, if the task follows the plan of a stateful service.
    customer: Option<CustomerPolicy<'a>>,
    /// Whether the agenda also plays the stateful services that have only plain slots. Unlike a plan,
    /// it can continue from any value that somebody else chooses for the user.
    pub(in crate::sim) is_guided: bool,
    has_gone_off_topic: bool,
    /// Whether the user says much at once, whatever the profile is.
    is_eager: bool,
    /// The moves of the turn that is being made.
    pub(super) moves: Vec<Move>,
}

/// What the user works with in one turn.
pub(in crate::sim) struct UserContext<'a> {
    pub observation: Observation<'a>,
    pub rng: &'a mut Rng,
}

impl UserPolicy for AgendaUser<'_> {
    fn respond(&mut self, observation: Observation<'_>, rng: &mut Rng) -> Result<Vec<Move>> {
        let context = &mut UserContext { observation, rng };
        self.listen(context);
        self.speak(context)
    }

    fn into_tasks(self) -> Vec<Task> {
        self.goal.tasks
    }

    fn vary(&mut self, failures: usize) {
        self.is_eager = failures % 2 == 1;
        if failures > FAILURES_BEFORE_NO_QUESTIONS {
            self.agenda.questions.clear();
        }
    }
}

impl<'a> AgendaUser<'a> {
    pub(in crate::sim) fn new(schema: &'a Schema, mut goal: Goal, rates: &'a Rates) -> Self {
        let planned_outcomes =
            goal.tasks.iter_mut().map(|task| std::mem::replace(&mut task.outcome, Outcome::NotReached)).collect();
        let agenda = Agenda::new(&schema.services[goal.tasks[0].service], &goal.tasks[0]);
        Self {
            schema,
            rates,
            goal,
            planned_outcomes,
            task_index: 0,
            phase: UserPhase::Before,
            agenda,
            is_next_adjusted: false,
            learned: Vec::new(),
            customer: None,
            is_guided: false,
            has_gone_off_topic: false,
            is_eager: false,
            moves: Vec::new(),
        }
    }

    /// The positions of the current task and step. Between two steps, these are of the one that has ended.
    pub(in crate::sim) fn position(&self) -> (usize, usize) {
        (self.task_index, self.agenda.step)
    }

    /// What the system has told about the entity under discussion.
    pub(in crate::sim) fn told(&self) -> &Values {
        &self.agenda.told
    }

    /// Whether `task` is played by following its plan, and not by the agenda.
    pub(in crate::sim) fn follows_plan(&self, task: &Task) -> bool {
        let service = &self.schema.services[task.service];
        let is_free = self.is_guided && CustomerPolicy::is_optional(service);
        !task.plan.is_empty() && !is_free
    }

    pub(super) fn task(&self) -> &Task {
        &self.goal.tasks[self.task_index]
    }

    pub(super) fn state<'s>(&self, context: &UserContext<'s>) -> &'s Values {
        context.observation.state(self.task().service)
    }

    pub(super) fn say(&mut self, template_key: TemplateKey, items: Vec<Item>) {
        let intent = self.customer.as_ref().map_or(self.task().intents[self.agenda.step], CustomerPolicy::intent);
        self.moves.push(Move::new(template_key, self.task().service, intent, items));
    }

    /// Notes what the system has said, and ends the step if that leaves nothing to do in it.
    pub(in crate::sim) fn listen(&mut self, context: &mut UserContext<'_>) {
        let observation = context.observation;
        observation.heard.iter().for_each(|said| self.agenda.note_heard(said));
        let has_failed = observation.has(TemplateKey::Failure) || observation.has(TemplateKey::Deny);
        // The user does not repeat a question that the system could not answer.
        for asked in observation.said.iter().filter(|said| said.template_key.is_question() && !has_failed) {
            let Agenda { questions, told, .. } = &mut self.agenda;
            questions.retain(|&slot| told.get(slot).is_some() || asked.items.iter().all(|item| item.slot != slot));
        }
        if self.phase != UserPhase::Working {
            return;
        }
        let (task, state) = (self.task(), self.state(context));
        let has_fallback = || self.agenda.find_fallback(task, state).is_some();
        match () {
            () if observation.has(TemplateKey::Success) => self.end_step(context),
            () if !observation.has(TemplateKey::More) || observation.has_no_other() => {}
            () if observation.has(TemplateKey::NoResult) && has_fallback() => {}
            () if observation.has(TemplateKey::Failure) && self.agenda.to_fail.is_some() && has_fallback() => {}
            () if observation.has(TemplateKey::Deny) && has_fallback() => {}
            () if has_failed => self.end_task(Outcome::Refused),
            () if self.agenda.intent(task).kind == IntentKind::Lookup && !self.agenda.told.0.is_empty() => {
                match observation.has(TemplateKey::NoResult) {
                    true => self.end_task(Outcome::NoMatch),
                    false => self.end_step(context),
                }
            }
            () => self.end_task(Outcome::NoMatch),
        }
    }

    /// The user's moves in reply to the turn that it has just listened to.
    pub(in crate::sim) fn speak(&mut self, context: &mut UserContext<'_>) -> Result<Vec<Move>> {
        let observation = context.observation;
        let last = observation.heard.last();
        let (template_key, items, intent) =
            last.map_or((TemplateKey::Welcome, &[][..], 0), |last| (last.template_key, &last.items[..], last.intent));
        let is_working = self.phase == UserPhase::Working;
        match template_key {
            TemplateKey::Welcome => self.open(last.is_none(), context),
            TemplateKey::CantUnderstand => self.repeat(observation.said, context),
            _ if let Some(customer) = &mut self.customer => match customer.respond(observation, context.rng)? {
                moves if !moves.is_empty() => self.moves = moves,
                _ if template_key == TemplateKey::More => self.answer_anything_else(context),
                _ => self.conclude(context),
            },
            _ if is_working && observation.has(TemplateKey::Deny) => self.fall_back(context),
            TemplateKey::Ask => self.answer(items, context),
            TemplateKey::Choice => self.choose(items, context),
            TemplateKey::OfferIntent => self.answer_offered_intent(intent, context),
            TemplateKey::Confirm => self.answer_confirmation(items, context),
            TemplateKey::CounterOffer => self.answer_counter_offer(&items[0], context),
            TemplateKey::More if is_working && observation.has_no_other() => self.take_last_offer(context),
            TemplateKey::More if is_working => self.fall_back(context),
            TemplateKey::More => self.answer_anything_else(context),
            _ if self.phase == UserPhase::Between => self.next_step(context),
            _ if self.phase == UserPhase::Over => self.conclude(context),
            _ if self.agenda.intent(self.task()).kind == IntentKind::Lookup => self.answer_result(context),
            _ => self.answer_offer(!matches!(template_key, TemplateKey::Inform | TemplateKey::CantHelp), context),
        }
        Ok(std::mem::take(&mut self.moves))
    }

    fn open(&mut self, is_first_turn: bool, context: &mut UserContext<'_>) {
        if is_first_turn && context.rng.chance(self.rates.greets) {
            self.say(TemplateKey::Hello, Vec::new());
            if context.rng.chance(0.3 * (1.0 - self.goal.profile.verbosity)) {
                return;
            }
        }
        self.begin_step(TemplateKey::Intent, context);
    }

    pub(super) fn style(&self) -> UserStyle {
        UserStyle {
            verbosity: if self.is_eager { 0.9 } else { self.goal.profile.verbosity },
            corrects: self.rates.corrects,
        }
    }

    /// The state that the next step starts from. The assistant of a stateful service starts each request
    /// with no values. A selection in the turn that is being made has not reached the tracker yet.
    fn starting_state<'s>(&self, context: &UserContext<'s>) -> Cow<'s, Values> {
        let (task, mut state) = (self.task(), Cow::Borrowed(self.state(context)));
        if !task.plan.is_empty() {
            return Cow::default();
        }
        if self.moves.iter().any(|said| said.service == task.service && said.template_key.is_selection()) {
            let offers = &self.agenda.intent(task).plan.offers;
            for (slot, value) in self.agenda.told.0.iter().filter(|(slot, _)| offers.contains(slot)) {
                state.to_mut().set(*slot, value.clone());
            }
        }
        state
    }

    /// Adjusts the next step or task to what has happened so far, unless that has been done.
    fn adjust_next(&mut self, context: &mut UserContext<'_>) {
        if std::mem::replace(&mut self.is_next_adjusted, true) {
            return;
        }
        if self.phase == UserPhase::Between {
            let state = self.starting_state(context);
            self.agenda.accept_told();
            let progress = Progress { state: &state, told: &self.agenda.accepted, row: self.agenda.row };
            let task = &mut self.goal.tasks[self.task_index];
            if task.plan.is_empty() {
                adjust_step(self.schema, task, self.agenda.step + 1, progress, context.rng);
            }
            return;
        }
        self.learn_from_task(context);
        let ([.., earlier, task], learned) = (&mut self.goal.tasks[..self.task_index + 2], &self.learned) else {
            return;
        };
        let value_of = |wanted: SlotRef| learned.iter().find(|(at, _)| *at == wanted).map(|(_, value)| value.clone());
        if task.plan.is_empty() {
            follow_day(self.schema, earlier, task, value_of);
            adjust_task(self.schema, task, value_of, context.rng);
        }
    }

    /// Adjusts the next step ahead of time, if the user is ready to begin it, so that the goal shows its values.
    pub(in crate::sim) fn look_ahead(&mut self, context: &mut UserContext<'_>) {
        let is_done = self.phase == UserPhase::Over && self.customer.is_none() && self.has_next_task();
        if self.phase == UserPhase::Between || is_done && self.open_questions(context).is_empty() {
            self.adjust_next(context);
        }
    }

    /// Keeps the values of the task that has ended, so that later tasks can carry them over.
    fn learn_from_task(&mut self, context: &UserContext<'_>) {
        let service = self.task().service;
        let (succeeded, slots) = (self.task().outcome == Outcome::Success, &self.agenda.service.slots);
        let mut values = Values::default();
        if succeeded {
            values = self.state(context).clone();
            self.agenda.accept_told();
        }
        self.agenda.accepted.0.iter().for_each(|(slot, value)| {
            // A value that the user has asked for later replaces what an earlier step told.
            if values.definite(*slot).is_none() || self.agenda.told.get(*slot).is_some() {
                values.set(*slot, value.clone());
            }
        });
        // An identifier stays valid in all later tasks, even if this one failed.
        let is_identifier = |slot: usize| slots[slot].kind == Type::Identifier;
        values.0.retain(|(slot, value)| value != DONTCARE && (succeeded || is_identifier(*slot)));
        self.learned.retain(|(at, _)| at.service != service || is_identifier(at.slot) && values.get(at.slot).is_none());
        self.learned.extend(values.0.into_iter().map(|(slot, value)| (SlotRef { service, slot }, value)));
    }

    /// Puts the next step of the current task on the agenda. Returns the state that it starts from.
    pub(super) fn enter_step<'s>(&mut self, context: &mut UserContext<'s>) -> Cow<'s, Values> {
        let is_later_step = self.phase == UserPhase::Between;
        if is_later_step {
            self.adjust_next(context);
        }
        let state = self.starting_state(context);
        let step = if is_later_step { self.agenda.step + 1 } else { 0 };
        self.agenda.begin(&self.goal.tasks[self.task_index], step, &state, context.rng);
        (self.phase, self.is_next_adjusted) = (UserPhase::Working, false);
        state
    }

    pub(super) fn enter_next_task(&mut self, context: &mut UserContext<'_>) {
        self.adjust_next(context);
        self.task_index += 1;
        self.agenda = Agenda::new(&self.schema.services[self.task().service], self.task());
        (self.phase, self.customer, self.is_next_adjusted) = (UserPhase::Before, None, false);
    }

    /// Begins the next step of the current task with a move of this kind.
    pub(super) fn begin_step(&mut self, template_key: TemplateKey, context: &mut UserContext<'_>) {
        if self.follows_plan(self.task()) {
            return self.begin_plan(template_key, context.rng);
        }
        let (state, style, mut items) = (self.enter_step(context), self.style(), Vec::new());
        self.agenda.volunteer(&self.goal.tasks[self.task_index], &state, style, &mut items, context.rng);
        self.say(template_key, items);
    }

    /// Passes a task of a stateful service to the customer policy.
    fn begin_plan(&mut self, template_key: TemplateKey, rng: &mut Rng) {
        self.end_task(self.planned_outcomes[self.task_index]);
        let (task, verbosity) = (self.task().clone(), self.style().verbosity);
        let customer = self.goal.customers.iter().find(|customer| customer.service == task.service);
        let identity = customer.map_or_else(Vec::new, |customer| customer.identity.clone());
        let is_identified = self.goal.tasks[..self.task_index].iter().any(|earlier| earlier.service == task.service);
        let mut customer =
            CustomerPolicy::new(self.agenda.service, self.rates, task, identity, verbosity, !self.has_next_task());
        self.moves.extend(customer.open(template_key, is_identified, rng));
        // The plan has decided the outcome, and the customer policy asks its own questions.
        self.customer = Some(customer);
        self.agenda.questions.clear();
    }

    fn next_step(&mut self, context: &mut UserContext<'_>) {
        let continues = self.agenda.service.intents[self.task().intents[self.agenda.step + 1]].plan.continues;
        self.begin_step(if continues { TemplateKey::FollowIntent } else { TemplateKey::NextIntent }, context);
    }

    pub(super) fn has_next_task(&self) -> bool {
        self.task_index + 1 < self.goal.tasks.len()
    }

    pub(super) fn next_task(&mut self, context: &mut UserContext<'_>) {
        self.enter_next_task(context);
        // As in the SGD corpus, thanks go into the frame of the new task. A selection stays with the old task.
        let (service, intent) = (self.task().service, self.task().intents[0]);
        if let [thanks @ Move { template_key: TemplateKey::Thanks, .. }] = &mut self.moves[..] {
            (thanks.service, thanks.intent) = (service, intent);
        }
        self.begin_step(TemplateKey::NextIntent, context);
    }

    pub(super) fn end_task(&mut self, outcome: Outcome) {
        self.phase = UserPhase::Over;
        self.goal.tasks[self.task_index].outcome = outcome;
    }

    /// Ends the current step with success, and also the task if this was its last step.
    pub(super) fn end_step(&mut self, context: &UserContext<'_>) {
        if self.agenda.step + 1 == self.task().intents.len() {
            return self.end_task(Outcome::Success);
        }
        if self.agenda.intent(self.task()).plan.needs_row {
            let row = self.agenda.entity_rows(self.task(), self.state(context)).next();
            self.agenda.row = row.or(self.agenda.row);
        }
        self.phase = UserPhase::Between;
    }

    /// After a step has ended, the user continues in the same turn with this `chance`.
    pub(super) fn maybe_continue(&mut self, chance: f64, context: &mut UserContext<'_>) {
        let same_service = self.phase == UserPhase::Over
            && self.has_next_task()
            && self.goal.tasks[self.task_index + 1].service == self.task().service;
        if same_service || !context.rng.chance(chance) {
            return;
        }
        match self.phase {
            UserPhase::Between => self.next_step(context),
            _ if self.has_next_task() => self.next_task(context),
            _ => self.say(TemplateKey::Bye, Vec::new()),
        }
    }

    pub(super) fn answer_anything_else(&mut self, context: &mut UserContext<'_>) {
        let phase = self.phase;
        match phase {
            UserPhase::Between => self.next_step(context),
            _ if self.maybe_go_off_topic(3.0, context) => {}
            _ if self.has_next_task() => self.next_task(context),
            _ => {
                self.say(TemplateKey::NothingElse, Vec::new());
                if context.rng.chance(0.05) {
                    self.say(TemplateKey::Bye, Vec::new());
                }
            }
        }
    }

    /// May ask for something that no service does, once in a dialogue. `weight` scales the rate.
    pub(super) fn maybe_go_off_topic(&mut self, weight: f64, context: &mut UserContext<'_>) -> bool {
        let goes_off_topic = !self.has_gone_off_topic && context.rng.chance(self.rates.out_of_scope * weight);
        if goes_off_topic {
            self.has_gone_off_topic = true;
            self.say(TemplateKey::Other, Vec::new());
        }
        goes_off_topic
    }

    /// May drop the task. `weight` scales the rate.
    pub(super) fn maybe_give_up(&mut self, weight: f64, context: &mut UserContext<'_>) -> bool {
        let gives_up = self.phase == UserPhase::Working
            && context.rng.chance(self.rates.gives_up * weight * (1.0 - self.goal.profile.patience));
        if gives_up {
            self.say(TemplateKey::GiveUp, Vec::new());
            self.end_task(Outcome::GaveUp);
            if context.rng.chance(0.5) {
                self.say(TemplateKey::Bye, Vec::new());
            }
        }
        gives_up
    }
}
