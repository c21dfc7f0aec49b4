//! Writes labels as text for a prompt.

use serde_json::{Value, json};

/// Formats a JSON list with a space after each comma, as models write it.
pub(super) fn list(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| json!(text).to_string()).collect::<Vec<_>>().join(", "))
}

/// Returns the items of a JSON list of strings.
pub(super) fn texts(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(Value::as_str).collect()
}
