//! Detects names that a person added to a turn, but that are not in its labels.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::Str;
use crate::dialogue::record::Turn;
use crate::schema::{Schema, Type};
use crate::text::{self, Folded, Gazetteer};

/// Finds the values of text slots. Numbers are not included because their digits identify them, and categories are
/// not included because they are often everyday words.
pub(super) struct NameDetector(Gazetteer<()>);

impl NameDetector {
    /// A detector for the values that `schema` lists, and for those that `turns` have.
    pub fn new<'a>(schema: &Schema, turns: impl Iterator<Item = &'a Turn>) -> Self {
        let slots = schema.services.iter().flat_map(|service| &service.slots).filter(|slot| slot.kind == Type::Text);
        let mut names: BTreeSet<&str> = slots.flat_map(|slot| slot.pool.listed()).map(Str::as_str).collect();
        for turn in turns {
            for frame in &turn.frames {
                let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
                let is_name = |slot: &str| service.slot(slot).is_some_and(|at| service.slots[at].kind == Type::Text);
                let spans = frame.slots.iter().filter(|span| is_name(&span.slot));
                names.extend(spans.filter_map(|span| Some(&turn.utterance[span.bytes(&turn.utterance)?])));
            }
        }
        Self(Gazetteer::new(names.into_iter().map(|name| (name.into(), ()))))
    }

    /// The first name in `new` that has no span and no label, and that the `old` words did not have.
    pub fn added(&self, old: &str, new: &Turn) -> Option<Str> {
        let (said, old) = (&new.utterance, Folded::new(old));
        let spans: Vec<_> =
            new.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(said)).collect();
        let labelled =
            |name: &str| new.actions().flat_map(|action| action.canonical()).any(|value| text::is_same(value, name));
        // A span may lie inside a longer name, which is then another value.
        let is_free =
            |range: &Range<usize>| !spans.iter().any(|span| text::overlap(span, range) && span.len() >= range.len());
        let found = self.0.find(&Folded::new(said)).into_iter();
        let added = found
            .filter(|(range, name, ())| is_free(range) && !labelled(name) && old.find_loosely(name).next().is_none());
        added
            .map(|(range, ..)| range)
            .min_by_key(|range| (range.start, Reverse(range.end)))
            .map(|range| said[range].into())
    }
}
