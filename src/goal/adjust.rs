//! Adjusts a task to what has happened in the dialogue: the user may have picked another entity, or
//! taken a counter-offer, since the goal was drawn.

use smallvec::smallvec;

use super::task_builder::{accepts, limit, names_entity};
use crate::Str;
use crate::backend::{fits, nearest};
use crate::dialogue::{Constraint, Firmness, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{Compare, Intent, IntentKind, Order, Role, Schema, Service, SlotId, SlotRef, Type};

fn first_values(task: &Task) -> Values {
    Values(task.constraints.iter().map(|constraint| (constraint.slot, constraint.values[0].clone())).collect())
}

/// Gives carried constraints the final values of earlier tasks, and moves times so that they satisfy the
/// relations between services. A value that cannot carry over stays as drawn, and is stated explicitly.
pub(crate) fn adjust_task(
    schema: &Schema,
    task: &mut Task,
    final_value: impl Fn(SlotRef) -> Option<Str>,
    rng: &mut Rng,
) {
    let service = &schema.services[task.service];
    for at in 0..task.constraints.len() {
        let (slot, Some(source)) = (task.constraints[at].slot, task.constraints[at].from) else { continue };
        let value = final_value(source)
            .filter(|value| task.constraints[at].values[0] == *value || can_carry(service, task, slot, value));
        let Some(value) = value else {
            task.constraints[at].from = None;
            continue;
        };
        if task.constraints[at].values[0] == value {
            continue;
        }
        let drawn = std::mem::replace(&mut task.constraints[at].values, smallvec![value]);
        let step = task.constraints[at].step;
        let has_row = !service.table.has(slot) || fit_to_table(service, task, step, &Values::default(), None, rng);
        // The user asks about the entity that they chose, even if this service does not know it.
        if !has_row && !names_entity(&schema.services[source.service], source.slot) {
            (task.constraints[at].values, task.constraints[at].from) = (drawn, None);
        }
    }
    for at in 0..task.constraints.len() {
        let (slot, firmness) = (task.constraints[at].slot, task.constraints[at].firmness);
        let declared = &service.slots[slot];
        let linked = |other: SlotRef| {
            let day = schema.services[other.service].slots.iter().position(|slot| slot.role == Some(Role::Day));
            let day = day.and_then(|slot| final_value(SlotRef { slot, ..other }));
            let is_link = |constraint: &Constraint| {
                constraint.from.is_some_and(|from| from.service == other.service)
                    || service.slots[constraint.slot].role == Some(Role::Day)
                        && constraint.values.last() == day.as_ref()
            };
            other.service != task.service && task.constraints.iter().any(is_link)
        };
        // If several services are linked, one that supplies a name or a place comes first. For example, the time of
        // a taxi to the cinema depends on the film, and not on a dinner on the same day.
        let supplies_name = |other: SlotRef| {
            let mut sources = task.constraints.iter().filter_map(|constraint| constraint.from);
            let slots = &schema.services[other.service].slots;
            sources.any(|from| from.service == other.service && !slots[from.slot].kind.is_ordered())
        };
        let relation = (declared.relations.iter().filter(|relation| linked(relation.other)))
            .filter_map(|relation| Some((relation, final_value(relation.other)?)))
            .min_by_key(|(relation, _)| !supplies_name(relation.other))
            .map(|(relation, value)| (relation.order, value));
        let free = !service.table.has(slot) && firmness != Firmness::Any && task.constraints[at].from.is_none();
        let Some((order, other)) = relation.filter(|_| free) else { continue };
        if task.exact || order == Order::Differs && task.constraints[at].values.iter().all(|value| *value != other) {
            continue;
        }
        let (values, count) = (first_values(task), task.constraints[at].values.len());
        let candidates: Box<dyn Iterator<Item = &Str>> = match order {
            Order::Differs => Box::new(declared.pool.listed().iter().filter(|value| **value != other)),
            _ => Box::new(nearest(service, slot, order, &other)),
        };
        let mut near: Vec<Str> = candidates
            .filter(|value| fits(service, task.service, slot, value, &values))
            .take(count + 2)
            .cloned()
            .collect();
        if near.len() >= count {
            task.constraints[at].values = (0..count).map(|_| near.swap_remove(rng.below(near.len()))).collect();
            continue;
        }
        // No value satisfies the relation on that day, so the task moves to another day.
        for constraint in task
            .constraints
            .iter_mut()
            .filter(|constraint| constraint.from.is_some() && service.slots[constraint.slot].kind == Type::Date)
        {
            let day = nearest(service, constraint.slot, Order::After(0.0), &constraint.values[0])
                .chain(nearest(service, constraint.slot, Order::Before(0.0), &constraint.values[0]))
                .next();
            if let Some(day) = day.filter(|day| {
                !service.table.has(constraint.slot) && fits(service, task.service, constraint.slot, day, &values)
            }) {
                (constraint.values, constraint.from) = (smallvec![day.clone()], None);
            }
        }
    }
}

/// Moves `task` to the day on which `earlier` finally takes place, if both were planned for the same day.
pub(crate) fn follow_day(
    schema: &Schema,
    earlier: &Task,
    task: &mut Task,
    final_value: impl Fn(SlotRef) -> Option<Str>,
) {
    let is_day = |task: &Task, slot: SlotId| schema.services[task.service].slots[slot].role == Some(Role::Day);
    let Some(planned) = earlier.constraints.iter().find(|constraint| is_day(earlier, constraint.slot)) else { return };
    let Some(day) = final_value(SlotRef { service: earlier.service, slot: planned.slot }) else { return };
    let service = &schema.services[task.service];
    for at in 0..task.constraints.len() {
        let Constraint { slot, values, from, .. } = &task.constraints[at];
        let is_free = from.is_none() && !task.exact && !task.given.has(*slot) && !service.table.has(*slot);
        let is_same_day = is_day(task, *slot) && values.len() == 1 && planned.values.contains(&values[0]);
        if is_free && is_same_day && can_carry(service, task, *slot, &day) {
            task.constraints[at].values[0] = day.clone();
        }
    }
}

fn can_carry(service: &Service, task: &Task, slot: SlotId, value: &Str) -> bool {
    accepts(service, slot, value) && fits(service, task.service, slot, value, &first_values(task))
}

/// The results of the earlier steps of a task.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    /// The service's state.
    pub state: &'a Values,
    /// What the system has told about the entities and answers that the user accepted.
    pub told: &'a Values,
    /// The row of the last of those.
    pub row: Option<u32>,
}

/// Adjusts a later step to the results of the earlier ones. It takes the values that `from` names, and
/// asks only for values that the chosen entity has.
pub(crate) fn adjust_step(schema: &Schema, task: &mut Task, step: usize, progress: Progress<'_>, rng: &mut Rng) {
    let (id, service) = (task.service, &schema.services[task.service]);
    let intent = &service.intents[task.intents[step]];
    for slot in intent.parameters() {
        let sources = service.slots[slot].from.iter().filter(|source| source.service == id);
        let mut values = sources.filter_map(|&source| {
            Some((source, progress.told.definite(source.slot).or(progress.state.definite(source.slot))?))
        });
        let is_open = !task.given.has(slot) && !is_offered(service, task, step, slot);
        if let Some((source, value)) = values.find(|(_, value)| is_open && can_carry(service, task, slot, value)) {
            replace(task, step, slot, value.clone(), Some(source));
        }
    }
    // An offer that the user accepted replaces the constraint of an earlier step.
    for slot in intent.parameters().filter(|&slot| service.slots[slot].compare == Compare::Equal) {
        let firm = |constraint: &&Constraint| {
            constraint.step < step && !matches!(constraint.firmness, Firmness::Flexible | Firmness::Any)
        };
        if let Some((constraint, held)) = task.constraint(slot).filter(firm).zip(progress.state.definite(slot))
            && !constraint.values.contains(held)
        {
            replace(task, step, slot, held.clone(), None);
        }
    }
    if intent.plan.needs_row || intent.plan.continues {
        let chosen = progress.row.filter(|_| intent.plan.continues && intent.kind == IntentKind::Transaction);
        fit_to_table(service, task, step, progress.state, chosen, rng);
    }
}

/// Whether a step before `step` offers `slot`.
fn is_offered(service: &Service, task: &Task, step: usize, slot: SlotId) -> bool {
    task.intents[..step].iter().any(|&intent| service.intents[intent].plan.offers.contains(&slot))
}

/// Makes `value` the only value that the user wants for `slot`, from `step` on.
fn replace(task: &mut Task, step: usize, slot: SlotId, value: Str, from: Option<SlotRef>) {
    let constraint = Constraint { slot, step, firmness: Firmness::Fixed, values: smallvec![value], from };
    match task.constraints.iter_mut().find(|own| own.slot == slot && own.step >= step) {
        Some(own) => *own = constraint,
        None => task.constraints.push(constraint),
    }
}

/// The values with which `step` would call `intent`, for the slots that are columns.
fn planned(service: &Service, intent: &Intent, task: &Task, step: usize, state: &Values) -> Values {
    let value = |slot: SlotId| {
        let constraint = task.constraint(slot).filter(|constraint| constraint.step <= step);
        let own =
            constraint.filter(|constraint| constraint.step == step).and_then(|constraint| constraint.values.last());
        let value = own
            .or(state.get(slot))
            .or(constraint.and_then(|constraint| constraint.values.last()))
            .or(intent.default(slot))?;
        (value != crate::schema::DONTCARE).then(|| (slot, value.clone()))
    };
    Values(intent.parameters().filter(|&slot| service.table.has(slot)).filter_map(value).collect())
}

/// Redraws the column values of `step` so that one row has all of them: the `chosen` row if possible.
/// Values that the goal file gives, that carry over or that the user accepted stay as they are.
/// Returns whether there is such a row.
fn fit_to_table(
    service: &Service,
    task: &mut Task,
    step: usize,
    state: &Values,
    chosen: Option<u32>,
    rng: &mut Rng,
) -> bool {
    let intent = &service.intents[task.intents[step]];
    let values = planned(service, intent, task, step, state);
    let own = |slot: SlotId| task.constraint(slot).filter(|constraint| constraint.step == step);
    let is_firm = |slot: SlotId| match own(slot) {
        Some(constraint) => constraint.from.is_some() || task.given.has(slot),
        None => is_offered(service, task, step, slot),
    };
    let is_free = |slot: SlotId| intent.kind == IntentKind::Transaction && service.slots[slot].is_party();
    let firm = || values.0.iter().filter(|(slot, _)| is_firm(*slot) && !is_free(*slot));
    let salt = rand::RngExt::random(rng);
    let row_with = |kept: &dyn Fn(SlotId) -> bool| {
        let kept = values.0.iter().filter(|(slot, _)| is_firm(*slot) && !is_free(*slot) || kept(*slot));
        let mut rows = service.table.matching(kept.map(|(slot, value)| service.filter(*slot, value)), salt);
        rows.find(|row| intent.plan.rows.binary_search(row).is_ok())
    };
    let row = chosen
        .filter(|&row| firm().all(|(slot, value)| service.admits(row, *slot, value) != Some(false)))
        .or_else(|| row_with(&|_| true))
        .or_else(|| row_with(&|slot| own(slot).is_none()))
        .or_else(|| row_with(&|_| false));
    let Some(row) = row else { return false };
    let is_wrong = |&slot: &SlotId| match values.get(slot) {
        Some(value) => {
            !is_firm(slot) && (!is_free(slot) || own(slot).is_some()) && service.admits(row, slot, value) == Some(false)
        }
        None => intent.plan.needs.contains(&slot),
    };
    for slot in intent.parameters().filter(is_wrong).collect::<Vec<_>>() {
        if let Some(cell) = service.table.cell(row, slot) {
            replace(task, step, slot, limit(service, slot, cell, rng), None);
        }
    }
    true
}
