//! Reading schemas, in YAML and in SGD's layout.

use std::collections::BTreeSet;

use dialogen::dialogue::{Act, Speaker};
use dialogen::schema::{Schema, Sources, Type};

use crate::support::*;

fn one_slot(slot: &str) -> String {
    format!(
        "services:\n  desk:\n    slots:\n      item: {slot}\n    intents:\n      order_item: {{kind: transaction, required: item}}\n"
    )
}

fn load(project: &Project) -> Schema {
    Schema::load(&Sources { schemas: vec![project.path("s.yaml")], ..Sources::default() }).unwrap()
}

#[test]
fn yaml_scalars_stay_as_written() {
    let project = Project::with(&[("s.yaml", &one_slot("{type: identifier, values: [no, 19:30, 007, 1.10]}"))]);
    let dialogues = project.generate("--schema s.yaml -n 40");
    let said: BTreeSet<&str> =
        actions(&dialogues, Speaker::User, Act::Inform).map(|action| action.values[0].as_str()).collect();
    assert_eq!(said, ["007", "1.10", "19:30", "no"].into());
}

#[test]
fn types_are_inferred_from_values() {
    for (values, kind) in [
        ("[007, 120]", Type::Identifier),
        ("[1, 2.5]", Type::Number),
        ("[$5, $7.50]", Type::Money),
        ("[2027-03-05, 2027-04-01]", Type::Date),
        ("['9:30', 7 pm]", Type::Time),
        ("[Yes, no]", Type::YesNo),
        ("[red, green]", Type::Category),
        ("[a, b, c, d, e, f, g]", Type::Text),
    ] {
        let project = Project::with(&[("s.yaml", &one_slot(&format!("{{values: {values}}}")))]);
        assert_eq!(load(&project).services[0].slots[0].kind, kind, "{values}");
    }
}

#[test]
fn today_is_the_earliest_date_unless_it_is_given() {
    let project = Project::with(&[("s.yaml", &one_slot("{values: [2031-05-06, 2031-05-04]}"))]);
    assert_eq!(project.generate("--schema s.yaml -n 1")[0].today.as_deref(), Some("2031-05-04"));
    let dialogues = project.generate("--schema s.yaml -n 60 --today 2031-05-03");
    let tomorrow: Vec<_> = actions(&dialogues, Speaker::User, Act::Inform)
        .filter(|action| action.values[0].eq_ignore_ascii_case("tomorrow"))
        .collect();
    assert!(!tomorrow.is_empty() && tomorrow.iter().all(|action| action.canonical_values[0] == "2031-05-04"));
}

#[test]
fn mistakes_are_told_with_their_line_and_remedy() {
    for (schema, told) in [
        (one_slot("{}"), &["s.yaml:4", "`desk.item` has no source of values"][..]),
        (one_slot("{type: date, values: [soon]}"), &["s.yaml:4", "`soon` is not a date", "2027-03-05"]),
        (one_slot("{values: [03/04/2027]}"), &["s.yaml:4", "two ways"]),
        (one_slot("{valus: [a]}"), &["s.yaml:4", "valus"]),
        (one_slot("{range: {from: 1, to: 99999999}}"), &["s.yaml:4", "larger `step`"]),
        (one_slot("{values: [a]}").replace("required: item", "required: iten"), &["s.yaml:6", "did you mean `item`?"]),
        (one_slot(&"[".repeat(100_000)), &["s.yaml:4", "nest more than 64"]),
        ("services:\n\tdesk: {}".into(), &["s.yaml:2", "not tabs"]),
    ] {
        assert_has(&Project::with(&[("s.yaml", &schema)]).fails("generate --schema s.yaml"), told);
    }
}

/// Like MultiWOZ's schema, it prefixes its slots and requires none.
const FERRY: &str = r#"[{"service_name": "ferry", "slots": [
  {"name": "ferry-departure", "is_categorical": true, "possible_values": ["ardle", "bexmouth"]},
  {"name": "ferry-destination", "is_categorical": true, "possible_values": ["ardle", "bexmouth"]},
  {"name": "ferry-leaveat", "is_categorical": false},
  {"name": "ferry-ferryid", "is_categorical": false},
  {"name": "ferry-bookpeople", "is_categorical": true, "possible_values": ["1", "2"]}],
 "intents": [
  {"name": "find_ferry", "is_transactional": false, "required_slots": [],
   "optional_slots": {"ferry-departure": "dontcare", "ferry-destination": "dontcare", "ferry-leaveat": "dontcare"}},
  {"name": "book_ferry", "is_transactional": true, "required_slots": [],
   "optional_slots": {"ferry-departure": "dontcare", "ferry-destination": "dontcare", "ferry-leaveat": "dontcare", "ferry-bookpeople": "dontcare"}}]}]"#;
const FERRIES: &str = r#"[
 {"departure": "ardle", "destination": "bexmouth", "leaveAt": "09:15", "ferryID": "FY0011", "pier": {"side": 1}},
 {"departure": "ardle", "destination": "bexmoth", "leaveAt": "14:45", "ferryID": "FY0012"},
 {"departure": "bexmouth", "destination": "ardle", "leaveAt": "24:10", "ferryID": "FY0013"},
 {"departure": "bexmouth", "destination": "ardle", "leaveAt": "?", "ferryID": "FY0014"},
 {"departure": "bexmouth", "ferryID": "FY0015"}]"#;

#[test]
fn a_booking_that_requires_nothing_is_still_for_a_chosen_entity() {
    let project = Project::with(&[("s.json", FERRY), ("db/ferry_db.json", FERRIES)]);
    let dialogues = project.generate("--schema s.json --db db -n 200");
    assert!(!project.read("made.jsonl").contains("bexmoth") && !project.read("made.jsonl").contains("\"?\""));
    let mut bookings = 0;
    for dialogue in &dialogues {
        let first = |act: Act| dialogue.turns.iter().position(|turn| turn.actions().any(|action| action.act == act));
        if let Some(booked) = first(Act::NotifySuccess) {
            assert!(first(Act::Select).is_some_and(|chosen| chosen < booked));
            bookings += 1;
        }
    }
    assert!(bookings > 50);
}

#[test]
fn a_yaml_file_refines_a_json_schema() {
    let refinement = "services:\n  ferry:\n    slots:\n      ferry-leaveat: {compare: after}\n    intents:\n      book_ferry: {required: [ferry-bookpeople], standalone: false}";
    let project = Project::with(&[("s.json", FERRY), ("db/ferry_db.json", FERRIES), ("more.yaml", refinement)]);
    let dialogues = project.generate("--schema s.json --schema more.yaml --db db -n 200");
    assert!(turns(&dialogues).any(|turn| turn.speaker == Speaker::User && marked(turn).contains("after [")));
    let calls = turns(&dialogues).flat_map(|turn| &turn.frames).filter_map(|frame| frame.service_call.as_ref());
    assert!(
        calls.filter(|call| call.method == "book_ferry").all(|call| call.parameters.get("ferry-bookpeople").is_some())
    );
}

#[test]
fn values_come_from_a_file_of_their_own() {
    let project =
        Project::with(&[("s.yaml", &one_slot("{}")), ("v.json", r#"{"desk": {"item": {"pattern": "A-##"}}}"#)]);
    let dialogues = project.generate("--schema s.yaml --values v.json -n 20");
    let said: BTreeSet<&str> =
        actions(&dialogues, Speaker::User, Act::Inform).map(|action| action.values[0].as_str()).collect();
    assert!(said.len() > 10 && said.iter().all(|value| value.len() == 4 && value.starts_with("A-")), "{said:?}");
}

#[test]
fn aliases_cannot_make_a_file_grow_without_bound() {
    let with = |slots: String| {
        let intents = "    intents: {do_it: {kind: transaction, required: a0}}\n";
        Project::with(&[("s.yaml", &format!("services:\n  s:\n    slots:\n{slots}{intents}"))])
    };
    let copies = |first: String, count: usize| {
        let aliases: String = (1..=count).map(|at| format!("      a{at}: {{values: *v}}\n")).collect();
        format!("      a0: {{values: &v [{first}]}}\n{aliases}")
    };
    let nested = (1..12).map(|at| format!("      a{at}: &v{at} [{}]\n", format!("*v{},", at - 1).repeat(4)));
    for slots in [
        copies("x,".repeat(20_000), 60),
        copies("x".repeat(300_000), 60),
        copies(format!("0.{}", "1".repeat(300_000)), 60),
        format!("      a0: &v0 [{}]\n{}", "x,".repeat(100), nested.collect::<String>()),
    ] {
        assert_has(&with(slots).fails("generate --schema s.yaml"), &["s.yaml", "aliases"]);
    }
    with(copies("red, green".into(), 120)).ok("generate --schema s.yaml -n 1 -o -");
}

#[test]
fn the_name_of_an_intent_may_have_dots() {
    let schema = "\
services:
  panel:
    slots: {title: {values: [Alpha, Beta]}}
    intents: {project.launch: {kind: transaction, required: title}}
";
    let dialogues = Project::with(&[("s.yaml", schema)]).generate("--schema s.yaml -n 5");
    assert!(
        dialogues.iter().flat_map(|dialogue| &dialogue.turns).any(|turn| turn.utterance.contains("launch a project"))
    );
}
