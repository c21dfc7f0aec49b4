//! Generation with a model, against a scripted server on loopback.

pub mod actor;
mod augment;
mod collect;
mod custom;
mod dialogic;
mod faults;
mod money;
mod packs;
mod providers;
mod reader;
mod rewrites;
mod self_chat;
pub mod server;
mod stateful;
mod user_turns;

use std::process::Command;

use dialogen::dialogue::record::Dialogue;
use serde_json::Value;

use crate::support::{Project, parse};
use server::Server;

const KEY: &str = "sk-test-0123456789abcdef";

/// The command `line`, with a key, against `url`.
pub fn command(project: &Project, url: &str, line: &str) -> Command {
    let mut command = project.command(&format!("{line} --model openai:scripted --base-url {url}"));
    command.env("OPENAI_API_KEY", KEY).env("OPENAI_BASE_URL", url);
    command
}

/// Whether the command succeeded, and all that it printed.
#[track_caller]
pub fn outcome(command: &mut Command) -> (bool, String) {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)) && !said.contains("panicked") && !said.contains(KEY), "{said}");
    (output.status.success(), said)
}

/// What a run wrote and said.
struct Made {
    dialogues: Vec<Dialogue>,
    run: Value,
    said: String,
}

/// Runs `generate`, which must succeed with dialogues that pass `validate` at their first draft.
#[track_caller]
fn generate(project: &Project, server: &Server, options: &str) -> Made {
    let (ok, said) = outcome(&mut command(project, &server.url, &format!("generate -o made.jsonl --force {options}")));
    assert!(ok, "{said}");
    project.ok("validate made.jsonl");
    let run: Value = serde_json::from_str(&project.read("made.run.json")).unwrap();
    assert_eq!(run["counts"]["redrawn"], 0, "{said}");
    Made { dialogues: parse(&project.read("made.jsonl")), run, said }
}

/// What `generate` says, which must fail and write nothing.
#[track_caller]
fn fails(project: &Project, server: &Server, options: &str) -> String {
    let (ok, said) = outcome(&mut command(project, &server.url, &format!("generate -o made.jsonl {options}")));
    assert!(!ok && !project.path("made.jsonl").exists(), "{said}");
    said
}
