//! The checks of a collected dialogue that need no model: its labels must agree with its words, goal and results.

use std::ops::Range;

use crate::Str;
use crate::check::check;
use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlu::{Reading, Rejection, ValueCandidate, spans};
use crate::schema::{DONTCARE, Schema};
use crate::text::{self, Folded, overlap};

/// Whether `turn` has `words` outside its spans.
fn has_unlabelled(turn: &Turn, words: &str) -> bool {
    Folded::new(&turn.utterance).find(words).any(|range| !spans(turn).iter().any(|span| overlap(span, &range)))
}

/// Rejects a number or a known value that has no label. A turn may repeat a value that has been labelled, and may have
/// words that the same speaker has without a label in `reference`, such as the 5 in "out of 5".
pub(super) fn check_values(
    dialogue: &Dialogue,
    readings: &[Reading],
    reference: &Dialogue,
    schema: &Schema,
) -> Result<(), Rejection> {
    for (at, (turn, reading)) in dialogue.turns.iter().zip(readings).enumerate() {
        let (text, service) = (&turn.utterance, &schema.services[reading.service]);
        let labels = || dialogue.turns[..=at].iter().flat_map(Turn::actions);
        let is_repeated = |value: &&ValueCandidate| {
            let is_it = |action: &Action| {
                value.canonical.as_ref().is_some_and(|canonical| action.canonical().contains(canonical))
                    || action.values.iter().any(|said| text::is_same(said, &text[value.range.clone()]))
            };
            labels().any(is_it)
        };
        let mut covered = spans(turn);
        covered.extend(reading.candidates.iter().filter(is_repeated).map(|value| value.range.clone()));
        // A number or a day in words is often an ordinary word, as in "that one" and "help you today".
        let is_name = |value: &&ValueCandidate| {
            value.canonical.is_some()
                && service.slot(&value.slot).is_some_and(|it| !service.slots[it].kind.is_ordered())
        };
        let is_new = |range: Range<usize>| {
            let words = &text[range.clone()];
            !covered.iter().any(|other| overlap(other, &range))
                && !turn.actions().any(|action| action.act == Act::InformCount && action.values[0] == words)
                && !reference.turns.iter().any(|old| old.speaker == turn.speaker && has_unlabelled(old, words))
        };
        let names = reading.candidates.iter().filter(is_name).map(|value| value.range.clone());
        if names.chain(text::runs(text, char::is_numeric)).any(is_new) {
            return Err(Rejection::ValueAdded);
        }
    }
    Ok(())
}

/// The actions of `speaker`, each with its service.
fn actions(dialogue: &Dialogue, speaker: Speaker) -> impl Iterator<Item = (&Str, &Action)> {
    let frames = dialogue.turns.iter().filter(move |turn| turn.speaker == speaker).flat_map(|turn| &turn.frames);
    frames.flat_map(|frame| frame.actions.iter().map(|action| (&frame.service, action)))
}

/// Whether some state or call of `dialogue` has `value`.
fn has_value(dialogue: &Dialogue, service: &str, slot: &str, value: &Str) -> bool {
    let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames).filter(|frame| frame.service == service);
    let mut maps = frames.flat_map(|frame| {
        let states = frame.state.iter().map(|state| &state.canonical_values);
        states.chain(frame.service_call.iter().map(|call| &call.parameters))
    });
    maps.any(|map| map.get(slot) == Some(value))
}

/// The user must want only what the user of `reference` wants, and must get to each value and question of the goal that
/// the reference gets to.
pub(super) fn check_goal(dialogue: &Dialogue, reference: &Dialogue) -> Result<(), Rejection> {
    let mut informs = actions(dialogue, Speaker::User).filter(|(_, action)| action.act == Act::Inform);
    let is_wanted = |(service, action): (&Str, &Action)| match action.canonical() {
        [value] => value == DONTCARE || has_value(reference, service, &action.slot, value),
        _ => actions(reference, Speaker::User).any(|(_, old)| old.canonical() == action.canonical()),
    };
    let is_covered = |task: &crate::dialogue::record::Task| {
        let values = task.constraints.iter().flat_map(|it| it.values.iter().map(move |value| (&it.slot, value)));
        let has = |own: &Dialogue, slot: &str, value: &Str| has_value(own, &task.service, slot, value);
        let tells = |own: &Dialogue, slot: &Str| {
            let tells_slot = |action: &Action| action.slot == *slot && !action.values.is_empty();
            actions(own, Speaker::System).any(|(service, action)| *service == task.service && tells_slot(action))
        };
        let mut wanted = values.filter(|(slot, value)| *value != DONTCARE && has(reference, slot, value));
        wanted.all(|(slot, value)| has(dialogue, slot, value))
            && task.requests.iter().all(|slot| !tells(reference, slot) || tells(dialogue, slot))
    };
    let follows = informs.all(is_wanted) && reference.goal.iter().flat_map(|goal| &goal.tasks).all(is_covered);
    if follows { Ok(()) } else { Err(Rejection::Goal) }
}

/// Runs the validator, and names the kind of its first fault.
pub(super) fn check_record(dialogue: &Dialogue, schema: &Schema) -> Result<(), Rejection> {
    match check(dialogue, schema).first().and_then(|fault| fault.rule.split('.').next()) {
        None => Ok(()),
        Some("goal") => Err(Rejection::Goal),
        Some("dialogue" | "turn" | "text" | "act" | "span" | "state") => Err(Rejection::Labels),
        Some(_) => Err(Rejection::Results),
    }
}
