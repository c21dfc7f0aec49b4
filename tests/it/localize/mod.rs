//! Localizing a corpus. That of these tests has four dialogues: `stay` is labelled as SGD is, `typed`
//! has no canonical values and odd spellings, `yurt` has a value that the pack lacks, and `puzzled`
//! an act that no pack words.

mod damaged;
mod mapping;
pub mod model;
mod pack;
mod people;

use dialogen::dialogue::record::Dialogue;

use crate::support::{Project, parse};

const LOCALIZE: &str = "localize en.jsonl --schema schema.yaml --lang vi --pack vi";

fn project() -> Project {
    Project::with(&[
        ("en.jsonl", include_str!("corpus.jsonl")),
        ("schema.yaml", include_str!("schema.yaml")),
        ("vi/inn.yaml", include_str!("inn.yaml")),
        ("vi/ferry.yaml", include_str!("ferry.yaml")),
    ])
}

/// The dialogues that a run writes, which must pass `validate`, and what it says.
#[track_caller]
fn localize(project: &Project, options: &str) -> (Vec<Dialogue>, String) {
    let output = project.run(&format!("{LOCALIZE} -o vi.jsonl --force {options}"));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("Wrote") && output.status.success() != said.contains("left out:"), "{said}");
    project.ok("validate vi.jsonl");
    (parse(&project.read("vi.jsonl")), said)
}

fn ids(dialogues: &[Dialogue]) -> Vec<&str> {
    dialogues.iter().map(|dialogue| dialogue.dialogue_id.as_str()).collect()
}

/// The canonical value of the turn's first action about `slot`.
#[track_caller]
fn value<'a>(dialogue: &'a Dialogue, turn: usize, slot: &str) -> &'a str {
    &dialogue.turns[turn].actions().find(|action| action.slot == slot).unwrap().canonical_values[0]
}

/// The rows of a CSV file, the header first.
fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

fn csv(rows: &[Vec<String>]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

/// Stands for a translation: each English word is spelled backwards, and values stay as they are.
fn backwards(text: &str, values: &[&str]) -> String {
    if let Some((value, (before, after))) = values.iter().find_map(|value| Some((value, text.split_once(value)?))) {
        return format!("{}{value}{}", backwards(before, values), backwards(after, values));
    }
    let turned = |word: &str| {
        if word.is_ascii() {
            format!("ư{}", word.to_lowercase().chars().rev().collect::<String>())
        } else {
            word.into()
        }
    };
    let pieces = text.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if word.is_empty() { piece.into() } else { turned(word) + &piece[word.len()..] }
    });
    pieces.collect()
}
