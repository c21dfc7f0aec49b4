//! A session in which the caller chooses the turns of either speaker, one at a time, and gets rewards for them.

mod actions;
mod features;
mod reward;
mod user_action;

use super::{PlannedTurn, Session, UserAct};
use crate::backend::TableBackend;
use crate::dialogue::{Act, Goal, Outcome, Outline, Speaker, Task, Turn};
use crate::goal::Rates;
use crate::random::Rng;
use crate::schema::{Schema, SlotRef};
use crate::sim::policy::{Observation, SystemPolicy};
use crate::sim::system::{RuleBasedSystem, SystemAction, SystemView};
use crate::sim::user::{UserContext, Wants};
use crate::{Result, Str};
use reward::{FAULT_COST, STEP_COST, TaskRecord};

pub(crate) use actions::Actions;
pub(crate) use features::FeatureSink;

/// A turn that is possible now, and has not been played.
pub(crate) struct Choice<'a> {
    /// The moves, and the system's call.
    pub turn: Turn,
    speaker: NextState<'a>,
    /// The random stream after the turn.
    rng: Rng,
}

/// What a turn does to its speaker.
enum NextState<'a> {
    User(PlannedTurn<'a>),
    System(Box<(RuleBasedSystem<'a>, TableBackend<'a>)>),
}

/// A dialogue of services that are not stateful.
pub(crate) struct SteppedSession<'a> {
    session: Session<'a>,
    actions: &'a Actions,
    rng: Rng,
    /// For each turn, the position of its task in the goal.
    tasks: Vec<usize>,
    /// The user's agenda before the user's next turn.
    wants: Wants,
    /// The system and its backend, when they have heard the user's last turn.
    system: (RuleBasedSystem<'a>, TableBackend<'a>),
    view: SystemView,
}

impl<'a> SteppedSession<'a> {
    /// Starts on `goal`. The `rates` should be [cooperative](Session::cooperative).
    pub fn new(schema: &'a Schema, goal: &Goal, rates: &'a Rates, actions: &'a Actions, mut rng: Rng) -> Self {
        let session = Session::new(schema, goal, rates, &mut rng);
        let (system, view) = hear(&session);
        Self { wants: wants(&session, &rng), session, actions, rng, tasks: Vec::new(), system, view }
    }

    /// Who speaks next.
    pub fn speaker(&self) -> Speaker {
        if self.tasks.len().is_multiple_of(2) { Speaker::User } else { Speaker::System }
    }

    /// Whether the system has said goodbye.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    fn observation(&self) -> Observation<'_> {
        Observation::after(&self.session.turns, &self.session.tracker)
    }

    /// Passes the features of `speaker` to `add`. They are up to date when it is that speaker's turn.
    pub fn features(&self, speaker: Speaker, add: &mut FeatureSink<'_>) {
        match speaker {
            Speaker::User => self.session.user_features(&self.wants, add),
            Speaker::System => self.session.system_features(&self.view, add),
        }
    }

    /// For each action of the next speaker, whether it is legal.
    pub fn legal_actions(&self) -> Vec<bool> {
        match self.speaker() {
            Speaker::User => {
                self.actions.user.iter().map(|(_, action)| self.session.plan(*action, &self.wants).is_some()).collect()
            }
            Speaker::System => self.actions.system.iter().map(|(_, action)| self.is_legal(action)).collect(),
        }
    }

    fn is_legal(&self, action: &SystemAction) -> bool {
        self.system.0.is_legal(action, &self.view, self.observation())
    }

    /// The turn for action number `action` of the next speaker, if it is legal.
    pub fn choice(&self, action: usize) -> Result<Option<Choice<'a>>> {
        match self.speaker() {
            Speaker::User => {
                let plan =
                    self.actions.user.get(action).and_then(|(_, action)| self.session.plan(*action, &self.wants));
                Ok(plan.map(|plan| user_choice(plan, self.rng.clone())))
            }
            Speaker::System => {
                self.actions.system.get(action).map_or(Ok(None), |(_, action)| self.system_choice(action))
            }
        }
    }

    fn system_choice(&self, action: &SystemAction) -> Result<Option<Choice<'a>>> {
        if !self.is_legal(action) {
            return Ok(None);
        }
        let ((mut system, mut backend), mut rng) = (self.system.clone(), self.rng.clone());
        let turn = system.perform(action, &self.view, self.observation(), &mut backend, &mut rng)?;
        Ok(Some(Choice { turn, speaker: NextState::System(Box::new((system, backend))), rng }))
    }

    /// The system's turn that asks for `slots`, if it is legal.
    pub fn request(&self, slots: Vec<SlotRef>) -> Result<Option<Choice<'a>>> {
        self.system_choice(&SystemAction::Request(slots))
    }

    /// The user's turn that `labels` stand for, if there is one. A bare goodbye is always possible.
    pub fn interpret(&self, labels: &[UserAct]) -> Option<Choice<'a>> {
        let leaves = labels == [UserAct::Bare(Act::Goodbye)];
        let plan = self.session.interpret(labels).or_else(|| leaves.then(|| self.session.leave()));
        plan.map(|plan| user_choice(plan, self.rng.clone()))
    }

    /// The labels that the user's turn may have, with the values of the goal and of the system's options.
    pub fn menu(&self) -> Vec<UserAct> {
        let at = |slot| SlotRef { service: self.session.wanted_service(), slot };
        let inform = |(slot, value): &(usize, Str)| UserAct::Inform(at(*slot), value.clone());
        self.session.menu().into_iter().chain(self.wants.values.0.iter().map(inform)).collect()
    }

    /// The turn that the built-in policy of the next speaker would make.
    pub fn built_in_choice(&self) -> Result<Choice<'a>> {
        let mut rng = self.rng.clone();
        if self.speaker() == Speaker::User {
            return Ok(user_choice(self.session.suggest(&mut rng)?, rng));
        }
        let (mut system, mut backend) = (self.session.simulator.system.clone(), self.session.simulator.backend.clone());
        let turn = system.respond(self.observation(), &mut backend, &mut rng)?;
        Ok(Choice { turn, speaker: NextState::System(Box::new((system, backend))), rng })
    }

    /// The number of the legal action that is closest to the turn of the built-in policy.
    pub fn suggest(&self) -> Result<usize> {
        let Choice { turn, speaker, .. } = self.built_in_choice()?;
        let NextState::User(suggestion) = speaker else {
            let closest = Some(SystemAction::of(&turn)).filter(|action| self.is_legal(action));
            let closest = closest.unwrap_or(SystemAction::RequestMore);
            return Ok(self.actions.system.iter().position(|(_, action)| *action == closest).unwrap_or_default());
        };
        let wanted = suggestion.labels();
        let similarity = |plan: PlannedTurn<'_>| {
            let labels = plan.labels();
            let shared = labels.iter().filter(|label| wanted.contains(label)).count();
            // Of a turn that ends one step and begins the next, the first part must come first.
            let has_first = wanted.first().is_some_and(|first| labels.contains(first));
            shared as f64 / (labels.len() + wanted.len() - shared).max(1) as f64 + if has_first { 0.01 } else { 0.0 }
        };
        let scores =
            self.actions.user.iter().map(|(_, action)| self.session.plan(*action, &self.wants).map(similarity));
        // Of equal scores, the last in this order wins, which is the first action.
        let legal = scores.enumerate().filter_map(|(action, score)| Some((action, score?))).rev();
        Ok(legal.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(action, _)| action))
    }

    /// Plays `choice`, and returns the reward of its speaker. `None` is an illegal action, which changes nothing.
    pub fn play(&mut self, choice: Option<Choice<'a>>) -> f64 {
        let Some(Choice { turn, speaker, rng }) = choice else { return -STEP_COST - FAULT_COST };
        let has_fault = self.session.has_fault(turn.speaker, &turn.moves);
        self.rng = rng;
        match speaker {
            NextState::User(plan) => {
                self.session.add_user_turn(plan, &mut self.rng);
                (self.system, self.view) = hear(&self.session);
            }
            NextState::System(parts) => {
                (self.session.simulator.system, self.session.simulator.backend) = *parts;
                self.session.add_system_turn(turn, &mut self.rng);
                self.wants = wants(&self.session, &self.rng);
            }
        }
        self.tasks.push(self.session.step().task);
        -STEP_COST - if has_fault { FAULT_COST } else { 0.0 }
    }

    /// For each task of the goal, whether it has been completed.
    pub fn completed(&self) -> Vec<bool> {
        let is_completed = |(at, task): (usize, &Task)| {
            let turns = self.tasks.partition_point(|&own| own < at)..self.tasks.partition_point(|&own| own <= at);
            let service = &self.session.schema.services[task.service];
            TaskRecord { service, task, turns: &self.session.turns[turns] }.is_completed()
        };
        self.session.user().goal.tasks.iter().enumerate().map(is_completed).collect()
    }

    /// The goal and the turns so far, followed by the turn of `choice` if there is one.
    pub fn outline(&self, choice: Option<&Choice<'_>>) -> Outline {
        let (mut outline, Observation { said, heard, .. }) = (self.session.outline(), self.observation());
        outline.turns.extend(choice.map(|choice| choice.turn.clone().after(said, heard)));
        // The agenda believes what the system says, so its outcome can be better than the calls show.
        for (task, _) in outline.goal.tasks.iter_mut().zip(self.completed()).filter(|(_, is_completed)| !is_completed) {
            task.outcome = task.outcome.max(Outcome::GaveUp);
        }
        outline
    }
}

fn user_choice(plan: PlannedTurn<'_>, rng: Rng) -> Choice<'_> {
    Choice { turn: Turn::new(Speaker::User, plan.moves.clone()), speaker: NextState::User(plan), rng }
}

fn hear<'a>(session: &Session<'a>) -> ((RuleBasedSystem<'a>, TableBackend<'a>), SystemView) {
    let (mut system, mut backend) = (session.simulator.system.clone(), session.simulator.backend.clone());
    let view = system.hear(Observation::after(&session.turns, &session.tracker).heard, &session.tracker, &mut backend);
    ((system, backend), view)
}

/// It draws from a copy of `rng`, so it shows the same values that the next turn then draws.
fn wants(session: &Session<'_>, rng: &Rng) -> Wants {
    let observation = Observation::after(&session.turns, &session.tracker);
    session.user().wants(session.upcoming().is_some(), &mut UserContext { observation, rng: &mut rng.clone() })
}
