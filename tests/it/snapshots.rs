//! Snapshots of what the command writes, so that no change of output goes unnoticed.
//!
//! Each shows a few dialogues to read, and the hash of a larger run. After an intended change, run
//! `INSTA_UPDATE=always cargo test --test it snapshots`, and read the diff of `tests/it/snapshots/`.

use sha2::{Digest, Sha256};

use crate::model::actor::good;
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::{Project, SHOP, SHOP_TABLE, files_below, marked, parse};

const GRAMMAR: &str = "\
#JSGF V1.0 UTF-8 en;
grammar home;
<room> = hall | porch | living room | attic | cellar;
<level> = ten | twenty | fifty | eighty;
public <dim> = [please | could you] (/3/ dim | /1/ lower) [the] <room> {room} (lamp | light) [to <level> {level} percent];
public <lock> = [please] (lock | close) [the] <room> {room} (door | window) [now | tonight];
";

/// Compares `text` with `snapshots/{name}.snap`.
fn snapshot(name: &str, text: String) {
    insta::with_settings!({omit_expression => true, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!(name, text);
    });
}

/// The SHA-256 of the file `name`, as a line of a snapshot.
fn hash(project: &Project, name: &str) -> String {
    let digest = Sha256::digest(std::fs::read(project.path(name)).unwrap());
    format!("sha256 of {name}: {}\n", digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

/// The first `shown` dialogues of `out.jsonl` with their spans in brackets, and the hash of the whole file.
fn summary(project: &Project, shown: usize) -> String {
    let dialogues = parse(&project.read("out.jsonl"));
    let mut text = format!("{} dialogues\n{}", dialogues.len(), hash(project, "out.jsonl"));
    for dialogue in dialogues.iter().take(shown) {
        text += &format!("\n# {}\n", dialogue.dialogue_id);
        text.extend(dialogue.turns.iter().map(|turn| format!("{:?}: {}\n", turn.speaker, marked(turn))));
    }
    text
}

/// The summary of what the command `line` writes.
#[track_caller]
fn run(project: &Project, line: &str, shown: usize) -> String {
    project.ok(&format!("{line} -o out.jsonl --force"));
    format!("$ dialogen {line}\n{}", summary(project, shown))
}

/// The same, with the scripted model `server`.
#[track_caller]
fn run_with_model(project: &Project, server: &Server, line: &str) -> String {
    let (ok, said) = outcome(&mut command(project, &server.url, &format!("{line} -o out.jsonl --force")));
    assert!(ok, "{said}");
    format!("$ dialogen {line}\n{} requests\n{}", server.seen().len(), summary(project, 1))
}

fn shop() -> Project {
    Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)])
}

#[test]
fn offline_in_each_language() {
    for language in dialogen::nlg::Pack::bundled_languages() {
        snapshot(
            &format!("offline_{language}"),
            run(&Project::new(), &format!("generate -n 200 --lang {language}"), 1),
        );
    }
}

#[test]
fn offline_with_options() {
    let project = Project::new();
    project.ok("generate -n 1 --seed 3 -o out.jsonl");
    snapshot("labels", project.ok("show out.jsonl --labels"));
    snapshot("noise", run(&Project::new(), "generate -n 200 --seed 1 --noise", 1));
    snapshot("mix_phrases", run(&Project::new(), "generate -n 200 --seed 2 --lang sw,en --mix phrase", 1));
    snapshot("mix_values", run(&Project::new(), "generate -n 200 --seed 2 --lang es,en --mix value", 1));
    snapshot("derived_templates", run(&shop(), "generate -n 200 --schema shop.yaml", 2));
}

#[test]
fn from_seeds() {
    for language in ["en", "ru"] {
        // The SGD layout has no goals and no template ids, so all must be learned from the labelled text.
        let project = Project::new();
        project.ok(&format!("generate -n 40 --seed 9 --service restaurant --lang {language} -o made.jsonl"));
        project.ok("convert made.jsonl --to sgd -o seeds");
        snapshot(&format!("seeds_{language}"), run(&project, "generate -n 200 --seeds seeds", 1));
    }
}

#[test]
fn with_a_model() {
    for method in ["paraphrase", "dialogic"] {
        let line = format!("generate -n 100 --service restaurant --service bank --method {method}");
        snapshot(method, run_with_model(&Project::new(), &Server::new(good), &line));
    }
}

#[test]
fn expand() {
    let project = Project::with(&[("home.gram", GRAMMAR)]);
    snapshot("expand_all", run(&project, "expand home.gram", 4));
    snapshot("expand_sample", run(&project, "expand home.gram -n 200 --seed 4", 4));
}

#[test]
fn localize() {
    let project = Project::new();
    project.ok("generate -n 200 --seed 5 -o en.jsonl");
    snapshot("localize_by_pack", run(&project, "localize en.jsonl --lang pl", 1));
    project.ok("generate -n 30 --seed 5 -o en.jsonl --force");
    let translator = crate::localize::model::translator(|_, translation| translation);
    snapshot("localize_by_model", run_with_model(&project, &translator, "localize en.jsonl --lang vi"));
}

/// The hash of each file that the export has, and the beginning of those that are text.
fn export(project: &Project, options: &str) -> String {
    project.ok(&format!("convert made.jsonl {options}"));
    let mut text = format!("$ dialogen convert made.jsonl {options}\n");
    for name in files_below(&project.path("export")).iter().map(|name| format!("export/{name}")) {
        text += &format!("\n{}", hash(project, &name));
        let content = std::fs::read_to_string(project.path(&name)).unwrap_or_default();
        let start: String = content.trim_start_matches('\u{feff}').chars().take(600).collect();
        text.extend(start.lines().take(12).map(|line| format!("    {line}").trim_end().to_owned() + "\n"));
    }
    std::fs::remove_dir_all(project.path("export")).unwrap();
    text
}

#[test]
fn exports() {
    let project = Project::new();
    project.ok("generate -n 100 --seed 6 --lang en,es -o made.jsonl");
    for format in ["sgd", "convlab", "rasa", "parquet"] {
        snapshot(&format!("export_{format}"), export(&project, &format!("--to {format} --only en -o export")));
    }
    for format in ["conll", "chat", "dst", "tlm", "xdm", "rm"] {
        snapshot(&format!("export_{format}"), export(&project, &format!("--to {format} -o export/data")));
    }
    snapshot("export_sheet", export(&project, "--to sheet -o export/data.csv"));
}

#[test]
fn error_messages() {
    let project = shop();
    project.ok("generate -n 2 -o made.jsonl");
    for (name, text) in [
        ("syntax.yaml", "services:\n  shop:\n    slots: [name\n"),
        ("key.yaml", &SHOP.replace("required: city", "requires: city")),
        ("slot.yaml", &SHOP.replace("required: city", "required: town")),
        ("table.yaml", &SHOP.replace("shop.csv", "bad.csv")),
        ("bad.csv", &SHOP_TABLE.replace("12.50", "cheap")),
        ("goals.yaml", "goals:\n- tasks: [{service: restaurant, intents: find_hotel}]\n"),
        ("pack/core.yaml", "language: en\nuser:\n  thanks: [\"Thanks, {{ nobody }}.\"]\n"),
        ("bad.gram", "public <dim> = dim (the <room>;\npublic <lock> = lock <door>;\n"),
        ("cut.jsonl", &project.read("made.jsonl")[..100]),
        ("faulty.jsonl", &project.read("made.jsonl").replacen("\"exclusive_end\":", "\"exclusive_end\":9", 1)),
    ] {
        project.write(name, text);
    }
    let lines = [
        "generate --schema syntax.yaml",
        "generate --schema key.yaml",
        "generate --schema slot.yaml",
        "generate --schema table.yaml",
        "generate --service hotel",
        "generate --goals goals.yaml",
        "generate --pack pack",
        "generate --lang yo",
        "generate --mix value",
        "generate --method dialogic",
        "generate -o made.jsonl",
        "expand bad.gram",
        "validate cut.jsonl --schema made.schema.json",
        "validate faulty.jsonl --schema made.schema.json",
        "convert made.jsonl --to rasa",
        "convert made.jsonl --to conll --mask-token X",
        "localize made.jsonl --lang 1x",
        "score made.jsonl cut.jsonl",
        "show made.jsonl --id 9",
    ];
    snapshot("errors", lines.map(|line| format!("$ dialogen {line}\n{}", project.fails(line))).join("\n"));

    let server = Server::new(|_| Answer::new(401, r#"{"error": {"message": "Unknown key"}}"#));
    let (_, said) = outcome(&mut command(&project, &server.url, "generate -n 1 --service bank -o out.jsonl"));
    let address = server.url.trim_start_matches("http://").trim_end_matches("/v1");
    snapshot("error_from_server", said.replace(address, "SERVER"));
}
