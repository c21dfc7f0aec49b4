//! A dialogue in which somebody else, such as a model, chooses the user's acts. The system is the
//! same state machine as in self-play, and the session says which acts fit and when it is over.

mod interpret;
mod suggest;

use super::system::{RuleBasedSystem, UnavailableValue};
use super::tracker::StateTracker;
use crate::Str;
use crate::dialogue::{Act, Firmness, Goal, Move, Outcome, Outline, Speaker, Task, TemplateKey, Turn, Values};
use crate::goal::{Progress, Rates, settle_step, settle_task};
use crate::random::Rng;
use crate::schema::{Intent, Schema, Service, SlotId, SlotRef};

/// How many turns a user may spend on one step of a task.
const PATIENCE: usize = 10;

/// One thing that a user does in a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum UserAct {
    /// An act with no slot.
    Bare(Act),
    /// Names the intent of a step.
    Intent(GoalStep),
    /// States a value.
    Inform(SlotRef, Str),
    /// Asks about a slot.
    Request(SlotRef),
    /// Picks one of several entities.
    Choose(SlotRef, Str),
}

/// A place in the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GoalStep {
    task: usize,
    step: usize,
}

/// A user's turn that fits the session.
#[derive(Clone, Debug)]
pub struct PlannedTurn {
    moves: Vec<Move>,
    /// How the task comes out, if the turn ends the step under way.
    verdict: Option<Outcome>,
    begins: Option<GoalStep>,
}

/// A dialogue under way.
pub struct Session<'a> {
    schema: &'a Schema,
    tracker: StateTracker<'a>,
    system: RuleBasedSystem<'a>,
    outline: Outline,
    /// The step under way, or else the last one.
    at: GoalStep,
    working: bool,
    /// The step that comes next, once none is under way.
    upcoming: Option<GoalStep>,
    turns_in_step: usize,
    /// By task, what the user wants by now, every value that came up, and the slots that were told.
    wanted: Vec<Values>,
    said: Vec<Vec<(SlotId, Str)>>,
    told: Vec<Values>,
    has_failed: bool,
}

/// How much of a goal a dialogue realised.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct GoalCoverage {
    /// The slots for which the goal has a value.
    pub values: u64,
    /// Those for which the user said it.
    pub said: u64,
}

impl<'a> Session<'a> {
    /// Starts on `goal`, which must have a task. `rates.misheard` should be 0: the words are not ours to repeat.
    pub fn new(schema: &'a Schema, goal: Goal, rates: &'a Rates, rng: &mut Rng) -> Self {
        let tasks = goal.tasks.len();
        Self {
            schema,
            tracker: StateTracker::new(schema),
            system: RuleBasedSystem::new(schema, &goal.customers, rates, rng),
            outline: Outline { goal, turns: Vec::new() },
            at: GoalStep::default(),
            working: false,
            upcoming: Some(GoalStep::default()),
            turns_in_step: 0,
            wanted: vec![Values::default(); tasks],
            said: vec![Vec::new(); tasks],
            told: vec![Values::default(); tasks],
            has_failed: false,
        }
    }

    /// The goal, and the turns so far.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The outline as it would be with `plan`, before the system replies.
    pub fn preview(&self, plan: &PlannedTurn) -> Outline {
        let mut outline = self.outline.clone();
        let moves = plan.moves.clone();
        outline.turns.push(Turn::new(Speaker::User, moves));
        outline
    }

    /// Whether the system has said goodbye.
    pub fn is_over(&self) -> bool {
        self.heard(TemplateKey::Farewell).is_some()
    }

    /// Whether the user has gone round in circles, so that only suggestions should follow.
    pub fn is_overdue(&self) -> bool {
        self.turns_in_step >= PATIENCE
    }

    /// The service and the intent of `step`, by their positions.
    pub fn locate(&self, step: GoalStep) -> (usize, usize) {
        let task = &self.outline.goal.tasks[step.task];
        (task.service, task.intents[step.step])
    }

    fn task(&self) -> &Task {
        &self.outline.goal.tasks[self.at.task]
    }

    fn service(&self) -> &'a Service {
        &self.schema.services[self.task().service]
    }

    fn intent(&self, step: GoalStep) -> &'a Intent {
        let (service, intent) = self.locate(step);
        &self.schema.services[service].intents[intent]
    }

    fn state(&self, step: GoalStep) -> &Values {
        &self.tracker.state(self.locate(step).0).values
    }

    /// The move of this kind in the system's last turn.
    fn heard(&self, template_key: TemplateKey) -> Option<&Move> {
        self.outline.turns.last()?.moves.iter().find(|said| said.template_key == template_key)
    }

    /// The step after the one under way, if that ends with `outcome`.
    fn after(&self, outcome: Outcome) -> Option<GoalStep> {
        let GoalStep { task, step } = self.at;
        if outcome == Outcome::Success && step + 1 < self.task().intents.len() {
            return Some(GoalStep { task, step: step + 1 });
        }
        (task + 1 < self.outline.goal.tasks.len()).then_some(GoalStep { task: task + 1, step: 0 })
    }

    fn end_step(&mut self, outcome: Outcome) {
        (self.working, self.upcoming, self.turns_in_step) = (false, self.after(outcome), 0);
        if self.upcoming.is_none_or(|next| next.task != self.at.task) {
            self.outline.goal.tasks[self.at.task].outcome = outcome;
        }
    }

    /// Adds the user's turn, and the system's reply.
    pub fn play(&mut self, PlannedTurn { moves, verdict, begins }: PlannedTurn, rng: &mut Rng) -> crate::Result<()> {
        let was_working = self.working;
        verdict.into_iter().for_each(|outcome| self.end_step(outcome));
        if let Some(step) = begins {
            if was_working && step.step == 0 {
                // The user went on before we could settle what carries over.
                self.outline.goal.tasks[step.task].constraints.iter_mut().for_each(|wish| wish.from = None);
            }
            (self.at, self.working, self.upcoming, self.turns_in_step, self.has_failed) = (step, true, None, 0, false);
        }
        self.turns_in_step += 1;
        let accepted = self
            .heard(TemplateKey::CounterOffer)
            .filter(|_| moves.iter().any(|said| said.template_key == TemplateKey::Accept))
            .cloned();
        for item in moves
            .iter()
            .filter(|said| said.template_key.item_act() == Some(Act::Inform))
            .chain(&accepted)
            .flat_map(|said| &said.items)
        {
            self.wanted[self.at.task].set(item.slot, item.value.clone());
            self.said[self.at.task].push((item.slot, item.value.clone()));
        }
        let states = self.tracker.hear_user(&moves);
        let failing = self.failing();
        let reply = self.system.reply(&moves, &self.tracker, failing, rng)?;
        self.tracker.hear_system(&reply.moves);
        self.outline.turns.push(Turn { states, ..Turn::new(Speaker::User, moves) });
        self.outline.turns.push(reply);
        self.take_in();
        if was_working && !self.working {
            self.settle(rng);
        }
        Ok(())
    }

    fn failing(&self) -> Option<UnavailableValue> {
        let wish = self.task().constraint(self.task().fails_first?)?;
        let due =
            !self.has_failed && wish.step == self.at.step && self.state(self.at).get(wish.slot) == wish.values.first();
        due.then_some(UnavailableValue { slot: wish.slot, counter: wish.firmness != Firmness::OneOf })
    }

    /// Follows what the system has just said.
    fn take_in(&mut self) {
        let told = &mut self.told[self.at.task];
        for said in self.outline.turns.last().iter().flat_map(|turn| &turn.moves) {
            if matches!(
                said.template_key,
                TemplateKey::Choice | TemplateKey::Offer | TemplateKey::Another | TemplateKey::Result
            ) {
                told.0.clear();
            }
            if matches!(said.template_key.item_act(), Some(Act::Offer | Act::Inform)) {
                said.items.iter().for_each(|item| told.set(item.slot, item.value.clone()));
            }
        }
        let refused = self.heard(TemplateKey::Failure).is_some();
        let planned = self.failing().is_some();
        self.has_failed |= refused;
        if self.heard(TemplateKey::Success).is_some() {
            self.end_step(Outcome::Success);
        } else if self.heard(TemplateKey::NoResult).is_some() && self.fallback().is_none() {
            self.end_step(Outcome::NoMatch);
        } else if refused && self.heard(TemplateKey::CounterOffer).is_none() && !(planned && self.fallback().is_some())
        {
            self.end_step(Outcome::Refused);
        }
    }

    /// Fits the upcoming step to the entity that was chosen, or to what earlier tasks came to.
    fn settle(&mut self, rng: &mut Rng) {
        let Some(next) = self.upcoming else { return };
        let (state, schema) = (self.state(next).clone(), self.schema);
        let (earlier, later) = self.outline.goal.tasks.split_at_mut(next.task);
        if next.step > 0 {
            let row = self.system.focus().and_then(|found| found.row);
            let progress = Progress { state: &state, told: &self.told[next.task], row };
            return settle_step(schema, &mut later[0], next.step, progress, rng);
        }
        let settled = |at: SlotRef| {
            let task =
                earlier.iter().rposition(|task| task.service == at.service && task.outcome == Outcome::Success)?;
            self.told[task].definite(at.slot).or(self.tracker.state(at.service).values.definite(at.slot)).cloned()
        };
        settle_task(schema, &mut later[0], settled, rng);
    }

    /// The outline, with a goal that has the values which the user really asked for, and how much
    /// of the goal as it stood the user realised.
    pub fn finish(mut self) -> (Outline, GoalCoverage) {
        let mut realised = GoalCoverage::default();
        for (task, said) in self.outline.goal.tasks.iter_mut().zip(&self.said) {
            let calls =
                self.outline.turns.iter().filter(|turn| turn.moves.iter().any(|said| said.service == task.service));
            let last =
                calls.filter_map(|turn| turn.call.as_ref()).rfind(|call| Some(&call.intent) == task.intents.last());
            for wish in task.constraints.iter_mut().filter(|wish| wish.firmness != Firmness::Any) {
                let mut own = said.iter().filter(|(slot, _)| *slot == wish.slot).map(|(_, value)| value);
                let met = own.clone().any(|value| wish.values.contains(value));
                let used = last.and_then(|call| call.parameters.get(wish.slot));
                realised.values += 1;
                realised.said += u64::from(met || used.is_some_and(|value| wish.values.contains(value)));
                let other = used.or(own.next_back()).filter(|value| !wish.values.contains(value));
                if let Some(value) = other.filter(|_| !met || wish.firmness != Firmness::Flexible) {
                    wish.firmness = if value == crate::schema::DONTCARE { Firmness::Any } else { Firmness::Fixed };
                    (wish.values, wish.from) = (smallvec::smallvec![value.clone()], None);
                    task.fails_first = task.fails_first.filter(|&slot| slot != wish.slot);
                }
            }
        }
        (self.outline, realised)
    }
}
