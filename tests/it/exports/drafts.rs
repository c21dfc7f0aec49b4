//! `init --from` with a model, against a scripted server on loopback.

#[path = "../model/server.rs"]
#[allow(dead_code, clippy::duplicate_mod, reason = "the tests of models use the rest of it")]
mod server;

use serde_json::json;

use self::server::{Answer, Server};
use crate::support::{Project, assert_has};

#[test]
fn a_model_drafts_kinds_values_and_results_and_its_junk_is_not_taken() {
    let server = Server::new(|seen| {
        let answer = if seen.last().contains("get_weather") {
            json!({"kind": "lookup", "values": {"city": ["Quito", "a: [b", "n/a", {}, "Quito"]},
                   "results": [{"name": "Sky: now", "values": ["clear", "overcast"]}, {"name": "city", "values": ["x"]}]})
        } else if seen.last().contains("search_hotels") {
            json!({"kind": "search", "values": {"city": ["Quito", "Accra"]}, "results": [{"name": "stars", "values": [3, 4, 5]}]})
        } else {
            json!("I cannot say.")
        };
        Answer::text(format!("```json\n{answer}\n```"))
    });
    let project = Project::with(&[("tools.json", include_str!("../../../examples/tools/tools.json"))]);
    let init = |more: &str| {
        let line = format!(
            "init made --from tools.json --model openai:scripted --attempts 2 --base-url {} {more}",
            server.url
        );
        let output = project
            .command(&line)
            .env("OPENAI_API_KEY", "sk-test")
            .env("OPENAI_BASE_URL", &server.url)
            .output()
            .unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_has(&init("--dry-run").1, &["Parameters that need values: city", "About 3 requests"]);
    assert!(server.seen().is_empty() && !project.path("made").exists());

    let (ok, said) = init("");
    assert!(ok, "{said}");
    assert_has(&said, &["no usable draft of `book_room`", "Sent 4 requests"]);
    assert_has(
        &project.read("made/schema.yaml"),
        &["values: [Quito, \"a: [b\"]}  # TODO: a model drafted", "results: [sky_now]"],
    );
    assert_has(&project.read("made/hotel.csv"), &["stars", "Accra"]);
    project.generate("--schema made/schema.yaml -n 30");

    assert!(!init("").0 && init("--force").0);
    assert_eq!(server.seen().len(), 4);
}
