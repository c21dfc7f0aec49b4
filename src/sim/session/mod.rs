//! A dialogue in which somebody else, such as a model, chooses the user's acts. The user policy suggests
//! each turn and follows the turn that was chosen. The system is the same as in self-play.

mod interpret;
pub(crate) mod stepped;

use super::policy::{Observation, SystemPolicy};
use super::self_play::{DefaultSimulator, Simulator};
use super::user::{AgendaUser, UserContext, UserPhase};
use crate::dialogue::{Act, Firmness, Goal, Move, Outcome, Outline, Speaker, StateTracker, Task, TemplateKey, Turn};
use crate::goal::Rates;
use crate::random::Rng;
use crate::schema::{DONTCARE, Intent, Schema, Service, SlotId, SlotRef};
use crate::{Result, Str};

/// How many freely chosen turns a user may spend on one step of a task.
const MAX_FREE_TURNS: usize = 10;

/// One thing that a user does in a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum UserAct {
    /// An act with no slot.
    Bare(Act),
    /// Names an intent.
    Intent {
        /// The service's position in the schema.
        service: usize,
        /// The intent's position in the service.
        intent: usize,
    },
    /// States a value.
    Inform(SlotRef, Str),
    /// Asks about a slot.
    Request(SlotRef),
    /// Picks one of several entities.
    Choose(SlotRef, Str),
}

/// The positions of a task in the goal, and of a step in that task.
#[derive(Clone, Copy, Debug, PartialEq)]
struct GoalStep {
    task: usize,
    step: usize,
}

/// A user's turn that fits the session.
#[derive(Clone)]
pub struct PlannedTurn<'a> {
    moves: Vec<Move>,
    origin: Origin<'a>,
}

/// Who chose a turn.
#[derive(Clone)]
enum Origin<'a> {
    /// The user policy, which is in this state after the turn.
    Policy(Box<AgendaUser<'a>>),
    /// Somebody else. `outcome` is set if the turn ends the current step.
    Labels { outcome: Option<Outcome>, begins_step: bool },
}

impl PlannedTurn<'_> {
    /// Its labels. Those of a turn that [must be followed](Session::must_follow) may be incomplete.
    pub fn labels(&self) -> Vec<UserAct> {
        let mut labels = Vec::new();
        for &Move { template_key, service, intent, ref items, .. } in &self.moves {
            labels.extend(template_key.acts().iter().map(|&act| match act {
                Act::InformIntent => UserAct::Intent { service, intent },
                _ => UserAct::Bare(act),
            }));
            labels.extend(items.iter().filter_map(|item| {
                let slot = SlotRef { service, slot: item.slot };
                match template_key.item_act()? {
                    Act::Inform => Some(UserAct::Inform(slot, item.value.clone())),
                    Act::Select => Some(UserAct::Choose(slot, item.value.clone())),
                    Act::Request => Some(UserAct::Request(slot)),
                    _ => None,
                }
            }));
        }
        labels
    }
}

/// A dialogue in progress.
pub struct Session<'a> {
    schema: &'a Schema,
    simulator: DefaultSimulator<'a>,
    tracker: StateTracker<'a>,
    turns: Vec<Turn>,
    turns_in_step: usize,
    /// For each task, every value that the user has stated or accepted.
    stated: Vec<Vec<(SlotId, Str)>>,
}

/// How much of a goal a dialogue realized.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct GoalCoverage {
    /// The number of slots for which the goal has a value.
    pub values: u64,
    /// The number of those for which the user said that value.
    pub said: u64,
}

impl<'a> Session<'a> {
    /// The `rates` without the behaviour that has no place in a session. Its user keeps to the goal, and its
    /// system understands every turn.
    pub fn cooperative(rates: &Rates) -> Rates {
        // Labels cannot show a guess, or why the user asks for another option.
        let rates = Rates { wants_cheaper: 0.0, guesses: 0.0, ..rates.clone() };
        Rates { misheard: 0.0, corrects: 0.0, out_of_scope: 0.0, gives_up: 0.0, cancels: 0.0, ..rates }
    }

    /// Starts on `goal`, which must have a task. The `rates` should be [cooperative](Self::cooperative).
    pub fn new(schema: &'a Schema, goal: &Goal, rates: &'a Rates, rng: &mut Rng) -> Self {
        let mut simulator = Simulator::new(schema, goal, rates, rng);
        simulator.user.is_guided = true;
        let (tracker, stated) = (StateTracker::new(schema), vec![Vec::new(); goal.tasks.len()]);
        Self { schema, simulator, tracker, turns: Vec::new(), turns_in_step: 0, stated }
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The goal, and the turns so far.
    pub fn outline(&self) -> Outline {
        Outline { goal: self.user().goal.clone(), turns: self.turns.clone() }
    }

    /// The outline as it would be with `plan`, before the system replies.
    pub fn preview(&self, plan: &PlannedTurn<'_>) -> Outline {
        let mut outline = self.outline();
        let Observation { said, heard, .. } = Observation::after(&self.turns, &self.tracker);
        outline.turns.push(Turn::new(Speaker::User, plan.moves.clone()).after(said, heard));
        outline
    }

    /// Whether the system has said goodbye.
    pub fn is_over(&self) -> bool {
        self.heard(TemplateKey::Farewell).is_some()
    }

    /// Whether the step has taken so many turns that only suggestions should follow.
    pub fn is_overdue(&self) -> bool {
        self.turns_in_step >= MAX_FREE_TURNS && !self.is_in_plan()
    }

    /// The turn that the user policy would make. A user who follows the suggestions finishes the dialogue.
    pub fn suggest(&self, rng: &mut Rng) -> Result<PlannedTurn<'a>> {
        let (mut user, observation) = (self.user().clone(), Observation::after(&self.turns, &self.tracker));
        let mut moves = user.speak(&mut UserContext { observation, rng })?;
        // A label has no way to give a value by reference.
        moves.iter_mut().flat_map(|said| &mut said.items).for_each(|item| item.from = None);
        Ok(PlannedTurn { moves, origin: Origin::Policy(Box::new(user)) })
    }

    /// Whether `suggestion` is the only possible turn, because it belongs to the plan of a stateful service.
    pub fn must_follow(&self, suggestion: &PlannedTurn<'_>) -> bool {
        let is_in_plan = |user: &AgendaUser<'_>| user.follows_plan(&user.goal.tasks[user.position().0]);
        self.is_in_plan() || matches!(&suggestion.origin, Origin::Policy(user) if is_in_plan(user))
    }

    fn user(&self) -> &AgendaUser<'a> {
        &self.simulator.user
    }

    /// The current step, or the last one if none is in progress.
    fn step(&self) -> GoalStep {
        let (task, step) = self.user().position();
        GoalStep { task, step }
    }

    fn is_working(&self) -> bool {
        self.user().phase == UserPhase::Working
    }

    fn follows_plan(&self, step: GoalStep) -> bool {
        self.user().follows_plan(&self.user().goal.tasks[step.task])
    }

    fn is_in_plan(&self) -> bool {
        self.follows_plan(self.step())
    }

    /// The step that comes next, if none is in progress.
    fn upcoming(&self) -> Option<GoalStep> {
        match self.user().phase {
            UserPhase::Before => Some(self.step()),
            UserPhase::Working => None,
            UserPhase::Between => self.after(Outcome::Success),
            UserPhase::Over => self.after(self.task().outcome),
        }
    }

    /// The step after the current one, if that ends with `outcome`.
    fn after(&self, outcome: Outcome) -> Option<GoalStep> {
        let GoalStep { task, step } = self.step();
        if outcome == Outcome::Success && step + 1 < self.task().intents.len() {
            return Some(GoalStep { task, step: step + 1 });
        }
        (task + 1 < self.user().goal.tasks.len()).then_some(GoalStep { task: task + 1, step: 0 })
    }

    /// The positions of the service and the intent of `step`.
    fn locate(&self, step: GoalStep) -> (usize, usize) {
        let task = &self.user().goal.tasks[step.task];
        (task.service, task.intents[step.step])
    }

    fn task(&self) -> &Task {
        &self.user().goal.tasks[self.step().task]
    }

    fn service(&self) -> &'a Service {
        &self.schema.services[self.task().service]
    }

    fn intent(&self, step: GoalStep) -> &'a Intent {
        let (service, intent) = self.locate(step);
        &self.schema.services[service].intents[intent]
    }

    /// The move of this kind in the system's last turn.
    fn heard(&self, template_key: TemplateKey) -> Option<&Move> {
        self.turns.last()?.moves.iter().find(|said| said.template_key == template_key)
    }

    /// Adds the user's turn, and the system's reply.
    pub fn play(&mut self, plan: PlannedTurn<'a>, rng: &mut Rng) -> Result<()> {
        let before = (self.step(), self.is_working());
        self.add_user_turn(plan, rng);
        let Simulator { system, backend, .. } = &mut self.simulator;
        let reply = system.respond(Observation::after(&self.turns, &self.tracker), backend, rng)?;
        self.add_system_turn(reply, rng);
        self.turns_in_step = if before == (self.step(), self.is_working()) { self.turns_in_step + 1 } else { 1 };
        Ok(())
    }

    fn add_turn(&mut self, turn: Turn) {
        let Observation { said, heard, .. } = Observation::after(&self.turns, &self.tracker);
        let turn = turn.after(said, heard);
        self.turns.push(turn);
    }

    fn add_user_turn(&mut self, PlannedTurn { moves, origin }: PlannedTurn<'a>, rng: &mut Rng) {
        let observation = Observation::after(&self.turns, &self.tracker);
        match origin {
            Origin::Policy(user) => self.simulator.user = *user,
            Origin::Labels { outcome, begins_step } => {
                self.simulator.user.adopt(&moves, outcome, begins_step, &mut UserContext { observation, rng })
            }
        }
        let accepts = moves.iter().any(|said| said.template_key == TemplateKey::Accept);
        let accepted = observation.find(TemplateKey::CounterOffer).filter(|_| accepts);
        let informing = moves.iter().filter(|said| said.template_key.item_act() == Some(Act::Inform));
        let (items, task) = (informing.chain(accepted).flat_map(|said| &said.items), self.step().task);
        self.stated[task].extend(items.map(|item| (item.slot, item.value.clone())));
        let states = self.tracker.apply_user(&moves);
        self.add_turn(Turn { states, ..Turn::new(Speaker::User, moves) });
    }

    fn add_system_turn(&mut self, turn: Turn, rng: &mut Rng) {
        self.tracker.apply_system(&turn.moves);
        self.add_turn(turn);
        let context = &mut UserContext { observation: Observation::after(&self.turns, &self.tracker), rng };
        self.simulator.user.listen(context);
        self.simulator.user.look_ahead(context);
    }

    /// The outline, and how much of the planned goal the user realized. The outline's goal has the values
    /// that the user really asked for, and the records as the calls have left them.
    pub fn finish(self) -> (Outline, GoalCoverage) {
        let (mut outline, mut coverage) = (self.outline(), GoalCoverage::default());
        for customer in &mut outline.goal.customers {
            customer.final_state = self.simulator.system.changed_records(customer.service).unwrap_or_default();
        }
        for (task, stated) in outline.goal.tasks.iter_mut().zip(&self.stated) {
            let follows_plan = self.user().follows_plan(task);
            let turns = self.turns.iter().filter(|turn| turn.moves.iter().any(|said| said.service == task.service));
            let last_call =
                turns.filter_map(|turn| turn.call.as_ref()).rfind(|call| Some(&call.intent) == task.intents.last());
            for constraint in task.constraints.iter_mut().filter(|constraint| constraint.firmness != Firmness::Any) {
                let mut own = stated.iter().filter(|(slot, _)| *slot == constraint.slot).map(|(_, value)| value);
                let is_said = follows_plan || own.clone().any(|value| constraint.values.contains(value));
                let used = last_call.and_then(|call| call.parameters.get(constraint.slot));
                coverage.values += 1;
                coverage.said += u64::from(is_said || used.is_some_and(|value| constraint.values.contains(value)));
                // The assistant of a stateful service uses only values that were stated for this task.
                let last = if task.plan.is_empty() { used.or(own.next_back()) } else { own.next_back() };
                let other = last.filter(|value| !follows_plan && !constraint.values.contains(value));
                if let Some(value) = other.filter(|_| !is_said || constraint.firmness != Firmness::Flexible) {
                    constraint.firmness = if value == DONTCARE { Firmness::Any } else { Firmness::Fixed };
                    (constraint.values, constraint.from) = (smallvec::smallvec![value.clone()], None);
                    task.fails_first = task.fails_first.filter(|&slot| slot != constraint.slot);
                }
            }
        }
        (outline, coverage)
    }
}
