//! Entities as JSON objects with offsets in code points, as in Rasa's JSON format.
//!
//! A format whose own notation cannot hold a sentence's entities gets this list too.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sentence::Entity;
use crate::Str;
use crate::dialogue::record::Span;
use crate::text::code_points;

/// One label of an entity. Markup has no offsets.
#[derive(Serialize, Deserialize)]
pub(crate) struct EntityJson {
    start: Option<usize>,
    end: Option<usize>,
    entity: Str,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Str>,
    /// A text or a number.
    value: Option<Value>,
    /// The words at the offsets. They show whether the text was edited after the offsets were written.
    text: Option<Str>,
}

impl EntityJson {
    /// The entity with this label at `bytes`.
    pub fn at(self, bytes: Range<usize>) -> Entity {
        let value = self.value.map(|value| value.as_str().map_or_else(|| value.to_string().into(), Str::from));
        Entity { slot: self.entity, bytes, role: self.role, group: self.group, value, also: Vec::new() }
    }
}

/// The `entities` of `text`, with one member for each label.
pub(crate) fn write(text: &str, entities: &[Entity]) -> Value {
    let labels = entities.iter().flat_map(|entity| {
        let (range, words) = (code_points(text, &entity.bytes), &text[entity.bytes.clone()]);
        entity.labels().map(move |label| EntityJson {
            start: Some(range.start),
            end: Some(range.end),
            entity: label.slot.clone(),
            role: label.role.clone(),
            group: label.group.clone(),
            value: Some(label.value.as_deref().unwrap_or(words).into()),
            text: Some(words.into()),
        })
    });
    serde_json::to_value(labels.collect::<Vec<_>>()).expect("an entity is plain data")
}

/// The entities of `text` that the JSON `list` gives.
pub(crate) fn parse(text: &str, list: &Value) -> Result<Vec<Entity>, String> {
    let labels = Vec::<EntityJson>::deserialize(list).map_err(|_| {
        r#"`entities` must be a JSON list such as [{"start": 0, "end": 4, "entity": "city"}]; correct or remove it"#
    })?;
    let locate = |label: EntityJson| {
        let bytes =
            label.start.zip(label.end).and_then(|(start, end)| Span::over(Str::default(), start..end).bytes(text));
        match bytes.filter(|bytes| label.text.as_ref().is_none_or(|words| *words == text[bytes.clone()])) {
            Some(bytes) => Ok(label.at(bytes)),
            None => Err(format!("the offsets of `{}` in `entities` do not fit the text; correct them", label.entity)),
        }
    };
    labels.into_iter().map(locate).collect()
}

/// The entities that `list` gives, which adds roles and values to those that are `marked` in the format's own notation.
/// It is an error if the two differ, because then only one of them was edited.
pub(crate) fn in_place_of(marked: &[Entity], text: &str, list: &Value) -> Result<Vec<Entity>, String> {
    let listed = parse(text, list)?;
    let mut spans: Vec<&Entity> = listed.iter().collect();
    spans.dedup_by_key(|entity| &entity.bytes);
    let is_same = |(a, b): (&Entity, &&Entity)| a.bytes == b.bytes && a.slot == b.slot;
    match marked.len() == spans.len() && marked.iter().zip(&spans).all(is_same) {
        true => Ok(listed),
        false => Err("`entities` does not agree with the marked words; correct or remove it".into()),
    }
}
