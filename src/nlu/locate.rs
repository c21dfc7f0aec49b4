//! Finds the values of a turn in words that a person or a model wrote.

use std::ops::Range;

use crate::dialogue::record::{Span, Turn};
use crate::nlg::CompiledPack;
use crate::schema::{DONTCARE, Schema, SlotRef, Type};
use crate::text::{self, Folded, Orthography};
use crate::{Result, Str};

/// Why a new text does not match a turn's labels.
#[derive(Clone, Debug, PartialEq)]
pub enum ValueMismatch {
    /// The text does not contain the slot's value in any accepted form.
    Lost(Str, Str),
    /// The text contains the value more than once.
    Ambiguous(Str, Str),
    /// The text contains a number or a name that the labels lack.
    Added(Str),
}

impl std::fmt::Display for ValueMismatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Lost(slot, value) => write!(
                f,
                "`{value}` ({slot}) is not in the text; put it back, or put [brackets] around the words that say it"
            ),
            Self::Ambiguous(slot, value) => {
                write!(f, "`{value}` ({slot}) could be in more than one place; put [brackets] around the right one")
            }
            Self::Added(number) => write!(f, "the labels lack `{number}`; take it out, or label it"),
        }
    }
}

/// A value to find. `at` has the indexes of its frame, its action, and its position among the action's values.
struct ExpectedValue {
    at: (usize, usize, usize),
    pub forms: Vec<Str>,
    /// Whether the text may express it in other words, without a span.
    optional: bool,
}

/// A copy of `turn` with `words` as its utterance, and with the values and spans updated to match. A value is accepted
/// in its original form, its canonical form, or any form that `compiled` has. Brackets in `words` mark a value, and are
/// removed. The state is not updated; see [`crate::dialogue::update_states`].
pub fn reword(
    turn: &Turn,
    words: &str,
    schema: &Schema,
    compiled: Option<&CompiledPack>,
) -> Result<Turn, Vec<ValueMismatch>> {
    let words = crate::io::tidy(words);
    let literal = turn.actions().flat_map(|action| &action.values).any(|value| value.contains(['[', ']']));
    let (utterance, mut pointed) = if literal { (words.to_string(), Vec::new()) } else { text::unbracketed(&words) };
    let spans = super::features::spans(turn);
    let mut orthography = compiled.map_or(Orthography::common(), |compiled| &compiled.orthography).clone();
    spans.iter().for_each(|span| orthography.add_affixes_of(&turn.utterance, span));
    let (folded, bracketed) = (Folded::with(&utterance, &orthography), pointed.clone());
    let mut expected = expected_values(turn, schema, compiled);
    let places = |expected: &ExpectedValue| -> Vec<Range<usize>> {
        let mut all: Vec<Range<usize>> = expected.forms.iter().flat_map(|form| folded.find(form)).collect();
        let is_form =
            |range: &&Range<usize>| expected.forms.iter().any(|form| text::is_same(form, &utterance[(*range).clone()]));
        all.extend(bracketed.iter().filter(is_form).cloned());
        all.sort_by_key(|range| (std::cmp::Reverse(range.len()), range.start));
        all
    };
    // The longest value is placed first, because "north" may be part of a hotel's name.
    expected.sort_by_cached_key(|expected| std::cmp::Reverse(places(expected).first().map(Range::len)));
    let mut new = Turn { utterance: utterance.clone(), wordings: Vec::new(), ..turn.clone() };
    new.frames.iter_mut().for_each(|frame| frame.slots.retain(|span| span.start.is_none()));
    let (mut taken, mut mismatches, mut lost) = (Vec::<Range<usize>>::new(), Vec::new(), Vec::new());
    let mut put = |(frame, action, value): (usize, usize, usize), range: &Range<usize>| {
        let frame = &mut new.frames[frame];
        frame.actions[action].values[value] = utterance[range.clone()].into();
        if frame.actions[action].act.is_about_slots() {
            frame.slots.push(Span::over(frame.actions[action].slot.clone(), text::code_points(&utterance, range)));
            frame.slots.sort_by_key(|span| span.start);
        }
    };
    let named = |(frame, action, value): (usize, usize, usize)| {
        let action = &turn.frames[frame].actions[action];
        (action.slot.clone(), action.values[value].clone())
    };
    for (position, value) in expected.iter().enumerate() {
        let mut free: Vec<Range<usize>> = Vec::new();
        for range in places(value) {
            if !taken.iter().chain(&free).any(|other| text::overlap(other, &range)) {
                free.push(range);
            }
        }
        // Equal members of a list, such as two equal quantities, take their places in order.
        let is_equal = |other: &&ExpectedValue| {
            (other.at.0, other.at.1) == (value.at.0, value.at.1) && other.forms[1] == value.forms[1]
        };
        let unplaced = expected[position..].iter().filter(is_equal);
        if free.len() > 1 && free.len() == unplaced.clone().count() {
            free.sort_by_key(|range| range.start);
            free = vec![free.remove(unplaced.filter(|other| other.at.2 < value.at.2).count())];
        }
        // A shorter form, such as "5" for "17:00", does not make the original words ambiguous.
        if let [first, second, ..] = &free[..]
            && utterance[first.clone()] == *value.forms[0]
            && second.len() < first.len()
        {
            free.truncate(1);
        }
        if let Some(at) = pointed.iter().position(|range| places(value).contains(range)) {
            free = vec![pointed.remove(at)];
        }
        match &free[..] {
            [range] => put(value.at, range),
            _ if value.optional => free.clear(),
            [] => lost.push(value.at),
            _ => mismatches.push(ValueMismatch::Ambiguous(named(value.at).0, named(value.at).1)),
        }
        taken.extend(free);
    }
    pointed.retain(|range| !taken.iter().any(|other| text::overlap(other, range)));
    if let ([at], [range]) = (&lost[..], &pointed[..]) {
        put(*at, range);
        taken.push(range.clone());
        lost.clear();
    }
    mismatches.extend(lost.into_iter().map(named).map(|(slot, value)| ValueMismatch::Lost(slot, value)));
    let old: Vec<&str> = numbers_outside(&turn.utterance, &spans).collect();
    if mismatches.is_empty() {
        mismatches.extend(
            numbers_outside(&utterance, &taken)
                .filter(|number| !old.iter().any(|old| text::is_same(old, number)))
                .map(|number| ValueMismatch::Added(number.into())),
        );
    }
    if mismatches.is_empty() { Ok(new) } else { Err(mismatches) }
}

fn numbers_outside<'a>(words: &'a str, spans: &'a [Range<usize>]) -> impl Iterator<Item = &'a str> {
    let outside = |range: &Range<usize>| !spans.iter().any(|span| text::overlap(span, range));
    text::runs(words, char::is_numeric).filter(outside).map(|range| &words[range])
}

fn expected_values(turn: &Turn, schema: &Schema, compiled: Option<&CompiledPack>) -> Vec<ExpectedValue> {
    let mut expected = Vec::new();
    for (frame_at, frame) in turn.frames.iter().enumerate() {
        for (action_at, action) in
            frame.actions.iter().enumerate().filter(|(_, action)| action.act.is_about_slots() || action.slot == "count")
        {
            let at = schema
                .service(&frame.service)
                .and_then(|service| Some(SlotRef { service, slot: schema.services[service].slot(&action.slot)? }));
            let slot = at.map(|at| &schema.services[at.service].slots[at.slot]);
            let spans = || frame.slots.iter().filter(|span| span.slot == action.slot);
            if spans().any(|span| span.copy_from.is_some() && span.start.is_none())
                || slot.is_some_and(|slot| slot.kind == Type::YesNo)
            {
                continue;
            }
            for (value_at, (said, canonical)) in
                action.values.iter().zip(action.canonical()).enumerate().filter(|(_, (said, _))| *said != DONTCARE)
            {
                let mut forms = vec![said.clone(), canonical.clone()];
                forms.extend(
                    compiled.zip(at).into_iter().flat_map(|(compiled, at)| compiled.forms(schema, at, canonical)),
                );
                let optional = match slot {
                    Some(slot) => slot.categorical && spans().next().is_none(),
                    None => Folded::new(&turn.utterance).find(said).next().is_none(),
                };
                expected.push(ExpectedValue { at: (frame_at, action_at, value_at), forms, optional });
            }
        }
    }
    expected
}
