//! Computes a total from its factors.

use crate::Str;
use crate::schema::{Role, Service, SlotId, Type};

/// The product of the factors of `slot`, if it has any and `value_of` knows them all. The last day of a period stands
/// for the number of its days.
pub(super) fn total<'a>(service: &Service, slot: SlotId, value_of: impl Fn(SlotId) -> Option<&'a Str>) -> Option<Str> {
    let rank = |slot: SlotId| service.slots[slot].kind.rank(value_of(slot)?);
    let factor = |&slot: &SlotId| match service.slots[slot].role {
        Some(Role::LastDay) => {
            let first = service.slots[slot].relations.iter().map(|relation| relation.other.slot);
            let mut first = first.filter(|&other| service.slots.get(other).is_some_and(|day| day.kind == Type::Date));
            Some(rank(slot)? - first.find_map(rank)?)
        }
        _ => rank(slot),
    };
    let known = &service.slots[slot];
    let product: f64 =
        known.factors.iter().map(factor).product::<Option<f64>>().filter(|_| !known.factors.is_empty())?;
    let cents = (product * 100.0).round();
    Some(known.kind.at(cents / 100.0, if cents % 100.0 == 0.0 { 0 } else { 2 }))
}
