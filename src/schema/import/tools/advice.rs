//! The question that a model is asked about a tool, and the usable parts of its answer.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Tool;
use super::parameter::{JsonType, Parameter};
use crate::io::tidy;
use crate::schema::IntentKind;
use crate::schema::hints::HINTS;
use crate::{Pairs, Str};

const MAX_RESULTS: usize = 4;
const MAX_VALUES: usize = 24;
const MAX_LENGTH: usize = 80;

/// What is known about a tool beyond its definition.
#[derive(Clone, Debug, Default)]
pub(crate) struct ToolAdvice {
    pub kind: Option<IntentKind>,
    /// Values, by parameter.
    pub values: Pairs<Vec<Str>>,
    /// Values, by the name of a result.
    pub results: Pairs<Vec<Str>>,
}

/// The parameters whose definitions give no values.
fn without_values(tool: &Tool) -> impl Iterator<Item = &Parameter> {
    tool.parameters.iter().filter(|parameter| {
        let slot = super::slot(parameter);
        parameter.json == JsonType::String && slot.values.is_none() && slot.range.is_none()
    })
}

/// The usable members of `list`, each once.
fn values(list: &Value, fits: impl Fn(&str) -> bool) -> Vec<Str> {
    let mut kept: Vec<Str> = Vec::new();
    for member in list.as_array().into_iter().flatten().take(MAX_VALUES) {
        let Some(value) = member.as_str().map(tidy).or_else(|| Some(member.as_number()?.to_string().into())) else {
            continue;
        };
        let unknown = HINTS.unknown.contains(&value.to_lowercase());
        if !unknown && value.chars().count() <= MAX_LENGTH && fits(&value) && !kept.contains(&value) {
            kept.push(value);
        }
    }
    kept
}

impl ToolAdvice {
    /// The variables of the prompt.
    pub fn question(tool: &Tool) -> Value {
        let definition = serde_json::to_string(&tool.function).expect("it was read from JSON");
        json!({"tool": definition, "open": without_values(tool).map(|parameter| &parameter.slot).collect::<Vec<_>>()})
    }

    /// The JSON Schema of an answer.
    pub fn shape(tool: &Tool) -> Value {
        let object = |properties: Value| {
            let required: Vec<&String> = properties.as_object().into_iter().flat_map(Map::keys).collect();
            json!({"type": "object", "required": required, "properties": properties, "additionalProperties": false})
        };
        let texts = json!({"type": "array", "items": {"type": "string"}, "minItems": 4, "maxItems": 8});
        let result = object(json!({"name": {"type": "string"}, "values": texts}));
        object(json!({
            "kind": {"type": "string", "enum": ["search", "lookup", "transaction"]},
            "values": object(without_values(tool).map(|parameter| (parameter.slot.as_str(), texts.clone())).collect::<Value>()),
            "results": {"type": "array", "items": result, "minItems": 1, "maxItems": MAX_RESULTS},
        }))
    }

    /// The usable parts of `answer`, or `None` if it names no kind.
    pub fn read(tool: &Tool, answer: &Value) -> Option<Self> {
        let given = without_values(tool).map(|parameter| {
            let fits = |value: &str| parameter.limits.allow(&value.into());
            (parameter.slot.clone(), values(&answer["values"][parameter.slot.as_str()], fits))
        });
        let results = answer["results"].as_array().into_iter().flatten().take(MAX_RESULTS).filter_map(|result| {
            let name = tidy(result["name"].as_str()?);
            (name.chars().count() <= MAX_LENGTH).then(|| (name, values(&result["values"], |_| true)))
        });
        let kind = IntentKind::deserialize(&answer["kind"]).ok()?;
        Some(Self { kind: Some(kind), values: given.collect(), results: results.collect() })
    }
}
