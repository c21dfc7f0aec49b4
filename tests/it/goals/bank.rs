//! The bundled bank is stateful, and goal files mean for it what they mean for any other service.

use dialogen::dialogue::Outcome;
use dialogen::dialogue::record::Dialogue;

use crate::support::{Project, parse, turns};

/// For each of ten dialogues with these `tasks`, the calls as `slot`'s value and whether they failed.
fn calls(tasks: &str, slot: &str) -> Vec<Vec<(String, bool)>> {
    let of = |dialogue: &Dialogue| {
        let calls = dialogue.turns.iter().flat_map(|turn| &turn.frames).flat_map(|frame| &frame.calls);
        calls.map(|call| (serde_json::json!(call.arguments)[slot].to_string().replace('"', ""), call.failed)).collect()
    };
    generate(tasks).iter().map(of).collect()
}

fn generate(tasks: &str) -> Vec<Dialogue> {
    let goals = format!("rates: {{gives_up: 0, cancels: 0, refused: 0}}\ngoals:\n- tasks: [{tasks}]");
    Project::with(&[("goals.yaml", &goals)]).generate("--service bank --goals goals.yaml -n 10")
}

fn transfer(rest: &str) -> String {
    format!("{{service: bank, intents: transfer_money, constraints: {rest}}}")
}

#[test]
fn exact_goals_give_the_calls_that_they_describe() {
    let lookup = "{service: bank, intents: check_balance, constraints: {account_type: {changes: [checking, savings]}}}";
    let second = transfer("{amount: 10}") + ", " + &transfer("{amount: 500}, fails_first: amount");
    for (tasks, slot, expected) in [
        (transfer("{amount: [500, 50]}, fails_first: amount"), "amount", &[("500", true), ("50", false)][..]),
        (transfer("{amount: 400}, fails_first: amount"), "amount", &[("400", true)]),
        (
            transfer("{account_type: [checking, savings]}, fails_first: account_type"),
            "account_type",
            &[("checking", true), ("savings", false)],
        ),
        (transfer("{amount: {changes: [100, 200]}, recipient: {changes: [Hana, Felix]}}"), "amount", &[("200", false)]),
        (
            transfer("{amount: {changes: [100, 200]}, recipient: {changes: [Hana, Felix]}}"),
            "recipient",
            &[("Felix", false)],
        ),
        (lookup.into(), "account_type", &[("checking", false), ("savings", false)]),
        (second, "amount", &[("10", false), ("500", true)]),
    ] {
        let expected: Vec<(String, bool)> = expected.iter().map(|&(value, failed)| (value.into(), failed)).collect();
        assert_eq!(calls(&tasks, slot), vec![expected; 10], "{tasks}");
    }
    for dialogue in generate(&transfer("{amount: {flexible: 400}}, fails_first: amount")) {
        assert_eq!(dialogue.goal.unwrap().tasks[0].outcome, Outcome::Success);
    }
}

#[test]
fn localizing_changes_the_values_of_calls_and_of_the_final_state() {
    let project = Project::new();
    project.generate("--service bank -n 40");
    project.ok("localize made.jsonl --lang sw -o local.jsonl");
    project.ok("validate local.jsonl");
    let (text, local) = (project.read("local.jsonl"), parse(&project.read("local.jsonl")));
    assert!(local.len() == 40 && !text.contains("Oliver") && project.read("made.jsonl").contains("Oliver"));
    assert!(turns(&local).any(|turn| turn.frames[0].calls.iter().any(|call| call.failed)));
}
