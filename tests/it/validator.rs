//! Each rule of the record catches the fault that it is about.

use dialogen::check::check;
use dialogen::dialogue::Act;
use dialogen::dialogue::record::{Dialogue, Frame, Turn};
use dialogen::dialogue::{Outcome, Speaker};

use crate::support::*;

fn frame(dialogue: &mut Dialogue, test: impl Fn(&Frame) -> bool) -> Option<&mut Frame> {
    dialogue.turns.iter_mut().flat_map(|turn| &mut turn.frames).find(|frame| test(frame))
}

fn turn(dialogue: &mut Dialogue, act: Act) -> Option<&mut Turn> {
    dialogue.turns.iter_mut().find(|turn| turn.actions().any(|action| action.act == act))
}

fn with_span(frame: &Frame) -> bool {
    frame.state.is_some() && frame.slots.first().is_some_and(|span| span.slot == "city" && span.start.is_some())
}

/// Answers a question about one restaurant with the phone number of another that was found.
fn answer_about_another(dialogue: &mut Dialogue) -> Option<()> {
    let rows =
        frame(dialogue, |frame| frame.service == "restaurant" && frame.has(Act::Offer))?.service_results.clone()?;
    let is_phone = |action: &dialogen::dialogue::record::Action| action.act == Act::Inform && action.slot == "phone";
    let turn = dialogue.turns.iter_mut().find(|turn| turn.actions().any(is_phone))?;
    let action = turn.frames[0].actions.iter_mut().find(|action| is_phone(action))?;
    let other = rows.iter().filter_map(|row| row.get("phone")).find(|phone| **phone != action.values[0])?;
    turn.utterance = turn.utterance.replace(action.values[0].as_str(), other);
    (action.values[0], action.canonical_values[0]) = (other.clone(), other.clone());
    Some(())
}

#[test]
fn each_kind_of_damage_is_found() {
    type Damage = fn(&mut Dialogue) -> Option<()>;
    let cases: [(&str, Damage); 16] = [
        ("span.not-a-value", |d| frame(d, with_span).map(|f| f.slots[0].start = f.slots[0].start.map(|at| at + 1))),
        ("span.out-of-range", |d| frame(d, with_span).map(|f| f.slots[0].exclusive_end = Some(999))),
        ("span.missing", |d| frame(d, with_span).map(|f| f.slots.clear())),
        ("state.lacks-informed-value", |d| {
            frame(d, with_span)?.state.as_mut().map(|state| state.slot_values.0.clear())
        }),
        ("state.unfounded", |d| {
            frame(d, with_span)?.state.as_mut().map(|state| state.canonical_values.0[0].1 = "Atlantis".into())
        }),
        ("state.wrong-intent", |d| {
            frame(d, |f| f.has(Act::InformIntent))?.state.as_mut().map(|state| state.active_intent = "NONE".into())
        }),
        ("call.against-state", |d| {
            frame(d, |f| f.service_call.is_some())?
                .service_call
                .as_mut()
                .map(|call| call.parameters.0[0].1 = "x".into())
        }),
        ("call.not-confirmed", |d| turn(d, Act::Affirm).map(|turn| turn.frames[0].actions[0].act = Act::ThankYou)),
        ("ground.count", |d| frame(d, |f| f.has(Act::InformCount))?.service_results.as_mut()?.pop().map(drop)),
        ("ground.not-in-results", |d| {
            frame(d, |f| f.has(Act::Offer) && f.service_call.is_some())?.service_results.as_mut().map(Vec::clear)
        }),
        ("ground.wrong-entity", answer_about_another),
        ("act.wrong-speaker", |d| turn(d, Act::ReqMore).map(|turn| turn.speaker = Speaker::User)),
        ("text.not-nfc", |d| d.turns.first_mut().map(|turn| turn.utterance += "e\u{301}")),
        ("dialogue.unfinished", |d| d.turns.pop().map(drop)),
        ("dialogue.format", |d| d.format.replace(2).map(drop)),
        ("goal.outcome", |d| {
            d.goal
                .as_mut()?
                .tasks
                .iter_mut()
                .find(|task| task.outcome == Outcome::Refused)
                .map(|task| task.outcome = Outcome::Success)
        }),
    ];
    let (generator, dialogues) = bundled("en", 300);
    for (rule, damage) in cases {
        let damaged: Vec<Dialogue> = dialogues
            .iter()
            // The bank is stateful, and has the rules of `stateful::validator`.
            .filter(|dialogue| dialogue.services.iter().all(|service| service != "bank"))
            .cloned()
            .filter_map(|mut dialogue| damage(&mut dialogue).map(|()| dialogue))
            .take(5)
            .collect();
        assert!(!damaged.is_empty(), "nothing to damage for {rule}");
        for dialogue in damaged {
            let faults = check(&dialogue, generator.schema());
            assert!(faults.iter().any(|fault| fault.rule == rule), "{rule} in {}: {faults:?}", dialogue.dialogue_id);
        }
    }
}

#[test]
fn validate_lists_faults_by_line_dialogue_and_turn() {
    let project = Project::new();
    let mut dialogues = project.generate("-n 3");
    dialogues[1].turns[2].utterance.insert(0, ' ');
    let lines: Vec<String> = dialogues.iter().map(|dialogue| serde_json::to_string(dialogue).unwrap()).collect();
    project.write("made.jsonl", format!("\u{feff}{}\r\n\r\n{{broken\r\n{}\r\n", lines.join("\r\n"), lines[0]));
    let told = project.fails("validate made.jsonl");
    assert_has(
        &told,
        &[
            "made.jsonl:2: dialogue 0_00001: turn 3: text.spacing",
            "made.jsonl:5: ",
            "made.jsonl:6: dialogue 0_00000: dialogue.repeated-id",
            "3 of 5",
        ],
    );
}
