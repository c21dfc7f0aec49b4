//! Converts an utterance to a dialogue of one turn, or directly to that dialogue's line of JSON.

use std::ops::Range;

use smallvec::SmallVec;

use super::intent::IntentGraph;
use super::link::SlotFill;
use crate::Str;
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::{Entity, Sentence};
use crate::text::code_points;

/// A pattern, filled with values.
pub struct Utterance<'a> {
    pub(super) number: u64,
    /// Whether it is the first of its intent with some word, or with this sequence of slots.
    pub(super) needs_check: bool,
    pub(super) intent: &'a IntentGraph,
    pub(super) template_id: Option<&'a Str>,
    pub(super) text: String,
    /// The byte range of each slot's value in `text`.
    pub(super) spans: SmallVec<[(&'a SlotFill, Range<usize>); 4]>,
}

impl Utterance<'_> {
    /// The slot, text, canonical value and byte range of each span.
    fn values(&self) -> impl Iterator<Item = (&Str, &str, &str, &Range<usize>)> {
        self.spans.iter().map(|(SlotFill { slot, canonical }, range)| {
            let said = &self.text[range.clone()];
            (slot, said, canonical.as_deref().unwrap_or(said), range)
        })
    }

    /// Builds the dialogue record.
    pub fn dialogue(&self) -> Dialogue {
        let IntentGraph { language, service, name, .. } = self.intent;
        let entities = self.spans.iter().map(|(SlotFill { slot, canonical }, range)| Entity {
            slot: slot.clone(),
            bytes: range.clone(),
            value: canonical.clone(),
            ..Entity::default()
        });
        let (language, intent, text) = (language.clone(), name.clone(), self.text.clone());
        let sentence = Sentence { language, intent, text, entities: entities.collect(), ..Sentence::default() };
        let mut dialogue = sentence.dialogue(smol_str::format_smolstr!("{}", self.number), service);
        let turn = &mut dialogue.turns[0];
        (turn.source, turn.wordings) = (Some("grammar".into()), self.template_id.into_iter().cloned().collect());
        dialogue
    }

    /// Appends the JSON of [`Self::dialogue`], and a line break.
    ///
    /// Building and serializing the record would take most of a run's time, so the common case is written directly.
    pub fn write(&self, out: &mut Vec<u8>) {
        let IntentGraph { language, service, name, .. } = self.intent;
        let slots = || self.spans.iter().map(|(slot_fill, _)| &slot_fill.slot);
        let twice = slots().enumerate().any(|(at, slot)| slots().take(at).any(|other| other == slot));
        let canonical = self.spans.iter().filter_map(|(slot_fill, _)| slot_fill.canonical.as_ref());
        let names = [service, name].into_iter().chain(self.template_id).chain(canonical).map(Str::as_str);
        let plain =
            |text: &str| text.bytes().fold(true, |all, byte| all & (byte >= b' ') & (byte != b'"') & (byte != b'\\'));
        if twice || !plain(&self.text) || !names.chain(slots().map(Str::as_str)).all(plain) {
            serde_json::to_writer(&mut *out, &self.dialogue()).expect("a record is plain data");
            return out.push(b'\n');
        }
        macro_rules! put {
            ($($text:expr),*) => {{ $(out.extend_from_slice($text.as_bytes());)* }};
        }
        macro_rules! number {
            ($before:literal, $number:expr) => {{
                put!($before);
                serde_json::to_writer(&mut *out, &$number).expect("a number is plain data");
            }};
        }
        let listed = || self.values().enumerate().map(|(at, value)| (if at == 0 { "" } else { "," }, value));
        number!(r#"{"dialogue_id":""#, self.number);
        number!(r#"","format":"#, FORMAT);
        language.iter().for_each(|language| put!(r#","language":""#, language, "\""));
        put!(r#","services":[""#, service, r#""],"style":{},"turns":[{"speaker":"USER","utterance":""#, self.text);
        put!(r#"","source":"grammar""#);
        self.template_id.iter().for_each(|template_id| put!(r#","wordings":[""#, template_id, r#""]"#));
        put!(r#","frames":[{"service":""#, service, r#"","actions":[{"act":"INFORM_INTENT","slot":"intent""#);
        put!(r#","values":[""#, name, r#""],"canonical_values":[""#, name, r#""]}"#);
        for (slot, said, canonical, _) in self.values() {
            put!(r#",{"act":"INFORM","slot":""#, slot, r#"","values":[""#, said);
            put!(r#""],"canonical_values":[""#, canonical, r#""]}"#);
        }
        put!(r#"],"slots":["#);
        for (comma, (slot, .., range)) in listed() {
            let points = if self.text.is_ascii() { range.clone() } else { code_points(&self.text, range) };
            put!(comma, r#"{"slot":""#, slot);
            number!(r#"","start":"#, points.start);
            number!(r#","exclusive_end":"#, points.end);
            put!("}");
        }
        put!(r#"],"state":{"active_intent":""#, name, r#"","requested_slots":[],"slot_values":{"#);
        listed().for_each(|(comma, (slot, said, ..))| put!(comma, "\"", slot, r#"":[""#, said, r#""]"#));
        put!(r#"},"canonical_values":{"#);
        listed().for_each(|(comma, (slot, _, canonical, _))| put!(comma, "\"", slot, r#"":""#, canonical, "\""));
        put!("}}}]}]}\n");
    }
}
