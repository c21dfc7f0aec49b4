//! The checks of a model's text that need no model: its form, its values, and the reader's verdict.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use serde_json::json;

use super::job::speaker_name;
use super::speaker::Original;
use super::stateful::{check_descriptions, check_lists, check_reason, reason};
use crate::dialogue::Act;
use crate::dialogue::record::{Dialogue, Turn};
use crate::model::LineShape;
use crate::nlg::CompiledPack;
use crate::nlu::{Encoder, Origin, Rejection, RewriteJudge, TurnReader, ValueMention, Verdict, reword, spans};
use crate::schema::{Schema, Slot, Type};
use crate::text::{self, Folded};
use crate::{Result, Str};

/// Characters that people do not use in a conversation. A new text may have them only if the original did.
const MARKUP: [char; 11] = ['{', '}', '[', ']', '<', '>', '|', '*', '`', '\\', '\u{fffd}'];

/// Checks a model's texts in one language.
pub(crate) struct Verifier<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    pub encoder: Encoder<'a>,
    /// The dialogues from which the reader learns.
    samples: Vec<(Cow<'a, Dialogue>, Origin)>,
    judge: OnceLock<RewriteJudge>,
}

/// A value with a span.
pub(super) struct SpannedValue<'a> {
    pub slot: &'a Slot,
    pub said: &'a str,
    pub range: Range<usize>,
}

/// Whether `new` is too long to be a paraphrase of `old`.
pub(super) fn is_too_long(old: &str, new: &str) -> bool {
    new.chars().count() > 2 * old.chars().count() + 50
}

/// Rejects a `new` text for `old` that is empty, is too long, or adds markup.
pub(crate) fn check_text(old: &str, new: &str, is_too_long: fn(&str, &str) -> bool) -> Result<(), Rejection> {
    if !new.contains(char::is_alphanumeric) {
        Err(Rejection::Empty)
    } else if is_too_long(old, new) {
        Err(Rejection::Length)
    } else if MARKUP.iter().any(|&mark| new.matches(mark).count() > old.matches(mark).count()) {
        Err(Rejection::Format)
    } else {
        Ok(())
    }
}

/// The pairs of values in a turn that could be swapped, such as an origin and a destination.
pub(super) fn swappable_pairs<'t>(turn: &'t Turn, schema: &'t Schema) -> Vec<[SpannedValue<'t>; 2]> {
    let values = || {
        turn.frames.iter().flat_map(|frame| frame.slots.iter().map(move |span| (frame, span))).filter_map(
            |(frame, span)| {
                let service = &schema.services[schema.service(&frame.service)?];
                let range = span.bytes(&turn.utterance)?;
                Some(SpannedValue {
                    slot: &service.slots[service.slot(&span.slot)?],
                    said: &turn.utterance[range.clone()],
                    range,
                })
            },
        )
    };
    let are_alike = |a: &Slot, b: &Slot| {
        let shared = || {
            a.pool.listed().iter().take(50).any(|value| b.pool.listed().iter().take(2000).any(|other| other == value))
        };
        a.name < b.name && a.kind == b.kind && (a.kind.is_ordered() || shared())
    };
    let count = values().count();
    let pairs = (0..count * count).filter_map(|at| Some([values().nth(at / count)?, values().nth(at % count)?]));
    pairs.filter(|[a, b]| are_alike(a.slot, b.slot) && a.said != b.said).collect()
}

impl<'a> Verifier<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack, samples: Vec<(Cow<'a, Dialogue>, Origin)>) -> Self {
        Self { schema, compiled, encoder: Encoder::new(schema, compiled), samples, judge: OnceLock::new() }
    }

    /// The judge of rewrites. It is trained on first use, so a dry run does not wait for it.
    pub fn judge(&self) -> &RewriteJudge {
        let samples = self.samples.iter().map(|(dialogue, origin)| (dialogue.as_ref(), *origin));
        self.judge.get_or_init(|| RewriteJudge::train(&self.encoder, samples))
    }

    /// The trained reader.
    pub fn reader(&self) -> &TurnReader {
        &self.judge().reader
    }

    /// Whether `mention` is a number word that is usually not a value, such as "one" in "that one".
    pub fn is_common_word(&self, words: &str, mention: &ValueMention) -> bool {
        let counts = |(at, _): &(crate::schema::SlotRef, Str)| {
            matches!(self.schema.services[at.service].slots[at.slot].kind, Type::Number | Type::Time | Type::Money)
        };
        let said = &words[mention.range.clone()];
        !said.contains(char::is_numeric)
            && mention.readings.iter().all(counts)
            && self.reader().knows(&text::match_key(said))
    }

    /// Removes a speaker's name from the start of `line`, which is a rewrite of `old`.
    pub fn without_speaker(&self, old: &str, line: Str) -> Result<Str, Rejection> {
        Original { text: old, is_foreign: false, knows: &|word| self.reader().knows(word) }.without_speaker(line)
    }

    /// Returns the turn `old` with the text `words` and updated spans. It fails if the text certainly does not match
    /// the labels. A text that passes may still need a read-back. `address` is the dialogue's style of address.
    pub fn verify(&self, old: &Turn, words: &str, address: &str) -> Result<Turn, Rejection> {
        check_text(&old.utterance, words, is_too_long)?;
        if words.matches(':').count() > old.utterance.matches(':').count() + 1 {
            return Err(Rejection::Format);
        }
        let new = reword(old, words, self.schema, Some(self.compiled)).map_err(|faults| Rejection::from(&faults[0]))?;
        self.check_values(old, &new)?;
        check_lists(old, &new, self.schema)?;
        check_descriptions(old, &new)?;
        check_reason(old, &new, self.schema, self.compiled)?;
        self.judge().compare(&self.encoder, [old, &new], address).map(|_| new)
    }

    /// Rejects `new` only if its words contradict the labels that it shares with `old`. This is for a text that is no
    /// rewrite of `old`, such as the translation of a person's turn, and so may have other names and courtesies.
    pub fn check_contradiction(&self, [old, new]: [&Turn; 2], address: &str) -> Result<(), Rejection> {
        match self.judge().compare(&self.encoder, [old, new], address) {
            Err(reason @ (Rejection::Stance | Rejection::ValuesSwapped | Rejection::Meaning)) => Err(reason),
            _ => Ok(()),
        }
    }

    /// Whether `new` clearly has the labels of `old`. A `strict` reader allows no word that is unusual for them.
    pub fn is_clear(&self, [old, new]: [&Turn; 2], address: &str, strict: bool) -> bool {
        let judgement =
            self.check_values(old, new).and_then(|()| self.judge().compare(&self.encoder, [old, new], address));
        judgement.is_ok_and(|own| own.verdict == Verdict::Clear && !(strict && own.has_unusual_words))
    }

    /// The constraints on a new text for `turn`.
    pub fn line_shape(&self, turn: &Turn) -> LineShape {
        LineShape { values: self.texts_to_keep(turn), like: turn.utterance.as_str().into(), ..LineShape::default() }
    }

    /// The words that a rewrite of `turn` must contain: its values, and the reason for a refusal.
    pub fn texts_to_keep(&self, turn: &Turn) -> Vec<Str> {
        texts_with(turn, reason(turn, self.schema, self.compiled))
    }

    fn check_values(&self, old: &Turn, new: &Turn) -> Result<(), Rejection> {
        let services: Vec<usize> = old.frames.iter().filter_map(|frame| self.schema.service(&frame.service)).collect();
        let (before, after) = (spans(old), spans(new));
        let was_unlabelled = |words: &str| {
            Folded::new(&old.utterance).find(words).any(|range| !before.iter().any(|span| text::overlap(span, &range)))
        };
        for mention in self.encoder.mentions.find(&new.utterance, &services, &[]) {
            let range = &mention.range;
            let labelled = mention.readings.iter().any(|(at, value)| {
                let canonical = self.encoder.mentions.canonical(*at, value);
                new.actions().any(|action| action.canonical().contains(&canonical))
            });
            let inside = after.iter().any(|span| span.start <= range.start && range.end <= span.end);
            // A value that the labels give by reference must not also appear literally, outside every span.
            let apart = !after.iter().any(|span| text::overlap(span, range));
            let referred = old.frames.iter().flat_map(|frame| &frame.slots).any(|span| span.copy_from.is_some());
            let is_common_word = self.is_common_word(&new.utterance, &mention);
            if !(inside
                || labelled && !(apart && referred)
                || is_common_word
                || was_unlabelled(&new.utterance[range.clone()]))
            {
                return Err(Rejection::ValueAdded);
            }
        }
        // "A table for 1" must not become "book that one".
        let said = |turn: &Turn, ranges: &[Range<usize>]| {
            ranges.iter().map(|range| text::match_key(&turn.utterance[range.clone()])).collect::<Vec<_>>()
        };
        let known = said(old, &before);
        let is_number = |words: &String| {
            self.encoder
                .mentions
                .find(words, &services, &[])
                .iter()
                .any(|found| found.range.len() == words.len() && self.is_common_word(words, found))
        };
        if said(new, &after).iter().any(|words| !known.contains(words) && is_number(words)) {
            return Err(Rejection::ValueAmbiguous);
        }
        Ok(())
    }
}

/// The values that a rewrite of `turn` must contain, in the order in which the turn has them.
pub(crate) fn span_texts(turn: &Turn) -> Vec<Str> {
    texts_with(turn, None)
}

fn texts_with(turn: &Turn, other: Option<Range<usize>>) -> Vec<Str> {
    let mut spans = spans(turn);
    spans.extend(other);
    let counts = turn.actions().filter(|action| action.act == Act::InformCount).flat_map(|action| &action.values);
    spans.extend(counts.filter_map(|count| crate::text::Folded::new(&turn.utterance).find(count).next()));
    spans.sort_by_key(|range| range.start);
    spans.into_iter().map(|range| turn.utterance[range].into()).collect()
}

/// Turn number `at`, counted from 0, as the prompt templates receive it.
pub(crate) fn numbered_turn(at: usize, turn: &Turn) -> serde_json::Value {
    let speaker = speaker_name(turn.speaker);
    json!({"number": at + 1, "speaker": speaker, "text": turn.utterance, "values": span_texts(turn)})
}
