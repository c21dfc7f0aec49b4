//! Stateful dialogues in the other commands.

use serde_json::json;

use super::{FERRY, calls, generate, lines, list};
use crate::support::{Project, assert_has};

#[test]
fn the_chat_export_has_every_call_with_its_real_result_and_the_policy() {
    let project = Project::with(&[("policy.md", "Be kind.\r\nUse {{ no }} templates.\r\n")]);
    let dialogues = generate(&project, "--service shop -n 80");
    let chats = lines(&project.ok("convert made.jsonl --to chat"));
    assert_eq!(chats.len(), dialogues.len());
    for (chat, dialogue) in chats.iter().zip(&dialogues) {
        let results = list(&chat["messages"]).iter().filter(|message| message["role"] == "tool");
        let results: Vec<_> = results.flat_map(|message| lines(message["content"].as_str().unwrap())).collect();
        assert_eq!(results, calls(dialogue).map(|call| call["result"].clone()).collect::<Vec<_>>());
    }
    let system = chats[0]["messages"][0]["content"].as_str().unwrap();
    assert_has(system, &["`find_customer`", "the order is more than 30 days old", "`transfer_to_agent`"]);
    let own = lines(&project.ok("convert made.jsonl --to chat-hf --policy policy.md"));
    let system = own[0]["messages"][0]["content"].as_str().unwrap();
    assert!(system.ends_with("\n\nBe kind.\nUse {{ no }} templates.") && !system.contains("30 days"), "{system}");
    for format in ["chat", "chat-hf"] {
        project.ok(&format!("convert made.jsonl --to {format} -o {format}.jsonl"));
        project.ok(&format!("replay {format}.jsonl --service shop"));
    }
}

#[test]
fn tool_definitions_have_the_types_of_lists_of_objects() {
    let project = Project::with(&[("ferry.yaml", FERRY)]);
    generate(&project, "--schema ferry.yaml -n 3");
    for options in ["", "--schema ferry.yaml"] {
        let chats = lines(&project.ok(&format!("convert made.jsonl --to chat {options}")));
        let book = list(&chats[0]["tools"]).iter().find(|tool| tool["function"]["name"] == "book").unwrap();
        let text = json!({"type": "string"});
        let passenger =
            json!({"type": "object", "properties": {"name": text, "born": text}, "required": ["name", "born"]});
        assert_eq!(
            book["function"]["parameters"]["properties"]["passengers"],
            json!({"type": "array", "items": passenger})
        );
    }
}

#[test]
fn every_other_command_takes_them_whole() {
    let project = Project::new();
    generate(&project, "--service shop -n 60");
    let made = project.read("made.jsonl");
    assert_eq!(project.ok("convert made.jsonl --to jsonl"), made);
    project.ok("convert made.jsonl --to sheet -o sheet.csv");
    assert_eq!(project.ok("convert sheet.csv --to jsonl"), made);
    assert_has(&project.ok("show made.jsonl --labels"), &["call list_orders({\"customer_id\":", "refused by the rule"]);
    assert_has(&project.ok("convert made.jsonl --to dst"), &[r#""slot":"goods""#, r#""canonical_value":"[\""#]);
    assert_has(&project.ok("convert made.jsonl --to conll"), &["B-goods", "B-quantity"]);
    for format in ["sgd", "convlab", "rasa", "parquet"] {
        project.ok(&format!("convert made.jsonl --to {format} -o {format}"));
    }
    assert_has(&project.read("rasa/data/rules.yml"), &["place_order_form", "utter_confirm_place_order"]);
    assert_has(&project.read("rasa/domain.yml"), &["type: list", "required_slots: [email, goods, quantity]"]);
    project.ok("report made.jsonl -o report.html");
    assert_has(&project.read("report.html"), &["list_orders"]);
}
