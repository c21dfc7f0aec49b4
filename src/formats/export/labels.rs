//! Views of a turn's labels that several formats share.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::writer::Encoding;
use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Dialogue, Span, State, Turn};
use crate::schema::{DONTCARE, Schema};
use crate::text::{match_key, overlap, word_breaks};

/// The reason why no format can hold `dialogue`, if there is one.
pub(super) fn unfit(dialogue: &Dialogue) -> Option<&'static str> {
    let has_bad_span = |turn: &Turn| {
        let mut spans = turn.frames.iter().flat_map(|frame| &frame.slots);
        spans.any(|span| span.copy_from.is_none() && span.bytes(&turn.utterance).is_none())
    };
    match () {
        () if dialogue.turns.is_empty() => Some("it has no turns"),
        () if dialogue.turns.iter().any(has_bad_span) => {
            Some("a span is empty or outside its text; see `dialogen validate`")
        }
        () => None,
    }
}

/// A slot value and its span in the text.
pub(super) struct SpanMention<'a> {
    pub service: &'a Str,
    pub slot: &'a Str,
    pub span: &'a Span,
    pub bytes: Range<usize>,
    pub canonical: &'a str,
}

/// The spans of `turn`, sorted and without overlaps, for formats that give each word one label.
pub(super) fn mentions<'a>(turn: &'a Turn, job: &mut Encoding<'_>) -> Vec<SpanMention<'a>> {
    let mut found = Vec::new();
    for frame in &turn.frames {
        for span in &frame.slots {
            let Some(bytes) = span.bytes(&turn.utterance) else { continue };
            let said = &turn.utterance[bytes.clone()];
            let actions = frame.actions.iter().filter(|action| action.slot == span.slot);
            let mut values = actions.flat_map(|action| action.values.iter().zip(action.canonical()));
            let canonical = values.find(|(words, _)| same(words, said)).map_or(said, |(_, value)| value.as_str());
            found.push(SpanMention { service: &frame.service, slot: &span.slot, span, bytes, canonical });
        }
    }
    found.sort_by_key(|mention| (mention.bytes.start, std::cmp::Reverse(mention.bytes.end)));
    found.dedup_by(|later, kept| {
        let clash = overlap(&later.bytes, &kept.bytes);
        if clash && (later.slot, &later.bytes) != (kept.slot, &kept.bytes) {
            job.note("a word can have one label, so a span that overlaps an earlier one is not marked");
        }
        clash
    });
    found
}

/// Whether two texts differ at most in case.
pub(super) fn same(a: &str, b: &str) -> bool {
    a == b || match_key(a) == match_key(b)
}

/// `name` with `_` in place of each character that a format could read as syntax.
pub(super) fn plain(name: &str) -> String {
    name.replace(|c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() && c != '-', "_")
}

/// The name of an act in lower case.
pub(super) fn act_name(act: Act) -> &'static str {
    static NAMES: [OnceLock<String>; Act::COUNT] = [const { OnceLock::new() }; Act::COUNT];
    NAMES[act as usize].get_or_init(|| act.to_string().to_lowercase())
}

/// Builds intent labels for turns. An intent that several services have is prefixed with its service.
pub(super) struct IntentNames(HashMap<Str, usize>);

impl IntentNames {
    pub fn new(schema: &Schema) -> Self {
        let mut counts = HashMap::default();
        for intent in schema.services.iter().flat_map(|service| &service.intents) {
            *counts.entry(intent.name.clone()).or_default() += 1;
        }
        Self(counts)
    }

    pub fn name(&self, service: &str, intent: &str) -> String {
        if self.0.get(intent) > Some(&1) { plain(&format!("{service}_{intent}")) } else { plain(intent) }
    }

    /// The intent that `turn` names and its other acts, in a fixed order, joined by `+`.
    pub fn of(&self, turn: &Turn) -> String {
        let names_intent = turn.actions().any(|action| action.act == Act::InformIntent);
        let only_greets = turn.actions().all(|action| action.act == Act::Greeting);
        let mut parts = Vec::new();
        for frame in &turn.frames {
            parts.extend(frame.actions.iter().filter_map(|action| match (action.act, action.canonical().first()) {
                (Act::InformIntent, Some(intent)) => Some(self.name(&frame.service, intent)),
                (Act::Inform, _) if names_intent => None,
                (Act::Greeting, _) if !only_greets => None,
                (Act::Inform, Some(value)) if value == DONTCARE => Some(DONTCARE.into()),
                (Act::Request, _) if !action.slot.is_empty() => Some(format!("request_{}", plain(&action.slot))),
                (act, _) => Some(act_name(act).into()),
            }));
        }
        parts.sort();
        parts.dedup();
        if parts.is_empty() { act_name(Act::Other).into() } else { parts.join("+") }
    }
}

/// The latest state of each service that has appeared so far.
#[derive(Default)]
pub(super) struct LatestStates<'a>(pub Vec<(&'a Str, &'a State)>);

impl<'a> LatestStates<'a> {
    pub fn update(&mut self, turn: &'a Turn) {
        for (service, state) in stated(turn) {
            match self.0.iter_mut().find(|(known, _)| *known == service) {
                Some((_, old)) => *old = state,
                None => self.0.push((service, state)),
            }
        }
    }
}

/// The states that `turn` itself has.
pub(super) fn stated(turn: &Turn) -> impl Iterator<Item = (&Str, &State)> {
    turn.frames.iter().filter_map(|frame| Some((&frame.service, frame.state.as_ref()?)))
}

/// The words and punctuation marks of `text`, in any script. Tokens are also split at the byte offsets `cuts`.
pub(super) fn tokens(text: &str, cuts: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let blank = |c: char| c.is_whitespace() || c.is_control();
    let spaces = text.match_indices(blank).flat_map(|(at, space)| [at, at + space.len()]);
    let mut breaks = word_breaks(text);
    breaks.extend(cuts.chain(spaces));
    breaks.sort();
    breaks.dedup();
    breaks.windows(2).map(|ends| ends[0]..ends[1]).filter(|range| !text[range.clone()].starts_with(blank)).collect()
}
