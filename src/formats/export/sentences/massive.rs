//! The JSON Lines of the MASSIVE corpus.

use std::fmt::Write;

use serde_json::Value;

use crate::formats::import::sentences::parse_massive;
use crate::formats::sentences::offsets;
use crate::formats::sentences::record::DEFAULT_SERVICE;
use crate::formats::sentences::sentence::{Sentence, SentenceSet};

/// The keys that metadata cannot use as its own.
const RESERVED: [&str; 9] = ["id", "locale", "scenario", "intent", "utt", "annot_utt", "entities", "metadata", "turns"];

pub(crate) fn write(set: &SentenceSet) -> String {
    let mut out = String::new();
    for (id, sentence @ Sentence { text, entities, .. }) in set.with_ids() {
        let (mut annotated, mut from) = (String::new(), 0);
        for entity in entities {
            _ = write!(
                annotated,
                "{}[{} : {}]",
                &text[from..entity.bytes.start],
                entity.slot,
                &text[entity.bytes.clone()]
            );
            from = entity.bytes.end;
        }
        annotated += &text[from..];
        let (read, marked) = parse_massive(&annotated, text);
        let (mut own, others) = sentence.split_metadata(|key, _| !RESERVED.contains(&key));
        let first: [(&str, Value); 7] = [
            ("id", id.as_str().into()),
            ("locale", sentence.language.as_deref().unwrap_or("und").into()),
            ("partition", own.remove("partition").unwrap_or_else(|| "train".into())),
            ("scenario", sentence.service.as_deref().unwrap_or(DEFAULT_SERVICE).into()),
            ("intent", sentence.intent.as_str().into()),
            ("utt", text.as_str().into()),
            ("annot_utt", annotated.into()),
        ];
        own.extend((read != *text || marked != *entities).then(|| ("entities".into(), offsets::write(text, entities))));
        own.extend(others.map(|map| ("metadata".into(), map.into())));
        let keys = first.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(own);
        let pairs: Vec<String> = keys.map(|(key, value)| format!("{}:{value}", Value::from(key))).collect();
        _ = writeln!(out, "{{{}}}", pairs.join(","));
    }
    out
}
