//! A model chooses the labels.

use serde_json::json;

use super::{TAXI, chat, doubtful, labels};
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::*;

#[test]
fn a_model_labels_a_dialogue_in_one_request_and_only_failed_turns_are_asked_again() {
    let texts = ["Get me to old mill lane from Central Station", TAXI[1], TAXI[2], TAXI[3], TAXI[4], TAXI[5]];
    let project = Project::with(&[("log.jsonl", &chat(&texts))]);
    let server = Server::new(|seen| {
        // The third turn first gets a value that is not in its words, and the last one always gets a user's act.
        let time = if seen.number == 0 { "inform time = 8 pm" } else { "Inform time=19:30" };
        let first =
            ["inform_intent book_taxi", "inform destination = old mill lane", "inform pickup = Central Station"];
        let reply = json!({"1": first, "2": ["request pickup"], "3": [time], "4": ["notify_success"], "5": ["thank_you"], "6": ["request_alts"]});
        Answer::text(reply.to_string())
    });
    let (ok, said) =
        outcome(&mut command(&project, &server.url, "label log.jsonl --service taxi -o out.jsonl --attempts 2"));
    assert!(ok, "{said}");
    let seen = server.seen();
    assert_has(seen[0].last(), &["candidate: pickup = Central Station", "Label these turns: 1, 2, 3, 4, 5, 6"]);
    let asked =
        seen[1..].iter().flat_map(|seen| seen.last().rsplit_once("Label these turns: ").unwrap().1.lines().next());
    assert_eq!(Vec::from_iter(asked).join(", "), "3, 6");

    let has_menu = |at: usize| seen[at].body["response_format"].to_string().contains("inform time = 7:30 pm");
    assert!(!has_menu(0) && has_menu(1));

    let turns = &parse(&project.read("out.jsonl"))[0].turns;
    assert_eq!(marked(&turns[0]), "Get me to [old mill lane] from [Central Station]");
    assert_eq!(
        [1, 2, 3, 5].map(|at| labels(&turns[at])),
        ["REQUEST pickup", "INFORM time 19:30", "NOTIFY_SUCCESS", "GOODBYE"]
    );
    assert_eq!(
        turns[2].frames[0].state.as_ref().unwrap().canonical_values.get("destination").unwrap(),
        "old mill lane"
    );
    // The reader is sure that the second turn asks for the time, and the model did not label the last turn.
    let doubtful = doubtful(&project, "out.run.json");
    assert!(doubtful.contains(&1) && doubtful.contains(&5) && !doubtful.contains(&3), "{doubtful:?}");
}

#[test]
fn a_dry_run_counts_the_requests_and_sends_none() {
    let project = Project::with(&[("log.jsonl", &chat(&TAXI).repeat(3))]);
    let server = Server::new(|_| Answer::text(""));
    let (ok, said) = outcome(&mut command(&project, &server.url, "label log.jsonl --service taxi --dry-run"));
    assert!(ok && server.seen().is_empty() && project.files() == ["log.jsonl"], "{said}");
    assert_has(&said, &["3 requests", "1. customer: I need a taxi"]);
}
