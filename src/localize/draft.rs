//! Prepares a turn for a translator: the text stays in the source language, but has the local values.

use std::ops::Range;

use foldhash::HashSet;

use super::dialogue::{LocalDialogue, label_value};
use super::labels::{each_value, slot_ref};
use super::moves::ValueAddress;
use super::source_language::SourceLanguage;
use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::formats::sheet::UNTRANSLATED;
use crate::random::Rng;
use crate::schema::{DONTCARE, SlotRef, Type};
use crate::seeds::{Repairs, repair_spans};
use crate::text::{self, Folded, match_key};

/// A turn to translate.
pub(super) struct TurnDraft {
    pub turn: Turn,
    /// The parts of the original text between the local values.
    pub between_values: Vec<String>,
}

/// The new text for a byte range of the original, and the labelled value that it states, if any.
struct Replacement {
    range: Range<usize>,
    words: Str,
    value: Option<ValueAddress>,
}

/// For each value that changes: its original text, its slot, and its canonical value.
pub(super) type Renamed = Vec<(Str, SlotRef, Str)>;

fn is_free(replacements: &[Replacement], range: &Range<usize>) -> bool {
    !replacements.iter().any(|replacement| text::overlap(&replacement.range, range))
}

impl LocalDialogue<'_> {
    /// The texts of the values that change, the longest first. Speakers often repeat them without a label.
    pub fn renamed(&self) -> Renamed {
        let (schema, mut named) = (self.realizer.schema, Renamed::new());
        for frame in self.original.turns.iter().flat_map(|turn| &turn.frames) {
            for action in frame.actions.iter().filter(|action| action.act.is_about_slots()) {
                let Some(at) = slot_ref(schema, &frame.service, &action.slot) else { continue };
                named.extend(
                    action
                        .values
                        .iter()
                        .zip(&action.canonical_values)
                        .map(|(said, value)| (said.clone(), at, value.clone())),
                );
            }
        }
        each_value(&mut self.original.clone(), schema, |at, _, value| named.push((value.clone(), at, value.clone())));
        let mut seen = HashSet::default();
        named.retain(|(said, at, value)| {
            !said.chars().all(|c| c.is_numeric() || c == '.')
                && self.realizer.local(*at, value) != *value
                && seen.insert(said.clone())
        });
        named.sort_by_key(|(said, ..)| std::cmp::Reverse(said.len()));
        named
    }

    /// Returns turn number `at` with its values replaced. It fails if a value that must be replaced is not found.
    pub fn draft(&self, at: usize, renamed: &Renamed) -> Result<TurnDraft, String> {
        let (mut old, rng) = (self.original.turns[at].clone(), &mut self.stream(at));
        repair_spans(&mut old, self.realizer.schema, &mut Repairs::default());
        let mut replacements = Vec::new();
        // Values with a span go first, so that no other value is matched inside one of them.
        for has_span in [true, false] {
            for (number, frame) in old.frames.iter().enumerate() {
                for (position, action) in frame.actions.iter().enumerate() {
                    for nth in 0..action.values.len() {
                        let replacement =
                            self.replacement(&old, (number, position, nth), has_span, &replacements, rng)?;
                        replacements.extend(replacement);
                    }
                }
            }
        }
        let folded = Folded::new(&old.utterance);
        for (said, slot, value) in renamed {
            for range in folded.find(said).filter(|range| self.source.is_name(&old.utterance, range)) {
                if is_free(&replacements, &range) {
                    replacements.push(Replacement { range, words: self.words(*slot, value, rng)?, value: None });
                }
            }
        }
        Ok(self.apply_replacements(at, &old, replacements))
    }

    fn words(&self, at: SlotRef, value: &Str, rng: &mut Rng) -> Result<Str, String> {
        let kind = self.realizer.schema.services[at.service].slots[at.slot].kind;
        let amount = || (kind == Type::Money).then(|| self.realizer.local(at, value));
        let words = self.realizer.value(at, value, rng).or_else(amount);
        words.ok_or_else(|| format!("the pack cannot say `{value}` of `{}`", self.realizer.schema.qualified(at)))
    }

    /// The replacement for the value at `address`. It is `None` unless `has_span` matches whether the value has a span.
    fn replacement(
        &self,
        old: &Turn,
        address: ValueAddress,
        has_span: bool,
        replacements: &[Replacement],
        rng: &mut Rng,
    ) -> Result<Option<Replacement>, String> {
        let (frame, action) = (&old.frames[address.0], &old.frames[address.0].actions[address.1]);
        let (said, value) = (&action.values[address.2], &action.canonical_values[address.2]);
        let at = slot_ref(self.realizer.schema, &frame.service, &action.slot).filter(|_| action.act.is_about_slots());
        let slot = at.map(|at| &self.realizer.schema.services[at.service].slots[at.slot]);
        let spans =
            frame.slots.iter().filter(|span| span.slot == action.slot).filter_map(|span| span.bytes(&old.utterance));
        let mut spans = spans.filter(|range| old.utterance[range.clone()] == **said).peekable();
        let wordless =
            slot.map_or(action.act != Act::InformCount, |slot| slot.kind == Type::YesNo) || value == DONTCARE;
        if wordless || spans.peek().is_some() != has_span || !has_span && refers(frame, action) {
            return Ok(None);
        }
        let range = spans
            .find(|range| is_free(replacements, range))
            .or_else(|| self.source.only_place(&old.utterance, said, value, replacements));
        let may_go_unsaid =
            at.zip(slot).is_none_or(|(at, slot)| slot.categorical && self.realizer.local(at, value) == *value);
        let Some(range) = range else {
            return if may_go_unsaid {
                Ok(None)
            } else {
                Err(format!("`{said}` ({}) has no span, and is not in the text just once", action.slot))
            };
        };
        let words = at.map_or_else(|| Ok(value.clone()), |at| self.words(at, value, rng))?;
        Ok(Some(Replacement { range, words, value: Some(address) }))
    }

    fn apply_replacements(&self, at: usize, old: &Turn, mut replacements: Vec<Replacement>) -> TurnDraft {
        let mut turn = Turn { source: Some(UNTRANSLATED.into()), ..self.without_text(at) };
        let (mut text, mut between_values, mut from) = (String::new(), Vec::new(), 0);
        replacements.sort_by_key(|replacement| replacement.range.start);
        for Replacement { range, words, value } in replacements {
            let between = &old.utterance[std::mem::replace(&mut from, range.end)..range.start];
            text.extend([between, &words]);
            between_values.push(between.to_owned());
            if let Some(address) = value {
                label_value(
                    &mut turn,
                    address,
                    &words,
                    text::code_points(&text, &(text.len() - words.len()..text.len())),
                );
            }
        }
        between_values.push(old.utterance[from..].to_owned());
        for (frame, old) in turn.frames.iter_mut().zip(&old.frames) {
            frame.slots.extend(old.slots.iter().filter(|span| span.start.is_none()).cloned());
        }
        TurnDraft { turn: Turn { utterance: text + &old.utterance[from..], ..turn }, between_values }
    }
}

fn refers(frame: &Frame, action: &Action) -> bool {
    frame.slots.iter().any(|span| span.slot == action.slot && span.start.is_none())
}

impl SourceLanguage {
    /// Finds a value that has no span, if it occurs exactly once: as it is labelled, or as a number word.
    fn only_place(&self, text: &str, said: &Str, value: &Str, replacements: &[Replacement]) -> Option<Range<usize>> {
        let (folded, number) = (Folded::new(text), value.parse::<u32>().ok());
        let names = self.numbers.iter().filter(|(_, known)| Some(**known) == number).map(|(name, _)| name.as_str());
        let only = |forms: Vec<&str>| {
            let mut found =
                forms.into_iter().flat_map(|form| folded.find(form)).filter(|range| is_free(replacements, range));
            found.next().filter(|_| found.next().is_none())
        };
        only(vec![said]).or_else(|| only(vec![value])).or_else(|| only(names.collect()))
    }

    /// Whether the text at `range` is used as a name. Common words can be names too, such as a film called "After".
    fn is_name(&self, text: &str, range: &Range<usize>) -> bool {
        let (words, before) = (&text[range.clone()], text[..range.start].trim_end());
        let opens = before.is_empty() || before.ends_with(text::ends_sentence);
        let common = text::words(words).into_iter().all(|word| self.vocabulary.contains(&match_key(&words[word])));
        !common || words.starts_with(char::is_uppercase) && !opens || words.contains(char::is_numeric)
    }
}
