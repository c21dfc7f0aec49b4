//! Labelled dialogues of a stateful service as seeds.

use dialogen::dialogue::Act;
use dialogen::dialogue::record::Dialogue;
use serde_json::Value;

use crate::support::*;

/// New wording for the start of a turn of the bundled shop, as a person might write it in the sheet.
const EDITS: [(&str, &str); 6] = [
    ("I need to ", "We are obliged to "),
    ("I'd like to ", "We are keen to "),
    ("My email is ", "You can reach me at "),
    ("Could I have your ", "Would you kindly share your "),
    ("Which order is it?", "Which purchase are we discussing?"),
    ("Your order has been placed.", "Splendid, the parcel is being packed."),
];

/// A project with `seeds.jsonl`: dialogues of `services` that were reworded in a sheet.
fn project(services: &str) -> Project {
    let project = Project::new();
    project.generate(&format!("{services} -n 80 --seed 3"));
    project.ok("convert made.jsonl --to sheet -o sheet.csv");
    let sheet = project.read("sheet.csv");
    let mut writer = csv::Writer::from_path(project.path("sheet.csv")).unwrap();
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(sheet.as_bytes()).records() {
        let mut row: Vec<String> = row.unwrap().iter().map(String::from).collect();
        if let Some((old, new)) = EDITS.iter().find(|(old, _)| row[2].contains(old)) {
            row[3] = row[2].replace(old, new);
        }
        writer.write_record(&row).unwrap();
    }
    writer.flush().unwrap();
    // A row in which a value is ambiguous keeps its original text.
    project.run("convert sheet.csv --to jsonl -o seeds.jsonl");
    project
}

fn generate(project: &Project, options: &str) -> Vec<Dialogue> {
    project.ok(&format!("generate --seeds seeds.jsonl {options} -o more.jsonl"));
    project.ok("validate more.jsonl");
    parse(&project.read("more.jsonl"))
}

/// Checks that the dialogues have identification, chained lookups, refusals and lists.
fn assert_stateful(dialogues: &[Dialogue]) {
    let frames = || turns(dialogues).flat_map(|turn| &turn.frames);
    for tool in ["find_customer", "list_orders", "place_order", "return_items", "cancel_order"] {
        assert!(frames().flat_map(|frame| &frame.calls).any(|call| call.name == tool), "{tool}");
    }
    assert!(frames().any(|frame| frame.refusal.is_some()));
    assert!(frames().flat_map(|frame| &frame.actions).any(|it| it.act == Act::Inform && it.values.len() > 1));
}

#[test]
fn reworded_dialogues_teach_their_templates() {
    let project = project("--service shop");
    let dialogues = generate(&project, "-n 250");
    assert_stateful(&dialogues);
    let text: String = turns(&dialogues).map(|turn| turn.utterance.clone() + "\n").collect();
    assert_has(&text, &EDITS.map(|(_, new)| new));
    assert!(
        text.lines().filter(|line| line.contains("sold out")).all(|line| line.contains(" 0 ") || line.contains("zero"))
    );
    for doubled in ["the the ", "order order", "order the order", "my the "] {
        assert!(!text.contains(doubled), "{doubled}");
    }
    for turn in turns(&dialogues) {
        let frame = &turn.frames[0];
        assert!(
            !turn.utterance.contains("parcel is being packed") || frame.calls.iter().any(|it| it.name == "place_order")
        );
        assert!(!turn.utterance.contains("don't remember") || frame.has(Act::DontKnow), "{}", turn.utterance);
        assert!(!turn.utterance.contains("make an exception") || frame.actions.len() == 1, "{}", turn.utterance);
    }
    let run: Value = serde_json::from_str(&project.read("more.run.json")).unwrap();
    assert!(run["seeds"]["filtered"]["depends_on_records"].as_u64().unwrap() > 0);
}

#[test]
fn seeds_of_another_service_take_nothing_away() {
    assert_stateful(&generate(&project("--service shop --service taxi"), "-n 300"));
}

#[test]
fn the_seeds_alone_are_not_enough_for_an_own_service() {
    let shop = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/schemas/optional/shop.yaml")).unwrap();
    let project = Project::with(&[("store.yaml", &shop.replacen("  shop:", "  store:", 1))]);
    project.ok("generate --schema store.yaml -n 5 -o made.jsonl");
    assert_has(&project.fails("generate --seeds made.jsonl"), &["`store` is stateful", "--schema"]);
    project.ok("generate --seeds made.jsonl --schema store.yaml -n 20");
}
