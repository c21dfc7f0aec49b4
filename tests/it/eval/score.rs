use serde_json::{Value, json};

use super::{dialogue, figures, sentences, turn};
use crate::support::{Project, assert_has};

const SCHEMA: &str = r#"[
 {"service_name": "shop", "intents": [{"name": "find", "required_slots": ["city"]}], "slots": [
  {"name": "city"}, {"name": "code"}, {"name": "size", "is_categorical": true, "possible_values": ["big", "bigger"]}]},
 {"service_name": "cab", "intents": [{"name": "ride", "required_slots": ["city"]}], "slots": [{"name": "city"}]}]"#;

fn state(intent: &str, requested: &[&str], values: Value) -> Value {
    json!({"active_intent": intent, "requested_slots": requested, "slot_values": values})
}

fn stated(marked: &str, acts: &[&str], shop: Value, cab: Option<Value>) -> Value {
    let mut turn = turn("USER", marked, acts);
    turn["frames"][0]["state"] = shop;
    turn["frames"].as_array_mut().unwrap().extend(cab.map(|state| json!({"service": "cab", "state": state})));
    turn
}

/// Three frames: two of `shop`, and in the second turn one of `cab`.
fn project() -> Project {
    let gold = [
        stated(
            "In [city Port Ash], [size big]",
            &[],
            state("find", &[], json!({"city": ["Port Ash"], "size": ["big"]})),
            None,
        ),
        turn("SYSTEM", "Yes?", &["REQ_MORE"]),
        stated(
            "[code A1] and a cab",
            &["AFFIRM"],
            state("find", &["code", "size"], json!({"city": ["PA", "Port Ash"], "code": ["A1"]})),
            Some(state("ride", &[], json!({}))),
        ),
    ];
    let predicted = [
        stated("In [city Port] Ash, big", &[], state("find", &[], json!({"city": ["Port"], "size": ["big"]})), None),
        turn("SYSTEM", "Yes?", &[]),
        stated(
            "[code A1] and a cab",
            &["NEGATE"],
            state("NONE", &["code"], json!({"city": ["ash, port"], "code": ["A1"]})),
            Some(state("ride", &[], json!({"city": ["Oslo"]}))),
        ),
    ];
    let (gold, predicted) = (dialogue("a", "en", &gold), dialogue("a", "en", &predicted));
    Project::with(&[("gold.jsonl", &gold), ("gold.schema.json", SCHEMA), ("model.jsonl", &predicted)])
}

#[test]
fn scores_are_those_worked_out_by_hand() {
    let sheet = figures(&project(), "score gold.jsonl model.jsonl --seen shop --json");
    // "port" against "ash port" is 2 * 4 / 12, or 0.67. The order of words does not count.
    let expected = json!({
        "frames": 3,
        "joint_goal_accuracy": 55.67,    // (0.67 + 1 + 0) / 3
        "average_goal_accuracy": 91.75,  // ((0.67 + 1) / 2 + 1) / 2, for the cab has no gold value
        "active_intent_accuracy": 66.67,
        "requested_slots_f1": 88.89,     // (1 + 2/3 + 1) / 3
        "slot_tagging_f1": 66.67,        // (0 + 1 + 1) / 3
        "span_f1": 50.0,                 // 1 right of 2 and 2, for size is categorical
        "act_f1": 57.14,                 // 2 right of 4 and 3
    });
    assert_eq!(sheet["all"], expected);
    assert_eq!([&sheet["seen"], &sheet["unseen"]].map(|scores| &scores["joint_goal_accuracy"]), [83.5, 0.0]);
    assert_eq!(sheet["services"]["cab"], sheet["unseen"]);
}

#[test]
fn joint_accuracy_can_be_exact_or_across_the_turn() {
    let project = project();
    let joint = |option| {
        figures(&project, &format!("score gold.jsonl model.jsonl --json {option}"))["all"]["joint_goal_accuracy"]
            .clone()
    };
    assert_eq!(joint("--exact"), 0.0);
    assert_eq!(joint("--across-turn"), 33.5); // (0.67 + 1 * 0) / 2
    project.write("model.jsonl", project.read("gold.jsonl").replace(r#"["big"]"#, r#"["bigger"]"#));
    assert_eq!(joint(""), 66.67); // A categorical value is right or wrong, and "PA" is a gold form.
    project.write(
        "model.jsonl",
        project.read("gold.jsonl").replace(r#""slot_values":{}"#, r#""slot_values":{"x":["y"]}"#),
    );
    assert_eq!(joint(""), 66.67); // A slot that the schema lacks is wrong.
}

#[test]
fn parallel_dialogues_match_in_any_order() {
    let project = Project::new();
    project.generate("-n 20 --lang en,zh");
    project.write("model.jsonl", project.read("made.jsonl").lines().rev().collect::<Vec<_>>().join("\n"));
    let sheet = figures(&project, "score made.jsonl model.jsonl --train made.jsonl --json");
    assert!(
        sheet["all"].as_object().unwrap().iter().all(|(name, score)| name == "frames" || score == 100.0),
        "{sheet}"
    );
    assert_eq!(sheet["seen"], sheet["all"]);
}

#[test]
fn predictions_must_be_of_the_gold_dialogues() {
    let project = Project::with(&[
        ("gold.jsonl", &sentences("a", ["To [city Oslo]", "To [city Lima]"])),
        ("few.jsonl", &sentences("a", ["To [city Oslo]"])),
        ("other.jsonl", &sentences("a", ["To [city Oslo]", "To [city Rome]"])),
    ]);
    assert_has(&project.fails("score gold.jsonl few.jsonl"), &["gold.jsonl:2", "--partial"]);
    assert_has(&project.fails("score gold.jsonl other.jsonl"), &["other.jsonl:2", "are not those of"]);
    assert_has(&project.fails("score few.jsonl gold.jsonl"), &["gold.jsonl:2", "no gold dialogue"]);
    let sheet = figures(&project, "score gold.jsonl few.jsonl --partial --json");
    assert_eq!(
        [&sheet["skipped"], &sheet["all"]["span_f1"], &sheet["all"]["joint_goal_accuracy"]],
        [&json!(1), &json!(100.0), &Value::Null]
    );
}

#[test]
fn examples_for_state_tracking_score_as_their_dialogues_do() {
    let project = project();
    project.ok("convert model.jsonl --schema gold.schema.json --to dst -o states.jsonl");
    let scores = &figures(&project, "score gold.jsonl states.jsonl --dst --json")["all"];
    let tracked = ["joint_goal_accuracy", "average_goal_accuracy", "active_intent_accuracy", "requested_slots_f1"];
    assert_eq!(tracked.map(|name| &scores[name]), [55.67, 91.75, 66.67, 88.89]);
    assert!(scores["act_f1"].is_null());
    project.write("states.jsonl", project.read("states.jsonl").lines().next().unwrap());
    assert_has(&project.fails("score gold.jsonl states.jsonl --dst"), &["turn 2 of `a` has no prediction"]);
}
