//! Relations between slots: which must differ, which are ordered, and which carry over to another service.

use foldhash::{HashMap, HashSet};

use super::build::listed;
use super::hints::HINTS;
use super::spec::ServiceSpec;
use super::value::{Compare, Type};
use super::{Order, Relation, Schema, Service, Slot, SlotRef};
use crate::{Error, Pairs, Result, Str};

/// Sets the relations that `specs` state, and infers them for slots that state none. `all_specs` also has the
/// services that this run does not use.
pub(super) fn relate(schema: &mut Schema, specs: &Pairs<ServiceSpec>, all_specs: &Pairs<ServiceSpec>) -> Result<()> {
    let mut problems = Error::default();
    for (service, (_, spec)) in specs.0.iter().enumerate() {
        for (slot, (_, given)) in spec.slots.0.iter().enumerate() {
            let here = SlotRef { service, slot };
            let gap = given.gap.unwrap_or(0.0);
            let stated = [
                (&given.after, Some(Order::After(gap))),
                (&given.before, Some(Order::Before(gap))),
                (&given.differs_from, Some(Order::Differs)),
                (&given.from, None),
            ];
            for (name, order) in stated.iter().flat_map(|(names, order)| listed(names).map(|name| (name, *order))) {
                let Some(other) = problems.keep(find(schema, all_specs, here, name, order)).flatten() else {
                    continue;
                };
                match order {
                    Some(order) => link(schema, here, other, order),
                    None => allow_carrying(schema, here, other),
                }
            }
        }
        for (slot, other, order) in inferred_relations(&schema.services[service]) {
            link(schema, SlotRef { service, slot }, SlotRef { service, slot: other }, order);
        }
    }
    problems.or(())
}

fn find(
    schema: &Schema,
    all_specs: &Pairs<ServiceSpec>,
    here: SlotRef,
    name: &str,
    order: Option<Order>,
) -> Result<Option<SlotRef>> {
    let service = &schema.services[here.service];
    let slot = &service.slots[here.slot];
    let (owner, other) = name.rsplit_once('.').unwrap_or((&service.name, name));
    let Some(found) = schema.resolve(&format!("{owner}.{other}")) else {
        let misspelt = all_specs
            .0
            .iter()
            .any(|(known, spec)| known == owner && !spec.slots.0.iter().any(|(known, _)| known == other));
        return if misspelt {
            Err(slot.place.error(format!("`{owner}` has no slot `{other}`; name one of its slots")))
        } else {
            Ok(None)
        };
    };
    let kind = schema.services[found.service].slots[found.slot].kind;
    let comparable = match order {
        Some(Order::After(_) | Order::Before(_)) => kind.is_ordered() && kind == slot.kind,
        _ => kind == slot.kind || !kind.is_ordered() && !slot.kind.is_ordered(),
    };
    if found == here || !comparable {
        return Err(slot.place.error(format!("`{}` cannot be compared with `{name}`; name another slot of the same type, which for `after` and `before` must have an order", slot.name)));
    }
    Ok(Some(found))
}

fn link(schema: &mut Schema, here: SlotRef, other: SlotRef, order: Order) {
    schema.services[here.service].slots[here.slot].relations.push(Relation { other, order });
    if here.service == other.service {
        schema.services[here.service].slots[other.slot]
            .relations
            .push(Relation { other: here, order: order.reversed() });
    }
}

fn inferred_relations(service: &Service) -> Vec<(usize, usize, Order)> {
    let mut found = Vec::new();
    // A date or a time that a call returns must fit the call's parameters too.
    let is_returned = |id: usize| {
        let is_moment = matches!(service.slots[id].kind, Type::Date | Type::Time);
        is_moment && !service.parameters.has(id) && !service.table.has(id) && service.policy.is_none()
    };
    let free =
        |id: &usize| (service.parameters.has(*id) || is_returned(*id)) && service.slots[*id].relations.is_empty();
    for (a, b) in
        (0..service.slots.len()).filter(free).flat_map(|a| (0..service.slots.len()).filter(free).map(move |b| (a, b)))
    {
        let (later, earlier) = (&service.slots[a], &service.slots[b]);
        if a == b
            || later.kind != earlier.kind
            || !service.intents.iter().any(|intent| (intent.takes(a) || is_returned(a)) && intent.takes(b))
        {
            continue;
        }
        let ends = HINTS.end.fits(&later.words) && !HINTS.end.fits(&earlier.words);
        let two_days = || service.slots.iter().filter(|slot| slot.kind == Type::Date).count() > 1;
        let same_places = || {
            !later.categorical && a < b && later.pool.listed().len() > 1 && later.pool.listed() == earlier.pool.listed()
        };
        match later.kind {
            Type::Date if ends => found.push((a, b, Order::After(0.0))),
            Type::Time if ends && HINTS.start.fits(&earlier.words) && !two_days() => {
                found.push((a, b, Order::After(0.0)))
            }
            Type::Number | Type::Money
                if HINTS
                    .most
                    .without(&later.words)
                    .is_some_and(|of| Some(of) == HINTS.least.without(&earlier.words)) =>
            {
                found.push((a, b, Order::After(0.0)))
            }
            Type::Text | Type::Category | Type::Identifier
                if HINTS.destination.fits(&later.words) && HINTS.origin.fits(&earlier.words) || same_places() =>
            {
                found.push((a, b, Order::Differs));
            }
            _ => {}
        }
    }
    found
}

/// The role of a slot, which decides where its value may carry over.
#[derive(Clone, Copy, PartialEq)]
enum CarryRole {
    Day,
    Party,
    Place,
    Address,
}

/// If no slot has a `from`, infers which values may carry over between services: the day, the size of the party, a
/// place that both services have, and an address as a destination.
pub(super) fn infer_carrying(schema: &mut Schema, specs: &Pairs<ServiceSpec>) {
    let stated = |service: usize| specs.0[service].1.slots.0.iter().any(|(_, slot)| slot.from.is_some());
    if (0..specs.0.len()).any(stated) {
        return;
    }
    let mut roles: Vec<(SlotRef, CarryRole, &Slot)> = Vec::new();
    for (service, owner) in schema.services.iter().enumerate().filter(|(_, owner)| owner.policy.is_none()) {
        for (slot, known) in owner.slots.iter().enumerate() {
            roles.extend(role(owner, slot, known).map(|role| (SlotRef { service, slot }, role, known)));
        }
    }
    let mut slots_with_value: HashMap<&Str, Vec<usize>> = HashMap::default();
    for (at, (.., slot)) in roles.iter().enumerate().filter(|(_, (_, role, _))| *role == CarryRole::Place) {
        slot.pool.listed().iter().for_each(|value| slots_with_value.entry(value).or_default().push(at));
    }
    let mut links = Vec::new();
    for &(target, role, slot) in roles.iter().filter(|(_, role, _)| *role != CarryRole::Address) {
        let values = slot.pool.listed();
        let mut shared = vec![0; roles.len()];
        values.iter().filter_map(|value| slots_with_value.get(value)).flatten().for_each(|&at| shared[at] += 1);
        let is_free_destination = HINTS.destination.fits(&slot.words)
            && !slot.categorical
            && !schema.services[target.service].table.has(target.slot);
        let mut taken = HashSet::default();
        for (at, &(source, other_role, other)) in
            roles.iter().enumerate().filter(|(_, (source, ..))| source.service != target.service)
        {
            let same_kind = shared[at] >= 2 && 3 * shared[at] >= values.len().min(other.pool.listed().len());
            let fits = match (role, other_role) {
                (CarryRole::Place, CarryRole::Address) => {
                    is_free_destination && values.iter().any(|value| value.starts_with(|c: char| c.is_ascii_digit()))
                }
                (CarryRole::Place, CarryRole::Place) => same_kind && !is_free_destination && slot.kind == other.kind,
                _ => role == other_role && slot.kind == other.kind,
            };
            if fits && taken.insert(source.service) {
                links.push((target, source));
            }
        }
    }
    for (target, source) in links {
        allow_carrying(schema, target, source);
    }
}

fn allow_carrying(schema: &mut Schema, target: SlotRef, source: SlotRef) {
    schema.services[target.service].slots[target.slot].from.push(source);
    schema.services[source.service].slots[source.slot].carries = true;
}

fn role(service: &Service, id: usize, slot: &Slot) -> Option<CarryRole> {
    match slot.kind {
        Type::Text
            if HINTS.address.fits(&slot.words) && !HINTS.destination.fits(&slot.words) && service.table.has(id) =>
        {
            Some(CarryRole::Address)
        }
        _ if !service.parameters.has(id) || slot.compare != Compare::Equal => None,
        Type::Date if !HINTS.end.fits(&slot.words) && !slot.is_record_date() => Some(CarryRole::Day),
        Type::Category if slot.is_weekday() => Some(CarryRole::Day),
        Type::Number if HINTS.party.fits(&slot.words) => Some(CarryRole::Party),
        Type::Text | Type::Category
            if HINTS.place.fits(&slot.words) && !HINTS.origin.fits(&slot.words)
                || HINTS.destination.fits(&slot.words) =>
        {
            Some(CarryRole::Place)
        }
        _ => None,
    }
}
