//! The backend that answers calls from the tables of the schema.

use rand::RngExt;

use super::failures::Failures;
use super::interface::{Backend, ServiceRequest, ServiceResponse};
use super::nearby::{fits, neighbour};
use super::total::total;
use crate::dialogue::record::MAX_RESULTS;
use crate::dialogue::{CallResult, Goal, Item, Values};
use crate::random::{self, Rng, mix, mix_text};
use crate::schema::hints::HINTS;
use crate::schema::{Compare, Intent, IntentKind, Schema, Service, SlotId, Type};
use crate::{Result, Str};

/// Counting stops here, so that a search costs the same in a table of any size. The system then
/// states no count.
const MAX_COUNT: usize = 30;
const MAX_ROWS_SEEN: usize = 8 * MAX_COUNT;
/// How often a result is drawn again because it does not fit the parameters.
const DRAWS: usize = 40;

/// A result that holds for the rest of the dialogue: the answer of a lookup, the entity that the user
/// selected, or the result of a transaction that succeeded.
#[derive(Clone)]
struct Fact<'a> {
    service: &'a Service,
    intent: &'a Intent,
    parameters: Values,
    result: CallResult,
}

impl Fact<'_> {
    fn get(&self, slot: SlotId) -> Option<&Str> {
        let exact = self.service.slots[slot].compare == Compare::Equal;
        self.result.get(self.service, slot).or_else(|| self.parameters.get(slot).filter(|_| exact))
    }
}

/// The built-in backend. It answers from the tables, and no answer contradicts an earlier one.
#[derive(Clone)]
pub struct TableBackend<'a> {
    schema: &'a Schema,
    /// Decides the order of the rows, and the values that are drawn, in this dialogue.
    salt: u64,
    /// The earlier results of all services, in order.
    facts: Vec<Fact<'a>>,
    failures: Failures,
}

impl<'a> TableBackend<'a> {
    /// A backend on which the planned failures of `goal` happen, and other transactions fail at `failure_rate`.
    pub(crate) fn new(schema: &'a Schema, goal: &Goal, failure_rate: f64, rng: &mut Rng) -> Self {
        Self { schema, salt: rng.random(), facts: Vec::new(), failures: Failures::new(schema, goal, failure_rate) }
    }

    fn query(&self, request: ServiceRequest<'_>) -> TableQuery<'a, '_> {
        let service = &self.schema.services[request.service];
        TableQuery {
            id: request.service,
            service,
            intent: &service.intents[request.intent],
            salt: self.salt,
            facts: &self.facts,
        }
    }

    fn remember(&mut self, request: ServiceRequest<'_>, result: Option<&CallResult>) {
        let TableQuery { service, intent, .. } = self.query(request);
        let fact = |result: &CallResult| Fact {
            service,
            intent,
            parameters: request.parameters.clone(),
            result: result.clone(),
        };
        self.facts.extend(result.map(fact));
    }

    /// The fact for the result that the user has selected.
    fn selected(&self, request: ServiceRequest<'_>) -> Option<&Fact<'a>> {
        let (service, row) = (self.query(request).service, request.selected?.row?);
        self.facts.iter().rfind(|fact| {
            std::ptr::eq(fact.service, service)
                && fact.result.row == Some(row)
                && fact.intent.kind != IntentKind::Transaction
        })
    }

    /// The response to a failed transaction that offers a nearby value for `slot`, if there is one.
    fn counter_offer(&self, request: ServiceRequest<'_>, slot: SlotId, rng: &mut Rng) -> Option<ServiceResponse> {
        let query = self.query(request);
        let value = neighbour(query.service, request.service, slot, request.parameters, rng)?;
        let mut parameters = request.parameters.clone();
        parameters.set(slot, value.clone());
        let mut result =
            query.transact(&parameters, self.selected(request)).filter(|_| query.intent.results.contains(&slot))?;
        // Nothing is booked yet, so there is no reference number.
        result.own.0.retain(|(slot, _)| query.intent.takes(*slot));
        Some(ServiceResponse { results: vec![result], count: None, counter_offer: Some(Item::new(slot, value)) })
    }
}

impl Backend for TableBackend<'_> {
    fn call(&mut self, request: ServiceRequest<'_>, rng: &mut Rng) -> Result<ServiceResponse> {
        let kind = self.query(request).intent.kind;
        if let Some(failure) = self.failures.decide(request, kind, rng) {
            return Ok(failure
                .counter_slot
                .and_then(|slot| self.counter_offer(request, slot, rng))
                .unwrap_or_default());
        }
        let query = self.query(request);
        let (results, count) = match kind {
            IntentKind::Transaction => {
                (query.transact(request.parameters, self.selected(request)).into_iter().collect(), None)
            }
            IntentKind::Search | IntentKind::Lookup => query.find(request.parameters),
        };
        self.remember(request, results.first().filter(|_| kind != IntentKind::Search));
        Ok(ServiceResponse { results, count, counter_offer: None })
    }

    fn select(&mut self, request: ServiceRequest<'_>) {
        self.remember(request, request.selected);
    }
}

/// One intent of one service, with the facts that its results must agree with.
#[derive(Clone, Copy)]
struct TableQuery<'a, 'f> {
    /// The service's position in the schema.
    id: usize,
    service: &'a Service,
    intent: &'a Intent,
    salt: u64,
    facts: &'f [Fact<'a>],
}

impl<'a> TableQuery<'a, '_> {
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

    /// The first results of a search, with their total if it is small, or the one result of a lookup.
    fn find(&self, parameters: &Values) -> (Vec<CallResult>, Option<usize>) {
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
                } else if let Some(price) = plan.optional.cheaper {
                    // The cheapest match is always a result, so the system is right if it says that nothing is cheaper.
                    let code = |row: u32| table.code(row, price);
                    if results.iter().filter_map(|result| result.row).all(|other| code(row) < code(other)) {
                        results[MAX_RESULTS - 1] = self.result(Some(row), parameters);
                    }
                }
            }
        }
        (results, Some(entities.len()))
    }

    /// The result of a transaction: for the `chosen` entity, or else for one that the parameters name.
    /// There is none unless one row agrees with all the parameters.
    fn transact(&self, parameters: &Values, chosen: Option<&Fact<'_>>) -> Option<CallResult> {
        let (service, table, plan) = (self.service, &self.service.table, &self.intent.plan);
        if !plan.needs_row {
            return Some(self.result(None, parameters));
        }
        let binding = || parameters.0.iter().filter(|(slot, _)| !service.slots[*slot].is_party());
        let agrees = |&row: &u32| binding().all(|(slot, value)| service.admits(row, *slot, value) != Some(false));
        // Another row can replace the chosen one if it has all the values that the user may have heard.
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
            let mut rows = rows.filter(agrees);
            match chosen.filter(|_| shown.is_none()) {
                // The parameters rule out the chosen row, so the most similar row replaces it.
                Some(fact) => rows.take(MAX_COUNT).min_by_key(|&row| {
                    let differs = |slot: &&SlotId| table.cell(row, **slot) != fact.result.get(service, **slot);
                    fact.intent.results.iter().filter(differs).count()
                }),
                None => rows.find(resembles),
            }
        };
        let known = chosen.into_iter().chain(self.recall(parameters)).filter_map(|fact| fact.result.row);
        let row = known
            .filter(agrees)
            .find(resembles)
            .or_else(|| first(&|_| true))
            .or_else(|| first(&|slot| plan.needs.contains(&slot) && !service.slots[slot].is_party()))?;
        Some(self.result(Some(row), parameters))
    }

    /// The result for `row`. It also has the parameters that the row does not decide, and drawn values for
    /// the slots that are in no table.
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
        let (declared, kind) = (&self.service.slots[slot], self.intent.kind);
        // Each transaction issues a reference of its own.
        let issues = |intent: &Intent| {
            intent.kind == IntentKind::Transaction && declared.kind == Type::Identifier && intent.plan.drawn.has(slot)
        };
        let cell = |slot: SlotId| self.service.table.cell(row?, slot);
        if let Some(total) = total(self.service, slot, |factor| parameters.get(factor).or_else(|| cell(factor))) {
            return total;
        }
        let mut facts = self.recall(parameters).filter(|fact| !(issues(self.intent) && issues(fact.intent)));
        if kind != IntentKind::Search
            && let Some(value) = facts.find_map(|fact| fact.get(slot))
        {
            return value.clone();
        }
        // Something that was created in this dialogue still has its first status.
        let has_created = |fact: &Fact<'_>| {
            let is_issued =
                |slot: SlotId| self.service.slots[slot].kind == Type::Identifier && fact.intent.plan.drawn.has(slot);
            fact.intent.kind == IntentKind::Transaction && parameters.0.iter().any(|(slot, _)| is_issued(*slot))
        };
        if let Some(first) = declared.allowed.first().filter(|_| declared.kind == Type::Category)
            && self.recall(parameters).any(has_created)
            && HINTS.status.fits(&declared.words)
        {
            return first.clone();
        }
        let decides = |slot: SlotId| row.is_none() || kind == IntentKind::Lookup && !self.service.table.has(slot);
        let subject = hash(row.map_or(0, u64::from), parameters.0.iter().filter(|(slot, _)| decides(*slot)));
        let subject = if issues(self.intent) { mix_text(subject, &self.intent.name) } else { subject };
        let rng = &mut random::stream(&[self.salt, mix(subject, slot as u64)]);
        let fitting = (0..DRAWS)
            .map(|_| declared.pool.draw(rng))
            .find(|value| fits(self.service, self.id, slot, value, parameters));
        fitting.unwrap_or_else(|| declared.pool.draw(rng))
    }
}

fn hash<'a>(start: u64, values: impl Iterator<Item = &'a (SlotId, Str)>) -> u64 {
    values.fold(start, |hash, (_, value)| mix_text(hash, value))
}
