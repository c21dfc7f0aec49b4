//! `split`, `report`, `audit`, `score` and `probe`.

mod audit;
mod probe;
mod report;
mod score;
mod split;

use serde_json::{Value, json};

use crate::support::Project;

fn figures(project: &Project, line: &str) -> Value {
    serde_json::from_str(&project.ok(line)).unwrap()
}

/// A turn of the service `shop`. Each `[slot value]` in `marked` is a span with its `INFORM`.
fn turn(speaker: &str, marked: &str, acts: &[&str]) -> Value {
    let mut actions: Vec<Value> = acts.iter().map(|act| json!({"act": act})).collect();
    let (mut text, mut slots) = (String::new(), Vec::new());
    for (at, piece) in marked.split(['[', ']']).enumerate() {
        let Some((slot, value)) = piece.split_once(' ').filter(|_| at % 2 == 1) else {
            text += piece;
            continue;
        };
        let start = text.chars().count();
        text += value;
        slots.push(json!({"slot": slot, "start": start, "exclusive_end": text.chars().count()}));
        actions.push(json!({"act": "INFORM", "slot": slot, "values": [value]}));
    }
    json!({"speaker": speaker, "utterance": text, "frames": [{"service": "shop", "actions": actions, "slots": slots}]})
}

/// A line of a file.
fn dialogue(id: &str, language: &str, turns: &[Value]) -> String {
    json!({"dialogue_id": id, "language": language, "turns": turns}).to_string() + "\n"
}

/// Records of one turn, with no goal and no state.
fn sentences(prefix: &str, marked: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let record = |(at, text): (usize, &str)| dialogue(&format!("{prefix}{at}"), "en", &[turn("USER", text, &[])]);
    marked.into_iter().enumerate().map(|(at, text)| record((at, text.as_ref()))).collect()
}
