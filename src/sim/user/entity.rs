//! What the user can assume about the entity under discussion. The user does not see the results of a
//! call, but recognizes the entity in the service's table from what has been said about it.

use super::agenda::Agenda;
use crate::Str;
use crate::dialogue::{Task, Values};
use crate::schema::{Compare, Filter, IntentKind, SlotId, Type};

/// How many of the rows that fit are compared.
const MAX_ROWS: usize = 32;

impl<'a> Agenda<'a> {
    /// The rows that agree with the user's constraints in `state` and with all that the system has told.
    pub(super) fn entity_rows<'s>(&'s self, task: &Task, state: &'s Values) -> impl Iterator<Item = u32> + use<'a, 's> {
        let (service, intent) = (self.service, self.intent(task));
        let is_booked = move |slot: SlotId| intent.kind == IntentKind::Transaction && intent.takes(slot);
        let binding = intent.parameters().filter(move |&slot| !(is_booked(slot) && service.slots[slot].is_party()));
        let asked = binding.filter_map(move |slot| Some(service.filter(slot, state.argument(intent, slot)?)));
        let told = self.told.0.iter().filter(move |(slot, _)| !is_booked(*slot));
        let told = told.map(|(slot, value)| Filter { slot: *slot, compare: Compare::Equal, value });
        service.table.matching(asked.chain(told), 0)
    }

    /// Whether some row fits what has been said, and every such row passes `test`.
    fn holds_for_entity(&self, task: &Task, state: &Values, test: impl Fn(u32) -> bool) -> bool {
        let mut rows = self.entity_rows(task, state).take(MAX_ROWS).peekable();
        rows.peek().is_some() && rows.all(test)
    }

    /// Whether the entity is known to meet the constraint `wanted`.
    pub(super) fn entity_meets(&self, task: &Task, state: &Values, slot: SlotId, wanted: &Str) -> bool {
        self.holds_for_entity(task, state, |row| self.service.admits(row, slot, wanted) == Some(true))
    }

    /// Whether the system will be able to tell `slot`. The user does not ask for an empty cell.
    /// `is_booking` means that the question goes with the user's yes to a transaction.
    pub(super) fn is_answerable(&self, task: &Task, state: &Values, slot: SlotId, is_booking: bool) -> bool {
        let (table, intent) = (&self.service.table, self.intent(task));
        match table.has(slot) {
            // Nobody asks for the reference of something that has not been booked yet.
            false if is_booking && self.service.slots[slot].kind == Type::Identifier && intent.plan.drawn.has(slot) => {
                false
            }
            false if is_booking || self.service.policy.is_some() => true,
            false => intent.plan.drawn.has(slot) || intent.takes(slot) && state.argument(intent, slot).is_some(),
            true if table.is_full(slot) => true,
            // No entity has been selected yet.
            true if is_booking && self.step == 0 => false,
            true => self.holds_for_entity(task, state, |row| table.cell(row, slot).is_some()),
        }
    }
}
