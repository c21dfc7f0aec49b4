//! Other corpora, each told by its content.

use dialogen::dialogue::record::Dialogue;
use serde_json::json;

use super::{HOMES, lines, seed};
use crate::support::*;

/// Each turn as its marked text and its acts.
fn outline(dialogue: &Dialogue) -> Vec<String> {
    let acts = |turn: &dialogen::dialogue::record::Turn| {
        turn.actions()
            .map(|action| {
                format!(
                    " {}({})",
                    action.act,
                    [std::slice::from_ref(&action.slot), action.canonical()].concat().join(" ")
                )
            })
            .collect::<String>()
    };
    dialogue.turns.iter().map(|turn| marked(turn) + &acts(turn)).collect()
}

#[test]
fn sgd_is_read_from_lines_a_list_or_a_folder_and_its_faults_are_reported() {
    let mut seeds = [
        seed("a", "A home in  [Cre\u{300}che]. | INFORM_INTENT intent=FindHome; INFORM city=Cre\u{300}che"),
        seed("b", "In [Lima]. | INFORM city=Lima"),
    ];
    seeds[1]["turns"][0]["frames"][0]["slots"][0]["start"] = (-1).into();
    let list = format!("\u{feff}{:#}", json!(seeds));
    let project = Project::with(&[
        ("one/schema.json", HOMES),
        ("one/d.jsonl", &lines(&seeds)),
        ("two/train/schema.json", HOMES),
        ("two/train/dialogues_001.json", &list),
    ]);
    let output = project.run("convert one/d.jsonl --to jsonl -o c.jsonl");
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), &["Label faults in 1 dialogue", "dialogue b: turn 1: span."]);
    assert_eq!(
        outline(&parse(&project.read("c.jsonl"))[0]),
        ["A home in [Crèche]. INFORM_INTENT(intent FindHome) INFORM(city Crèche)"]
    );
    assert_eq!(project.ok("convert two --to jsonl"), project.read("c.jsonl"));
    assert_has(&project.read("c.schema.json"), &["BookVisit"]);
    project.write("bad.json", "[\n{\"turns\": []},\n{\"turns\": 7}]");
    assert_has(&project.fails("convert bad.json --to jsonl"), &["bad.json:3"]);
}

#[test]
fn multiwoz_gets_its_acts_from_its_states_and_its_file_of_acts() {
    let idle = json!({"service": "taxi", "actions": [], "slots": [], "state": {"active_intent": "NONE", "requested_slots": [], "slot_values": {}}});
    let hotel = json!({"service": "hotel", "actions": [], "slots": [{"slot": "hotel-name", "start": 3, "exclusive_end": 10, "value": "elm inn"}],
        "state": {"active_intent": "find_hotel", "requested_slots": ["hotel-phone"], "slot_values": {"hotel-name": ["elm inn"]}}});
    let dialogues = json!([{"dialogue_id": "X1.json", "services": ["hotel"], "turns": [
        {"turn_id": "0", "speaker": "USER", "utterance": "Is Elm Inn on the phone?", "frames": [idle, hotel]},
        {"turn_id": "1", "speaker": "SYSTEM", "utterance": "Yes, 0123. More?", "frames": []}]}]);
    let acts = json!({"X1.json": {"1": {"dialog_act": {"Hotel-Inform": [["phone", "0123"]], "general-reqmore": [["none", "none"]]}, "span_info": [["Hotel-Inform", "phone", "0123", 5, 9]]}}});
    let project = Project::with(&[
        ("woz/dev/dialogues_001.json", &dialogues.to_string()),
        ("woz/dialog_acts.json", &acts.to_string()),
    ]);
    let read = parse(&project.ok("convert woz --to jsonl"));
    let expected = [
        "Is [Elm Inn] on the phone? INFORM_INTENT(intent find_hotel) INFORM(hotel-name elm inn) REQUEST(hotel-phone)",
        "Yes, [0123]. More? INFORM(hotel-phone 0123) REQ_MORE()",
    ];
    assert_eq!((outline(&read[0]), &read[0].services), (expected.map(String::from).into(), &vec!["hotel".into()]));
}

#[test]
fn m2m_yields_a_schema_from_which_more_can_be_generated() {
    let said = |text: &str, slots: serde_json::Value| json!({"text": text, "tokens": text.split(' ').collect::<Vec<_>>(), "slots": slots});
    let state = json!([{"slot": "play", "value": "the long night"}]);
    let dialogues = json!([{"dialogue_id": "theatre_01", "turns": [
        {"user_intents": ["BUY_TICKETS"], "user_acts": [], "dialogue_state": [], "user_utterance": said("i want to buy tickets .", json!([]))},
        {"system_acts": [{"type": "REQUEST", "slot": "play"}], "system_utterance": said("for which play ?", json!([])), "user_acts": [{"type": "INFORM"}], "dialogue_state": state,
         "user_utterance": said("we would like to see the long night", json!([{"slot": "play", "start": 5, "exclusive_end": 8}]))},
        {"system_acts": [{"type": "NOTIFY_SUCCESS"}], "system_utterance": said("done .", json!([])), "user_acts": [{"type": "GOOD_BYE"}], "dialogue_state": state,
         "user_utterance": said("bye", json!([]))}]}]);
    let project = Project::with(&[("sim.json", &dialogues.to_string())]);
    project.ok("convert sim.json --to jsonl -o c.jsonl");
    assert_eq!(
        outline(&parse(&project.read("c.jsonl"))[0])[2..],
        [
            "we would like to see [the long night] INFORM(play the long night)",
            "done . NOTIFY_SUCCESS()",
            "bye GOODBYE()"
        ]
    );
    let schema: serde_json::Value = serde_json::from_str(&project.read("c.schema.json")).unwrap();
    assert_eq!(
        (&schema[0]["intents"][0]["required_slots"], &schema[0]["intents"][0]["is_transactional"]),
        (&json!(["play"]), &json!(true))
    );
    let made = parse(&project.ok("generate --seeds sim.json -n 60 -o -"));
    assert!(turns(&made).any(|turn| marked(turn).contains("We would like to see [the long night]")));
}

#[test]
fn convlab_yields_a_schema_and_states() {
    let ontology = json!({"domains": {"cafe": {"description": "find a cafe", "slots": {"area": {"is_categorical": true, "possible_values": ["north"]}, "drink": {}, "name": {}}}}, "state": {"cafe": {"area": "", "drink": ""}}});
    let inform = |slot: &str, value: &str| json!({"intent": "inform", "domain": "cafe", "slot": slot, "value": value});
    let dialogues = json!([{"dialogue_id": "c-0", "domains": ["cafe"], "turns": [
        {"speaker": "user", "utterance": "Cocoa, up North.", "dialogue_acts": {"categorical": [inform("area", "North")], "non-categorical": [inform("drink", "Cocoa")], "binary": []}, "state": {"cafe": {"area": "north", "drink": "cocoa"}}},
        {"speaker": "system", "utterance": "None.", "dialogue_acts": {"binary": [{"intent": "nooffer", "domain": "cafe", "slot": ""}]}}]}]);
    let project = Project::with(&[
        ("data/ontology.json", &ontology.to_string()),
        ("data/dialogues.json", &dialogues.to_string()),
    ]);
    project.ok("convert data --to jsonl -o c.jsonl");
    project.ok("validate c.jsonl");
    assert_eq!(
        outline(&parse(&project.read("c.jsonl"))[0]),
        [
            "[Cocoa], up North. INFORM_INTENT(intent find_cafe) INFORM(area north) INFORM(drink cocoa)",
            "None. NOTIFY_FAILURE()"
        ]
    );
    assert_eq!(project.ok("convert data/dialogues.json --to jsonl"), project.read("c.jsonl"));
}

#[test]
fn a_damaged_goal_is_an_error_and_is_not_dropped() {
    let project = Project::new();
    let records = project.ok("generate -n 2 -o -");
    let (first, second) = records.split_once('\n').unwrap();
    let project =
        Project::with(&[("made.jsonl", &format!("{first}\n{}", second.replace("\"tasks\":", "\"tasks\":1,\"x\":")))]);
    assert_has(&project.fails("convert made.jsonl --to jsonl -o copy.jsonl"), &["made.jsonl:2"]);
}
