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

#[test]
fn an_edit_under_original_is_taken_or_listed() {
    let new = "From Central Station to Sunrise Mall at 19:30, if you would";
    let first_turn = |project: &Project| parse(&project.read("back.jsonl"))[0].turns[0].utterance.clone();
    let project = reworded("");
    let before = parse(&project.read("made.jsonl"))[0].turns[0].utterance.clone();
    for text in ["", before.as_str(), new] {
        edit(&project, "made.csv", &[(2, "original", new), (2, "text", text)]);
        project.ok("convert made.csv --to jsonl -o back.jsonl --force");
        assert_eq!(first_turn(&project), new);
    }
    for (original, text, told, kept) in
        [("Any cab will do", "", "is not in the text", before.as_str()), ("Any cab will do", new, "both edited", new)]
    {
        edit(&project, "made.csv", &[(2, "original", original), (2, "text", text)]);
        assert_has(&project.fails("convert made.csv --to jsonl -o back.jsonl --force"), &["made.csv:2: ", told]);
        assert_eq!(first_turn(&project), kept);
    }
}

/// The dialogues of a log, with `/` between turns and ` | ` between dialogues.
fn cut(project: &Project, name: &str) -> String {
    let dialogues = dialogen::formats::sheet::DialogueSheet::read(&project.path(name)).unwrap().unlabelled();
    let texts =
        dialogues.iter().map(|it| Vec::from_iter(it.turns.iter().map(|turn| turn.utterance.as_str())).join("/"));
    Vec::from_iter(texts).join(" | ")
}

#[test]
fn a_chat_log_is_cut_by_its_ids_or_its_empty_rows() {
    for (log, expected) in [
        ("chat,role,text\n7,user,a\n8,user,c\n7,agent,b\n8,agent,d\n7,user,e", "a/b/e | c/d"),
        ("Ticket ID,role,text\n7,user,a\n8,user,c\n7,user,b\n8,agent,d", "a b | c/d"),
        ("chat,role,text\n7,user,a\n\n,,\n7,agent,b\n8,user,c", "a/b | c"),
        ("chat,role,text\n7,user,a\n\n,agent,b\n8,user,c\n,agent,d", "a/b | c/d"),
        ("chat,role,text\n7,,\n,user,a\n,agent,b\n8,,\n,user,c", "a/b | c"),
        ("chat,role,text\n,user,a\n,agent,b\n\n,user,c", "a/b | c"),
        ("role,text\n\nuser,a\nagent,b\n\n\nuser,c\n,\nuser,d", "a/b | c | d"),
        ("role,text\nuser,a\nagent,b\n\nuser,\"c\n\nd\"\nagent,e", "a/b | c d/e"),
        ("role,text\r\nuser,\"a\rb\"\r\nagent,\"c\r\nd\"\r\nuser,e", "a b/c d/e"),
        ("role,text\nuser,a\n\nagent,b\n\nuser,c", "a/b/c"),
        ("role,text\r\r\nuser,a\r\r\nagent,b\r\r\n\r\r\nuser,c\r\r\nagent,d", "a/b | c/d"),
        ("role,text\nuser,a\n\nuser,b", "a | b"),
        ("role,text\nuser,a\n,\nagent,b\nuser,c\n\nuser,d", "a/b/c | d"),
        ("role,text\nagent,a\nuser,b\n\nagent,c\nuser,d", "a/b | c/d"),
        ("role,text\nuser,a\nagent,\nuser,b\nagent,c\n\nuser,\nuser,d", "a b/c | d"),
        ("n,role,text\n1,user,a\n2,agent,b\n3,,\n4,user,c", "a/b | c"),
    ] {
        assert_eq!(cut(&Project::with(&[("log.csv", log)]), "log.csv"), expected, "{log:?}");
    }
}

#[test]
fn a_chat_log_that_is_ambiguous_or_empty_is_refused() {
    for (log, told) in [
        ("role,text\nuser,a\nagent,b\nuser,c\n\nagent,d", "log.csv:6: this may answer"),
        ("role,text\nuser,\n", "no turns"),
    ] {
        assert_has(&Project::with(&[("log.csv", log)]).fails("convert log.csv --to sheet -o a.csv"), &[told]);
    }
}

#[test]
fn line_breaks_in_the_cells_of_a_workbook_hide_no_empty_row() {
    let (project, mut book) = (Project::new(), rust_xlsxwriter::Workbook::new());
    let sheet = book.add_worksheet();
    for (row, cells) in [(0, ["role", "text"]), (1, ["user", "a"]), (2, ["agent", "b\nc\nd"]), (4, ["user", "e\nf"])] {
        sheet.write_row(row, 0, cells).unwrap();
    }
    book.save(project.path("log.xlsx")).unwrap();
    assert_eq!(cut(&project, "log.xlsx"), "a/b c d | e f");
}

#[test]
fn labels_that_a_person_has_rejected_are_not_written() {
    let project = reworded("");
    edit(&project, "made.csv", &[(2, "labels", "inform colour = red")]);
    assert_has(&project.fails("convert made.csv --to jsonl -o back.jsonl"), &["made.csv:2: ", "colour"]);
    assert_eq!(parse(&project.read("back.jsonl")), parse(&project.read("made.jsonl"))[1..]);
}

#[test]
fn a_renamed_sheet_asks_for_its_schema_and_takes_categories_from_the_table() {
    let project = Project::new();
    project.ok("init clinic");
    project.generate("--schema clinic/schema.yaml -n 20");
    project.ok("convert made.jsonl --to sheet -o first.csv");
    std::fs::rename(project.path("first.csv"), project.path("renamed.csv")).unwrap();
    let told = project.fails("convert renamed.csv --to jsonl -o back.jsonl");
    assert_has(&told, &["renamed.csv:2: ", "no service `clinic`", "--schema"]);
    assert!(told.lines().count() < 3 && !project.path("back.jsonl").exists(), "{told}");
    for schema in ["clinic/schema.yaml", "first.schema.json"] {
        assert_eq!(
            project.ok(&format!("convert renamed.csv --to jsonl --schema {schema}")),
            project.read("made.jsonl")
        );
    }
}
