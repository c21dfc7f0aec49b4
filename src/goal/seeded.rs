//! Goals made from those of seed dialogues, after DIALOGIC: by substituting values, or by combining two.

use serde::Serialize;

use super::file::GoalSampler;
use super::task_builder::{TaskBuilder, accepts, limit, row_for};
use crate::Str;
use crate::backend::fits;
use crate::dialogue::record::Dialogue;
use crate::dialogue::{Constraint, Firmness, Goal, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, Schema, Service, SlotId};

/// How often values are drawn again because they are not consistent.
const ATTEMPTS: usize = 20;
/// The most tasks in a combined goal.
const MAX_TASKS: usize = 3;

/// Where a goal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum GoalSource {
    /// Drawn at random, as the goal file directs.
    Sample,
    /// A seed's goal, with other values.
    Substitute,
    /// The goals of two seeds in one.
    Combine,
}

/// What a seed's user wanted of one service.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeedTask {
    /// The service's position in the schema.
    pub service: usize,
    /// The intents, in order.
    pub intents: Vec<usize>,
    /// The last value of each slot.
    pub values: Values,
    /// The slots asked about.
    pub requests: Vec<SlotId>,
}

/// The tasks of a seed: from its stored goal, or else from its states.
pub fn seed_tasks(seed: &Dialogue, schema: &Schema) -> Vec<SeedTask> {
    let mut seed_tasks: Vec<SeedTask> = Vec::new();
    let mut add = |service: &Str, intent: &Str, values: Vec<(&Str, &Str)>, requests: &[Str]| {
        let id = schema.service(service)?;
        let service = &schema.services[id];
        let intent = service.intent(intent)?;
        let leads_on = |seed_task: &SeedTask| {
            seed_task.intents.contains(&intent)
                || seed_task.intents.last().is_some_and(|&last| service.intents[last].plan.next.contains(&intent))
        };
        let at = seed_tasks
            .iter()
            .rposition(|seed_task| seed_task.service == id && leads_on(seed_task))
            .unwrap_or(seed_tasks.len());
        seed_tasks.extend((at == seed_tasks.len()).then(|| SeedTask { service: id, ..SeedTask::default() }));
        let seed_task = &mut seed_tasks[at];
        seed_task.intents.extend((!seed_task.intents.contains(&intent)).then_some(intent));
        for (slot, value) in values.into_iter().filter_map(|(slot, value)| Some((service.slot(slot)?, value))) {
            seed_task.values.set(slot, value.clone());
        }
        for slot in requests.iter().filter_map(|slot| service.slot(slot)) {
            seed_task.requests.extend((!seed_task.requests.contains(&slot)).then_some(slot));
        }
        Some(())
    };
    for task in seed.goal.iter().flat_map(|goal| &goal.tasks) {
        for intent in &task.intents {
            let values =
                task.constraints.iter().filter_map(|constraint| Some((&constraint.slot, constraint.values.last()?)));
            add(&task.service, intent, values.collect(), &task.requests);
        }
    }
    for frame in seed.turns.iter().flat_map(|turn| &turn.frames).filter(|_| seed.goal.is_none()) {
        let Some(state) = &frame.state else { continue };
        let values = state.slot_values.0.iter();
        let values = values.filter_map(|(slot, said)| Some((slot, state.canonical_values.get(slot).or(said.first())?)));
        add(&frame.service, &state.active_intent, values.collect(), &state.requested_slots);
    }
    seed_tasks
}

impl GoalSampler {
    /// The goal of dialogue number `index`, from the tasks of `seeds`, and where it came from. It
    /// is drawn at random where the seeds give none that the tables can satisfy, or the goals are exact.
    pub fn seeded(
        &self,
        schema: &Schema,
        index: u64,
        seeds: &[&[SeedTask]],
        origin: GoalSource,
        rng: &mut Rng,
    ) -> crate::Result<(Goal, GoalSource)> {
        let sampled = self.sample(schema, index, rng)?;
        let mut customers = super::stateful::Customers::new(schema, &self.rates);
        let first = rng.below(seeds.len());
        let second = (first + 1 + rng.below(seeds.len().saturating_sub(1))) % seeds.len().max(1);
        let seed_tasks = match origin {
            _ if self.listed() > 0 || seeds.is_empty() => Vec::new(),
            GoalSource::Substitute => seeds[first].to_vec(),
            GoalSource::Combine if first != second => combined(seeds[first], seeds[second]),
            _ => Vec::new(),
        };
        let mut tasks: Vec<Task> = Vec::new();
        for seed_task in seed_tasks.iter().filter(|seed_task| {
            self.intents[seed_task.service][seed_task.intents[0]] * self.services[seed_task.service] > 0.0
        }) {
            // A second task would start from the state that the first one left.
            if tasks.len() < MAX_TASKS && tasks.iter().all(|task| task.service != seed_task.service) {
                if schema.services[seed_task.service].logic.is_some() {
                    let outline =
                        Task { service: seed_task.service, intents: seed_task.intents[..].into(), ..Task::default() };
                    tasks.extend(customers.draw(&outline, rng)?);
                    continue;
                }
                let keeps = |attempt: usize| origin == GoalSource::Combine && attempt == 0;
                tasks.extend((0..ATTEMPTS).find_map(|attempt| self.task(schema, seed_task, keeps(attempt), rng)));
            }
        }
        let customers = customers.finish();
        Ok(if tasks.is_empty() {
            (sampled, GoalSource::Sample)
        } else {
            (Goal { tasks, customers, ..sampled }, origin)
        })
    }

    /// A task with the slots of `seed_task`, and also with its values if it `keeps` them. It is `None` if the
    /// tables have no row for it.
    fn task(&self, schema: &Schema, seed_task: &SeedTask, keeps: bool, rng: &mut Rng) -> Option<Task> {
        let (id, service) = (seed_task.service, &schema.services[seed_task.service]);
        let steps = || seed_task.intents.iter().map(|&intent| &service.intents[intent]);
        let step_of = |slot: SlotId| {
            let step =
                steps().position(|intent| intent.plan.needs.contains(&slot) || intent.plan.wishes.contains(&slot))?;
            // The user has no constraint on a slot that the system offers.
            steps().take(step).all(|earlier| !earlier.plan.offers.contains(&slot)).then_some(step)
        };
        let constrained = || {
            let definite = seed_task.values.0.iter().filter(|(_, value)| value != DONTCARE);
            definite.filter_map(|(slot, value)| Some((*slot, step_of(*slot)?, value)))
        };
        let fixed = |slot: SlotId, step: usize, value: Str| Constraint {
            slot,
            step,
            firmness: Firmness::Fixed,
            values: smallvec::smallvec![value],
            from: None,
        };
        let told = |slot: &SlotId| steps().any(|intent| intent.plan.details.contains(slot));
        let kept = constrained().filter(|(slot, _, value)| keeps && is_usable(service, *slot, value));
        let outline = Task {
            service: id,
            intents: seed_task.intents.as_slice().into(),
            constraints: kept.map(|(slot, step, value)| fixed(slot, step, value.clone())).collect(),
            requests: seed_task.requests.iter().copied().filter(told).collect(),
            exact: true,
            ..Task::default()
        };
        let mut builder = TaskBuilder::new(schema, outline, &self.rates, 0.0);
        builder.carry(&[], &[], false, rng);
        let consistent = builder.fill(rng);
        let (mut task, mut known) = builder.finish(rng);
        for (slot, step, _) in constrained() {
            if task.constraint(slot).is_some() {
                continue;
            }
            let value = match service.table.has(slot) {
                true => row_for(service, steps().nth(step)?, &known, rng)
                    .and_then(|row| service.table.cell(row, slot))
                    .map(|cell| limit(service, slot, cell, rng)),
                false => Some(service.slots[slot].pool.draw(rng)),
            };
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                known.set(slot, value.clone());
                task.constraints.push(fixed(slot, step, value));
            }
        }
        let values =
            Values(task.constraints.iter().map(|constraint| (constraint.slot, constraint.values[0].clone())).collect());
        let has_rows = steps().all(|intent| !intent.plan.needs_row || row_for(service, intent, &values, rng).is_some());
        let agree = values.0.iter().all(|(slot, value)| fits(service, id, *slot, value, &values));
        (consistent && has_rows && agree).then_some(Task { exact: false, ..task })
    }
}

/// Whether a seed's value is one that this run's data has too.
fn is_usable(service: &Service, slot: SlotId, value: &Str) -> bool {
    let known = &service.slots[slot];
    known.pool.listed().contains(value)
        || known.kind.is_ordered() && known.kind.is_canonical(value) && accepts(service, slot, value)
}

/// The tasks of both seeds. Two with the same service and the same first intent become one, with the slots of both.
fn combined(first: &[SeedTask], second: &[SeedTask]) -> Vec<SeedTask> {
    let mut all = first.to_vec();
    for seed_task in second {
        let Some(same) =
            all.iter_mut().find(|own| own.service == seed_task.service && own.intents[0] == seed_task.intents[0])
        else {
            all.push(seed_task.clone());
            continue;
        };
        if seed_task.intents.len() > same.intents.len() {
            same.intents.clone_from(&seed_task.intents);
        }
        seed_task.values.0.iter().for_each(|(slot, value)| same.values.set(*slot, value.clone()));
        same.requests
            .extend(seed_task.requests.iter().filter(|slot| !same.requests.contains(slot)).collect::<Vec<_>>());
    }
    all
}
