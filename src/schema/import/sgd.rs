//! Schemas in the layout of the Schema-Guided Dialogue corpus, with our types as extra keys.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::io::{Source, tidy};
use crate::schema::spec::{IntentSpec, Names, ServiceSpec, SlotSpec};
use crate::schema::stateful::Policy;
use crate::schema::value::{Compare, DONTCARE, Type};
use crate::schema::{IntentKind, Schema, Service};
use crate::{Pairs, Result, Str};

#[derive(Serialize, Deserialize)]
struct SgdService {
    service_name: Str,
    #[serde(default)]
    description: Str,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Str>,
    slots: Vec<SgdSlot>,
    intents: Vec<SgdIntent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    policy: Option<Policy>,
}

#[derive(Serialize, Deserialize)]
struct SgdSlot {
    name: Str,
    #[serde(default)]
    description: Str,
    is_categorical: Option<bool>,
    #[serde(default)]
    possible_values: Vec<Value>,
    #[serde(rename = "type")]
    kind: Option<Type>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compare: Option<Compare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    currency: Option<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    per: Option<Str>,
}

#[derive(Serialize, Deserialize)]
struct SgdIntent {
    name: Str,
    #[serde(default)]
    description: Str,
    #[serde(default)]
    is_transactional: bool,
    kind: Option<IntentKind>,
    #[serde(default)]
    required_slots: Vec<Str>,
    #[serde(default)]
    optional_slots: Pairs<Value>,
    result_slots: Option<Vec<Str>>,
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => DONTCARE.into(),
        other => other.to_string(),
    }
}

/// Finds the line numbers of names. The names must be requested in the order of the file.
struct LineFinder<'a> {
    rest: &'a str,
    line: usize,
}

impl LineFinder<'_> {
    fn of(&mut self, name: &str) -> usize {
        let quoted = format!("\"{name}\"");
        let named =
            |&(at, _): &(usize, &str)| self.rest[..at].trim_end().trim_end_matches(':').trim_end().ends_with("name\"");
        if let Some((at, _)) = self.rest.match_indices(&quoted).find(named) {
            self.line += self.rest[..at].matches('\n').count();
            self.rest = &self.rest[at..];
        }
        self.line
    }
}

pub(crate) fn read(source: &Source) -> Result<Pairs<ServiceSpec>> {
    let document = source.text()?;
    let services: Vec<SgdService> =
        if document.trim_start().starts_with('{') { vec![source.json()?] } else { source.json()? };
    let mut lines = LineFinder { rest: &document, line: 1 };
    let names = |names: Vec<Str>| Names(names.iter().map(|name| tidy(name)).collect());
    let mut specs = Pairs::default();
    for service in services {
        let mut spec = ServiceSpec {
            description: Some(service.description.into()),
            language: service.language.map(Into::into),
            policy: service.policy,
            place: source.place.on(lines.of(&service.service_name)),
            ..ServiceSpec::default()
        };
        for slot in service.slots {
            let read = SlotSpec {
                description: Some(slot.description.into()),
                kind: slot.kind,
                categorical: slot.is_categorical,
                allowed: slot.possible_values.iter().map(text).collect(),
                compare: slot.compare,
                column: slot.column.map(Into::into),
                currency: slot.currency.map(Into::into),
                list: slot.list,
                per: slot.per,
                place: source.place.on(lines.of(&slot.name)),
                ..SlotSpec::default()
            };
            spec.slots.0.push((tidy(&slot.name), read));
        }
        for intent in service.intents {
            let defaults = intent.optional_slots.0.iter().map(|(slot, value)| (tidy(slot), text(value)));
            let read = IntentSpec {
                description: Some(intent.description.into()),
                kind: if intent.is_transactional { Some(IntentKind::Transaction) } else { intent.kind },
                required: Some(names(intent.required_slots)),
                defaults: Pairs(defaults.collect()),
                results: intent.result_slots.map(names),
                place: source.place.on(lines.of(&intent.name)),
                ..IntentSpec::default()
            };
            spec.intents.0.push((tidy(&intent.name), read));
        }
        specs.0.push((tidy(&service.service_name), spec));
    }
    Ok(specs)
}

fn write(service: &Service) -> SgdService {
    let name = |slot: &usize| service.slots[*slot].name.clone();
    let slots = service.slots.iter().enumerate().map(|(id, slot)| SgdSlot {
        name: slot.name.clone(),
        description: slot.description.clone(),
        is_categorical: Some(slot.categorical),
        possible_values: slot.allowed.iter().map(|value| value.as_str().into()).collect(),
        kind: Some(slot.kind),
        compare: (slot.compare != Compare::Equal).then_some(slot.compare),
        column: (slot.shown_as != id).then(|| name(&slot.shown_as)),
        currency: slot.currency.clone(),
        list: slot.list,
        per: slot.per.as_ref().map(name),
    });
    let intents = service.intents.iter().map(|intent| SgdIntent {
        name: intent.name.clone(),
        description: intent.description.clone(),
        is_transactional: intent.kind == IntentKind::Transaction,
        kind: Some(intent.kind),
        required_slots: intent.required.iter().map(name).collect(),
        optional_slots: intent
            .optional
            .iter()
            .map(|(slot, value)| (name(slot), value.as_deref().unwrap_or(DONTCARE).into()))
            .collect(),
        result_slots: Some(intent.results.iter().map(name).collect()),
    });
    SgdService {
        service_name: service.name.clone(),
        description: service.description.clone(),
        language: service.language.clone(),
        slots: slots.collect(),
        intents: intents.collect(),
        policy: service.policy.clone(),
    }
}

impl Schema {
    /// The services as an SGD `schema.json`.
    pub fn to_json(&self) -> String {
        let services: Vec<SgdService> = self.services.iter().map(write).collect();
        serde_json::to_string_pretty(&services).expect("a schema is plain data") + "\n"
    }
}
