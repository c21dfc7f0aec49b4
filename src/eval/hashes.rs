//! What turns and dialogues are compared by, mostly as hashes.

use std::ops::Range;

use smol_str::format_smolstr;

use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::random::{mix, mix_text};
use crate::schema::DONTCARE;
use crate::text::{ends_sentence, is_comma, lower};

/// From this length, dialogues that differ only in their values are taken to be copies.
const TURNS_OF_A_COPY: usize = 4;

pub(super) fn user_turns(dialogue: &Dialogue) -> impl Iterator<Item = &Turn> {
    dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User)
}

/// An action without its values, such as `INFORM city`.
pub(super) fn label(action: &Action) -> Str {
    format_smolstr!("{} {}", action.act, action.subject())
}

/// The spans of a turn in bytes, each with its service and slot, in order and without overlaps.
pub(super) fn spans(turn: &Turn) -> Vec<(Range<usize>, &Str, &Str)> {
    let mut spans = Vec::new();
    for frame in &turn.frames {
        let found = frame.slots.iter().filter_map(|span| Some((span.bytes(&turn.utterance)?, &span.slot)));
        spans.extend(found.map(|(range, slot)| (range, &frame.service, slot)));
    }
    spans.sort_by_key(|(range, ..)| range.start);
    spans.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    spans
}

/// Folds in `text` without its case, spaces and punctuation. A sign before a digit stays, for 1.5 is not 15.
pub(super) fn letters(hash: u64, text: &str) -> u64 {
    let is_sign = |c: char| c.is_ascii_punctuation() || c == '’' || ends_sentence(c) || is_comma(c);
    let counts = |&(at, c): &(usize, char)| {
        !c.is_whitespace() && (!is_sign(c) || text[at + c.len_utf8()..].starts_with(char::is_numeric))
    };
    let kept: String = text.char_indices().filter(counts).map(|(_, c)| c).collect();
    lower(&kept).chars().fold(hash, |hash, c| mix(hash, c.into()))
}

/// The words of a turn.
pub(super) fn text(turn: &Turn) -> u64 {
    letters(0, &turn.utterance)
}

/// The words of a turn, with the name of its slot in place of each value.
pub(super) fn pattern(turn: &Turn) -> u64 {
    let (mut hash, mut from) = (0, 0);
    for (range, _, slot) in spans(turn) {
        hash = mix_text(letters(hash, &turn.utterance[from..range.start]), slot);
        from = range.end;
    }
    letters(hash, &turn.utterance[from..])
}

/// The wordings of a turn. Words that came from no template are a wording of their own.
pub(super) fn wordings(turn: &Turn) -> impl Iterator<Item = u64> {
    turn.wordings.iter().map(|id| mix_text(0, id)).chain(turn.wordings.is_empty().then(|| pattern(turn)))
}

/// The speaker, acts and slots of a turn, in any order and without values.
pub(super) fn annotation(turn: &Turn) -> u64 {
    let acts = turn.actions().map(|action| mix_text(action.act as u64, action.subject()));
    mix(turn.speaker as u64, acts.fold(0, u64::wrapping_add))
}

/// One mark for all the turns of a dialogue.
pub(super) fn whole(dialogue: &Dialogue, mark: fn(&Turn) -> u64) -> u64 {
    dialogue.turns.iter().map(mark).fold(0, mix)
}

/// What a dialogue shares with its copies that have other values.
pub(super) fn delexicalized(dialogue: &Dialogue) -> Option<u64> {
    (dialogue.turns.len() >= TURNS_OF_A_COPY).then(|| mix(1, whole(dialogue, pattern)))
}

/// The values that a turn states or holds in its state, each after its service and slot.
pub(super) fn values(turn: &Turn) -> impl Iterator<Item = (&Str, &Str, &Str)> {
    turn.frames.iter().flat_map(|frame| {
        let actions = frame.actions.iter().filter(|action| action.act.is_about_slots());
        let said = actions.flat_map(|action| action.canonical().iter().map(|value| (&action.slot, value)));
        let held = frame.state.iter().flat_map(|state| {
            let value = |slot, forms| state.canonical_values.get(slot).or(<[Str]>::first(forms));
            state.slot_values.0.iter().filter_map(move |(slot, forms)| Some((slot, value(slot, forms)?)))
        });
        said.chain(held).filter(|(_, value)| *value != DONTCARE).map(|(slot, value)| (&frame.service, slot, value))
    })
}

/// The services that a dialogue is about: those with labels, or else those that it lists.
/// MultiWOZ has an empty frame for every other service.
pub(super) fn services(dialogue: &Dialogue) -> Vec<&Str> {
    let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames);
    let in_use = frames.filter(|frame| {
        !frame.actions.is_empty() || frame.state.as_ref().is_some_and(|state| !state.slot_values.is_empty())
    });
    let mut names: Vec<&Str> = in_use.map(|frame| &frame.service).collect();
    if names.is_empty() {
        names.extend(&dialogue.services);
    }
    names.sort();
    names.dedup();
    names
}
