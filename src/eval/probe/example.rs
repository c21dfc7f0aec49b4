//! User turns as the probe learns from them.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::eval::hashes;
use crate::{Str, text};

/// The first token of a value, the token after its last, and its slot.
pub(super) type Chunk = (usize, usize, Str);

pub(super) struct ProbeExample {
    pub text: String,
    pub tokens: Vec<Str>,
    pub service: Str,
    /// The acts of the system's last turn, with and without their slots.
    pub context: Vec<Str>,
    /// The slots that it asked for.
    pub asked: Vec<Str>,
    pub chunks: Vec<Chunk>,
    pub acts: Vec<Str>,
}

/// The labels that people's dialogues do not have, and that the probe therefore neither learns nor scores.
#[derive(Default)]
pub(super) struct Unlabelled {
    /// The spans of these services' slots.
    pub slots: BTreeSet<(Str, Str)>,
    pub acts: Vec<Act>,
}

/// Words, numbers and single signs.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let mut cuts: Vec<usize> = text::words(text).into_iter().flat_map(|word| [word.start, word.end]).collect();
    cuts.extend(text::runs(text, char::is_numeric).flat_map(|number| [number.start, number.end]));
    let signs = text.match_indices(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    cuts.extend(signs.flat_map(|(at, sign)| [at, at + sign.len()]).chain([0, text.len()]));
    cuts.sort_unstable();
    cuts.windows(2).map(|ends| ends[0]..ends[1]).filter(|range| !text[range.clone()].trim().is_empty()).collect()
}

fn example(turn: &Turn, before: Option<&Turn>, unlabelled: &Unlabelled) -> Option<ProbeExample> {
    let ranges = Some(tokens(&turn.utterance)).filter(|ranges| !ranges.is_empty())?;
    let mut chunks: Vec<Chunk> = Vec::new();
    for (span, service, slot) in hashes::spans(turn) {
        let start = ranges.partition_point(|token| token.end <= span.start).max(chunks.last().map_or(0, |last| last.1));
        let end = ranges.partition_point(|token| token.start < span.end);
        if start < end && !unlabelled.slots.contains(&(service.clone(), slot.clone())) {
            chunks.push((start, end, slot.clone()));
        }
    }
    let acts = turn.actions().filter(|action| !unlabelled.acts.contains(&action.act)).map(hashes::label);
    let heard = || before.into_iter().flat_map(Turn::actions);
    let context = heard().flat_map(|action| [action.act.to_string().into(), hashes::label(action)]);
    let frame = turn.frames.iter().find(|frame| !frame.actions.is_empty()).or(turn.frames.first());
    Some(ProbeExample {
        text: text::lower(&turn.utterance),
        tokens: ranges.into_iter().map(|range| turn.utterance[range].into()).collect(),
        service: frame.map(|frame| frame.service.clone()).unwrap_or_default(),
        context: context.chain(before.is_none().then(Str::default)).collect::<BTreeSet<_>>().into_iter().collect(),
        asked: heard().filter(|action| action.act == Act::Request).map(|action| action.slot.clone()).collect(),
        chunks,
        acts: acts.collect::<BTreeSet<_>>().into_iter().collect(),
    })
}

pub(super) fn examples(dialogue: &Dialogue, unlabelled: &Unlabelled) -> Vec<ProbeExample> {
    let (mut found, mut before) = (Vec::new(), None);
    for turn in &dialogue.turns {
        match turn.speaker {
            Speaker::System => before = Some(turn),
            Speaker::User => found.extend(example(turn, before, unlabelled)),
        }
    }
    found
}
