//! Changes the text and values of a seed, and keeps its spans correct.

use std::ops::Range;

use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, Span, Turn};
use crate::schema::Schema;
use crate::text::{self, Folded};

/// The text that replaces a detail. Square brackets are rejected in a model's text, so a model cannot copy it into the
/// output.
const MASK: &str = "[…]";

/// Each value of `frame`, with the name of its slot.
pub(super) fn values(frame: &mut Frame) -> impl Iterator<Item = (&Str, &mut Str)> {
    let said = frame.actions.iter_mut().filter(|action| action.act.is_about_slots()).flat_map(|action| {
        let slot = &action.slot;
        action.values.iter_mut().chain(&mut action.canonical_values).map(move |value| (slot, value))
    });
    let stated = frame.state.iter_mut().flat_map(|state| {
        let forms = state.slot_values.0.iter_mut().flat_map(|(slot, forms)| {
            let slot = &*slot;
            forms.iter_mut().map(move |form| (slot, form))
        });
        forms.chain(state.canonical_values.0.iter_mut().map(|(slot, value)| (&*slot, value)))
    });
    let called = frame.service_call.iter_mut().map(|call| &mut call.parameters);
    let called = called.chain(frame.service_results.iter_mut().flatten()).flat_map(|pairs| &mut pairs.0);
    said.chain(stated).chain(called.map(|(slot, value)| (&*slot, value)))
}

/// Cuts the utterance at the ends of its spans, and replaces each piece by what `change` returns.
fn rewrite(turn: &mut Turn, change: impl Fn(&str, Range<usize>) -> String) {
    let old = std::mem::take(&mut turn.utterance);
    let spans = turn.frames.iter_mut().flat_map(|frame| &mut frame.slots);
    let spans: Vec<(Range<usize>, &mut Span)> = spans.filter_map(|span| Some((span.bytes(&old)?, span))).collect();
    let mut cuts: Vec<usize> =
        spans.iter().flat_map(|(range, _)| [range.start, range.end]).chain([0, old.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let mut moved = vec![0];
    for piece in cuts.windows(2) {
        turn.utterance += &change(&old, piece[0]..piece[1]);
        moved.push(turn.utterance.chars().count());
    }
    for (range, span) in spans {
        [span.start, span.exclusive_end] =
            [range.start, range.end].map(|at| cuts.binary_search(&at).ok().map(|cut| moved[cut]));
    }
}

/// `words` with each range replaced. Of ranges that overlap, the one that is listed first is taken.
pub(super) fn spliced<S: AsRef<str>>(words: &str, edits: impl Iterator<Item = (Range<usize>, S)>) -> String {
    let mut taken: Vec<(Range<usize>, S)> = Vec::new();
    for edit in edits {
        if !taken.iter().any(|(other, _)| text::overlap(other, &edit.0)) {
            taken.push(edit);
        }
    }
    taken.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    let mut words = words.to_owned();
    taken.into_iter().for_each(|(range, new)| words.replace_range(range, new.as_ref()));
    words
}

/// Replaces each original by its substitute, in the utterances and in all labels.
pub(super) fn substitute(dialogue: &mut Dialogue, mut substitutes: Vec<(Str, Str)>) {
    if substitutes.is_empty() {
        return;
    }
    substitutes.sort_by(|a, b| b.0.len().cmp(&a.0.len()).then(a.cmp(b)));
    substitutes.dedup();
    let replaced = |words: &str| {
        let folded = Folded::new(words);
        spliced(
            words,
            substitutes.iter().flat_map(|(old, new)| folded.find_loosely(old).map(move |range| (range, new))),
        )
    };
    dialogue.goal = None;
    for turn in &mut dialogue.turns {
        rewrite(turn, |words, piece| replaced(&words[piece]));
        turn.frames.iter_mut().flat_map(values).for_each(|(_, value)| *value = replaced(value).into());
    }
}

/// Masks the `details` of `turn`, and removes the labels of slots that the schema lacks, which may repeat them.
pub(crate) fn mask(turn: &mut Turn, details: &[Range<usize>], schema: &Schema) {
    for frame in &mut turn.frames {
        let service = schema.service(&frame.service).map(|id| &schema.services[id]);
        let is_known = |slot: &Str| slot.is_empty() || service.is_some_and(|service| service.slot(slot).is_some());
        frame.actions.retain(|action| !action.act.is_about_slots() || is_known(&action.slot));
        frame.slots.retain(|span| is_known(&span.slot));
        // These repeat the values of records, which are not replaced.
        (frame.calls, frame.descriptions, frame.refusal) = Default::default();
    }
    let spans = turn.frames.iter().flat_map(|frame| &frame.slots);
    let spans: Vec<Range<usize>> = spans.filter_map(|span| span.bytes(&turn.utterance)).collect();
    rewrite(turn, |words, piece| {
        let is_value = spans.iter().any(|span| text::overlap(span, &piece));
        let inside = details.iter().filter(|detail| !is_value && text::overlap(detail, &piece));
        let relative = |at: usize| at.clamp(piece.start, piece.end) - piece.start;
        spliced(&words[piece.clone()], inside.map(|detail| (relative(detail.start)..relative(detail.end), MASK)))
    });
}
