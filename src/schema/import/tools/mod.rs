//! Reads tool definitions as a schema.

mod advice;
mod document;
mod drafted;
mod hints;
mod json_schema;
mod openapi;
mod parameter;
pub(crate) mod scaffold;

use serde_yaml::Value;

use crate::io::{Source, tidy};
use crate::schema::IntentKind;
use crate::schema::hints::words;
use crate::schema::slot_set::MAX_SLOTS;
use crate::schema::spec::{IntentSpec, Names, Range, ServiceSpec, SlotSpec};
use crate::schema::value::Type;
use crate::{Pairs, Place, Result, Str};
use document::Entry;
use hints::{HINTS, singular};
use openapi::Operation;

pub(crate) use advice::ToolAdvice;
pub(crate) use drafted::DraftedSchema;
pub(crate) use parameter::{JsonType, Parameter};

const MAX_TOOLS: usize = 1000;

/// A function that an assistant may call.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    pub name: Str,
    pub description: Str,
    pub parameters: Vec<Parameter>,
    /// The `function` object of its definition, in the shape of Chat Completions.
    pub function: Value,
    /// Whether it changes nothing, if its definition says so.
    read_only: Option<bool>,
    /// The operation of an OpenAPI description that it was made from.
    operation: Option<Operation>,
    place: Place,
}

impl Tool {
    /// The kind that a model `advised`, or else the one that its name suggests. A read-only hint in the
    /// definition overrules both. The default is a transaction, so that the user confirms any change.
    fn kind(&self, advised: Option<IntentKind>) -> IntentKind {
        let suggested = match words(&self.name) {
            name if HINTS.searches.fits(&name) => IntentKind::Search,
            name if HINTS.reads.fits(&name) => IntentKind::Lookup,
            _ => IntentKind::Transaction,
        };
        match (self.read_only, advised.unwrap_or(suggested)) {
            (Some(false), _) => IntentKind::Transaction,
            (Some(true), IntentKind::Transaction) => IntentKind::Lookup,
            (_, kind) => kind,
        }
    }
}

/// The words of a tool's name that say what it is about, in the singular: `hotel` for `find_hotels_by_city`.
fn subject(tool: &Tool) -> Vec<String> {
    let name = words(&tool.name);
    let all: Vec<&str> = name.split(' ').collect();
    let verb_is_last = all.len() > 1 && !HINTS.searches.fits(all[0]) && HINTS.searches.fits(all[all.len() - 1]);
    let rest = if verb_is_last { &all[..all.len() - 1] } else { &all[usize::from(all.len() > 1)..] };
    let subject = rest.iter().take_while(|word| !HINTS.after_subject.fits(word)).filter(|word| !word.is_empty());
    let subject: Vec<String> = subject.map(|word| singular(word)).collect();
    if subject.is_empty() { vec!["service".into()] } else { subject }
}

/// The tools of `source`, if it holds tool definitions.
pub(crate) fn parse(source: &Source, notes: &mut Vec<String>) -> Option<Result<Vec<Tool>>> {
    document::is_tools(source).then(|| tools(source, notes))
}

/// The tools of a file that must hold tool definitions or an OpenAPI description.
pub(crate) fn open(source: &Source, notes: &mut Vec<String>) -> Result<Vec<Tool>> {
    if let Some(definitions) = openapi::read(source, notes) {
        return api_tools(source, definitions?, notes);
    }
    let remedy = r#"this has no tool definitions; give an OpenAPI 3 description, or a list of {"type": "function", "function": {...}}"#;
    if matches!(source.extension().as_str(), "yaml" | "yml") && !document::is_tools(source) {
        return Err(source.place.error(remedy));
    }
    parse(source, notes).unwrap_or_else(|| document::documents(source).and(Err(source.place.error(remedy))))
}

fn api_tools(source: &Source, definitions: Vec<openapi::Definition>, notes: &mut Vec<String>) -> Result<Vec<Tool>> {
    let mut tools = Vec::new();
    for openapi::Definition { function, operation, place } in definitions {
        let [name, description] = ["name", "description"].map(|key| tidy(function[key].as_str().unwrap_or_default()));
        // The notes are about the limits of services without records, so they do not apply.
        match parameter::read(&function["parameters"], &mut |_| {}) {
            Ok(parameters) => {
                let (read_only, operation) = ((operation.method == "get").then_some(true), Some(operation));
                tools.push(Tool { name, description, parameters, function, read_only, operation, place });
            }
            Err(why) => notes.push(format!("{place}: left out the operation `{name}`, because {why}")),
        }
    }
    at_least_one(source, tools, notes)
}

/// The text of a `tools.json` for `tools`, if they were made from an OpenAPI description.
pub(crate) fn definitions_of_api(tools: &[Tool]) -> Option<String> {
    let definition = |tool: &Tool| {
        let entries = [("type".into(), "function".into()), ("function".into(), tool.function.clone())];
        tool.operation.as_ref().map(|_| serde_yaml::Mapping::from_iter(entries))
    };
    Some(serde_json::to_string_pretty(&tools.iter().map(definition).collect::<Option<Vec<_>>>()?).ok()? + "\n")
}

fn at_least_one(source: &Source, tools: Vec<Tool>, notes: &[String]) -> Result<Vec<Tool>> {
    if tools.is_empty() {
        let why: String = notes.iter().map(|note| format!("\n  {note}")).collect();
        return Err(source.place.error(format!("there is no function here that dialogen can use{why}")));
    }
    Ok(tools)
}

fn tools(source: &Source, notes: &mut Vec<String>) -> Result<Vec<Tool>> {
    let entries = document::entries(source, notes)?;
    if entries.len() > MAX_TOOLS {
        return Err(source.place.error(format!("the file has more than {MAX_TOOLS} tools; split it")));
    }
    let text = source.text()?;
    let (mut tools, mut rest, mut line) = (Vec::<Tool>::new(), &*text, 1);
    for (entry, number) in entries.into_iter().zip(1..) {
        let (function, read_only) = match entry {
            Entry::Function(function, read_only) => (function, read_only),
            Entry::Other(kind) => {
                notes.push(format!("{}: left out tool {number}, which is a `{kind}` and not a function", source.place));
                continue;
            }
        };
        let Some(name) = function["name"].as_str().map(tidy).filter(|name| !name.is_empty()) else {
            return Err(source.place.error(format!("tool {number} has no `name`; give it one")));
        };
        if let Some(at) = rest.find(&format!("\"{name}\"")) {
            (line, rest) = (line + rest[..at].matches('\n').count(), &rest[at + name.len()..]);
        }
        let place = source.place.on(line);
        if tools.iter().any(|tool| tool.name == name) {
            return Err(place.error(format!("the tool `{name}` is defined twice; rename one")));
        }
        let mut note = |what: String| notes.push(format!("{place}: in `{name}`, {what}"));
        match parameter::read(&function["parameters"], &mut note) {
            Ok(parameters) => {
                let description = tidy(function["description"].as_str().unwrap_or_default());
                tools.push(Tool { name, description, parameters, function, read_only, operation: None, place });
            }
            Err(why) => notes.push(format!("{place}: left out the tool `{name}`, because {why}")),
        }
    }
    rename_conflicting_slots(&mut tools, notes);
    at_least_one(source, tools, notes)
}

/// Parameters with the same name share a slot. One that takes different values gets a slot of its own.
fn rename_conflicting_slots(tools: &mut [Tool], notes: &mut Vec<String>) {
    let mut first: foldhash::HashMap<Str, Parameter> = Default::default();
    for Tool { name, parameters, place, .. } in tools {
        for parameter in parameters {
            if !first.entry(parameter.slot.clone()).or_insert_with(|| parameter.clone()).has_same_values(parameter) {
                let slot = format!("{name}_{}", parameter.slot).replace('.', "_");
                notes.push(format!(
                    "{place}: in `{name}`, `{}` takes other values than in an earlier tool, so its slot is `{slot}`",
                    parameter.slot
                ));
                parameter.slot = slot.into();
            }
        }
    }
}

/// The services of `source`, if it holds tool definitions. `notes` gets what cannot be expressed.
pub(crate) fn read(source: &Source, notes: &mut Vec<String>) -> Option<Result<Pairs<ServiceSpec>>> {
    let stem = crate::io::stem(&source.path);
    let name = tidy(stem.split('.').next().filter(|name| !name.is_empty()).unwrap_or("tools"));
    Some(parse(source, notes)?.map(|tools| Pairs(vec![(name, service(&tools, &source.place))])))
}

fn service(tools: &[Tool], place: &Place) -> ServiceSpec {
    let mut spec = ServiceSpec { place: place.clone(), ..ServiceSpec::default() };
    for tool in tools {
        for parameter in &tool.parameters {
            if spec.slots.0.len() <= MAX_SLOTS && !spec.slots.0.iter().any(|(known, _)| *known == parameter.slot) {
                spec.slots.0.push((parameter.slot.clone(), SlotSpec { place: tool.place.clone(), ..slot(parameter) }));
            }
        }
        let named = |required: bool| {
            let chosen = tool.parameters.iter().filter(|parameter| parameter.required == required);
            Some(Names(chosen.map(|parameter| parameter.slot.clone()).collect()))
        };
        let default = |parameter: &Parameter| Some((parameter.slot.clone(), parameter.default.as_ref()?.to_string()));
        let intent = IntentSpec {
            description: Some(tool.description.to_string()),
            // Whether a tool that only reads is a search depends on the table.
            kind: Some(tool.kind(None)).filter(|kind| *kind == IntentKind::Transaction),
            required: named(true),
            optional: named(false),
            defaults: Pairs(tool.parameters.iter().filter_map(default).collect()),
            place: tool.place.clone(),
            ..IntentSpec::default()
        };
        spec.intents.0.push((tool.name.clone(), intent));
    }
    spec
}

/// The slot for a parameter, with the type and the values that its definition gives.
fn slot(parameter: &Parameter) -> SlotSpec {
    let name = words(&parameter.slot);
    let listed = !parameter.choices.is_empty();
    let kind = match (parameter.json, parameter.format.as_str()) {
        (JsonType::Boolean, _) => Some(Type::YesNo),
        (JsonType::Integer | JsonType::Number, _) if crate::schema::hints::HINTS.money.fits(&name) => Some(Type::Money),
        (JsonType::Integer | JsonType::Number, _) => Some(Type::Number),
        _ if listed => Some(Type::Category),
        (_, "date") => Some(Type::Date),
        (_, "time") => Some(Type::Time),
        (_, "") if parameter.examples.is_empty() && HINTS.date.fits(&name) => Some(Type::Date),
        (_, "") if parameter.examples.is_empty() && HINTS.time.fits(&name) => Some(Type::Time),
        (_, "") => None,
        _ => Some(Type::Identifier),
    };
    let values = if listed { &parameter.choices } else { &parameter.examples };
    let range = |from: &str, to: &str| Range { from: from.into(), to: to.into(), step: None };
    let range = match (kind, parameter.minimum.zip(parameter.maximum)) {
        _ if !values.is_empty() => None,
        (Some(Type::Date), _) => Some(range("today+1", "today+14")),
        (Some(Type::Time), _) => Some(range("09:00", "18:00")),
        (Some(Type::Number | Type::Money), Some((low, high))) => Some(between(low, high)),
        _ => None,
    };
    SlotSpec {
        description: Some(parameter.description.to_string()),
        kind,
        categorical: listed.then_some(true),
        values: (!values.is_empty()).then(|| values.iter().map(Str::to_string).collect()),
        range,
        ..SlotSpec::default()
    }
}

/// A range with at most about a thousand values.
fn between(low: f64, high: f64) -> Range {
    let step = 10f64.powf(((high - low).max(1.0).log10() - 3.0).ceil().max(0.0));
    Range { from: low.to_string(), to: high.to_string(), step: (step > 1.0).then_some(step) }
}
