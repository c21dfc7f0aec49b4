//! Single-turn files: Rasa's NLU data, CoNLL, MASSIVE and spreadsheets.

use dialogen::dialogue::record::Dialogue;
use serde_json::{Value, json};

use crate::support::{Project, assert_has, marked, parse};

const NLU: &str = r#"version: "3.1"
nlu:
- intent: book_bus
  examples: |
    - a seat from [Kano]{"entity": "city", "role": "from"} to [Eko]{"entity": "city", "role": "to", "value": "Lagos"}
    # Not an example.
    - the bus to [PH](city:Port Harcourt)  at [ 9 ](time), please

    - [two]{"entity": "count", "group": "1", "value": 2} seats to [Jos][{"entity": "city"}, {"entity": "trip.end"}]
- intent: faq/luggage
  metadata:
    reviewed: true
  examples:
  - text: |
      can I bring a [bicycle](item)?
    metadata:
      mood: calm
  - text: "=SUM(A1) is not my bag: 'no' # really"
- synonym: 007
  examples: |
    - night bus
- regex: ticket
  examples: |
    - [A-Z]{2}\d{4}
- lookup: city
  examples: |
    - Zaria
    - no
responses:
  utter_faq/luggage:
  - text: One bag is free.
"#;

const XSID: &str = "\
# id = 41
# text-en = wake me at 6:30 a.m.
# text = beni saat 6:30'da uyandır.
# intent = alarm/set_alarm
1\tbeni\talarm/set_alarm\tO
2\tsaat\talarm/set_alarm\tB-alarm/time
3\t6:30'da\talarm/set_alarm\tI-alarm/time
4\tuyandır\talarm/set_alarm\tO
5\t.\talarm/set_alarm\tO

";

const MASSIVE: &str = concat!(
    r#"{"id":"7","locale":"zh-CN","partition":"test","scenario":"alarm","intent":"alarm_set","utt":"明天六点叫我","#,
    r#""annot_utt":"[date : 明天] [time : 六点] 叫我","judgments":[{"grammar_score":4}],"worker_id":"3"}"#,
    "\n"
);

fn records(project: &Project, file: &str) -> Vec<Dialogue> {
    parse(&project.ok(&format!("convert {file} --to jsonl")))
}

/// Each sentence as its intent, its text with brackets, and its slots with their canonical values.
fn summary(project: &Project, file: &str) -> Vec<String> {
    let line = |dialogue: &Dialogue| {
        let turn = &dialogue.turns[0];
        let values =
            turn.actions().flat_map(|it| it.canonical_values.iter().map(|value| format!("{}={value}", it.slot)));
        format!("{} {}", marked(turn), values.collect::<Vec<_>>().join(" "))
    };
    records(project, file).iter().map(line).collect()
}

#[test]
fn rasa_entities_are_read_in_every_notation() {
    let project = Project::with(&[("nlu.yml", NLU)]);
    let read = summary(&project, "nlu.yml");
    assert_eq!(read[0], "a seat from [Kano] to [Eko] intent=book_bus city=Kano city=Lagos");
    assert_eq!(read[1], "the bus to [PH] at [9] , please intent=book_bus city=Port Harcourt time=9");
    assert!(read[2].ends_with("count=2 city=Jos trip.end=Jos"), "{}", read[2]);
    assert_eq!(read[3], "can I bring a [bicycle]? intent=faq/luggage item=bicycle");
    let dialogues = records(&project, "nlu.yml");
    let span = |at: usize| &dialogues[at].turns[0].frames[0].slots[0];
    assert_eq!((span(0).role.as_deref(), span(2).group.as_deref()), (Some("from"), Some("1")));
    assert_eq!(json!(dialogues[3].metadata), json!({"mood": "calm", "intent_metadata": {"reviewed": true}}));
}

#[test]
fn every_format_keeps_all_that_rasa_data_holds() {
    let project = Project::with(&[("nlu.yml", NLU)]);
    project.ok("convert nlu.yml -o same.yml");
    let same = project.read("same.yml");
    assert_has(&same, &["- synonym: \"007\"", r"    - [A-Z]{2}\d{4}", "    - Zaria\n    - no\n", "One bag is free."]);
    assert_eq!(records(&project, "same.yml"), records(&project, "nlu.yml"));
    for file in ["a.jsonl", "b.conll", "c.csv", "d.xlsx", "e.tsv"] {
        project.ok(&format!("convert nlu.yml -o {file}"));
        project.ok(&format!("convert {file} -o back.yml --force"));
        assert_eq!(project.read("back.yml"), same, "{file}");
    }
    project.ok("convert nlu.yml --to massive -o f.jsonl");
    project.ok("convert f.jsonl -o back.yml --force");
    let turns = |file| records(&project, file).into_iter().map(|dialogue| dialogue.turns).collect::<Vec<_>>();
    assert_eq!(turns("back.yml"), turns("nlu.yml"));
    assert_has(&project.read("back.yml"), &["- lookup: city"]);
}

#[test]
fn text_that_looks_like_syntax_stays_text() {
    let texts =
        ["see [a](b) Oslo", "[x : y] Oslo", "=1+1 Oslo", r"C:\u00e9 ${HOME} Oslo", "# id = 3 Oslo", "- a: [ Oslo"];
    let example = |text: &str| {
        let end = text.chars().count();
        json!({"text": text, "intent": "null", "entities": [{"start": end - 4, "end": end, "entity": "a: b)"}]})
    };
    let mut examples: Vec<Value> = texts.map(example).into();
    let entities = json!([{"start": 0, "end": 4, "entity": "row", "value": "}]\""}]);
    examples.push(json!({"text": "a[1] b", "intent": "null", "entities": entities}));
    let project = Project::with(&[("in.json", &json!({"rasa_nlu_data": {"common_examples": examples}}).to_string())]);
    let sorted = |file: &str| {
        let mut lines = summary(&project, file);
        lines.sort();
        lines
    };
    for output in ["-o a.yml", "-o b.conll", "-o c.csv", "-o d.xlsx", "--to massive -o e.jsonl"] {
        project.ok(&format!("convert in.json {output}"));
        assert_eq!(sorted(output.rsplit(' ').next().unwrap()), sorted("in.json"), "{output}");
    }
    assert_has(&project.read("c.csv"), &[",\"'=1+1 "]);
    assert_has(&project.read("a.offsets.json"), &["see [a](b) Oslo"]);
}

#[test]
fn conll_and_massive_are_written_as_they_were_read() {
    let plain = "#\tO\n#gala\tB-event\nin\tO\nNew\tB-city\nYork\tI-city\n\n";
    let project = Project::with(&[("x.conll", XSID), ("plain.txt", plain), ("m.jsonl", MASSIVE)]);
    assert_eq!(
        summary(&project, "x.conll"),
        ["beni [saat 6:30'da] uyandır. intent=alarm/set_alarm alarm/time=saat 6:30'da"]
    );
    assert_eq!(summary(&project, "m.jsonl"), ["[明天][六点]叫我 intent=alarm_set date=明天 time=六点"]);
    project.ok("convert x.conll -o y.conll");
    let sorted = |text: &str| text.lines().map(String::from).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(&project.read("y.conll")), sorted(XSID));
    project.ok("convert plain.txt -o plain.conll");
    assert_eq!(project.read("plain.conll"), plain);
    project.ok("convert m.jsonl -o n.jsonl");
    assert_eq!(project.read("n.jsonl"), MASSIVE.replace("] ", "]"));
    project.ok("convert m.jsonl -o m.csv");
    assert_eq!(records(&project, "m.csv"), records(&project, "m.jsonl"));
}

#[test]
fn other_tag_schemes_and_our_own_export_are_read() {
    let tagged = "-DOCSTART- -X- O\r\n\r\nAnn NNP S-who\r\nBo NNP I-who\r\nto TO O\r\nSan NNP B-to\r\nJose NNP E-to";
    let project = Project::with(&[("a.bio", tagged)]);
    assert_eq!(summary(&project, "a.bio"), ["[Ann] [Bo] to [San Jose] who=Ann who=Bo to=San Jose"]);
    project.ok("validate a.bio");
    let dialogues = project.generate("-n 5 --lang zh");
    project.ok("convert made.jsonl --to conll --system-turns -o made.conll");
    let said = dialogues.iter().flat_map(|dialogue| dialogue.turns.iter().step_by(2)).map(marked);
    let read = records(&project, "made.conll");
    assert!(read.iter().map(|dialogue| marked(&dialogue.turns[0])).eq(said));
}

#[test]
fn a_project_is_read_from_its_data_folder() {
    let greet = "nlu:\n- intent: greet\n  examples: |\n    - sannu \\ud83d\\ude00\n";
    let project = Project::with(&[
        ("bot/domain.yml", "intents: [greet]\nresponses: {}"),
        ("bot/data/nlu/bus.yml", NLU),
        ("bot/data/nlu/greet.yaml", greet),
        ("bot/data/rules.yml", "rules: []"),
        ("bot/tests/nlu.yml", greet),
        ("bot/results/errors.json", "[]"),
    ]);
    let read = summary(&project, "bot");
    assert_eq!((read.len(), read[5].as_str()), (6, "sannu 😀 intent=greet"));
    assert_eq!(summary(&project, "bot/data"), read);
}

#[test]
fn a_sheet_is_read_as_people_save_it() {
    let sheet = "\u{feff}My sentences;;\r\n\r\nUtterance;Intent ;Gloss\r\nzuwa [Kano](city);go;to Kano\r\n;stop;\r\n";
    let project = Project::with(&[("s.csv", sheet)]);
    assert_eq!(summary(&project, "s.csv"), ["zuwa [Kano] intent=go city=Kano"]);
    project.ok("convert s.csv -o t.csv");
    assert_eq!(project.read("t.csv"), "\u{feff}intent,text,Gloss\ngo,zuwa [Kano](city),to Kano\n");
}

#[test]
fn every_command_reads_sentences() {
    let row = |at: usize| format!("ask_{},question {at} about [thing {at}](topic)\n", at % 150);
    let many = format!("intent,text\n{}", (0..300).map(row).collect::<String>());
    let project = Project::with(&[("nlu.yml", NLU), ("x.conll", XSID), ("m.jsonl", MASSIVE), ("many.csv", &many)]);
    for file in ["nlu.yml", "x.conll", "m.jsonl", "many.csv"] {
        project.ok(&format!("validate {file}"));
        project.ok(&format!("report {file}"));
        project.ok(&format!("score {file} {file}"));
    }
    assert_has(&project.ok("show nlu.yml --labels"), &["a seat from Kano to Eko", "INFORM(city=Lagos)"]);
    project.ok("probe --train nlu.yml --test x.conll");
    project.ok("split many.csv -o sets");
    project.ok("validate sets/test.jsonl");
    project.ok("convert nlu.yml --to sgd -o sgd");
    for _ in 0..2 {
        project.ok("convert nlu.yml -o nlu.jsonl --force");
    }
}

#[test]
fn sentences_are_seeds_for_the_service_that_has_their_intent() {
    let row = |city| format!("find_restaurant,Any good spots to grab dinner in [{city}](city)?\n");
    let project = Project::with(&[("s.csv", &format!("intent,text\n{}", ["Oslo", "Lima", "Cork"].map(row).concat()))]);
    project.generate("--seeds s.csv --service restaurant --lang en -n 60");
    assert!(project.read("made.jsonl").contains("Any good spots to grab dinner"));
}

#[test]
fn bad_input_gets_its_line_and_a_remedy() {
    let yaml = |line: &str| format!("nlu:\n- intent: go\n  examples: |\n    - fine\n    {line}\n");
    let cases = [
        ("a.yml", yaml("- to [Kano](city"), "a.yml:5", "[words](slot)"),
        ("b.yml", yaml("- to [Kano] (city)"), "b.yml:5", "no space"),
        ("c.yml", yaml("- to [Kano]{'entity': 'city'}"), "c.yml:5", "double quotes"),
        ("d.yml", yaml("to Kano"), "d.yml:5", "begin each example"),
        ("m.yml", yaml("- from [Jos to [Kano](city)"), "m.yml:5", "not closed"),
        ("n.yml", yaml("- [Kano](city) please").replace(" |", ""), "n.yml:3", "`examples: |`"),
        ("e.yml", "nlu:\n- intent: go\n  exampels: |\n    - hi\n".into(), "e.yml:3", "`examples`"),
        ("f.conll", "to\tO\nKano\tcity\n".into(), "f.conll:2", "B-slot"),
        ("g.conll", XSID.trim_end().to_owned() + "\n1\thi\talarm/set_alarm\tO", "g.conll:10", "empty line"),
        ("h.csv", "intent,text\ngo,to Kano\n,to Jos\n".into(), "h.csv:3", "write the intent"),
        ("i.jsonl", MASSIVE.to_owned() + &MASSIVE.replace("六点]", "六点"), "i.jsonl:2", "[slot : words]"),
        ("j.txt", "Some notes.\n".into(), "j.txt", "Rasa's NLU data"),
        ("k.yml", "intents: [go]\n".into(), "k.yml", "MASSIVE"),
        ("l.jsonl", "{\"sentence\": \"hi\"}\n".into(), "l.jsonl", "CoNLL"),
    ];
    for (file, text, place, remedy) in cases {
        assert_has(&Project::with(&[(file, &text)]).fails(&format!("report {file}")), &[place, remedy]);
    }
}

#[test]
fn the_lookups_of_an_earlier_output_do_not_remain() {
    let project = Project::with(&[("nlu.yml", NLU), ("x.conll", XSID)]);
    project.ok("convert nlu.yml -o out.csv");
    project.ok("convert x.conll -o out.csv --force");
    assert_eq!(project.files(), ["nlu.yml", "out.csv", "x.conll"]);
    assert_has(&project.fails("convert nlu.yml -o nlu.yml --force"), &["nlu.yml"]);
    assert_eq!(project.read("nlu.yml"), NLU);
    project.generate("-n 1");
    assert_has(&project.fails("convert made.jsonl -o made.csv"), &["several turns", "--to"]);
}
