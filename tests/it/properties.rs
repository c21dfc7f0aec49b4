//! Over random schemas and tables: every dialogue ends, validates, and shows only rows that match.

use dialogen::random::{Rng, stream};
use dialogen::schema::{IntentKind, Sources};
use dialogen::{Generator, Settings};
use rand::RngExt;
use serde_json::{Map, Value, json};

use crate::support::*;

const KINDS: [(&str, &str); 12] = [
    ("city", "text"),
    ("owner", "text"),
    ("colour", "category"),
    ("room_type", "category"),
    ("serial", "identifier"),
    ("has_garden", "yes_no"),
    ("floor", "number"),
    ("guests", "number"),
    ("price", "money"),
    ("date", "date"),
    ("time", "time"),
    ("depth", "number"),
];

fn value(kind: &str, rng: &mut Rng) -> String {
    let number = rng.random_range(0..5);
    match kind {
        "text" => ["Åre", "São Tomé", "北京", "O'Hara \"Jr\"", "North"][number].into(),
        "category" => ["red", "pale green", "north", "blue", "teal"][number].into(),
        "identifier" => format!("00{number}7"),
        "yes_no" => ["yes", "no"][number % 2].into(),
        "number" => number.to_string(),
        "money" => format!("{}.50", 9 * number + 3),
        "date" => format!("2028-02-{}", 25 + number),
        _ => format!("{:02}:{:02}", 5 * number + 3, 15 * (number % 4)),
    }
}

fn some(names: &[&'static str], share: f64, rng: &mut Rng) -> Vec<&'static str> {
    names.iter().copied().filter(|_| rng.random_bool(share)).collect()
}

/// A service, and its rows. The first row is whole, and the others have holes.
fn service(name: &str, rng: &mut Rng) -> (Value, Vec<Map<String, Value>>) {
    let mut rows: Vec<Map<String, Value>> = (0..rng.random_range(1..40))
        .map(|row| Map::from_iter([("name".into(), format!("North {}", row % 25).into())]))
        .collect();
    let (mut slots, mut names) = (json!({"name": {"type": "text"}, "receipt": {"pattern": "@###"}}), Vec::new());
    for (slot, kind) in KINDS {
        match rng.random_range(0..4) {
            0 => continue,
            1 => slots[slot] = json!({"type": kind, "values": [value(kind, rng), value(kind, rng), value(kind, rng)]}),
            _ => {
                let ordered = ["number", "money", "date", "time"].contains(&kind);
                let compare = ["equal", "at_least", "at_most"][if ordered { rng.random_range(0..3) } else { 0 }];
                slots[slot] = json!({"type": kind, "compare": compare});
                for (at, row) in rows.iter_mut().enumerate() {
                    if at == 0 || rng.random_bool(0.9) {
                        row.insert(slot.into(), value(kind, rng).into());
                    }
                }
            }
        }
        names.push(slot);
    }
    let mut intents = json!({"find_thing": {"kind": "search", "required": some(&names, 0.15, rng), "optional": some(&names, 0.3, rng)}});
    if rng.random_bool(0.8) {
        let required = [some(&["name"], 0.8, rng), some(&names, 0.2, rng)].concat();
        intents["book_thing"] =
            json!({"kind": "transaction", "required": required, "optional": some(&names, 0.2, rng)});
    }
    if rng.random_bool(0.3) {
        intents["get_receipt"] = json!({"kind": "lookup", "required": some(&names, 0.15, rng), "results": ["receipt"]});
    }
    (json!({"table": format!("{name}.json"), "slots": slots, "intents": intents}), rows)
}

#[test]
fn every_first_draft_ends_and_validates() {
    let mut failures = Vec::new();
    for seed in 0..40 {
        let (rng, project) = (&mut stream(&[seed]), Project::new());
        let (mut services, mut tables) = (Map::new(), Vec::new());
        for name in &["alpha", "beta", "gamma"][..rng.random_range(1..=3)] {
            let (spec, rows) = service(name, rng);
            project.write(&format!("{name}.json"), json!(rows).to_string());
            services.insert(name.to_string(), spec);
            tables.push(rows);
        }
        project.write("s.yaml", format!("{:#}", json!({"services": services})));
        let sources = Sources { schemas: vec![project.path("s.yaml")], ..Sources::default() };
        let generator = Generator::new(&Settings { sources, seed, ..Settings::default() })
            .unwrap_or_else(|e| panic!("seed {seed}: {e}"));
        let schema = generator.schema();
        for index in 0..40 {
            let dialogues = generator.draft(index, 0).map_err(|e| failures.push(e.to_string())).unwrap_or_default();
            for frame in turns(&dialogues).flat_map(|turn| &turn.frames) {
                let (Some(call), Some(id)) = (&frame.service_call, schema.service(&frame.service)) else { continue };
                let service = &schema.services[id];
                if service.intents[service.intent(&call.method).unwrap()].kind != IntentKind::Search {
                    continue;
                }
                let matches = |row: &&Map<String, Value>| {
                    call.parameters.0.iter().filter(|(name, _)| tables[id][0].contains_key(name.as_str())).all(
                        |(name, wanted)| {
                            let slot = &service.slots[service.slot(name).unwrap()];
                            row.get(name.as_str()).and_then(Value::as_str).is_some_and(|cell| {
                                match slot.kind.rank(cell) {
                                    Some(rank) => slot.compare.holds(rank, slot.kind.rank(wanted).unwrap()),
                                    None => {
                                        [cell, if cell == "yes" { "True" } else { "False" }].contains(&wanted.as_str())
                                    }
                                }
                            })
                        },
                    )
                };
                let matching: Vec<&str> =
                    tables[id].iter().filter(matches).map(|row| row["name"].as_str().unwrap()).collect();
                for result in frame.service_results.iter().flatten() {
                    assert!(
                        matching.contains(&result.get("name").unwrap().as_str()),
                        "seed {seed}: {result:?} for {call:?}"
                    );
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}
