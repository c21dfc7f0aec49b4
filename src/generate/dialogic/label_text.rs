//! Writes labels as text for a prompt.

use serde_json::{Value, json};

/// A JSON list, spaced as models write it.
pub(super) fn list(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| json!(text).to_string()).collect::<Vec<_>>().join(", "))
}

/// The texts of a JSON list.
pub(super) fn texts(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(Value::as_str).collect()
}
