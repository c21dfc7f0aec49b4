//! Checks a call and its result against the dialogue's earlier results.

use super::fault::{FaultList, require};
use super::service_history::{CallOutcome, ServiceHistory};
use crate::Str;
use crate::dialogue::record::Goal;
use crate::schema::{Compare, IntentKind, Service, Slot, Type};

pub(super) fn check(outcome: &CallOutcome<'_>, history: &ServiceHistory<'_>, goal: &Goal, report: &mut FaultList) {
    check_passed_on(outcome, history, goal, report);
    match outcome.intent.kind {
        IntentKind::Lookup => check_lookup(outcome, history, report),
        IntentKind::Transaction if outcome.succeeded => check_selected(outcome, history, report),
        _ => {}
    }
}

fn slot<'a>(service: &'a Service, name: &str) -> Option<&'a Slot> {
    service.slot(name).map(|id| &service.slots[id])
}

fn is_identifier(service: &Service, name: &str) -> bool {
    slot(service, name).is_some_and(|slot| slot.kind == Type::Identifier)
}

fn is_exact(service: &Service, name: &str) -> bool {
    slot(service, name).is_some_and(|slot| slot.compare == Compare::Equal)
}

impl CallOutcome<'_> {
    /// The value of `slot` in the first result, or else among the parameters.
    fn value(&self, slot: &str) -> Option<&Str> {
        self.results.first()?.get(slot).or(self.call.parameters.get(slot))
    }

    /// The value of `slot` in the first result, unless it only repeats a parameter.
    fn returned(&self, slot: &str) -> Option<&Str> {
        self.results.first()?.get(slot).filter(|_| self.call.parameters.get(slot).is_none())
    }
}

/// The later steps of a task must use the identifier that its lookup returned.
fn check_passed_on(outcome: &CallOutcome<'_>, history: &ServiceHistory<'_>, goal: &Goal, report: &mut FaultList) {
    let precedes = |earlier: &CallOutcome<'_>| {
        goal.tasks.iter().filter(|task| task.service == history.service.name).any(|task| {
            let step =
                |outcome: &CallOutcome<'_>| task.intents.iter().position(|intent| *intent == outcome.intent.name);
            step(earlier).zip(step(outcome)).is_some_and(|(earlier, later)| earlier < later)
        })
    };
    for (name, given) in outcome.call.parameters.0.iter().filter(|(name, _)| is_identifier(history.service, name)) {
        let Some(source) = history.calls.iter().rfind(|earlier| earlier.returned(name).is_some()) else { continue };
        require!(
            report,
            source.intent.kind != IntentKind::Lookup || !precedes(source) || source.returned(name) == Some(given),
            "call.ignores-result",
            "the call has `{name}` = `{given}`, which is not what `{}` returned",
            source.call.method
        );
    }
}

/// A lookup by an identifier must agree with the last result for that identifier.
fn check_lookup(outcome: &CallOutcome<'_>, history: &ServiceHistory<'_>, report: &mut FaultList) {
    let (service, parameters) = (history.service, &outcome.call.parameters.0);
    let identifiers = || parameters.iter().map(|(name, _)| name).filter(|name| is_identifier(service, name));
    let same_subject = |earlier: &&CallOutcome<'_>| {
        (earlier.intent.kind == IntentKind::Lookup || earlier.succeeded)
            && parameters.iter().all(|(name, value)| earlier.value(name) == Some(value))
    };
    let Some(earlier) = identifiers().next().and_then(|_| history.calls.iter().rfind(same_subject)) else { return };
    // The parameters of a transaction describe the subject only if the transaction created it.
    let describes = !earlier.succeeded || identifiers().any(|name| earlier.returned(name).is_some());
    for (name, value) in outcome.results.iter().flat_map(|result| &result.0).filter(|(name, _)| is_exact(service, name))
    {
        let before = if describes { earlier.value(name) } else { earlier.returned(name) };
        require!(
            report,
            before.is_none_or(|before| before == value),
            "call.contradicts-result",
            "`{name}` is `{value}`, but it had another value in `{}`",
            earlier.call.method
        );
    }
}

/// A transaction for the selected entity must have that entity's values, unless the user has asked for others since.
fn check_selected(outcome: &CallOutcome<'_>, history: &ServiceHistory<'_>, report: &mut FaultList) {
    let (Some(selected), parameters) = (&history.selected, &outcome.call.parameters) else { return };
    if !selected.offered_values.iter().any(|&(name, value)| parameters.get(name) == Some(value)) {
        return;
    }
    let agrees = |entity: &&crate::Pairs| {
        let differs = |(name, value): &&(Str, Str)| {
            entity.get(name).is_some_and(|cell| cell != value) && is_exact(history.service, name)
        };
        let is_new = |(name, value): &(Str, Str)| {
            selected.state.and_then(|state| state.canonical_values.get(name)) != Some(value)
                || slot(history.service, name).is_some_and(Slot::is_party)
        };
        let mut values = outcome.results.iter().flat_map(|result| &result.0).chain(&parameters.0);
        parameters.0.iter().filter(differs).any(is_new) || !values.any(|pair| differs(&pair))
    };
    require!(
        report,
        selected.candidates.iter().any(agrees),
        "call.mixes-entities",
        "`{}` has a value that the entity which the user chose does not have",
        outcome.call.method
    );
}
