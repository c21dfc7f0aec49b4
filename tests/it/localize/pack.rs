//! Wording from a pack, and what other commands make of the result.

use dialogen::dialogue::Act;
use serde_json::Value;

use super::{LOCALIZE, ids, localize, project, value};
use crate::support::{Project, assert_has, marked, parse, prose, turns};

#[test]
fn a_value_becomes_one_local_value_in_every_label() {
    let project = project();
    let stay = &localize(&project, "").0[0];
    let (text, inn) = (serde_json::to_string(stay).unwrap(), value(stay, 4, "inn_name"));
    assert!(inn.starts_with("Nhà nghỉ") && marked(&stay.turns[4]).contains(&format!("[{inn}]")));
    for old in ["Marrowgate", "Mgate", "Copper", "Heron", "$45", "\"45\""] {
        assert!(!text.contains(old), "{old} is left in {text}");
    }
    let [search, booking] = [3, 9].map(|turn| &stay.turns[turn].frames[0]);
    let found = &search.service_results.as_ref().unwrap()[0];
    assert_eq!(search.service_call.as_ref().unwrap().parameters.get("city").unwrap(), "Thành phố Huế");
    assert_eq!([found.get("inn_name").unwrap(), found.get("price").unwrap()], [inn, "900000"]);
    assert_eq!(booking.service_call.as_ref().unwrap().parameters.get("inn_name").unwrap(), inn);
    assert_eq!([value(stay, 5, "price"), value(stay, 2, "area")], ["900000", "centre"]);
    assert!(marked(&stay.turns[2]).to_lowercase().contains("[khu trung tâm]"));
    assert_eq!((stay.language.as_deref(), stay.today.as_deref()), (Some("vi"), Some("2031-05-09")));

    // The harbour carries over from the inn's city, unsaid.
    let state = stay.turns[10].frames[0].state.as_ref().unwrap();
    assert_eq!(state.canonical_values.get("harbour").unwrap(), "Thành phố Huế");
    assert_eq!(state.slot_values.get("harbour").unwrap()[0], stay.turns[0].frames[0].actions[1].values[0]);
}

#[test]
fn acts_stay_and_english_goes() {
    let project = project();
    project.ok("convert en.jsonl --schema schema.yaml --to jsonl -o read.jsonl");
    let originals = parse(&project.read("read.jsonl"));
    let english: Vec<String> = turns(&originals).flat_map(prose).filter(|word| word.len() > 3).collect();
    for seed in 0..3 {
        let dialogues = localize(&project, &format!("--seed {seed}")).0;
        for (new, old) in turns(&dialogues).zip(turns(&originals)) {
            assert!(
                new.actions()
                    .map(|action| (action.act, &action.slot))
                    .eq(old.actions().map(|action| (action.act, &action.slot)))
            );
            assert!(prose(new).iter().all(|word| !english.contains(word)), "{}", new.utterance);
        }
        // The system's options are said. The value in the user's question is not, so it is no label.
        assert_has(&marked(&dialogues[0].turns[1]), &["[khu trung tâm]", "[khu phía bắc]"]);
        assert!(
            dialogues[0].turns[4]
                .actions()
                .filter(|action| action.act == Act::Request)
                .all(|action| action.values.is_empty())
        );
    }
}

#[test]
fn a_dialogue_comes_whole_or_is_listed() {
    let project = project();
    let (dialogues, said) = localize(&project, "");
    assert_eq!(ids(&dialogues), ["stay", "typed"]);
    assert_has(
        &said,
        &[
            "en.jsonl:3: dialogue yurt: the mapping has nothing for `yurt` of `inn.kind`",
            "en.jsonl:4: dialogue puzzled: turn 3: packs have no wording for the user's CANT_UNDERSTAND",
            "Wrote 2 of 4 dialogues",
        ],
    );
    let run: Value = serde_json::from_str(&project.read("vi.run.json")).unwrap();
    assert_eq!(run["left_out"][1]["dialogue_id"], "puzzled");

    project.write("vi/ferry.yaml", "service: ferry\n");
    assert_has(
        &project.fails(&format!("{LOCALIZE} -o none.jsonl")),
        &["dialogue stay: turn 11: the pack for `vi` has no wording that fits"],
    );
    assert!(!project.path("none.jsonl").exists() && !project.path("none.schema.json").exists());
}

#[test]
fn faults_of_the_original_pass_only_when_asked() {
    let project = project();
    project.write("en.jsonl", project.read("en.jsonl").replace(r#""act":"AFFIRM","#, r#""act":"THANK_YOU","#));
    assert_has(&localize(&project, "").1, &["dialogue stay: turn 10: call.not-confirmed", "--keep-faulty"]);
    assert_has(&project.fails(&format!("{LOCALIZE} --keep-faulty")), &["\"dialogue_id\":\"stay\"", "Wrote 2 of 4"]);
}

#[test]
fn generated_dialogues_keep_their_goals_and_all_the_rules() {
    let project = Project::new();
    let originals = project.generate("-n 60");
    project.ok("localize made.jsonl --lang pl -o pl.jsonl");
    project.ok("validate pl.jsonl");
    let polish = parse(&project.read("pl.jsonl"));
    assert_eq!(ids(&polish), ids(&originals));
    assert!(project.read("made.jsonl").contains("Alderport") && !project.read("pl.jsonl").contains("Alderport"));
    for (new, old) in polish.iter().zip(&originals) {
        let [new, old] = [new, old].map(|dialogue| &dialogue.goal.as_ref().unwrap().instruction);
        assert!(!new.is_empty() && new != old, "{new}");
    }
    assert_eq!(project.ok("localize made.jsonl --lang pl"), project.read("pl.jsonl"));
}

#[test]
fn other_commands_work_on_the_result() {
    let project = project();
    project.write(
        "en.jsonl",
        project.read("en.jsonl").lines().take(2).map(|line| format!("{line}\n")).collect::<String>(),
    );
    project.ok(&format!("{LOCALIZE} -o both/vi.jsonl"));
    project.ok("convert en.jsonl --schema both/vi.schema.json --lang en --to jsonl -o both/en.jsonl");
    for task in ["tlm", "xdm", "rm"] {
        assert_has(
            &project.ok(&format!("convert both --to {task}")),
            &[r#""languages":["en","vi"]"#, r#""languages":["vi","en"]"#],
        );
    }
    project.ok("report both/vi.jsonl -o report.html");
    project.ok("split both --ratio 1,0,1 -o parts");
    assert_eq!(["train", "test"].map(|set| project.read(&format!("parts/{set}.jsonl")).lines().count()), [2, 2]);
}

#[test]
fn inputs_are_never_replaced() {
    let project = project();
    project.ok(&format!("{LOCALIZE} --write-mapping map.csv"));
    assert_has(&project.fails(&format!("{LOCALIZE} --write-mapping map.csv")), &["the file exists"]);
    for options in ["-o en.jsonl", "--mapping map.csv --write-mapping map.csv", "--mapping map.csv -o map.csv"] {
        assert_has(&project.fails(&format!("{LOCALIZE} --force {options}")), &["would replace an input"]);
    }
    assert_has(&project.fails("localize en.jsonl --lang vi --from 1x"), &["not a language tag"]);
    assert_has(&project.fails("localize - --lang vi"), &["name a file or a folder"]);
}
