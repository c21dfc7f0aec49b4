//! `dialogen replay`.

use serde_json::{Value, json};

use super::wallet;
use crate::support::{Project, assert_has};

/// One line of a log, from calls and their results.
pub fn log(calls: &[(&str, Value, Value)]) -> String {
    let messages = calls.iter().zip(0..).flat_map(|((name, arguments, result), id): (_, u32)| {
        let call = json!({"id": id.to_string(), "type": "function", "function": {"name": name, "arguments": arguments.to_string()}});
        let content = result.as_str().map_or_else(|| result.to_string(), String::from);
        [json!({"role": "assistant", "content": null, "tool_calls": [call]}), json!({"role": "tool", "tool_call_id": id.to_string(), "content": content})]
    });
    format!("{}\n", json!({"messages": messages.collect::<Vec<_>>()}))
}

fn project() -> Project {
    Project::with(&[
        ("wallet.yaml", &wallet()),
        ("db/accounts.json", r#"[{"phone": "07", "balance": 200.3, "payments": []}]"#),
    ])
}

fn send(amount: f64, result: Value) -> (&'static str, Value, Value) {
    ("send_money", json!({"phone": "07", "recipient": "Juma", "amount": amount}), result)
}

#[test]
fn a_true_log_has_no_difference_and_each_chat_starts_afresh() {
    let project = project();
    let chat = log(&[
        ("get_account", json!({"phone": "08"}), json!({"error": "no_such_account"})),
        ("think", json!({}), json!("")),
        send(150.0, json!({"fee": 2.5, "balance": 200.3 - 152.5})),
        send(50.0, json!({"error": "insufficient_funds"})),
    ]);
    project.write("log.jsonl", format!("\u{feff}{chat}\r\n{chat}"));
    let said = project.run("replay log.jsonl --schema wallet.yaml --db db");
    assert_has(&String::from_utf8_lossy(&said.stderr), &["No difference in 6 calls of 2 chats", "2 calls of `think`"]);
    assert!(said.status.success());
}

#[test]
fn each_difference_is_listed_with_its_line_and_field() {
    let project = project();
    let chats = [
        log(&[send(10.0, json!({"fee": 0, "balance": 190.3})), send(10.0, json!({"fee": 0, "balance": 190.3}))]),
        log(&[send(10.0, json!({"fee": 0, "balance": 190.3, "receipt": "A1"}))]),
        log(&[("get_account", json!({"phone": "07", "pin": "1"}), json!({}))]),
    ];
    project.write("log.jsonl", chats.concat());
    assert_eq!(project.run("replay log.jsonl --schema wallet.yaml --db db").status.code(), Some(1));
    assert_has(
        &project.fails("replay log.jsonl --schema wallet.yaml --db db"),
        &[
            "log.jsonl:1: call 2, send_money(",
            "result.balance = 190.3, but the schema gives 180.3",
            "log.jsonl:2: call 1",
            "result.receipt",
            "no parameter `pin`",
            "3 of 4 calls",
        ],
    );
    project.write("log.jsonl", "{\"turns\": []}\n");
    assert_has(&project.fails("replay log.jsonl --schema wallet.yaml"), &["log.jsonl:1", "messages"]);
}
