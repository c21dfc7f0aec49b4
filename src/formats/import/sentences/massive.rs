//! The JSON Lines of the MASSIVE corpus, where `annot_utt` is the text of `utt` with entities as `[slot : words]`.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::reader::SentenceReader;
use crate::formats::sentences::layout::ORIGINAL_TEXT;
use crate::formats::sentences::offsets;
use crate::formats::sentences::record::named_service;
use crate::formats::sentences::sentence::{Entity, Metadata, Sentence, align};
use crate::io::{Source, json_error, tidy};
use crate::{Result, Str};

static ENTITY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[([^\[\]]+?)(?: : |\s*:\s*)([^\]]*)\]").expect("the pattern is valid"));

pub(super) fn read(source: &Source, reader: &mut SentenceReader) -> Result<()> {
    for (line, number) in source.text()?.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let place = source.place.on(number);
        match serde_json::from_str(line) {
            Ok(keys) => reader.add(&place, sentence(keys)),
            Err(error) => reader.refuse(json_error(&place, &error)),
        }
    }
    Ok(())
}

/// The text and the entities that `annotated` marks. The text is `raw` if that differs only in its spaces, as it does
/// in scripts that have none between words.
pub(crate) fn parse(annotated: &str, raw: &str) -> (String, Vec<Entity>) {
    let (mut pieces, mut slots, mut from) = (Vec::new(), Vec::new(), 0);
    for found in ENTITY.captures_iter(annotated) {
        let [slot, words] = found.extract().1;
        pieces.extend([&annotated[from..found.get_match().start()], words]);
        slots.push(slot);
        from = found.get_match().end();
    }
    pieces.push(&annotated[from..]);
    let text = if align(raw, &pieces).is_some() { raw.into() } else { pieces.concat() };
    let ranges = align(&text, &pieces).into_iter().flatten().skip(1).step_by(2);
    let entities = ranges.zip(slots).map(|(bytes, slot)| Entity { slot: slot.into(), bytes, ..Entity::default() });
    (text, entities.collect())
}

fn sentence(mut keys: Metadata) -> Result<Sentence, String> {
    let id = keys.remove("id").filter(|id| !id.is_null());
    let id = id.map(|id| id.as_str().map_or_else(|| id.to_string().into(), Str::from));
    let mut take = |key: &str| match keys.remove(key) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(tidy(&text))),
        Some(other) => Err(format!("`{key}` is {other}; write its name as a text, as MASSIVE's own files do")),
    };
    let (language, scenario, raw) = (take("locale")?, take("scenario")?, take("utt")?.unwrap_or_default());
    let missing = |key| format!("this line has no `{key}`; add it, or delete the line");
    let intent = take("intent")?.ok_or_else(|| missing("intent"))?;
    let annotated = take("annot_utt")?.ok_or_else(|| missing("annot_utt"))?;
    let (mut text, mut entities) = parse(&annotated, &raw);
    match keys.remove("entities") {
        Some(list) => {
            let listed = offsets::parse(&raw, &list)?;
            // The notation has no escapes, so it can be compared only if the text and the slots have none of its signs.
            if !raw.contains(['[', ']']) && !listed.iter().any(|entity| entity.slot.contains(['[', ']', ':'])) {
                offsets::in_place_of(&entities, &text, &list)?;
            }
            (text, entities) = (raw.to_string(), listed);
        }
        None if text.matches(['[', ']']).count() > raw.matches(['[', ']']).count() && !raw.is_empty() => {
            return Err("an entity in `annot_utt` is mistyped; write it as [slot : words]".into());
        }
        None => {}
    }
    if let Some(Value::Object(_)) = keys.get("metadata")
        && let Some(Value::Object(more)) = keys.remove("metadata")
    {
        keys.extend(more);
    }
    keys.extend((!raw.is_empty() && text != raw).then(|| (ORIGINAL_TEXT.into(), raw.as_str().into())));
    let service = scenario.and_then(|name| named_service(&name));
    Ok(Sentence { id, language, service, intent, text, entities, metadata: keys, tokens: Vec::new() })
}
