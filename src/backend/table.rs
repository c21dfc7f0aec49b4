//! What a service answers when it is called.

use crate::Str;
use crate::dialogue::record::MAX_RESULTS;
use crate::dialogue::{CallResult, Values};
use crate::random::{self, mix, mix_text};
use crate::schema::{Compare, Intent, IntentKind, Service, SlotId, Type};

/// Counting stops here, so that a search costs the same in a table of any size. The system then
/// names no count.
const MAX_COUNT: usize = 30;
const MAX_ROWS_SEEN: usize = 8 * MAX_COUNT;

/// A result that holds for the rest of the dialogue: the answer of a lookup, the entity that the user
/// selected, or the result of a transaction that went through.
#[derive(Clone)]
pub(crate) struct Fact<'a> {
    pub service: &'a Service,
    pub intent: &'a Intent,
    pub parameters: Values,
    pub result: CallResult,
}

impl Fact<'_> {
    fn get(&self, slot: SlotId) -> Option<&Str> {
        let exact = self.service.slots[slot].compare == Compare::Equal;
        self.result.get(self.service, slot).or_else(|| self.parameters.get(slot).filter(|_| exact))
    }
}

/// A service as one dialogue finds it: no answer contradicts an earlier one.
#[derive(Clone, Copy)]
pub(crate) struct TableBackend<'a, 'f> {
    pub service: &'a Service,
    pub intent: &'a Intent,
    pub salt: u64,
    /// The earlier results of all services, in order.
    pub facts: &'f [Fact<'a>],
}

impl<'a> TableBackend<'a, '_> {
    /// The earlier results about the subject of a call, the latest first. Each has one of its names
    /// or identifiers, and contradicts none of its parameters.
    fn recall<'s>(&'s self, parameters: &'s Values) -> impl Iterator<Item = &'s Fact<'a>> {
        let slots = &self.service.slots;
        self.facts.iter().rev().filter(move |fact| {
            let exact = parameters.0.iter().filter(|(slot, _)| slots[*slot].compare == Compare::Equal);
            let mut shared = exact.filter_map(|(slot, value)| Some((*slot, fact.get(*slot)? == value)));
            std::ptr::eq(fact.service, self.service)
                && shared.clone().all(|(_, same)| same)
                && shared.any(|(slot, _)| matches!(slots[slot].kind, Type::Text | Type::Identifier))
        })
    }

    /// The parameters of a call, from the state and the defaults.
    pub fn parameters(&self, state: &Values) -> Values {
        let value = |slot| {
            Some((
                slot,
                state
                    .definite(slot)
                    .or_else(|| self.intent.default(slot).filter(|_| state.get(slot).is_none()))?
                    .clone(),
            ))
        };
        Values(self.intent.parameters().filter_map(value).collect())
    }

    /// The first results of a search or the one of a lookup, and how many there are, if few.
    pub fn find(&self, parameters: &Values) -> (Vec<CallResult>, Option<usize>) {
        let (table, plan) = (&self.service.table, &self.intent.plan);
        let filters = parameters.0.iter().map(|(slot, value)| self.service.filter(*slot, value));
        let mut rows = table.matching(filters, self.salt).filter(|&row| table.knows(row, &plan.offers));
        if self.intent.kind == IntentKind::Lookup {
            let same = |fact: &&Fact<'_>| std::ptr::eq(fact.intent, self.intent) && fact.parameters == *parameters;
            if let Some(fact) = self.facts.iter().find(same) {
                return (vec![fact.result.clone()], None);
            }
            let fits = |&row: &u32| {
                let admits = |(slot, value): &(SlotId, Str)| self.service.admits(row, *slot, value) == Some(true);
                table.knows(row, &plan.offers) && parameters.0.iter().filter(|(slot, _)| table.has(*slot)).all(admits)
            };
            // Where no parameter is a column, the parameters still decide which row answers.
            let any = || table.matching([], hash(self.salt, parameters.0.iter())).find(fits);
            let filtered = parameters.0.iter().any(|(slot, _)| table.has(*slot));
            let row = self.recall(parameters).filter_map(|fact| fact.result.row).find(fits);
            let row = row.or_else(|| if filtered { rows.next() } else { any() });
            return (
                (row.is_some() || !plan.needs_row).then(|| self.result(row, parameters)).into_iter().collect(),
                None,
            );
        }
        let (mut entities, mut results) = (Vec::new(), Vec::new());
        for (seen, row) in rows.enumerate() {
            if entities.len() == MAX_COUNT || seen >= MAX_ROWS_SEEN && entities.len() >= MAX_RESULTS {
                return (results, None);
            }
            let entity = table.identity(row, &plan.offers);
            if !entities.contains(&entity) {
                entities.push(entity);
                if results.len() < MAX_RESULTS {
                    results.push(self.result(Some(row), parameters));
                }
            }
        }
        (results, Some(entities.len()))
    }

    /// The result of a transaction: for the `chosen` entity, or else for one that the parameters name.
    /// There is none unless one row agrees with all the parameters.
    pub fn transact(&self, parameters: &Values, chosen: Option<&Fact<'_>>) -> Option<CallResult> {
        let (service, table, plan) = (self.service, &self.service.table, &self.intent.plan);
        if !plan.needs_row {
            return Some(self.result(None, parameters));
        }
        let binding = || parameters.0.iter().filter(|(slot, _)| !service.slots[*slot].is_party());
        let agrees = |&row: &u32| binding().all(|(slot, value)| service.admits(row, *slot, value) != Some(false));
        // Another row can stand in for the chosen one if it has all that the user may have heard.
        let shown = chosen.and_then(|fact| Some((fact.result.row?, &fact.intent.results))).filter(|(row, shown)| {
            binding().all(|(slot, value)| !shown.contains(slot) || service.admits(*row, *slot, value) != Some(false))
        });
        let resembles = |&other: &u32| {
            shown.is_none_or(|(row, shown)| {
                let mut returned = shown.iter().filter(|slot| self.intent.results.contains(slot));
                returned.all(|&slot| parameters.get(slot).is_some() || table.code(row, slot) == table.code(other, slot))
            })
        };
        let first = |filters: &dyn Fn(SlotId) -> bool| {
            let filters = parameters.0.iter().filter(|(slot, _)| filters(*slot));
            let rows = table.matching(filters.map(|(slot, value)| service.filter(*slot, value)), self.salt);
            rows.filter(agrees).find(resembles)
        };
        let known = chosen.into_iter().chain(self.recall(parameters)).filter_map(|fact| fact.result.row);
        let row = known
            .filter(agrees)
            .find(resembles)
            .or_else(|| first(&|_| true))
            .or_else(|| first(&|slot| plan.needs.contains(&slot) && !service.slots[slot].is_party()))?;
        Some(self.result(Some(row), parameters))
    }

    /// A row, with the parameters that it has no say in, and values for the slots that are in no table.
    fn result(&self, row: Option<u32>, parameters: &Values) -> CallResult {
        let (service, booking) = (self.service, self.intent.kind == IntentKind::Transaction);
        let mut own = Values::default();
        for &slot in &self.intent.results {
            let column = service.table.has(slot) && row.is_some();
            match parameters.get(slot) {
                Some(_) if column && (!booking || service.slots[slot].compare != Compare::Equal) => {}
                Some(value) => own.0.push((slot, value.clone())),
                None if self.intent.plan.drawn.has(slot) => own.0.push((slot, self.draw(slot, row, parameters))),
                None => {}
            }
        }
        CallResult { row, own }
    }

    /// The value of a result that is in no table: the one that its subject had before, or else a new one.
    fn draw(&self, slot: SlotId, row: Option<u32>, parameters: &Values) -> Str {
        let (known, kind) = (&self.service.slots[slot], self.intent.kind);
        // Each transaction issues a reference of its own.
        let issues = |intent: &Intent| {
            intent.kind == IntentKind::Transaction && known.kind == Type::Identifier && intent.plan.drawn.has(slot)
        };
        let mut facts = self.recall(parameters).filter(|fact| !(issues(self.intent) && issues(fact.intent)));
        if kind != IntentKind::Search
            && let Some(value) = facts.find_map(|fact| fact.get(slot))
        {
            return value.clone();
        }
        let decides = |slot: SlotId| row.is_none() || kind == IntentKind::Lookup && !self.service.table.has(slot);
        let subject = hash(row.map_or(0, u64::from), parameters.0.iter().filter(|(slot, _)| decides(*slot)));
        let subject = if issues(self.intent) { mix_text(subject, &self.intent.name) } else { subject };
        known.pool.draw(&mut random::stream(&[self.salt, mix(subject, slot as u64)]))
    }
}

fn hash<'a>(start: u64, values: impl Iterator<Item = &'a (SlotId, Str)>) -> u64 {
    values.fold(start, |hash, (_, value)| mix_text(hash, value))
}
