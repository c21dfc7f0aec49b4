//! Finds values that lie near another value and satisfy the relations between slots.

use crate::Str;
use crate::dialogue::Values;
use crate::random::{Draw, Rng};
use crate::schema::{Order, Service, SlotId};

/// Whether `value` satisfies the relations and pairings of `slot` with the other `values`. `id` is the service's position.
pub(crate) fn fits(service: &Service, id: usize, slot: SlotId, value: &str, values: &Values) -> bool {
    let declared = &service.slots[slot];
    let mut relations = declared.relations.iter().filter(|relation| relation.other.service == id);
    relations.all(|relation| {
        values.definite(relation.other.slot).is_none_or(|other| relation.order.holds(declared.kind, value, other))
    }) && service.is_paired(slot, value, |other| values.definite(other).cloned())
}

/// The values of `slot` that are before or after `other`, as `order` says. The nearest comes first.
pub(crate) fn nearest<'a>(
    service: &'a Service,
    slot: SlotId,
    order: Order,
    other: &str,
) -> impl Iterator<Item = &'a Str> + use<'a> {
    let declared = &service.slots[slot];
    let listed = declared.pool.listed();
    let later = matches!(order, Order::After(_));
    let (before, after) =
        listed.split_at(listed.partition_point(|value| order.holds(declared.kind, value, other) != later));
    (if later { after } else { &[] }).iter().chain((if later { &[] } else { before }).iter().rev())
}

/// A valid value near the one that `slot` has in `values`, as for a counter-offer.
pub(crate) fn neighbour(service: &Service, id: usize, slot: SlotId, values: &Values, rng: &mut Rng) -> Option<Str> {
    let value = values.definite(slot).filter(|_| service.slots[slot].kind.is_ordered())?;
    let sides = [Order::After(0.0), Order::Before(0.0)].map(|order| nearest(service, slot, order, value).take(3));
    let near: Vec<&Str> = sides.into_iter().flatten().filter(|other| fits(service, id, slot, other, values)).collect();
    rng.pick(&near).map(|&other| other.clone())
}
