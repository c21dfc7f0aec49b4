//! Compares the result of a real tool with the one that the schema gives.

use rust_decimal::Decimal;

use super::json::Json;

/// Says where the `real` result first differs from `ours`. A real result in text may hold JSON. `source` is where it
/// comes from, such as "the log".
pub(crate) fn result_difference(real: &Json, ours: &Json, source: &str) -> Option<String> {
    match real {
        Json::Text(text) if ours.text() == text.trim() => None,
        Json::Text(text) => {
            let parsed = serde_json::from_str(text).unwrap_or_else(|_| text.trim().into());
            first_difference(&parsed, ours, "result", source)
        }
        _ => first_difference(real, ours, "result", source),
    }
}

/// Real tools compute in floats, so numbers may differ by a millionth.
fn first_difference(real: &Json, ours: &Json, path: &str, source: &str) -> Option<String> {
    match (real, ours) {
        _ if real == ours => None,
        (Json::Number(a), Json::Number(b)) if a.checked_sub(*b).is_some_and(|gap| gap.abs() < Decimal::new(1, 6)) => {
            None
        }
        (Json::List(a), Json::List(b)) if a.len() == b.len() => a
            .iter()
            .zip(b.iter())
            .zip(0..)
            .find_map(|((a, b), at): (_, usize)| first_difference(a, b, &format!("{path}[{at}]"), source)),
        (Json::Object(a), Json::Object(b)) => {
            let inside = a.fields().iter().find_map(|(name, value)| match b.get(name) {
                Some(other) => first_difference(value, other, &format!("{path}.{name}"), source),
                None => Some(format!("{source} has {path}.{name} = {value:.200}, and the schema has no such field")),
            });
            let extra = || b.fields().iter().find(|(name, _)| a.get(name).is_none());
            inside.or_else(|| {
                extra().map(|(name, value)| {
                    format!("the schema gives {path}.{name} = {value:.200}, and {source} has no such field")
                })
            })
        }
        _ => Some(format!("{source} has {path} = {real:.200}, but the schema gives {ours:.200}")),
    }
}
