//! What all exports promise about their files.

use super::awkward;
use crate::support::{Project, assert_has};

#[test]
fn nothing_is_replaced_without_force_and_nothing_stale_stays() {
    let project = awkward();
    for format in ["sgd", "convlab", "rasa", "conll", "chat", "dst", "parquet"] {
        let line = format!("convert odd.jsonl --to {format} -o {format}");
        project.ok(&line);
        assert_has(&project.fails(&line), &["--force"]);
        project.ok(&format!("{line} --force"));
    }
    project.write("sgd/dialogues_002.json", "[]");
    project.write("sgd/notes.txt", "mine");
    project.ok("convert odd.jsonl --to sgd -o sgd --force");
    assert!(!project.path("sgd/dialogues_002.json").exists());
    assert_eq!(project.read("sgd/notes.txt"), "mine");
}

#[test]
fn bad_input_leaves_no_file() {
    let project = awkward();
    project.write("odd.jsonl", project.read("odd.jsonl") + "{\"dialogue_id\": 3}\n");
    for format in ["sgd", "convlab", "conll", "tlm"] {
        assert_has(&project.fails(&format!("convert odd.jsonl --to {format} -o out/{format}")), &["odd.jsonl:3"]);
        let left = project.path(&format!("out/{format}"));
        assert!(!left.is_file() && left.read_dir().map_or(0, Iterator::count) == 0);
    }
    assert_has(&project.fails("convert odd.jsonl --to rasa"), &["folder", "-o"]);
    assert_has(&project.fails("convert odd.jsonl --to conll --mask-token X"), &["--mask-token does nothing"]);
}

#[test]
fn a_span_outside_its_text_is_never_written() {
    let project = awkward();
    project.write("odd.jsonl", project.read("odd.jsonl").replace("\"exclusive_end\": 37", "\"exclusive_end\": 370"));
    assert_has(&project.fails("convert odd.jsonl --to conll -o out.conll"), &["left out dialogue signs"]);
    assert!(!project.read("out.conll").contains("signs"));
}

#[test]
fn splits_stay_apart() {
    let project = Project::new();
    project.ok("generate -n 3 -o sets/train.jsonl");
    project.ok("generate -n 2 --seed 1 -o sets/dev.jsonl");
    for format in ["sgd", "convlab", "parquet"] {
        project.ok(&format!("convert sets --to {format} -o {format}"));
    }
    assert_has(&project.read("sgd/dev/dialogues_001.json"), &["1_00001"]);
    assert!(project.path("sgd/train/schema.json").exists());
    assert_has(&project.read("convlab/dummy_data.json"), &["convlab-validation-1", "convlab-train-2"]);
    assert_has(&project.read("parquet/README.md"), &["| train | 3 |", "| validation | 2 |"]);
    assert_has(&project.fails("convert sets --to chat -o chat.jsonl"), &["convert each on its own"]);
}

#[test]
fn completions_know_commands_and_formats() {
    let project = Project::new();
    for shell in ["bash", "zsh", "fish"] {
        assert_has(&project.ok(&format!("completions {shell}")), &["convert", "mask-token", "convlab"]);
    }
}
