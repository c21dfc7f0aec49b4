//! Learning from seed dialogues, reading other corpora, and the spreadsheet.

mod corpora;
mod forms;
mod label;
mod learning;
mod logs;
mod personal;
mod sheet;
mod stateful;
mod wordings;

use serde_json::{Value, json};

/// A service in SGD's layout, with no values but the categorical ones.
const HOMES: &str = r#"[{"service_name": "Homes", "slots": [
  {"name": "city", "is_categorical": false},
  {"name": "number_of_baths", "is_categorical": true, "possible_values": ["1", "2", "3"]},
  {"name": "account_type", "is_categorical": true, "possible_values": ["checking", "savings"]},
  {"name": "agency", "is_categorical": true, "possible_values": ["Acme Homes", "Best Rentals"]},
  {"name": "property_name", "is_categorical": false},
  {"name": "phone_number", "is_categorical": false},
  {"name": "visit_date", "is_categorical": false}],
 "intents": [
  {"name": "FindHome", "is_transactional": false, "required_slots": ["city"], "optional_slots": {"number_of_baths": "dontcare", "agency": "dontcare"},
   "result_slots": ["city", "number_of_baths", "agency", "property_name", "phone_number"]},
  {"name": "BookVisit", "is_transactional": true, "required_slots": ["property_name", "visit_date"], "optional_slots": {"account_type": "checking"},
   "result_slots": ["property_name", "visit_date", "account_type"]}]}]"#;

/// A dialogue without canonical values or calls. Turns alternate, and each is `text | acts`, where an
/// act is `ACT`, `ACT slot` or `ACT slot=value`, and brackets in the text are the spans of its values.
fn seed(id: &str, turns: &str) -> Value {
    let (mut intent, mut state) = ("NONE".to_owned(), serde_json::Map::new());
    let turns = turns.lines().map(str::trim).filter(|line| !line.is_empty()).enumerate().map(|(at, line)| {
        let (marked, acts) = line.split_once(" | ").unwrap();
        let (mut actions, mut slots) = (Vec::new(), Vec::new());
        for action in acts.split("; ") {
            let (act, rest) = action.split_once(' ').unwrap_or((action, ""));
            let (slot, value) = rest.split_once('=').map_or((rest, None), |(slot, value)| (slot, Some(value)));
            actions.push(json!({"act": act, "slot": slot, "values": Vec::from_iter(value)}));
            if let Some((value, start)) = value.and_then(|value| Some((value, marked.find(&format!("[{value}]"))?))) {
                let start = marked[..start].replace(['[', ']'], "").chars().count();
                slots.push(json!({"slot": slot, "start": start, "exclusive_end": start + value.chars().count()}));
            }
            match (act, value) {
                ("INFORM_INTENT" | "OFFER_INTENT", Some(value)) => intent = value.into(),
                ("INFORM", Some(value)) if at % 2 == 0 => _ = state.insert(slot.into(), json!([value])),
                _ => {}
            }
        }
        let mut frame = json!({"service": "Homes", "actions": actions, "slots": slots});
        if at % 2 == 0 {
            frame["state"] = json!({"active_intent": intent, "requested_slots": [], "slot_values": state});
        }
        json!({"speaker": if at % 2 == 0 { "USER" } else { "SYSTEM" }, "utterance": marked.replace(['[', ']'], ""), "frames": [frame]})
    });
    json!({"dialogue_id": id, "services": ["Homes"], "turns": turns.collect::<Vec<_>>()})
}

fn lines(seeds: &[Value]) -> String {
    seeds.iter().map(|seed| format!("{seed}\n")).collect()
}
