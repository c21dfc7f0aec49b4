//! Moves each faulty span of a seed onto its value, if there is exactly one way to do so.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use crate::Str;
use crate::dialogue::record::{Frame, Span, Turn};
use crate::schema::{DONTCARE, Schema};
use crate::text::{self, Folded};

/// Counts of what was repaired, replaced and filtered out in the seeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Repairs {
    /// Spans that were shifted, reversed or out of range, and could be repaired.
    pub spans_mended: usize,
    /// Faulty spans that matched no place in the text, or several.
    pub spans_skipped: usize,
    /// Identifiers, phone numbers, e-mail addresses, names and streets that were replaced by made-up ones.
    pub values_replaced: usize,
    /// Numbers, names and addresses outside slots. They are masked, and no template that has one is learned.
    pub details_masked: usize,
    /// The turns that have a masked detail.
    pub turns_masked: usize,
    /// The chats of call logs.
    pub logged_chats: usize,
    /// The user turns in those chats.
    pub logged_turns: usize,
    /// The user turns that could be labelled completely.
    pub logged_turns_labelled: usize,
    /// For each filter rule, how much it rejected. `seeds/filter/rules.rs` lists the rules.
    pub filtered: BTreeMap<&'static str, usize>,
}

/// If a value occurs twice, a span picks the occurrence that starts within this many characters of it.
const NEAR: usize = 2;

/// Repairs the spans of `turn`, so that each covers exactly one value of its frame. Spans that cannot be repaired are
/// removed.
pub(crate) fn repair_spans(turn: &mut Turn, schema: &Schema, repairs: &mut Repairs) {
    let (words, folded) = (&turn.utterance, Folded::new(&turn.utterance));
    for frame in &mut turn.frames {
        let service = schema.service(&frame.service).map(|id| &schema.services[id]);
        let categorical = |name: &Str| service.and_then(|service| Some(service.slots[service.slot(name)?].categorical));
        let (mut old, references): (Vec<Span>, Vec<Span>) =
            frame.slots.drain(..).partition(|span| span.start.is_some());
        let Frame { actions, slots, .. } = frame;
        let mut taken: Vec<Range<usize>> = Vec::new();
        let mut values: Vec<(&Str, &mut Str)> = Vec::new();
        for action in actions.iter_mut().filter(|action| action.act.is_about_slots()) {
            values
                .extend(action.values.iter_mut().filter(|value| *value != DONTCARE).map(|value| (&action.slot, value)));
        }
        let is_exact = |span: &Span, slot: &Str, value: &Str| {
            span.slot == *slot && span.bytes(words).is_some_and(|range| words[range] == **value)
        };
        // Correct spans are handled first, so that no repaired span can take their place.
        values.sort_by_key(|(slot, value)| {
            (!old.iter().any(|span| is_exact(span, slot, value)), std::cmp::Reverse(value.len()))
        });
        for (slot, value) in values {
            let exact = old.iter().position(|span| is_exact(span, slot, value));
            let span = exact.or_else(|| old.iter().position(|span| span.slot == *slot)).map(|at| old.remove(at));
            if span.is_none() && (categorical(slot) != Some(false) || references.iter().any(|span| span.slot == *slot))
            {
                continue;
            }
            let free = |range: &Range<usize>| !taken.iter().any(|other| text::overlap(other, range));
            let range = exact
                .and(span.as_ref())
                .and_then(|span| span.bytes(words))
                .or_else(|| intended_range(words, &folded, value, span.as_ref(), free));
            let Some(range) = range.map(|range| trimmed(words, range)).filter(|range| !range.is_empty() && free(range))
            else {
                repairs.spans_skipped += 1;
                continue;
            };
            repairs.spans_mended += usize::from(exact.is_none());
            *value = words[range.clone()].into();
            slots.push(Span::over(slot.clone(), text::code_points(words, &range)));
            taken.push(range);
        }
        repairs.spans_skipped += old.len();
        slots.sort_by_key(|span| span.start);
        slots.extend(references);
    }
}

/// Removes spaces and punctuation that an annotator selected by accident. The last dot of "p.m." stays.
fn trimmed(words: &str, range: Range<usize>) -> Range<usize> {
    let value = &words[range.clone()];
    let mut bare = value.trim_end_matches(|c: char| c == ' ' || text::is_comma(c) || c == '.');
    if bare
        .rsplit(' ')
        .next()
        .is_some_and(|last| last.contains('.') && last.ends_with(char::is_alphabetic) && last.len() < 5)
    {
        bare = value;
    }
    range.start + bare.len() - bare.trim_start().len()..range.start + bare.len()
}

/// The range that a faulty span was meant to have, if there is only one candidate.
fn intended_range(
    words: &str,
    folded: &Folded<'_>,
    value: &str,
    span: Option<&Span>,
    free: impl Fn(&Range<usize>) -> bool,
) -> Option<Range<usize>> {
    let ends = span.and_then(|span| span.start.zip(span.exclusive_end)).map(|(a, b)| a.min(b)..a.max(b));
    let found: Vec<Range<usize>> = folded.find(value.trim_end_matches('.')).filter(&free).collect();
    let near = |range: &&Range<usize>| {
        ends.as_ref().is_some_and(|ends| text::code_points(words, range).start.abs_diff(ends.start) <= NEAR)
    };
    match (&found[..], &found.iter().filter(near).collect::<Vec<_>>()[..]) {
        ([only], _) | (_, &[only]) => Some(only.clone()),
        // The label is not in the text, perhaps because of its language or spelling. Keep a span that covers whole
        // words.
        ([], _) => span?.bytes(words).filter(|range| {
            let said = &words[range.clone()];
            let digits = |text: &str| text.chars().filter(|c| c.is_numeric()).collect::<String>();
            let whole =
                !text::splits_word(words, range.start) && !text::splits_word(words, range.end) && said.trim() == said;
            let counted = !digits(value).is_empty();
            whole
                && said.contains(char::is_alphanumeric)
                && (!counted || digits(value).trim_start_matches('0') == digits(said).trim_start_matches('0'))
        }),
        _ => None,
    }
}
