//! Rewording dialogues, and labelling chat logs, in a spreadsheet.

use crate::support::*;

const GOAL: &str = "\
users: {all: {verbosity: 1}}
rates: {greets: 0, corrects: 0, misheard: 0}
goals:
- tasks: [{service: taxi, intents: book_taxi, constraints: {pickup: Central Station, destination: Sunrise Mall, time: '19:30'}}]
- tasks: [{service: taxi, intents: book_taxi, constraints: {pickup: Victory Stadium}}]";

/// Sets cells of a sheet, by row as a spreadsheet numbers them, and column.
fn edit(project: &Project, name: &str, cells: &[(usize, &str, &str)]) {
    let text = project.read(name);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let mut rows: Vec<Vec<String>> =
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect();
    for (row, column, text) in cells {
        let column = rows[0].iter().position(|name| name == column).unwrap();
        rows[row - 1][column] = text.to_string();
    }
    let mut writer = csv::Writer::from_path(project.path(name)).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
}

fn reworded(text: &str) -> Project {
    let project = Project::with(&[("goals.yaml", GOAL)]);
    let says_all = |seed: &u32| {
        let made = project.ok(&format!("generate --goals goals.yaml --seed {seed} -o -"));
        parse(&made)[0].turns[0].frames[0].slots.len() == 3
    };
    project.generate(&format!("--goals goals.yaml --seed {}", (0..50).find(says_all).unwrap()));
    project.ok("convert made.jsonl --to sheet -o made.csv");
    edit(&project, "made.csv", &[(2, "text", text)]);
    project
}

#[test]
fn a_sheet_that_nobody_edited_gives_back_its_dialogues() {
    let project = Project::new();
    project.generate("--lang ar,pl -n 10");
    for sheet in ["a.xlsx", "b.csv"] {
        project.ok(&format!("convert made.jsonl --to sheet -o {sheet}"));
        assert_eq!(project.ok(&format!("convert {sheet} --to jsonl")), project.read("made.jsonl"));
    }
}

#[test]
fn each_value_is_found_in_the_new_words() {
    for (text, expected) in [
        (
            "Cab to sunrise mall at half past seven in the evening, from Central Station",
            "Cab to [sunrise mall] at [half past seven in the evening], from [Central Station]",
        ),
        (
            "Central Station it is: [Central Station] to Sunrise Mall, [nineteen thirty]",
            "Central Station it is: [Central Station] to [Sunrise Mall], [nineteen thirty]",
        ),
    ] {
        let project = reworded(text);
        project.ok("convert made.csv --to jsonl -o back.jsonl");
        project.ok("validate back.jsonl");
        let turn = &parse(&project.read("back.jsonl"))[0].turns[0];
        assert_eq!((marked(turn), turn.source.as_deref()), (expected.into(), Some("person")));
        let state = turn.frames[0].state.as_ref().unwrap();
        assert_eq!(state.canonical_values.get("time").unwrap(), "19:30");
        assert!(expected.contains(state.slot_values.get("time").unwrap()[0].as_str()));
        project.ok("generate --seeds back.jsonl -o -");
    }
}

#[test]
fn a_row_that_needs_another_look_is_listed_and_keeps_its_original() {
    for (text, told) in [
        ("From Central Station at 19:30", "`Sunrise Mall` (destination) is not in the text"),
        ("Central Station to Sunrise Mall at 19:30, yes, Sunrise Mall", "more than one place"),
        ("Central Station to Sunrise Mall at 19:30 for 4", "the labels lack `4`"),
        ("Central Station to Sunrise Mall at 19:30, by way of Victory Stadium", "the labels lack `Victory Stadium`"),
    ] {
        let project = reworded(text);
        assert_has(&project.fails("convert made.csv --to jsonl -o back.jsonl"), &["made.csv:2: ", told]);
        assert_eq!(project.read("back.jsonl"), project.read("made.jsonl"));
    }
}

#[test]
fn a_chat_log_comes_back_labelled_for_a_person_to_correct() {
    let log = "Speaker;Text\nCustomer;Could do with a lift\nCustomer;from Central Station to Sunrise Mall\nAgent;What time do you want to leave?\nCustomer;7:30 pm\nAgent;Righto.\nCustomer;Thank you.\n";
    let project = Project::with(&[("log.csv", log)]);
    assert_has(&project.fails("convert log.csv --to jsonl"), &["--to sheet first"]);
    project.ok("convert log.csv --to sheet -o sheet.csv");
    assert_has(
        &project.read("sheet.csv"),
        &[
            "inform pickup = Central Station\ninform destination = Sunrise Mall",
            "request time",
            "inform time = 7:30 pm -> 19:30",
            "thank_you",
        ],
    );
    assert_has(&project.fails("convert sheet.csv --to jsonl"), &["sheet.csv:", "turn.no-act"]);
    edit(
        &project,
        "sheet.csv",
        &[
            (
                2,
                "labels",
                "Inform_Intent book_taxi\ninform pickup = Central Station\ninform destination = Sunrise Mall",
            ),
            (5, "labels", "notify_success"),
        ],
    );
    project.ok("convert sheet.csv --to jsonl -o seeds.jsonl");
    let dialogue = &parse(&project.read("seeds.jsonl"))[0];
    assert_eq!(marked(&dialogue.turns[0]), "Could do with a lift from [Central Station] to [Sunrise Mall]");
    let state = dialogue.turns[2].frames[0].state.as_ref().unwrap();
    assert_eq!((state.active_intent.as_str(), state.canonical_values.0.len()), ("book_taxi", 3));
}

#[test]
fn a_chat_log_is_labelled_by_a_schema_that_has_no_tables() {
    let log = "speaker,text\nuser,Pay from savings\nsystem,Will do\nuser,Thank you.\n";
    let project = Project::with(&[("log.csv", log), ("s.json", super::HOMES)]);
    project.ok("convert log.csv --to sheet --schema s.json -o sheet.csv");
    assert_has(&project.read("sheet.csv"), &["Homes,inform account_type = savings", "Homes,thank_you"]);
}
