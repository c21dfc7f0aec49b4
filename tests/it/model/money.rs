//! The cache, resuming, the caps and the estimate.

use std::process::Stdio;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use rand::RngExt;
use serde_json::json;

use super::actor::{good, is_reading, reply};
use super::server::{Answer, Server};
use super::{command, generate, outcome};
use crate::support::{Project, assert_has, parse};

const RUN: &str = "--service taxi -n 10 --concurrency 2";

fn estimated_requests(said: &str) -> usize {
    said.rsplit_once("\nAbout ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok()).unwrap()
}

#[test]
fn a_finished_run_replays_with_no_server_and_shards_join_up() {
    for method in ["paraphrase", "dialogic"] {
        let (project, options) = (Project::new(), format!("--service bank -n 4 --method {method}"));
        let flawed =
            Server::new(
                |seen| if seen.number % 3 == 0 && !is_reading(seen) { Answer::text("Rubbish") } else { good(seen) },
            );
        let first = generate(&project, &flawed, &options);
        assert_has(&first.said, &["Rejected"]);
        let dead = Server::new(|_| Answer::new(0, ""));
        let again = generate(&project, &dead, &format!("{options} --concurrency 1"));
        assert!(again.dialogues == first.dialogues && again.run == first.run);
        let shards =
            ["1/2", "2/2"].map(|shard| generate(&project, &dead, &format!("{options} --shard {shard}")).dialogues);
        assert!(shards.concat() == first.dialogues && dead.seen().is_empty());
    }
}

#[test]
fn after_a_kill_only_the_requests_in_flight_are_paid_again() {
    let (project, (sender, held)) = (Project::new(), mpsc::channel());
    let sender = Mutex::new(sender);
    let server = Server::new(move |seen| {
        if matches!(seen.number, 7 | 8) {
            sender.lock().unwrap().send(()).unwrap();
            std::thread::sleep(Duration::from_secs(60));
        }
        good(seen)
    });
    let mut child =
        command(&project, &server.url, &format!("generate -o made.jsonl {RUN}")).stderr(Stdio::null()).spawn().unwrap();
    let both = [(); 2].map(|()| held.recv_timeout(Duration::from_secs(50)).is_ok());
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(both == [true; 2] && !project.path("made.jsonl").exists());
    let (ok, said) = outcome(&mut command(&project, &server.url, &format!("generate -o made.jsonl {RUN}")));
    assert!(ok && server.seen().len() == 20 + 2, "{said}");
    assert_has(&said, &["Sent 13 requests", "took 7 from", "this run has sent 22 requests"]);
    assert_eq!(parse(&project.read("made.jsonl")), generate(&Project::new(), &Server::new(good), RUN).dialogues);
}

#[test]
fn the_cap_on_requests_counts_retries_and_resumes_and_keeps_finished_work() {
    let (project, server) =
        (Project::new(), Server::new(|seen| if seen.number == 0 { Answer::new(503, "") } else { good(seen) }));
    for _ in 0..2 {
        let (ok, said) = outcome(&mut command(
            &project,
            &server.url,
            &format!("generate -o made.jsonl --force {RUN} --max-requests 9"),
        ));
        assert!(!ok && server.seen().len() == 9, "{said}");
        assert_has(&said, &["reached --max-requests 9", "of 10 dialogues finished"]);
        assert!((3..=4).contains(&parse(&project.read("made.jsonl")).len()));
        assert_has(&project.read("made.run.json"), &["\"complete\": false"]);
        project.ok("validate made.jsonl");
    }
    let made = generate(&project, &server, &format!("{RUN} --max-requests 21"));
    assert!(made.dialogues.len() == 10 && server.seen().len() == 21);
}

#[test]
fn the_cap_on_cost_holds_across_resumes_with_or_without_usage() {
    for reports in [true, false] {
        // This server bills a token for every two bytes, and the whole limit of the reply.
        let bill =
            |seen: &super::server::Seen| (seen.last().len() as u64 / 2, seen.body["max_tokens"].as_u64().unwrap());
        let server = Server::new(move |seen| {
            let usage = reports.then(|| json!({"prompt_tokens": bill(seen).0, "completion_tokens": bill(seen).1}));
            Answer::new(200, json!({"choices": [{"message": {"content": reply(seen)}}], "usage": usage}))
        });
        let project = Project::new();
        for cap in [0.02, 0.02, 0.03] {
            let line = format!(
                "generate -o made.jsonl --force --service bank -n 100 --input-price 1 --output-price 4 --max-cost {cap}"
            );
            let (ok, said) = outcome(&mut command(&project, &server.url, &line));
            let cost =
                server.seen().iter().map(bill).map(|(input, output)| input + 4 * output).sum::<u64>() as f64 / 1e6;
            assert!(!ok && said.contains("could pass --max-cost") && cost <= cap && cost > cap / 4.0, "{cost}: {said}");
        }
    }
}

#[test]
fn a_dry_run_shows_the_first_prompt_and_foretells_the_requests() {
    for method in ["paraphrase", "dialogic"] {
        let (project, server, options) =
            (Project::new(), Server::new(good), format!("--service bank -n 4 --method {method}"));
        let (ok, said) = outcome(&mut command(
            &project,
            &server.url,
            &format!("generate {options} --dry-run --input-price 1 --output-price 2"),
        ));
        assert!(ok && server.seen().is_empty() && project.files().is_empty(), "{said}");
        generate(&project, &server, &format!("{options} --concurrency 1"));
        let seen = server.seen();
        assert_has(&said, &[seen[0].first(), seen[0].last(), "with likely retries and read-backs", "costing 0.0"]);
        assert!((seen.len()..=2 * seen.len()).contains(&estimated_requests(&said)), "{}: {said}", seen.len());
    }
}

#[test]
fn a_dry_run_foretells_the_retries_of_a_model_that_fails_a_tenth_of_its_lines() {
    let server = Server::new(|seen| {
        let rng = &mut dialogen::random::stream(&[seen.body["seed"].as_u64().unwrap()]);
        let reply = reply(seen);
        let lines = reply.lines().filter(|_| is_reading(seen) || !rng.random_bool(0.1));
        Answer::text(lines.collect::<Vec<_>>().join("\n"))
    });
    let (project, options) = (Project::new(), "--service taxi -n 30");
    let said = outcome(&mut command(&project, &server.url, &format!("generate {options} --dry-run"))).1;
    generate(&project, &server, options);
    let (estimated, sent) = (estimated_requests(&said), server.seen().len());
    assert!(sent > 70 && estimated.abs_diff(sent) * 5 < sent, "{estimated} and {sent}");
}

#[test]
fn the_report_has_the_rejections_and_the_cost() {
    let project = Project::new();
    let flawed = Server::new(|seen| if seen.number == 0 { Answer::text("Rubbish") } else { good(seen) });
    let made = generate(&project, &flawed, "--service bank -n 1 --input-price 1 --output-price 4");
    let report: serde_json::Value = serde_json::from_str(&project.ok("report made.jsonl -o -")).unwrap();
    let model = &report["run"]["model"];
    let tokens = |key: &str| model["usage"][key].as_f64().unwrap();
    let cost = (tokens("input_tokens") + 4.0 * tokens("output_tokens")) / 1e6;
    assert!(cost > 0.0 && (model["cost"].as_f64().unwrap() - cost).abs() < 1e-9, "{model}");
    assert!(*model == made.run["model"] && !model["rejections"].as_object().unwrap().is_empty(), "{model}");
}
