use serde_json::{Value, json};

use super::{dialogue, figures, sentences, turn};
use crate::support::{Project, SHOP, SHOP_TABLE, assert_has};

/// The figures and the sample of each file, as the page holds them.
fn embedded(page: &str) -> Value {
    let data = page.split_once("application/json\">").unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn figures_are_those_worked_out_by_hand() {
    let talk = |id, language, city, last| {
        let first = turn("USER", &format!("go to [city {city}]"), &[]);
        dialogue(id, language, &[first, turn("SYSTEM", "more", &["REQ_MORE"]), turn("USER", "go", &[last])])
    };
    let lines =
        [talk("a", "en", "Oslo", "NEGATE"), talk("b", "en", "Lima", "GOODBYE"), talk("a", "pl", "Oslo", "NEGATE")];
    let project = Project::with(&[("a.jsonl", &lines.concat()), ("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let report = figures(&project, "report a.jsonl --schema shop.yaml -o -");
    assert_eq!(["dialogues", "translations", "turns"].map(|name| &report["counts"][name]), [3, 1, 9]);
    let share = |figure: &Value| json!([figure["unique"], figure["of"]]);
    let flows = ["transitions", "subdialogues_3", "subdialogues_5", "outlines"]
        .map(|name| share(&report["diversity"]["flows"][name]));
    assert_eq!(json!(flows), json!([[3, 6], [2, 2], [0, 0], [2, 2]]));
    let words = ["words", "bigrams", "utterances", "patterns"]
        .map(|name| share(&report["diversity"]["lexical"]["en"]["user"][name]));
    assert_eq!(json!(words), json!([[4, 8], [3, 8], [3, 4], [2, 4]]));
    assert_eq!(report["steps"][0], json!({"speaker": "user", "from": "INFORM", "to": "REQ_MORE", "count": 2}));
    let coverage = &report["coverage"];
    assert_eq!(
        [&coverage["slots"]["seen"], &coverage["distinct_values"]],
        [&json!({"shop.city": 3}), &json!({"shop.city": 2})]
    );
    assert_eq!(coverage["intents"]["missing"], json!(["shop.book_visit", "shop.find_shop"]));
    assert_has(&coverage["slots"]["missing"].to_string(), &["shop.budget"]);
    assert_has(&coverage["acts"]["missing"].to_string(), &["user AFFIRM", "system OFFER"]);
}

#[test]
fn the_page_has_the_same_figures_and_a_sample_of_whole_translations() {
    let project = Project::with(&[("real.jsonl", &sentences("a", ["To [city Oslo]", "At [city Lima]"]))]);
    project.generate("-n 30 --lang en,ar");
    project.ok("report made.jsonl --against real.jsonl --sample 11");
    let mut written: Value = serde_json::from_str(&project.read("made.report.json")).unwrap();
    let against = written.as_object_mut().unwrap().remove("against").unwrap();
    let page = embedded(&project.read("made.report.html"));
    assert_eq!([&page[0][0], &page[1][0]], [&written, &against]);
    assert_eq!(
        page[0][1].as_array().unwrap().iter().map(|versions| versions.as_array().unwrap().len()).collect::<Vec<_>>(),
        [2; 5]
    );
    assert_eq!(written["diversity_at_equal_size"]["flows"]["outlines"]["of"], 2);
    assert_eq!(written["run"]["redrawn"], 0);
    assert!(written["counts"]["outcomes"]["success"].as_u64() > Some(20));
    let values = &written["coverage"]["values"];
    assert!(values["seen"].to_string().contains("restaurant.cuisine=") && values["missing"][0].is_string(), "{values}");
}

#[test]
fn markup_stays_text_and_no_file_is_lost() {
    let markup = "</script><!--<script>alert(1)</script>";
    let project = Project::with(&[("a.json", &sentences("a", [markup])), ("none.jsonl", "")]);
    project.ok("report a.json");
    let page = project.read("a.report.html");
    assert!(!page.contains("<script>alert") && !page.contains("<!--"));
    assert_eq!(embedded(&page)[0][1][0][0]["turns"][0]["utterance"], markup);
    assert_has(&project.fails("report a.json"), &["--force"]);
    assert_has(&project.fails("report a.json -o a.html --force"), &["would replace an input"]);
    assert_has(&project.fails("report none.jsonl"), &["no dialogues"]);
    assert_eq!(project.files(), ["a.json", "a.report.html", "a.report.json", "none.jsonl"]);
}

#[test]
fn turns_are_scored_by_a_model_of_the_other_real_dialogues() {
    let file = |texts: &[&str]| sentences("a", texts);
    let real = ["我想订一张桌子", "我想订一个房间", "请帮我订一张票", "请帮我订一个房间"];
    let project = Project::with(&[
        ("real.jsonl", &file(&real)),
        ("like.jsonl", &file(&["请帮我订一张桌子"])),
        ("unlike.jsonl", &file(&["今天天气很好啊"])),
        ("a.jsonl", &file(&["a"])),
        ("ab.jsonl", &file(&["a", "b"])),
        ("polish.jsonl", &file(&real).replace("\"en\"", "\"pl\"")),
    ]);
    let scores = |made: &str, real: &str| {
        figures(&project, &format!("report {made}.jsonl --against {real}.jsonl -o -"))["log_probability"].clone()
    };
    let mean = |made: &str, set: &str| scores(made, "real")[0][set]["per_character"].as_f64().unwrap();
    assert!(
        mean("like", "generated") > mean("like", "held_out") && mean("like", "held_out") > mean("unlike", "generated")
    );

    // The model of "b" gives the unseen "a" 1/4 of 1/1,114,113, and the end of the turn about 1/4.
    let held_out = json!({"turns": 2, "per_character": -12.04, "per_turn": -24.09});
    assert_eq!(scores("a", "ab")[0]["held_out"], held_out);
    assert!(scores("ab", "a").is_null() && scores("like", "polish").is_null());
}
