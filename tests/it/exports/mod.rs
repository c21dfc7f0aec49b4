//! `convert` to the formats of training tools, and tool definitions as a schema. `.ci/readers` gives
//! the same formats to their real readers.

mod chat;
mod drafts;
mod files;
mod masked;
mod openapi;
mod rasa;
mod read_back;
mod taggers;
mod tools;
mod translations;
mod variants;

use serde_json::Value;

use crate::support::Project;

/// A project with two dialogues whose text has brackets, quotes, bars and a line break.
fn awkward() -> Project {
    Project::with(&[("odd.jsonl", include_str!("odd.jsonl")), ("odd.schema.json", include_str!("odd.schema.json"))])
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}
