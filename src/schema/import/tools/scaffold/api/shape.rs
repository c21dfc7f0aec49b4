//! Reads the expanded JSON Schemas of an API, and makes sample values for them.

use rand::seq::SliceRandom;
use serde_yaml::{Mapping, Value};

use crate::io::fold;
use crate::random::{Draw, Rng};
use crate::schema::hints::{self, words};
use crate::schema::import::tools::hints::{HINTS, singular};
use crate::schema::import::tools::parameter::{self, JsonType, Parameter};
use crate::schema::import::tools::scaffold::slot::SlotDraft;
use crate::schema::import::tools::slot;
use crate::schema::value::{Type, date, truth};

pub(super) fn fields(schema: &Value) -> impl Iterator<Item = (&str, &Value)> {
    schema["properties"].as_mapping().into_iter().flatten().filter_map(|(name, field)| Some((name.as_str()?, field)))
}

/// The field of `schema` that is called `name`, in any letter case and with any punctuation.
pub(super) fn field<'a>(schema: &'a Value, name: &str) -> Option<(&'a str, &'a Value)> {
    fields(schema).find(|(known, _)| fold(known) == fold(name))
}

pub(super) fn is_required(schema: &Value, name: &str) -> bool {
    schema["required"].as_sequence().is_some_and(|names| names.iter().any(|known| known == name))
}

/// Whether `schema` allows every value of its type.
pub(super) fn is_unrestricted(schema: &Value) -> bool {
    let mut keys = schema.as_mapping().into_iter().flat_map(Mapping::keys);
    keys.all(|key| matches!(key.as_str(), Some("type" | "description" | "examples" | "default")))
}

/// Whether `schema` is that of a text, a number or a truth value.
pub(super) fn is_plain(schema: &Value) -> bool {
    !matches!(schema["type"].as_str(), Some("object" | "array" | "null"))
}

/// A plain value of a request or a response, with the slot that would hold it.
pub(super) struct PlainValue {
    pub draft: SlotDraft,
    pub parameter: Parameter,
}

impl PlainValue {
    /// The field `name` of an `owner`, such as the `name` of a `pet`.
    pub fn new(owner: &str, name: &str, schema: &Value) -> Self {
        let mut parameter = parameter::plain(name, schema);
        let example = parameter.examples.first().filter(|_| parameter.format.is_empty());
        if let Some(example) = example.filter(|example| example.get(..10).and_then(date).is_some()) {
            parameter.format = if example.len() > 10 { "date-time" } else { "date" }.into();
        }
        // Dates are drawn near today, and the date and the time of a timestamp are said separately.
        let mut spoken = parameter.clone();
        if matches!(parameter.format.as_str(), "date" | "time" | "date-time") {
            spoken.examples.clear();
            spoken.format = parameter.format[..4].into();
        }
        Self { draft: SlotDraft::new(owner, &name.into(), slot(&spoken), &spoken, None), parameter }
    }

    pub fn is_timestamp(&self) -> bool {
        self.parameter.format == "date-time"
    }

    /// The JSON value that the API has for a value of the slot.
    pub fn to_json(&self, text: &str, rng: &mut Rng) -> Value {
        match self.parameter.json {
            JsonType::String if self.is_timestamp() => format!("{text}T{:02}:00:00Z", 8 + rng.below(10)).into(),
            JsonType::String if self.parameter.format == "time" => format!("{text}:00Z").into(),
            JsonType::String => text.into(),
            JsonType::Boolean => (truth(text) == Some(true)).into(),
            JsonType::Integer | JsonType::Number => serde_json::from_str(text).unwrap_or_else(|_| 1.into()),
        }
    }

    /// `count` values, which repeat only when there are no others.
    pub fn samples(&self, count: usize, rng: &mut Rng) -> Vec<Value> {
        let mut texts = self.draft.samples(count, rng);
        texts.shuffle(rng);
        texts.iter().cycle().take(count).map(|text| self.to_json(text, rng)).collect()
    }

    /// Whether a customer would want to hear it.
    pub fn is_spoken(&self) -> bool {
        let name = words(&self.draft.name);
        !HINTS.unspoken.fits(&name) && !matches!(self.parameter.format.as_str(), "uri" | "url" | "uuid" | "binary")
    }

    /// Lower is better for telling a customer about a record.
    pub fn rank(&self) -> usize {
        let (name, kind) = (words(&self.draft.name), self.draft.spec.kind);
        match kind {
            _ if HINTS.state.fits(&name) => 0,
            Some(Type::Money) => 1,
            Some(Type::Date) if hints::HINTS.past.fits(&name) => 4,
            Some(Type::Date | Type::Category | Type::Number) => 2,
            _ => 3,
        }
    }
}

/// The ids of the records that a field refers to, from the name of its owner and its own.
pub(super) type References<'a> = dyn Fn(&str, &str) -> Option<&'a [Value]> + 'a;

/// `count` values for `schema`.
pub(super) fn samples(
    (owner, name, schema): (&str, &str, &Value),
    count: usize,
    references: &References<'_>,
    rng: &mut Rng,
) -> Vec<Value> {
    match schema["type"].as_str() {
        Some("null") => vec![Value::Null; count],
        Some("array") if schema["items"]["type"] == "null" => vec![Value::Sequence(Vec::new()); count],
        Some("array") => {
            let members = samples((owner, &singular(name), &schema["items"]), 2 * count, references, rng);
            let list =
                |pair: &[Value]| pair[..if pair[0] != pair[1] && rng.chance(0.3) { 2 } else { 1 }].to_vec().into();
            members.chunks(2).map(list).collect()
        }
        Some("object") => {
            let mut objects = vec![Mapping::new(); count];
            for (field, inner) in fields(schema) {
                let values = samples((name, field, inner), count, references, rng);
                objects.iter_mut().zip(values).for_each(|(object, value)| _ = object.insert(field.into(), value));
            }
            objects.into_iter().map(Value::Mapping).collect()
        }
        _ => match references(owner, name) {
            Some(ids) => ids.iter().cycle().take(count).cloned().collect(),
            None => PlainValue::new(owner, name, schema).samples(count, rng),
        },
    }
}
