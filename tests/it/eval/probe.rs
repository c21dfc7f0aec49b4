use super::{figures, sentences};
use crate::support::{Project, assert_has};

#[test]
fn more_dialogues_help_and_the_result_repeats() {
    let project = Project::new();
    for (name, count, seed) in [("real", 3, 1), ("more", 25, 2), ("test", 20, 3)] {
        project.ok(&format!("generate --service taxi -n {count} --seed {seed} -o {name}.jsonl"));
    }
    let line = "probe --train real.jsonl --generated more.jsonl --test test.jsonl --json";
    let findings = figures(&project, line);
    for name in ["slot_f1", "act_f1", "frame_accuracy"] {
        let figure = |pointer| findings[name].pointer(pointer).unwrap().as_f64().unwrap();
        assert!(0.0 < figure("/interval/0") && figure("/interval/0") < figure("/gain"), "{findings}");
        assert!(figure("/gain") < figure("/interval/1") && figure("/with_generated") > 50.0, "{findings}");
    }
    assert_eq!(figures(&project, line), findings);
}

#[test]
fn wrong_labels_do_harm_in_one_turn_records() {
    let set =
        |prefix, slot, range: std::ops::Range<u32>| sentences(prefix, range.map(|n| format!("送到[{slot} {n}]号房间")));
    let project = Project::with(&[
        ("real.jsonl", &set("a", "room", 100..104)),
        ("wrong.jsonl", &set("b", "floor", 200..240)),
        ("test.jsonl", &set("c", "room", 300..310)),
    ]);
    let findings = figures(&project, "probe --train real.jsonl --test test.jsonl --json");
    assert!(findings["slot_f1"]["real"] == 100.0 && findings["slot_f1"]["gain"].is_null(), "{findings}");
    assert_has(&project.ok("probe --train real.jsonl --generated wrong.jsonl --test test.jsonl"), &["do harm"]);
}

#[test]
fn a_test_set_that_overlaps_the_training_data_is_refused() {
    let project = Project::new();
    project.ok("generate -n 4 -o test.jsonl");
    project.ok("generate -n 2 --lang pl -o polish.jsonl");
    project.ok("generate -n 4 --seed 1 -o real.jsonl");
    project.ok("generate -n 4 --seed 2 --seeds test.jsonl -o seeded.jsonl");
    project.write("copy.jsonl", project.read("test.jsonl").lines().last().unwrap().replace("0_0", "x_0"));
    project.write("bare.jsonl", sentences("a", ["no labels"]));
    for (file, cause) in [
        ("copy", "test.jsonl:4: this test dialogue has the same words as copy.jsonl:1, and 1 of 4"),
        ("polish", "is a translation or rewording of polish.jsonl:1"),
        ("seeded", "were made from the test set"),
        ("bare", "needs labelled dialogues"),
    ] {
        assert_has(
            &project.fails(&format!("probe --train real.jsonl --generated {file}.jsonl --test test.jsonl")),
            &[cause],
        );
    }
}
