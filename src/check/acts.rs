//! Checks the acts and spans of one frame against the schema and the text.

use super::fault::{FaultList, require};
use crate::dialogue::Act;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::schema::hints::phone_digits;
use crate::schema::value::is_digits;
use crate::schema::{DONTCARE, Service, Slot, Type};

pub(super) fn check(turn: &Turn, frame: &Frame, service: &Service, report: &mut FaultList) {
    let text = &turn.utterance;
    for action in &frame.actions {
        let Action { act, slot, values, .. } = action;
        require!(
            report,
            act.speaker().is_none_or(|speaker| speaker == turn.speaker),
            "act.wrong-speaker",
            "this speaker cannot use {act}"
        );
        let paired =
            action.canonical_values.len() == values.len() || !report.strict && action.canonical_values.is_empty();
        require!(report, paired, "act.values", "{act} {slot} needs one canonical value for each value");
        let is_well_shaped = match act {
            Act::Confirm if slot.is_empty() => values.is_empty(),
            Act::Inform | Act::Confirm if service.policy.is_some() => !slot.is_empty() && !values.is_empty(),
            Act::Inform | Act::Confirm | Act::InformIntent | Act::OfferIntent | Act::InformCount => {
                !slot.is_empty() && (values.len() == 1 || !report.strict && !values.is_empty())
            }
            Act::Offer => !slot.is_empty() && !values.is_empty(),
            Act::Request | Act::DontKnow => !slot.is_empty(),
            Act::Select | Act::NotifyFailure => slot.is_empty() == values.is_empty(),
            _ => slot.is_empty() && values.is_empty() || !report.strict,
        };
        require!(report, is_well_shaped, "act.shape", "{act} cannot have the slot `{slot}` with the values {values:?}");
        if !act.is_about_slots() {
            let known = *act == Act::InformCount
                || action.canonical().iter().chain(values).all(|intent| service.intent(intent).is_some());
            require!(report, known, "act.unknown-intent", "`{}` has no intent {values:?}", service.name);
        } else if let Some(id) = service.slot(slot) {
            check_values(text, frame, action, &service.slots[id], report);
        } else {
            require!(report, slot.is_empty(), "act.unknown-slot", "`{}` has no slot `{slot}`", service.name);
        }
    }
    for span in frame.slots.iter().filter(|span| span.copy_from.is_none() || span.start.is_some()) {
        let Some(range) = span.bytes(text) else {
            report.add("span.out-of-range", format_args!("the span of `{}` is empty or outside {text:?}", span.slot));
            continue;
        };
        let words = &text[range];
        let lenient = !report.strict && service.slot(&span.slot).is_some_and(|id| service.slots[id].categorical);
        let labelled = frame
            .actions
            .iter()
            .any(|action| action.slot == span.slot && action.values.iter().any(|value| value == words));
        require!(report, labelled || lenient, "span.not-a-value", "no act gives `{}` the value {words:?}", span.slot);
    }
}

/// Whether `value` is one that `slot` can hold. A categorical slot lists no values if its table was not read.
pub(super) fn is_valid(slot: &Slot, value: &str) -> bool {
    match slot.categorical {
        true => slot.allowed.is_empty() || slot.allowed.iter().any(|allowed| allowed == value),
        false => !value.is_empty() && value != DONTCARE && (!slot.kind.is_ordered() || slot.kind.is_canonical(value)),
    }
}

fn check_values(text: &str, frame: &Frame, action: &Action, slot: &Slot, report: &mut FaultList) {
    let name = &slot.name;
    let spans = || frame.slots.iter().filter(|span| span.slot == *name);
    for (said, value) in action.values.iter().zip(action.canonical()) {
        if value == DONTCARE || said == DONTCARE {
            require!(report, said == value, "act.dontcare", "`{name}` is dontcare in only one of its two lists");
            continue;
        }
        let typed = report.strict || slot.categorical;
        require!(
            report,
            !typed || is_valid(slot, value),
            "act.value-not-in-schema",
            "`{value}` is not a value of `{name}`"
        );
        let refers = spans().any(|span| span.copy_from.is_some());
        let marked = || spans().any(|span| span.bytes(text).is_some_and(|range| text[range] == **said));
        let needs_span = !slot.categorical || report.strict && said != value;
        require!(
            report,
            !needs_span || refers || marked(),
            "span.missing",
            "`{name}` = {said:?} has no span in {text:?}"
        );
        let is_described =
            || frame.descriptions.iter().any(|described| described.slot == *name && described.value == *value);
        let agrees = match slot.kind {
            _ if is_described() => true,
            Type::Number if is_digits(said) => slot.kind.rank(said) == slot.kind.rank(value),
            Type::Identifier => {
                said == value
                    || crate::text::is_same(said, value)
                    || phone_digits(&slot.words, value)
                        .is_some_and(|digits| phone_digits(&slot.words, said) == Some(digits))
            }
            _ => true,
        };
        require!(
            report,
            agrees || !report.strict,
            "act.value-differs",
            "`{name}` is said as {said:?} but labelled `{value}`"
        );
    }
}
