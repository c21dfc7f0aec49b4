//! No command replaces its inputs, drops a run, or lets a part of a run pass for the whole.

use std::process::Stdio;

use serde_json::Value;

use crate::support::*;

fn json(project: &Project, name: &str) -> Value {
    serde_json::from_str(&project.read(name)).unwrap()
}

/// Each command must be refused, and leave its file as it was.
#[track_caller]
fn assert_spared(project: &Project, commands: &[(&str, &str)]) {
    for (line, file) in commands {
        let before = project.read(file);
        assert_has(&project.fails(&format!("{line} --force")), &["would replace an input"]);
        assert_eq!(project.read(file), before, "`{line}`");
    }
}

#[test]
fn dialogues_and_their_sidecars_are_never_replaced() {
    let project = Project::new();
    project.generate("-n 3");
    project.ok("convert made.jsonl --to sheet -o sheet.csv");
    project.ok("convert made.jsonl --to sgd -o sgd");
    assert_spared(
        &project,
        &[
            ("convert made.jsonl --to chat -o made.jsonl", "made.jsonl"),
            ("convert made.jsonl --to jsonl -o ./made.jsonl", "made.jsonl"),
            ("convert made.jsonl --to dst -o new/../made.jsonl", "made.jsonl"),
            ("convert made.jsonl --to conll -o made.schema.json", "made.schema.json"),
            ("convert made.jsonl --to jsonl -o made.json", "made.run.json"),
            ("convert sheet.csv --to sheet -o sheet.csv", "sheet.csv"),
            ("convert sheet.csv --to chat -o sheet.schema.json", "sheet.schema.json"),
            ("convert sgd --to sgd -o sgd", "sgd/schema.json"),
            ("report made.jsonl -o made.run.html", "made.run.json"),
            ("generate --seeds made.jsonl -o made.json", "made.run.json"),
            ("localize made.jsonl --lang es -o made.json", "made.run.json"),
        ],
    );
}

#[test]
fn schemas_tables_and_packs_are_never_replaced() {
    let project =
        Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE), ("log.csv", "speaker,text\nuser,Oslo\n")]);
    project.generate("--schema shop.yaml -n 3");
    project.ok("pack new --lang eo --schema shop.yaml -o eo.csv");
    assert_spared(
        &project,
        &[
            ("convert made.jsonl --schema shop.yaml --to chat -o shop.yaml", "shop.yaml"),
            ("convert log.csv --schema shop.yaml --to sheet -o shop.csv", "shop.csv"),
            ("convert log.csv --schema shop.yaml --to sheet -o log.csv", "log.csv"),
            ("generate --schema shop.yaml -o shop.csv", "shop.csv"),
            ("pack new --lang eo --schema shop.yaml -o shop.csv", "shop.csv"),
            ("pack new --lang eo --schema shop.yaml --pack eo.csv -o eo.csv", "eo.csv"),
            ("pack export eo.csv --schema shop.yaml -o eo.csv", "eo.csv"),
        ],
    );
}

#[cfg(unix)]
#[test]
fn an_input_is_known_through_links_and_standard_input() {
    let project = Project::new();
    project.generate("-n 3");
    std::fs::create_dir(project.path("sets")).unwrap();
    for (link, target) in [("link.jsonl", "made.jsonl"), ("here", "."), ("sets/dev.jsonl", "../made.jsonl")] {
        std::os::unix::fs::symlink(target, project.path(link)).unwrap();
    }
    assert_spared(
        &project,
        &[
            ("convert made.jsonl --to chat -o link.jsonl", "made.jsonl"),
            ("convert link.jsonl --to chat -o made.jsonl", "made.jsonl"),
            ("convert link.jsonl --to chat -o made.run.json", "made.run.json"),
            ("convert made.jsonl --to chat -o here/made.jsonl", "made.jsonl"),
            ("split made.jsonl -o sets", "made.jsonl"),
        ],
    );
    if cfg!(target_os = "linux") {
        let file = std::fs::File::open(project.path("made.jsonl")).unwrap();
        let output = project.command("convert - --to dst -o made.jsonl --force").stdin(file).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stderr), &["would replace an input"]);
    }
}

#[test]
fn a_sheet_and_its_dialogues_may_share_a_name_and_a_schema() {
    let project = Project::new();
    project.generate("-n 2");
    project.ok("convert made.jsonl --to sheet -o made.csv");
    project.ok("convert made.csv --to jsonl -o made.jsonl --force");
    project.ok("convert made.jsonl --to sheet -o other.csv");
    project.ok("convert other.csv --to jsonl -o other.jsonl");
    project.ok("validate other.jsonl");
}

#[test]
fn runs_at_once_get_a_name_each() {
    let project = Project::new();
    let start = |seed| {
        let mut command = project.command(&format!("generate -n 40 --service taxi --seed {seed}"));
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for (seed, child) in [0, 1, 2, 3].map(start).into_iter().enumerate() {
        let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        let name = said.split_whitespace().find_map(|word| word.strip_suffix(".jsonl")).unwrap();
        assert_eq!(json(&project, &format!("{name}.run.json"))["settings"]["seed"], seed);
        assert_eq!(parse(&project.read(&format!("{name}.jsonl")))[0].dialogue_id, format!("{seed}_00000"));
    }
}

#[test]
fn a_run_whose_name_was_taken_meanwhile_is_kept_under_the_next() {
    let project = Project::new();
    let outputs = ["first", "second"].map(|text| {
        let mut output = dialogen::formats::Output::open(&project.path("a.jsonl"), false).unwrap();
        output.write(text.as_bytes()).unwrap();
        output
    });
    let [first, second] = outputs.map(|output| output.finish("[]", "{}"));
    assert_eq!(first.unwrap(), project.path("a.jsonl"));
    assert_has(&second.unwrap_err().to_string(), &["a-2.jsonl"]);
    assert_eq!([project.read("a.jsonl"), project.read("a-2.jsonl")], ["first", "second"]);
    assert_eq!(project.files().len(), 6);
}

#[test]
fn an_incomplete_run_stays_marked_through_later_commands() {
    let project = Project::new();
    project.ok("generate -n 12 --service taxi -o runs/a.jsonl");
    project.ok("generate -n 12 --service taxi --seed 1 -o runs/b.jsonl");
    project.write("runs/b.run.json", project.read("runs/b.run.json").replacen('{', r#"{"complete": false,"#, 1));
    for (line, run) in [
        ("validate runs/b.jsonl", None),
        ("convert runs/b.jsonl --to chat", None),
        ("generate --seeds runs/b.jsonl -o -", None),
        ("convert runs/b.jsonl --to jsonl -o copy.jsonl", Some("copy")),
        ("split copy.jsonl -o sets", Some("sets/test")),
        ("convert runs --to jsonl -o all.jsonl", Some("all")),
        ("convert copy.jsonl --to sheet -o sheet.xlsx", None),
        ("convert sheet.xlsx --to jsonl -o back.jsonl", Some("back")),
        ("localize copy.jsonl --lang es -o es.jsonl", Some("es")),
        ("localize copy.jsonl --lang es -o people.csv", None),
    ] {
        assert_has(&String::from_utf8_lossy(&project.run(line).stderr), &["is incomplete"]);
        assert!(run.is_none_or(|name| json(&project, &format!("{name}.run.json"))["complete"] == false), "`{line}`");
    }
    assert_has(&project.fails("convert people.csv --to jsonl"), &["is incomplete"]);
    for line in ["report runs -o -", "score copy.jsonl copy.jsonl --json"] {
        assert_has(&project.ok(line), &[r#""complete": false"#]);
    }
    let whole = project.run("convert runs/a.jsonl --to jsonl -o whole.jsonl");
    assert!(!String::from_utf8_lossy(&whole.stderr).contains("incomplete"));
    assert!(json(&project, "whole.run.json")["complete"].is_null());
}

/// A service with one categorical slot.
fn kiosk(slot: &str) -> String {
    format!(
        "services: {{kiosk: {{slots: {{size: {slot}}}, intents: {{order: {{kind: transaction, required: size}}}}}}}}"
    )
}

#[test]
fn a_folder_of_runs_uses_all_their_schemas() {
    let [small, large] =
        ["tiny, small", "big, huge"].map(|values| kiosk(&format!("{{type: category, values: [{values}]}}")));
    let project = Project::with(&[("small.yaml", &small), ("large.yaml", &large)]);
    let runs = ["--service taxi", "--service bank", "--schema small.yaml", "--schema large.yaml", "--service movie"];
    for (at, options) in runs.iter().enumerate() {
        project.ok(&format!("generate -n 4 --seed {at} {options} -o runs/{at}.jsonl"));
    }
    std::fs::remove_file(project.path("runs/4.schema.json")).unwrap();
    project.ok("convert runs --to jsonl -o all.jsonl");
    assert_has(&project.read("all.schema.json"), &[r#""taxi""#, r#""bank""#, r#""movie""#, "tiny", "huge"]);
    std::fs::remove_file(project.path("runs/4.jsonl")).unwrap();
    project.ok("convert runs --to jsonl -o all.jsonl --force");
    project.ok("validate all.jsonl");
    project.ok("split runs -o sets");
    project.ok("validate sets/train.jsonl");
    project.ok("score runs all.jsonl");
    project.ok("generate --seeds runs/2.jsonl --seeds runs/3.jsonl -o seeded.jsonl");
    assert_has(&project.read("seeded.schema.json"), &["tiny", "huge"]);
}

#[test]
fn schemas_that_disagree_are_refused_with_the_key() {
    let (closed, open) = (kiosk("{type: category, values: [big, small]}"), kiosk("{type: text, values: [big, small]}"));
    let project = Project::with(&[("a.yaml", &closed), ("b.yaml", &open)]);
    project.ok("generate --schema a.yaml -o runs/a.jsonl");
    project.ok("generate --schema b.yaml -o runs/b.jsonl --seed 1");
    for line in ["convert runs --to jsonl", "split runs"] {
        assert_has(&project.fails(line), &["b.schema.json", "kiosk.size.is_categorical", "--schema"]);
    }
    project.ok("convert runs --to jsonl --schema b.yaml");
}
