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

const STATE_SCORES: [&str; 4] =
    ["joint_goal_accuracy", "average_goal_accuracy", "active_intent_accuracy", "requested_slots_f1"];

/// The user turns of each dialogue, with only these keys of their states.
fn minimal(gold: &str, keys: &[&str]) -> Vec<String> {
    let frame = |frame: &Value| {
        let state: serde_json::Map<_, _> = keys.iter().map(|&key| (key.into(), frame["state"][key].clone())).collect();
        json!({"service": frame["service"], "state": state})
    };
    let turn = |turn: &Value| {
        let frames: Value = turn["frames"].as_array().unwrap().iter().map(frame).collect();
        json!({"speaker": "USER", "utterance": turn["utterance"], "frames": frames})
    };
    let dialogue = |line| {
        let dialogue: Value = serde_json::from_str(line).unwrap();
        let turns = dialogue["turns"].as_array().unwrap().iter().filter(|turn| turn["speaker"] == "USER");
        json!({"dialogue_id": dialogue["dialogue_id"], "turns": turns.map(turn).collect::<Value>()}).to_string()
    };
    gold.lines().map(dialogue).collect()
}

#[test]
fn perfect_predictions_score_100_on_the_labels_that_they_have() {
    let project = Project::with(&[("goals.yaml", "tasks: {2: 1}")]);
    project.generate("--goals goals.yaml -n 30 --lang en,pl");
    // A no-break space, which is kept in our record and not in other layouts.
    project.write("made.jsonl", project.read("made.jsonl").replace(". ", ".\u{a0}"));
    let keys = ["slot_values", "active_intent", "requested_slots"];
    for count in 1..=3 {
        let mut lines = minimal(&project.read("made.jsonl"), &keys[..count]);
        lines.rotate_left(count - 1);
        project.write("model.json", if count == 3 { format!("[{}]", lines.join(",\n")) } else { lines.join("\n") });
        let sheet = figures(&project, "score made.jsonl model.json --exact --across-turn --json");
        for (name, score) in sheet["all"].as_object().unwrap().iter().filter(|(name, _)| *name != "frames") {
            let expected = STATE_SCORES[..=count].contains(&name.as_str()).then_some(100.0);
            assert_eq!(score.as_f64(), expected, "{name} with {count} keys");
        }
    }
}

#[test]
fn an_empty_list_of_labels_is_a_prediction() {
    let project = project();
    let empty = minimal(&project.read("gold.jsonl"), &["slot_values"]).concat();
    project.write("model.jsonl", empty.replace(r#""service""#, r#""actions":[],"slots":[],"service""#));
    let scores = &figures(&project, "score gold.jsonl model.jsonl --json")["all"];
    assert_eq!([&scores["act_f1"], &scores["span_f1"]], [0.0, 0.0]);
}

/// Two turns without acts, which have a frame for each state that is not null.
fn tracked(states: [[Value; 2]; 2]) -> String {
    let turn = |(text, states): (&str, [Value; 2])| {
        let frames = ["shop", "cab"].into_iter().zip(states).filter(|(_, state)| !state.is_null());
        let frames: Value = frames.map(|(service, state)| json!({"service": service, "state": state})).collect();
        json!({"speaker": "USER", "utterance": text, "frames": frames})
    };
    dialogue("a", "en", &Vec::from_iter(["A shop in Oslo", "A cab to Lima"].into_iter().zip(states).map(turn)))
}

#[test]
fn the_state_of_an_idle_service_counts() {
    let city = |intent, city: &str| state(intent, &[], json!({"city": [city]}));
    let (shop, cab, idle) = (|| city("find", "Oslo"), || city("ride", "Lima"), || state("NONE", &[], json!({})));
    let project = Project::with(&[
        ("every.jsonl", &tracked([[shop(), idle()], [city("NONE", "Oslo"), cab()]])),
        ("active.jsonl", &tracked([[shop(), Value::Null], [Value::Null, cab()]])),
        ("schema.json", SCHEMA),
    ]);
    for (predicted, across_turn, by_frame) in [
        ([[shop(), idle()], [city("NONE", "Oslo"), cab()]], 100.0, 100.0),
        ([[shop(), Value::Null], [city("NONE", "Oslo"), cab()]], 100.0, 100.0),
        ([[shop(), city("NONE", "Lima")], [city("NONE", "Oslo"), cab()]], 50.0, 75.0),
        ([[shop(), idle()], [city("NONE", "Rome"), cab()]], 50.0, 75.0),
        ([[shop(), idle()], [idle(), cab()]], 50.0, 75.0),
    ] {
        project.write("model.jsonl", tracked(predicted));
        let scores = |line: &str| figures(&project, &format!("score {line} --exact --json"))["all"].clone();
        for gold in ["every", "active"] {
            assert_eq!(scores(&format!("{gold}.jsonl model.jsonl --across-turn"))["joint_goal_accuracy"], across_turn);
        }
        let all = scores("every.jsonl model.jsonl");
        assert_eq!(
            [&all["frames"], &all["joint_goal_accuracy"], &all["active_intent_accuracy"]],
            [4.0, by_frame, 100.0]
        );
    }
}

#[test]
fn examples_need_no_language_no_frames_and_no_order() {
    let project = Project::new();
    project.generate("-n 10");
    let bare = |line| {
        let example: Value = serde_json::from_str(line).unwrap();
        json!({"dialogue_id": example["dialogue_id"], "turn": example["turn"], "state": example["state"]}).to_string()
    };
    let examples = project.ok("convert made.jsonl --to dst");
    project.write("model.jsonl", Vec::from_iter(examples.lines().rev().map(bare)).join("\n"));
    let scores = &figures(&project, "score made.jsonl model.jsonl --dst --across-turn --json")["all"];
    assert_eq!(STATE_SCORES.map(|name| scores[name].as_f64()), [Some(100.0), Some(100.0), None, None]);
}

#[test]
fn gold_and_predictions_are_read_side_by_side() {
    // The first gold dialogue is refused before the broken second prediction is read.
    let project = project();
    project.write("model.jsonl", project.read("model.jsonl") + "{broken}\n");
    project.write("gold.schema.json", SCHEMA.replace("cab", "bus"));
    assert_has(&project.fails("score gold.jsonl model.jsonl"), &["gold.jsonl:1", "no service `cab`"]);
}
