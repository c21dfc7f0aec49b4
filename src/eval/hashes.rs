//! Hashes and other keys by which turns and dialogues are compared.

use std::ops::Range;

use smol_str::format_smolstr;

use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Action, Dialogue, Frame, Turn};
use crate::random::{mix, mix_text};
use crate::schema::DONTCARE;
use crate::text::{ends_sentence, fold_character, is_comma};

/// Two dialogues with at least this many turns count as copies if they differ only in their values.
const MIN_TURNS_OF_COPY: usize = 4;

pub(super) fn user_turns(dialogue: &Dialogue) -> impl Iterator<Item = &Turn> {
    dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User)
}

/// An action without its values, such as `INFORM city`.
pub(super) fn label(action: &Action) -> Str {
    format_smolstr!("{} {}", action.act, action.subject())
}

/// The byte ranges of a turn's spans, each with its service and slot. They are sorted and do not overlap.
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

/// Adds `text` to `hash`, ignoring case, spaces and punctuation. Punctuation before a digit is kept, because 1.5 is
/// not 15.
pub(super) fn letters(hash: u64, text: &str) -> u64 {
    let is_punctuation = |c: char| c.is_ascii_punctuation() || c == '’' || ends_sentence(c) || is_comma(c);
    let is_kept = |at: usize, c: char| {
        !c.is_whitespace() && (!is_punctuation(c) || text[at + c.len_utf8()..].starts_with(char::is_numeric))
    };
    let add = |sum: u64, c: char| (sum ^ u64::from(c)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let sum = text.char_indices().fold(1, |sum, (at, c)| match c {
        'a'..='z' => add(sum, c),
        _ if c == ' ' || !is_kept(at, c) => sum,
        _ => fold_character(c).fold(sum, add),
    });
    mix(hash, sum)
}

/// A hash of the text of a turn, and its [`pattern`].
pub(super) fn text_and_pattern(turn: &Turn) -> (u64, u64) {
    let text = letters(0, &turn.utterance);
    (text, if turn.frames.iter().all(|frame| frame.slots.is_empty()) { text } else { pattern(turn) })
}

/// A hash of the delexicalized text of a turn: each value is replaced by the name of its slot.
pub(super) fn pattern(turn: &Turn) -> u64 {
    let (mut hash, mut from) = (0, 0);
    for (range, _, slot) in spans(turn) {
        hash = mix_text(letters(hash, &turn.utterance[from..range.start]), slot);
        from = range.end;
    }
    letters(hash, &turn.utterance[from..])
}

/// The hashes of a turn's templates. If the text came from no template, its delexicalized text counts as one.
pub(super) fn wordings(turn: &Turn) -> impl Iterator<Item = u64> {
    turn.wordings.iter().map(|id| mix_text(0, id)).chain(turn.wordings.is_empty().then(|| pattern(turn)))
}

/// A hash of the speaker, acts and slots of a turn. It ignores values and the order of the acts.
pub(super) fn annotation(turn: &Turn) -> u64 {
    let acts = turn.actions().map(|action| mix_text(action.act as u64, action.subject()));
    mix(turn.speaker as u64, acts.fold(0, u64::wrapping_add))
}

/// Combines the hashes of all the turns of a dialogue.
pub(super) fn whole(dialogue: &Dialogue, hash_turn: fn(&Turn) -> u64) -> u64 {
    dialogue.turns.iter().map(hash_turn).fold(0, mix)
}

/// The hashes of the text and of the pattern of each turn of a dialogue.
pub(super) struct TurnHashes {
    pub texts: Vec<u64>,
    pub patterns: Vec<u64>,
}

impl TurnHashes {
    pub fn of(dialogue: &Dialogue) -> Self {
        let (texts, patterns) = dialogue.turns.iter().map(text_and_pattern).unzip();
        Self { texts, patterns }
    }

    /// A hash of all the words.
    pub fn text(&self) -> u64 {
        self.texts.iter().copied().fold(0, mix)
    }

    /// A hash that is equal for dialogues that differ only in their values. Short dialogues have none.
    pub fn delexicalized(&self) -> Option<u64> {
        (self.patterns.len() >= MIN_TURNS_OF_COPY).then(|| self.patterns.iter().copied().fold(1, mix))
    }
}

/// The service, slot and value of each value in a turn's acts or state.
pub(super) fn values(turn: &Turn) -> impl Iterator<Item = (&Str, &Str, &Str)> {
    turn.frames.iter().flat_map(|frame| frame_values(frame).map(|(slot, value)| (&frame.service, slot, value)))
}

/// The slot and value of each value in a frame's acts or state.
pub(super) fn frame_values(frame: &Frame) -> impl Iterator<Item = (&Str, &Str)> {
    let actions = frame.actions.iter().filter(|action| action.act.is_about_slots());
    let in_acts = actions.flat_map(|action| action.canonical().iter().map(|value| (&action.slot, value)));
    let in_state = frame.state.iter().flat_map(|state| {
        let value = |slot, forms| state.canonical_values.get(slot).or(<[Str]>::first(forms));
        state.slot_values.0.iter().filter_map(move |(slot, forms)| Some((slot, value(slot, forms)?)))
    });
    in_acts.chain(in_state).filter(|(_, value)| *value != DONTCARE)
}

/// The services that have labels in a dialogue, or else those that it lists. Frames alone do not show this, because
/// MultiWOZ has an empty frame for every service.
pub(super) fn services(dialogue: &Dialogue) -> Vec<&Str> {
    let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames);
    let in_use = frames.filter(|frame| {
        !frame.actions.is_empty() || frame.state.as_ref().is_some_and(|state| !state.slot_values.is_empty())
    });
    let mut names: Vec<&Str> = in_use.map(|frame| &frame.service).collect();
    if names.is_empty() {
        names.extend(&dialogue.services);
    }
    names.dedup();
    names.sort();
    names.dedup();
    names
}
