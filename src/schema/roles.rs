//! Finds the slots that say where and when a task happens, so that the tasks of one dialogue can agree.

use foldhash::HashMap;

use super::hints::HINTS;
use super::value::{Compare, Type};
use super::{Order, Relation, Role, Schema, Service, Slot, SlotId, SlotRef};
use crate::Str;

/// The minutes between a ride and what it leads to, and between two other events of one day.
const RIDE_GAP: f64 = 30.0;
const EVENT_GAP: f64 = 120.0;

/// Gives each slot its role. Places that share a value, and all cities, are in one group and can be compared.
pub(super) fn assign(schema: &mut Schema) {
    let mut roles: Vec<(SlotRef, Role)> = Vec::new();
    for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| service.policy.is_none()) {
        for slot in 0..service.slots.len() {
            roles.extend(role(service, slot, roles.len()).map(|role| (SlotRef { service: id, slot }, role)));
        }
    }
    // Each place starts in a group of its own, whose number is its position in `roles`.
    let mut groups: Vec<usize> = (0..roles.len()).collect();
    let mut first_with: HashMap<Option<&Str>, usize> = HashMap::default();
    for (at, (place, _)) in roles.iter().enumerate().filter(|(_, (_, role))| role.group().is_some()) {
        let slot = &schema.services[place.service].slots[place.slot];
        for value in slot.pool.listed().iter().map(Some).chain(HINTS.city.fits(&slot.words).then_some(None)) {
            let (own, other) = (groups[at], groups[*first_with.entry(value).or_insert(at)]);
            if own != other {
                groups.iter_mut().filter(|group| **group == own).for_each(|group| *group = other);
            }
        }
    }
    for (SlotRef { service, slot }, role) in roles {
        schema.services[service].slots[slot].role = Some(match role {
            Role::Place(at) => Role::Place(groups[at]),
            Role::Origin(at) => Role::Origin(groups[at]),
            other => other,
        });
    }
}

fn role(service: &Service, id: SlotId, group: usize) -> Option<Role> {
    let (slot, is_parameter) = (&service.slots[id], service.parameters.has(id));
    let (words, values) = (&slot.words, slot.pool.listed());
    let has_relation = |test: fn(Order) -> bool| {
        let is_own = |other: SlotRef| service.slots.get(other.slot).is_some_and(|other| other.kind == slot.kind);
        slot.relations.iter().any(|relation| test(relation.order) && is_own(relation.other))
    };
    let is_place = [&HINTS.place, &HINTS.origin, &HINTS.destination].iter().any(|hint| hint.fits(words))
        && !HINTS.not_place.fits(words);
    let has_house_numbers =
        10 * values.iter().filter(|value| value.starts_with(char::is_numeric)).count() > values.len();
    match slot.kind {
        _ if values.is_empty() || slot.compare != Compare::Equal => None,
        Type::Date if !is_parameter || slot.is_record_date() => None,
        Type::Date if HINTS.end.fits(words) => {
            has_relation(|order| matches!(order, Order::After(_))).then_some(Role::LastDay)
        }
        Type::Date => Some(Role::Day),
        Type::Category if is_parameter && slot.is_weekday() => Some(Role::Day),
        Type::Text | Type::Category if !is_place || !is_parameter && !service.table.has(id) => None,
        Type::Text | Type::Category if has_house_numbers || HINTS.stop.fits(words) => {
            is_parameter.then_some(Role::Address)
        }
        Type::Text | Type::Category if HINTS.origin.fits(words) && has_relation(|order| order == Order::Differs) => {
            Some(Role::Origin(group))
        }
        Type::Text | Type::Category => Some(Role::Place(group)),
        _ => None,
    }
}

/// Keeps the times of different services apart, unless the schema relates them itself. A ride is before the other
/// service's time, and anything else is after it.
pub(super) fn relate_times(schema: &mut Schema) {
    let is_start =
        |slot: &Slot| slot.kind == Type::Time && slot.compare == Compare::Equal && !HINTS.end.fits(&slot.words);
    let start_of = |(id, service): (usize, &Service)| {
        let slot =
            (0..service.slots.len()).find(|&slot| service.parameters.has(slot) && is_start(&service.slots[slot]))?;
        let is_event = service.slots.iter().any(|slot| matches!(slot.role, Some(Role::Day | Role::Address)));
        is_event.then_some(SlotRef { service: id, slot })
    };
    let starts: Vec<SlotRef> = schema.services.iter().enumerate().filter_map(start_of).collect();
    for here in &starts {
        let slots = &mut schema.services[here.service].slots;
        let is_ride = slots.iter().any(|slot| slot.role.is_some() && HINTS.destination.fits(&slot.words));
        let order = if is_ride { Order::Before(RIDE_GAP) } else { Order::After(EVENT_GAP) };
        let relations = &mut slots[here.slot].relations;
        if relations.iter().all(|relation| relation.other.service == here.service) {
            let others = starts.iter().filter(|other| other.service != here.service);
            relations.extend(others.map(|&other| Relation { other, order }));
        }
    }
}
