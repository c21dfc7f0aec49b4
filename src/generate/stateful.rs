//! What a rewrite must keep of a turn of a stateful service, beyond its values: the order of a list, the
//! words of a description, and the reason for a refusal.

use std::ops::Range;

use crate::Str;
use crate::dialogue::record::{Frame, Span, Turn};
use crate::nlg::CompiledPack;
use crate::nlu::Rejection;
use crate::schema::Schema;
use crate::text::{Folded, is_same};

/// The slot and the canonical value of each member of a list, in the order of the text.
fn list_members<'t>(turn: &'t Turn, schema: &Schema) -> Vec<(&'t Str, &'t Str)> {
    let member = |frame: &'t Frame, span: &'t Span| {
        let service = &schema.services[schema.service(&frame.service)?];
        let said = &turn.utterance[span.bytes(&turn.utterance)?];
        let is_list = service.slots[service.slot(&span.slot)?].is_list();
        let actions =
            frame.actions.iter().filter(|action| is_list && action.slot == span.slot && action.values.len() > 1);
        let mut values = actions.flat_map(|action| action.values.iter().zip(action.canonical()));
        Some((&span.slot, values.find(|(words, _)| *words == said)?.1))
    };
    turn.frames.iter().flat_map(|frame| frame.slots.iter().filter_map(move |span| member(frame, span))).collect()
}

/// The members of lists must keep their order, because only the order says which quantity belongs to which item.
pub(super) fn check_lists(old: &Turn, new: &Turn, schema: &Schema) -> Result<(), Rejection> {
    if list_members(old, schema) == list_members(new, schema) { Ok(()) } else { Err(Rejection::ValuesSwapped) }
}

/// A value that is given by a description must not be replaced by its id.
pub(super) fn check_descriptions(old: &Turn, new: &Turn) -> Result<(), Rejection> {
    for (frame, new) in old.frames.iter().zip(&new.frames) {
        for (action, new) in frame.actions.iter().zip(&new.actions) {
            let is_described =
                |value: &Str| frame.descriptions.iter().any(|own| own.slot == action.slot && own.value == *value);
            let mut values = action.canonical().iter().zip(action.values.iter().zip(&new.values));
            if values.any(|(value, (before, after))| is_described(value) && !is_same(before, after)) {
                return Err(Rejection::ValueLost);
            }
        }
    }
    Ok(())
}

/// The fixed texts of each template that the pack has for the reason of the turn's refusal.
fn reason_templates<'p>(turn: &Turn, schema: &Schema, compiled: &'p CompiledPack) -> Vec<Vec<&'p str>> {
    let of_frame =
        |frame: &Frame| Some(compiled.reason_texts(schema.service(&frame.service)?, &frame.refusal.as_ref()?.rule));
    turn.frames.iter().find_map(of_frame).unwrap_or_default()
}

/// Where a turn that the pack has realized gives the reason for its refusal.
pub(super) fn reason(turn: &Turn, schema: &Schema, compiled: &CompiledPack) -> Option<Range<usize>> {
    let locate = |texts: Vec<&str>| {
        let (folded, mut whole) = (Folded::new(&turn.utterance), None::<Range<usize>>);
        for text in texts {
            let found = folded.find(text).find(|found| whole.as_ref().is_none_or(|whole| whole.end <= found.start))?;
            whole = Some(whole.map_or(found.start, |whole| whole.start)..found.end);
        }
        whole
    };
    reason_templates(turn, schema, compiled).into_iter().filter_map(locate).max_by_key(Range::len)
}

/// A reason has no label by which other words for it could be checked, so a rewrite must keep its words.
pub(super) fn check_reason(old: &Turn, new: &Turn, schema: &Schema, compiled: &CompiledPack) -> Result<(), Rejection> {
    let is_kept = match reason(old, schema, compiled) {
        Some(range) => Folded::new(&new.utterance).find(&old.utterance[range]).next().is_some(),
        None => reason_templates(old, schema, compiled).is_empty(),
    };
    if is_kept { Ok(()) } else { Err(Rejection::Meaning) }
}
