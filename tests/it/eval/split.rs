use std::collections::BTreeSet;

use dialogen::Str;
use dialogen::dialogue::Speaker;
use dialogen::dialogue::record::Dialogue;

use super::{dialogue, figures, sentences, turn};
use crate::support::{Project, assert_has, parse, turns};

fn parts(project: &Project) -> [Vec<Dialogue>; 3] {
    ["train", "dev", "test"].map(|name| parse(&project.read(&format!("s/{name}.jsonl"))))
}

#[test]
fn translations_stay_together_and_every_set_is_valid() {
    let project = Project::new();
    project.generate("-n 100 --lang en,pl");
    project.ok("split made.jsonl -o s");
    let sets = parts(&project);
    let ids = sets.each_ref().map(|set| BTreeSet::from_iter(set.iter().map(|dialogue| &dialogue.dialogue_id)));
    assert_eq!(sets.each_ref().map(Vec::len), [160, 20, 20]);
    assert_eq!(ids.map(|ids| ids.len()), [80, 10, 10]);
    project.ok("validate s/test.jsonl");
    assert_has(&project.fails("split made.jsonl -o s"), &["--force"]);
    assert_has(&project.fails("split s/train.jsonl -o s --force"), &["would replace an input"]);
    project.ok("split made.jsonl -o s --force");
    assert_eq!(parts(&project), sets);
    project.ok("split made.jsonl -o s --force --seed 1");
    assert_ne!(parts(&project), sets);
}

#[test]
fn duplicates_go_and_the_overlap_that_remains_is_told() {
    let said = ["To [city Oslo].", "to  [city OSLO]", "To [city Lima].", "To [city 1.5].", "To [city 15]."];
    let project = Project::with(&[("a.jsonl", &sentences("a", said))]);
    let summary = figures(&project, "split a.jsonl -o s --ratio 3,0,1 --json");
    assert_eq!(summary["duplicates"], 1);
    assert_eq!(parts(&project).each_ref().map(Vec::len), [3, 0, 1]);
    let overlap = &summary["parts"][2]["overlap"];
    assert_eq!(["utterances", "patterns", "values"].map(|kind| &overlap[kind]["count"]), [0, 1, 0]);
}

#[test]
fn the_kin_of_a_duplicate_and_copies_with_other_values_stay_with_the_original() {
    let short = |id, language, text| dialogue(id, language, &[turn("USER", text, &[])]);
    let long = |city| {
        dialogue(
            city,
            "en",
            &["USER", "SYSTEM", "USER", "SYSTEM"].map(|who| turn(who, &format!("In [city {city}]"), &[])),
        )
    };
    let lines = [short("a", "en", "hi"), short("b", "pl", "hej"), short("b", "en", "Hi!"), long("Oslo"), long("Lima")];
    let project = Project::with(&[("a.jsonl", &lines.concat())]);
    for seed in 0..6 {
        project.ok(&format!("split a.jsonl -o s --ratio 1,0,1 --force --seed {seed}"));
        let [train, _, test] = parts(&project);
        assert!([train, test].iter().all(|set| set.len() == 2 && set[0].turns.len() == set[1].turns.len()));
    }
}

#[test]
fn what_is_held_out_never_reaches_train() {
    let project = Project::new();
    project.generate("-n 300");
    project.ok("split made.jsonl -o s --hold-out-service bank");
    let has_bank = |set: &Vec<Dialogue>| set.iter().any(|dialogue| dialogue.services.contains(&"bank".into()));
    assert_eq!(parts(&project).each_ref().map(has_bank), [false, false, true]);

    let values = |set: &[Dialogue]| -> BTreeSet<Str> {
        turns(set).flat_map(|turn| turn.actions()).flat_map(|action| action.canonical().to_vec()).collect()
    };
    let wordings = |set: &[Dialogue]| -> BTreeSet<Str> {
        turns(set).filter(|turn| turn.speaker == Speaker::User).flat_map(|turn| turn.wordings.clone()).collect()
    };
    type Marks = fn(&[Dialogue]) -> BTreeSet<Str>;
    let kinds: [(&str, Marks); 2] = [("values taxi.destination,restaurant.city", values), ("wordings", wordings)];
    for (option, marks) in kinds {
        project.ok(&format!("split made.jsonl -o s --force --hold-out-{option}"));
        let [train, dev, test] = parts(&project);
        let known = marks(&train);
        assert!((20..=36).contains(&test.len()) && !dev.is_empty(), "{option}: {}", test.len());
        assert!([dev, test].concat().chunks(1).all(|one| !marks(one).is_subset(&known)), "{option}");
    }
}

#[test]
fn a_split_that_cannot_be_made_writes_nothing() {
    let project =
        Project::with(&[("a.jsonl", &sentences("a", ["To [city Oslo]", "At [city Lima]"])), ("none.jsonl", "")]);
    for (options, cause) in [
        ("a.jsonl --hold-out-service shp", "did you mean `shop`?"),
        ("a.jsonl --hold-out-values shop.cty", "did you mean `shop.city`?"),
        ("a.jsonl --hold-out-service shop", "no dialogue is left for train"),
        ("a.jsonl --ratio 80,20", "three sizes"),
        ("none.jsonl", "no dialogues"),
    ] {
        assert_has(&project.fails(&format!("split -o . {options}")), &[cause]);
        assert_eq!(project.files(), ["a.jsonl", "none.jsonl"]);
    }
}
