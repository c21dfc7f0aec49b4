//! Tool definitions, and call arguments that are valid for them.

use std::path::Path;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use crate::dialogue::record::{Call, ToolCall};
use crate::formats::export::labels::IntentNames;
use crate::io::{MAX_DOCUMENT_MB, Source};
use crate::random::{Draw, Rng};
use crate::schema::value::{is_decimal, truth};
use crate::schema::{self, Compare, DONTCARE, Intent, JsonType, Parameter, Schema, Service, Slot, Type};
use crate::{Json, Pairs, Result, Str};

/// The longest name that OpenAI takes for a function.
const MAX_NAME: usize = 64;

struct ChatTool {
    /// The services that have it. A tool of the user's file may be in none.
    services: Vec<Str>,
    intent: Str,
    name: Str,
    parameters: Vec<Parameter>,
    /// The names of its arguments, with those that no slot can hold.
    keys: Vec<Str>,
    definition: Box<RawValue>,
}

pub(crate) struct ToolSet(Vec<ChatTool>);

fn definition(function: impl Serialize) -> Box<RawValue> {
    #[derive(Serialize)]
    struct Definition<F> {
        r#type: &'static str,
        function: F,
    }
    to_raw_value(&Definition { r#type: "function", function }).expect("it is plain data")
}

impl ToolSet {
    /// The tools of `file`, or else one for each intent. With `complete`, each has a description and
    /// parameters, which some chat templates require.
    pub fn new(schema: &Schema, file: Option<&Path>, complete: bool) -> Result<Self> {
        if let Some(file) = file {
            let given =
                schema::open(&Source::read(file, MAX_DOCUMENT_MB)?, &mut Vec::new())?.into_iter().map(|mut tool| {
                    for (key, empty) in
                        [("description", json!("")), ("parameters", json!({"type": "object", "properties": {}}))]
                    {
                        if complete && tool.function[key].is_null() {
                            tool.function[key] = serde_yaml::to_value(empty).expect("it is plain data");
                        }
                    }
                    let services = schema.services.iter().filter(|service| service.intent(&tool.name).is_some());
                    ChatTool {
                        services: services.map(|service| service.name.clone()).collect(),
                        intent: tool.name.clone(),
                        keys: tool.function["parameters"]["properties"]
                            .as_mapping()
                            .into_iter()
                            .flatten()
                            .filter_map(|(key, _)| key.as_str().map(Str::from))
                            .collect(),
                        definition: definition(&tool.function),
                        name: tool.name,
                        parameters: tool.parameters,
                    }
                });
            return Ok(Self(given.collect()));
        }
        let (names, mut taken, mut tools) = (IntentNames::new(schema), foldhash::HashSet::default(), Vec::new());
        for service in &schema.services {
            for intent in &service.intents {
                let mut name = names.name(&service.name, &intent.name).replace(|c: char| !c.is_ascii(), "_");
                name.truncate(MAX_NAME);
                while !taken.insert(name.clone()) {
                    name = format!("{name:.50}_{}", tools.len());
                }
                tools.push(from_intent(name.into(), service, intent));
            }
        }
        Ok(Self(tools))
    }

    /// The tools of the services that are `used`, and `extra` other tools. The order is random, so it does not show
    /// which are used.
    pub fn offered(&self, used: impl Fn(&str) -> bool, extra: usize, rng: &mut Rng) -> Vec<&RawValue> {
        let (mut chosen, mut others): (Vec<&ChatTool>, Vec<&ChatTool>) =
            self.0.iter().partition(|tool| tool.services.iter().any(|service| used(service)));
        // Two services may have the same intent, and then a call of either tool may be right.
        let differs = |other: &&ChatTool| chosen.iter().all(|tool| tool.intent != other.intent);
        if others.iter().any(differs) {
            others.retain(differs);
        }
        for _ in 0..extra.min(others.len()) {
            chosen.push(others.swap_remove(rng.below(others.len())));
        }
        (0..chosen.len()).map(|_| &*chosen.swap_remove(rng.below(chosen.len())).definition).collect()
    }

    /// The definitions of all tools.
    pub fn definitions(&self) -> Vec<Value> {
        self.0.iter().map(|tool| json!(tool.definition)).collect()
    }

    /// The services that have the tool called `name`, and its intent.
    pub fn intent(&self, name: &str) -> Option<(&[Str], &Str)> {
        self.0.iter().find(|tool| tool.name == name).map(|tool| (&tool.services[..], &tool.intent))
    }

    /// The slots and their values in the `arguments` of the tool called `name`. This is the reverse of [`Self::call`].
    pub fn slot_values<'a>(&'a self, name: &str, arguments: &'a Json) -> Vec<(&'a Str, &'a Json)> {
        let value = |parameter: &'a Parameter| {
            let mut keys = parameter.path.iter().map(|(key, _)| key);
            Some((&parameter.slot, keys.try_fold(arguments, |object, key| object.get(key)?.members().first())?))
        };
        self.0.iter().filter(|tool| tool.name == name).flat_map(|tool| &tool.parameters).filter_map(value).collect()
    }

    fn find(&self, service: &Str, intent: &Str) -> Result<&ChatTool, String> {
        let tool = self.0.iter().find(|tool| tool.intent == *intent && tool.services.contains(service));
        tool.ok_or_else(|| format!("no tool is called `{intent}`"))
    }

    /// The name of the tool for `intent`.
    pub fn name<'a>(&'a self, service: &Str, intent: &'a Str) -> &'a Str {
        self.find(service, intent).map_or(intent, |tool| &tool.name)
    }

    /// The name of the tool for a call of a stateful service, or why its definition does not allow the call.
    pub fn check(&self, service: &Str, call: &ToolCall) -> Result<&Str, String> {
        let tool = self.find(service, &call.name)?;
        for parameter in &tool.parameters {
            let (name, is_list) = &parameter.path[0];
            let refused = |why: &str| Err(format!("`{name}` of the tool `{}` {why}", tool.name));
            let is_plain = parameter.path.len() == 1 && !is_list && parameter.format.is_empty();
            match call.arguments.get(name) {
                None if parameter.required => return refused("is required, and the call lacks it"),
                Some(given)
                    if is_plain
                        && !matches!(given, Json::Object(_) | Json::List(_))
                        && argument(parameter, &given.text()).is_none() =>
                {
                    return refused("gets a value that its definition does not allow");
                }
                _ => {}
            }
        }
        match call.arguments.fields().iter().find(|(name, _)| !tool.keys.contains(name)) {
            Some((name, _)) => Err(format!("the tool `{}` has no parameter `{name}`", tool.name)),
            None => Ok(&tool.name),
        }
    }

    /// The name and the arguments of a tool call, or why the definition does not allow it.
    pub fn call(&self, service: &Str, call: &Call) -> Result<(&Str, Value), String> {
        let tool = self.find(service, &call.method)?;
        let mut given = call.parameters.0.iter().filter(|(_, value)| value != DONTCARE);
        if let Some((slot, _)) = given.find(|(slot, _)| tool.parameters.iter().all(|known| known.slot != *slot)) {
            return Err(format!("the tool `{}` has no parameter `{slot}`", tool.name));
        }
        let mut arguments = Value::Object(Map::new());
        for parameter in &tool.parameters {
            let refused = |why: &str| format!("`{}` of the tool `{}` {why}", parameter.slot, tool.name);
            let value = match call.parameters.get(&parameter.slot).filter(|value| *value != DONTCARE) {
                Some(value) => argument(parameter, value)
                    .ok_or_else(|| refused("gets a value that its definition does not allow"))?,
                None if parameter.required => return Err(refused("is required, and the call lacks it")),
                None if parameter.or_null => Value::Null,
                None => continue,
            };
            let mut place = &mut arguments;
            for (at, (key, is_list)) in parameter.path.iter().enumerate() {
                place = &mut place[key.as_str()];
                if *is_list && !(value.is_null() && at + 1 == parameter.path.len()) {
                    if place.is_null() {
                        *place = json!([null]);
                    }
                    place = &mut place[0];
                }
            }
            *place = value;
        }
        Ok((&tool.name, arguments))
    }
}

fn typed(json: JsonType, value: &str) -> Option<Value> {
    let number = || is_decimal(value).then(|| value.parse::<f64>().ok()).flatten();
    let whole = || number().filter(|number| number.fract() == 0.0).map(|number| json!(number as i64));
    match json {
        JsonType::String => Some(value.into()),
        JsonType::Boolean => truth(value).map(Value::from),
        JsonType::Integer => whole(),
        JsonType::Number => whole().or_else(|| number().map(Value::from)),
    }
}

fn argument(parameter: &Parameter, text: &str) -> Option<Value> {
    let value = match parameter.format.as_str() {
        "date" => crate::schema::date(text).map(|_| text.into())?,
        "time" if Type::Time.is_canonical(text) => format!("{text}:00Z").into(),
        _ => typed(parameter.json, text)?,
    };
    let within = |number: f64| {
        parameter.minimum.is_none_or(|low| low <= number) && parameter.maximum.is_none_or(|high| number <= high)
    };
    let listed = parameter.choices.iter().any(|choice| typed(parameter.json, choice).as_ref() == Some(&value));
    (value.as_f64().is_none_or(within) && parameter.limits.allow(&value) && (listed || parameter.choices.is_empty()))
        .then_some(value)
}

/// The narrowest type that holds all of a slot's values.
fn json_type(slot: &Slot) -> JsonType {
    let all = |json: JsonType| slot.allowed.iter().all(|value| typed(json, value).is_some());
    let listed = slot.categorical && !slot.allowed.is_empty();
    // An imported schema may state no types.
    let plain_numbers = || slot.allowed.iter().all(|value| value.parse::<i64>().is_ok_and(|n| *value == n.to_string()));
    match slot.kind {
        Type::YesNo | Type::Text if (listed || slot.kind == Type::YesNo) && all(JsonType::Boolean) => JsonType::Boolean,
        Type::Number | Type::Text if listed && plain_numbers() => JsonType::Integer,
        Type::Number | Type::Money if !listed || all(JsonType::Number) => JsonType::Number,
        _ => JsonType::String,
    }
}

pub(super) fn result_type(service: &Service, slot: &str) -> JsonType {
    service.slot(slot).map_or(JsonType::String, |id| json_type(&service.slots[id]))
}

pub(super) fn typed_or_text(json: JsonType, value: &str) -> Value {
    typed(json, value).unwrap_or_else(|| value.into())
}

/// A value of a result, with its JSON type.
pub(crate) fn result(service: &Service, slot: &str, value: &str) -> Value {
    typed_or_text(result_type(service, slot), value)
}

fn property(slot: &Slot, parameter: &Parameter) -> Pairs<Value> {
    let hints = [
        (slot.kind == Type::Time).then_some("HH:MM"),
        slot.currency.as_deref(),
        (slot.compare == Compare::AtLeast).then_some("a lower limit"),
        (slot.compare == Compare::AtMost).then_some("an upper limit"),
    ];
    let hints = hints.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let description =
        if hints.is_empty() { slot.description.to_string() } else { format!("{} ({hints})", slot.description) };
    let choices: Vec<Value> = parameter.choices.iter().filter_map(|choice| typed(parameter.json, choice)).collect();
    let keys = [
        ("type", Some(["string", "integer", "number", "boolean"][parameter.json as usize].into())),
        ("description", (!description.is_empty()).then(|| description.trim().into())),
        ("format", (!parameter.format.is_empty()).then(|| parameter.format.as_str().into())),
        ("enum", (!choices.is_empty()).then(|| choices.into())),
        ("default", parameter.default.as_ref().and_then(|value| argument(parameter, value))),
    ];
    keys.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
}

fn from_intent(name: Str, service: &Service, intent: &Intent) -> ChatTool {
    #[derive(Serialize)]
    struct Function<'a> {
        name: &'a str,
        description: &'a str,
        parameters: Object<'a>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Object<'a> {
        r#type: &'a str,
        properties: Pairs<Pairs<Value>>,
        required: Vec<&'a Str>,
        additional_properties: bool,
    }
    let (mut parameters, mut properties) = (Vec::new(), Pairs::default());
    for id in intent.parameters() {
        let (slot, json) = (&service.slots[id], json_type(&service.slots[id]));
        let parameter = Parameter {
            slot: slot.name.clone(),
            path: vec![(slot.name.clone(), false)],
            json,
            format: if slot.kind == Type::Date { "date" } else { "" }.into(),
            required: intent.required.contains(&id),
            choices: if slot.categorical && json != JsonType::Boolean { slot.allowed.clone() } else { Vec::new() },
            default: intent.default(id).cloned(),
            ..Parameter::default()
        };
        let mut shapes = service.policy.iter().flat_map(|policy| &policy.shapes);
        let mut property = property(slot, &parameter);
        if let Some(shape) = shapes.find(|shape| shape.intent == intent.name && shape.parameter == slot.name) {
            property.0.retain(|(key, _)| key == "description");
            property.0.extend(shape.schema.fields().iter().map(|(key, value)| (key.clone(), json!(value))));
        }
        properties.0.push((slot.name.clone(), property));
        parameters.push(parameter);
    }
    let required = intent.required.iter().map(|&id| &service.slots[id].name).collect();
    let object = Object { r#type: "object", properties, required, additional_properties: false };
    let definition = definition(Function { name: &name, description: &intent.description, parameters: object });
    let keys = parameters.iter().map(|parameter| parameter.slot.clone()).collect();
    ChatTool { services: vec![service.name.clone()], intent: intent.name.clone(), name, parameters, keys, definition }
}
