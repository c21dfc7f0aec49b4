//! Runs the calls of a dialogue again on the records, and compares the results, the values that the
//! assistant told, its refusals and the final state.

use super::consent::{is_same, value_of};
use crate::backend::records::{Candidate, RecordBackend, Selection};
use crate::check::fault::{FaultList, require};
use crate::dialogue::record::{Description, Dialogue, Frame, Refusal, ToolCall};
use crate::dialogue::{Act, Item};
use crate::rules::{Arguments, Json};
use crate::schema::{Direction, IntentKind, Localization, Service, SlotId, ValueSource};
use crate::{Result, Str};

struct Replay<'a> {
    backend: RecordBackend<'a>,
    local: &'a Localization,
    /// The assistant's last frame.
    previous: Option<&'a Frame>,
    /// The descriptions that have not yet been compared with the records.
    descriptions: Vec<&'a Description>,
}

pub(super) fn check(
    dialogue: &Dialogue,
    service: &Service,
    local: &Localization,
    report: &mut FaultList,
) -> Result<()> {
    let customer =
        dialogue.goal.iter().flat_map(|goal| &goal.customers).find(|customer| customer.service == service.name);
    let Some(backend) = RecordBackend::new(service, customer.and_then(|customer| customer.key.clone())) else {
        return Ok(());
    };
    let mut replay = Replay { backend, local, previous: None, descriptions: Vec::new() };
    for (turn, number) in dialogue.turns.iter().zip(1..) {
        report.turn = Some(number);
        for frame in turn.frames.iter().filter(|frame| frame.service == service.name) {
            // A description holds only as long as the request that it belongs to.
            if [Act::InformIntent, Act::Negate, Act::NotifyFailure].into_iter().any(|act| frame.has(act)) {
                replay.descriptions.clear();
            }
            replay.descriptions.extend(&frame.descriptions);
            frame.calls.iter().try_for_each(|call| replay.call(call, frame, report))?;
            frame.refusal.iter().try_for_each(|refusal| replay.refusal(refusal, frame, report))?;
            replay.previous = Some(frame).filter(|frame| frame.state.is_none()).or(replay.previous);
        }
    }
    report.turn = None;
    let reached = replay.convert(None, &replay.backend.runtime.final_state(), Direction::ToLocal);
    let agrees = customer.is_some_and(|customer| customer.final_state == reached);
    require!(report, agrees, "goal.final-state", "the calls lead to {reached}, which is not the goal's final state");
    Ok(())
}

impl Replay<'_> {
    fn convert(&self, slot: Option<SlotId>, value: &Json, direction: Direction) -> Json {
        self.local.convert(slot, value, direction)
    }

    /// The arguments of a call as the service takes them.
    fn arguments(&self, named: &Json) -> Arguments {
        let argument = |(name, value): &(Str, Json)| {
            self.backend.service.slot(name).map(|slot| (slot, self.convert(Some(slot), value, Direction::ToSchema)))
        };
        named.fields().iter().filter_map(argument).collect()
    }

    /// Whether `stated` is the value of `slot` among `items`.
    fn is_among(&self, items: &[Item], slot: SlotId, stated: &Json) -> bool {
        let known = &self.backend.service.slots[slot];
        let told = items.iter().find(|item| item.slot == slot).map(|item| known.to_json(&item.value));
        told.is_some_and(|told| is_same(known, &self.convert(Some(slot), &told, Direction::ToLocal), stated))
    }

    /// The slots and values of the frame's actions of one kind.
    fn stated(&self, frame: Option<&Frame>, act: Act) -> Vec<(SlotId, Json)> {
        let (service, actions) = (self.backend.service, frame.into_iter().flat_map(|frame| &frame.actions));
        let stated = actions.filter(|action| action.act == act);
        stated
            .filter_map(|action| service.slot(&action.slot).map(|slot| (slot, value_of(action, &service.slots[slot]))))
            .collect()
    }

    fn check_informed(&self, frame: Option<&Frame>, items: &[Item], report: &mut FaultList) {
        for (slot, value) in self.stated(frame, Act::Inform) {
            let name = &self.backend.service.slots[slot].name;
            require!(
                report,
                self.is_among(items, slot, &value),
                "ground.not-in-records",
                "the records do not give `{name}` = {value}"
            );
        }
    }

    fn call(&mut self, call: &ToolCall, frame: &Frame, report: &mut FaultList) -> Result<()> {
        let (service, logic, name) = (self.backend.service, self.backend.logic, &call.name);
        let Some(intent) = service.intent(name) else { return Ok(()) };
        let (arguments, procedure) = (self.arguments(&call.arguments), &logic.intents[intent]);
        let asked_for = frame.service_call.as_ref().is_some_and(|flat| flat.method == *name);
        if service.intents[intent].kind == IntentKind::Transaction {
            self.check_confirmation(intent, &arguments, report)?;
            self.backend.runtime.bind_call(intent, arguments.clone());
            let computed = self.backend.told(&procedure.confirms, &Json::Null)?;
            self.check_informed(self.previous, &computed, report);
        }
        // The assistant's own rules may also use confirmed values that are no parameters.
        let (known, mut values) = (&service.intents[intent], arguments.clone());
        let confirmed = self.stated(self.previous, Act::Confirm).into_iter().filter(|(slot, _)| !known.takes(*slot));
        values.extend(confirmed.map(|(slot, value)| (slot, self.convert(Some(slot), &value, Direction::ToSchema))));
        let given =
            values.iter().map(|(slot, _)| *slot).chain(known.parameters()).fold(0u128, |bits, slot| bits | 1 << slot);
        self.backend.runtime.bind_call(intent, values);
        // The service's own rules are applied by the call. They come first, since a later rule may rely on them.
        for (at, rule) in logic.program.tools[intent].rules.iter().enumerate().filter(|_| asked_for) {
            if rule.condition.uses.slots & !given == 0 && !self.backend.holds(intent, at)? {
                require!(
                    report,
                    rule.error.is_some(),
                    "call.against-policy",
                    "`{name}` breaks the rule `{}`",
                    rule.name
                );
                break;
            }
        }
        let reply = self.backend.runtime.call(intent, arguments)?;
        let result = self.convert(None, &reply.result, Direction::ToLocal);
        let agrees = result == call.result && reply.broken.is_some() == call.failed;
        require!(report, agrees, "call.result", "`{name}` returns {result:.300}");
        let is_last =
            frame.calls.iter().rfind(|other| other.name == *name).is_some_and(|last| std::ptr::eq(last, call));
        let Some(row) = frame.service_results.iter().flatten().next().filter(|_| asked_for && is_last && !call.failed)
        else {
            return Ok(());
        };
        let told = self.backend.told(&procedure.tells, &reply.result)?;
        for (slot, _) in &procedure.tells {
            let known = &service.slots[*slot];
            let agrees = row.get(&known.name).is_none_or(|value| {
                self.is_among(&told, *slot, &known.to_json(value)) || call.arguments.get(&known.name).is_some()
            });
            require!(report, agrees, "ground.not-in-records", "the result of `{name}` gives another `{}`", known.name);
        }
        Ok(())
    }

    /// The confirmed values must be candidates, fit their descriptions, and lead to these arguments.
    fn check_confirmation(&mut self, intent: usize, arguments: &Arguments, report: &mut FaultList) -> Result<()> {
        let (service, logic) = (self.backend.service, self.backend.logic);
        let (confirmed, mut selections) = (self.stated(self.previous, Act::Confirm), Vec::new());
        for &slot in &logic.intents[intent].asked {
            let known = &service.slots[slot];
            let value = confirmed
                .iter()
                .find(|(other, _)| *other == slot)
                .map(|(_, value)| self.convert(Some(slot), value, Direction::ToSchema));
            // A value that identified the customer is not repeated.
            let value =
                value.or_else(|| arguments.iter().find(|(other, _)| *other == slot).map(|(_, value)| value.clone()));
            self.backend.bind(intent, &selections);
            let applies = self.backend.applies(slot)?;
            let Some(value) = value.filter(|_| applies) else {
                selections.push(self.backend.default(intent, slot));
                continue;
            };
            let members = if known.is_list() { value.members() } else { std::slice::from_ref(&value) };
            let mut members: Vec<Candidate> = members.iter().cloned().map(Candidate::plain).collect();
            let parents = self.backend.parents(slot, &selections);
            for (member, parent) in members
                .iter_mut()
                .zip(parents.iter().cycle())
                .filter(|_| matches!(logic.slots[slot].source, ValueSource::OneOf(_)))
            {
                let found = self
                    .backend
                    .candidates(slot, parent)?
                    .into_iter()
                    .find(|candidate| is_same(known, &candidate.value, &member.value));
                let Some(found) = found else {
                    report.add(
                        "call.not-a-candidate",
                        format_args!("{} is not among the customer's `{}`", member.value, known.name),
                    );
                    continue;
                };
                self.check_descriptions(slot, &found, report)?;
                *member = found;
            }
            selections.push(Selection::new(slot, members));
        }
        self.descriptions.clear();
        self.backend.bind(intent, &selections);
        let (expected, given) = (self.backend.arguments(intent)?, self.backend.named(arguments));
        let expected = self.backend.named(&expected);
        require!(
            report,
            expected == given,
            "call.not-as-confirmed",
            "the confirmed values give the arguments {expected}"
        );
        Ok(())
    }

    fn check_descriptions(&mut self, slot: SlotId, candidate: &Candidate, report: &mut FaultList) -> Result<()> {
        let (service, known) = (self.backend.service, &self.backend.service.slots[slot]);
        let value = known.canonical(&self.convert(Some(slot), &candidate.value, Direction::ToLocal));
        let about = |description: &&&Description| description.slot == known.name && description.value == value;
        if !self.descriptions.iter().any(|description| about(&description)) {
            return Ok(());
        }
        let facts = self.backend.facts(slot, candidate)?;
        for (name, said) in self.descriptions.iter().filter(about).flat_map(|description| &description.fields.0) {
            let has = |said: &Str| {
                facts.iter().any(|(field, fact)| {
                    let slot = &service.slots[*field];
                    slot.name == *name
                        && self.convert(Some(*field), &slot.to_json(fact), Direction::ToLocal) == slot.to_json(said)
                })
            };
            require!(report, said.iter().all(has), "description.wrong", "`{value}` does not have `{name}` = {said:?}");
        }
        Ok(())
    }

    fn refusal(&mut self, refusal: &Refusal, frame: &Frame, report: &mut FaultList) -> Result<()> {
        let (service, logic) = (self.backend.service, self.backend.logic);
        let Some(intent) = service.intent(&refusal.intent) else { return Ok(()) };
        let Some(rule) = logic.program.tools[intent].rules.iter().position(|rule| rule.name == refusal.rule) else {
            return Ok(());
        };
        self.backend.runtime.bind_call(intent, self.arguments(&refusal.arguments));
        require!(
            report,
            !self.backend.holds(intent, rule)?,
            "refusal.unfounded",
            "the rule `{}` is not broken",
            refusal.rule
        );
        let told = self.backend.told(&logic.intents[intent].checks[rule].tells, &Json::Null)?;
        self.check_informed(Some(frame), &told, report);
        Ok(())
    }
}
