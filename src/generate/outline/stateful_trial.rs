//! Plays each intent of the stateful services a few times before anything is written. This finds a
//! schema whose assistant cannot know what it needs, and shows the types of the tools' parameters.

use super::Generator;
use crate::dialogue::record::ToolCall;
use crate::schema::{ParameterShape, Service, ValueSource};
use crate::{Error, Json, Result, Str, random};

/// How many dialogues are played for each intent.
const TRIALS: u64 = 6;

impl Generator {
    pub(super) fn try_stateful_intents(&mut self) -> Result<()> {
        let mut problems = Error::default();
        for id in 0..self.schema.services.len() {
            let (service, mut calls) = (&self.schema.services[id], Vec::new());
            let opens =
                |intent: &usize| service.intents[*intent].plan.standalone && !service.intents[*intent].plan.unusable;
            for intent in (0..service.intents.len()).filter(|_| service.logic.is_some()).filter(opens) {
                let goals = self.goals.only(id, intent);
                problems.keep((0..TRIALS).try_for_each(|trial| {
                    let outline = self.play(&goals, trial, &mut random::stream(&[trial]))?;
                    calls.extend(outline.turns.into_iter().flat_map(|turn| turn.calls));
                    Ok(())
                }));
            }
            let shapes = shapes(service, &calls);
            if let Some(policy) = &mut self.schema.services[id].policy {
                policy.shapes = shapes;
            }
        }
        problems.or(())
    }
}

/// The types of the parameters whose slots do not state them, from the arguments of `calls`.
fn shapes(service: &Service, calls: &[ToolCall]) -> Vec<ParameterShape> {
    let mut shapes = Vec::new();
    for (intent, id) in service.intents.iter().flat_map(|intent| intent.parameters().map(move |id| (intent, id))) {
        let slot = &service.slots[id];
        let has_own_values =
            service.logic.as_ref().is_some_and(|logic| matches!(logic.slots[id].source, ValueSource::Pool));
        let given =
            calls.iter().filter(|call| call.name == intent.name).filter_map(|call| call.arguments.get(&slot.name));
        let given: Vec<&Json> = given.collect();
        let is_plain = |value: &&Json| {
            matches!(value, Json::Text(_)) || has_own_values && !slot.pool.is_empty() && !slot.is_list()
        };
        if !given.iter().all(is_plain) {
            shapes.push(ParameterShape {
                intent: intent.name.clone(),
                parameter: slot.name.clone(),
                schema: json_schema(&given),
            });
        }
    }
    shapes
}

/// A JSON Schema that fits all of `values`.
fn json_schema(values: &[&Json]) -> Json {
    let typed = |name: &str, more: Vec<(&str, Json)>| {
        Json::object([("type", name.into())].into_iter().chain(more).map(|(key, value)| (Str::new(key), value)))
    };
    match values.iter().find(|value| ***value != Json::Null) {
        Some(Json::List(_)) => {
            let members: Vec<&Json> = values.iter().flat_map(|list| list.members()).collect();
            typed("array", vec![("items", json_schema(&members))])
        }
        Some(Json::Object(_)) => {
            let mut names: Vec<&Str> = Vec::new();
            for (name, _) in values.iter().flat_map(|object| object.fields()) {
                names.extend((!names.contains(&name)).then_some(name));
            }
            let field = |name: &&Str| {
                ((*name).clone(), json_schema(&values.iter().filter_map(|object| object.get(name)).collect::<Vec<_>>()))
            };
            let required = names.iter().filter(|name| values.iter().all(|object| object.get(name).is_some()));
            typed(
                "object",
                vec![
                    ("properties", Json::object(names.iter().map(field))),
                    ("required", required.map(|name| name.as_str().into()).collect()),
                ],
            )
        }
        Some(Json::Number(_)) => typed("number", Vec::new()),
        Some(Json::Bool(_)) => typed("boolean", Vec::new()),
        _ => typed("string", Vec::new()),
    }
}
