//! Notices the names that a person puts into a turn whose labels lack them.

use foldhash::HashSet;

use crate::Str;
use crate::dialogue::record::Turn;
use crate::schema::{Schema, Type};
use crate::text::{self, Folded, lower};

/// The longest name, in words, that is looked for.
const MAX_WORDS: usize = 8;

/// Values of text slots, in lower case. Numbers are noticed by their digits, and categories are
/// often everyday words.
pub(super) struct Names(HashSet<String>);

impl Names {
    /// Those that `schema` lists, and those that `turns` say.
    pub fn new<'a>(schema: &Schema, turns: impl Iterator<Item = &'a Turn>) -> Self {
        let slots = schema.services.iter().flat_map(|service| &service.slots).filter(|slot| slot.kind == Type::Text);
        let mut names: HashSet<String> = slots.flat_map(|slot| slot.pool.listed()).map(|name| lower(name)).collect();
        for turn in turns {
            for frame in &turn.frames {
                let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
                let is_name = |slot: &str| service.slot(slot).is_some_and(|at| service.slots[at].kind == Type::Text);
                let spans = frame.slots.iter().filter(|span| is_name(&span.slot));
                names.extend(spans.filter_map(|span| Some(lower(&turn.utterance[span.bytes(&turn.utterance)?]))));
            }
        }
        Self(names)
    }

    /// The first name in `new` that has no span and no label, and that the `old` words did not have.
    pub fn added(&self, old: &str, new: &Turn) -> Option<Str> {
        let (said, old) = (&new.utterance, Folded::new(old));
        let spans: Vec<_> =
            new.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(said)).collect();
        let labelled =
            |name: &str| new.actions().flat_map(|action| action.canonical()).any(|value| lower(value) == name);
        let words = text::words(said);
        let stretches = (0..words.len()).flat_map(|at| {
            let start = words[at].start;
            words[at..].iter().take(MAX_WORDS).rev().map(move |last| start..last.end)
        });
        let mut free = stretches.filter(|range| !spans.iter().any(|span| text::overlap(span, range)));
        let found = free.find(|range| {
            let name = lower(&said[range.clone()]);
            self.0.contains(&name) && !labelled(&name) && old.find(&name).next().is_none()
        });
        found.map(|range| said[range].into())
    }
}
