//! The formats that we also read.

use std::collections::HashSet;

use dialogen::dialogue::record::{Dialogue, Frame, Span, State, Turn};
use dialogen::dialogue::{Act, Speaker};
use serde_json::{Value, json};

use super::{awkward, list, text};
use crate::support::{Project, SHOP, SHOP_TABLE, parse, turns};

fn spans(turn: &Turn, references: bool) -> Vec<(&str, &Span)> {
    let all = turn.frames.iter().flat_map(|frame| frame.slots.iter().map(|span| (frame.service.as_str(), span)));
    let mut spans: Vec<_> = all.filter(|(_, span)| references || span.start.is_some()).collect();
    spans.sort_by_key(|(_, span)| (span.start, span.slot.clone()));
    spans
}

fn states(turn: &Turn) -> Vec<(&str, &State)> {
    turn.frames.iter().filter_map(|frame| Some((frame.service.as_str(), frame.state.as_ref()?))).collect()
}

fn read_back(project: &Project, file: &str, format: &str, made: &[Dialogue]) -> Vec<Dialogue> {
    project.ok(&format!("convert {file} --to {format} -o {format}"));
    project.ok(&format!("convert {format} --to jsonl -o {format}.jsonl"));
    let back = parse(&project.read(&format!("{format}.jsonl")));
    assert_eq!(turns(&back).count(), turns(made).count());
    for (old, new) in turns(made).zip(turns(&back)) {
        // Text from elsewhere is read onto one line.
        assert_eq!(new.utterance, old.utterance.replace('\n', " "));
        let mut expected = spans(old, format == "convlab");
        // SGD has no act for the constraints that a failure repeats.
        let failed = |slot: &str| old.actions().any(|action| action.act == Act::NotifyFailure && action.slot == slot);
        expected.retain(|(_, span)| format != "sgd" || !failed(&span.slot));
        assert_eq!(spans(new, true), expected, "{}", old.utterance);
        assert_eq!(states(new), states(old), "{}", old.utterance);
        let calls = |turn: &Turn| {
            Vec::from_iter(turn.frames.iter().filter_map(|f| f.service_call.clone().zip(f.service_results.clone())))
        };
        assert_eq!(calls(new), calls(old));
    }
    back
}

#[test]
fn sgd_and_convlab_read_back_with_the_same_text_spans_and_states() {
    let project = Project::new();
    let made = project.generate("-n 40 --lang en,ar,es,id,pl,ru,sw,tr,vi,zh");
    assert!(turns(&made).any(|turn| spans(turn, true).len() > spans(turn, false).len()));
    read_back(&project, "made.jsonl", "sgd", &made);
    let back = read_back(&project, "made.jsonl", "convlab", &made);
    assert!(
        made.iter()
            .zip(&back)
            .all(|(a, b)| (&a.dialogue_id, &a.language, &a.today) == (&b.dialogue_id, &b.language, &b.today))
    );
    project.ok("validate convlab.jsonl");
}

#[test]
fn awkward_text_reads_back() {
    let project = awkward();
    for format in ["sgd", "convlab"] {
        read_back(&project, "odd.jsonl", format, &parse(&project.read("odd.jsonl")));
    }
    assert!(project.read("sgd/dialogues_001.json").contains(r"Where?\nSay it again."));
}

#[test]
fn sgd_has_only_that_corpus_s_acts_and_no_id_twice() {
    use Act::*;
    let user = [
        InformIntent,
        NegateIntent,
        AffirmIntent,
        Inform,
        Request,
        Affirm,
        Negate,
        Select,
        RequestAlts,
        ThankYou,
        Goodbye,
    ];
    let system =
        [Inform, Request, Confirm, Offer, NotifySuccess, NotifyFailure, InformCount, OfferIntent, ReqMore, Goodbye];
    let project = Project::new();
    let made = project.generate("-n 150 --lang en,pl");
    assert!(turns(&made).any(|turn| turn.speaker == Speaker::System && turn.frames[0].has(Select)));
    project.ok("convert made.jsonl --to sgd -o sgd");
    let written: Vec<Dialogue> = serde_json::from_str(&project.read("sgd/dialogues_001.json")).unwrap();
    for turn in turns(&written) {
        let allowed: &[Act] = if turn.speaker == Speaker::User { &user } else { &system };
        assert!(turn.actions().all(|action| allowed.contains(&action.act)), "{turn:?}");
        assert!(turn.actions().all(|action| action.act != NotifyFailure || action.slot.is_empty()));
    }
    assert_eq!(written.iter().map(|dialogue| &dialogue.dialogue_id).collect::<HashSet<_>>().len(), 300);
}

#[test]
fn convlab_has_ids_of_three_parts_and_values_that_are_their_spans() {
    let project = awkward();
    project.ok("convert odd.jsonl --to convlab -o my-shops");
    let sample: Value = serde_json::from_str(&project.read("my-shops/dummy_data.json")).unwrap();
    assert_eq!(sample[1]["dialogue_id"], "my_shops-train-1");
    let mut seen = 0;
    for turn in list(&sample).iter().flat_map(|dialogue| list(&dialogue["turns"])) {
        for act in list(&turn["dialogue_acts"]["non-categorical"]) {
            let [start, end] = ["start", "end"].map(|key| act[key].as_u64().unwrap() as usize);
            assert_eq!(text(&turn["utterance"]).chars().take(end).skip(start).collect::<String>(), act["value"]);
            seen += 1;
        }
    }
    assert_eq!(seen, 6);
    assert_eq!(sample[0]["turns"][0]["state"]["shop"], serde_json::json!({"city": "Kraków", "name": "", "count": ""}));
}

#[test]
fn sgd_has_a_span_for_each_free_value_and_no_fact_outside_the_results() {
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let (mut references, mut constraints) = (0, 0);
    for options in ["-n 150 --lang en,ar,zh", "-n 100 --schema shop.yaml"] {
        let made = project.generate(options);
        project.ok("convert made.jsonl --to sgd -o sgd --force");
        let written: Vec<Dialogue> = serde_json::from_str(&project.read("sgd/dialogues_001.json")).unwrap();
        for (old, new) in turns(&made).zip(turns(&written)) {
            for (before, frame) in old.frames.iter().zip(&new.frames) {
                let informs = |frame: &Frame, slot: &str| {
                    frame.actions.iter().any(|action| action.act == Act::Inform && action.slot == slot)
                };
                for reference in before.slots.iter().filter(|span| span.copy_from.is_some()) {
                    let categorical = ["party_size", "passengers", "tickets"].contains(&reference.slot.as_str());
                    assert_eq!(informs(frame, &reference.slot), categorical, "{new:?}");
                    assert!(frame.state.as_ref().unwrap().slot_values.get(&reference.slot).is_some());
                    references += 1;
                }
                for failed in before.actions.iter().filter(|action| action.act == Act::NotifyFailure) {
                    assert_eq!(informs(frame, &failed.slot), informs(before, &failed.slot), "{new:?}");
                    constraints += failed.values.len();
                }
                for span in &frame.slots {
                    let words = &new.utterance[span.bytes(&new.utterance).unwrap()];
                    let mut values = frame.actions.iter().filter(|a| a.slot == span.slot).flat_map(|a| &a.values);
                    assert!(values.any(|value| value == words), "{new:?}");
                }
            }
        }
    }
    assert!(references > 0 && constraints > 0, "{references} references, {constraints} constraints");
}

#[test]
fn sgd_makes_no_statement_of_a_user_s_question_and_keeps_ids_apart() {
    let line = |id: &str, held: &str| {
        let frame = json!({
            "service": "shop", "actions": [{"act": "CONFIRM", "slot": "city", "values": ["Oslo"]}],
            "slots": [{"slot": "city", "start": 3, "exclusive_end": 7}],
            "state": {"active_intent": "find_shop", "slot_values": {"city": [held]}},
        });
        let turns = [json!({"speaker": "USER", "utterance": "In Oslo?", "frames": [frame]})];
        json!({"dialogue_id": id, "turns": turns}).to_string() + "\n"
    };
    let project = Project::with(&[("in.jsonl", &[line("a", "Oslo"), line("a_2", "Lima"), line("a", "Lima")].concat())]);
    project.ok("convert in.jsonl --to sgd -o sgd");
    let written: Vec<Dialogue> = serde_json::from_str(&project.read("sgd/dialogues_001.json")).unwrap();
    let labels = written.iter().map(|dialogue| {
        let frame = &dialogue.turns[0].frames[0];
        (dialogue.dialogue_id.as_str(), frame.has(Act::Inform), frame.slots.len())
    });
    assert_eq!(Vec::from_iter(labels), [("a", true, 1), ("a_2", false, 0), ("a_3", false, 0)]);
}
