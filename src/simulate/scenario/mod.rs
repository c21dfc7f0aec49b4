//! A goal with its known outcome: each request, the call that it should lead to, and the answers that it should get.
//!
//! The built-in policies first play the goal. That fixes what a task leaves open, such as the restaurant that the
//! customer takes, so that every trial has the same task.

mod stateful;
mod step;
mod table;

use crate::backend::records::RecordBackend;
use crate::dialogue::{Customer, Goal, Item, Outcome, Outline, TemplateKey};
use crate::goal::GoalSampler;
use crate::random::{self, Rng};
use crate::schema::{IntentKind, Schema, SlotRef, Type};
use crate::{Error, Result, Str};

pub(super) use step::{Entity, Step, Wanted};
pub(super) use table::ScenarioBackend;
use table::TableCall;

/// How many goals are drawn for one index before the run stops.
const ATTEMPTS: u64 = 8;

pub(super) struct Scenario {
    /// The goal. Each of its tasks has a plan.
    pub goal: Goal,
    /// The goal as the record shows it.
    pub recorded_goal: Goal,
    /// By task, one step for each request of its plan.
    pub steps: Vec<Vec<Step>>,
    /// The amounts of money that the built-in policies said or got. Some are computed, and so are in no result.
    pub amounts: Vec<(SlotRef, Str)>,
    table_calls: Vec<TableCall>,
    /// The state from which the table backend drew its order of rows.
    backend_rng: Rng,
}

impl Scenario {
    /// The scenario of goal number `index`.
    pub fn draw(schema: &Schema, goals: &GoalSampler, seed: u64, index: u64) -> Result<Self> {
        let mut error = Error::default();
        for attempt in 0..ATTEMPTS {
            match Self::try_draw(schema, goals, index, &mut random::stream(&[seed, index, attempt])) {
                Ok(scenario) => return Ok(scenario),
                Err(failure) => error = failure,
            }
        }
        Err(error)
    }

    fn try_draw(schema: &Schema, goals: &GoalSampler, index: u64, rng: &mut Rng) -> Result<Self> {
        let goal = goals.sample(schema, index, rng)?;
        let backend_rng = rng.clone();
        let outline = crate::sim::play(schema, goal, &goals.rates, rng)?;
        let open = |customer: &Customer| RecordBackend::new(&schema.services[customer.service], customer.key.clone());
        let mut backends: Vec<_> =
            outline.goal.customers.iter().filter_map(|customer| Some((customer, open(customer)?))).collect();
        let mut table_steps = table::steps(schema, &outline).into_iter().peekable();
        let (mut goal, mut steps) = (Goal { tasks: Vec::new(), ..outline.goal.clone() }, Vec::new());
        for task in outline.goal.tasks.iter().filter(|task| task.outcome != Outcome::NotReached) {
            let mut task = task.clone();
            let own = match backends.iter_mut().find(|(customer, _)| customer.service == task.service) {
                Some((customer, backend)) => stateful::steps(backend, &mut task, &customer.identity)?,
                None => table::take_task(&mut table_steps, &mut task),
            };
            if !own.is_empty() {
                goal.tasks.push(task);
                steps.push(own);
            }
        }
        if steps.is_empty() || table_steps.next().is_some() {
            return Err(Error::new(format!("goal {index} has no request that can be tested")));
        }
        let (amounts, table_calls) = (amounts(schema, &outline), table::calls(schema, &outline));
        Ok(Self { goal, recorded_goal: outline.goal, steps, amounts, table_calls, backend_rng })
    }

    /// The backend of the services that have tables.
    pub fn table_backend<'a>(&'a self, schema: &'a Schema) -> ScenarioBackend<'a> {
        ScenarioBackend::new(schema, &self.table_calls, &mut self.backend_rng.clone())
    }
}

fn amounts(schema: &Schema, outline: &Outline) -> Vec<(SlotRef, Str)> {
    let mut amounts = Vec::new();
    for said in outline.turns.iter().flat_map(|turn| &turn.moves).filter(|said| said.template_key != TemplateKey::Ask) {
        let members = said.items.iter().flat_map(Item::members);
        for item in members.flat_map(|member| member.description().iter().chain([member])) {
            let is_amount = schema.services[said.service].slots[item.slot].kind == Type::Money
                && Type::Money.rank(&item.value).is_some();
            amounts.extend(is_amount.then(|| (SlotRef { service: said.service, slot: item.slot }, item.value.clone())));
        }
    }
    // An assistant may tell a price that the built-in one has left out.
    for (call, said) in outline.turns.iter().filter_map(|turn| turn.call.as_ref().zip(turn.moves.last())) {
        let (service, known) = (said.service, &schema.services[said.service]);
        let Some(intent) = known.intents.get(call.intent).filter(|it| it.kind == IntentKind::Transaction) else {
            continue;
        };
        for &slot in intent.results.iter().filter(|&&slot| known.slots[slot].kind == Type::Money) {
            let values = call.results.iter().filter_map(|result| result.get(known, slot));
            amounts.extend(values.map(|value| (SlotRef { service, slot }, value.clone())));
        }
    }
    amounts
}
