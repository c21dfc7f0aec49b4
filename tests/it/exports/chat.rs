//! `chat`.

use serde_json::{Value, json};

use super::{awkward, lines, list, text};
use crate::support::{Project, assert_has};

/// Whether `value` obeys the part of JSON Schema that these tests' definitions use.
fn obeys(value: &Value, schema: &Value) -> bool {
    let typed = match text(&schema["type"]) {
        "string" => value.is_string(),
        "integer" => value.is_i64(),
        "number" => value.is_number(),
        "boolean" => value.is_boolean(),
        _ => {
            list(&schema["required"]).iter().all(|key| value.get(text(key)).is_some())
                && value.as_object().unwrap().iter().all(|(key, member)| obeys(member, &schema["properties"][key]))
        }
    };
    typed && schema.get("enum").is_none_or(|choices| list(choices).contains(value))
}

/// The names and arguments of an example's calls, each of which must be answered at once.
pub fn calls(example: &Value) -> Vec<(&str, Value)> {
    let calls = list(&example["messages"]).windows(2).filter(|pair| pair[0].get("tool_calls").is_some());
    Vec::from_iter(calls.map(|pair| {
        let call = &pair[0]["tool_calls"][0];
        assert_eq!((&pair[1]["role"], &pair[1]["tool_call_id"]), (&json!("tool"), &call["id"]));
        (text(&call["function"]["name"]), serde_json::from_str(text(&call["function"]["arguments"])).unwrap())
    }))
}

/// How many calls there are, all of which obey their definitions.
pub fn valid_calls(examples: &[Value]) -> usize {
    let check = |example: &Value| {
        let tool = |name: &str| list(&example["tools"]).iter().find(|tool| tool["function"]["name"] == name).unwrap();
        let calls = calls(example);
        calls.iter().for_each(|(name, given)| assert!(obeys(given, &tool(name)["function"]["parameters"]), "{given}"));
        calls.len()
    };
    examples.iter().map(check).sum()
}

#[test]
fn arguments_have_their_types_and_obey_the_definitions() {
    let project = Project::new();
    let made = project.generate("-n 150 --lang en,pl --today 2027-05-03");
    let chat = project.ok("convert made.jsonl --to chat");
    let frames = crate::support::turns(&made).flat_map(|turn| &turn.frames);
    assert_eq!(valid_calls(&lines(&chat)), frames.filter(|frame| frame.service_call.is_some()).count());
    assert_has(
        &chat,
        &["Today is Monday, 2027-05-03.", r#"\"outdoor_seating\":true"#, r#"{\"status\":\"failed\""#, r#"{\"count\":"#],
    );
}

#[test]
fn unused_tools_are_mixed_in_by_the_seed() {
    let project = Project::new();
    project.generate("-n 20");
    let [plain, mixed, again, other] =
        ["--extra-tools 0", "--extra-tools 1", "--extra-tools 1", "--extra-tools 1 --seed 1"]
            .map(|more| project.ok(&format!("convert made.jsonl --to chat {more}")));
    assert!(mixed == again && mixed != other);
    for (plain, mixed) in lines(&plain).iter().zip(lines(&mixed)) {
        assert_eq!(list(&plain["tools"]).len() + 1, list(&mixed["tools"]).len());
    }
}

#[test]
fn a_call_that_its_definition_forbids_is_left_out_and_named() {
    let project = awkward();
    for (city, cause) in [
        (json!({"enum": ["Oslo"]}), "does not allow"),
        (json!({"pattern": "^[a-z]+$"}), "does not allow"),
        (json!({"type": "integer"}), "`city`"),
    ] {
        project.write(
            "tools.json",
            json!([{"name": "find_shop", "parameters": {"properties": {"city": city}}}]).to_string(),
        );
        let said = project.fails("convert odd.jsonl --to chat --tools tools.json --system Hi. -o chat.jsonl --force");
        assert_has(&said, &["left out dialogue signs", cause]);
        let written = lines(&project.read("chat.jsonl"));
        assert_eq!(written.len(), 1);
        assert_eq!(written[0]["messages"][0]["content"], "Hi. Today is Friday, 2027-03-05.");
        assert_eq!(written[0]["messages"][2]["content"], "Where?\nSay it again.");
    }
}

#[test]
fn chat_hf_has_the_same_calls_with_objects_as_arguments() {
    let project = Project::new();
    project.generate("-n 20 --lang en,zh");
    let [plain, hf] =
        ["chat", "chat-hf"].map(|to| lines(&project.ok(&format!("convert made.jsonl --to {to} --seed 4"))));
    assert_eq!(plain.len(), hf.len());
    for (plain, hf) in plain.iter().zip(&hf) {
        assert_eq!(plain["tools"], hf["tools"]);
        assert!(list(&hf["messages"]).iter().all(|message| message["content"].is_string()));
        let pairs = list(&hf["messages"]).windows(2).filter(|pair| pair[1]["role"] == "tool");
        let made =
            pairs.map(|pair| (text(&pair[1]["name"]), pair[0]["tool_calls"][0]["function"]["arguments"].clone()));
        assert_eq!(Vec::from_iter(made), calls(plain));
    }
    assert!(valid_calls(&plain) > 40);
}

#[test]
fn by_default_an_example_lists_unused_tools_that_cannot_be_taken_for_the_right_one() {
    let service = |intent: &str| {
        let slots = json!({"city": {"type": "text", "values": ["Oslo", "Lima"]}});
        json!({"slots": slots, "intents": {intent: {"kind": "transaction", "required": "city"}}})
    };
    let services = json!({"inn": service("book_room"), "hostel": service("book_room"), "cab": service("book_ride")});
    let project = Project::with(&[("schema.yaml", &json!({"services": services}).to_string())]);
    project.write("goals.yaml", "tasks: {1: 1}");
    let made = project.generate("-n 12 --schema schema.yaml --goals goals.yaml");
    for to in ["chat", "chat-hf"] {
        for (example, dialogue) in lines(&project.ok(&format!("convert made.jsonl --to {to}"))).iter().zip(&made) {
            let mut names = Vec::from_iter(list(&example["tools"]).iter().map(|tool| text(&tool["function"]["name"])));
            names.sort();
            match dialogue.services[0].as_str() {
                "cab" => assert_eq!(names, ["book_ride", "hostel_book_room", "inn_book_room"]),
                service => assert_eq!(names, ["book_ride", &format!("{service}_book_room")]),
            }
        }
    }
}

#[test]
fn chat_hf_completes_definitions_and_names_a_call_before_its_arguments() {
    let project = awkward();
    let tools = json!([{"name": "find_shop", "parameters": {"properties": {"city": {"type": "string"}}}}, {"name": "ring_bell"}]);
    project.write("tools.json", tools.to_string());
    let written = project.ok("convert odd.jsonl --to chat-hf --tools tools.json");
    assert_has(&written, &[r#""function":{"name":"find_shop","arguments":{"city":"Kraków"}}"#]);
    let examples = lines(&written);
    let functions = Vec::from_iter(list(&examples[0]["tools"]).iter().map(|tool| &tool["function"]));
    assert_eq!(functions.len(), 2);
    assert!(functions.iter().all(|function| function["description"] == "" && function["parameters"].is_object()));
}
