//! Files that version 0.1.0 wrote must still open whole.

use std::path::Path;

use serde_json::Value;

use crate::support::*;

/// A project with a copy of the fixtures.
fn stored() -> Project {
    fn copy(project: &Project, root: &Path, folder: &Path) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.is_dir() {
                true => copy(project, root, &path),
                false => {
                    project.write(path.strip_prefix(root).unwrap().to_str().unwrap(), std::fs::read(&path).unwrap())
                }
            }
        }
    }
    let root = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("tests/fixtures/format-1");
    let project = Project::new();
    copy(&project, &root, &root);
    project
}

fn values(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn dialogues_validate_and_convert_without_loss() {
    let project = stored();
    for name in ["clinic", "taxi"] {
        project.ok(&format!("validate {name}.jsonl"));
        let stored = values(&project.read(&format!("{name}.jsonl")));
        assert_eq!(values(&project.ok(&format!("convert {name}.jsonl --to jsonl"))), stored);
        assert_eq!(project.ok(&format!("convert {name}.jsonl --to chat")).lines().count(), stored.len());
        let report = values(&project.ok(&format!("report {name}.jsonl -o -")).replace('\n', ""));
        assert_eq!(report[0]["run"]["dialogues"], stored.len());
    }
}

#[test]
fn a_rewording_sheet_gives_back_its_dialogues() {
    let project = stored();
    project.ok("convert reword.xlsx --to jsonl --pack project/pack -o reword.jsonl");
    assert_eq!(values(&project.read("reword.jsonl")), values(&project.read("clinic.jsonl")));
}

#[test]
fn a_project_generates_with_its_pack_as_a_folder_or_a_sheet() {
    let project = stored();
    for pack in ["project/pack", "pack.xlsx"] {
        let made =
            project.generate(&format!("--schema project/schema.yaml --goals project/goals.yaml --pack {pack} -n 60"));
        assert!(turns(&made).any(|turn| turn.utterance.contains("Your appointment is booked.")));
    }
}

#[test]
fn a_learned_pack_and_its_seeds_generate() {
    let project = stored();
    project.ok("pack check learned --service taxi");
    let made = ["", "--pack learned", "--seeds taxi.jsonl"]
        .map(|option| project.ok(&format!("generate --service taxi -o - {option}")));
    assert!(made[0] != made[1] && made[0] != made[2]);
}

#[test]
fn a_mapping_decides_the_local_values() {
    let project = stored();
    project.write("mapping.csv", project.read("mapping.csv").replace("aeropuerto", "helipuerto"));
    project.ok("localize taxi.jsonl --lang es --mapping mapping.csv -o es.jsonl");
    project.ok("validate es.jsonl");
    assert_eq!(parse(&project.read("es.jsonl")).len(), 4);
    assert_has(&project.read("es.jsonl"), &["helipuerto"]);
}

#[test]
fn a_whole_pack_still_works_now_that_its_language_has_a_bundled_one() {
    let sheet = include_str!("../../../docs/haitian-creole.csv");
    assert!(sheet.contains(",en,ht"));
    let dialogues = Project::with(&[("tr.csv", &sheet.replace(",en,ht", ",en,tr"))]).generate("--pack tr.csv -n 30");
    assert!(turns(&dialogues).any(|turn| turn.utterance.contains("Mwen")));
    assert!(turns(&dialogues).all(|turn| !turn.utterance.contains(['ı', 'ş', 'ğ'])));
}
