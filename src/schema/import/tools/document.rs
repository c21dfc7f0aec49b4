//! Finds the tool definitions in a file, in the shapes in which providers and servers publish them.

use serde_yaml::{Mapping, Value};

use crate::Result;
use crate::io::{Source, fold, json_error, tidy};

/// The keys under which a request, a reply or a configuration holds definitions.
const CONTAINERS: [&str; 9] = [
    "tools",
    "functions",
    "function",
    "functionDeclarations",
    "function_declarations",
    "toolSpec",
    "toolConfig",
    "config",
    "result",
];
/// The providers' names for the schema of a tool's arguments.
const PARAMETERS: [&str; 6] = [
    "parameters",
    "input_schema",
    "inputSchema",
    "parametersJsonSchema",
    "parameters_json_schema",
    "parameter_definitions",
];
/// The keys of other providers' definitions that a function of Chat Completions does not have.
const OTHER_KEYS: &str = "type title annotations icons execution _meta outputSchema cache_control input_examples \
    defer_loading behavior response responseJsonSchema response_json_schema";

/// One entry of a list of tools.
pub(super) enum Entry {
    /// A function in the shape of Chat Completions, and whether it says that it only reads.
    Function(Value, Option<bool>),
    /// A tool of another kind, such as a provider's web search.
    Other(String),
}

/// Whether `source` starts like a file of tool definitions.
pub(super) fn is_tools(source: &Source) -> bool {
    let Ok(text) = source.text() else { return false };
    let Some(Ok(start)) = serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>().next() else {
        return false;
    };
    let first = if start.is_array() { &start[0] } else { &start };
    let mut keys = CONTAINERS.iter().chain(&PARAMETERS).chain(&["type", "name", "jsonrpc"]);
    first.get("service_name").is_none() && keys.any(|key| first.get(key).is_some())
}

/// The values of a JSON or JSON Lines file.
pub(super) fn documents(source: &Source) -> Result<Vec<Value>> {
    let read: Result<_, _> = serde_json::Deserializer::from_str(&source.text()?).into_iter().collect();
    read.map_err(|e| json_error(&source.place.on(e.line()), &e))
}

/// All the entries of `source`. A definition that several lines repeat is returned once.
pub(super) fn entries(source: &Source, notes: &mut Vec<String>) -> Result<Vec<Entry>> {
    let documents = documents(source)?;
    let mut found = Vec::new();
    let mut earlier = std::collections::HashSet::new();
    for document in &documents {
        if let Some(message) = document["error"]["message"].as_str() {
            return Err(source.place.error(format!("the server answered with an error: {}; ask again", tidy(message))));
        }
        let mut own = Vec::new();
        collect(document, &mut own);
        found.extend(
            own.iter().filter(|definition| !earlier.contains(**definition)).map(|definition| entry(definition)),
        );
        earlier.extend(own);
    }
    if documents.last().is_some_and(|last| last.get("result").unwrap_or(last)["nextCursor"].is_string()) {
        notes.push(format!("{}: the server has more tools; add its next reply as another line", source.place));
    }
    Ok(found)
}

fn collect<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    let is_definition = PARAMETERS.iter().any(|key| value.get(key).is_some());
    let inner = CONTAINERS.iter().map(|key| &value[key]).find(|inner| inner.is_sequence() || inner.is_mapping());
    match (value, inner) {
        (Value::Sequence(members), _) => members.iter().for_each(|member| collect(member, found)),
        // A log of an MCP session has other messages too.
        _ if value.get("jsonrpc").is_some() && value["result"].get("tools").is_none() => {}
        (_, Some(inner)) if !is_definition => collect(inner, found),
        _ => found.push(value),
    }
}

fn entry(definition: &Value) -> Entry {
    let mut keys = definition.as_mapping().cloned().unwrap_or_default();
    keys.retain(|_, value| !value.is_null());
    let schema = PARAMETERS.iter().find_map(|key| keys.get(key)).map(|schema| {
        // Amazon Bedrock puts the schema under `json`.
        schema.get("json").filter(|inner| inner.get("properties").is_some()).unwrap_or(schema).clone()
    });
    if let Some(kind) = other_kind(&keys).filter(|_| schema.is_none()) {
        return Entry::Other(tidy(kind).into());
    }
    let hint = |name: &str| definition["annotations"][name].as_bool();
    let read_only = hint("readOnlyHint").or(hint("destructiveHint").map(|_| false));
    let is_foreign = |key: &str| OTHER_KEYS.split(' ').chain(PARAMETERS[1..].iter().copied()).any(|other| other == key);
    keys.retain(|key, _| !key.as_str().is_some_and(is_foreign));
    keys.extend(schema.map(|schema| ("parameters".into(), super::json_schema::standardize(schema))));
    Entry::Function(Value::Mapping(keys), read_only)
}

/// The kind of a tool that is not a function: its `type`, or its only key, as in Gemini's `googleSearch`.
fn other_kind(keys: &Mapping) -> Option<&str> {
    let only_key = || keys.iter().next().filter(|(_, value)| keys.len() == 1 && value.is_mapping()).map(|(key, _)| key);
    keys.get("type").or_else(only_key)?.as_str().filter(|kind| fold(kind) != "function")
}
