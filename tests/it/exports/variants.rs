//! `convert --to dst --vary-descriptions`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{lines, list, text};
use crate::model::actor::{is_reading, read};
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::{Project, assert_has};

const SCHEMA: &str = "\
services:
  ferry:
    slots:
      from_port: {description: Port of departure, values: [Hull, Dover, Calais]}
      to_port: {description: Port of arrival, values: [Hull, Dover, Calais]}
      price: {description: Price of the ticket, values: [20, 30]}
      cost: {description: Cost of the cabin, values: [50, 70]}
      date: {range: {from: today, to: today+3}}
    intents:
      book_crossing: {description: Book a crossing, kind: transaction, required: [from_port, to_port, date]}
";

fn project(schema: &str) -> Project {
    let project = Project::with(&[("ferry.yaml", schema)]);
    project.generate("--schema ferry.yaml -n 2");
    project
}

fn column<'a>(example: &'a Value, kind: &str, key: &str) -> Vec<&'a str> {
    list(&example[kind]).iter().map(|member| text(&member[key])).collect()
}

/// Checks that each example has the labels of variant 0 under its own names, and that its slots can be told apart.
fn assert_consistent(examples: &[Value], count: usize) {
    for versions in examples.chunks(count + 1) {
        for (number, example) in versions.iter().enumerate() {
            let original = |kind: &str, name: &str| {
                let found = list(&example[kind]).iter().find(|member| member["name"] == name);
                found.map_or("NONE", |member| text(&member["original_name"]))
            };
            let slots: Vec<_> = column(example, "state", "slot").iter().map(|slot| original("slots", slot)).collect();
            assert_eq!(slots, column(&versions[0], "state", "slot"));
            let intent = original("intents", text(&example["frames"][0]["active_intent"]));
            assert_eq!(intent, versions[0]["frames"][0]["active_intent"]);
            assert!(example["variant"] == number && example["history"] == versions[0]["history"]);
            for key in ["name", "description"] {
                assert_eq!(BTreeSet::from_iter(column(example, "slots", key)).len(), 5, "{example}");
            }
        }
    }
}

#[test]
fn rules_vary_every_slot_and_keep_the_slots_apart() {
    let project = project(SCHEMA);
    let convert = |options: &str| lines(&project.ok(&format!("convert made.jsonl --to dst {options}")));
    let examples = convert("--vary-descriptions 3");
    assert_eq!(examples.len(), 4 * convert("").len());
    assert_consistent(&examples, 3);
    for (kind, at, key) in [("slots", 0, "description"), ("slots", 4, "name"), ("intents", 0, "name")] {
        assert_eq!(BTreeSet::from_iter(examples[..4].iter().map(|it| text(&it[kind][at][key]))).len(), 4);
    }
    // This service uses "price" and "cost" for different things, so neither replaces the other.
    assert!(examples.iter().all(|it| !it["slots"][2].to_string().to_lowercase().contains("cost")));
    assert!(examples == convert("--vary-descriptions 3") && examples != convert("--vary-descriptions 3 --seed 1"));
    assert_has(&project.fails("convert made.jsonl --to chat --vary-descriptions 1"), &["does nothing"]);
    assert_has(&project.fails("convert made.jsonl --to dst --dry-run"), &["--vary-descriptions"]);

    project.write("other.yaml", format!("language: fi\n{}", SCHEMA.replace("Port of departure", "Lähtösatama")));
    let examples = convert("--vary-descriptions 3 --schema other.yaml");
    assert_consistent(&examples, 3);
    let varied: BTreeSet<_> = examples.iter().map(|it| text(&it["slots"][0]["description"]).to_lowercase()).collect();
    assert!(
        varied.len() > 2 && varied.iter().all(|it| it.contains("lähtösatama") && !it.contains("this")),
        "{varied:?}"
    );
}

#[test]
fn a_model_writes_the_variants_and_rules_replace_its_wrong_ones() {
    let project = project(SCHEMA);
    let server = Server::new(|seen| {
        if is_reading(seen) {
            return Answer::text(read(seen, |line, _| line.contains("weather").then_some("no")));
        }
        let write = |line: &str| {
            let (number, name) = line.split_once(" = ")?.0.split_once(". ")?;
            let new = match name {
                "from_port" => "Start Harbour = Where the boat sets off",
                "to_port" => "start_harbour = Where the boat lands",
                "price" => "fare = What the cabin takes",
                "cost" => "berth = The weather at sea",
                "date" => "when = The day on which you sail",
                _ => "sail = Get a place on a boat",
            };
            Some(format!("{number}. {new}\n"))
        };
        Answer::text(seen.last().lines().filter_map(write).collect::<String>())
    });
    let convert = |options: &str| {
        let line = format!("convert made.jsonl --to dst --vary-descriptions 1 -o dst.jsonl --attempts 1 {options}");
        outcome(&mut command(&project, &server.url, &line))
    };
    let (ok, said) = convert("--dry-run");
    assert!(ok && said.contains("1. from_port = Port of departure") && server.seen().is_empty(), "{said}");
    let (ok, said) = convert("--max-requests 1");
    assert!(!ok && said.contains("Nothing was written") && !project.path("dst.jsonl").exists(), "{said}");

    let (ok, said) = convert("");
    assert!(ok && server.seen().len() == 2, "{said}");
    assert_has(&said, &["3 of 6 descriptions", "2 too like another", "1 meaning changed"]);
    let examples = lines(&project.read("dst.jsonl"));
    assert_consistent(&examples, 1);
    let names = column(&examples[1], "slots", "name");
    assert_eq!([names[0], names[4]], ["start_harbour", "when"]);
    assert!(!names.contains(&"fare") && !names.contains(&"berth"), "{names:?}");
}
