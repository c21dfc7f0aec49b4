//! The command: its keys, files, figures and limits, and assistants that misbehave.

use std::sync::Arc;
use std::time::Duration;

use dialogen::commands::{AgentOptions, SimulateOptions};
use dialogen::simulate::{Agent, AgentError, AgentTurn, Cause};
use serde_json::{Value, json};

use super::customer::{CANCEL, shop};
use super::{cause, options, simulate};
use crate::model::server::{Answer, Seen, Server};
use crate::support::{Project, assert_has, parse};

const AGENT_KEY: &str = "agent-key-0123456789";
const MODEL_KEY: &str = "model-key-0123456789";

fn call(name: &str, arguments: &str) -> Answer {
    let calls = [json!({"id": "1", "type": "function", "function": {"name": name, "arguments": arguments}})];
    Answer::of(json!({"role": "assistant", "tool_calls": calls}), "tool_calls")
}

/// Cancels the order of [`CANCEL`] correctly.
fn correct(seen: &Seen) -> Answer {
    let messages = seen.body["messages"].as_array().unwrap();
    match messages.iter().filter(|message| message["role"] == "assistant").count() {
        0 => Answer::text("<think>Who is it?</think>Please give me your email address and the order number."),
        1 => call("find_customer", r#"{"email": "ana@example.com"}"#),
        2 => Answer::text("I'm about to cancel order B300400. Shall I go ahead?"),
        3 => Answer::text(r#"<tool_call>{"name": "cancel_order", "arguments": {"order_id": "B300400"}}</tool_call>"#),
        _ => Answer::text("The order has been cancelled."),
    }
}

/// A server that gives its conversations to `behaviours` in turn. They must run one at a time.
fn server(behaviours: &'static [fn(&Seen) -> Answer]) -> Server {
    let seeds = std::sync::Mutex::new(Vec::new());
    Server::new(move |seen| {
        let mut seeds = seeds.lock().unwrap();
        if !seeds.contains(&seen.body["seed"]) {
            seeds.push(seen.body["seed"].clone());
        }
        let at = seeds.iter().position(|seed| *seed == seen.body["seed"]).unwrap();
        drop(seeds);
        if seen.first() == "Hello." { Answer::text("Hi.") } else { behaviours[at % behaviours.len()](seen) }
    })
}

/// Runs the command, and returns its exit status and all that it prints.
fn run(project: &Project, server: &Server, options: &str) -> (i32, String) {
    let shop = "--service shop --db db --today 2027-03-01 --goals goals.yaml --concurrency 1";
    let mut command =
        project.command(&format!("simulate {shop} --agent openai:mine --agent-url {} {options}", server.url));
    command.env("AGENT_API_KEY", AGENT_KEY).env("OPENAI_API_KEY", MODEL_KEY).env("OPENAI_BASE_URL", &server.url);
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_run_gives_figures_a_report_and_conversations_for_fine_tuning() {
    let (project, _) = shop(CANCEL);
    let server = server(&[correct, correct, correct, |_| Answer::text("<script>alert(1)</script>")]);
    let (status, said) = run(&project, &server, "--trials 4 --min-success 80");
    assert_eq!(status, 1, "{said}");
    assert_has(&said, &["Passed 3 of 4", "pass^1 75.0%, pass^2 50.0%, pass^3 25.0%, pass^4 0.0%", "no_progress 1"]);
    assert_has(&said, &["shop.cancel_order 1 of 4", "en 1 of 4", "below --min-success 80"]);
    assert_has(&project.ok("show out/simulation.jsonl"), &["shop (passed)", "shop (failed: no_progress)"]);
    let first = &server.seen()[0];
    assert_has(first.first(), &["First identify the customer", "Today is Monday, 2027-03-01"]);
    assert_eq!(first.body["tools"].as_array().unwrap().len(), 9);
    let page = project.read("out/simulation.html");
    assert_has(&page, &["0_00000_en_4", "&lt;script&gt;", "Expected calls", "B300400"]);
    assert!(!page.contains("<script") && !page.contains("0_00000_en_1"));
    let run_file: Value = serde_json::from_str(&project.read("out/simulation.run.json")).unwrap();
    assert_eq!(run_file["simulation"]["interval"], json!([11.79, 98.54]));
    project.ok("convert out/simulation.jsonl --to chat -o chat.jsonl");
    let chat = project.read("chat.jsonl");
    assert_eq!(chat.lines().count(), 3);
    assert_has(&chat, &["tool_calls", "Shall I go ahead?", "cancelled"]);
    assert!(!chat.contains("Who is it?"));
}

#[test]
fn a_message_that_is_only_a_call_in_json_counts_as_that_call() {
    let (project, _) = shop(CANCEL);
    let server = server(&[|seen| match seen.body["messages"].as_array().unwrap().len() {
        4 => Answer::text(r#"{"name": "find_customer", "arguments": {"email": "ana@example.com"}}"#),
        _ => correct(seen),
    }]);
    assert_has(&run(&project, &server, "").1, &["Passed 1 of 1"]);
}

#[test]
fn each_key_goes_only_to_its_own_server_and_the_model_reads_with_examples() {
    let (project, _) = shop(CANCEL);
    let agent = Server::new(|seen| match seen.body["messages"].as_array().unwrap().len() {
        2 => Answer::text("Zqx?"),
        _ => correct(seen),
    });
    let model = Server::new(|seen| {
        let turn = seen.body["response_format"]["json_schema"]["schema"]["required"][0].as_str().unwrap();
        Answer::text(
            json!({turn: if turn == "2" { vec!["request email", "request order_id"] } else { vec![] }}).to_string(),
        )
    });
    let (status, said) = run(&project, &agent, &format!("--model openai:reader --base-url {} -o a.jsonl", model.url));
    assert_eq!(status, 0, "{said}");
    assert_has(&project.read("a.jsonl"), &["\"passed\":true", "REQUEST email order_id"]);
    for (server, own, other) in [(&agent, AGENT_KEY, MODEL_KEY), (&model, MODEL_KEY, AGENT_KEY)] {
        assert!(server.seen().iter().all(|seen| seen.head.contains(own) && !seen.head.contains(other)));
    }
    assert!(model.seen()[0].body["messages"].to_string().contains("inform_intent"));
    assert!(![said, project.read("a.run.json"), project.read("a.html")].concat().contains("-key-"));
}

#[test]
fn an_assistant_that_loops_stalls_or_breaks_fails_only_that_task() {
    let (project, _) = shop(CANCEL);
    let server = server(&[
        |_| call("list_products", "{}"),
        |_| {
            std::thread::sleep(Duration::from_secs(4));
            Answer::text("Sorry for the wait.")
        },
        |seen| if seen.body["messages"][2].is_null() { call("cancel_order", "{\"order_id\": ") } else { correct(seen) },
        |seen| if seen.body["messages"][2].is_null() { call("delete_all", "{}") } else { correct(seen) },
        |_| Answer::new(500, "oops"),
        |_| Answer::text(""),
        correct,
    ]);
    let (status, said) = run(&project, &server, "--trials 7 --timeout 2 --retries 0 -o a.jsonl");
    assert_eq!(status, 0, "{said}");
    use Cause::*;
    let failed = [NoProgress, NoReply, BrokenCall, BrokenCall, NoReply, NoReply].map(Some);
    assert_eq!(parse(&project.read("a.jsonl")).iter().map(cause).collect::<Vec<_>>(), [&failed[..], &[None]].concat());
}

#[test]
fn a_run_resumes_after_a_cap_and_a_finished_run_is_not_reused() {
    let ((project, _), server) = (shop(CANCEL), server(&[correct]));
    let (status, said) = run(&project, &server, "--trials 2 --max-requests 8 -o a.jsonl");
    assert_eq!((status, server.seen().len()), (1, 8), "{said}");
    assert_has(&said, &["--max-requests 8", "1 of 2"]);
    assert_has(&project.read("a.run.json"), &["\"complete\": false"]);
    assert_eq!(run(&project, &server, "--trials 2 --max-requests 12 -o a.jsonl --force").0, 0);
    assert_eq!(server.seen().len(), 12);
    // The assistant behind the same name may have changed.
    assert_eq!(run(&project, &server, "--trials 2 --max-requests 12 -o a.jsonl --force").0, 0);
    assert_eq!(server.seen().len(), 24);
}

#[test]
fn wrong_options_are_refused_before_anything_is_sent() {
    let (project, server) = (Project::with(&[("a.html", "mine")]), server(&[correct]));
    let agent = format!("--service taxi --agent openai:x --agent-url {}", server.url);
    assert_has(&project.fails("simulate"), &["--agent openai:NAME"]);
    assert_has(&project.fails("simulate --agent openai:x"), &["--agent-url"]);
    assert_has(&project.fails("simulate --agent local:x"), &["llama-server"]);
    assert_has(&project.fails(&format!("simulate {agent} --dry-run")), &["drop --dry-run"]);
    assert_has(&project.fails(&format!("simulate {agent} -o a.jsonl")), &["a.html", "--force"]);
    assert!(server.seen().is_empty());
}

#[test]
fn a_custom_assistant_that_stalls_or_panics_fails_only_that_task() {
    struct Unreliable;
    impl Agent for Unreliable {
        fn respond(&self, turn: AgentTurn) -> Result<String, AgentError> {
            assert!(!turn.conversation.ends_with('1'));
            while turn.conversation.ends_with('2') {
                std::thread::park();
            }
            turn.call("transfer_to_agent", &json!({"summary": "It is too hard."}))?;
            Ok("A colleague will take over.".into())
        }
    }
    let (project, settings) = shop(CANCEL);
    let agent = AgentOptions { custom: Some(Arc::new(Unreliable)), ..Default::default() };
    let mut options = SimulateOptions { trials: 3, ..options(&project, settings, 1, agent) };
    options.model.timeout = Duration::from_secs(2);
    let causes: Vec<_> = simulate(&project, &options).1.iter().map(cause).collect();
    assert_eq!(causes, [Cause::NoReply, Cause::NoReply, Cause::GaveUp].map(Some));
}
