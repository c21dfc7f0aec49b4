//! Which dialogues count as translations of each other, in the exports, `report` and `split`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{lines, list, text};
use crate::support::{Project, assert_has, parse};

const SCHEMA: &str = "\
services:
  boat:
    slots:
      port: {type: text, values: [Oslo, Lima]}
      day: {type: date}
      hour: {type: time}
      seats: {type: number, range: {from: 1, to: 9}}
      fare: {type: money, range: {from: 1, to: 900}}
      cabin: {type: yes_no}
    intents:
      book_boat: {kind: transaction, required: [port, day, hour, seats, fare, cabin]}
";

/// A dialogue in which the user gives one value.
fn dialogue(language: &str, slot: &str, value: &str) -> Value {
    let inform = json!({"act": "INFORM", "slot": slot, "values": [value], "canonical_values": [value]});
    let turns = [("USER", inform), ("SYSTEM", json!({"act": "GOODBYE"}))].map(|(speaker, action)| {
        let frames = [json!({"service": "boat", "actions": [action]})];
        json!({"speaker": speaker, "utterance": format!("{language} {value}"), "frames": frames})
    });
    json!({"dialogue_id": "0", "format": 1, "language": language, "services": ["boat"], "turns": turns})
}

/// Whether `tlm` pairs the two dialogues. `report` must agree with it.
#[track_caller]
fn paired(one: &Value, other: &Value) -> bool {
    let project = Project::with(&[("boat.yaml", SCHEMA), ("two.jsonl", &format!("{one}\n{other}\n"))]);
    let output = project.run("convert two.jsonl --schema boat.yaml --to tlm");
    if !output.status.success() {
        assert_has(&String::from_utf8_lossy(&output.stderr), &["left out dialogue"]);
    }
    let report: Value = serde_json::from_str(&project.ok("report two.jsonl --schema boat.yaml -o -")).unwrap();
    assert_eq!(report["counts"]["translations"], u64::from(output.status.success()));
    output.status.success()
}

#[test]
fn a_translation_may_have_other_names_and_amounts_but_no_other_details() {
    for (slot, one, other, expected) in [
        ("port", "Oslo", "Lima", true),
        ("fare", "20", "80", true),
        ("hour", "7 pm", "19:00", true),
        ("seats", "two", "2", true),
        ("day", "2027-03-02", "2027-03-02", true),
        ("day", "2027-03-02", "2027-03-03", false),
        ("hour", "19:00", "19:30", false),
        ("seats", "2", "3", false),
        ("cabin", "True", "False", false),
        ("cabin", "True", "dontcare", false),
    ] {
        assert_eq!(paired(&dialogue("en", slot, one), &dialogue("pl", slot, other)), expected, "{one} and {other}");
    }
}

#[test]
fn a_translation_has_the_same_id_and_acts() {
    let original = dialogue("en", "port", "Oslo");
    for (pointer, value) in [
        ("/dialogue_id", "1"),
        ("/language", "en"),
        ("/turns/1/speaker", "USER"),
        ("/turns/1/frames/0/actions/0/act", "REQ_MORE"),
        ("/turns/0/frames/0/actions/0/slot", "fare"),
    ] {
        let mut other = dialogue("pl", "port", "Oslo");
        *other.pointer_mut(pointer).unwrap() = value.into();
        assert!(!paired(&original, &other), "{pointer}");
    }
    let [mut one, mut other] = ["en", "pl"].map(|language| dialogue(language, "port", "Oslo"));
    one["turns"][0]["source"] = "grammar".into();
    assert!(paired(&one, &other));
    other["turns"][0]["source"] = "grammar".into();
    assert!(!paired(&one, &other));
}

#[test]
fn all_languages_of_one_run_are_paired() {
    let project = Project::new();
    project.generate("-n 40 --lang en,ar,es,id,pl,ru,sw,tr,vi,zh --noise");
    project.ok("convert made.jsonl --to rm");
    let report: Value = serde_json::from_str(&project.ok("report made.jsonl -o -")).unwrap();
    assert_eq!(report["counts"]["translations"], 9 * 40);
}

#[test]
fn a_localized_dialogue_is_paired_with_its_source() {
    let project = Project::with(&[
        ("en.jsonl", include_str!("../localize/corpus.jsonl")),
        ("schema.yaml", include_str!("../localize/schema.yaml")),
        ("vi/inn.yaml", include_str!("../localize/inn.yaml")),
        ("vi/ferry.yaml", include_str!("../localize/ferry.yaml")),
    ]);
    project.fails("localize en.jsonl --schema schema.yaml --lang vi --pack vi -o both/vi.jsonl");
    project.ok("convert en.jsonl --schema both/vi.schema.json --lang en --to jsonl -o both/en.jsonl");
    project.fails("convert both --to tlm -o tlm.jsonl");
    let examples = lines(&project.read("tlm.jsonl"));
    let ids = BTreeSet::from_iter(examples.iter().map(|example| text(&example["dialogue_id"])));
    assert_eq!(ids, ["stay", "typed"].into());
}

#[test]
fn two_runs_that_share_their_ids_are_not_translations() {
    let project = Project::new();
    for (language, verbosity) in [("en", 0.2), ("pl", 0.3)] {
        let user = json!({"weight": 1, "verbosity": verbosity, "flexibility": 0.5, "patience": 0.5});
        project.write("goals.yaml", json!({"users": {"only": user}}).to_string());
        project.ok(&format!("generate -n 30 --goals goals.yaml --lang {language} -o both/{language}.jsonl"));
    }
    for task in ["tlm", "xdm", "rm"] {
        assert_has(&project.fails(&format!("convert both --to {task}")), &["no translation", "and 59 more"]);
    }
    let report: Value = serde_json::from_str(&project.ok("report both -o -")).unwrap();
    assert_eq!(report["counts"]["translations"], 0);
    let tasks = |file: &str| -> usize {
        lines(&project.read(file)).iter().map(|dialogue| list(&dialogue["goal"]["tasks"]).len()).sum()
    };
    let outcomes = report["counts"]["outcomes"].as_object().unwrap().values().filter_map(Value::as_u64);
    assert_eq!(outcomes.sum::<u64>() as usize, tasks("both/en.jsonl") + tasks("both/pl.jsonl"));
}

#[test]
fn split_separates_dialogues_that_share_only_their_id() {
    let slots = ["port", "day", "hour", "seats"];
    let file: String = slots.map(|slot| format!("{}\n", dialogue("en", slot, slot))).concat();
    let project = Project::with(&[("all.jsonl", &file)]);
    project.ok("split all.jsonl -o sets --ratio 2,1,1");
    let sizes = ["train", "dev", "test"].map(|name| parse(&project.read(&format!("sets/{name}.jsonl"))).len());
    assert_eq!(sizes, [2, 1, 1]);
}
