//! `dialogen label`: the labels of logs, offline and from a model.

mod logs;
mod model;

use dialogen::dialogue::record::Turn;
use serde_json::{Value, json};

use crate::support::*;

const TAXI: [&str; 6] = [
    "I need a taxi from Central Station to Sunrise Mall",
    "What time do you want to leave?",
    "7:30 pm",
    "Zzyzx qwfp.",
    "Thank you.",
    "Goodbye.",
];

/// A line of chat JSON Lines, in which the user and the assistant take turns.
fn chat(texts: &[&str]) -> String {
    let messages = texts.iter().zip(["user", "assistant"].iter().cycle());
    json!({"messages": Vec::from_iter(messages.map(|(text, role)| json!({"role": role, "content": text})))}).to_string()
        + "\n"
}

/// The labels of a turn with their canonical values, sorted.
fn labels(turn: &Turn) -> String {
    let mut all =
        Vec::from_iter(turn.actions().map(|it| format!("{} {} {}", it.act, it.slot, it.canonical().join("|"))));
    all.sort();
    Vec::from_iter(all.iter().map(|label| label.trim())).join(", ")
}

fn doubtful(project: &Project, name: &str) -> Vec<u64> {
    let run: Value = serde_json::from_str(&project.read(name)).unwrap();
    run["doubtful"].as_array().unwrap().iter().map(|doubt| doubt["turn"].as_u64().unwrap()).collect()
}

#[test]
fn a_chat_gets_its_acts_values_and_states() {
    let project = Project::with(&[("log.jsonl", &chat(&TAXI))]);
    project.ok("label log.jsonl --service taxi -o out.jsonl");
    let turns = &parse(&project.read("out.jsonl"))[0].turns;
    assert_eq!(marked(&turns[0]), "I need a taxi from [Central Station] to [Sunrise Mall]");
    assert_has(&labels(&turns[0]), &["destination Sunrise Mall", "pickup Central Station", "intent book_taxi"]);
    assert_eq!([1, 2, 3].map(|at| labels(&turns[at])), ["REQUEST time", "INFORM time 19:30", ""]);
    let state = turns[2].frames[0].state.as_ref().unwrap();
    assert_eq!((state.active_intent.as_str(), state.canonical_values.0.len()), ("book_taxi", 3));
    let doubtful = doubtful(&project, "out.run.json");
    assert!(doubtful.contains(&3) && !doubtful.contains(&2), "{doubtful:?}");
}

#[test]
fn the_sheet_of_a_whatsapp_export_is_checked_and_then_serves_as_seeds() {
    let line = |(at, text): (usize, &&str)| format!("31.12.26, 21:0{at} - {}: {text}\n", ["Ana", "Support"][at % 2]);
    let texts = [
        "Could do with wheels from Central Station to Sunrise Mall",
        TAXI[1],
        TAXI[2],
        TAXI[3],
        TAXI[4],
        "Is there anything else I can help you with?",
    ];
    let project = Project::with(&[("chat.txt", &String::from_iter(texts.iter().enumerate().map(line)))]);
    let output = project.run("label chat.txt --service taxi -o sheet.csv");
    assert_has(&String::from_utf8_lossy(&output.stderr), &["the assistant is Support", "of 6 turns"]);

    let mut rows = csv_rows(&project.read("sheet.csv"));
    let [labels, doubt] = ["labels", "doubt"].map(|name| rows[0].iter().position(|cell| cell == name).unwrap());
    assert_eq!((rows[3][doubt].as_str(), rows[4][doubt].as_str()), ("", "the reader does not understand these words"));
    rows[1][labels] =
        "inform_intent book_taxi\ninform pickup = Central Station\ninform destination = Sunrise Mall".into();
    rows[4][labels] = "notify_success".into();
    write_csv(&project, "sheet.csv", &rows);
    project.ok("convert sheet.csv --to jsonl -o seeds.jsonl");
    project.ok("validate seeds.jsonl");
    let made = project.generate("--seeds seeds.jsonl -n 150");
    assert!(turns(&made).any(|turn| turn.utterance.contains("do with wheels")));
}

#[test]
fn the_assistant_of_a_whatsapp_export_is_found_from_the_words() {
    let export = format!(
        "[5/3/27, 9:00:00] Bo: Hello, how can I help you?\n[5/3/27, 9:01:00] Ana: {}\n[5/3/27, 9:02:00] Bo: {}",
        TAXI[0], TAXI[1]
    );
    let project = Project::with(&[("_chat.txt", &export)]);
    let read = parse(&project.ok("label _chat.txt --service taxi -o -"));
    assert_eq!((read[0].turns.len(), labels(&read[0].turns[2]).as_str()), (3, "REQUEST time"));
}

#[test]
fn the_dialogues_of_a_stateful_service_are_read_back() {
    let project = Project::new();
    let made = project.generate("--service shop -n 6 --seed 5");
    project.ok("label made.jsonl --service shop -o out.jsonl");
    let acts = |turn: &Turn| std::collections::BTreeSet::from_iter(turn.actions().map(|it| (it.act, it.slot.clone())));
    let read = parse(&project.read("out.jsonl"));
    let right = turns(&made).zip(turns(&read)).filter(|(made, read)| acts(made) == acts(read)).count();
    assert!(right * 10 >= turns(&made).count() * 9, "{right} of {}", turns(&made).count());
}

#[test]
fn a_log_that_cannot_be_labelled_is_refused_with_the_remedy() {
    let broken = chat(&TAXI) + "{\"messages\": 3}\n";
    let files = [
        ("broken.jsonl", broken.as_str()),
        ("empty.jsonl", "{\"messages\": []}"),
        ("role.jsonl", r#"{"messages": [{"role": "Customer", "content": "a"}, {"role": "Bo", "content": "b"}]}"#),
        ("a.zip", "PK"),
        ("a.txt", "\nDear Sir"),
    ];
    let project = Project::with(&files);
    for (name, told) in [
        ("broken.jsonl", "broken.jsonl:2: this is no chat"),
        ("empty.jsonl", "no messages"),
        ("role.jsonl", "role.jsonl:1: `Bo` is not a role"),
        ("a.zip", "unzip"),
        ("a.txt", "a.txt:2: this does not begin with a date"),
        ("absent.csv", "absent.csv"),
    ] {
        assert_has(&project.fails(&format!("label {name}")), &[told]);
    }
    assert_eq!(project.files().len(), files.len());
}
