//! Fills in a task's constraints, step by step, from a row of the table and the slots' values.

use smallvec::smallvec;

use super::rates::Rates;
use crate::Str;
use crate::dialogue::{Constraint, Firmness, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::value::truth;
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Order, Schema, Service, SlotId, SlotSet, Type};

/// How many values are tried for a slot before the list is searched or the attempt is dropped.
const TRIES: usize = 12;
/// The most optional slots that a user has wishes about in one step.
const MAX_WISHES: usize = 3;
/// A date that follows another is among the nearest this many: a stay lasts days, not months.
const NEAR: usize = 7;
/// How many rows show whether one column decides another.
const ROWS_COMPARED: usize = 64;
const MINUTES_A_DAY: f64 = 1440.0;

/// A task on its way to having values.
pub(super) struct TaskBuilder<'a> {
    schema: &'a Schema,
    service: &'a Service,
    rates: &'a Rates,
    flexibility: f64,
    task: Task,
    /// The values that the task settles on if all goes as planned.
    known: Values,
    /// The slots whose values the system's offers supply.
    supplied: SlotSet,
    row: Option<u32>,
    /// The values of an earlier task with the same service, which the state still holds.
    earlier: Values,
    /// The constraints that carry over a value which only the dialogue will show.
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
            known: Values::default(),
            supplied: SlotSet::default(),
            row: None,
            earlier: Values::default(),
            pending: Vec::new(),
        }
    }

    /// Gives carried constraints the values that earlier tasks expect, and drops those that this
    /// service cannot serve. One whose value depends on the dialogue gets a provisional value.
    pub fn carry(&mut self, tasks: &[Task], expected: &[Values], wanted: bool, rng: &mut Rng) {
        let of = |service: usize| tasks.iter().rposition(|task| task.service == service).map(|at| &expected[at]);
        self.earlier = of(self.task.service).cloned().unwrap_or_default();
        let first = &self.service.intents[self.task.intents[0]];
        for mut wish in std::mem::take(&mut self.task.constraints) {
            if let Some(source) = wish.from {
                let mut usable = |value: &&Str| {
                    let mut with = self.known.clone();
                    with.set(wish.slot, (*value).clone());
                    wanted
                        && accepts(self.service, wish.slot, value)
                        && (!first.plan.needs_row || row_for(self.service, first, &with, rng).is_some())
                };
                let value = of(source.service).and_then(|values| values.definite(source.slot));
                let Some(value) = value.filter(&mut usable) else {
                    let owner = &self.schema.services[source.service];
                    let unforeseen =
                        !owner.table.has(source.slot) && value.is_none() || names_entity(owner, source.slot);
                    let earlier = tasks.iter().rfind(|task| task.service == source.service);
                    if unforeseen && earlier.is_some_and(|task| tells(owner, task, source.slot)) {
                        self.pending.push(wish);
                    }
                    continue;
                };
                wish.values = smallvec![value.clone()];
            }
            if let Some(value) = wish.values.last() {
                self.known.set(wish.slot, value.clone());
            }
            self.task.constraints.push(wish);
        }
    }

    /// Draws what the steps need, and wishes unless the goal is exact. Returns whether the values
    /// make sense together.
    pub fn fill(&mut self, rng: &mut Rng) -> bool {
        let (mut sensible, exact) = (true, self.task.exact);
        for step in 0..self.task.intents.len() {
            let intent = &self.service.intents[self.task.intents[step]];
            let books_chosen = step > 0 && intent.plan.continues && intent.kind == IntentKind::Transaction;
            if !books_chosen && !intent.plan.rows.is_empty() {
                if step > 0 && !intent.plan.continues {
                    self.known.0.retain(|(slot, _)| !self.supplied.has(*slot) || !intent.takes(*slot));
                    let kept = |&slot: &SlotId| self.supplied.has(slot) && !intent.takes(slot);
                    self.supplied = (0..self.service.slots.len()).filter(kept).collect();
                }
                let row = self.row_with_given(intent, rng).or_else(|| row_for(self.service, intent, &self.known, rng));
                sensible &= row.is_some() || exact || !intent.plan.needs_row;
                self.row = row.or_else(|| rng.pick(&intent.plan.rows).copied());
            }
            let table = &self.service.table;
            let (columns, free): (Vec<SlotId>, Vec<SlotId>) =
                intent.plan.needs.iter().partition(|&&slot| table.has(slot));
            for slot in columns.into_iter().chain(free) {
                if !self.supplied.has(slot)
                    && self.task.constraint(slot).is_none_or(|wish| wish.firmness == Firmness::Any)
                {
                    self.task.constraints.retain(|wish| wish.slot != slot);
                    sensible &= self.constrain(slot, step, rng);
                }
            }
            for Constraint { slot, from, .. } in self.pending.clone().into_iter().filter(|wish| wish.step == step) {
                if self.task.constraint(slot).is_none() {
                    sensible &= self.constrain(slot, step, rng);
                }
                for wish in self.task.constraints.iter_mut().filter(|wish| wish.slot == slot) {
                    (wish.firmness, wish.from) = (Firmness::Fixed, from);
                }
            }
            sensible &= self.add_wishes(intent, step, books_chosen, rng);
            for &slot in &intent.plan.offers {
                self.supplied.add(slot);
                if let Some(value) = self.row.and_then(|row| table.cell(row, slot)) {
                    self.known.set(slot, value.clone());
                }
            }
        }
        sensible
    }

    /// A row that also has the values which the goal file gives for later steps, so that a lookup finds them.
    fn row_with_given(&self, intent: &Intent, rng: &mut Rng) -> Option<u32> {
        if self.task.given == SlotSet::default() {
            return None;
        }
        let values = self.known.0.iter().filter(|(_, value)| value != DONTCARE);
        let filters = values.map(|(slot, value)| self.service.filter(*slot, value));
        let mut rows = self.service.table.matching(filters, rand::RngExt::random(rng));
        rows.find(|row| intent.plan.rows.binary_search(row).is_ok())
    }

    fn add_wishes(&mut self, intent: &Intent, step: usize, books_chosen: bool, rng: &mut Rng) -> bool {
        let (mut added, mut sensible, exact) = (0, true, self.task.exact);
        let wishes = &intent.plan.wishes;
        let first = rng.below(wishes.len());
        for &slot in wishes[first..].iter().chain(&wishes[..first]) {
            let later = &self.task.intents[step + 1..];
            if self.known.get(slot).is_some()
                || self.supplied.has(slot)
                || later.iter().any(|&next| self.service.intents[next].plan.offers.contains(&slot))
            {
                continue;
            }
            let (known, column, default) =
                (&self.service.slots[slot], self.service.table.has(slot), intent.default(slot));
            let cell = self.row.and_then(|row| self.service.table.cell(row, slot));
            let filters = column && intent.kind != IntentKind::Transaction;
            let paired = || {
                known.kind == Type::Time
                    && known.relations.iter().any(|relation| {
                        relation.other.service == self.task.service && self.known.get(relation.other.slot).is_some()
                    })
            };
            let sayable = match cell {
                Some(cell) if known.kind == Type::Time => known.kind.rank(cell) < Some(MINUTES_A_DAY),
                // Few people insist on a hotel without wifi.
                Some(cell) if known.kind == Type::YesNo && filters => truth(cell) == Some(true) || rng.chance(0.1),
                Some(_) => true,
                None => !column,
            };
            let rate = match default {
                Some(_) => 2.0 * self.rates.wishes,
                None if books_chosen && column => 0.0,
                None if intent.plan.needs.is_empty() && added == 0 => 1.0,
                None => self.rates.wishes,
            };
            let clashes =
                || default.is_some_and(|default| !fits(self.service, self.task.service, slot, default, &self.known));
            let binds = filters || cell.is_some() && intent.plan.needs_row && !books_chosen && !known.is_party();
            let must = binds && default.is_some() && cell != default || clashes();
            if must || !exact && added < MAX_WISHES && sayable && !paired() && rng.chance(rate) {
                sensible &= self.constrain(slot, step, rng);
                added += 1;
            } else if let Some(default) = default {
                self.known.set(slot, default.clone());
            } else if !exact && intent.kind == IntentKind::Search && rng.chance(self.rates.any) {
                self.known.set(slot, DONTCARE.into());
                self.task.constraints.push(Constraint {
                    slot,
                    step,
                    firmness: Firmness::Any,
                    values: smallvec![DONTCARE.into()],
                    from: None,
                });
            }
        }
        sensible
    }

    fn constrain(&mut self, slot: SlotId, step: usize, rng: &mut Rng) -> bool {
        let known = &self.service.slots[slot];
        let cell = self.row.and_then(|row| self.service.table.cell(row, slot));
        // A person has one account number, however many tasks they have.
        let own = self.earlier.definite(slot).filter(|_| known.kind == Type::Identifier && cell.is_none());
        let value = match (self.known.definite(slot).or(own), cell) {
            (Some(value), _) => Some(value.clone()),
            (None, Some(cell)) => Some(limit(self.service, slot, cell, rng)),
            (None, None) => draw(self.service, self.task.service, slot, &self.known, rng),
        };
        let sensible = value.is_some();
        let value = value.unwrap_or_else(|| known.pool.draw(rng));
        let intent = &self.service.intents[self.task.intents[step]];
        let can_yield = if intent.kind == IntentKind::Transaction {
            is_moment(self.service, slot)
        } else {
            can_withdraw(intent, slot)
        };
        let firmness =
            if can_yield && rng.chance(self.flexibility * 0.6) { Firmness::Flexible } else { Firmness::Fixed };
        self.known.set(slot, value.clone());
        self.task.constraints.push(Constraint { slot, step, firmness, values: smallvec![value], from: None });
        sensible
    }

    /// Adds a failing first choice, a change of mind and questions, unless the goal is exact.
    /// Returns the task, and the values that it is expected to settle on.
    pub fn finish(mut self, rng: &mut Rng) -> (Task, Values) {
        if !self.task.exact {
            let fails = rng.chance(self.rates.fails_first);
            if fails || rng.chance(self.rates.changes_mind) {
                let first = rng.below(self.task.constraints.len());
                (first..self.task.constraints.len()).chain(0..first).any(|at| self.give_first_choice(at, fails, rng));
            }
            let steps = self.task.intents.iter().map(|&intent| &self.service.intents[intent].plan);
            let details: Vec<SlotId> = steps
                .flat_map(|plan| &plan.details)
                .copied()
                .filter(|&slot| self.known.definite(slot).is_none())
                .collect();
            while self.task.requests.len() < 3 && rng.chance(self.rates.requests) {
                match rng.pick(&details) {
                    Some(slot) if !self.task.requests.contains(slot) => self.task.requests.push(*slot),
                    _ => break,
                }
            }
        }
        self.task.constraints.sort_by_key(|wish| (wish.step, wish.slot));
        for &slot in self.task.intents.iter().flat_map(|&intent| &self.service.intents[intent].plan.details) {
            let cell = self
                .row
                .filter(|_| self.service.slots[slot].carries)
                .and_then(|row| self.service.table.cell(row, slot));
            if let Some(cell) = cell.filter(|_| self.known.definite(slot).is_none()) {
                self.known.set(slot, cell.clone());
            }
        }
        (self.task, self.known)
    }

    /// Puts another value before that of constraint `at`: one that `fails`, or one that the user
    /// will think better of.
    fn give_first_choice(&mut self, at: usize, fails: bool, rng: &mut Rng) -> bool {
        let Constraint { slot, step, firmness, from, .. } = self.task.constraints[at];
        let (service, value) = (self.service, self.task.constraints[at].values[0].clone());
        let intent = &service.intents[self.task.intents[step]];
        let (known, booking) = (&service.slots[slot], intent.kind == IntentKind::Transaction);
        let possible = match intent.kind {
            IntentKind::Transaction if fails => is_moment(service, slot),
            IntentKind::Transaction => !service.table.has(slot),
            IntentKind::Lookup if fails => false,
            _ => step == 0 && service.table.has(slot),
        };
        if !possible
            || from.is_some()
            || firmness == Firmness::Any
            || matches!(known.kind, Type::Identifier | Type::YesNo)
        {
            return false;
        }
        let mut values = Values(
            self.known
                .0
                .iter()
                .filter(|(slot, _)| !self.supplied.has(*slot) || self.task.constraint(*slot).is_some())
                .cloned()
                .collect(),
        );
        for wish in &self.task.constraints {
            values.set(wish.slot, wish.values[0].clone());
        }
        let first = (0..TRIES).find_map(|_| {
            let other = match booking && is_moment(service, slot) {
                true => neighbour(service, self.task.service, slot, &values, rng)?,
                false => limit(service, slot, &known.pool.draw(rng), rng),
            };
            let mut with = values.clone();
            with.set(slot, other.clone());
            let past = known.kind == Type::Date && crate::schema::date(&other) < Some(self.schema.today);
            let sensible = other != value && !past && fits(service, self.task.service, slot, &other, &values);
            let sensible = sensible && (booking || !is_misfiled(service, slot, &other, &values));
            (sensible && (booking || row_for(service, intent, &with, rng).is_none() == fails)).then_some(other)
        });
        let Some(first) = first else { return false };
        let wish = &mut self.task.constraints[at];
        if fails && (booking || can_withdraw(intent, slot)) && rng.chance(self.flexibility) {
            (wish.firmness, wish.values) = (Firmness::Flexible, smallvec![first]);
        } else {
            (wish.firmness, wish.values) =
                (if fails { Firmness::OneOf } else { Firmness::Changes }, smallvec![first, value]);
        }
        self.task.fails_first = fails.then_some(slot);
        true
    }
}

/// Whether `value` in place of the one that `slot` has among `values` would pair a category with a
/// subcategory of another. The table shows that by having only one value of a column for each of another.
fn is_misfiled(service: &Service, slot: SlotId, value: &str, values: &Values) -> bool {
    let table = &service.table;
    let is_label = |slot: SlotId| table.has(slot) && matches!(service.slots[slot].kind, Type::Text | Type::Category);
    let only = |known: SlotId, value: &str, other: SlotId| {
        let rows = table.matching([service.filter(known, value)], 0).take(ROWS_COMPARED);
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

/// Whether a value of `slot` stands for one entity, so that no other value can take its place.
pub(super) fn names_entity(service: &Service, slot: SlotId) -> bool {
    service.slots[slot].kind == Type::Identifier || service.intents.iter().any(|intent| intent.plan.key == Some(slot))
}

fn can_withdraw(intent: &Intent, slot: SlotId) -> bool {
    !intent.plan.needs.contains(&slot) && intent.default(slot).is_none()
}

/// Whether `slot` is a time or day of the user's choosing, for which a service may offer another.
fn is_moment(service: &Service, slot: SlotId) -> bool {
    let known = &service.slots[slot];
    !service.table.has(slot) && matches!(known.kind, Type::Time | Type::Date) && !known.is_record_date()
}

/// Whether `slot` can take a value from elsewhere.
pub(super) fn accepts(service: &Service, slot: SlotId, value: &Str) -> bool {
    let known = &service.slots[slot];
    let listed = known.pool.listed();
    match known.kind.rank(value) {
        _ if known.categorical => listed.contains(value),
        Some(rank) => listed
            .first()
            .zip(listed.last())
            .is_some_and(|(low, high)| known.kind.rank(low) <= Some(rank) && Some(rank) <= known.kind.rank(high)),
        None => !known.kind.is_ordered(),
    }
}

/// A row that `intent` would find with `values`, at random.
pub(super) fn row_for(service: &Service, intent: &Intent, values: &Values, rng: &mut Rng) -> Option<u32> {
    let binding = |slot: SlotId| {
        intent.kind != IntentKind::Transaction && intent.takes(slot) || intent.plan.needs.contains(&slot)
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
    let known = &service.slots[slot];
    let rank = match known.kind.rank(cell) {
        Some(rank) if known.compare != Compare::Equal && !known.categorical && known.kind != Type::Date => rank,
        _ => return cell.clone(),
    };
    let magnitude = 10f64.powi(format!("{:.0}", rank.abs().trunc()).len() as i32 - 1);
    let (unit, decimals) = match known.kind {
        Type::Time => (if rng.chance(0.7) { 60.0 } else { 30.0 }, 0),
        _ if magnitude >= 10.0 => (magnitude / 2.0, 0),
        _ if cell.contains('.') && known.kind == Type::Number => (0.5, 1),
        _ => (1.0, 0),
    };
    let round = match known.compare {
        Compare::AtMost => (rank / unit).ceil() * unit,
        // "After six" should not be the only way to ask for six o'clock sharp.
        _ if known.kind == Type::Time => (((rank - 1.0) / unit).floor() * unit).max(0.0),
        _ => (rank / unit).floor() * unit,
    };
    if round == 0.0 || known.kind == Type::Time && round >= MINUTES_A_DAY {
        cell.clone()
    } else {
        known.kind.at(round, decimals)
    }
}

/// Whether `value` keeps the slot's relations with the other `values` of its service, `id`.
pub(super) fn fits(service: &Service, id: usize, slot: SlotId, value: &str, values: &Values) -> bool {
    let known = &service.slots[slot];
    let mut relations = known.relations.iter().filter(|relation| relation.other.service == id);
    relations.all(|relation| {
        values.definite(relation.other.slot).is_none_or(|other| relation.order.holds(known.kind, value, other))
    })
}

/// A value for a slot that is in no table, which makes sense beside `values`.
fn draw(service: &Service, id: usize, slot: SlotId, values: &Values, rng: &mut Rng) -> Option<Str> {
    let known = &service.slots[slot];
    let fitting = |value: &Str| fits(service, id, slot, value, values);
    let relations =
        known.relations.iter().filter(|relation| relation.other.service == id && relation.order != Order::Differs);
    let Some((order, other)) =
        relations.filter_map(|relation| Some((relation.order, values.definite(relation.other.slot)?))).next()
    else {
        return (0..TRIES)
            .map(|_| known.pool.draw(rng))
            .find(fitting)
            .or_else(|| known.pool.listed().iter().find(|value| fitting(value)).cloned());
    };
    let near: Vec<&Str> = nearest(service, slot, order, other)
        .filter(|value| fitting(value))
        .take(if known.kind == Type::Money { 1000 } else { NEAR })
        .collect();
    rng.pick(&near).map(|&value| value.clone())
}

/// The slot's values that stand in `order` to `other`, the nearest first.
pub(super) fn nearest<'a>(
    service: &'a Service,
    slot: SlotId,
    order: Order,
    other: &str,
) -> impl Iterator<Item = &'a Str> + use<'a> {
    let known = &service.slots[slot];
    let listed = known.pool.listed();
    let later = matches!(order, Order::After(_));
    let (before, after) =
        listed.split_at(listed.partition_point(|value| order.holds(known.kind, value, other) != later));
    (if later { after } else { &[] }).iter().chain((if later { &[] } else { before }).iter().rev())
}

/// A sensible value near the one that `slot` has among `values`, as for a counter-offer.
pub(crate) fn neighbour(service: &Service, id: usize, slot: SlotId, values: &Values, rng: &mut Rng) -> Option<Str> {
    let value = values.definite(slot).filter(|_| service.slots[slot].kind.is_ordered())?;
    let sides = [Order::After(0.0), Order::Before(0.0)].map(|order| nearest(service, slot, order, value).take(3));
    let near: Vec<&Str> = sides.into_iter().flatten().filter(|other| fits(service, id, slot, other, values)).collect();
    rng.pick(&near).map(|&other| other.clone())
}
