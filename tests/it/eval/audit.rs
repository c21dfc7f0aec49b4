use dialogen::dialogue::record::{Action, Dialogue, Turn};
use dialogen::dialogue::{Act, Speaker};
use serde_json::{Value, json};

use super::{dialogue, turn};
use crate::support::{Project, assert_has};

fn write(project: &Project, name: &str, dialogues: &[Dialogue]) {
    project.write(name, String::from_iter(dialogues.iter().map(|own| serde_json::to_string(own).unwrap() + "\n")));
}

/// The findings of an audit that must have some.
fn findings(project: &Project, options: &str) -> Vec<Value> {
    let output = project.run(&format!("audit {options} --json"));
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A turn of the service `service`, with the acts in `acts`, each written as `ACT slot value`.
fn labelled(service: &str, speaker: &str, marked: &str, acts: &[&str]) -> Value {
    let mut turn = turn(speaker, marked, &[]);
    turn["frames"][0]["service"] = service.into();
    for words in acts.iter().map(|act| act.split(' ').collect::<Vec<_>>()) {
        let action =
            json!({"act": words[0], "slot": words.get(1).unwrap_or(&""), "values": words.get(2..).unwrap_or(&[])});
        turn["frames"][0]["actions"].as_array_mut().unwrap().push(action);
    }
    turn
}

#[test]
fn generated_dialogues_pass_and_spoiled_turns_are_listed_in_their_language() {
    let project = Project::new();
    let mut dialogues = project.generate("-n 4 --service restaurant --lang en,id");
    assert_eq!(project.ok("audit made.jsonl"), "");

    let is_yes = |turn: &Turn| turn.speaker == Speaker::User && turn.actions().eq([&Action::bare(Act::Affirm)]);
    let mut spoiled = Vec::new();
    for (language, words) in [("en", "No, that is wrong. Cancel it, please."), ("id", "Tidak, batalkan saja.")] {
        let mut own = dialogues.iter_mut().filter(|own| own.language.as_deref() == Some(language));
        let (at, dialogue) = own.find_map(|own| Some((own.turns.iter().position(is_yes)?, own))).unwrap();
        dialogue.turns[at].utterance = words.into();
        spoiled.push(json!([dialogue.dialogue_id, language, at]));
    }
    write(&project, "made.jsonl", &dialogues);
    let found = findings(&project, "made.jsonl");
    assert!(found[0]["score"].as_f64() >= found[1]["score"].as_f64());
    let mut places: Vec<Value> =
        found.iter().map(|own| json!([own["dialogue_id"], own["language"], own["turn"]])).collect();
    places.sort_by_key(|place| place[1].to_string());
    assert_eq!(places, spoiled);
    found.iter().for_each(|own| assert_has(own["reason"].as_str().unwrap(), &["express a no"]));

    project.ok("report made.jsonl");
    assert_has(&project.read("made.report.html"), &["id=\"findings\"", found[0]["reason"].as_str().unwrap()]);
}

#[test]
fn corrections_and_other_extra_words_of_templates_are_not_listed() {
    let project = Project::with(&[("goals.yaml", "rates: {corrects: 1}")]);
    let mut dialogues = project.generate("-n 30 --service movie --goals goals.yaml");
    // With other ids, the dialogues cannot be generated again, so the classifiers must judge them.
    dialogues.iter_mut().for_each(|own| own.dialogue_id = format!("copy-{}", own.dialogue_id).into());
    write(&project, "made.jsonl", &dialogues);
    assert_eq!(project.ok("audit made.jsonl"), "");
}

#[test]
fn unchanged_turns_pass_however_rare_their_words_are_and_a_changed_label_does_not() {
    let project = Project::with(&[("goals.yaml", "rates: {corrects: 1}")]);
    let mut dialogues = project.generate("-n 60 --service restaurant --goals goals.yaml --noise 1 --seed 7");
    assert_eq!(project.ok("audit made.jsonl"), "");

    let is_yes = |turn: &&mut Turn| turn.actions().eq([&Action::bare(Act::Affirm)]);
    let turn = dialogues[..10].iter_mut().flat_map(|own| &mut own.turns).find(is_yes).unwrap();
    turn.frames[0].actions[0].act = Act::Negate;
    let words = turn.utterance.clone();
    write(&project, "made.jsonl", &dialogues[..10]);
    assert_eq!(Vec::from_iter(findings(&project, "made.jsonl").iter().map(|own| &own["utterance"])), [&json!(words)]);
}

#[test]
fn each_kind_of_disagreement_has_its_reason() {
    let user = |service, marked, acts: &[&str]| labelled(service, "USER", marked, acts);
    let cases = [
        (
            user("taxi", "I need a taxi to [pickup Central Station].", &["INFORM_INTENT intent book_taxi"]),
            "as destination",
        ),
        (user("restaurant", "What is their phone number?", &["REQUEST address"]), "a request for phone"),
        (user("restaurant", "Find me a restaurant.", &["INFORM_INTENT intent book_table"]), "intent find_restaurant"),
        (
            user("restaurant", "Find me a restaurant in Alderport.", &["INFORM_INTENT intent find_restaurant"]),
            "`Alderport`",
        ),
        (
            labelled("restaurant", "SYSTEM", "No, they have no outdoor seating.", &["INFORM outdoor_seating True"]),
            "express a no",
        ),
        (user("restaurant", "Could I get their phone number, please?", &["REQUEST phone"]), ""),
        (user("taxi", "Get me a cab from [pickup Central Station].", &["INFORM_INTENT intent book_taxi"]), ""),
    ];
    let lines =
        cases.iter().enumerate().map(|(at, (turn, _))| dialogue(&at.to_string(), "en", std::slice::from_ref(turn)));
    let project = Project::with(&[("own.jsonl", &String::from_iter(lines))]);
    let found = findings(&project, "own.jsonl");
    for (at, (turn, expected)) in cases.iter().enumerate() {
        let reason = found
            .iter()
            .find(|own| own["dialogue_id"].as_str() == Some(&at.to_string()))
            .and_then(|own| own["reason"].as_str());
        assert_eq!(reason.is_some(), !expected.is_empty(), "{turn}: {reason:?}");
        assert_has(reason.unwrap_or_default(), &[expected]);
    }
}

#[test]
fn a_corpus_with_no_schema_and_no_pack_is_checked_against_itself() {
    let names = ["Avo", "Bero", "Cima", "Dolo", "Eska", "Firo", "Guna", "Hopa", "Ilme", "Jaro"];
    let talk = |at: usize, opening: &str| {
        let (name, other) = (names[at % 10], names[at / 10]);
        let turns = [
            labelled("boat", "USER", &format!("{name} {opening} {other}"), &["INFORM_INTENT intent rent"]),
            labelled("boat", "SYSTEM", &format!("kiam vi venos {name}"), &["REQUEST day"]),
            labelled("boat", "USER", &format!("{other} kiom kostas tio {name}"), &["REQUEST price"]),
            labelled("boat", "USER", &format!("{other} ne nuligu tion {name}"), &["NEGATE"]),
        ];
        dialogue(&format!("d{at}"), "eo", &turns)
    };
    let lines = (0..40).map(|at| talk(at, if at == 7 { "kiom kostas tio" } else { "mi volas lui boaton" }));
    let project = Project::with(&[("own.jsonl", &String::from_iter(lines))]);
    let said = project.fails("audit own.jsonl");
    assert_has(&said, &["dialogue d7 in eo, turn 0:", "a request for price", "less accurate", "in 1 of 160 turns"]);
}

#[test]
fn bad_inputs_are_errors_and_not_findings() {
    let project = Project::with(&[
        ("bare.jsonl", &dialogue("a", "en", &[turn("USER", "Hello", &[])])),
        ("own.jsonl", &dialogue("a", "en", &[turn("USER", "Thanks", &["THANK_YOU"])])),
    ]);
    assert_has(&project.fails("audit bare.jsonl"), &["bare.jsonl", "needs labelled dialogues"]);
    assert_has(&project.fails("audit own.jsonl --seeds absent.jsonl"), &["absent.jsonl"]);
    assert_has(&project.fails("audit own.jsonl --schema absent.yaml"), &["absent.yaml"]);
    assert_has(&project.fails("audit own.jsonl --pack absent"), &["absent"]);
}
