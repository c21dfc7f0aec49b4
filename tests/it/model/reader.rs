//! What the reader alone concludes about natural rewrites and subtly wrong ones.

use dialogen::dialogue::record::Turn;
use dialogen::generate::{Method, MethodSettings, ModelGenerator};
use dialogen::model::Prompts;
use dialogen::nlu::{Rejection, Verdict};
use dialogen::{Generator, Settings};
use serde_json::{Value, json};

/// A turn about a taxi. Each of `acts` is an act, then optionally a slot, then optionally a value that `text` has.
fn turn(speaker: &str, text: &str, acts: &[&str]) -> Turn {
    let (mut actions, mut slots) = (Vec::<Value>::new(), Vec::<Value>::new());
    for act in acts {
        let parts: Vec<&str> = act.splitn(3, ' ').collect();
        let (slot, values) = (parts.get(1).unwrap_or(&""), parts.get(2..).unwrap_or_default());
        actions.push(json!({"act": parts[0], "slot": slot, "values": values, "canonical_values": values}));
        let span = |value: &&str| Some((text[..text.find(value)?].chars().count(), value.chars().count()));
        let spans = values.iter().filter_map(span);
        slots.extend(
            spans.map(|(start, length)| json!({"slot": slot, "start": start, "exclusive_end": start + length})),
        );
    }
    let frame = json!({"service": "taxi", "actions": actions, "slots": slots});
    serde_json::from_value(json!({"speaker": speaker, "utterance": text, "frames": [frame]})).unwrap()
}

/// Calls `test` with a function that judges a new text for a turn in `language` and the style `address`.
fn with_reader(language: &str, address: &str, test: impl Fn(&dyn Fn(&Turn, &str) -> Result<Verdict, Rejection>)) {
    let mut settings = Settings { languages: vec![language.into()], ..Settings::default() };
    settings.sources.services = vec!["taxi".into()];
    let (generator, prompts) = (Generator::new(&settings).unwrap(), Prompts::load(None).unwrap());
    let method = MethodSettings::new(Method::Paraphrase);
    let model_generator = ModelGenerator::new(&generator, &method, &prompts).unwrap();
    test(&|turn, words| model_generator.judge(turn, words, address));
}

#[test]
fn right_rewrites_are_not_rejected_and_wrong_ones_are_rarely_clear() {
    let cases = [
        (
            turn("SYSTEM", "Do you need anything else?", &["REQ_MORE"]),
            "Is there anything else I can help you with?",
            ["You don't need anything else.", "Could you do something else for me?"],
        ),
        (
            turn("SYSTEM", "Sure. Where are you going?", &["REQUEST destination"]),
            "Of course. Where would you like to go?",
            ["Sure. When are you going?", "Where are you going, and how many of you are there?"],
        ),
        (
            turn("USER", "Yes, that's right.", &["AFFIRM"]),
            "Yep, that's correct.",
            ["No, that's wrong.", "Yes, that's right. How much is it?"],
        ),
        (
            turn(
                "USER",
                "I need a taxi to Central Station.",
                &["INFORM_INTENT intent book_taxi", "INFORM destination Central Station"],
            ),
            "Can you book me a cab to Central Station?",
            ["I need a taxi from Central Station.", "Get me a taxi to Central Station with a roof rack."],
        ),
        (
            turn("USER", "No, that's all. Thank you.", &["NEGATE", "THANK_YOU"]),
            "No thanks, that's everything.",
            ["No, that's all.", "Yes, there is more. Thank you."],
        ),
    ];
    with_reader("en", "casual", |judge| {
        let right: Vec<_> = cases.iter().map(|(turn, right, _)| judge(turn, right)).collect();
        assert!(right.iter().all(Result::is_ok), "{right:?}");
        assert!(right.iter().filter(|verdict| **verdict == Ok(Verdict::Clear)).count() >= 3, "{right:?}");
        // The reader is statistical, and its measured rate of misses is about one in ten.
        let wrong = cases.iter().flat_map(|(turn, _, wrong)| wrong.map(|words| (turn, words)));
        let missed = wrong.filter(|(turn, words)| judge(turn, words) == Ok(Verdict::Clear)).map(|(_, words)| words);
        let missed: Vec<&str> = missed.collect();
        assert!(missed.len() <= 1, "{missed:?}");
    });
}

#[test]
fn another_gender_or_way_of_addressing_is_not_clear() {
    with_reader("pl", "pani", |judge| {
        let wish = turn("USER", "Chciałabym zamówić taksówkę.", &["INFORM_INTENT intent book_taxi"]);
        assert_eq!(judge(&wish, "Chcę zamówić taksówkę."), Ok(Verdict::Clear));
        assert_eq!(judge(&wish, "Chciałbym zamówić taksówkę."), Ok(Verdict::Doubtful));
        let question = turn("SYSTEM", "Dokąd chce pani jechać?", &["REQUEST destination"]);
        assert_eq!(judge(&question, "Dokąd chcesz jechać?"), Ok(Verdict::Doubtful));
    });
}

/// `REWRITES` names a file whose lines have `language`, `turn`, `address`, `rewrite` and `right`. The verdict on each
/// is written to the file that `VERDICTS` names.
#[test]
#[ignore = "a measurement on any file of rewrites"]
fn verdicts_on_labelled_rewrites() {
    let lines = std::fs::read_to_string(std::env::var("REWRITES").unwrap()).unwrap();
    let mut cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let text = |case: &Value, key: &str| case[key].as_str().unwrap().to_owned();
    cases.sort_by_key(|case| text(case, "language"));
    for cases in cases.chunk_by_mut(|a, b| a["language"] == b["language"]) {
        let settings = Settings { languages: vec![text(&cases[0], "language")], ..Settings::default() };
        let (generator, prompts) = (Generator::new(&settings).unwrap(), Prompts::load(None).unwrap());
        let method = MethodSettings::new(Method::Paraphrase);
        let model_generator = ModelGenerator::new(&generator, &method, &prompts).unwrap();
        for case in cases {
            let turn = serde_json::from_value(case["turn"].clone()).unwrap();
            let verdict = model_generator.judge(&turn, &text(case, "rewrite"), &text(case, "address"));
            case["verdict"] = verdict.map_or_else(|reason| json!(reason), |verdict| json!(verdict));
        }
    }
    let lines: String = cases.iter().map(|case| format!("{case}\n")).collect();
    std::fs::write(std::env::var("VERDICTS").unwrap(), lines).unwrap();
}
