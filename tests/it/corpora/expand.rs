//! `dialogen expand`.

mod fuzz;
mod properties;
mod spacing;

use std::collections::{BTreeMap, BTreeSet};

use dialogen::dialogue::record::{Dialogue, State};

use crate::support::{Project, assert_has, marked, parse};

fn state(dialogue: &Dialogue) -> &State {
    dialogue.turns[0].frames[0].state.as_ref().unwrap()
}

/// The utterances with their spans in brackets, sorted.
fn texts(dialogues: &[Dialogue]) -> Vec<String> {
    let mut texts: Vec<String> = dialogues.iter().map(|dialogue| marked(&dialogue.turns[0])).collect();
    texts.sort();
    texts
}

fn tally<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

/// The output, which must be valid, and the messages.
#[track_caller]
fn expand(project: &Project, options: &str) -> (Vec<Dialogue>, String) {
    let output = project.run(&format!("expand {options} -o out.jsonl --force"));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    project.ok("validate out.jsonl");
    (parse(&project.read("out.jsonl")), said)
}

#[track_caller]
fn listed(grammar: &str, options: &str) -> Vec<String> {
    texts(&expand(&Project::with(&[("g.gram", grammar)]), &format!("g.gram {options}")).0)
}

const GARDEN: &str = "\
#JSGF V1.0;
# Labels are tokens, and slots name files.
public <S> = Garden__ (Water__ <WATER> | Stop__ <STOP>);
<WATER> = EASY__ podlej [już] <PLANT> | HARD__ niech <PLANT> nie uschnie;
<STOP> = zakręć (wodę | kran);
<PLANT> = GARDEN.SLOT.PLANT;
";
const PLANTS: &str = "różę\nżółte tulipany\nbez\nłubin\n";

fn garden() -> Project {
    Project::with(&[("pl-PL/grammars/garden.gram", GARDEN), ("pl-PL/slots/GARDEN.SLOT.PLANT", PLANTS)])
}

#[test]
fn reads_the_standard_notation() {
    let grammar = r#"#JSGF V1.0 UTF-8 en; grammar home.door;
        /** A comment; <not> = a rule. */
        public <open> = <door.polite> (/2/ open | /0.5f/ "un \"bar\"" | /0/ smash | /1/ <VOID> kick) # 1 ?; // more
        <polite> = <NULL> | please;"#;
    assert_eq!(listed(grammar, ""), ["open # 1?", "please open # 1?", "please un \"bar\" # 1?", "un \"bar\" # 1?"]);
    assert_eq!(listed("public <a> = 打开 (灯 | TV) {device} 。;", ""), ["打开 [TV]。", "打开[灯]。"]);
}

#[test]
fn repeats_and_recursion_are_bounded() {
    assert_eq!(listed("public <a> = go on*;", "--repeats 2"), ["go", "go on", "go on on"]);
    assert_eq!(listed("public <a> = go on+;", "--repeats 2"), ["go on", "go on on"]);
    assert_eq!(listed("public <a> = x | x <a>;", ""), ["x", "x x", "x x x"]);
    assert_eq!(listed("public <a> = x | <b> y; <b> = <a>;", "--repeats 2"), ["x", "x y"]);
}

#[test]
fn tags_give_slots_values_and_intents() {
    let grammar = "grammar lamp; public <set> = (dim {intent=dim} | fade {intent: dim}) [the hall] {room}
        (\"a bit\" {level=10} | fully {out.level = 100;});";
    let (dialogues, said) = expand(&Project::with(&[("g.gram", grammar)]), "g.gram");
    assert_has(&said, &["g.gram:2: ignored a tag"]);
    assert_eq!(texts(&dialogues)[..4], ["dim [a bit]", "dim [the hall] [a bit]", "dim [the hall] fully", "dim fully"]);
    let dialogue = dialogues.iter().find(|it| it.turns[0].utterance == "fade a bit").unwrap();
    assert_eq!((&*dialogue.services[0], &*state(dialogue).active_intent), ("lamp", "dim"));
    assert_eq!(state(dialogue).canonical_values.0, [("level".into(), "10".into())]);
}

#[test]
fn labels_and_files_give_intents_spans_and_a_schema() {
    let project = garden();
    let (dialogues, _) = expand(&project, "pl-PL/grammars/garden.gram --slots pl-PL/slots");
    assert_eq!(tally(dialogues.iter().map(|it| &*state(it).active_intent)), [("Stop", 2), ("Water", 3)].into());
    assert!(dialogues.iter().all(|it| it.language.as_deref() == Some("pl-PL") && it.services == ["Garden"]));
    let plants: BTreeSet<_> = dialogues.iter().filter_map(|it| state(it).canonical_values.get("plant")).collect();
    assert_eq!(plants.len(), 3, "each pattern has another value");
    let hard = dialogues.iter().find(|it| it.turns[0].utterance.starts_with("niech")).unwrap();
    let plant = state(hard).canonical_values.get("plant").unwrap();
    assert_eq!(marked(&hard.turns[0]), format!("niech [{plant}] nie uschnie"));
    assert_eq!(hard.turns[0].wordings, ["Garden.Water.HARD"]);
    let schema: serde_json::Value = serde_json::from_str(&project.read("out.schema.json")).unwrap();
    assert_eq!(schema[0]["intents"][1]["required_slots"], serde_json::json!(["plant"]));
    assert_has(&project.fails("expand pl-PL -o out.jsonl"), &["--force"]);
    assert_has(&project.fails("expand pl-PL -o pl-PL/grammars/garden.gram --force"), &["replace an input"]);
}

#[test]
fn files_as_people_save_them_give_the_same() {
    let project = garden();
    let clean = project.ok("expand pl-PL");
    project.write("pl-PL/grammars/garden.gram", format!("\u{feff}{}", GARDEN.replace('\n', "\r\n")));
    let untidy = format!("\u{feff}{}bez", PLANTS.replace('\n', " \r\n\r\n").replace('ó', "o\u{301}"));
    project
        .write("pl-PL/slots/GARDEN.SLOT.PLANT", untidy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(project.ok("expand pl-PL"), clean);
    project.write("old.gram", b"#JSGF V1.0 ISO8859-1 fr;\npublic <a> = caf\xe9;");
    assert_eq!(texts(&expand(&project, "old.gram").0), ["café"]);
}

#[test]
fn an_intent_that_runs_out_is_named_and_the_others_make_up_for_it() {
    let project = garden();
    let (dialogues, said) = expand(&project, "pl-PL -n 10");
    assert_eq!(tally(dialogues.iter().map(|it| &*state(it).active_intent)), [("Stop", 2), ("Water", 8)].into());
    assert_has(&said, &["other values: Garden.Water", "every possible utterance: Garden.Stop"]);
    assert_has(&project.fails("expand pl-PL -n 20 -o all.jsonl"), &["Wrote 14 utterances", "6 utterances short"]);
}

#[test]
fn a_vast_grammar_is_sampled_by_weight_and_not_listed() {
    let digits = "<d> ".repeat(40);
    let grammar =
        format!("public <a> = (/9/ often | /1/ seldom) {digits}; public <b> = {digits}; <d> = 0 | 1 | 2 | 3;");
    let project = Project::with(&[("g.gram", &grammar)]);
    assert_has(&project.fails("expand g.gram"), &["take a sample with -n"]);
    let texts = texts(&expand(&project, "g.gram -n 400").0);
    let starting = |word| texts.iter().filter(|text| text.starts_with(word)).count();
    assert_eq!((starting("often"), starting("seldom"), BTreeSet::from_iter(&texts).len()), (180, 20, 400));
    let sample = |seed: u8| project.ok(&format!("expand g.gram -n 5 --seed {seed}"));
    assert!(sample(1) == sample(1) && sample(1) != sample(2));
}

#[test]
fn a_sample_follows_the_weights_however_many_patterns_an_alternative_has() {
    let names: String = (0..50).map(|at| format!("name{at}\n")).collect();
    for (body, count, expected) in [
        ("/1/ code <d> <d> <d> | /4/ ask NAME", 50, 40),
        ("code <d> <d> <d> | ask NAME", 60, 30),
        ("/9/ code <d> <d> <d> | /1/ ask NAME", 50, 5),
        ("/1/ code <d> <d> <d> | /99/ ask NAME", 70, 50),
        ("/3/ ask NAME | /1/ tell NAME", 4, 3),
        ("/1/ code <d> | /1/ (/1/ ask NAME | /4/ tell NAME)", 34, 6),
    ] {
        let grammar = format!("public <a> = {body}; <d> = 0 | 1 | 2 | 3;");
        let project = Project::with(&[("g.gram", &grammar), ("slots/NAME", &names)]);
        let texts = texts(&expand(&project, &format!("g.gram -n {count}")).0);
        let asked = texts.iter().filter(|text| text.starts_with("ask")).count();
        assert_eq!((asked, BTreeSet::from_iter(&texts).len()), (expected, count), "{body}");
    }
}

#[test]
fn a_slot_is_named_without_the_inflection_of_its_file() {
    for (language, token, files, slot) in [
        ("pl", "BUS.SLOT.TOWN.GEN", &["BUS.SLOT.TOWN.GEN"][..], "town"),
        ("pl", "BUS.SLOT.TOWN.F.LOC", &["BUS.SLOT.TOWN.F.LOC"], "town"),
        ("pl", "TOWN.GEN", &["town.gen.txt", "town.txt"], "town"),
        ("pl", "BUS.TOWN", &["BUS.TOWN"], "town"),
        ("tr", "İLÇE", &["ilçe.txt"], "ilçe"),
        ("tr", "CITY", &["city.txt"], "city"),
    ] {
        let project = Project::with(&[("g.gram", &format!("public <a> = x {token};"))]);
        files.iter().for_each(|file| project.write(&format!("slots/{file}"), "y"));
        let (dialogues, _) = expand(&project, &format!("g.gram --lang {language}"));
        assert_eq!(state(&dialogues[0]).canonical_values.0, [(slot.into(), "y".into())], "{token}");
    }
}

#[test]
fn one_file_gives_two_slots_different_values() {
    let project = Project::with(&[("g.gram", "public <a> = CITY {from} to CITY {to};"), ("slots/city.txt", "A\nB\nC")]);
    let six = ["[A] to [B]", "[A] to [C]", "[B] to [A]", "[B] to [C]", "[C] to [A]", "[C] to [B]"];
    assert_eq!(texts(&expand(&project, "g.gram -n 6").0), six);
}

#[test]
fn imports_are_found_beside_the_grammar_and_in_packages() {
    let project = Project::with(&[
        (
            "app/main.gram",
            "grammar app.main; import <lib.kind.*>; import <size.big>;\npublic <a> = <please> <size.big> <own>; <own> = tea;",
        ),
        ("lib/kind.gram", "grammar lib.kind; public <please> = <word>; <word> = kindly; public <own> = no;"),
        ("app/size.jsgf", "grammar size; import <main.a>; public <big> = large; <small> = tiny;"),
    ]);
    assert_eq!(texts(&expand(&project, "app/main.gram").0), ["kindly large tea"]);
    assert_eq!(texts(&expand(&project, "app").0), ["kindly large tea"]);
    assert_eq!(texts(&expand(&project, "app --rule small").0), ["tiny"]);
    project.write("app/main.gram", "import <gone.*>;\npublic <a> = x | <size.small>;");
    assert_has(
        &project.fails("expand app/main.gram"),
        &["main.gram:1: cannot import", "main.gram:2: <size.small> is not"],
    );
}

#[test]
fn harmless_mistakes_are_reported_and_cost_nothing() {
    let grammar =
        "public <a> = <b> | <c>;\n<b> = one;\n<b> = two\n<c> = three;\n<spare> = <gone>;\npublic <d> = [one];";
    let (dialogues, said) = expand(&Project::with(&[("g.gram", grammar)]), "g.gram");
    assert_eq!(texts(&dialogues), ["one", "one", "three", "two"]);
    assert_has(&said, &["g.gram:2: <b> is defined again on line 3", "g.gram:3: read this as if it ended with `;`"]);
    assert_has(&said, &["g.gram:5: <gone> is not defined", "no intent uses <spare>", "share patterns", "no words"]);
}

#[test]
fn mistakes_that_cost_patterns_stop_the_run_unless_skipped() {
    let grammar = "public <a> = fine | <colour> | <b> | <loop> |\nX.SLOT.GONE | NAME;\n<color> = red;\n<b> = (open;\n<loop> = x <loop>;";
    let project = Project::with(&[("g.gram", grammar)]);
    project.write("slots/NAME", b"Ada\nZo\xeb\n");
    let causes = [
        "g.gram:1: <colour> is not defined; did you mean `color`?",
        "g.gram:2: no file of values",
        "g.gram:4: a bracket is left open",
        "g.gram:5: <loop> never ends",
        "NAME:2: this value is not UTF-8",
    ];
    assert_has(&project.fails("expand g.gram -o out.jsonl"), &causes);
    assert_eq!(project.files(), ["g.gram", "slots"]);
    let (dialogues, said) = expand(&project, "g.gram --skip-broken");
    assert_eq!(texts(&dialogues), ["[Ada]", "fine"]);
    assert_has(&said, &causes);
}

#[test]
fn bad_grammars_are_refused_with_their_cause() {
    let chain: String = (0..600).map(|at| format!("<r{at}> = <r{}>;", at + 1)).collect();
    for (body, cause) in [
        ("/1/ x | y;", "only some alternatives"),
        ("/-1/ x | /1/ y;", "does not start a weight"),
        ("x | | y;", "is empty"),
        ("see http://example.org;", "put the address in quotes"),
        ("x; <b> = y /* public <c> = z;", "never ends"),
        ("x {one; public <b> = y {two};", "continues into other rules"),
        (&"(".repeat(100_000), "more than 64 deep"),
        (&format!("x{};", "*".repeat(100_000)), "repeat signs"),
        (&format!("<r0>; {chain} <r600> = x;"), "more than 500 deep"),
        (&format!("x{};", " x".repeat(1000)), "more than 1000 words"),
    ] {
        let project = Project::with(&[("g.gram", &format!("\npublic <a> = {body}"))]);
        assert_has(&project.fails("expand g.gram"), &["g.gram:2: ", cause]);
    }
    assert_has(&Project::with(&[("g.gram", "<a> = x;")]).fails("expand g.gram"), &["write `public`"]);
}

#[test]
fn a_test_set_has_each_shared_intent_equally_in_all_languages() {
    let project = garden();
    let english = "public <S> = Garden__ (Water__ water GARDEN.SLOT.PLANT | Stop__ stop | Mow__ mow);";
    project.write("en-GB/grammars/garden.gram", english);
    project.write("en-GB/slots/GARDEN.SLOT.PLANT", "the rose\nthe fern\nthe ivy");
    for slots in ["", "--slots pl-PL/slots --slots en-GB/slots"] {
        let (dialogues, said) = expand(&project, &format!("en-GB pl-PL --test-set -n 4 {slots}"));
        let counts =
            tally(dialogues.iter().map(|it| format!("{} {}", it.language.as_ref().unwrap(), state(it).active_intent)));
        let expected = [("en-GB Stop", 1), ("en-GB Water", 3), ("pl-PL Stop", 1), ("pl-PL Water", 3)];
        assert_eq!(counts, expected.map(|(key, count)| (key.into(), count)).into());
        assert!(texts(&dialogues).iter().all(|text| text.contains("[the ") == text.starts_with("water")));
        assert_has(&said, &["no match: Garden.Mow (en-GB)"]);
    }
    assert_has(&project.fails("expand en-GB pl-PL --test-set -n 1"), &["at least -n 2"]);
}
