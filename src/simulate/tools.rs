//! Answers the tool calls of one conversation, from the records and the tables.

use serde::Deserialize;
use serde_json::Value;

use super::customer::Customer;
use super::mentions::Vocabulary;
use super::scenario::{Scenario, ScenarioBackend, Step};
use crate::backend::records::RecordBackend;
use crate::backend::{Backend, ServiceRequest};
use crate::dialogue::record::ToolCall;
use crate::dialogue::{CallResult, Values};
use crate::formats::export::{ToolSet, table_result};
use crate::random::{self, Rng};
use crate::rules::{Arguments, Json};
use crate::schema::{Direction, IntentKind, Service, SlotId, SlotRef, Type};
use crate::{Pairs, Str};

/// A call that was run.
pub(super) struct Executed {
    pub service: usize,
    pub intent: usize,
    /// The call as the assistant made and saw it, with the values of its language.
    pub call: ToolCall,
    /// Whether it is the call that the customer's request should lead to.
    pub is_expected: bool,
    /// The rule of the policy that it breaks, although the service has carried it out.
    pub broken_rule: Option<Str>,
    /// Whether it has found the customer's record.
    pub identifies: bool,
}

pub(super) struct Tools<'a> {
    vocabulary: &'a Vocabulary<'a>,
    tool_set: &'a ToolSet,
    /// By service, the records of each stateful one.
    records: Vec<Option<RecordBackend<'a>>>,
    tables: ScenarioBackend<'a>,
    rng: Rng,
}

/// Whether two calls have the same arguments. Lists may be in any order, but lists of the same length belong
/// together, and so must be in the same order as each other.
fn is_equivalent(expected: &Arguments, given: &Arguments) -> bool {
    let other = |slot: SlotId| given.iter().find(|(own, _)| *own == slot).map(|(_, value)| value);
    let has_same_rows = |length: usize| {
        let lists = || expected.iter().filter(|(_, value)| matches!(value, Json::List(list) if list.len() == length));
        let mut rows: Vec<usize> = (0..length).collect();
        (0..length).all(|row| {
            let is_same = |&at: &usize| {
                lists()
                    .all(|(slot, list)| other(*slot).and_then(|own| own.members().get(at)) == list.members().get(row))
            };
            rows.iter().position(is_same).map(|at| rows.swap_remove(at)).is_some()
        })
    };
    expected.len() == given.len()
        && expected.iter().all(|(slot, value)| match (value, other(*slot)) {
            (Json::List(list), Some(Json::List(own))) => list.len() == own.len() && has_same_rows(list.len()),
            (value, own) => own == Some(value),
        })
}

impl<'a> Tools<'a> {
    pub fn new(vocabulary: &'a Vocabulary<'a>, tool_set: &'a ToolSet, scenario: &'a Scenario) -> Self {
        let schema = vocabulary.schema;
        let open = |(id, service): (usize, &'a Service)| {
            let customer = scenario.goal.customers.iter().find(|customer| customer.service == id);
            RecordBackend::new(service, customer.and_then(|customer| customer.key.clone()))
        };
        let records = schema.services.iter().enumerate().map(open).collect();
        Self { vocabulary, tool_set, records, tables: scenario.table_backend(schema), rng: random::stream(&[]) }
    }

    /// The records of a stateful service that the calls have changed.
    pub fn state(&self, service: usize) -> Option<Json> {
        self.records[service].as_ref().map(|backend| backend.runtime.final_state())
    }

    /// Runs a call for `customer`, or says why the call is not valid.
    pub fn call(&mut self, name: &str, arguments: &Value, customer: &Customer<'_>) -> Result<Executed, String> {
        let step = customer.step();
        let (schema, unknown) = (self.vocabulary.schema, || format!("there is no tool `{name}`"));
        let (services, intent) = self.tool_set.intent(name).ok_or_else(unknown)?;
        // Several services may share a tool of the user's own file.
        let services = services.iter().filter_map(|name| schema.service(name));
        let service = services.max_by_key(|&id| id == step.service).ok_or_else(unknown)?;
        let known = &schema.services[service];
        let Ok(given @ (Json::Object(_) | Json::Null)) = Json::deserialize(arguments) else {
            return Err(format!("the arguments of `{name}` are not a JSON object"));
        };
        // A strict tool gets `null` for each optional parameter that is left out.
        let arguments = Json::object(given.fields().iter().filter(|(_, value)| *value != Json::Null).cloned());
        let call = ToolCall { name: intent.clone(), arguments, result: Json::Null, failed: false };
        self.tool_set.check(&known.name, &call)?;
        let intent = known.intent(intent).ok_or_else(unknown)?;
        let mut executed = Executed { service, intent, call, is_expected: false, broken_rule: None, identifies: false };
        let step = Some(step).filter(|step| (step.service, step.intent) == (service, intent));
        match self.records[service].clone() {
            Some(backend) => self.call_records(backend, &mut executed, step),
            None => self.call_table(name, &mut executed, step, customer),
        }
        .map_err(|why| format!("`{name}` cannot take these arguments: {why}"))?;
        Ok(executed)
    }

    /// Runs the call on a copy of the records, which is kept only if the call could be evaluated.
    fn call_records(
        &mut self,
        mut backend: RecordBackend<'a>,
        executed: &mut Executed,
        step: Option<&Step>,
    ) -> Result<(), String> {
        let (service, logic, intent) = (backend.service, backend.logic, executed.intent);
        let (known, local) = (&service.intents[intent], service.localization(&self.vocabulary.compiled.language));
        let convert = |slot: Option<SlotId>, value: &Json, direction: Direction| {
            local.map_or_else(|| value.clone(), |local| local.convert(slot, value, direction))
        };
        let mut arguments = Arguments::new();
        for slot in known.parameters() {
            let declared = &service.slots[slot];
            let value = match executed.call.arguments.get(&declared.name) {
                Some(Json::Text(text)) if matches!(declared.kind, Type::Number | Type::Money) => declared.to_json(text),
                Some(value) => value.clone(),
                None if let Some(default) = known.default(slot) => {
                    arguments.push((slot, declared.to_json(default)));
                    continue;
                }
                None => continue,
            };
            arguments.push((slot, convert(Some(slot), &value, Direction::ToSchema)));
        }
        // A new id is drawn from the text of the arguments, so the same request must run with the same text.
        if let Some(step) = step.filter(|step| is_equivalent(&step.arguments, &arguments)) {
            (arguments, executed.is_expected) = (step.arguments.clone(), true);
        }
        let given = known.parameters().fold(0u128, |bits, slot| bits | 1 << slot);
        backend.runtime.bind_call(intent, arguments.clone());
        let (rules, checks) = (&logic.program.tools[intent].rules, &logic.intents[intent].checks);
        let is_broken = |&at: &usize| {
            let can_check = checks[at].reason.is_some() && rules[at].condition.uses.slots & !given == 0;
            can_check && matches!(backend.holds(intent, at), Ok(false))
        };
        let broken = (0..rules.len()).find(is_broken).map(|at| rules[at].name.clone());
        let (reply, customers) = backend.call_and_find_customers(intent, arguments).map_err(|error| {
            // The message starts with the place in the schema, and ends with a remedy for the schema's author.
            error
                .problems()
                .first()
                .and_then(|problem| problem.message.split(';').next())
                .unwrap_or_default()
                .to_owned()
        })?;
        executed.call.result = convert(None, &reply.result, Direction::ToLocal);
        executed.call.failed = reply.broken.is_some();
        executed.broken_rule = broken.filter(|_| reply.broken.is_none());
        executed.identifies = logic.identify.contains(&intent)
            && backend.runtime.user.as_ref().is_some_and(|user| customers.contains(user));
        executed.is_expected |= !logic.program.tools[intent].effects.is_empty()
            && step.is_some_and(|step| step.state == backend.runtime.final_state());
        // A hand-over is not part of any goal, so a record that it makes does not count as a change.
        if logic.hand_over != Some(intent) {
            self.records[executed.service] = Some(backend);
        }
        Ok(())
    }

    fn call_table(
        &mut self,
        name: &str,
        executed: &mut Executed,
        step: Option<&Step>,
        customer: &Customer<'_>,
    ) -> Result<(), String> {
        let (Vocabulary { schema, compiled, .. }, id) = (self.vocabulary, executed.service);
        let (service, mut given) = (&schema.services[id], Values::default());
        let intent = &service.intents[executed.intent];
        let expected = step.iter().flat_map(|step| &step.arguments);
        let expected = Values(expected.map(|(slot, value)| (*slot, service.slots[*slot].canonical(value))).collect());
        for (name, value) in self.tool_set.slot_values(name, &executed.call.arguments) {
            let Some(slot) = service.slot(name).filter(|_| !value.text().trim().is_empty()) else { continue };
            let (declared, at) = (&service.slots[slot], SlotRef { service: id, slot });
            let read = |text: &Str| declared.read(text, schema.today);
            let local = read(&value.text()).or_else(|why| read(&declared.canonical(value)).map_err(|_| why))?;
            let is_meant = |own: &&Str| {
                let own = self.vocabulary.local(at, own);
                crate::text::is_same(&own, &local)
                    || declared.kind.rank(&own).is_some_and(|rank| declared.kind.rank(&local) == Some(rank))
            };
            let rate = compiled.services[id].rate.filter(|_| declared.kind == Type::Money);
            let original = match (expected.get(slot).filter(is_meant), rate.zip(Type::Money.rank(&local))) {
                (Some(own), _) => own.clone(),
                (None, Some((rate, amount))) => Type::Money.at(amount / rate, 8),
                (None, None) => compiled.original(at, &local).clone(),
            };
            given.set(slot, original);
        }
        // A value that the customer has accepted for an open slot does not make it another transaction.
        let is_open =
            |slot: SlotId| step.is_some() && intent.kind == IntentKind::Transaction && expected.get(slot).is_none();
        let is_accepted = |(slot, value): &mut (SlotId, Str)| is_open(*slot) && customer.accepts(*slot, value);
        let accepted = Values(given.0.extract_if(.., is_accepted).collect());
        let parameters = given.arguments(intent);
        let request = ServiceRequest { service: id, intent: executed.intent, parameters: &parameters, selected: None };
        let response = self.tables.call(request, &mut self.rng).map_err(|error| error.to_string())?;
        let row = |result: &CallResult| -> Pairs {
            let local = |&slot: &SlotId| {
                let value = accepted.get(slot).or_else(|| result.get(service, slot))?;
                let value = self.vocabulary.local(SlotRef { service: id, slot }, value);
                Some((service.slots[slot].name.clone(), value))
            };
            intent.results.iter().filter_map(local).collect()
        };
        let rows: Vec<Pairs> = response.results.iter().map(row).collect();
        executed.call.failed =
            intent.kind == IntentKind::Transaction && (rows.is_empty() || response.counter_offer.is_some());
        let count = response.count.map(|count| count as u64);
        let result = table_result(service, &intent.name, &rows, count, executed.call.failed);
        executed.call.result = serde_json::from_str(&result).map_err(|error| error.to_string())?;
        executed.is_expected =
            step.is_some() && ScenarioBackend::is_same_call(service, executed.intent, &expected, &parameters);
        Ok(())
    }
}
