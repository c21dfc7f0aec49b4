//! The rules that need no records: the customer is identified first, each change was confirmed, and
//! the assistant uses and states only what the customer or a result gave it.

use crate::check::fault::{FaultList, require};
use crate::dialogue::record::{Action, Dialogue, Frame, State, ToolCall};
use crate::dialogue::{Act, Outcome, Speaker};
use crate::rules::Json;
use crate::schema::{IntentKind, Policy, Service, Slot, Type};
use crate::{Pairs, Str};

/// The value of an action as a call would take it.
pub(super) fn value_of(action: &Action, slot: &Slot) -> Json {
    let mut values = action.canonical().iter().map(|value| slot.to_json(value));
    if slot.is_list() || action.values.len() > 1 { values.collect() } else { values.next().unwrap_or_default() }
}

/// Whether two values are the same as labels, in which `7` and `"7"` do not differ.
pub(super) fn is_same(slot: &Slot, a: &Json, b: &Json) -> bool {
    let label = |value: &Json| slot.to_json(&slot.canonical(value));
    a == b
        || a.members().len() == b.members().len()
            && a.members().iter().zip(b.members()).all(|(a, b)| label(a) == label(b))
}

/// What has happened with the service so far.
struct History<'a> {
    service: &'a Service,
    policy: &'a Policy,
    calls: Vec<&'a ToolCall>,
    state: Option<&'a State>,
    /// The assistant's last frame, and whether the customer has said yes to it and nothing else.
    previous: Option<&'a Frame>,
    affirmed: bool,
    /// The slots and values of the last call that the customer asked for.
    result: Option<&'a Pairs>,
}

pub(super) fn check(dialogue: &Dialogue, service: &Service, report: &mut FaultList) {
    let Some(policy) = &service.policy else { return };
    let mut history =
        History { service, policy, calls: Vec::new(), state: None, previous: None, affirmed: false, result: None };
    let mut refused = false;
    for (turn, number) in dialogue.turns.iter().zip(1..) {
        report.turn = Some(number);
        for frame in turn.frames.iter().filter(|frame| frame.service == service.name) {
            refused |= frame.has(Act::NotifyFailure);
            match turn.speaker {
                Speaker::User => history.hear_user(frame, report),
                Speaker::System => history.hear_system(frame, report),
            }
        }
    }
    report.turn = None;
    let tasks = || dialogue.goal.iter().flat_map(|goal| &goal.tasks).filter(|task| task.service == service.name);
    for intent in service.intents.iter().filter(|_| dialogue.goal.is_some()) {
        let made = history.calls.iter().filter(|call| call.name == intent.name && !call.failed).count();
        let meant = tasks()
            .filter(|task| task.outcome == Outcome::Success && task.intents.last() == Some(&intent.name))
            .count();
        let agrees = if intent.kind == IntentKind::Transaction { made == meant } else { made >= meant };
        require!(
            report,
            agrees,
            "goal.outcome",
            "`{}` went through {made} times, but the goal has {meant}",
            intent.name
        );
    }
    let explained = refused || tasks().all(|task| task.outcome != Outcome::Refused);
    require!(report, explained, "goal.outcome", "no turn of `{}` bears out the outcome `refused`", service.name);
}

impl<'a> History<'a> {
    fn hear_user(&mut self, frame: &'a Frame, report: &mut FaultList) {
        require!(report, frame.calls.is_empty(), "call.by-user", "a user's turn has a call");
        let listed = |slot: &Str, value: &Str| {
            let actions = self.previous.into_iter().flat_map(|previous| &previous.actions);
            actions
                .into_iter()
                .any(|action| action.act == Act::Select && action.slot == *slot && action.canonical().contains(value))
        };
        for action in frame.actions.iter().filter(|action| action.act == Act::Select) {
            let shown = action.canonical().iter().all(|value| listed(&action.slot, value));
            require!(report, shown, "ground.select", "{:?} is not among the options", action.values);
        }
        let confirming = self.previous.is_some_and(|previous| previous.has(Act::Confirm));
        self.affirmed = confirming && frame.has(Act::Affirm) && !frame.has(Act::Negate) && !frame.has(Act::Inform);
        self.state = frame.state.as_ref();
    }

    fn hear_system(&mut self, frame: &'a Frame, report: &mut FaultList) {
        for call in &frame.calls {
            self.check_call(call, frame, report);
            self.calls.push(call);
        }
        let asked_for =
            frame.service_call.as_ref().map(|flat| (flat, frame.calls.iter().rfind(|call| call.name == flat.method)));
        if let Some((flat, call)) = asked_for {
            let agrees = |call: &ToolCall| {
                let same = |(name, value): &(Str, Str)| {
                    let slot = self.service.slot(name).map(|slot| &self.service.slots[slot]);
                    slot.zip(call.arguments.get(name))
                        .is_some_and(|(slot, given)| is_same(slot, &slot.to_json(value), given))
                };
                call.arguments.fields().len() == flat.parameters.0.len() && flat.parameters.0.iter().all(same)
            };
            require!(report, call.is_some_and(agrees), "call.not-made", "`service_call` is not among the `calls`");
            self.result = frame.service_results.as_ref().and_then(|results| results.first());
        }
        let is_handed_over = frame.calls.last().is_some_and(|call| Some(&call.name) == self.policy.hand_over.as_ref());
        let succeeded = is_handed_over || asked_for.and_then(|(_, call)| call).is_some_and(|call| !call.failed);
        require!(
            report,
            succeeded || !frame.has(Act::NotifySuccess),
            "ground.no-call",
            "no call bears out the success"
        );
        let failed = asked_for.and_then(|(_, call)| call).is_some_and(|call| call.failed);
        require!(
            report,
            !failed || frame.has(Act::NotifyFailure),
            "ground.outcome",
            "the call failed, and the assistant does not say so"
        );
        if let Some(refusal) = &frame.refusal {
            let known = self.policy.rules.iter().any(|rule| rule.intent == refusal.intent && rule.name == refusal.rule);
            let said = frame.has(Act::NotifyFailure);
            require!(
                report,
                known && said,
                "refusal.rule",
                "`{}` has no rule `{}`, or nothing is refused",
                refusal.intent,
                refusal.rule
            );
        } else if !frame.has(Act::Confirm) {
            for action in frame.actions.iter().filter(|action| matches!(action.act, Act::Inform | Act::Offer)) {
                let Some(slot) = self.service.slot(&action.slot).map(|slot| &self.service.slots[slot]) else {
                    continue;
                };
                let held = self.result.and_then(|result| result.get(&slot.name));
                let agrees = held.is_some_and(|held| is_same(slot, &slot.to_json(held), &value_of(action, slot)));
                require!(
                    report,
                    agrees,
                    "ground.not-in-results",
                    "no result has `{}` = {:?}",
                    slot.name,
                    action.canonical()
                );
            }
        }
        (self.previous, self.affirmed) = (Some(frame), false);
    }

    fn check_call(&mut self, call: &ToolCall, frame: &Frame, report: &mut FaultList) {
        let (service, name) = (self.service, &call.name);
        let Some(intent) = service.intent(name).map(|intent| &service.intents[intent]) else {
            return report.add("call.unknown-method", format_args!("`{}` has no intent `{name}`", service.name));
        };
        let complete = intent.required.iter().all(|&slot| call.arguments.get(&service.slots[slot].name).is_some())
            && call
                .arguments
                .fields()
                .iter()
                .all(|(name, _)| service.slot(name).is_some_and(|slot| intent.takes(slot)));
        require!(report, complete, "call.parameters", "`{name}` cannot be called with {}", call.arguments);
        let identifies = |call: &ToolCall| self.policy.identify.contains(&call.name);
        let is_identified =
            self.policy.identify.is_empty() || self.calls.iter().any(|earlier| identifies(earlier) && !earlier.failed);
        let needs_no_customer =
            identifies(call) || self.policy.anonymous.contains(name) || Some(name) == self.policy.hand_over.as_ref();
        require!(
            report,
            is_identified || needs_no_customer,
            "call.not-identified",
            "`{name}` is called before the customer is identified"
        );
        let transaction = intent.kind == IntentKind::Transaction;
        // The assistant may compute the arguments of its own lookups, but never an id.
        let is_asked_for = identifies(call) || frame.service_call.as_ref().is_some_and(|flat| flat.method == *name);
        if transaction {
            require!(
                report,
                std::mem::take(&mut self.affirmed),
                "call.not-confirmed",
                "`{name}` follows no confirmation and yes"
            );
        }
        for (name, argument) in call.arguments.fields().iter().filter(|(name, _)| self.policy.stated.contains(name)) {
            let Some(slot) = service.slot(name).map(|slot| &service.slots[slot]) else { continue };
            let actions = self.previous.into_iter().flat_map(|previous| &previous.actions);
            let confirmed =
                actions.into_iter().find(|action| transaction && action.act == Act::Confirm && action.slot == *name);
            let stated = self.state.and_then(|state| state.canonical_values.get(name));
            let grounded = match confirmed {
                Some(action) => is_same(slot, &value_of(action, slot), argument),
                None => {
                    let default = service.slot(name).and_then(|slot| intent.default(slot));
                    stated.into_iter().chain(default).any(|value| is_same(slot, &slot.to_json(value), argument))
                        || self.policy.computed.iter().any(|(of, slot)| *of == call.name && slot == name)
                        || !transaction
                            && (slot.kind != Type::Identifier && !is_asked_for || self.is_known(slot, argument))
                }
            };
            require!(
                report,
                grounded,
                "call.value-never-said",
                "neither the customer nor a result gave `{name}` = {argument}"
            );
        }
    }

    /// Whether the customer gave `wanted` for any slot, or an earlier result has it as a value or as a key.
    fn is_known(&self, slot: &Slot, wanted: &Json) -> bool {
        let (text, mut stated) = (wanted.text(), self.state.iter().flat_map(|state| &state.canonical_values.0));
        let mut found = stated.any(|(_, value)| is_same(slot, &slot.to_json(value), wanted));
        for call in &self.calls {
            call.result.walk(&mut |value| {
                found |= value == wanted
                    || value.get(&text).is_some()
                    || matches!(value, Json::Number(_)) && value.text() == text;
                !found
            });
        }
        found
    }
}
