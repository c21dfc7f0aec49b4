//! Checks calls against a service's table: each result must be one row, and a search must not miss a matching row.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::fault::{FaultList, require};
use super::service_history::{CallOutcome, stated};
use crate::dialogue::Act;
use crate::dialogue::record::Frame;
use crate::schema::{Compare, Filter, IntentKind, LocalValues, Service};
use crate::{Pairs, Str};

type Filters<'a> = SmallVec<[Filter<'a>; 16]>;

pub(super) fn check(
    frame: &Frame,
    outcome: &CallOutcome<'_>,
    service: &Service,
    local: &LocalValues,
    report: &mut FaultList,
) {
    let (CallOutcome { intent, call, results, .. }, table) = (outcome, &service.table);
    let transaction = intent.kind == IntentKind::Transaction;
    let (asked, all_known) = filters(service, local, &call.parameters, true);
    for result in *results {
        let (cells, _) = filters(service, local, result, false);
        // The result of a transaction repeats its parameters. The row's cells for those may be empty.
        let (repeated, mut fixed): (Filters<'_>, Filters<'_>) = cells.into_iter().partition(|cell| {
            transaction && asked.iter().any(|given| given.slot == cell.slot && given.compare == Compare::Equal)
        });
        if transaction && !intent.plan.needs_row && fixed.is_empty() {
            continue;
        }
        let open =
            || asked.iter().chain(&repeated).filter(|given| transaction && !service.slots[given.slot].is_party());
        fixed.extend(asked.iter().copied().filter(|_| !transaction));
        fixed.extend(open().copied().filter(|given| table.is_full(given.slot)));
        let agrees = |row: u32| open().all(|given| service.admits(row, given.slot, given.value) != Some(false));
        require!(
            report,
            table.matching(fixed, 0).any(agrees),
            "table.no-such-row",
            "no row of the table has the parameters of `{}` and the result {}",
            call.method,
            result.0.iter().map(|(slot, value)| format!("`{slot}` = `{value}`")).collect::<Vec<_>>().join(", ")
        );
    }
    if transaction || !all_known {
        return;
    }
    let rows = || table.matching(asked.iter().copied(), 0).filter(|&row| table.knows(row, &intent.plan.offers));
    require!(
        report,
        !results.is_empty() || rows().next().is_none(),
        "table.missed-row",
        "`{}` finds nothing, but a row of the table matches",
        call.method
    );
    for count in stated(frame, Act::InformCount).filter_map(|(_, count)| count.parse::<usize>().ok()) {
        let entities = rows().map(|row| table.identity(row, &intent.plan.offers)).collect::<HashSet<_>>().len();
        require!(report, count == entities, "table.count", "the count is {count}, but the table has {entities}");
    }
}

/// Converts the `pairs` that have a column into filters with the table's own values. Also returns whether all of them
/// could be converted. With `parameters`, each filter uses its slot's comparison instead of equality.
fn filters<'a>(service: &Service, local: &'a LocalValues, pairs: &'a Pairs, parameters: bool) -> (Filters<'a>, bool) {
    let (mut filters, mut all_known) = (Filters::new(), true);
    for (name, value) in &pairs.0 {
        let Some(slot) = service.slot(name).filter(|&slot| service.table.has(slot)) else { continue };
        let compare = if parameters { service.slots[slot].compare } else { Compare::Equal };
        // A limit in another currency is not a cell's value, so it cannot be mapped back to the table.
        let original: Option<&Str> =
            local.original(slot, value).filter(|_| compare == Compare::Equal || local.keeps(slot));
        all_known &= original.is_some();
        filters.extend(original.map(|value| Filter { slot, compare, value }));
    }
    (filters, all_known)
}
