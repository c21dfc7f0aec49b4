//! `augment --model`.

use super::actor::{is_reading, read, rewrite};
use super::server::{Answer, Server};
use super::{command, outcome};
use crate::corpora::augment::{Marked, TRAVEL, marked};
use crate::support::{Project, assert_has, parse};

/// A model that writes with `change`, and that finds the wrong meaning in lines with the word "never".
fn writer(change: fn(&str) -> String) -> Server {
    let doubt = |line: &str, _: &[&str]| line.contains("never").then_some("no");
    Server::new(move |seen| Answer::text(if is_reading(seen) { read(seen, doubt) } else { rewrite(seen, change) }))
}

fn reworded(line: &str) -> String {
    format!("{} kindly", line.trim_end_matches('?').replace("[kitchen]", "[cellar]"))
}

fn augment(project: &Project, server: &Server, options: &str) -> (bool, String) {
    let line = format!("augment nlu.yml --lang en -n 300 --model-examples 2 -o more.jsonl --force {options}");
    outcome(&mut command(project, &server.url, &line))
}

fn written(project: &Project) -> Vec<Marked> {
    project.ok("validate more.jsonl");
    parse(&project.read("more.jsonl")).iter().map(marked).collect()
}

#[test]
fn the_sentences_and_values_of_a_model_are_written_and_recombined() {
    let (project, server) = (Project::with(&[("nlu.yml", TRAVEL)]), writer(reworded));
    let (ok, said) = augment(&project, &server, "--dry-run");
    assert!(ok && server.seen().is_empty() && said.contains("[Lima](city.from)"), "{said}");

    let (ok, said) = augment(&project, &server, "");
    assert!(ok && said.contains("The model wrote 10 of 10 examples"), "{said}");
    let new = written(&project);
    let count = |words: &str| new.iter().filter(|sentence| sentence.text.contains(words)).count();
    assert!(new.iter().any(|sentence| sentence.intent == "greet" && sentence.text == "Hello kindly"));
    assert!(count("kindly") > 40 && count("[cellar](location)") > 2, "{new:?}");

    let (first, sent) = (project.read("more.jsonl"), server.seen().len());
    assert!(augment(&project, &server, "").0 && server.seen().len() == sent && project.read("more.jsonl") == first);
}

#[test]
fn lines_that_do_not_fit_their_labels_are_rejected() {
    let project = Project::with(&[("nlu.yml", TRAVEL)]);
    let server = writer(|line| match line {
        _ if line.contains("[Lima]") => line.replace("[Monday](date)", "badday"),
        _ if line.contains("[NYC]") => format!("{line} [badday](date)"),
        _ if line.contains("[Dakar]") => format!("{line} and in Hanoi badday"),
        _ if line.contains("[Hanoi]") => format!("never badday {line}"),
        _ if line.contains("[$40]") => format!("{line} **badday**"),
        _ if line.contains("[250 euros]") => format!("{line} 7 times badday"),
        "Hello" => "Здравствуйте, добрый вам день badday".into(),
        "Good morning" => "Good morning!".into(),
        _ => reworded(line),
    });
    let (ok, said) = augment(&project, &server, "--attempts 1");
    assert!(ok, "{said}");
    let reasons =
        ["1 value lost", "3 value added", "1 meaning changed", "1 not in the form", "1 wrong language", "1 unchanged"];
    assert_has(&said, &reasons);
    assert!(written(&project).iter().all(|sentence| !sentence.text.contains("badday")));
}

#[test]
fn a_model_that_cannot_read_its_lines_back_adds_none() {
    let project = Project::with(&[("nlu.yml", TRAVEL)]);
    let server =
        Server::new(|seen| Answer::text(if is_reading(seen) { "yes".into() } else { rewrite(seen, reworded) }));
    let (ok, said) = augment(&project, &server, "");
    assert!(
        !ok && said.contains("nearly all of the model's work was rejected") && !project.path("more.jsonl").exists(),
        "{said}"
    );
}

#[test]
fn a_cap_keeps_what_the_model_has_written() {
    let (project, server) = (Project::with(&[("nlu.yml", TRAVEL)]), writer(reworded));
    let (ok, said) = augment(&project, &server, "--max-requests 4 --concurrency 1");
    assert!(!ok && said.contains("only a part") && server.seen().len() == 4, "{said}");
    assert!(written(&project).iter().any(|sentence| sentence.text.contains("kindly")));
}
