//! Adjusts a task to how the dialogue has really gone: the user may have picked another entity, or
//! taken a counter-offer, since the goal was drawn.

use smallvec::smallvec;

use super::step::{accepts, fits, limit, nearest, row_for};
use crate::Str;
use crate::dialogue::{Firmness, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, Order, Schema, SlotRef, Type};

fn first_values(task: &Task) -> Values {
    Values(task.constraints.iter().map(|wish| (wish.slot, wish.values[0].clone())).collect())
}

/// Gives carried constraints the values that earlier tasks `settled` on, and moves times so that
/// dinner follows the film. A value that cannot carry over stays as drawn, and is said outright.
pub(crate) fn settle_task(schema: &Schema, task: &mut Task, settled: impl Fn(SlotRef) -> Option<Str>, rng: &mut Rng) {
    let service = &schema.services[task.service];
    for at in 0..task.constraints.len() {
        let (slot, Some(source)) = (task.constraints[at].slot, task.constraints[at].from) else { continue };
        let values = first_values(task);
        let usable = |value: &Str| {
            values.get(slot) == Some(value)
                || !service.table.has(slot)
                    && accepts(service, slot, value)
                    && fits(service, task.service, slot, value, &values)
        };
        match settled(source).filter(usable) {
            Some(value) => task.constraints[at].values = smallvec![value],
            None => task.constraints[at].from = None,
        }
    }
    for at in 0..task.constraints.len() {
        let (slot, firmness) = (task.constraints[at].slot, task.constraints[at].firmness);
        let known = &service.slots[slot];
        let linked = |other: SlotRef| {
            other.service != task.service
                && task.constraints.iter().any(|wish| wish.from.is_some_and(|from| from.service == other.service))
        };
        let relation = known
            .relations
            .iter()
            .filter(|relation| linked(relation.other))
            .find_map(|relation| Some((relation.order, settled(relation.other)?)));
        let free = !service.table.has(slot) && firmness != Firmness::Any && task.constraints[at].from.is_none();
        let Some((order, other)) = relation.filter(|_| free) else { continue };
        if task.exact || order == Order::Differs && task.constraints[at].values.iter().all(|value| *value != other) {
            continue;
        }
        let (values, count) = (first_values(task), task.constraints[at].values.len());
        let candidates: Box<dyn Iterator<Item = &Str>> = match order {
            Order::Differs => Box::new(known.pool.listed().iter().filter(|value| **value != other)),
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
        // It is too late for dinner after that film, so the dinner is on another day.
        for wish in task
            .constraints
            .iter_mut()
            .filter(|wish| wish.from.is_some() && service.slots[wish.slot].kind == Type::Date)
        {
            let day = nearest(service, wish.slot, Order::After(0.0), &wish.values[0])
                .chain(nearest(service, wish.slot, Order::Before(0.0), &wish.values[0]))
                .next();
            if let Some(day) =
                day.filter(|day| !service.table.has(wish.slot) && fits(service, task.service, wish.slot, day, &values))
            {
                (wish.values, wish.from) = (smallvec![day.clone()], None);
            }
        }
    }
}

/// Redraws what a later search asks of the table, if the entity that the user chose has no such row.
pub(crate) fn settle_step(schema: &Schema, task: &mut Task, step: usize, state: &Values, rng: &mut Rng) {
    let service = &schema.services[task.service];
    let intent = &service.intents[task.intents[step]];
    if task.exact || intent.kind == IntentKind::Transaction || !intent.plan.continues {
        return;
    }
    let mut wanted = state.clone();
    task.constraints
        .iter()
        .filter(|wish| wish.step == step)
        .for_each(|wish| wanted.set(wish.slot, wish.values[0].clone()));
    if row_for(service, intent, &wanted, rng).is_some() {
        return;
    }
    let Some(row) = row_for(service, intent, state, rng) else { return };
    for wish in task.constraints.iter_mut().filter(|wish| wish.step == step && wish.firmness != Firmness::Any) {
        if let Some(cell) = service.table.cell(row, wish.slot).filter(|&cell| *cell != wish.values[0]) {
            (wish.values, wish.from) = (smallvec![limit(service, wish.slot, cell, rng)], None);
        }
    }
}
