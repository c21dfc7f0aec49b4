//! A model chooses the labels.

use serde_json::json;

use super::{TAXI, chat, doubtful, labels};
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::*;

#[test]
fn a_model_labels_the_doubtful_turns_in_one_request_and_only_failed_turns_are_asked_again() {
    let texts = [TAXI[0], TAXI[1], TAXI[2], TAXI[3], "Qwzx vlorp snee", "Xqy jjk."];
    let project = Project::with(&[("log.jsonl", &chat(&texts))]);
    let server = Server::new(|seen| {
        // The fifth turn has a value that is not on its menu, and the last one always gets a user's act.
        let place = if seen.number == 0 { "unlisted_value" } else { "Inform destination=vlorp snee" };
        let reply = json!({"3": ["request fare"], "4": ["notify_success"], "5": [place], "6": ["request_alts"]});
        Answer::text(reply.to_string())
    });
    let (ok, said) =
        outcome(&mut command(&project, &server.url, "label log.jsonl --service taxi -o out.jsonl --attempts 2"));
    assert!(ok, "{said}");
    let seen = server.seen();
    let asked = Vec::from_iter(seen.iter().map(|seen| seen.last().rsplit_once("Label these turns: ").unwrap().1));
    assert!(asked.len() == 2 && asked[0].ends_with("4, 5, 6") && !asked[0].contains('3'), "{asked:?}");
    assert!(asked[1].ends_with("5, 6") && !asked[1].contains('4'), "{asked:?}");

    let has_menu = |at: usize, turn: &str| {
        seen[at].body["response_format"]["json_schema"]["schema"]["properties"][turn]["items"]["enum"].is_array()
    };
    assert!(has_menu(0, "5") && !has_menu(1, "5") && has_menu(1, "6"));

    let turns = &parse(&project.read("out.jsonl"))[0].turns;
    assert_eq!(marked(&turns[4]), "Qwzx [vlorp snee]");
    assert_eq!([2, 3, 5].map(|at| labels(&turns[at])), ["INFORM time 19:30", "NOTIFY_SUCCESS", ""]);
    assert_eq!(turns[4].frames[0].state.as_ref().unwrap().canonical_values.get("destination").unwrap(), "vlorp snee");
    // Labels that only the model found still need a person.
    let doubtful = doubtful(&project, "out.run.json");
    assert!(doubtful.ends_with(&[3, 4, 5]) && !doubtful.contains(&2), "{doubtful:?}");
}

#[test]
fn a_doubt_ends_if_the_model_agrees_with_the_reader() {
    let texts = [TAXI[0], "Well, and when?", "Thanks, I suppose, whatever", "Right then, so long"];
    let project = Project::with(&[("log.jsonl", &chat(&texts))]);
    project.ok("label log.jsonl --service taxi -o offline.jsonl");
    let turns = parse(&project.read("offline.jsonl")).remove(0).turns;
    let mut doubts = doubtful(&project, "offline.run.json").into_iter();
    let at = doubts.find(|&at| at > 0 && !labels(&turns[at as usize]).is_empty()).unwrap();
    let reply = json!({(at + 1).to_string(): Vec::from_iter(labels(&turns[at as usize]).split(", "))}).to_string();
    let server = Server::new(move |_| Answer::text(&reply));
    let (ok, said) = outcome(&mut command(&project, &server.url, "label log.jsonl --service taxi -o out.jsonl"));
    assert!(ok && !doubtful(&project, "out.run.json").contains(&at), "{said}");
}

#[test]
fn a_dry_run_counts_the_requests_and_sends_none() {
    let project = Project::with(&[("log.jsonl", &chat(&TAXI).repeat(3))]);
    let server = Server::new(|_| Answer::text(""));
    let (ok, said) = outcome(&mut command(&project, &server.url, "label log.jsonl --service taxi --dry-run"));
    assert!(ok && server.seen().is_empty() && project.files() == ["log.jsonl"], "{said}");
    assert_has(&said, &["3 requests", "4. agent: Zzyzx"]);
}
