//! How the slots of a move are put into sentences: confirmations, joined clauses and corrections.

use dialogen::dialogue::Act;
use dialogen::dialogue::record::{Dialogue, Turn};

use crate::support::*;

const PARCEL: &str = "\
services:
  post:
    slots:
      wrapping: {values: [paper, cloth]}
      sender: {type: text, values: [Ines, Tariq]}
      weight: {range: {from: 1, to: 9}}
    intents:
      send_parcel: {kind: transaction, required: [wrapping, sender, weight]}
";

/// Dialogues of a service whose slots have sentences but no phrases, with `more` keys for each slot.
fn parcels(more: &str, core: &str) -> Vec<Dialogue> {
    let slots = ["wrapping", "sender", "weight"].map(|slot| {
        format!(
            "  {slot}:\n    label: {slot}\n    tell: \"My {slot} is {{{{ value }}}}.\"\n    ask: What {slot}?\n    \
             confirm: \"Your {slot} is {{{{ value }}}}.\"\n{more}"
        )
    });
    let task =
        "tasks:\n  send_parcel: {default: \"send a parcel {{ details }}\", you: \"send a parcel {{ details }}\"}";
    let pack = format!("language: en\nservice: post\n{task}\nslots:\n{}", slots.concat());
    let core = format!("language: en\n{core}");
    Project::with(&[("s.yaml", PARCEL), ("pack/post.yaml", &pack), ("pack/core.yaml", &core)])
        .generate("--schema s.yaml --pack pack -n 150")
}

fn with_act(dialogues: &[Dialogue], act: Act) -> Vec<&Turn> {
    turns(dialogues).filter(|turn| turn.actions().any(|action| action.act == act)).collect()
}

#[test]
fn a_confirmation_is_in_sentences_and_ends_with_its_question() {
    let dialogues = parcels("", "");
    let confirmations = with_act(&dialogues, Act::Confirm);
    assert!(confirmations.len() > 100);
    for text in confirmations.iter().map(|turn| marked(turn)) {
        assert!(!text.contains(['(', ':']), "{text}");
        assert!(text.split_once('?').is_none_or(|(_, after)| !after.contains('[')), "{text}");
    }
    assert!(confirmations.iter().any(|turn| marked(turn).contains("our sender is [Ines]")));
}

#[test]
fn a_confirmation_with_no_place_for_sentences_uses_phrases() {
    let dialogues = parcels("", "system:\n  confirm: \"Shall I {{ task.you }}?\"");
    let texts: Vec<String> = with_act(&dialogues, Act::Confirm).into_iter().map(marked).collect();
    assert!(texts.iter().any(|text| text.contains("] as the wrapping and with [")), "{}", texts[0]);
    assert!(texts.iter().all(|text| text.contains("Shall I send a parcel")));
}

#[test]
fn simple_sentences_are_joined_and_keep_their_spans() {
    let dialogues = parcels("", "lists:\n  clauses: \"{{ a }}; also {{ b }}\"\n  clause_starts: my");
    let texts: Vec<String> = turns(&dialogues).map(marked).filter(|text| text.contains("; also")).collect();
    assert!(texts.iter().any(|text| text.contains("]; also my sender is [Tariq].")), "{texts:?}");
    assert!(texts.iter().all(|text| text.matches("; also").count() == text.matches("]; also my ").count()));
}

#[test]
fn only_a_chosen_value_is_worded_as_a_wish() {
    let core = "slot:\n  tell: [\"{{ phrase }}.\", \"asked, chosen\": \"I would love {{ value }}.\"]";
    let wishes = |more: &str| turns(&parcels(more, core)).filter(|turn| turn.utterance.contains("would love")).count();
    assert_eq!(wishes(""), 0);
    assert!(wishes("    chosen: yes\n") > 0);
}

#[test]
fn people_and_the_system_join_clauses_in_english() {
    let (_, dialogues) = bundled("en", 200);
    let joined = turns(&dialogues).filter(|turn| prose(turn).iter().any(|word| word == "and")).count();
    assert!(joined * 100 > turns(&dialogues).count() * 6, "{joined}");
}
