//! Translation by a model, against the scripted server on loopback.

use dialogen::dialogue::record::Dialogue;
use serde_json::json;

use super::{LOCALIZE, backwards, ids, project};
use crate::model::actor::{is_reading, read};
use crate::model::server::{Answer, Seen, Server};
use crate::model::{command, outcome};
use crate::support::{Project, assert_has, parse, turns};

/// A model that translates each line, and then has `spoil` change it. That gets the line as it was asked for too.
pub fn translator(spoil: impl Fn(&str, String) -> String + Send + Sync + 'static) -> Server {
    Server::new(move |seen: &Seen| translate(seen, &spoil))
}

fn translate(seen: &Seen, spoil: impl Fn(&str, String) -> String) -> Answer {
    if is_reading(seen) {
        return Answer::text(read(seen, |line, options| {
            (line.contains("nhầm") && options[0] == "yes").then_some("no")
        }));
    }
    let numbered = seen
        .last()
        .lines()
        .filter_map(|line| line.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok()));
    let lines = numbered.map(|(number, line)| {
        let line = line.split_once(": ").unwrap().1;
        let (text, values) = line.split_once(" (keep: ").unwrap_or((line, ""));
        let values: Vec<&str> = values.trim_end_matches(')').split(" | ").filter(|value| !value.is_empty()).collect();
        format!("{number}. {}\n", spoil(text, backwards(text, &values)))
    });
    Answer::text(lines.collect::<String>())
}

fn run(project: &Project, server: &Server, options: &str) -> String {
    outcome(&mut command(project, &server.url, &format!("{LOCALIZE} -o vi.jsonl --force {options}"))).1
}

#[track_caller]
fn written(project: &Project) -> Vec<Dialogue> {
    project.ok("validate vi.jsonl");
    parse(&project.read("vi.jsonl"))
}

#[test]
fn a_model_translates_around_the_local_values_and_is_paid_once() {
    let (project, server) = (project(), translator(|_, line| line));
    let said = run(&project, &server, "");
    let dialogues = written(&project);
    assert_eq!(ids(&dialogues), ["stay", "typed", "puzzled"], "{said}");
    assert!(turns(&dialogues).all(|turn| turn.source.as_deref() == Some("translation")), "{said}");
    assert_has(&said, &["dialogue yurt", "The model wrote 22 of 22 lines"]);
    let asked = server.seen();
    // It never sees an old name, nor a dialogue that is left out anyway.
    assert!(asked.iter().all(|seen| ["Marrowgate", "Copper", "yurt"].iter().all(|old| !seen.last().contains(old))));
    assert!(asked.iter().any(|seen| seen.first().contains("from English into Vietnamese")));
    run(&project, &server, "");
    assert_eq!((server.seen().len(), written(&project)), (asked.len(), dialogues));
}

#[test]
fn a_bad_translation_gives_way_to_the_pack() {
    type Spoil = fn(&str, String) -> String;
    let spoils: [(Spoil, &str); 5] = [
        (|_, _| "Tôi muốn chỗ đó.".into(), "value lost"),
        (|_, line| line + " Cho 7 người.", "value added"),
        (|old, _| old.into(), "wrong language"),
        (|_, line| line + " I need an inn.", "wrong language"),
        (|_, line| line + " Tôi nhầm.", "meaning changed"),
    ];
    for (spoil, reason) in spoils {
        let server =
            translator(move |old, line| if old.starts_with("I need an inn") { spoil(old, line) } else { line });
        let project = project();
        assert_has(&run(&project, &server, ""), &[&format!("Rejected: 3 {reason}.")]);
        let stay = &written(&project)[0];
        assert_eq!([0, 1].map(|turn| stay.turns[turn].source.clone().unwrap()), ["template", "translation"]);
    }
}

#[test]
fn a_turn_that_neither_can_word_leaves_its_dialogue_out() {
    let (project, server) =
        (project(), translator(|old, line| if old.contains("come again") { old.into() } else { line }));
    let said = run(&project, &server, "--one-at-a-time --no-read-back");
    assert_has(&said, &["dialogue puzzled: turn 3: the model's translation was rejected (wrong language)"]);
    assert_eq!(ids(&written(&project)), ["stay", "typed"]);
}

#[test]
fn a_dry_run_sends_nothing_and_a_cap_holds() {
    let (project, server) = (project(), translator(|_, line| line));
    assert_has(&run(&project, &server, "--dry-run"), &["1. customer: I need an inn in", "with likely retries"]);
    assert!(server.seen().is_empty() && !project.path("vi.jsonl").exists());
    let capped = run(&project, &server, "--max-requests 1 --concurrency 1 --no-read-back");
    assert_has(&capped, &["with 1 of 4 dialogues finished", "raise the cap"]);
    assert_eq!((server.seen().len(), written(&project).len()), (1, 1));
    run(&project, &server, "--max-requests 3 --concurrency 1 --no-read-back");
    assert_eq!((server.seen().len(), written(&project).len()), (3, 3));
}

#[test]
fn a_filtered_or_overlong_prompt_affects_only_its_own_dialogue() {
    let clean = project();
    run(&clean, &translator(|_, line| line), "");
    for (code, report) in [("content_filter", "blocked by a content filter"), ("context_length_exceeded", "too long")] {
        // The server refuses every prompt with one turn of `puzzled`, which the pack cannot realize.
        let server = Server::new(move |seen: &Seen| match seen.last().contains("come again") {
            true => Answer::new(400, json!({"error": {"message": "No.", "code": code}})),
            false => translate(seen, |_, line| line),
        });
        let project = project();
        assert_has(&run(&project, &server, ""), &["Prompts refused: ", report, "dialogue puzzled: turn 3"]);
        assert_eq!(written(&project), written(&clean)[..2]);
    }
}

#[test]
fn a_speakers_name_before_a_line_is_removed() {
    let clean = project();
    run(&clean, &translator(|_, line| line), "");
    for (name, options) in
        [("Ines: ", ""), ("**Dr. Okafor:** ", "--one-at-a-time --no-read-back"), ("[Ines] ", ""), ("Agent: ", "")]
    {
        let project = project();
        let said = run(&project, &translator(move |_, line| format!("{name}{line}")), options);
        assert_eq!(written(&project), written(&clean), "{name}{said}");
    }
}
