//! What a service answers when it is called.

use crate::dialogue::record::MAX_RESULTS;
use crate::dialogue::{Found, Values};
use crate::random::{self, mix, mix_text};
use crate::schema::{Compare, Filter, Intent, IntentKind, Service};

/// Counting stops here, so that a search costs the same in a table of any size. The system then
/// names no count.
const MAX_COUNT: usize = 30;
const MAX_ROWS_SEEN: usize = 8 * MAX_COUNT;

/// A service as one dialogue finds it: the same call always has the same answer.
#[derive(Clone, Copy)]
pub(super) struct Backend<'a> {
    pub service: &'a Service,
    pub intent: &'a Intent,
    pub salt: u64,
}

impl Backend<'_> {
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
    pub fn find(&self, parameters: &Values) -> (Vec<Found>, Option<usize>) {
        let (table, plan) = (&self.service.table, &self.intent.plan);
        let filters = parameters.0.iter().map(|(slot, value)| self.service.filter(*slot, value));
        let mut rows = table.matching(filters, self.salt).filter(|&row| table.knows(row, &plan.offers));
        if self.intent.kind == IntentKind::Lookup {
            let row = rows.next();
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

    /// The result of a transaction: for the `chosen` row, or else for one that the parameters name.
    pub fn transact(&self, parameters: &Values, chosen: Option<u32>) -> Option<Found> {
        let plan = &self.intent.plan;
        if !plan.needs_row {
            return Some(self.result(None, parameters));
        }
        let first = |needs_only: bool| {
            let binding = parameters.0.iter().filter(|(slot, _)| !needs_only || plan.needs.contains(slot));
            self.service
                .table
                .matching(
                    binding.map(|(slot, value)| self.service.filter(*slot, value)).collect::<Vec<Filter<'_>>>(),
                    self.salt,
                )
                .next()
        };
        let row = chosen.or_else(|| first(false)).or_else(|| first(true))?;
        let within = |(slot, limit): &(usize, crate::Str)| {
            let known = &self.service.slots[*slot];
            let ranks =
                self.service.table.cell(row, *slot).and_then(|cell| known.kind.rank(cell)).zip(known.kind.rank(limit));
            known.compare == Compare::Equal || ranks.is_none_or(|(cell, limit)| known.compare.holds(cell, limit))
        };
        parameters.0.iter().all(within).then(|| self.result(Some(row), parameters))
    }

    /// A row, with the parameters that it has no say in, and drawn values for slots in no table.
    fn result(&self, row: Option<u32>, parameters: &Values) -> Found {
        let (service, booking) = (self.service, self.intent.kind == IntentKind::Transaction);
        let mut own = Values::default();
        for &slot in &self.intent.results {
            let column = service.table.has(slot) && row.is_some();
            if column && !booking {
                continue;
            }
            let known = &service.slots[slot];
            match parameters.get(slot) {
                Some(_) if column && known.compare != Compare::Equal => {}
                Some(value) => own.0.push((slot, value.clone())),
                None if column || service.table.has(slot) || service.parameters.has(slot) || known.pool.is_empty() => {}
                None => {
                    let asked = || parameters.0.iter().fold(0, |hash, (_, value)| mix_text(hash, value));
                    let subject = row.map_or_else(asked, u64::from);
                    own.0.push((slot, known.pool.draw(&mut random::stream(&[self.salt, mix(subject, slot as u64)]))));
                }
            }
        }
        Found { row, own }
    }
}
