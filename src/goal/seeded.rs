//! Goals made from those of seed dialogues, after DIALOGIC: by substituting values, or by combining two.

use serde::Serialize;

use super::Goals;
use super::step::{Drafting, accepts, fits, limit, row_for};
use crate::Str;
use crate::dialogue::record::Dialogue;
use crate::dialogue::{Constraint, Firmness, Goal, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, Schema, Service, SlotId};

/// How often values are drawn again because they do not make sense together.
const ATTEMPTS: usize = 20;
/// The most tasks in a combined goal.
const MAX_TASKS: usize = 3;

/// Where a goal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Drawn at random, as the goal file directs.
    Sample,
    /// A seed's goal, with other values.
    Substitute,
    /// The goals of two seeds in one.
    Combine,
}

/// What a seed's user wanted of one service.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errand {
    /// The service's position in the schema.
    pub service: usize,
    /// The intents, in order.
    pub intents: Vec<usize>,
    /// The last value of each slot.
    pub values: Values,
    /// The slots asked about.
    pub requests: Vec<SlotId>,
}

/// The errands of a seed: from its stored goal, or else from its states.
pub fn errands(seed: &Dialogue, schema: &Schema) -> Vec<Errand> {
    let mut errands: Vec<Errand> = Vec::new();
    let mut add = |service: &Str, intent: &Str, values: Vec<(&Str, &Str)>, requests: &[Str]| {
        let id = schema.service(service)?;
        let service = &schema.services[id];
        let intent = service.intent(intent)?;
        let leads_on = |errand: &Errand| {
            errand.intents.contains(&intent)
                || errand.intents.last().is_some_and(|&last| service.intents[last].plan.next.contains(&intent))
        };
        let at = errands.iter().rposition(|errand| errand.service == id && leads_on(errand)).unwrap_or(errands.len());
        errands.extend((at == errands.len()).then(|| Errand { service: id, ..Errand::default() }));
        let errand = &mut errands[at];
        errand.intents.extend((!errand.intents.contains(&intent)).then_some(intent));
        for (slot, value) in values.into_iter().filter_map(|(slot, value)| Some((service.slot(slot)?, value))) {
            errand.values.set(slot, value.clone());
        }
        for slot in requests.iter().filter_map(|slot| service.slot(slot)) {
            errand.requests.extend((!errand.requests.contains(&slot)).then_some(slot));
        }
        Some(())
    };
    for task in seed.goal.iter().flat_map(|goal| &goal.tasks) {
        for intent in &task.intents {
            let values = task.constraints.iter().filter_map(|wish| Some((&wish.slot, wish.values.last()?)));
            add(&task.service, intent, values.collect(), &task.requests);
        }
    }
    for frame in seed.turns.iter().flat_map(|turn| &turn.frames).filter(|_| seed.goal.is_none()) {
        let Some(state) = &frame.state else { continue };
        let values = state.slot_values.0.iter();
        let values = values.filter_map(|(slot, said)| Some((slot, state.canonical_values.get(slot).or(said.first())?)));
        add(&frame.service, &state.active_intent, values.collect(), &state.requested_slots);
    }
    errands
}

impl Goals {
    /// The goal of dialogue number `index`, from the errands of `seeds`, and where it came from. It
    /// is drawn at random where the seeds give none that the tables can serve, or the goals are exact.
    pub fn seeded(
        &self,
        schema: &Schema,
        index: u64,
        seeds: &[&[Errand]],
        origin: Origin,
        rng: &mut Rng,
    ) -> (Goal, Origin) {
        let sampled = self.sample(schema, index, rng);
        let first = rng.below(seeds.len());
        let second = (first + 1 + rng.below(seeds.len().saturating_sub(1))) % seeds.len().max(1);
        let errands = match origin {
            _ if self.listed() > 0 || seeds.is_empty() => Vec::new(),
            Origin::Substitute => seeds[first].to_vec(),
            Origin::Combine if first != second => combined(seeds[first], seeds[second]),
            _ => Vec::new(),
        };
        let mut tasks: Vec<Task> = Vec::new();
        for errand in errands
            .iter()
            .filter(|errand| self.intents[errand.service][errand.intents[0]] * self.services[errand.service] > 0.0)
        {
            // A second task would start from the state that the first one left.
            if tasks.len() < MAX_TASKS && tasks.iter().all(|task| task.service != errand.service) {
                let keeps = |attempt: usize| origin == Origin::Combine && attempt == 0;
                tasks.extend((0..ATTEMPTS).find_map(|attempt| self.task(schema, errand, keeps(attempt), rng)));
            }
        }
        if tasks.is_empty() { (sampled, Origin::Sample) } else { (Goal { tasks, ..sampled }, origin) }
    }

    /// A task with the slots of `errand`, and with its values if it `keeps` them, unless the
    /// tables have nothing for it.
    fn task(&self, schema: &Schema, errand: &Errand, keeps: bool, rng: &mut Rng) -> Option<Task> {
        let (id, service) = (errand.service, &schema.services[errand.service]);
        let steps = || errand.intents.iter().map(|&intent| &service.intents[intent]);
        let step_of = |slot: SlotId| {
            let step =
                steps().position(|intent| intent.plan.needs.contains(&slot) || intent.plan.wishes.contains(&slot))?;
            // What the system offers is not the user's to wish for.
            steps().take(step).all(|earlier| !earlier.plan.offers.contains(&slot)).then_some(step)
        };
        let wishes = || {
            let definite = errand.values.0.iter().filter(|(_, value)| value != DONTCARE);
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
        let kept = wishes().filter(|(slot, _, value)| keeps && is_usable(service, *slot, value));
        let outline = Task {
            service: id,
            intents: errand.intents.as_slice().into(),
            constraints: kept.map(|(slot, step, value)| fixed(slot, step, value.clone())).collect(),
            requests: errand.requests.iter().copied().filter(told).collect(),
            exact: true,
            ..Task::default()
        };
        let mut draft = Drafting::new(schema, outline, &self.rates, 0.0);
        draft.carry(&[], &[], false, rng);
        let sensible = draft.fill(rng);
        let (mut task, mut known) = draft.finish(rng);
        for (slot, step, _) in wishes() {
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
        let values = Values(task.constraints.iter().map(|wish| (wish.slot, wish.values[0].clone())).collect());
        let served = steps().all(|intent| !intent.plan.needs_row || row_for(service, intent, &values, rng).is_some());
        let agree = values.0.iter().all(|(slot, value)| fits(service, id, *slot, value, &values));
        (sensible && served && agree).then_some(Task { exact: false, ..task })
    }
}

/// Whether a seed's value is one that this run's data has too.
fn is_usable(service: &Service, slot: SlotId, value: &Str) -> bool {
    let known = &service.slots[slot];
    known.pool.listed().contains(value)
        || known.kind.is_ordered() && known.kind.is_canonical(value) && accepts(service, slot, value)
}

/// The errands of both. Two with the same service and the same start become one, with the slots of both.
fn combined(first: &[Errand], second: &[Errand]) -> Vec<Errand> {
    let mut all = first.to_vec();
    for errand in second {
        let Some(same) =
            all.iter_mut().find(|own| own.service == errand.service && own.intents[0] == errand.intents[0])
        else {
            all.push(errand.clone());
            continue;
        };
        if errand.intents.len() > same.intents.len() {
            same.intents.clone_from(&errand.intents);
        }
        errand.values.0.iter().for_each(|(slot, value)| same.values.set(*slot, value.clone()));
        same.requests.extend(errand.requests.iter().filter(|slot| !same.requests.contains(slot)).collect::<Vec<_>>());
    }
    all
}
