//! Values that depend on other values of their service: a subcategory on its category, a total on its factors, and an
//! amount on the currency of the others.

use super::build::{listed, slot_ids};
use super::hints::HINTS;
use super::spec::{ServiceSpec, SlotSpec};
use super::value::{Compare, Type};
use super::{Pairing, Role, Service, SlotId, ValuePool};
use crate::io::tidy;
use crate::text::Folded;
use crate::{Result, Str};
use jiff::civil::Date;

/// Longer lists are not searched for values that mention each other.
const MAX_COMPARED: usize = 200;

/// Gives a source of values to the slots that have only `values_for` or `product_of`.
pub(super) fn supply_values(spec: &mut ServiceSpec) {
    for (_, slot) in spec.slots.0.iter_mut() {
        if slot.product_of.is_some() {
            slot.kind.get_or_insert(Type::Money);
        }
        if slot.has_values() {
            continue;
        } else if let Some(parents) = &slot.values_for {
            let lists = parents.0.iter().flat_map(|(_, lists)| &lists.0);
            slot.values = Some(lists.flat_map(|(_, values)| values).cloned().collect());
        } else if slot.product_of.is_some() {
            // `link` replaces this value with those of the first factor.
            slot.values = Some(vec!["1".into()]);
        }
    }
}

/// Sets the pairings, the factors and the currencies of `service`. It needs the roles of the slots.
pub(super) fn link(service: &mut Service, spec: &ServiceSpec, today: Date, notes: &mut Vec<String>) -> Result<()> {
    for (slot, (_, given)) in spec.slots.0.iter().enumerate() {
        service.pairings.extend(stated_pairings(service, slot, given, today)?);
        let factors = match given.product_of {
            Some(_) => stated_factors(service, slot, given)?,
            None => inferred_factors(service, slot),
        };
        if let Some(&first) = factors.first().filter(|_| given.product_of.is_some() && given.range.is_none()) {
            service.slots[slot].pool = ValuePool::List(service.slots[first].pool.listed().to_vec());
        }
        service.slots[slot].factors = factors;
    }
    add_learned_pairs(service, spec, today);
    infer_pairings(service, notes);
    let mut currencies = service.slots.iter().filter_map(|slot| slot.currency.clone());
    if let Some(only) = currencies.next().filter(|first| currencies.all(|other| other == *first)) {
        let amounts = service.slots.iter_mut().filter(|slot| slot.kind == Type::Money);
        amounts.for_each(|slot| slot.currency = Some(only.clone()));
    }
    Ok(())
}

fn stated_pairings(service: &Service, slot: SlotId, given: &SlotSpec, today: Date) -> Result<Vec<Pairing>> {
    let read = |slot: SlotId, text: &str| {
        let known = &service.slots[slot];
        let value = known.read(&tidy(text), today).and_then(|value| match known.pool.listed().contains(&value) {
            true => Ok(value),
            false => Err(format!("`{}` has no value `{text}`; add it to the slot's values", known.name)),
        });
        value.map_err(|why| given.place.error(format!("in `values_for`, {why}")))
    };
    let mut pairings = Vec::new();
    for (name, lists) in given.values_for.iter().flat_map(|parents| &parents.0) {
        let mut pairing = Pairing { slot, parent: slot_ids(service, [name], &given.place)?[0], ..Pairing::default() };
        if pairing.parent == slot {
            return Err(given.place.error("`values_for` must name another slot, such as the category of this one"));
        }
        for (parent_value, value) in
            lists.0.iter().flat_map(|(key, values)| values.iter().map(move |value| (key, value)))
        {
            pairing.parents.entry(read(slot, value)?).or_default().push(read(pairing.parent, parent_value)?);
        }
        pairings.push(pairing);
    }
    Ok(pairings)
}

/// Adds the pairs from seeds. Those with a value that the run does not have are left out.
fn add_learned_pairs(service: &mut Service, spec: &ServiceSpec, today: Date) {
    let stated = service.pairings.len();
    for pair in &spec.learned_pairs {
        let read = |(name, text): &(Str, Str)| {
            let slot = service.slot(name)?;
            let known = &service.slots[slot];
            known.read(text, today).ok().filter(|value| known.pool.listed().contains(value)).map(|value| (slot, value))
        };
        let [Some((slot, value)), Some((parent, parent_value))] = pair.each_ref().map(read) else { continue };
        let known = service.pairings.iter().position(|known| (known.slot, known.parent) == (slot, parent));
        let at = known.unwrap_or(service.pairings.len());
        service.pairings.extend(known.is_none().then(|| Pairing { slot, parent, ..Pairing::default() }));
        if at >= stated {
            service.pairings[at].parents.entry(value).or_default().push(parent_value);
        }
    }
}

/// Pairs a value with the one value of another slot that it mentions, as an address mentions its city. Adds a note for
/// a subcategory that nothing ties to its category.
fn infer_pairings(service: &mut Service, notes: &mut Vec<String>) {
    let is_listed = |&slot: &SlotId| {
        let known = &service.slots[slot];
        matches!(known.kind, Type::Text | Type::Category)
            && service.parameters.has(slot)
            && known.pool.listed().len() <= MAX_COMPARED
    };
    let listed: Vec<SlotId> = (0..service.slots.len()).filter(is_listed).collect();
    for (slot, parent) in listed.iter().flat_map(|&slot| listed.iter().map(move |&parent| (slot, parent))) {
        let (own, other) = (&service.slots[slot], &service.slots[parent]);
        let is_related = own.relations.iter().any(|relation| relation.other.slot == parent)
            || service.pairings.iter().any(|known| [known.slot, known.parent] == [slot, parent]);
        let is_one_call = service.intents.iter().any(|intent| intent.takes(slot) && intent.takes(parent));
        if slot == parent || is_related || !is_one_call || service.table.has(slot) {
            continue;
        }
        let mentioned = |value: &Str| {
            let text = Folded::new(value);
            let is_part = |part: &&Str| part.len() < value.len() && text.find(part).next().is_some();
            let parts: Vec<Str> = other.pool.listed().iter().filter(is_part).cloned().collect();
            (!parts.is_empty()).then(|| (value.clone(), parts))
        };
        // A street may be named after a city in which it does not lie, so one end of a route says nothing of the other.
        let is_route =
            [own, other].iter().any(|end| HINTS.origin.fits(&end.words) || HINTS.destination.fits(&end.words));
        let values = own.pool.listed().iter().filter(|_| !is_route);
        let pairing = Pairing { slot, parent, parents: values.filter_map(mentioned).collect() };
        let is_subclass = HINTS.subclass.without(&own.words).is_some_and(|words| words == other.words);
        if is_subclass && own.supplied && pairing.parents.len() < own.pool.listed().len() {
            notes.push(format!(
                "{}: any `{}` is combined with any `{}`; list those that belong together under `values_for`",
                own.place, own.name, other.name
            ));
        }
        service.pairings.extend((!pairing.parents.is_empty()).then_some(pairing));
    }
}

fn stated_factors(service: &Service, slot: SlotId, given: &SlotSpec) -> Result<Vec<SlotId>> {
    let mut factors = slot_ids(service, listed(&given.product_of), &given.place)?;
    let is_amount = |slot: SlotId| matches!(service.slots[slot].kind, Type::Number | Type::Money);
    let is_known = |slot: SlotId| service.parameters.has(slot) || service.table.has(slot);
    let is_factor =
        |&slot: &SlotId| is_known(slot) && (is_amount(slot) || service.slots[slot].role == Some(Role::LastDay));
    factors.sort_by_key(|&factor| (service.slots[factor].kind != Type::Money, !is_amount(factor)));
    if is_known(slot)
        || !is_amount(slot)
        || !factors.iter().all(is_factor)
        || factors.first().is_none_or(|&first| !is_amount(first))
    {
        return Err(given.place.error(
            "`product_of` is for an amount that a call returns; name parameters or columns that are numbers, amounts or the last day of a period",
        ));
    }
    Ok(factors)
}

/// A total is the price in the table times the quantities and the days. The number of people counts only if there is no
/// other quantity.
fn inferred_factors(service: &Service, slot: SlotId) -> Vec<SlotId> {
    let (known, all) = (&service.slots[slot], || 0..service.slots.len());
    let is_total = known.kind == Type::Money
        && HINTS.total.fits(&known.words)
        && !service.table.has(slot)
        && !service.parameters.has(slot);
    let Some(price) = service.price().filter(|_| is_total) else { return Vec::new() };
    let is_quantity = |&slot: &SlotId| {
        let known = &service.slots[slot];
        let counts = known.kind == Type::Number && HINTS.quantity.fits(&known.words) && !service.table.has(slot);
        service.parameters.has(slot)
            && known.compare == Compare::Equal
            && (counts && !known.is_party() || known.role == Some(Role::LastDay))
    };
    let mut quantities: Vec<SlotId> = all().filter(is_quantity).collect();
    if quantities.is_empty() {
        quantities.extend(all().find(|&slot| service.parameters.has(slot) && service.slots[slot].is_party()));
    }
    if quantities.is_empty() { quantities } else { [vec![price], quantities].concat() }
}
