//! Checks a system frame: calls must match the state, results must match the call, and every value that the system
//! states must come from the entity under discussion.

use super::acts::is_valid;
use super::fault::{FaultList, require};
use super::service_history::{CallOutcome, Selected, ServiceHistory, StatedValues, stated};
use super::{earlier_results, table};
use crate::dialogue::Act;
use crate::dialogue::record::{Call, Frame, Goal, MAX_RESULTS};
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Service};
use crate::{Pairs, Str};

pub(super) fn check<'a>(
    frame: &'a Frame,
    history: &mut ServiceHistory<'a>,
    goal: Option<&Goal>,
    report: &mut FaultList,
) {
    require!(report, frame.state.is_none(), "state.by-system", "a system's turn has a state");
    let results = frame.service_results.as_deref().unwrap_or_default();
    let mut outcome = None;
    if let Some(call) = &frame.service_call {
        match history.service.intent(&call.method) {
            Some(intent) => {
                outcome = Some(CallOutcome {
                    intent: &history.service.intents[intent],
                    call,
                    results,
                    succeeded: frame.has(Act::NotifySuccess),
                })
            }
            None => {
                report.add("call.unknown-method", format_args!("`{}` has no intent `{}`", frame.service, call.method))
            }
        }
    }
    if let Some(outcome) = outcome {
        check_parameters(&outcome, history, report);
        check_results(frame, &outcome, history, report);
        if let Some(goal) = goal {
            earlier_results::check(&outcome, history, goal, report);
            history.local.into_iter().for_each(|local| table::check(frame, &outcome, history.service, local, report));
        }
        if outcome.intent.kind == IntentKind::Transaction {
            check_transaction(frame, &outcome, history, report);
        } else {
            history.offered.clear();
        }
        history.candidates = results.iter().collect();
        history.calls.push(outcome);
    } else if report.strict {
        require!(report, frame.service_results.is_none(), "call.missing", "there are results, but no call");
        require!(
            report,
            !frame.has(Act::NotifySuccess) && !frame.has(Act::InformCount),
            "ground.no-call",
            "a success or a count needs a call"
        );
    }
    if report.strict || !history.calls.is_empty() {
        check_grounding(frame, history, report);
    }
    let is_counter_offer = frame.has(Act::NotifyFailure) && frame.has(Act::Offer) && history.confirming;
    let confirms = frame.has(Act::Confirm);
    if is_counter_offer || confirms {
        history.proposed = stated(frame, if confirms { Act::Confirm } else { Act::Offer }).collect();
    }
    history.confirming = is_counter_offer || confirms;
    history.offered_intent = stated(frame, Act::OfferIntent).next().map(|(_, intent)| intent);
    for (slot, value) in stated(frame, Act::Confirm).filter(|_| confirms) {
        let active = history
            .state
            .and_then(|state| history.service.intent(&state.active_intent))
            .map(|intent| &history.service.intents[intent]);
        let default = || active?.default(history.service.slot(slot)?);
        let in_state = history.state.and_then(|state| state.canonical_values.get(slot)).or_else(default);
        require!(
            report,
            in_state == Some(value) || !report.strict,
            "ground.confirm",
            "`{slot}` = `{value}` is neither in the state nor a default"
        );
    }
}

fn check_parameters(
    &CallOutcome { intent, call, .. }: &CallOutcome<'_>,
    history: &ServiceHistory<'_>,
    report: &mut FaultList,
) {
    let service = history.service;
    let complete = intent.required.iter().all(|&slot| call.parameters.get(&service.slots[slot].name).is_some());
    let known = call.parameters.0.iter().all(|(name, _)| service.slot(name).is_some_and(|slot| intent.takes(slot)));
    require!(
        report,
        complete && known,
        "call.parameters",
        "`{}` lacks a required parameter, or has one that it does not take",
        call.method
    );
    if !report.strict {
        return;
    }
    require!(
        report,
        history.state.is_some_and(|state| state.active_intent == call.method),
        "call.wrong-intent",
        "`{}` is not the active intent",
        call.method
    );
    for slot in intent.parameters() {
        let name = &service.slots[slot].name;
        let expected = history
            .state
            .and_then(|state| state.canonical_values.get(name))
            .or(intent.default(slot))
            .filter(|value| *value != DONTCARE);
        let given = call.parameters.get(name);
        require!(
            report,
            given == expected,
            "call.against-state",
            "the call has `{name}` = {given:?}, but the state has {expected:?}"
        );
    }
}

/// Whether `row` matches the parameters of `call`. `except` has the values that a counter-offer changes.
fn satisfies(service: &Service, call: &Call, row: &Pairs, except: &[(&Str, &Str)]) -> bool {
    call.parameters.0.iter().filter(|(name, _)| except.iter().all(|(other, _)| *other != name)).all(|(name, wanted)| {
        let Some(slot) = service.slot(name).map(|id| &service.slots[id]) else { return true };
        row.get(&service.slots[slot.shown_as].name).is_none_or(|cell| match slot.compare {
            Compare::Equal => cell == wanted,
            compare => {
                slot.kind.rank(cell).zip(slot.kind.rank(wanted)).is_some_and(|(cell, limit)| compare.holds(cell, limit))
            }
        })
    })
}

fn is_well_formed(service: &Service, intent: &Intent, row: &Pairs) -> bool {
    // Cells are usually in the order of the intent's results, so each search starts where the last one ended.
    let mut at = 0;
    row.0.iter().all(|(name, cell)| {
        let found = (at..intent.results.len()).chain(0..at).find(|&at| service.slots[intent.results[at]].name == *name);
        at = found.map_or(0, |found| found + 1);
        found.is_some_and(|found| is_valid(&service.slots[intent.results[found]], cell))
    })
}

fn check_results(
    frame: &Frame,
    &CallOutcome { intent, call, results, .. }: &CallOutcome<'_>,
    history: &ServiceHistory<'_>,
    report: &mut FaultList,
) {
    let max_results = if intent.kind == IntentKind::Search || !report.strict { MAX_RESULTS } else { 1 };
    require!(
        report,
        results.len() <= max_results,
        "call.too-many-results",
        "`{}` has {} results",
        call.method,
        results.len()
    );
    for (_, count) in stated(frame, Act::InformCount) {
        require!(
            report,
            count.parse().is_ok_and(|count: usize| count.min(MAX_RESULTS) == results.len()),
            "ground.count",
            "the count is {count}, with {} results",
            results.len()
        );
    }
    if !report.strict {
        return;
    }
    let failed = frame.has(Act::NotifyFailure);
    let changed: StatedValues<'_> = stated(frame, Act::Offer).filter(|_| failed).collect();
    for row in results {
        require!(
            report,
            is_well_formed(history.service, intent, row),
            "call.result-slots",
            "a result has a slot or a value that `{}` does not return",
            call.method
        );
        require!(
            report,
            satisfies(history.service, call, row, &changed),
            "call.result-mismatch",
            "a result does not match the parameters"
        );
    }
    require!(report, frame.service_results.is_some(), "call.no-results", "the call has no service_results");
    require!(
        report,
        if failed { results.is_empty() || frame.has(Act::Offer) } else { !results.is_empty() },
        "ground.outcome",
        "what the system says does not fit {} results",
        results.len()
    );
    for (slot, value) in stated(frame, Act::NotifyFailure) {
        require!(
            report,
            call.parameters.get(slot) == Some(value),
            "ground.failure",
            "`{slot}` = `{value}` was not asked for"
        );
    }
    let earlier = history.calls.iter().find(|outcome| intent.kind == IntentKind::Lookup && outcome.call == call);
    require!(
        report,
        earlier.is_none_or(|outcome| outcome.results == results),
        "call.lookup-changed",
        "the same lookup had another answer before"
    );
}

fn check_transaction(
    frame: &Frame,
    &CallOutcome { intent, call, results, succeeded }: &CallOutcome<'_>,
    history: &ServiceHistory<'_>,
    report: &mut FaultList,
) {
    require!(
        report,
        history.affirmed,
        "call.not-confirmed",
        "`{}` is called without a confirmation and a yes",
        call.method
    );
    if !report.strict {
        return;
    }
    require!(
        report,
        succeeded != frame.has(Act::NotifyFailure),
        "ground.outcome",
        "the system must say whether `{}` succeeded",
        call.method
    );
    let service = history.service;
    let found = |slot: usize| {
        service.intents.iter().any(|search| search.kind == IntentKind::Search && search.results.contains(&slot))
    };
    let Some(row) = results.first() else { return };
    match &history.selected {
        Some(Selected { candidates, offered_values, .. })
            if offered_values.iter().any(|&(slot, value)| call.parameters.get(slot) == Some(value))
                && offered_values
                    .iter()
                    .all(|&(slot, value)| call.parameters.get(slot).is_none_or(|given| given == value))
                || intent.required.is_empty()
                    && offered_values.iter().all(|(slot, _)| call.parameters.get(slot).is_none()) =>
        {
            let same = offered_values
                .iter()
                .all(|&(slot, _)| row.get(slot).is_none_or(|cell| candidates[0].get(slot) == Some(cell)));
            require!(report, same, "call.wrong-entity", "the result is not the entity that the user chose");
        }
        Some(_) => {}
        None => {
            let is_entity =
                row.0.iter().any(|(name, _)| service.slot(name).is_some_and(|slot| !intent.takes(slot) && found(slot)));
            let named = call.parameters.0.iter().any(|(name, _)| {
                service
                    .slot(name)
                    .is_some_and(|slot| !service.slots[slot].kind.is_ordered() && !service.slots[slot].categorical)
            });
            require!(
                report,
                !intent.required.is_empty() || !is_entity || named,
                "call.no-entity",
                "the user chose nothing for `{}`",
                call.method
            );
        }
    }
}

fn check_grounding<'a>(frame: &'a Frame, history: &mut ServiceHistory<'a>, report: &mut FaultList) {
    if frame.has(Act::Offer) || frame.has(Act::Select) {
        history.candidates = history.calls.last().map(|outcome| outcome.results.iter().collect()).unwrap_or_default();
        let is_counter_offer =
            history.calls.last().is_some_and(|outcome| outcome.intent.kind == IntentKind::Transaction);
        if !is_counter_offer {
            history.offered = stated(frame, Act::Offer).chain(stated(frame, Act::Select)).collect();
        }
    }
    // Offers are checked first, because they decide which entity the other acts are about.
    for act in [Act::Offer, Act::Select, Act::Inform] {
        for action in frame.actions.iter().filter(|action| action.act == act) {
            let slot = &action.slot;
            for value in action.canonical() {
                let exists =
                    || history.calls.iter().flat_map(|outcome| outcome.results).any(|row| row.get(slot) == Some(value));
                let among = history.candidates.iter().any(|row| row.get(slot) == Some(value));
                match (among, act) {
                    (true, _) if action.values.len() == 1 => drop(history.narrow(slot, value)),
                    (true, _) => {}
                    _ if !exists() => {
                        report.add("ground.not-in-results", format_args!("no result has `{slot}` = `{value}`"))
                    }
                    _ if !report.strict => {}
                    (_, Act::Inform) => report.add(
                        "ground.wrong-entity",
                        format_args!("`{slot}` = `{value}` does not belong to the entity under discussion"),
                    ),
                    _ => report.add(
                        "ground.offer-mixes-rows",
                        format_args!("`{slot}` = `{value}` does not belong to the entity on offer"),
                    ),
                }
            }
        }
    }
}
