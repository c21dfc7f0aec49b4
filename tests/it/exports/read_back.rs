//! The formats that we also read.

use std::collections::HashSet;

use dialogen::dialogue::record::{Dialogue, Span, State, Turn};
use dialogen::dialogue::{Act, Speaker};
use serde_json::Value;

use super::{awkward, list, text};
use crate::support::{Project, parse, turns};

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
        assert_eq!(spans(new, true), spans(old, format == "convlab"), "{}", old.utterance);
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
    let made = project.generate("-n 40 --lang en,ar,es,id,pl,ru,sw,vi,zh");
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
