//! Checks a user frame: the state must have what the user said or agreed to, and nothing else.

use super::fault::{FaultList, require};
use super::service_history::{Selected, ServiceHistory, stated};
use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Frame, NO_INTENT, State};
use crate::schema::DONTCARE;

pub(super) fn check<'a>(frame: &'a Frame, history: &mut ServiceHistory<'a>, report: &mut FaultList) {
    require!(
        report,
        frame.service_call.is_none() && frame.service_results.is_none(),
        "call.by-user",
        "a user's turn has a call"
    );
    let Some(state) = &frame.state else {
        return report.add("state.missing", format_args!("the frame of `{}` has no state", frame.service));
    };
    let requested = || frame.actions.iter().filter(|action| action.act == Act::Request).map(|action| &action.slot);
    let same = requested().all(|slot| state.requested_slots.contains(slot))
        && state.requested_slots.iter().all(|slot| requested().any(|asked| asked == slot));
    require!(report, same, "state.requested-slots", "{:?} are not the slots asked about", state.requested_slots);
    check_intent(frame, state, history, report);
    check_forms(frame, state, history, report);
    if report.strict {
        check_changes(frame, state, history, report);
    }
    if frame.has(Act::Select) && !history.is_stateful {
        let mut offered_values = history.offered.clone();
        for (slot, value) in stated(frame, Act::Select) {
            let shown = history.narrow(slot, value) && history.offered.contains(&(slot, value));
            require!(report, shown || !report.strict, "ground.select", "`{value}` is not among the options");
            offered_values = [(slot, value)].into_iter().collect();
        }
        require!(report, !offered_values.is_empty() || !report.strict, "ground.select", "nothing is on offer");
        let selected = Selected { candidates: history.candidates[..].into(), offered_values, state: history.state };
        history.selected = Some(selected).filter(|selected| !selected.candidates.is_empty());
    }
    if let Some(Selected { offered_values, .. }) = &history.selected
        && stated(frame, Act::Inform)
            .any(|(slot, value)| offered_values.iter().any(|&(offered, old)| offered == slot && old != value))
    {
        history.selected = None;
    }
    history.affirmed = history.confirming
        && frame.has(Act::Affirm)
        && !frame.has(Act::Negate)
        && (!frame.has(Act::Inform) || !report.strict);
    history.state = Some(state);
}

fn check_intent(frame: &Frame, state: &State, history: &ServiceHistory<'_>, report: &mut FaultList) {
    let active = state.active_intent.as_str();
    require!(
        report,
        active == NO_INTENT || history.service.intent(active).is_some(),
        "state.unknown-intent",
        "`{}` has no intent `{active}`",
        frame.service
    );
    let before = history.state.map_or(NO_INTENT, |state| &state.active_intent);
    let expected = match stated(frame, Act::InformIntent).last() {
        Some((_, named)) => named,
        None if !report.strict => active,
        None if frame.has(Act::AffirmIntent) => history.offered_intent.map_or("the one offered", Str::as_str),
        None if frame.has(Act::NegateIntent) || frame.has(Act::Negate) && frame.has(Act::ThankYou) => NO_INTENT,
        None => before,
    };
    require!(report, active == expected, "state.wrong-intent", "the active intent is `{active}`, not `{expected}`");
}

/// Each surface form in the state must have been said by the user or the system.
fn check_forms(frame: &Frame, state: &State, history: &ServiceHistory<'_>, report: &mut FaultList) {
    for action in frame.actions.iter().filter(|action| action.act == Act::Inform) {
        let in_state = state
            .slot_values
            .get(&action.slot)
            .is_some_and(|forms| action.values.iter().chain(action.canonical()).any(|value| forms.contains(value)));
        require!(
            report,
            in_state,
            "state.lacks-informed-value",
            "the state lacks `{}` = {:?}",
            action.slot,
            action.values
        );
    }
    let unchanged = |at: usize| {
        history.state.is_some_and(|old| {
            old.slot_values.0.get(at) == state.slot_values.0.get(at)
                && old.canonical_values.0.get(at) == state.canonical_values.0.get(at)
        })
    };
    for (at, (name, forms)) in state.slot_values.0.iter().enumerate().filter(|&(at, _)| !unchanged(at)) {
        let Some(slot) = history.service.slot(name).map(|id| &history.service.slots[id]) else {
            report.add("state.unknown-slot", format_args!("`{}` has no slot `{name}`", frame.service));
            continue;
        };
        if !report.strict {
            continue;
        }
        let Some(value) = state
            .canonical_values
            .0
            .get(at)
            .filter(|(key, _)| key == name)
            .map(|(_, value)| value)
            .or_else(|| state.canonical_values.get(name))
        else {
            report.add("state.no-canonical-value", format_args!("`{name}` has no canonical value"));
            continue;
        };
        let said = |form: &Str| {
            history.stated_actions.iter().any(|action| {
                action.slot == *name && action.values.iter().zip(action.canonical()).any(|pair| pair == (form, value))
            })
        };
        let right = if slot.categorical || value == DONTCARE {
            forms[..] == *std::slice::from_ref(value)
        } else {
            !forms.is_empty() && forms.iter().all(said)
        };
        require!(report, right, "state.value-never-said", "nobody said {forms:?} for `{name}` = `{value}`");
    }
    require!(
        report,
        !report.strict || state.canonical_values.0.len() <= state.slot_values.0.len(),
        "state.lacks-form",
        "a canonical value has no entry in slot_values"
    );
}

/// A value enters the state when the user states it, selects it or says yes to it, and then stays.
fn check_changes(frame: &Frame, state: &State, history: &ServiceHistory<'_>, report: &mut FaultList) {
    let values = &state.canonical_values;
    let takes = |slot: &Str| history.service.slot(slot).is_some_and(|id| history.service.parameters.has(id));
    let own = || stated(frame, Act::Inform).chain(stated(frame, Act::Select));
    let selects = frame.actions.iter().any(|action| action.act == Act::Select && action.slot.is_empty());
    let offered = if selects { &history.offered[..] } else { &[] };
    let agreed = if frame.has(Act::Affirm) && history.confirming { &history.proposed[..] } else { &[] };
    for (slot, value) in offered.iter().take(1).chain(agreed).copied().chain(own()).filter(|(slot, _)| takes(slot)) {
        let last =
            stated(frame, Act::Inform).filter(|(other, _)| *other == slot).last().map_or(value, |(_, value)| value);
        require!(report, values.get(slot) == Some(last), "state.lacks-value", "the state lacks `{slot}` = `{last}`");
    }
    let before = history.state.map_or(&[][..], |state| &state.canonical_values.0);
    for (at, pair @ (slot, value)) in values.0.iter().enumerate() {
        let justified = before.get(at) == Some(pair)
            || own().chain(offered.iter().chain(agreed).copied()).any(|said| said == (slot, value))
            || before.contains(pair);
        require!(report, justified, "state.unfounded", "the user neither said nor agreed to `{slot}` = `{value}`");
    }
    for (at, (slot, _)) in before.iter().enumerate() {
        require!(
            report,
            values.0.get(at).is_some_and(|(same, _)| same == slot) || values.get(slot).is_some(),
            "state.slot-forgotten",
            "`{slot}` has left the state"
        );
    }
}

/// A value given by reference must be the one that its source has.
pub(super) fn check_references(frame: &Frame, histories: &[ServiceHistory<'_>], report: &mut FaultList) {
    for (slot, source) in frame.slots.iter().filter_map(|span| Some((&span.slot, span.copy_from.as_ref()?))) {
        let (service, name) = source.rsplit_once('.').unwrap_or(("", source));
        let Some(history) = histories.iter().find(|history| {
            (history.service.name == service || service.is_empty()) && history.service.slot(name).is_some()
        }) else {
            report.add("span.unknown-source", format_args!("`{source}` is not a slot of this dialogue"));
            continue;
        };
        let last_stated = || {
            history
                .stated_actions
                .iter()
                .rev()
                .find(|action| action.slot == name)
                .and_then(|action| action.canonical().first())
        };
        let in_state =
            history.state.and_then(|state| state.canonical_values.get(name)).filter(|value| *value != DONTCARE);
        let value = stated(frame, Act::Inform).find(|(other, _)| *other == slot).map(|(_, value)| value);
        require!(
            report,
            !report.strict || value.is_some() && (value == in_state || value == last_stated()),
            "span.wrong-source",
            "`{slot}` is not the value of `{source}`"
        );
    }
}
