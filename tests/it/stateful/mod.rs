//! Services with records and rules.

mod dialogues;
mod exports;
mod expressions;
mod mistakes;
mod replay;
mod validator;

use serde_json::Value;

use crate::support::Project;

const FERRY: &str = include_str!("ferry.yaml");

/// The schema of the tutorial.
fn wallet() -> String {
    crate::manual::shown_file("docs/tutorials/tools.md", "schema.yaml")
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The dialogues of `generate` as JSON. They stay in `made.jsonl`.
#[track_caller]
fn generate(project: &Project, options: &str) -> Vec<Value> {
    project.generate(options);
    lines(&project.read("made.jsonl"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn frames(dialogue: &Value) -> impl Iterator<Item = &Value> {
    list(&dialogue["turns"]).iter().flat_map(|turn| list(&turn["frames"]))
}

fn calls(dialogue: &Value) -> impl Iterator<Item = &Value> {
    frames(dialogue).flat_map(|frame| list(&frame["calls"]))
}

fn has_act(frame: &Value, act: &str) -> bool {
    list(&frame["actions"]).iter().any(|action| action["act"] == act)
}

fn cents(amount: &Value) -> i64 {
    let text = amount.to_string();
    assert!(text.split_once('.').is_none_or(|(_, fraction)| fraction.len() <= 2), "{text} is not exact");
    (amount.as_f64().unwrap() * 100.0).round() as i64
}
