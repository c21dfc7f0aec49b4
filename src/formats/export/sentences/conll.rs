//! One token and its BIO tag on each line, under comments that give the rest of the sentence.

use std::fmt::Write;
use std::ops::Range;

use serde_json::Value;

use crate::formats::export::labels;
use crate::formats::sentences::layout::ConllLayout;
use crate::formats::sentences::offsets;
use crate::formats::sentences::sentence::{Entity, Sentence, SentenceSet, align};
use crate::io::{is_plain_ascii, tidy};

/// The comments that metadata cannot use as its own.
const RESERVED: [&str; 7] = ["id", "language", "service", "text", "intent", "entities", "metadata"];

pub(crate) fn write(set: &SentenceSet) -> String {
    let mut out = String::new();
    for (id, sentence) in set.with_ids() {
        let Sentence { text, intent, entities, .. } = sentence;
        let (tokens, full) = (tokens(sentence), !set.conll.uncommented);
        let is_spaced = tokens.windows(2).all(|pair| pair[0].end < pair[1].start);
        let layout = ConllLayout { intent_column: set.conll.intent_column && !intent.is_empty(), ..set.conll };
        let (own, others) = sentence.split_metadata(|key, value| {
            let is_name = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
            is_name && !RESERVED.contains(&key) && value.as_str().is_some_and(|text| tidy(text) == text)
        });
        let listed = !entities.iter().all(Entity::is_simple);
        let comments = [
            ("id", (full || sentence.id.is_some()).then_some(id.as_str())),
            ("language", sentence.language.as_deref().filter(|_| full)),
            ("service", sentence.service.as_deref()),
            ("text", (full || !is_spaced).then_some(text)),
            ("intent", (!intent.is_empty() && (full || !layout.intent_column)).then_some(intent)),
        ];
        let own = own.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        for (key, value) in comments.into_iter().chain(own) {
            value.iter().for_each(|value| comment(&mut out, key, value));
        }
        let entities_json = listed.then(|| ("entities", offsets::write(text, entities)));
        for (key, json) in entities_json.into_iter().chain(others.map(|map| ("metadata", Value::Object(map)))) {
            _ = writeln!(out, "# {key} = {json}");
        }
        rows(&mut out, sentence, &tokens, layout);
    }
    out
}

/// The tokens that the sentence was read with if they still fit, and otherwise its words and punctuation marks.
pub(crate) fn tokens(Sentence { text, entities, tokens, .. }: &Sentence) -> Vec<Range<usize>> {
    let fits = |ranges: &Vec<Range<usize>>| {
        entities.iter().all(|Entity { bytes, .. }| {
            ranges.iter().any(|token| token.start == bytes.start) && ranges.iter().any(|token| token.end == bytes.end)
        })
    };
    let edges = entities.iter().flat_map(|entity| [entity.bytes.start, entity.bytes.end]);
    align(text, tokens).filter(fits).unwrap_or_else(|| labels::tokens(text, edges))
}

pub(crate) fn comment(out: &mut String, key: &str, text: &str) {
    let spaced = (!is_plain_ascii(text)).then(|| text.replace(|c: char| c.is_control() || c.is_whitespace(), " "));
    out.extend(["# ", key, " = ", spaced.as_deref().unwrap_or(text), "\n"]);
}

/// Writes the line of each token, and the empty line that ends the sentence.
pub(crate) fn rows(out: &mut String, sentence: &Sentence, tokens: &[Range<usize>], layout: ConllLayout) {
    let (entities, mut open) = (&sentence.entities, None);
    for (token, number) in tokens.iter().zip(1..) {
        if !layout.unnumbered {
            _ = write!(out, "{number}\t");
        }
        out.extend([&sentence.text[token.clone()], "\t"]);
        if layout.intent_column {
            _ = write!(out, "{}\t", sentence.intent);
        }
        let next = entities.partition_point(|entity| entity.bytes.end <= token.start);
        let inside = entities.get(next).filter(|entity| entity.bytes.start <= token.start);
        match inside {
            Some(entity) => out.extend([if open == Some(next) { "I-" } else { "B-" }, &entity.slot, "\n"]),
            None => out.push_str("O\n"),
        }
        open = inside.map(|_| next);
    }
    out.push('\n');
}
