//! Fills in a task's constraints, step by step, from a row of the table and the slots' values.

use smallvec::smallvec;

use super::rates::Rates;
use crate::Str;
use crate::backend::{fits, nearest, neighbour};
use crate::dialogue::{Constraint, Firmness, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::value::truth;
use crate::schema::{
    Compare, DONTCARE, Intent, IntentKind, Order, Role, Schema, Service, Slot, SlotId, SlotSet, Type, ValuePool,
};

/// How many values are tried for a slot before the list is searched or the attempt is dropped.
const TRIES: usize = 12;
/// The most optional slots that a user constrains in one step.
const MAX_OPTIONAL: usize = 3;
/// A date that follows another is among the nearest this many: a stay lasts days, not months.
const NEAR: usize = 7;
/// How many rows show whether one column determines another.
const ROWS_COMPARED: usize = 64;
const MINUTES_A_DAY: f64 = 1440.0;

/// A task whose values are being drawn.
pub(super) struct TaskBuilder<'a> {
    schema: &'a Schema,
    service: &'a Service,
    rates: &'a Rates,
    flexibility: f64,
    task: Task,
    /// The values that the task ends with if all goes as planned.
    expected: Values,
    /// The slots whose values the system's offers supply.
    supplied: SlotSet,
    row: Option<u32>,
    /// The facts that earlier tasks have for slots of this service, such as an account number.
    earlier: Values,
    /// The slots whose values the place and the days of the earlier tasks decide.
    bound_to_setting: SlotSet,
    /// Whether a further task follows, which must know the place of this one.
    pub has_next: bool,
    /// The constraints that carry over a value which is known only during the dialogue.
    pending: Vec<Constraint>,
}

impl<'a> TaskBuilder<'a> {
    pub fn new(schema: &'a Schema, task: Task, rates: &'a Rates, flexibility: f64) -> Self {
        let service = &schema.services[task.service];
        Self {
            schema,
            service,
            rates,
            flexibility,
            task,
            expected: Values::default(),
            supplied: SlotSet::default(),
            row: None,
            earlier: Values::default(),
            bound_to_setting: SlotSet::default(),
            has_next: false,
            pending: Vec::new(),
        }
    }

    /// Gives carried constraints the values that earlier tasks expect, and drops those that this
    /// service cannot satisfy. One whose value depends on the dialogue gets a provisional value.
    pub fn carry(&mut self, tasks: &[Task], expected: &[Values], may_carry: bool, rng: &mut Rng) {
        let of = |service: usize| tasks.iter().rposition(|task| task.service == service).map(|at| &expected[at]);
        for (task, values) in tasks.iter().zip(expected) {
            let owner = &self.schema.services[task.service];
            for (source, value) in values.0.iter().filter(|(slot, _)| owner.slots[*slot].is_fixed_fact()) {
                let source = &owner.slots[*source];
                let is_same = |slot: &Slot| {
                    let has_value = match (&slot.pool, &source.pool) {
                        (ValuePool::Pattern(own), ValuePool::Pattern(other)) => own == other,
                        (pool, _) => pool.listed().contains(value),
                    };
                    slot.words == source.words && (task.service == self.task.service || has_value)
                };
                if let Some(slot) = self.service.slots.iter().position(is_same) {
                    self.earlier.set(slot, value.clone());
                }
            }
        }
        let first = &self.service.intents[self.task.intents[0]];
        for mut constraint in std::mem::take(&mut self.task.constraints) {
            if let Some(source) = constraint.from {
                let mut usable = |value: &&Str| {
                    let mut with = self.expected.clone();
                    with.set(constraint.slot, (*value).clone());
                    may_carry
                        && accepts(self.service, constraint.slot, value)
                        && (!first.plan.needs_row || row_for(self.service, first, &with, rng).is_some())
                };
                let value = of(source.service).and_then(|values| values.definite(source.slot));
                let Some(value) = value.filter(&mut usable) else {
                    let owner = &self.schema.services[source.service];
                    let is_unknown_yet =
                        !owner.table.has(source.slot) && value.is_none() || names_entity(owner, source.slot);
                    let earlier = tasks.iter().rfind(|task| task.service == source.service);
                    if is_unknown_yet && earlier.is_some_and(|task| tells(owner, task, source.slot)) {
                        self.pending.push(constraint);
                    }
                    continue;
                };
                constraint.values = smallvec![value.clone()];
            }
            if let Some(value) = constraint.values.last() {
                self.expected.set(constraint.slot, value.clone());
            }
            self.task.constraints.push(constraint);
        }
    }

    /// Makes the task keep to the `places` of the earlier tasks, in place of any values that carry over, and to their
    /// `days` if no day carries over.
    pub fn keep_to(&mut self, places: &Values, days: &Values) {
        let (service, id) = (self.service, self.task.service);
        self.bound_to_setting = places.0.iter().map(|(slot, _)| *slot).collect();
        let expected = &mut self.expected;
        self.task.constraints.retain(|Constraint { slot, values, .. }| {
            let agrees = places.get(*slot).is_none_or(|place| values.contains(place))
                && values.iter().all(|value| fits(service, id, *slot, value, places));
            expected.0.retain(|(other, _)| agrees || other != slot);
            agrees
        });
        for (slot, value) in places.0.iter().chain(&days.0).cloned() {
            if self.task.constraint(slot).is_some() || !fits(service, id, slot, &value, &self.expected) {
                continue;
            }
            let step = stating_step(service, &self.task, slot);
            if step.is_some() || self.bound_to_setting.has(slot) {
                self.expected.set(slot, value.clone());
            }
            if step.is_some() {
                self.bound_to_setting.add(slot);
            }
            let fixed =
                |step| Constraint { slot, step, firmness: Firmness::Fixed, values: smallvec![value], from: None };
            self.task.constraints.extend(step.map(fixed));
        }
    }

    /// Draws what the steps need, and optional constraints unless the goal is exact. Returns whether the values
    /// are consistent.
    pub fn fill(&mut self, rng: &mut Rng) -> bool {
        let (mut consistent, exact) = (true, self.task.exact);
        for step in 0..self.task.intents.len() {
            let intent = &self.service.intents[self.task.intents[step]];
            let books_chosen = step > 0 && intent.plan.continues && intent.kind == IntentKind::Transaction;
            if !books_chosen && !intent.plan.rows.is_empty() {
                if step > 0 && !intent.plan.continues {
                    self.expected.0.retain(|(slot, _)| !self.supplied.has(*slot) || !intent.takes(*slot));
                    let kept = |&slot: &SlotId| self.supplied.has(slot) && !intent.takes(slot);
                    self.supplied = (0..self.service.slots.len()).filter(kept).collect();
                }
                let row = self
                    .row_with_given(intent, rng)
                    .or_else(|| row_with(self.service, intent, &self.expected, self.bound_to_setting, rng));
                consistent &= row.is_some() || exact || !intent.plan.needs_row;
                self.row = row.or_else(|| rng.pick(&intent.plan.rows).copied());
            }
            let table = &self.service.table;
            let (columns, free): (Vec<SlotId>, Vec<SlotId>) =
                intent.plan.needs.iter().partition(|&&slot| table.has(slot));
            for slot in columns.into_iter().chain(free) {
                if !self.supplied.has(slot)
                    && self.task.constraint(slot).is_none_or(|constraint| constraint.firmness == Firmness::Any)
                {
                    self.task.constraints.retain(|constraint| constraint.slot != slot);
                    consistent &= self.constrain(slot, step, rng);
                }
            }
            for Constraint { slot, from, .. } in
                self.pending.clone().into_iter().filter(|constraint| constraint.step == step)
            {
                if self.task.constraint(slot).is_none() {
                    consistent &= self.constrain(slot, step, rng);
                }
                for constraint in self.task.constraints.iter_mut().filter(|constraint| constraint.slot == slot) {
                    (constraint.firmness, constraint.from) = (Firmness::Fixed, from);
                }
            }
            consistent &= self.add_optional(intent, step, books_chosen, rng);
            for &slot in &intent.plan.offers {
                self.supplied.add(slot);
                if let Some(value) = self.row.and_then(|row| table.cell(row, slot)) {
                    self.expected.set(slot, value.clone());
                }
            }
        }
        consistent
    }

    /// A row that also has the values which the goal file gives for later steps, so that a lookup finds them.
    fn row_with_given(&self, intent: &Intent, rng: &mut Rng) -> Option<u32> {
        if self.task.given == SlotSet::default() {
            return None;
        }
        let values = self.expected.0.iter().filter(|(_, value)| value != DONTCARE);
        let filters = values.map(|(slot, value)| self.service.filter(*slot, value));
        let mut rows = self.service.table.matching(filters, rand::RngExt::random(rng));
        rows.find(|row| intent.plan.rows.binary_search(row).is_ok())
    }

    fn add_optional(&mut self, intent: &Intent, step: usize, books_chosen: bool, rng: &mut Rng) -> bool {
        let (mut added, mut consistent, exact) = (0, true, self.task.exact);
        let optional = &intent.plan.wishes;
        let first = rng.below(optional.len());
        for &slot in optional[first..].iter().chain(&optional[..first]) {
            let later = &self.task.intents[step + 1..];
            if self.expected.get(slot).is_some()
                || self.supplied.has(slot)
                || later.iter().any(|&next| self.service.intents[next].plan.offers.contains(&slot))
            {
                continue;
            }
            let (declared, column, default) =
                (&self.service.slots[slot], self.service.table.has(slot), intent.default(slot));
            let cell = self.row.and_then(|row| self.service.table.cell(row, slot));
            let filters = column && intent.kind != IntentKind::Transaction;
            let paired = || {
                declared.kind == Type::Time
                    && declared.relations.iter().any(|relation| {
                        relation.other.service == self.task.service && self.expected.get(relation.other.slot).is_some()
                    })
            };
            let sayable = match cell {
                Some(cell) if declared.kind == Type::Time => declared.kind.rank(cell) < Some(MINUTES_A_DAY),
                // Few people insist on a hotel without wifi.
                Some(cell) if declared.kind == Type::YesNo && filters => truth(cell) == Some(true) || rng.chance(0.1),
                Some(_) => true,
                None => !column,
            };
            let rate = match default {
                Some(_) => 2.0 * self.rates.wishes,
                None if books_chosen && column => 0.0,
                None if self.has_next && matches!(declared.role, Some(Role::Place(_))) => 1.0,
                None if intent.plan.needs.is_empty() && added == 0 => 1.0,
                None => self.rates.wishes,
            };
            let clashes =
                || default.is_some_and(|default| !fits(self.service, self.task.service, slot, default, &self.expected));
            let binds = filters || cell.is_some() && intent.plan.needs_row && !books_chosen && !declared.is_party();
            let must = binds && default.is_some() && cell != default || clashes();
            if must || !exact && added < MAX_OPTIONAL && sayable && !paired() && rng.chance(rate) {
                consistent &= self.constrain(slot, step, rng);
                added += 1;
            } else if let Some(default) = default {
                self.expected.set(slot, default.clone());
            } else if !exact && intent.kind == IntentKind::Search && rng.chance(self.rates.any) {
                self.expected.set(slot, DONTCARE.into());
                self.task.constraints.push(Constraint {
                    slot,
                    step,
                    firmness: Firmness::Any,
                    values: smallvec![DONTCARE.into()],
                    from: None,
                });
            }
        }
        consistent
    }

    fn constrain(&mut self, slot: SlotId, step: usize, rng: &mut Rng) -> bool {
        let declared = &self.service.slots[slot];
        let cell = self.row.and_then(|row| self.service.table.cell(row, slot));
        // A person has one account number, however many tasks they have.
        let own = self
            .earlier
            .definite(slot)
            .filter(|own| cell.is_none() && fits(self.service, self.task.service, slot, own, &self.expected));
        let value = match (self.expected.definite(slot).or(own), cell) {
            (Some(value), _) => Some(value.clone()),
            (None, Some(cell)) => Some(limit(self.service, slot, cell, rng)),
            (None, None) => draw(self.service, self.task.service, slot, &self.expected, rng),
        };
        let consistent = value.is_some();
        let value = value.unwrap_or_else(|| declared.pool.draw(rng));
        let intent = &self.service.intents[self.task.intents[step]];
        let may_be_flexible = if intent.kind == IntentKind::Transaction {
            is_chosen_time(self.service, slot)
        } else {
            can_withdraw(intent, slot)
        };
        let firmness =
            if may_be_flexible && rng.chance(self.flexibility * 0.6) { Firmness::Flexible } else { Firmness::Fixed };
        self.expected.set(slot, value.clone());
        self.task.constraints.push(Constraint { slot, step, firmness, values: smallvec![value], from: None });
        consistent
    }

    /// Adds a failing first choice, a change of mind and questions, unless the goal is exact.
    /// Returns the task, and the values that it is expected to end with.
    pub fn finish(mut self, rng: &mut Rng) -> (Task, Values) {
        if !self.task.exact {
            let fails = rng.chance(self.rates.fails_first);
            if fails || rng.chance(self.rates.changes_mind) {
                let first = rng.below(self.task.constraints.len());
                let mut order = (first..self.task.constraints.len()).chain(0..first);
                let changed = order.find(|&at| self.give_first_choice(at, fails, rng));
                if let Some(changed) = changed.filter(|_| !fails && rng.chance(self.rates.changes_together)) {
                    let step = self.task.constraints[changed].step;
                    order.any(|at| self.task.constraints[at].step == step && self.give_first_choice(at, false, rng));
                }
            }
            let steps = self.task.intents.iter().map(|&intent| &self.service.intents[intent].plan);
            let details: Vec<SlotId> = steps
                .flat_map(|plan| &plan.details)
                .copied()
                .filter(|&slot| self.expected.definite(slot).is_none())
                .collect();
            while self.task.requests.len() < 3 && rng.chance(self.rates.requests) {
                match rng.pick(&details) {
                    Some(slot) if !self.task.requests.contains(slot) => self.task.requests.push(*slot),
                    _ => break,
                }
            }
        }
        self.task.constraints.sort_by_key(|constraint| (constraint.step, constraint.slot));
        for &slot in self.task.intents.iter().flat_map(|&intent| &self.service.intents[intent].plan.details) {
            let cell = self
                .row
                .filter(|_| self.service.slots[slot].carries)
                .and_then(|row| self.service.table.cell(row, slot));
            if let Some(cell) = cell.filter(|_| self.expected.definite(slot).is_none()) {
                self.expected.set(slot, cell.clone());
            }
        }
        let has_entity = self.task.intents.iter().any(|&intent| self.service.intents[intent].plan.needs_row);
        for (slot, declared) in self.service.slots.iter().enumerate() {
            let is_place = has_entity && matches!(declared.role, Some(Role::Place(_)));
            let cell = self.row.filter(|_| is_place).and_then(|row| self.service.table.cell(row, slot));
            self.expected.0.extend(cell.filter(|_| self.expected.get(slot).is_none()).map(|cell| (slot, cell.clone())));
        }
        (self.task, self.expected)
    }

    /// Puts another value before that of constraint `at`: one that `fails`, or one that the user
    /// will change.
    fn give_first_choice(&mut self, at: usize, fails: bool, rng: &mut Rng) -> bool {
        let Constraint { slot, step, firmness, from, .. } = self.task.constraints[at];
        let (service, value) = (self.service, self.task.constraints[at].values[0].clone());
        let intent = &service.intents[self.task.intents[step]];
        let (declared, booking) = (&service.slots[slot], intent.kind == IntentKind::Transaction);
        let possible = match intent.kind {
            IntentKind::Transaction if fails => is_chosen_time(service, slot),
            IntentKind::Transaction => !service.table.has(slot),
            IntentKind::Lookup if fails => false,
            _ => step == 0 && service.table.has(slot),
        };
        if !possible
            || from.is_some()
            || self.bound_to_setting.has(slot)
            || declared.is_fixed_fact() && !service.table.has(slot)
            || firmness == Firmness::Any
            || matches!(declared.kind, Type::Identifier | Type::YesNo)
        {
            return false;
        }
        let mut values = Values(
            self.expected
                .0
                .iter()
                .filter(|(slot, _)| !self.supplied.has(*slot) || self.task.constraint(*slot).is_some())
                .cloned()
                .collect(),
        );
        for constraint in &self.task.constraints {
            values.set(constraint.slot, constraint.values[0].clone());
        }
        let first = (0..TRIES).find_map(|_| {
            let other = match booking && is_chosen_time(service, slot) {
                true => neighbour(service, self.task.service, slot, &values, rng)?,
                false => limit(service, slot, &declared.pool.draw(rng), rng),
            };
            let mut with = values.clone();
            with.set(slot, other.clone());
            let past = declared.kind == Type::Date && crate::schema::date(&other) < Some(self.schema.today);
            let consistent = other != value && !past && fits(service, self.task.service, slot, &other, &values);
            let consistent = consistent && (booking || !mismatches_category(service, slot, &other, &values));
            (consistent && (booking || row_for(service, intent, &with, rng).is_none() == fails)).then_some(other)
        });
        let Some(first) = first else { return false };
        let constraint = &mut self.task.constraints[at];
        if fails && (booking || can_withdraw(intent, slot)) && rng.chance(self.flexibility) {
            (constraint.firmness, constraint.values) = (Firmness::Flexible, smallvec![first]);
        } else {
            (constraint.firmness, constraint.values) =
                (if fails { Firmness::OneOf } else { Firmness::Changes }, smallvec![first, value]);
        }
        self.task.fails_first = fails.then_some(slot);
        true
    }
}

/// Whether `value` in place of the one that `slot` has in `values` would pair a category with a
/// subcategory of another. The table shows that by having only one value of a column for each of another.
fn mismatches_category(service: &Service, slot: SlotId, value: &str, values: &Values) -> bool {
    let table = &service.table;
    let is_label = |slot: SlotId| table.has(slot) && matches!(service.slots[slot].kind, Type::Text | Type::Category);
    let only = |given: SlotId, value: &str, other: SlotId| {
        let rows = table.matching([service.filter(given, value)], 0).take(ROWS_COMPARED);
        let mut cells = rows.filter_map(|row| table.cell(row, other));
        cells.next().filter(|&first| cells.all(|cell| cell == first))
    };
    let Some(usual) = values.definite(slot).filter(|_| is_label(slot)) else { return false };
    values.0.iter().filter(|(other, _)| *other != slot && is_label(*other)).any(|(other, wanted)| {
        only(*other, wanted, slot).is_some_and(|parent| parent != value)
            || only(slot, usual, *other)
                .and(only(slot, value, *other))
                .is_some_and(|parent| parent != wanted && wanted != DONTCARE)
    })
}

/// Whether a call of `task` returns `slot` in such a way that the user can hear it.
fn tells(service: &Service, task: &Task, slot: SlotId) -> bool {
    let mut plans = task.intents.iter().map(|&intent| &service.intents[intent].plan);
    plans.any(|plan| plan.offers.contains(&slot) || plan.details.contains(&slot))
}

/// The step of `task` in which the user can state `slot`. There is none if the system offers its value in another step.
pub(super) fn stating_step(service: &Service, task: &Task, slot: SlotId) -> Option<usize> {
    let plans = || task.intents.iter().map(|&intent| &service.intents[intent].plan);
    let step = plans().position(|plan| plan.needs.contains(&slot) || plan.wishes.contains(&slot))?;
    plans().enumerate().all(|(other, plan)| other == step || !plan.offers.contains(&slot)).then_some(step)
}

/// Whether a value of `slot` stands for one entity, so that no other value can take its place.
pub(super) fn names_entity(service: &Service, slot: SlotId) -> bool {
    service.slots[slot].kind == Type::Identifier || service.intents.iter().any(|intent| intent.plan.key == Some(slot))
}

fn can_withdraw(intent: &Intent, slot: SlotId) -> bool {
    !intent.plan.needs.contains(&slot) && intent.default(slot).is_none()
}

/// Whether `slot` is a time or day of the user's choosing, for which a service may offer another.
fn is_chosen_time(service: &Service, slot: SlotId) -> bool {
    let declared = &service.slots[slot];
    !service.table.has(slot) && matches!(declared.kind, Type::Time | Type::Date) && !declared.is_record_date()
}

/// Whether `slot` can take a value from elsewhere.
pub(super) fn accepts(service: &Service, slot: SlotId, value: &Str) -> bool {
    let declared = &service.slots[slot];
    let listed = declared.pool.listed();
    match declared.kind.rank(value) {
        _ if declared.categorical => listed.contains(value),
        Some(rank) => listed
            .first()
            .zip(listed.last())
            .is_some_and(|(low, high)| declared.kind.rank(low) <= Some(rank) && Some(rank) <= declared.kind.rank(high)),
        None => !declared.kind.is_ordered(),
    }
}

/// A row that `intent` would find with `values`, at random.
pub(super) fn row_for(service: &Service, intent: &Intent, values: &Values, rng: &mut Rng) -> Option<u32> {
    row_with(service, intent, values, SlotSet::default(), rng)
}

/// The same, but the row also has the values of the slots in `also`.
fn row_with(service: &Service, intent: &Intent, values: &Values, also: SlotSet, rng: &mut Rng) -> Option<u32> {
    let binding = |slot: SlotId| {
        also.has(slot)
            || intent.kind != IntentKind::Transaction && intent.takes(slot)
            || intent.plan.needs.contains(&slot)
    };
    let filters = || {
        values
            .0
            .iter()
            .filter(|(slot, value)| binding(*slot) && service.table.has(*slot) && value != DONTCARE)
            .map(|(slot, value)| service.filter(*slot, value))
    };
    if filters().next().is_none() {
        return rng.pick(&intent.plan.rows).copied();
    }
    service.table.matching(filters(), rand::RngExt::random(rng)).find(|row| intent.plan.rows.binary_search(row).is_ok())
}

/// What a user would ask for to get `cell`: the value itself, or a round limit that admits it.
pub(super) fn limit(service: &Service, slot: SlotId, cell: &Str, rng: &mut Rng) -> Str {
    let declared = &service.slots[slot];
    let rank = match declared.kind.rank(cell) {
        Some(rank) if declared.compare != Compare::Equal && !declared.categorical && declared.kind != Type::Date => {
            rank
        }
        _ => return cell.clone(),
    };
    let magnitude = 10f64.powi(format!("{:.0}", rank.abs().trunc()).len() as i32 - 1);
    let (unit, decimals) = match declared.kind {
        Type::Time => (if rng.chance(0.7) { 60.0 } else { 30.0 }, 0),
        _ if magnitude >= 10.0 => (magnitude / 2.0, 0),
        _ if cell.contains('.') && declared.kind == Type::Number => (0.5, 1),
        _ => (1.0, 0),
    };
    let round = match declared.compare {
        Compare::AtMost => (rank / unit).ceil() * unit,
        // "After six" should not be the only way to ask for six o'clock sharp.
        _ if declared.kind == Type::Time => (((rank - 1.0) / unit).floor() * unit).max(0.0),
        _ => (rank / unit).floor() * unit,
    };
    if round == 0.0 || declared.kind == Type::Time && round >= MINUTES_A_DAY {
        cell.clone()
    } else {
        declared.kind.at(round, decimals)
    }
}

/// A value for a slot that is in no table, which is consistent with `values`.
fn draw(service: &Service, id: usize, slot: SlotId, values: &Values, rng: &mut Rng) -> Option<Str> {
    let declared = &service.slots[slot];
    let fitting = |value: &Str| fits(service, id, slot, value, values);
    let relations =
        declared.relations.iter().filter(|relation| relation.other.service == id && relation.order != Order::Differs);
    let Some((order, other)) =
        relations.filter_map(|relation| Some((relation.order, values.definite(relation.other.slot)?))).next()
    else {
        return (0..TRIES)
            .map(|_| declared.pool.draw(rng))
            .find(fitting)
            .or_else(|| declared.pool.listed().iter().find(|value| fitting(value)).cloned());
    };
    let near: Vec<&Str> = nearest(service, slot, order, other)
        .filter(|value| fitting(value))
        .take(if declared.kind == Type::Money { 1000 } else { NEAR })
        .collect();
    rng.pick(&near).map(|&value| value.clone())
}
