//! Self-play: a user policy talks to a system policy until the dialogue ends.

use std::collections::BTreeMap;

use super::policy::{Observation, SystemPolicy, UserPolicy};
use super::system::RuleBasedSystem;
use super::user::AgendaUser;
use crate::backend::{Backend, TableBackend};
use crate::dialogue::{Goal, Move, Outcome, Outline, Speaker, StateTracker, Task, TemplateKey, Turn};
use crate::goal::Rates;
use crate::random::{Draw, Rng};
use crate::schema::Schema;
use crate::{Error, Json, Result};

/// No real dialogue is this long. The limit turns an endless loop between the policies into an error.
const MAX_TURNS: usize = 4000;
/// How often an exchange is tried again because the pack has no templates for it.
const MAX_FAILURES: usize = 28;
/// How often an exchange is tried again because the users in the seeds rarely act in that way.
const MAX_SKIPPED: usize = 4;

/// Fails unless a user's turn and the reply to it can be realized.
type ExchangeTest<'a> = &'a dyn Fn(&[Turn; 2], &mut Rng) -> Result<()>;

/// Restricts the policies to what a partial pack can realize, and to the habits of its seeds.
#[derive(Clone, Copy)]
pub(crate) struct PlayLimits<'a> {
    pub test: ExchangeTest<'a>,
    /// The share to keep of each kind of user turn, where the user has a choice.
    pub keep: &'a BTreeMap<String, f64>,
}

/// The three parts that play one dialogue. They are cloned when an exchange may have to be tried again.
#[derive(Clone)]
pub struct Simulator<U, S, B> {
    /// The [`UserPolicy`].
    pub user: U,
    /// The [`SystemPolicy`].
    pub system: S,
    /// The [`Backend`].
    pub backend: B,
}

/// The built-in user, system and backend.
pub type DefaultSimulator<'a> = Simulator<AgendaUser<'a>, RuleBasedSystem<'a>, TableBackend<'a>>;

impl<'a> DefaultSimulator<'a> {
    /// The system gets only the identity of the customers. The backend gets the planned failures.
    pub(crate) fn new(schema: &'a Schema, goal: &Goal, rates: &'a Rates, rng: &mut Rng) -> Self {
        Self {
            user: AgendaUser::new(schema, goal.clone(), rates),
            system: RuleBasedSystem::new(schema, &goal.customers, rates),
            backend: TableBackend::new(schema, goal, rates.refused, rng),
        }
    }
}

impl<U: UserPolicy + Clone, S: SystemPolicy + Clone, B: Backend + Clone> Simulator<U, S, B> {
    /// Plays the dialogue of `goal` to its end.
    pub(crate) fn play(
        mut self,
        schema: &Schema,
        goal: Goal,
        limits: Option<PlayLimits<'_>>,
        rng: &mut Rng,
    ) -> Result<Outline> {
        let (mut tracker, mut turns) = (StateTracker::new(schema), Vec::with_capacity(24));
        while turns.len() < MAX_TURNS {
            let exchange = match limits {
                None => self.exchange(&turns, &mut tracker, rng)?,
                Some(limits) => self.exchange_within(&turns, &mut tracker, limits, rng)?,
            };
            let is_over = has(&exchange, |template_key| template_key == TemplateKey::Farewell);
            turns.extend(exchange);
            if is_over {
                let mut goal = Goal { tasks: self.user.into_tasks(), ..goal };
                // The dialogue may have ended before the last tasks, whose changes are then not made.
                for customer in &mut goal.customers {
                    let is_played =
                        |task: &&Task| task.service == customer.service && task.outcome != Outcome::NotReached;
                    let last = goal.tasks.iter().rfind(is_played);
                    customer.final_state = last.map_or_else(|| Json::object([]), |task| task.final_state.clone());
                }
                return Ok(Outline { goal, turns });
            }
        }
        Err(Error::new(format!("the dialogue did not end within {MAX_TURNS} turns")))
    }

    fn exchange(&mut self, turns: &[Turn], tracker: &mut StateTracker<'_>, rng: &mut Rng) -> Result<[Turn; 2]> {
        let moves = self.user.respond(Observation::after(turns, tracker), rng)?;
        self.reply_to(moves, turns, tracker, rng)
    }

    /// The user's turn with these `moves`, and the system's reply.
    pub(crate) fn reply_to(
        &mut self,
        moves: Vec<Move>,
        turns: &[Turn],
        tracker: &mut StateTracker<'_>,
        rng: &mut Rng,
    ) -> Result<[Turn; 2]> {
        let states = tracker.apply_user(&moves);
        let said = turns.last().map_or(&[][..], |turn| &turn.moves);
        let reply = self.system.respond(Observation::new(&moves, said, tracker), &mut self.backend, rng)?;
        tracker.apply_system(&reply.moves);
        let reply = reply.after(said, &moves);
        let own = Observation::after(turns, tracker).said;
        Ok([Turn { states, ..Turn::new(Speaker::User, moves) }.after(own, said), reply])
    }

    fn exchange_within(
        &mut self,
        turns: &[Turn],
        tracker: &mut StateTracker<'_>,
        limits: PlayLimits<'_>,
        rng: &mut Rng,
    ) -> Result<[Turn; 2]> {
        let (mut failures, mut skipped, mut last_error) = (0, 0, Error::default());
        let mut failed: Vec<String> = Vec::new();
        while failures < MAX_FAILURES {
            let (mut trial, mut trial_tracker) = (self.clone(), tracker.clone());
            trial.user.vary(failures);
            trial.system.vary(failures);
            let exchange = trial.exchange(turns, &mut trial_tracker, rng)?;
            // Every pack has templates for these moves, so they would replace all that it cannot realize.
            let evades = has(&exchange, |template_key| {
                matches!(
                    template_key,
                    TemplateKey::GiveUp | TemplateKey::Cancel | TemplateKey::Other | TemplateKey::CantUnderstand
                )
            });
            if skipped < MAX_SKIPPED && !rng.chance(*limits.keep.get(&exchange[0].signature(turns)).unwrap_or(&1.0)) {
                skipped += 1;
                continue;
            }
            // The policies often make the same moves again, and a test that fails is slow.
            let moves = || format!("{:?}", [&exchange[0].moves, &exchange[1].moves]);
            if !failed.is_empty() && failed.contains(&moves()) {
                failures += 1;
                continue;
            }
            match (limits.test)(&exchange, rng) {
                Ok(()) if evades && failures > 0 => {}
                Ok(()) => {
                    (*self, *tracker) = (trial, trial_tracker);
                    return Ok(exchange);
                }
                Err(error) => {
                    failed.push(moves());
                    last_error = error;
                }
            }
            failures += 1;
        }
        Err(last_error)
    }
}

impl Turn {
    /// The name that learned habits use for this kind of turn.
    pub(crate) fn signature(&self, earlier: &[Turn]) -> String {
        crate::goal::signature(
            earlier.last().and_then(|turn| turn.moves.last()).map(|said| said.template_key),
            self.moves.iter().map(|said| (said.template_key, !said.items.is_empty())),
        )
    }
}

fn has(turns: &[Turn], test: impl Fn(TemplateKey) -> bool) -> bool {
    turns.iter().flat_map(|turn| &turn.moves).any(|said| test(said.template_key))
}

/// Plays `goal` with the built-in policies.
pub(crate) fn play(schema: &Schema, goal: Goal, rates: &Rates, rng: &mut Rng) -> Result<Outline> {
    Simulator::new(schema, &goal, rates, rng).play(schema, goal, None, rng)
}
