//! Rasa's markup of entities, which spreadsheets use too.
//!
//! ```text
//! [Kano](city)    [LA](city:Los Angeles)    [Kano]{"entity": "city", "role": "to"}    [2][{...}, {...}]
//! ```
//!
//! It has no escapes, so it cannot hold every text.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::offsets::EntityJson;
use super::sentence::Entity;

/// The words in brackets, and then a slot with an optional value, an object or a list of objects. It matches the same
/// texts as the pattern in Rasa 3.6.
static ENTITY: LazyLock<Regex> = LazyLock::new(|| {
    let labels = [r"\((?<slot>[^:)]+)(?::(?<value>[^)]+))?\)", r"(?<object>\{[^}]+\})", r"(?<list>\[.*?\])"];
    Regex::new(&format!(r"\[(?<words>[^\]]+)\](?:{})", labels.join("|"))).expect("the pattern is valid")
});
/// The remains of a mistyped entity, which Rasa would take as words of the sentence.
static MISTYPED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\]\(|\]\s*\{\s*["“']|\]\s+\([\w./-]+\)"#).expect("the pattern is valid"));

/// The text of `marked` without its markup, and its entities.
pub(crate) fn parse(marked: &str) -> Result<(String, Vec<Entity>), String> {
    let (mut text, mut entities, mut from) = (String::new(), Vec::new(), 0);
    // A spreadsheet may have no-break spaces, which JSON does not allow.
    let spaced = |json: &str| json.replace(char::is_whitespace, " ");
    for found in ENTITY.captures_iter(marked) {
        let whole = found.get_match();
        if found["words"].contains('[') {
            return Err(format!("a bracket in `{}` is not closed; close it, or remove it", whole.as_str()));
        }
        text += &marked[from..whole.start()];
        let bytes = text.len()..text.len() + found["words"].len();
        text += &found["words"];
        from = whole.end();
        let json: serde_json::Result<Vec<EntityJson>> = match (found.name("object"), found.name("list")) {
            (Some(object), _) => serde_json::from_str(&spaced(object.as_str())).map(|one| vec![one]),
            (_, Some(list)) => serde_json::from_str(&spaced(list.as_str())),
            _ => {
                let value = found.name("value").map(|value| value.as_str().into());
                entities.push(Entity { slot: found["slot"].into(), bytes, value, ..Entity::default() });
                continue;
            }
        };
        let labels = json.ok().filter(|labels| !labels.is_empty()).ok_or_else(|| {
            let example = r#"[words]{"entity": "city", "role": "to"}"#;
            format!("`{}` is not an entity; write it as {example}, with straight double quotes", whole.as_str())
        })?;
        entities.extend(labels.into_iter().map(|label| label.at(bytes.clone())));
    }
    text += &marked[from..];
    match MISTYPED.find(&text) {
        Some(found) => Err(format!(
            "an entity is mistyped at `{}`; write it as [words](slot), with no space between the brackets",
            found.as_str()
        )),
        None => Ok((text, entities)),
    }
}

/// `text` with its `entities` marked, unless that would be read as a different text or with different labels.
pub(crate) fn write(text: &str, entities: &[Entity]) -> Option<String> {
    let object = |label: &Entity| {
        let keys = [("role", &label.role), ("group", &label.group), ("value", &label.value)];
        let given = keys.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
        // A closing bracket in a string would end the label, so it is written as a JSON escape.
        let string = |text: &str| Value::from(text).to_string().replace('}', r"\u007d").replace(']', r"\u005d");
        let pairs = [("entity", &label.slot)].into_iter().chain(given);
        format!(
            "{{{}}}",
            pairs.map(|(key, value)| format!("\"{key}\": {}", string(value))).collect::<Vec<_>>().join(", ")
        )
    };
    let (mut marked, mut from) = (String::new(), 0);
    for entity in entities {
        _ = write!(marked, "{}[{}]", &text[from..entity.bytes.start], &text[entity.bytes.clone()]);
        _ = match &entity.also[..] {
            [] if entity.is_simple() && !entity.slot.contains([':', ')']) => write!(marked, "({})", entity.slot),
            [] => write!(marked, "{}", object(entity)),
            _ => write!(marked, "[{}]", entity.labels().map(object).collect::<Vec<_>>().join(", ")),
        };
        from = entity.bytes.end;
    }
    marked += &text[from..];
    let is_safe = || {
        let spans = entities.iter().flat_map(|entity| entity.labels().map(|_| &entity.bytes));
        parse(&marked).is_ok_and(|(read, found)| read == text && found.iter().map(|entity| &entity.bytes).eq(spans))
    };
    (!text.contains(['[', ']']) || is_safe()).then_some(marked)
}
